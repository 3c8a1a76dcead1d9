import { describe, expect, test } from 'vitest';
import { advance, between, subtract } from '../engines/adapter.mjs';
import { lab } from './support.js';

const RADIANS = Math.PI / 180;

/** Steps a shot along +X as a Unity script would, and gives where it crosses `distance`. +Z is to the left there. */
function crossing({ speed, drag, wind = [0, 0, 0], origin = [0, 0, 0] }, pitch, right, distance) {
  const level = speed * Math.cos(pitch * RADIANS);
  let velocity = [
    level * Math.cos(right * RADIANS),
    speed * Math.sin(pitch * RADIANS),
    -level * Math.sin(right * RADIANS),
  ];
  let position = origin;
  for (;;) {
    const air = subtract(velocity, wind);
    velocity = advance(velocity, advance([0, -9.81, 0], air, -drag * Math.hypot(...air)), 1 / 50);
    const next = advance(position, velocity, 1 / 50);
    if (next[0] >= distance) {
      const [, height, left] = between(position, next, (distance - position[0]) / (next[0] - position[0]));
      return { height, right: -left };
    }
    position = next;
  }
}

/** The low pitch that gets to this height in still air, by bisection. */
function stillAirPitch({ speed, drag }, distance, height) {
  let [low, high] = [-60, 30];
  for (let step = 0; step < 60; step++) {
    const pitch = (low + high) / 2;
    if (crossing({ speed, drag }, pitch, 0, distance).height < height) low = pitch;
    else high = pitch;
  }
  return low;
}

test('the range table has the textbook’s pitch, time and drop', () => {
  const [speed, gravity, zero] = [100, 9.81, 200];
  const pitchFor = (distance) => Math.asin((gravity * distance) / speed ** 2) / 2;
  const { rows } = lab.rangeTable({ speed }, { from: 100, to: 1100, step: 500, zero });
  expect(rows.map(({ distance, arcs }) => [distance, arcs.length])).toEqual([
    [100, 2],
    [600, 2],
    [1100, 0],
  ]);
  for (const { distance, arcs, drop } of rows.slice(0, 2)) {
    const across = speed * Math.cos(pitchFor(zero));
    expect(arcs[0].pitch).toBeCloseTo((pitchFor(distance) * 180) / Math.PI, 8);
    expect(arcs[0].time).toBeCloseTo(distance / speed / Math.cos(pitchFor(distance)), 8);
    expect(drop).toBeCloseTo(
      (gravity / 2) * (distance / across) ** 2 - distance * Math.tan(pitchFor(zero)),
      8,
    );
  }
});

describe.each([
  [
    'a sniper on a tower, in a slanting wind',
    { speed: 850, drag: 0.001, origin: [0, 50, 0], wind: [-8, 0, 5] },
    100,
    800,
  ],
  ['an archer below a wall', { speed: 60, drag: 0.002, origin: [0, -6, 0], wind: [3, 0, -4] }, 20, 80],
])('the range card of %s', (_, shot, zero, to) => {
  const input = { ...shot, engine: 'unity', motion: 'script', target: [to, 0, 0] };
  const { rows } = lab.rangeTable(input, { from: to / 4, to, step: to / 4, zero });
  const sight = stillAirPitch(shot, zero, 0);
  const rise = -shot.origin[1];

  test.each(rows)('agrees with tick-by-tick stepping at $distance m', (row) => {
    const { distance, holdover, windage } = row;
    const onTarget = Math.atan2(rise, distance) / RADIANS + sight;
    const held = crossing(shot, onTarget + holdover, windage, distance);
    expect([held.height, held.right]).toEqual([expect.closeTo(0, 6), expect.closeTo(0, 6)]);
    expect(row.sightDrop).toBeCloseTo(-crossing(shot, onTarget, 0, distance).height, 6);
    expect(row.windDrift).toBeCloseTo(
      crossing(shot, stillAirPitch(shot, distance, rise), 0, distance).right,
      6,
    );
  });
});

const RIFLE = { speed: 850, drag: 0.001, target: [800, 0, 0] };
const AT_800 = { from: 800, to: 800, step: 100 };

test('the drop from a tower is about the drop on level ground', () => {
  const dropFrom = (origin) => lab.rangeTable({ ...RIFLE, origin }, { ...AT_800, zero: 100 }).rows[0].drop;
  expect([dropFrom([0, 0, 0]), dropFrom([0, 50, 0])]).toEqual([
    expect.closeTo(7.4, 1),
    expect.closeTo(7.4, 1),
  ]);
});

test('a crosswind shows as drift and windage, even at the distance of the zero', () => {
  const [row] = lab.rangeTable({ ...RIFLE, wind: [0, 0, 5] }, AT_800).rows;
  expect(row).toMatchObject({ drift: expect.closeTo(0, 6), windDrift: expect.closeTo(2.5, 2) });
  expect(row.windage).toBeCloseTo(-Math.atan(2.5 / 800) / RADIANS, 3);
});

test('a sideways push counts as wind', () => {
  const [{ windDrift }] = lab.rangeTable({ acceleration: [0, 0, 2] }, { from: 30, to: 30 }).rows;
  const [{ time }] = lab.aim({}).shots;
  expect(windDrift).toBeCloseTo((2 * time ** 2) / 2, 9);
});

test('a long table with drag has every row that aim solves', () => {
  const input = { engine: 'roblox', drag: 0.0003, speed: 2800, target: [1000, 0, 0] };
  const { rows, warnings } = lab.rangeTable(input, { from: 25, to: 2500, step: 25 });
  expect(rows.map(({ arcs, gaveUp }) => [arcs.length, gaveUp])).toEqual(Array(100).fill([2, false]));
  expect(rows.find(({ distance }) => distance === 2000).arcs[0].pitch).toBeCloseTo(2.256, 3);
  expect(warnings).toEqual([]);
});

test('a search that gave up is told apart from a target out of reach', () => {
  // At 10,000 Hz a flight with drag may last 10 s, and the only arc at this pitch takes about 14.
  const input = { engine: 'jolt', tickRate: 10_000, drag: 1e-6, damping: 0, mode: 'angle', pitch: 45 };
  const { rows, warnings } = lab.rangeTable(input, { from: 1000, to: 1000, zero: 1000 });
  expect(rows).toMatchObject([{ arcs: [], gaveUp: true }]);
  expect(warnings.find(({ code }) => code === 'no-zero').message).toContain('gave up');
  const batch = lab.aimBatch(input, [1000, 0, 0]);
  expect(batch.warnings).toEqual([
    { code: 'search-limit', message: expect.stringMatching(/may still be in reach.* index 0/) },
  ]);
  expect(lab.rangeTable({ drag: 0.01 }, { from: 1000, to: 1000 }).rows).toMatchObject([
    { arcs: [], gaveUp: false },
  ]);
});
