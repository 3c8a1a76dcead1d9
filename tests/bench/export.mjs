import path from 'node:path';
import { pathToFileURL } from 'node:url';
import * as hitlab from '../../dist/index.js';
import { forGodot3, loadTypeScript, startGodot, startLuau, whySkip } from '../export-tools.mjs';
import { scatteredTargets } from './inputs.mjs';
import { duration, figure, holds, table } from './markdown.mjs';
import { race } from './timing.mjs';

const COUNT = 64;
const SHOT = { engine: 'godot', speed: 25 };
const [STILL, MOVING] = [
  [0, 0, 0],
  [3, 0, 1],
];
const numbers = scatteredTargets(COUNT, 30);
const TARGETS = Array.from({ length: COUNT }, (_, index) => [...numbers.subarray(3 * index, 3 * index + 3)]);

/** A name, what is tuned, the target's velocity, and the most that a call may cost in textbook formulas. */
const CALLS = [
  ['Still, low arc', { arc: 'low' }, STILL, 30],
  ['Still, high arc', {}, STILL, 30],
  ['Moving, low arc', { arc: 'low' }, MOVING, 60],
  ['Moving, high arc', {}, MOVING, 60],
  ['Moving, given pitch', { mode: 'angle' }, MOVING, 60],
  ['Moving, given peak', { mode: 'apex' }, MOVING, 60],
  ['Moving, low arc, drag', { arc: 'low', drag: 0.005 }, MOVING],
  ['Moving, high arc, drag', { drag: 0.005 }, MOVING],
];

const CLOSED_FORMS = [
  ['Given speed, low arc', { arc: 'low' }],
  ['Given speed, high arc', {}],
  ['Given pitch', { mode: 'angle' }],
  ['Given peak', { mode: 'apex' }],
  ['Least speed', { mode: 'least-speed' }],
];

function textbookVelocity(origin, target) {
  const gravity = 9.8;
  const { speed } = SHOT;
  const x = target[0] - origin[0];
  const y = target[1] - origin[1];
  const z = target[2] - origin[2];
  const range = Math.sqrt(x * x + z * z);
  const discriminant =
    speed * speed * speed * speed - gravity * (gravity * range * range + 2 * y * speed * speed);
  if (discriminant < 0) return null;
  const pitch = Math.atan((speed * speed - Math.sqrt(discriminant)) / (gravity * range));
  const lateral = (speed * Math.cos(pitch)) / range;
  return [lateral * x, speed * Math.sin(pitch), lateral * z];
}

/** Milliseconds for each call. Both scripts go through the targets until half a second has passed. */
const SCRIPTS = {
  gdscript: (source, velocity) =>
    startGodot({
      'aim.gd': forGodot3(source),
      'main.gd': `extends SceneTree
func _init():
\tquit()
\tvar aim = load("res://aim.gd")
\tvar start = OS.get_ticks_usec()
\tvar calls = 0.0
\twhile OS.get_ticks_usec() - start < 500000:
\t\tfor target in [${TARGETS.map((target) => `Vector3(${target})`)}]:
\t\t\taim.solve_shot(Vector3.ZERO, target, Vector3(${velocity}))
\t\t\tcalls += 1
\tprint("=", (OS.get_ticks_usec() - start) / calls / 1000)
`,
    }),
  luau: (source, velocity) =>
    startLuau(
      `Vector3 = { new = function(x, y, z) return { X = x, Y = y, Z = z } end }
local aim, origin, velocity = require("aim"), Vector3.new(0, 0, 0), Vector3.new(${velocity})
local targets = { ${TARGETS.map((target) => `Vector3.new(${target})`)} }
local start, calls = os.clock(), 0
while os.clock() - start < 0.5 do
  for _, target in ipairs(targets) do aim.solveShot(origin, target, velocity) end
  calls = calls + #targets
end
print("=" .. (os.clock() - start) / calls * 1000)`,
      { aim: source },
    ),
};

/** A function that writes the shot's code, with one build of Hitlab. */
async function exporterOf({ load, exportCode }) {
  const lab = await load();
  return (settings, language, options) =>
    exportCode(lab, 'aim', { ...SHOT, ...settings }, language, options).source;
}

async function closedFormRow(exported, [name, settings]) {
  const source = exported({ damping: 0, ...settings }, 'typescript', { only: ['launchVelocity'] });
  const { launchVelocity } = loadTypeScript(source);
  const [ours, textbook] = await race([
    () => TARGETS.map((target) => launchVelocity(STILL, target)),
    () => TARGETS.map((target) => textbookVelocity(STILL, target)),
  ]);
  const times = [ours, textbook].map((time) => duration(time / COUNT));
  return [
    name,
    source.trimEnd().split('\n').length,
    ...times,
    `${figure(ours / textbook)}x`,
    holds(ours <= 5 * textbook),
  ];
}

async function baselineRow(exporters, [name, settings, velocity]) {
  const [older, newer] = exporters.map(
    (exported) => loadTypeScript(exported(settings, 'typescript')).solveShot,
  );
  // Each has a call site of its own, since V8 optimises a shared one for whichever comes first.
  const [before, now] = await race([
    () => TARGETS.map((target) => older(STILL, target, velocity)),
    () => TARGETS.map((target) => newer(STILL, target, velocity)),
  ]);
  return [name, duration(before / COUNT), duration(now / COUNT), holds(now <= before)];
}

async function solverRow(exported, [name, settings, velocity, most]) {
  const sourceIn = (language) => exported(settings, language);
  const { solveShot } = loadTypeScript(sourceIn('typescript'));
  const [ours, textbook] = await race([
    () => TARGETS.map((target) => solveShot(STILL, target, velocity)),
    () => TARGETS.map((target) => textbookVelocity(STILL, target)),
  ]);
  const scripts = Object.entries(SCRIPTS).map(([language, run]) =>
    whySkip(language)
      ? 'not installed'
      : duration(Number(/^=(.*)$/m.exec(run(sourceIn(language), velocity))[1])),
  );
  const ratio = ours / textbook;
  const times = [ours, textbook].map((time) => duration(time / COUNT));
  return [
    name,
    ...times,
    `${figure(ratio)}x`,
    ...(most ? [`${most}x`, holds(ratio <= most)] : ['none', '']),
    ...scripts,
  ];
}

async function inTurn(entries, rowOf) {
  const rows = [];
  for (const entry of entries) rows.push(await rowOf(entry));
  return rows;
}

export async function* measure() {
  const exported = await exporterOf(hitlab);
  yield table(
    'One exported `launchVelocity` alone, without damping',
    ['Mode', 'Lines', 'Node', 'Textbook', 'Cost', 'At most 5x'],
    await inTurn(CLOSED_FORMS, (entry) => closedFormRow(exported, entry)),
  );
  yield table(
    'One exported `solveShot`, at 25 m/s in Godot’s rule',
    ['Target', 'Node', 'Textbook', 'Cost', 'At most', 'Holds', 'GDScript', 'Luau'],
    await inTurn(CALLS, (call) => solverRow(exported, call)),
  );
  const checkout = process.env.HITLAB_BASELINE;
  if (!checkout) return;
  const baseline = await exporterOf(
    await import(pathToFileURL(path.resolve(checkout, 'dist/index.js')).href),
  );
  yield table(
    'The same `solveShot` in Node, from two builds',
    ['Target', 'Baseline build', 'This build', 'No slower'],
    await inTurn(CALLS, (call) => baselineRow([baseline, exported], call)),
  );
}
