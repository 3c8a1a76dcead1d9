import { readFileSync } from 'node:fs';
import { exportCode } from 'hitlab';
import { expect, test } from 'vitest';
import { loadTypeScript } from '../export-tools.mjs';
import { expectToContain, lab } from './support.js';

const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
const declaredIn = ({ source }) => [...source.matchAll(/^const (\w+)/gm)].map(([, name]) => name);

test.each([
  ['calculator', 'toString', {}, 'cpp'],
  ['calculator', undefined, {}, 'cpp'],
  ['language', 'aim', {}, 'rust'],
  ['language', 'aim', {}, undefined],
  ['input', 'aim', null, 'cpp'],
  ['input', 'aim', [], 'cpp'],
  ['input', 'impact', 'mass', 'cpp'],
  ['arc', 'aim', { arc: 'middle' }, 'cpp'],
  ['arc', 'impact', { arc: 'low' }, 'cpp'],
  ['target', 'aim', { target: [1, 2] }, 'cpp'],
  ['mass', 'impact', { mass: 0 }, 'cpp'],
  ['innerRadius', 'explosion', { model: 'radial', innerRadius: 11 }, 'cpp'],
])('a bad %s is refused (%s, %j, %s)', (field, calculator, input, language) => {
  expect(exportCode(lab, calculator, input, language)).toMatchObject({
    ok: false,
    error: { code: 'invalid-input', field },
  });
});

test.each([
  ['impact', undefined, ['MAGNITUDE', 'RESTITUTION', 'MAX_DISTANCE']],
  ['explosion', { tail: 'cut' }, ['MAX_DAMAGE', 'MAX_DISTANCE', 'SIGMA']],
  ['explosion', { model: 'inverse-square' }, ['MAX_DAMAGE', 'MAX_DISTANCE', 'INNER_RADIUS']],
  ['aim', { mode: 'time' }, ['FLIGHT_TIME', 'GRAVITY']],
  [
    'aim',
    { mode: 'time', engine: 'godot', motion: 'script' },
    ['FLIGHT_TIME', 'GRAVITY', 'TICK_RATE', 'TICK', 'LEAD'],
  ],
])('%s %j declares only the constants it needs', (calculator, input, names) => {
  expect(declaredIn(exportCode(lab, calculator, input, 'typescript'))).toEqual(names);
});

