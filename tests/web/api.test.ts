import { runInNewContext } from 'node:vm';
import { load, runSheet } from 'hitlab';
import { expect, test } from 'vitest';
import { lab } from './support.js';

test('every caller shares one instance', async () => {
  expect(await load()).toBe(lab);
});

test('every field is optional, and undefined means left out', () => {
  expect(lab.impact().force).toBeCloseTo(46.3644, 4);
  expect(lab.impact({ mass: undefined })).toEqual(lab.impact({}));
  expect(lab.aim().shots).toHaveLength(2);
});

test('results are plain data', () => {
  const result = lab.aim({ engine: 'jolt' });
  expect(JSON.parse(JSON.stringify(result))).toEqual(result);
  expect(lab.convertAim({}, { engine: 'unreal' }).input).toMatchObject({ engine: 'unreal', mode: 'speed' });
});

test.each([
  ['impact', { mass: '' }, 'mass', 'Target Mass must be a number, not text.'],
  ['impact', { mass: null }, 'mass', 'Target Mass must be a number, not null.'],
  ['impact', { mass: 5n }, 'mass', 'Target Mass must be a number, not a bigint.'],
  ['impact', { mass: Number.POSITIVE_INFINITY }, 'mass', 'Target Mass must be a finite number.'],
  ['impact', { toString: 1 }, 'toString', expect.stringContaining('magnitude, mass, angle')],
  ['impact', null, 'input', 'Expected an object of named fields, not null.'],
  ['impact', [], 'input', 'Expected an object of named fields, not a list.'],
  ['explosion', { tail: 'long' }, 'tail', 'Tail must be one of: smooth, restart, cut.'],
  ['explosion', { tail: 1 }, 'tail', 'Tail must be one of: smooth, restart, cut.'],
  ['aim', { up: null }, 'up', 'Up Axis must be one of: y, z, -y.'],
  ['aim', { target: [1, 2] }, 'target', 'Target must be three numbers: [x, y, z].'],
  ['aim', { target: [1, '2', 3] }, 'target', 'Target must be three numbers: [x, y, z].'],
  ['aim', { target: [1, Number.NaN, 3] }, 'target', 'Each part of Target must be a finite number.'],
])('%s refuses %o', (call, input, field, message) => {
  expect(lab[call](input)).toEqual({ ok: false, error: { code: 'invalid-input', field, message } });
});

test('a count must be whole, and does not wrap around', () => {
  expect(lab.trajectory({}, { count: 2.5 }).error.message).toBe('Point Count must be a whole number.');
  expect(lab.trajectory({}, { count: 2 ** 32 + 5 }).error.message).toBe(
    'Point Count must be from 2 to 2000.',
  );
});

test('a fault in a list names its item, and a long list is refused', () => {
  expect(lab.raycast({ objects: [{}, { radius: '1' }] }).error.field).toBe('objects[1].radius');
  expect(lab.raycast({ objects: [{ size: [1, -1, 1] }] }).error.field).toBe('objects[0].size');
  expect(lab.raycast({ objects: [null] }).error.field).toBe('objects[0]');
  expect(lab.raycast({ objects: new Array(1e8) }).error.message).toBe('Objects can hold at most 256 items.');
});

test('a pixel’s ray finds the surface that projects back on that pixel', () => {
  const scene = { ground: 0, objects: [{ shape: 'sphere', radius: 5 }] };
  const { origin, direction } = lab.screenRay({}, { x: 420, y: 280 });
  const hit = lab.raycast(scene, { origin, direction });
  expect(hit.object).toBe(0);
  expect([...lab.screenPoints({}, scene, hit.point).pixels]).toEqual([420, 280, 1]);
});

test('aim gives the same result whichever way its input crosses', () => {
  const given = {
    origin: [1, 2, 3],
    targetVelocity: [1, 0, -1],
    shooterVelocity: [0, 1, 2],
    forward: [1, 0, 1],
    up: 'z',
    gravity: 7,
    tickRate: 45,
    damping: 0.2,
    apex: 9,
  };
  for (const { key: mode } of lab.parameters.AimInput.find(({ key }) => key === 'mode').choices) {
    for (const input of [
      { mode },
      { mode, engine: 'jolt', speed: 31, pitch: 50, time: 3, lateralSpeed: 9, ...given },
    ]) {
      // A typed array is unusual enough to go as a value object.
      const ordinary = lab.aim({ ...input, target: Float64Array.of(12, 4, 5) });
      expect(ordinary.ok).toBe(true);
      expect(lab.aim({ ...input, target: [12, 4, 5] })).toStrictEqual(ordinary);
    }
  }
});

test('getters and inherited fields are read, and what holds no fields is refused', () => {
  class Shot {
    get speed() {
      return 30;
    }
    fire() {}
  }
  const hidden = Object.defineProperty({}, 'speed', { get: () => 30 });
  for (const input of [new Shot(), Object.create({ speed: 30 }), hidden]) {
    expect(lab.aim(input)).toEqual(lab.aim({ speed: 30 }));
    expect(lab.reach(input)).toEqual(lab.reach({ speed: 30 }));
  }
  expect(lab.raycast({ objects: [Object.create({ center: [5, 0, 0] })] }).distance).toBe(4.5);
  expect(lab.aim(Object.create({ sped: 30 })).error.field).toBe('sped');
  for (const input of [new Map([['speed', 30]]), Promise.resolve({ speed: 30 })])
    expect(lab.aim(input).error.field).toBe('input');
});

test('values from another frame are taken', () => {
  const [numbers, input, bytes] = runInNewContext(
    '[Float64Array.of(9, 2, 1), { speed: 30 }, Uint8Array.of(109, 117, 10, 49).buffer]',
  );
  expect(lab.explosionBatch({}, numbers)).toEqual(lab.explosionBatch({}, [9, 2, 1]));
  expect(lab.aim({ target: numbers })).toEqual(lab.aim({ target: [9, 2, 1] }));
  expect(lab.aim(input)).toEqual(lab.aim({ speed: 30 }));
  expect(runSheet(lab, 'explosion', bytes).rows[0].input.mu).toBe(1);
});
