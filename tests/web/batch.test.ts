import { expect, test } from 'vitest';
import { expectToContain, lab } from './support.js';

const spread = (count, from, to, step = 0.618034) =>
  Float64Array.from({ length: count }, (_, index) => from + (to - from) * ((index * step) % 1));

test.each([
  {},
  { sigma: 0.4, mu: 6, tail: 'restart', falloff: 30 },
  { sigma: 3, mu: -2, tail: 'cut', cutoff: 4, targetRadius: 1.5 },
  { maxDamage: 1e12, sigma: 1e-12, falloff: 1e12 },
  { model: 'radial', exponent: 2.5, minDamage: 7 },
  { model: 'inverse-square' },
])('explosionBatch agrees with single calls: %j', (input) => {
  // Over one part long, and odd, so that the seam and the last lane are covered.
  const distances = Float64Array.of(0, 10, 1e12, ...spread(4200, 0, 30));
  const { damage } = lab.explosionBatch(input, distances);
  const wrong = [...distances].filter((distance, index) => {
    const single = lab.explosion({ ...input, distance }).damage;
    return !(Math.abs(damage[index] - single) <= 1e-12 * single + 1e-290);
  });
  expect([damage.length, wrong]).toEqual([distances.length, []]);
});

test.each([
  [4201, {}],
  [301, { engine: 'unreal', speed: 300, origin: [5, -3, 2] }],
  [301, { gravity: 0, up: '-y' }],
  [301, { engine: 'jolt', targetVelocity: [2, 0, -1], shooterVelocity: [0, 1, 3] }],
  [301, { engine: 'godot', mode: 'apex' }],
  [301, { mode: 'angle', pitch: 20, damping: 0.3 }],
])('aimBatch agrees with the earliest single shot (%i of %j)', (count, input) => {
  const targets = Float64Array.of(
    0,
    0,
    0,
    0,
    10,
    0,
    0,
    -10,
    0,
    400 / 9.81,
    0,
    0,
    ...spread(3 * count, -30, 30, Math.SQRT2 ** 0.5),
  );
  const batch = lab.aimBatch(input, targets);
  expect(batch.reachable).toBeInstanceOf(Uint8Array);
  for (let index = 0; 3 * index < targets.length; index++) {
    const [shot] = lab.aim({ ...input, target: [...targets.subarray(3 * index, 3 * index + 3)] }).shots ?? [];
    const size = shot ? Math.hypot(...shot.velocity) : 1;
    expect(batch.reachable[index]).toBe(shot ? 1 : 0);
    expectToContain(batch.time[index], shot?.time ?? 0, 1e-12);
    expectToContain(
      [...batch.velocity.subarray(3 * index, 3 * index + 3)].map((part) => part / size),
      (shot?.velocity ?? [0, 0, 0]).map((part) => part / size),
      1e-12,
    );
  }
});

test('results belong to the caller, and the input is left alone', () => {
  const distances = Float64Array.of(0, 5);
  const first = lab.explosionBatch({ sigma: 5 }, distances).damage;
  lab.explosionBatch({}, new Float64Array(100_000));
  expectToContain([...first], [100, 60.653065971263345], 1e-12);
  expect([first.buffer.byteLength, ...distances]).toEqual([16, 0, 5]);
  expect(lab.aimBatch({}, [])).toMatchObject({ ok: true, time: new Float64Array() });
});

test.each(
  [
    [
      'explosionBatch',
      {},
      new Float64Array(9000).fill(Number.NaN, 8500),
      'distances',
      'index 8500 must be a finite number',
    ],
    ['explosionBatch', {}, [1, -1], 'distances', 'index 1 must be 0 or more'],
    ['explosionBatch', {}, [1, '2'], 'distances', 'distances[1] must be a number'],
    ['explosionBatch', {}, new Float64Array(10_000_001), 'distances', 'at most 10000000'],
    ['explosionBatch', { sigma: 0 }, [], 'sigma', 'greater than 0'],
    ['aimBatch', {}, undefined, 'targets', 'must be a Float64Array'],
    ['aimBatch', {}, [1, 2, 3, 4], 'targets', 'triples'],
    ['aimBatch', {}, new Float64Array(15_000).fill(1e10, 14_000), 'targets', 'index 14000 must be at most'],
  ].map(([call, input, numbers, field, cause]) => ({ call, input, field, cause, numbers })),
)('$call refuses: $cause', ({ call, input, numbers, field, cause }) => {
  expect(lab[call](input, numbers).error).toEqual({
    code: 'invalid-input',
    field,
    message: expect.stringContaining(cause),
  });
});

test('a batch writes into the arrays that it is given, and refuses ones that don’t fit', () => {
  const distances = Float64Array.from({ length: 20_000 }, (_, index) => index / 1000);
  const { damage } = lab.explosionBatch({}, distances);
  expect(lab.explosionBatch({}, distances, distances).damage).toBe(distances);
  expect(distances).toEqual(damage);

  const first = lab.aimBatch({}, [30, 0, 0, 20, 0, 0]);
  const second = lab.aimBatch({}, [10, 0, 0, 900, 0, 0], first);
  expect(second.velocity).toBe(first.velocity);
  expect(second).toEqual(lab.aimBatch({}, [10, 0, 0, 900, 0, 0]));

  for (const into of [null, 5, [0], {}, new Float32Array(1), new Float64Array(2)]) {
    expect(lab.explosionBatch({}, [1], into).error.field).toBe('into');
    expect(lab.aimBatch({}, [1, 2, 3], into).error.field).toBe('into');
  }
});
