import { runSheet } from 'hitlab';
import { expect, test } from 'vitest';
import { steppedMiss } from './stepper.js';
import { lab } from './support.js';

const resultOf = (text) => runSheet(lab, 'aim', text).rows[0].result;
const codes = ({ warnings }) => warnings.map(({ code }) => code);

test('a sheet’s own Drag, Order, Radius and Wind stay its own', () => {
  const own =
    'speed,target x,Drag,Order,Radius,Motion,Wind x,Acceleration y,Barrel\n25,40,0.5,7,3,fast,9,2,long';
  expect(resultOf(own).shots).toEqual(lab.aim({ speed: 25, target: [40, 0, 0] }).shots);
});

test('a sheet takes the flight’s inputs by their labels', () => {
  const text = `engine,speed,target x,Shot Moved By,Step Order,Quadratic Drag,Wind Velocity z,Barrel Length
godot,25,40,script,move-gravity-damp,0.002,4,1.5`;
  const input = {
    engine: 'godot',
    motion: 'script',
    order: 'move-gravity-damp',
    drag: 0.002,
    wind: [0, 0, 4],
    barrelLength: 1.5,
    target: [40, 0, 0],
  };
  const { shots } = resultOf(text);
  expect(shots).toHaveLength(2);
  for (const { velocity, time } of shots) expect(steppedMiss(input, velocity, time).miss).toBeLessThan(1e-7);
});

test('a cell in another unit is converted to its row’s engine', () => {
  const { shots } = resultOf('engine,speed,target x\nunreal,90 km/h,40 m');
  expect(shots).toEqual(lab.aim({ engine: 'unreal', speed: 2500, target: [4000, 0, 0] }).shots);
});

test('a sheet warns of a near-vertical arc only where there is a direct one', () => {
  expect(codes(resultOf('speed,target x\n850,800'))).toContain('steep-arc');
  expect(codes(resultOf('speed,target x,arc\n850,800,low'))).toEqual([]);
  expect(codes(resultOf('speed,target x,target y\n20,1,15'))).toEqual([]);
});

test('a batch in air gives each target’s earliest shot, and the cap’s warning', () => {
  const input = { engine: 'jolt', drag: 0.004, wind: [2, 0, 3], speed: 30, speedCap: 25 };
  const batch = lab.aimBatch(input, [30, 2, 0, 500, 0, 0]);
  expect([...batch.reachable]).toEqual([1, 0]);
  expect(
    steppedMiss({ ...input, target: [30, 2, 0] }, [...batch.velocity.subarray(0, 3)], batch.time[0]).miss,
  ).toBeLessThan(1e-7);
  expect(codes(batch)).toEqual(['speed-cap']);
});

test.each([0.5, 1])('a drag of %d gives a speed that works, without giving up', (drag) => {
  const input = { drag, target: [6, 0, 0] };
  const { error } = lab.aim(input);
  expect(error).toMatchObject({ code: 'unreachable', field: 'speed' });
  expect(lab.aim({ ...input, speed: error.suggestion })).toMatchObject({ ok: true, warnings: [] });
});

test('a long damped flight comes to rest sideways, and doesn’t linger among the slow subnormal numbers', () => {
  const input = { engine: 'jolt', drag: 0.01, damping: 5 };
  expect(lab.flightState(input, { velocity: [20, 0, 0], time: 1000 }).shot.velocity[0]).toBe(0);
});

test('a stepped flight past the limit is refused', () => {
  const { error } = lab.aim({ engine: 'jolt', drag: 0.001, mode: 'time', time: 1700 });
  expect(error).toMatchObject({
    code: 'invalid-input',
    field: 'time',
    message: expect.stringMatching(/100,?000 ticks/),
  });
});
