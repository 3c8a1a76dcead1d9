import { describe, expect, test } from 'vitest';
import { loadPageLab } from '../../web/src/core/lab.js';
import { profileOf } from '../engines/shots.mjs';
import { steppedPath } from './stepper.js';
import { expectToContain, lab } from './support.js';

describe.each([
  ...['ideal', 'unity', 'godot', 'rapier', 'avian', 'minecraft-arrow'].map((engine) => ({ engine })),
  { engine: 'godot', motion: 'script', gravityScale: 2 },
  { engine: 'jolt', drag: 0.02, wind: [2, 0, 1] },
  { engine: 'unity', maxFallSpeed: 9 },
])('a jump with %j', (settings) => {
  const { tickRate } = profileOf(lab, settings.engine);
  const [up, down] = [0.4, 0.3].map((time) => Math.round(time * tickRate));
  const input = { ...settings, apex: 2, time: (up + down) / tickRate, target: [4, 0.5, 1] };
  const fit = lab.fitGravity(input, { riseTime: up / tickRate });
  const game = { ...input, gravity: fit.gravity, fallGravityScale: fit.fallGravityScale };

  test('peaks at its height on its tick, and lands on the target on its tick', () => {
    const path = steppedPath(game, fit.velocity, up + down);
    const heights = path.map(([, y]) => y);
    expect(heights.indexOf(Math.max(...heights))).toBe(up);
    expect(heights[up]).toBeCloseTo(2, 8);
    expectToContain(path.at(-1), input.target, 1e-8);
    expectToContain(fit, {
      riseTime: up / tickRate,
      fallTime: down / tickRate,
      fallGravity: fit.riseGravity * fit.fallGravityScale,
    });
  });

  test('is the same with its figures rounded to the digits that the page shows', () => {
    const round = (value) => Number(value.toFixed(4));
    const rounded = { ...game, gravity: round(game.gravity), fallGravityScale: round(game.fallGravityScale) };
    expectToContain(steppedPath(rounded, fit.velocity.map(round), up + down).at(-1), input.target, 1e-3);
    const { shots, warnings } = lab.aim({ ...rounded, mode: 'time' });
    expect(warnings).toEqual([]);
    expectToContain(shots[0].velocity, fit.velocity, 1e-3);
  });

  test('clears the gap that it says', () => {
    const path = steppedPath(game, fit.velocity, 2 * (up + down));
    const after = path.findIndex(([, y], tick) => tick > 0 && y < 0);
    const [[x0, y0, z0], [x1, y1, z1]] = path.slice(after - 1);
    const share = y0 / (y0 - y1);
    expect(fit.gap).toBeCloseTo(Math.hypot(x0 + share * (x1 - x0), z0 + share * (z1 - z0)), 8);
  });
});

test('a pixel game’s jump has its own round numbers', () => {
  // 144 px in 24 ticks takes 2 x 144 / 24² = 0.5 px a tick², and half a tick of that on top of 12 px a tick.
  const input = { engine: 'gamemaker', apex: 144, time: 48 / 60, target: [192, 0, 0] };
  const fit = lab.fitGravity(input, { riseTime: 24 / 60, runSpeed: 6 * 60 });
  expectToContain(fit, { gravity: 0.5 * 3600, velocity: [4 * 60, -12.25 * 60, 0], gap: 6 * 48 });
  expect(fit.fallGravityScale).toBe(1);
});

test.each([
  [{ time: 0.5 }, { riseTime: 0.5 }, 'riseTime'],
  [{ maxFallSpeed: 3 }, { riseTime: 0.4 }, 'maxFallSpeed'],
  [{ gravityScale: 0 }, {}, 'gravityScale'],
  [{ time: 100 }, { riseTime: 40 }, 'time'],
])('a jump with %j and %j is refused on %s', (input, goal, field) => {
  expect(
    lab.fitGravity({ engine: 'unity', apex: 2, time: 0.7, target: [4, 0, 0], ...input }, goal).error.field,
  ).toBe(field);
});

describe('a rocket jump', () => {
  const blast = { model: 'radial', innerRadius: 0 };
  const targets = [{ position: [0, 1, 0], mass: 90 }];

  test('takes the impulse that gives its speed at that distance', () => {
    // A tenth of the way out, nine tenths of the impulse are left.
    const { impulse } = lab.fitRocketJump(blast, {}, { targets, gravity: 20 }, { wantedRise: 2.5 });
    expect(impulse).toBeCloseTo((90 * Math.sqrt(2 * 20 * 2.5)) / 0.9, 9);
    expect(lab.detonate(blast, {}, { targets, gravity: 20, impulse }).targets[0].rise).toBeCloseTo(2.5, 12);
  });

  test.each([
    [{ targets: [{ position: [3, 0, 0] }] }, 'lift'],
    [{ targets: [{ position: [0, 50, 0] }] }, 'targets'],
    [{ targets: [] }, 'targets'],
    [{ targets, gravity: 0 }, 'gravity'],
  ])('from %j is refused on %s', (detonation, field) => {
    expect(lab.fitRocketJump(blast, {}, detonation).error.field).toBe(field);
  });

  test('of a dummy is the same whatever the rocket’s own gravity scale and motor', async () => {
    const page = await loadPageLab();
    const dummyAfter = (rocket) =>
      page.aftermath(
        { mode: 'fixed', ...rocket },
        { ground: 0 },
        { velocity: [1, 0, 0] },
        { hitTime: 0 },
        blast,
        {
          impulse: 900,
          lift: 2,
          targets: [{ position: [1, 0.9, 0] }],
        },
      ).dummies[0];
    const plain = dummyAfter({});
    expect(plain.lands).toBe(true);
    expect(plain.rise).toBeCloseTo(plain.blow.rise, 3);
    expect(dummyAfter({ gravityScale: 0, thrust: 50, maxSpeed: 3, fallGravityScale: 3 })).toEqual(plain);
  });
});
