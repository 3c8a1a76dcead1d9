// Flights with a motor, limits or a heavier fall, against a literal stepper.
import { exportCode } from 'hitlab';
import { describe, expect, test } from 'vitest';
import { distance } from '../engines/adapter.mjs';
import { loadTypeScript } from '../export-tools.mjs';
import { backwardsShots, MODIFIERS } from './rocket-shots.js';
import { steppedMiss, steppedPath, steppedPosition } from './stepper.js';
import { expectToContain, lab } from './support.js';

const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
const SCRIPT = { engine: 'godot', motion: 'script' };
const ROCKET = { ...SCRIPT, speed: 15, thrust: 40, burnTime: 0.5, maxSpeed: 30 };
const JUMPER = { ...SCRIPT, speed: 20, fallGravityScale: 2.5 };

describe.each(Object.keys(MODIFIERS))(
  'a shot that was made backwards, with %s',
  { timeout: 120_000 },
  (name) => {
    const shots = backwardsShots(name, 32);
    // At its top speed, a launch has no speed left to solve for.
    const modes =
      name === 'a launch at its top speed' ? ['speed'] : ['speed', 'angle', 'lateral-speed', 'time', 'apex'];

    test.each(modes)('is found in the mode %s, and every arc flies as it is said to', (mode) => {
      for (const { input: scene, given, velocity } of shots) {
        if (mode === 'apex' && !given.apex) continue;
        const input = { ...scene, ...given, mode };
        const result = lab.aim(input);
        expect(result.error, JSON.stringify(input)).toBeUndefined();
        for (const shot of result.shots) {
          const stepped = steppedMiss(input, shot.velocity, shot.time);
          if (stepped) expect(Math.abs(stepped.miss - shot.miss)).toBeLessThan(1e-6);
          expect(shot.miss < 1e-5 || codesOf(result).includes('no-exact-launch')).toBe(true);
        }
        // A heavier fall lets launches that are a tick or two apart hit the same point.
        const gaps = result.shots
          .filter(({ miss }) => miss < 1e-5)
          .map((shot) => distance(shot.velocity, velocity));
        expect(Math.min(...gaps), JSON.stringify(input)).toBeLessThan(scene.fallGravityScale ? 1.5 : 1e-3);
      }
    });

    test('has a slowest launch that is no faster, or else a reason why there is none', () => {
      for (const { input: scene, given } of shots.slice(0, 8)) {
        const input = { ...scene, mode: 'least-speed' };
        const { shots: [slowest] = [], error } = lab.aim(input);
        if (error) {
          expect(error.message).toMatch(/^There is no slowest launch/);
          continue;
        }
        expect(slowest.speed).toBeLessThan(given.speed * (scene.fallGravityScale ? 1.01 : 1 + 1e-6));
        expect(steppedMiss(input, slowest.velocity, slowest.time).miss).toBeLessThan(1e-5);
        // A motor turns a launch that nearly cancels the shooter's velocity any way at all, so the speeds that hit have gaps.
        if (scene.thrust && slowest.speed < 2 * Math.hypot(...scene.shooterVelocity)) continue;
        expect(lab.aim({ ...scene, speed: 0.98 * slowest.speed }).ok).toBe(false);
      }
    });
  },
);

test('a gravity scale keeps the closed form, and is the same as that much less gravity', () => {
  const input = { engine: 'jolt', gravityScale: 0.4 };
  expect(lab.aim(input)).toEqual(lab.aim({ engine: 'jolt', gravity: 9.81 * 0.4 }));
  expect(lab.flightLaw(input).gravity).toBe(9.81 * 0.4);
  expect(lab.flightLaw({ thrust: 1 }).error.field).toBe('thrust');
});

test('an upright rocket passes a target on its way up and again on its way down', () => {
  const input = { ...ROCKET, target: [0, 20, 0] };
  const { shots } = lab.aim(input);
  expect(shots.map(({ pitch, impactAngle }) => [pitch, impactAngle])).toEqual([
    [90, 90],
    [90, -90],
  ]);
  for (const { velocity, time } of shots)
    expectToContain(steppedPosition(input, velocity, time), input.target, 1e-7);
});

