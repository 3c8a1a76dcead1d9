// node tests/released/record.mjs <a built checkout of a release> <its name>
// Writes what that release promised into a folder of that name, beside this file.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { usualArguments } from '../web/usual-inputs.mjs';
import { exportedSignatures } from './export-surface.mjs';
import { storedByPage } from './record-stored.mjs';
import { typeSurface } from './type-surface.mjs';

const [checkout, name] = process.argv.slice(2);
const api = await import(pathToFileURL(path.resolve(checkout, 'dist', 'index.js')).href);
const lab = await api.load();

async function callsOfRelease() {
  const entryPoints = [path.resolve(checkout, 'tests', 'web', 'calls.ts')];
  const { outputFiles } = await build({ entryPoints, bundle: true, format: 'esm', write: false });
  return (await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`)).CALLS;
}

/** Wording and suggestions may improve, and a long list is kept as its length and five of its items. */
function promised(key, value) {
  if (['message', 'suggestion', 'help', 'note'].includes(key)) return undefined;
  if (!(Array.isArray(value) || ArrayBuffer.isView(value))) return value;
  if (value.length <= 5) return [...value];
  const indices = [0, 0.25, 0.5, 0.75, 1].map((share) => Math.round(share * (value.length - 1)));
  return { length: value.length, ...Object.fromEntries(indices.map((index) => [index, value[index]])) };
}

const modes = lab.parameters.AimInput.find(({ key }) => key === 'mode').choices;
const pairs = lab.engines.flatMap((engine) => modes.map((mode) => ({ engine: engine.key, mode: mode.key })));
const cases = Object.entries(await callsOfRelease()).flatMap(([call, tables]) => {
  const usual = usualArguments(lab, tables, call === 'aim' ? pairs.length : 8);
  const defaults = tables.map((table) => (typeof table === 'number' ? [3, 2, 1] : {}));
  const seeded = call === 'aim' ? usual.map(([input], index) => [{ ...input, ...pairs[index] }]) : usual;
  return [defaults, ...seeded].map((args) => ({ call, args, answer: lab[call](...args) }));
});

const SHEETS = {
  impact: 'name;Target Mass (kg);angle;Drag\nRifle;7,5;20;x\nBad;0;0;y',
  explosion: 'name,model,distance,inner radius,Order\nGrenade,radial,4,1,2\nBell,gaussian,11,,3',
  aim: 'name,engine,mode,speed,target x,target y,arc,Drag,Radius\nShell,godot,speed,25,35,3,low,2,9',
};
const MAPPED_SHEETS = [
  [
    'weapon',
    'name,damage,Fire Rate,pellets,magazine,Reload Time,Spread\nRifle,28,600,,30,2,4\nPump,11,70,8,6,3,9',
  ],
  [
    'weapon',
    'Gun;Dmg;Cycle\nRifle;28;100\nBroken;28;fast',
    {
      columns: { Dmg: 'damage', Cycle: { key: 'fireRate', unit: 'ms' }, Gun: null },
      values: { health: 150 },
    },
  ],
  ['aim', 'V,Reach,Quadratic Drag,Thrust\n90,200,0.002,5', { columns: { V: 'speed', Reach: 'range' } }],
  ['explosion', 'Units of Engine,distance,Curve Points\nunreal,400,"300:100, 600:50"'],
];
for (const args of [...Object.entries(SHEETS), ...MAPPED_SHEETS])
  cases.push({ call: 'runSheet', args, answer: api.runSheet(lab, ...args) });

const logText = readFileSync(path.resolve(checkout, 'docs', 'sample-log.txt'), 'utf8');
const log = api.readFlightLog(logText);
const fitArguments = [{ engine: 'unity' }, { velocity: log.velocity }, [...log.samples]];
cases.push(
  { call: 'readFlightLog', args: [logText], answer: log },
  { call: 'fitFlight', args: fitArguments, answer: lab.fitFlight(...fitArguments) },
);

const lines = (items) => `${items.join('\n')}\n`;
const facts = (item) =>
  Object.fromEntries(Object.entries(item).filter(([key]) => !/^(help|note|evidence)$/.test(key)));
const folder = new URL(`${name}/`, import.meta.url);
mkdirSync(folder, { recursive: true });
const write = (file, text) => writeFileSync(new URL(file, folder), text);
write('types.txt', lines(typeSurface(checkout)));
write(
  'answers.jsonl',
  lines(
    cases.map(({ answer, ...rest }) =>
      JSON.stringify({ ...rest, answer: JSON.parse(JSON.stringify(answer, promised)) }),
    ),
  ),
);
write('exports.jsonl', lines(exportedSignatures(api, lab).map((each) => JSON.stringify(each))));
write('stored.jsonl', lines((await storedByPage(checkout)).map((each) => JSON.stringify(each))));
write(
  'tables.jsonl',
  lines(
    Object.entries({ engines: lab.engines, ...lab.parameters }).flatMap(([table, rows]) =>
      rows.map((row) => JSON.stringify({ table, row: facts(row) })),
    ),
  ),
);
const manifest = JSON.parse(readFileSync(path.join(checkout, 'package.json'), 'utf8'));
write(
  'names.jsonl',
  lines([
    JSON.stringify({
      values: Object.keys(api),
      members: Object.keys(lab),
      scripts: Object.keys(manifest.scripts),
      exports: manifest.exports,
    }),
  ]),
);
