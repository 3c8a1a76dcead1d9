import { expect, test } from 'vitest';
import { loadPageLab } from '../../web/src/core/lab.js';
import { distance } from '../engines/adapter.mjs';

const lab = await loadPageLab();

const SCENE = { ground: 0, objects: [{ center: [12, 2, 0], size: [1, 4, 6] }] };
const BLAST = { model: 'radial', maxDistance: 30 };
const DUMMIES = { impulse: 600, lift: 3, targets: [{ position: [3, 0.9, 4] }, { position: [900, 5, 0] }] };

test.each([
  ['ideal', {}],
  ['jolt', { drag: 0.01 }],
  ['godot', { motion: 'script' }],
])('in %s, each frame of a playback is where a fuse of that length ends', (engine, more) => {
  const input = { engine, origin: [0, 1.5, 0], radius: 0.1, ...more };
  const options = { velocity: [14, 4, 0], fuse: 3 };
  const inputs = [input, SCENE, options, {}, BLAST, DUMMIES];
  const [{ duration, bouncing, dummies }, { frames }] = [
    lab.aftermath(...inputs),
    lab.aftermathPlayback(...inputs),
  ];
  expect(bouncing.bounces.length).toBeGreaterThan(2);
  expect((frames.length - 1) / duration).toBeGreaterThanOrEqual(60);
  for (const [index, { position }] of frames.entries()) {
    const fuse = Math.min(options.fuse, (duration * index) / (frames.length - 1));
    expect(distance(position, lab.bounce(input, SCENE, { ...options, fuse }).position)).toBeLessThan(1e-3);
  }
  expect(frames[0].dummies).toEqual(DUMMIES.targets.map(({ position }) => position));
  for (const [index, { points }] of dummies.entries())
    expect(distance(frames.at(-1).dummies[index], points.at(-1).position)).toBeLessThan(1e-3);
});

test('on open ground and with the textbook’s motion, a dummy lands where `detonate` says it is thrown', () => {
  const { point, dummies } = lab.aftermath(
    {},
    { ground: 0 },
    { velocity: [5, 5, 0] },
    { hitTime: 1 },
    BLAST,
    DUMMIES,
  );
  expect(distance(point, [5, 5 - 9.81 / 2, 0])).toBeLessThan(1e-6);
  const [{ blow, distance: thrown, lands }, unhurt] = dummies;
  const [x, up, z] = blow.velocityChange;
  for (const figure of [blow.thrown, thrown])
    expect(figure).toBeCloseTo((2 * up * Math.hypot(x, z)) / 9.81, 4);
  expect([lands, unhurt.distance, unhurt.lands]).toEqual([true, 0, true]);
});