test.each([89.99, 89.7, 89.3, 88.8, 88, 87])(
  'a target that is nearly overhead, at %d degrees, is found by the page and by its code',
  (pitch) => {
    const velocity = [Math.cos, Math.sin, () => 0].map((part) => 15 * part((pitch * Math.PI) / 180));
    for (const air of [{}, { drag: 0.004, wind: [2, 0, 3] }]) {
      const input = { ...ROCKET, ...air, target: steppedPosition({ ...ROCKET, ...air }, velocity, 2) };
      const { shots } = lab.aim(input);
      expect(shots).toHaveLength(2);
      expectToContain(shots[0].velocity, velocity, 1e-6);
      const { launchVelocity } = loadTypeScript(
        exportCode(lab, 'aim', { ...input, arc: 'low' }, 'typescript').source,
      );
      expectToContain(launchVelocity([0, 0, 0], input.target), velocity, 1e-4);
    }
  },
);

test('a weightless rocket hits at any speed once it points at its target', () => {
  const result = lab.aim({ gravityScale: 0, thrust: 30, mode: 'angle', pitch: 0 });
  expect(codesOf(result)).toEqual(['any-speed']);
  expectToContain(result.shots, [{ velocity: [20, 0, 0], time: 0.8968 }], 1e-4);
});

describe('a target in a gap that a heavier fall leaves', () => {
  const inputs = Array.from({ length: 40 }, (_, index) => ({ ...JUMPER, target: [20 + index / 20, 0, 0] }));
  const inGaps = inputs.filter((input) => lab.aim(input).shots[0].miss > 1e-5);

  test('gets the nearest of all launches, and a warning with its miss', () => {
    expect(inGaps.length).toBeGreaterThan(5);
    for (const input of inGaps.slice(0, 4)) {
      const result = lab.aim(input);
      const [{ pitch, miss }] = result.shots;
      expect(result.warnings[0]).toMatchObject({
        code: 'no-exact-launch',
        message: expect.stringContaining(`${Number(miss.toPrecision(3))} m`),
      });
      const others = Array.from(
        { length: 401 },
        (_, step) => lab.aim({ ...input, mode: 'fixed', pitch: pitch + (step - 200) / 200 }).shots[0].miss,
      );
      expect(miss).toBeLessThan(Math.min(...others) + 5e-4);
    }
  });

  test('is missed by the same when the launch is rounded to 32 bits', () => {
    for (const input of inGaps) {
      const [{ velocity, time, miss }] = lab.aim(input).shots;
      expect(steppedMiss(input, velocity.map(Math.fround), time).miss).toBeCloseTo(miss, 4);
    }
  });
});

describe('a mode that has no meaning says so', () => {
  test.each([
    [{ thrust: 50, mode: 'least-speed' }, 'mode', /gets there from a standstill/],
    [{ gravityScale: 0, maxSpeed: 30, mode: 'least-speed' }, 'mode', /without gravity/],
    [{ gravityScale: 0, thrust: 50, mode: 'apex' }, 'gravityScale', /has no peak/],
    [{ maxSpeed: 10 }, 'maxSpeed', /under a Top Speed of 10 m\/s/],
    [{ maxSpeed: 25, mode: 'time', time: 0.5 }, 'time', /too short.*at least 1\.2\d* s/],
    [{ maxSpeed: 25, mode: 'angle', pitch: 5 }, 'pitch', /too low/],
    [{ ...ROCKET, speed: 3, target: [70, 0, 0] }, 'speed', /too slow/],
  ])('%j', (input, field, message) => {
    const { error } = lab.aim(input);
    expect(error).toMatchObject({ code: 'unreachable', field, message: expect.stringMatching(message) });
    if (error.limit === undefined) return;
    for (const value of [error.limit, error.suggestion])
      expect(lab.aim({ ...input, [field]: value }).ok).toBe(true);
    const beyond = error.limit * (error.limit > input[field] ? 0.995 : 1.005);
    expect(lab.aim({ ...input, [field]: beyond }).ok).toBe(false);
  });
});