test('a moving target’s check is the page’s own answer', () => {
  const input = { engine: 'godot', speed: 25, target: [35, 3, -6], targetVelocity: [4, 0, 0], arc: 'low' };
  expect(exportCode(lab, 'aim', input, 'gdscript').source).toMatch(/Check: solve_shot.* gives \(20\.4091, /);
});

test('a fixed shot’s time is that of its closest approach', () => {
  const input = { mode: 'fixed', target: [30, 5, 4], targetVelocity: [2, 0, -1] };
  const { solveShot } = loadTypeScript(exportCode(lab, 'aim', input, 'typescript').source);
  expectToContain(lab.aim(input).shots[0], solveShot([0, 0, 0], input.target, input.targetVelocity), 1e-6);
});

test.each([
  ['unity', { gravity: 15, damping: 0.3, tickRate: 30 }],
  ['rapier', { damping: 0.5, subSteps: 8, speed: 30 }],
  ['jolt', { damping: 0 }],
])('in %s, changing the constants to %j needs no new export', (engine, changes) => {
  const edited = Object.entries(changes).reduce(
    (source, [key, value]) =>
      source.replace(
        new RegExp(`(const ${key.replace(/[A-Z]/g, '_$&').toUpperCase()} =) [\\d.]+`),
        `$1 ${value}`,
      ),
    exportCode(lab, 'aim', { engine }, 'typescript').source,
  );
  const target = [15, 1, 3];
  const expected = lab.aim({ engine, target, ...changes }).shots.at(-1);
  expectToContain(expected, loadTypeScript(edited).solveShot([0, 0, 0], target), 1e-6);
});

test.each([
  [{ engine: 'godot' }, []],
  [{ engine: 'godot', motion: 'script', drag: 0.01 }, ['stepShot']],
  [{ engine: 'godot', acceleration: [1, 0, 0] }, ['airForce']],
  [{ engine: 'unreal', damping: 0.1 }, ['airForce']],
])('%j leaves the game to apply %j', (input, names) => {
  const { source } = exportCode(lab, 'aim', input, 'typescript');
  const always = ['launchVelocity', 'positionAt', 'previewPoints', 'solveShot'];
  expect(Object.keys(loadTypeScript(source)).sort()).toEqual([...always, ...names].sort());
  if (names.length === 0) expect(source).not.toMatch(/drag|wind|BARREL_/i);
});

test('Unreal’s damping, applied as its line says at 60 frames a second, lands within 10 cm of height at 800 m', () => {
  const input = { engine: 'unreal', damping: 0.5, speed: 85_000, target: [80_000, 0, 0], arc: 'low' };
  const { solveShot, airForce } = loadTypeScript(exportCode(lab, 'aim', input, 'typescript').source);
  let [position, velocity] = [[0, 0, 0], solveShot([0, 0, 0], input.target).velocity];
  while (position[0] < 80_000) {
    // The movement component holds its acceleration for a frame.
    const change = airForce(velocity).map((part, axis) => (part - (axis === 2 ? 980 : 0)) / 60);
    position = position.map((part, axis) => part + (velocity[axis] + change[axis] / 2) / 60);
    velocity = velocity.map((part, axis) => part + change[axis]);
  }
  expect(Math.abs(position[2] - ((position[0] - 80_000) * velocity[2]) / velocity[0])).toBeLessThan(10);
});

test.each([
  '',
  '2nd',
  'my gun',
  'a;b',
  'é',
  'class',
  'end',
  'Math',
  'Gravity',
  'Shot',
  'x'.repeat(41),
  5,
  null,
])('the name %j is refused', (name) => {
  expect(exportCode(lab, 'aim', {}, 'csharp', { name }).error).toMatchObject({
    code: 'invalid-input',
    field: 'name',
  });
});

test('an unknown option is refused', () => {
  expect(exportCode(lab, 'aim', {}, 'cpp', { title: 'Gun' }).error.field).toBe('title');
  expect(exportCode(lab, 'aim', {}, 'cpp', 'Gun').error.field).toBe('options');
});

test('a target out of reach still exports', () => {
  for (const targetVelocity of [
    [0, 0, 0],
    [1, 0, 0],
  ]) {
    const code = exportCode(lab, 'aim', { engine: 'unity', target: [500, 0, 0], targetVelocity }, 'csharp');
    expect(codesOf(code)).toEqual(['unreachable']);
    expect(code.source).toMatch(/Check: .* out of reach/);
  }
});

test.each([
  ['csharp', 'unity-2d', 'Vector2? LaunchVelocity(', []],
  ['csharp', 'godot', 'using Godot;', []],
  ['gdscript', 'godot-2d', 'launch_velocity(origin: Vector2', []],
  ['cpp', 'box2d-3', 'b2Body_SetLinearVelocity(', []],
  ['typescript', 'jolt', 'new Jolt.Vec3(', []],
  ['luau', 'ideal', 'AssemblyLinearVelocity', ['other-engine']],
  ['cpp', 'godot', 'Use in Unreal', ['other-engine']],
])('%s for %s has %s', (language, engine, text, warnings) => {
  const code = exportCode(lab, 'aim', { engine, mode: 'time' }, language);
  expect(code.source).toContain(text);
  expect(codesOf(code)).toEqual(warnings);
});

test('a 2D profile keeps three axes for a shot that uses Z', () => {
  const code = exportCode(lab, 'aim', { engine: 'unity-2d', target: [10, 0, 5], arc: 'low' }, 'csharp');
  expect(code.source).toContain('Vector3? LaunchVelocity(');
  expect(codesOf(code)).toEqual(['third-axis']);
});

test('the example in the docs is what its call gives', () => {
  const docs = readFileSync(new URL('../../docs/export.md', import.meta.url), 'utf8');
  expect(docs).toContain(
    "exportCode(await load(), 'explosion', { engine: 'roblox', sigma: 5, cutoff: 5 }, 'luau')",
  );
  expect(/```lua\n(.*?)```/s.exec(docs)[1]).toBe(
    exportCode(lab, 'explosion', { engine: 'roblox', sigma: 5, cutoff: 5 }, 'luau').source,
  );
});
