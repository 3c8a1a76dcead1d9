import { readFileSync } from 'node:fs';
import { exportCode } from 'hitlab';
import { expect, test } from 'vitest';
import { loadTypeScript } from './export-runtimes.js';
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
  ['aim', { mode: 'angle', damping: 0.1 }, ['PITCH', 'GRAVITY', 'DECAY_RATE']],
])('%s %j declares only the constants it needs', (calculator, input, names) => {
  expect(declaredIn(exportCode(lab, calculator, input, 'typescript'))).toEqual(names);
});

test.each([
  { mode: 'fixed' },
  { mode: 'lateral-speed' },
  { mode: 'least-speed' },
  { targetVelocity: [1, 0, 2] },
  { targetVelocity: [1, 0, 2], arc: 'low' },
  { shooterVelocity: [3, 0, 1] },
])('%j exports the time form of its shot, and says so', ({ arc, ...settings }) => {
  const input = { engine: 'rapier', ...settings };
  const shot = lab.aim(input).shots.at(arc ? 0 : -1);
  const code = exportCode(lab, 'aim', { ...input, arc }, 'typescript');
  expect(codesOf(code)).toEqual(['time-form']);
  expect(code.source).toContain(`// ${code.warnings[0].message}`);
  expectToContain(loadTypeScript(code.source).launchVelocity([0, 0, 0], shot.hitPoint), shot.velocity);
});

test('a target out of reach still exports, unless the code needs its flight time', () => {
  const input = { engine: 'unity', target: [500, 0, 0] };
  const code = exportCode(lab, 'aim', input, 'csharp');
  expect(codesOf(code)).toEqual(['unreachable']);
  expect(code.source).toMatch(/Check: .* out of reach/);
  expect(exportCode(lab, 'aim', { ...input, targetVelocity: [1, 0, 0] }, 'csharp').error.code).toBe(
    'unreachable',
  );
});

test.each([
  ['csharp', 'unity-2d', 'Vector2? LaunchVelocity(', []],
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
  expect(docs).toContain("exportCode(await load(), 'explosion', { sigma: 5, cutoff: 5 }, 'luau')");
  expect(/```lua\n(.*?)```/s.exec(docs)[1]).toBe(
    exportCode(lab, 'explosion', { sigma: 5, cutoff: 5 }, 'luau').source,
  );
});