test.each([
  [{ burnTime: 1 }, 'burn-time-ignored'],
  [{ speed: 40, maxSpeed: 30 }, 'launch-limited'],
  [{ mode: 'fixed', pitch: -60, maxFallSpeed: 5 }, 'launch-limited'],
])('%j is warned of', (input, code) => {
  expect(codesOf(lab.aim(input))).toEqual([code]);
});

test('a top speed under the engine’s cap keeps a motor from reaching that', () => {
  const input = { engine: 'havok', thrust: 400, gravityScale: 0, target: [300, 0, 0] };
  expect(codesOf(lab.aim(input))).toEqual(['speed-cap']);
  expect(codesOf(lab.aim({ ...input, maxSpeed: 199.9 }))).toEqual([]);
});

test.each([ROCKET, { ...ROCKET, drag: 0.004, wind: [2, 0, 3] }, { ...SCRIPT, maxFallSpeed: 6 }])(
  'the reach of %j is where aim stops',
  (input) => {
    const { maxRange, envelope } = lab.reach(input);
    const reaches = (target) => lab.aim({ ...input, target }).ok;
    expect([0.999, 1.001].map((share) => reaches([share * maxRange, 0, 0]))).toEqual([true, false]);
    for (const [x, y] of envelope)
      expect(
        [0.98, 1.02].map((share) => reaches([share * x, share * y, 0])),
        `${x} ${y}`,
      ).toEqual([true, false]);
  },
);

test('a rocket whose motor never stops has no greatest range', () => {
  expect(lab.reach({ thrust: 50 })).toEqual({ ok: true, envelope: [], warnings: [] });
});

test('the range table and a batch give the shots that aim does', () => {
  const { rows } = lab.rangeTable(ROCKET, { from: 10, to: 70, step: 20 });
  const batch = lab.aimBatch(
    ROCKET,
    rows.flatMap(({ distance: x }) => [x, 0, 0]),
  );
  for (const [index, { distance: x, arcs }] of rows.entries()) {
    const { shots } = lab.aim({ ...ROCKET, target: [x, 0, 0] });
    expectToContain(
      arcs,
      shots.map(({ pitch, time }) => ({ pitch, time })),
    );
    expect(batch.time[index]).toBeCloseTo(shots[0].time, 9);
  }
});

test('a rocket is stopped by a wall where its stepped path meets it', () => {
  const velocity = [12, 9, 0];
  const hit = lab.pathHit(
    ROCKET,
    { objects: [{ center: [21, 0, 0], size: [2, 100, 10] }] },
    { velocity, time: 3 },
  );
  expect(hit.point[0]).toBeCloseTo(20, 9);
  expectToContain(steppedPosition(ROCKET, velocity, hit.time), hit.point, 1e-9);
});

test('a bouncing shot keeps its motor’s clock through a bounce', () => {
  const input = { ...ROCKET, origin: [0, 1, 0], maxSpeed: undefined, gravityScale: 0 };
  const options = { velocity: [6, -8, 0], restitution: 1, friction: 0, fuse: 1 };
  const { bounces, velocity } = lab.bounce(input, { ground: 0 }, options);
  expect(bounces).toHaveLength(1);
  // It leaves at 10 m/s and gains 40 m/s² for half a second.
  expectToContain(velocity, [18, 24, 0]);
  const inTheOpen = lab.bounce(ROCKET, {}, options).position;
  expectToContain(inTheOpen, steppedPath(ROCKET, options.velocity, 60).at(-1), 1e-9);
});

test('an engine switch converts the modifiers, so the rocket keeps its arc', () => {
  const { input } = lab.convertAim({ ...ROCKET, maxFallSpeed: 20 }, { engine: 'godot-2d' });
  expectToContain(input, {
    thrust: 4000,
    burnTime: 0.5,
    maxSpeed: 3000,
    maxFallSpeed: 2000,
    gravityScale: 1,
  });
  expect(lab.aim(input).shots[0].pitch).toBeCloseTo(
    lab.aim({ ...ROCKET, maxFallSpeed: 20 }).shots[0].pitch,
    6,
  );
});
