import fc from 'fast-check';
import { readFlightLog } from 'hitlab';
import { describe, expect, test } from 'vitest';
import { WRONG_SHAPES } from './extreme-inputs.js';
import { checkResult, forAll } from './properties.js';

const fixed = (number) => number.toFixed(4);
const comma = (number) => fixed(number).replace('.', ',');
const UNITY_TRACE = '\nUnityEngine.Debug:Log (object)\nShot:FixedUpdate () (at Assets/Shot.cs:14)\n';
const unrealVector = ([x, y, z]) => `X=${fixed(x)} Y=${fixed(y)} Z=${fixed(z)}`;

/** Each gives the launch's line and a tick's. `noise` counts the other lines that come with one. */
const CONSOLES = {
  Unity: {
    launch: (v) => `velocity (${v.map(fixed).join(', ')})${UNITY_TRACE}`,
    tick: (t, p) => `${fixed(t)} (${p.map(fixed).join(', ')})${UNITY_TRACE}`,
    noise: 2,
  },
  'Unity in German': {
    launch: (v) => `Velocity: (${v.map(comma).join(', ')})`,
    tick: (t, p) => `[12:01:33] t=${comma(t)} pos=(${p.map(comma).join(', ')})`,
  },
  Godot: {
    launch: (v) => `launch velocity: (${v.join(', ')})`,
    tick: (t, p) => `${t}(${p.join(', ')})`,
  },
  Unreal: {
    launch: (v) => `[2026.03.14-09.26.53:589][412]LogTemp: Warning: Velocity ${unrealVector(v)}`,
    tick: (t, p) => `[2026.03.14-09.26.53:589][413]LogTemp: Warning: ${fixed(t)} ${unrealVector(p)}`,
  },
  Roblox: {
    launch: (v) => `  14:03:07.512  velocity ${v.join(', ')}  -  Server - Script:9`,
    tick: (t, p) => `  14:03:07.529  ${t} ${p.join(', ')}  -  Server - Script:12`,
  },
  'a recorder among other prints': {
    launch: (v) => `hitlab velocity ${v.join(' ')}\nenemy at (1.5, 2.5, 3.5)`,
    tick: (t, p) => `shot.ts:12 hitlab ${t} ${p.join(' ')}\nt=0.5 enemy at (1.5, 2.5, 3.5)`,
    noise: 1,
  },
};

const part = fc.integer({ min: -99_999_999, max: 99_999_999 }).map((whole) => whole / 1e4);
const vector = fc.tuple(part, part, part);
const flights = fc.record({
  velocity: vector,
  rows: fc
    .array(vector, { minLength: 4, maxLength: 30 })
    .map((positions) => positions.map((position, tick) => [tick / 50, ...position])),
});

const ROWS = Array.from({ length: 10 }, (_, tick) => [tick / 50, tick / 4, 1.5, -tick / 8 + 0]);
const linesOf = (rows) => rows.map(([t, ...p]) => CONSOLES.Godot.tick(t, p));
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

describe('a console', () => {
  test.each(Object.entries(CONSOLES))(
    'of %s gives back what was printed',
    (_, { launch, tick, noise = 0 }) => {
      forAll(60, fc.tuple(flights, fc.constantFrom('\n', '\r\n')), ([{ velocity, rows }, lineEnd]) => {
        const text = [launch(velocity), ...rows.map(([t, ...p]) => tick(t, p))].join('\n');
        expect(readFlightLog(text.replaceAll('\n', lineEnd))).toEqual({
          ok: true,
          samples: Float64Array.from(rows.flat()),
          velocity,
          skipped: noise * (rows.length + 1),
          warnings: [],
        });
      });
    },
  );

  test('with two runs gives the later, and says so', () => {
    const log = readFlightLog([...linesOf(ROWS.map((row) => row.with(2, 9))), ...linesOf(ROWS)].join('\n'));
    expect([...log.samples]).toEqual(ROWS.flat());
    expect(log.warnings).toEqual([{ code: 'several-flights', message: expect.stringContaining('line 11') }]);
  });

  test('in 2D has a z of 0', () => {
    expect([...readFlightLog('0 (1.5, 2)\n0.5 (3, 4.5)').samples]).toEqual([0, 1.5, 2, 0, 0.5, 3, 4.5, 0]);
  });

  test('without times needs a tick rate, and warns', () => {
    const text = '(1.23, 4.56, 0.00)\n(1.47, 4.75, 0.00)';
    expect(readFlightLog(text).error.message).toContain('Line 1 has no time');
    const log = readFlightLog(text, { engine: 'unity' });
    expect([log.samples[4], codesOf(log)]).toEqual([0.02, ['no-times']]);
  });

  test('with a damaged line names it', () => {
    const log = readFlightLog(linesOf(ROWS).with(4, '0.08 (1, NaN, 0)').join('\n'));
    expect([log.skipped, log.warnings[0].message]).toEqual([1, expect.stringContaining('line 5')]);
  });
});

describe('a CSV file', () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
  test.each([
    ['commas', ',', 't,x,y,z', String, String],
    ['semicolons and decimal commas', ';', 'Time (s);Pos X;Pos Y;Pos Z', comma, String],
    ['tabs in UTF-16', '\t', 'time\tx\ty\tz', String, utf16],
    ['quotes and a title', ',', 'Shot 3\n\n"t","x","y","z"', (number) => `"${number}"`, String],
    ['no header', ',', '', fixed, String],
  ])('with %s gives back its rows', (_, delimiter, header, cell, save) => {
    forAll(40, flights, ({ rows }) => {
      const text = [header, ...rows.map((row) => row.map(cell).join(delimiter))].join('\r\n');
      expect([...readFlightLog(save(text)).samples]).toEqual(rows.flat());
    });
  });

  test('is read by its header, and takes the velocity from its first row', () => {
    const log = readFlightLog('frame,z,y,x,vx,vy,vz,time\n7,3,2,1,4,5,6,0\n8,6,5,4,4,4,6,0.5');
    expect([[...log.samples], log.velocity]).toEqual([
      [0, 1, 2, 3, 0.5, 4, 5, 6],
      [4, 5, 6],
    ]);
  });
});

describe('what is no log', () => {
  test('is refused with the first line that failed', () => {
    const { error } = readFlightLog('Loading level\nspeed is 4.5 now\nspeed is 4.7 now');
    expect(error).toMatchObject({
      field: 'log',
      message: expect.stringContaining('line 2, “speed is 4.5 now”'),
    });
  });

  test('never throws', () => {
    for (const value of WRONG_SHAPES) {
      checkResult(readFlightLog(value));
      checkResult(readFlightLog('0 (1, 2)', value));
    }
    const word = fc.constantFrom(...'(),;\t\n\n -.="xyzt019e', '1e999', 'hitlab ', 'velocity ', '0.5 ');
    forAll(1500, fc.array(word, { maxLength: 80, size: 'max' }), (words) =>
      checkResult(readFlightLog(words.join(''))),
    );
  });

  test('is anything past 300,000 lines', { timeout: 60_000 }, () => {
    const text = (count) => Array.from({ length: count }, (_, tick) => `${tick} (1, 2, 3)`).join('\n');
    expect(readFlightLog(text(300_000)).samples).toHaveLength(1_200_000);
    expect(readFlightLog(text(300_002)).error.message).toContain('at most 300000 lines');
  });
});
