import { runSheet } from 'hitlab';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { CALCULATORS } from '../../web/src/calculators/registry.js';
import { resultLayout, templateRows } from '../../web/src/sheets/results.js';
import { toCsv } from '../../web/src/text/csv.js';
import { expectToContain, lab } from './support.js';

const HEADER = 'name,magnitude,mass,angle,restitution,distance,maxDistance';
const CLEAN = `${HEADER}\nRifle’s café,250,5,15,0.2,10,50\nLaser,500,20,60,0.8,3,10\n`;
const FORCES = [46.36443966187528, 15.75];
const GERMAN = CLEAN.replaceAll(',', ';').replaceAll('.', ',');

const impact = (source) => runSheet(lab, 'impact', source);
const withHeader = (header) => CLEAN.replace(HEADER, header);
const messages = ({ rows }) => rows.map(({ result }) => result.error?.message);

test.each([
  ['clean text', CLEAN],
  ['UTF-8', Buffer.from(CLEAN)],
  ['an ArrayBuffer', new TextEncoder().encode(CLEAN).buffer],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${CLEAN}`)],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
  ['UTF-16 big-endian without a BOM', Buffer.from(CLEAN, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(CLEAN.replace('’', '\x92'), 'latin1')],
  ['semicolons and decimal commas', GERMAN],
  ['quoted decimal commas', CLEAN.replace(/0\.(\d)/g, '"0,$1"')],
  ['a sep= line', `sep=;\r\n${GERMAN}`],
  ['CR line ends', CLEAN.replaceAll('\n', '\r')],
  ['mixed line ends', CLEAN.replace('\n', '\r\n').trimEnd()],
  ['a title and empty rows', `Distance\nWeapons; v2, final,,,\n\n${CLEAN.replaceAll('\n', '\n,,,\n \n')}`],
  ['a repeated header', CLEAN.replace('Laser', `${HEADER}\nLaser`)],
  [
    'labels with units',
    withHeader(
      'Name,RAY MAGNITUDE,Target Mass (kg),Impact Angle [°],Coefficient of Restitution, distance_m ,max-distance',
    ),
  ],
  ['full-width headers', CLEAN.replace('mass', 'ｍａｓｓ（kg）')],
  ['units in cells', CLEAN.replace('5,15,0.2,10', '5 kg,15°,20%,10m')],
  [
    'percentages by header',
    CLEAN.replace('restitution', 'restitution %').replace('0.2', '20').replace('0.8', '80%'),
  ],
])('%s gives the clean answers', (_, source) => {
  const sheet = impact(source);
  expectToContain(
    sheet.rows?.map(({ result }) => result.force),
    FORCES,
  );
  expect(sheet.rows[0].cells[0]).toBe('Rifle’s café');
  expect(sheet.warnings).toEqual([]);
});

test.each([
  ['name,magnitdue\na,5', '“magnitdue” is nearly “magnitude”'],
  ['Target Mass,mass\n5,6', 'duplicate columns for one input: “Target Mass”, “mass”'],
  ['mass (m/s)\n5', 'is in “m/s”, but mass takes kg'],
  ['Gun,Calibre\nRifle,7', 'No column is used'],
  [Buffer.from([0x50, 0x4b, 3, 4, 20, 0, 0xff, 0]), '.xlsx'],
  ['', 'empty'],
  ['1,2,3\n4,5,6', 'No header row'],
  [HEADER, 'no rows'],
  [null, 'text or bytes, not null'],
  [new Uint8Array(32_000_001), 'at most 32 MB'],
  [`mass${'\n1'.repeat(300_001)}`, 'at most 300000 lines'],
  [`mass${','.repeat(256)}\n1`, 'at most 256 columns'],
])('a sheet that can’t be read names the cause (%#)', (source, cause) => {
  expect(impact(source)).toEqual({
    ok: false,
    error: { code: 'invalid-input', field: 'sheet', message: expect.stringContaining(cause) },
  });
});

test('a bad row names its line and column, and the others still compute', () => {
  const sheet = impact(
    'Title\n\nname,mass\n"two\nlines",5\nb,0\nc,heavy\nd,\ne,"1,000"\nf,1,5\n"Big" one,5\n"open,5\nlast,5',
  );
  expect(sheet.rows.map(({ line }) => line)).toEqual([4, 6, 7, 8, 9, 10, 11, 12, 13]);
  expect(messages(sheet)).toEqual([
    undefined,
    'Line 6, column “mass”: Target Mass must be greater than 0.',
    'Line 7, column “mass”: “heavy” is not a number.',
    'Line 8, column “mass”: The cell is empty.',
    expect.stringContaining('Line 9, column “mass”: “1,000” is ambiguous'),
    expect.stringContaining('Line 10: It has 3 cells, but the header has 2'),
    undefined,
    undefined,
    undefined,
  ]);
  expect(sheet.warnings).toEqual([
    {
      code: 'missing-columns',
      message: expect.stringContaining('the default: magnitude, angle, restitution, distance, max distance.'),
    },
  ]);
});

test('a number with two readings follows the other cells, and says so, or is refused', () => {
  const masses = (text) => impact(text).rows.map(({ input }) => input?.mass);
  expect(masses('name;mass\na;1.000\nb;1,125\nc;0,5')).toEqual([1000, 1.125, 0.5]);
  expect(masses('mass\n"1,000"\n0.5')).toEqual([1000, 0.5]);
  expect(impact('mass\n"1,000"\n0.5').warnings[1].code).toBe('decimal-mark');
  expect(masses('name;mass\na;1.000\nb;1,125')).toEqual([undefined, undefined]);
  expect(masses('name,mass\na,1.125')).toEqual([1.125]);
});

test('lines stay right through a long sheet with line breaks in its cells', () => {
  const { rows } = impact(
    `name,mass\n${Array.from({ length: 5000 }, (_, index) => `"a\n${'b'.repeat(index % 400)}",${index + 1}`).join('\n')}`,
  );
  expect(rows.map(({ line, input }) => [line, input.mass])).toEqual(
    Array.from({ length: 5000 }, (_, index) => [2 + 2 * index, index + 1]),
  );
});

test('an aim sheet mixes engines and modes, with a vector in three columns', () => {
  const sheet = runSheet(
    lab,
    'aim',
    `Model,Engine,Mode,Flight Time (s),speed,Target X,target_y,targetZ,damping
    M1,Godot,time,3,,40 m,0,0,\n M2,Unity 3D,Time,2,n/a,20,0,0,50%\n M3,ideal,speed,,20,50,0,0,\n M4,unreal,time,1,,5 m,0,0,`,
  );
  expectToContain(sheet.rows[0].result.shots[0].velocity, [15.44789900392475, 15.54205767884691, 0]);
  expectToContain(sheet.rows[1].result.shots[0].velocity, [15.933005354400056, 11.52415094027958, 0]);
  expectToContain(sheet.rows[2].result.error, { code: 'unreachable', limit: 22.147234590350102 });
  // 5 m is 500 cm, and a second's fall at 980 cm/s² is 490 cm.
  expectToContain(sheet.rows[3].result.shots[0].velocity, [500, 0, 490]);
});

test.each(['impact', 'explosion', 'aim'])(
  'the %s template computes, and its download can be read again',
  (calculator) => {
    const table = { impact: 'ImpactInput', explosion: 'ExplosionInput', aim: 'AimInput' }[calculator];
    const values = {
      arc: 'high',
      ...Object.fromEntries(lab.parameters[table].map((row) => [row.key, row.default])),
    };
    const spec = CALCULATORS.find(({ call }) => call.name === calculator).sheet;
    const download = (sheet) => {
      const { header, cellsOf } = resultLayout(spec, sheet);
      return toCsv([header, ...sheet.rows.map(cellsOf)], sheet);
    };
    const first = runSheet(lab, calculator, toCsv(templateRows(spec, values)));
    expect(first.rows[0].result).toEqual(lab[calculator]());
    expect(download(runSheet(lab, calculator, download(first)))).toBe(download(first));
  },
);

test('a cell that starts like a formula is neutralised, and a negative number is not', () => {
  const cells = ['=1+1', '+A1', '-2+3', '@SUM(A1)', ' =A1', '\t=A1', '-5', '-0,5', -2.5, 'a=b'];
  expect(Papa.parse(toCsv([cells]), { delimiter: ',' }).data[0]).toEqual([
    "'=1+1",
    "'+A1",
    "'-2+3",
    "'@SUM(A1)",
    "' =A1",
    "'\t=A1",
    '-5',
    '-0,5',
    '-2.5',
    'a=b',
  ]);
});
