// Only the functions that are asked for, and the closed form that a still target then gets.
import { exportCode, exportGrenade } from 'hitlab';
import { describe, expect, test } from 'vitest';
import { distance } from '../engines/adapter.mjs';
import { profileOf, seededRandom } from '../engines/shots.mjs';
import { loadTypeScript } from '../export-tools.mjs';
import { steppedPosition } from './stepper.js';
import { lab } from './support.js';

const LANGUAGES = ['csharp', 'gdscript', 'luau', 'cpp', 'typescript', 'gml'];
const LAUNCH = { only: ['launchVelocity'] };
const MODES = {
  speed: (random, metre) => ({ speed: metre * random(12, 60), arc: random(0, 1) < 0.5 ? 'low' : 'high' }),
  angle: (random) => ({ pitch: random(-10, 80) }),
  apex: (random, metre) => ({ apex: metre * random(0.5, 25) }),
  time: (random) => ({ time: random(0.1, 5) }),
  'lateral-speed': (random, metre) => ({ lateralSpeed: metre * random(5, 50) }),
  'least-speed': () => ({}),
};

describe.each(Object.keys(MODES))('the closed form for mode %s', (mode) => {
  test('hits within 1 mm when it is stepped, and reaches what the core reaches', () => {
    const random = seededRandom(2812);
    const misses = ['unity', 'godot', 'rapier', 'box2d-3', 'roblox', 'gamemaker'].flatMap((engine) =>
      [20, 30, 60, 144].flatMap((tickRate) => {
        const metre = 1 / profileOf(lab, engine).metresPerUnit;
        const { arc, ...given } = MODES[mode](random, metre);
        const input = { engine, mode, damping: 0, gravity: metre * random(5, 25), tickRate, ...given };
        const { launchVelocity } = loadTypeScript(
          exportCode(lab, 'aim', { ...input, arc }, 'typescript', LAUNCH).source,
        );
        return Array.from({ length: 40 }).flatMap(() => {
          const target = [random(-60, 60), random(-15, 15), 0].map((part) => part * metre);
          const velocity = launchVelocity([0, 0, 0], target);
          expect(velocity !== null, JSON.stringify({ ...input, target })).toBe(
            lab.aim({ ...input, target }).ok,
          );
          return velocity
            ? distance(steppedPosition(input, velocity, target[0] / velocity[0]), target) / metre
            : [];
        });
      }),
    );
    expect(misses.length).toBeGreaterThan(400);
    expect(Math.max(...misses)).toBeLessThan(1e-3);
  });

  test.each(LANGUAGES)('is about one screen of %s, with no search', (language) => {
    const { source } = exportCode(lab, 'aim', { engine: 'unity', mode }, language, LAUNCH);
    expect(source).not.toMatch(/while|Flight\b/);
    expect(source.split('\n').length).toBeLessThanOrEqual(70);
  });
});

test.each([{ drag: 0.01 }, { damping: 0.1 }, { thrust: 5 }, { barrelLength: 1 }])(
  '%j gets the general solver',
  (more) => {
    const input = { engine: 'unity', target: [20, 1, 0], ...more };
    const { launchVelocity } = loadTypeScript(
      exportCode(lab, 'aim', { ...input, arc: 'low' }, 'typescript', LAUNCH).source,
    );
    expect(distance(launchVelocity([0, 0, 0], input.target), lab.aim(input).shots[0].velocity)).toBeLessThan(
      1e-3,
    );
  },
);

test('only the listed functions are exported', () => {
  const only = ['previewPoints', 'solveShot'];
  expect(
    Object.keys(loadTypeScript(exportCode(lab, 'aim', {}, 'typescript', { only }).source)).sort(),
  ).toEqual(only);
});

test.each([[[]], ['solveShot'], [[1]], [['stepBounce']], [['solve_shot']]])('only: %j is refused', (only) => {
  expect(exportCode(lab, 'aim', {}, 'gdscript', { only }).error).toMatchObject({
    code: 'invalid-input',
    field: 'only',
  });
});

test.each([{ targetVelocity: [1, 0, 0] }, { drag: 0.01 }, { barrelLength: 1 }])(
  'a launch alone warns that %j needs another function',
  (more) => {
    const { warnings } = exportCode(lab, 'aim', { engine: 'unity', ...more }, 'csharp', LAUNCH);
    expect(warnings.map(({ code }) => code)).toEqual(['function-left-out']);
  },
);

test.each([
  [
    'exportCode',
    'aim',
    { engine: 'godot', speed: 31, arc: 'low', bounce: { fuse: 2 }, motion: 'script' },
    'gdscript',
    { name: 'Mortar', ...LAUNCH },
  ],
  [
    'exportCode',
    'weapon',
    { name: 'A "b"\n\u2028*/', damage: 9, spread: 2, blast: { maxDamage: 7 }, armor: 0.2 },
    'cpp',
  ],
  ['exportCode', 'explosion', { engine: 'gamemaker', model: 'radial', impulse: 40, lift: 3 }, 'gml'],
  ['exportCode', 'impact', { magnitude: 12 }, 'luau'],
  [
    'exportGrenade',
    { engine: 'unity', mode: 'apex', bounce: { fuse: 1 }, blast: { sigma: 2, impulse: 9 } },
    'csharp',
  ],
])('the call in the header of %s(%j) makes the same file', (call, ...args) => {
  const write = { exportCode, exportGrenade }[call];
  const { source } = write(lab, ...args);
  const [, again] = /To make it again: (.*)/.exec(source);
  expect(new Function(call, 'lab', `return ${again}`)(write, lab).source).toBe(source);
});

test.each(['gamemaker', 'avian'])('%s gets no lines of another engine', (engine) => {
  for (const language of ['typescript', 'cpp']) {
    const { source, warnings } = exportCode(lab, 'aim', { engine, mode: 'time' }, language);
    expect(source).not.toContain('Use in');
    expect(warnings.map(({ code }) => code)).toEqual(['no-lines']);
  }
});
