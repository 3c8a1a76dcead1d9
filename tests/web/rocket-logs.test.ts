// Modifiers that are hidden in a literal game loop, and found again from its log.
import { readFlightLog } from 'hitlab';
import { describe, expect, test } from 'vitest';
import { steppedPath } from './stepper.js';
import { expectToContain, lab } from './support.js';

const SCRIPT = { engine: 'godot', motion: 'script' };
const changesOf = ({ changes }) => Object.fromEntries(changes.map(({ field, to }) => [field, to]));
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

function logOf(game, velocity, ticks = 150, tickRate = 60) {
  return steppedPath(game, velocity, ticks)
    .flatMap((point, tick) => [tick / tickRate, ...point])
    .map((part) => Number(part.toFixed(4)));
}

describe.each([SCRIPT, { engine: 'rapier' }, { engine: 'ideal' }, { engine: 'jolt' }])(
  'in %j',
  { timeout: 60_000 },
  (believed) => {
    test.each([
      { fallGravityScale: 2.5 },
      { maxFallSpeed: 9 },
      { fallGravityScale: 1.8, maxFallSpeed: 14 },
      { thrust: 12 },
      { thrust: 40, burnTime: 0.5 },
      { thrust: 30, maxSpeed: 35 },
      { gravity: 14, fallGravityScale: 2 },
    ])('a log reveals %j, and no collision', (hidden) => {
      const velocity = [7.3, 9.1, 2.2];
      const fit = lab.fitFlight(believed, { velocity }, logOf({ ...believed, ...hidden }, velocity));
      expect(changesOf(fit)).toEqual(hidden);
      expect(codesOf(fit)).toEqual([]);
      expect(
        lab.fitFlight(fit.input, { velocity }, logOf({ ...believed, ...hidden }, velocity)).changes,
      ).toEqual([]);
    });
  },
);

test('a platformer’s jump with round numbers is fitted up to its landing', () => {
  const believed = { engine: 'gamemaker', gravity: 1800 };
  const velocity = [240, -720, 0];
  const flight = logOf({ ...believed, fallGravityScale: 2, maxFallSpeed: 840 }, velocity, 70);
  const landed = flight.map((part, index) => (index % 4 === 2 ? Math.min(part, 200) : part));
  const fit = lab.fitFlight(believed, { velocity }, landed);
  expect(changesOf(fit)).toEqual({ fallGravityScale: 2, maxFallSpeed: 840 });
  expect(codesOf(fit)).toContain('collision');
  expect(fit.time).toBeGreaterThan(0.8);
});

test.each([
  [
    { thrust: 25, burnTime: 1 },
    { thrust: 40, burnTime: 0.5 },
    { thrust: 40, burnTime: 0.5 },
  ],
  [{ fallGravityScale: 2 }, {}, { fallGravityScale: 1 }],
  [{ maxFallSpeed: 5 }, {}, { maxFallSpeed: 'none' }],
  [{ gravityScale: 0.5 }, { gravityScale: 0.4 }, { gravityScale: 0.4 }],
])('a belief in %j is corrected by a game with %j', (belief, game, changes) => {
  const velocity = [7.3, 9.1, 2.2];
  const fit = lab.fitFlight({ ...SCRIPT, ...belief }, { velocity }, logOf({ ...SCRIPT, ...game }, velocity));
  expect(Object.keys(changesOf(fit))).toEqual(Object.keys(changes));
  expectToContain(changesOf(fit), changes, 1e-4);
});

describe('a log that counts frames', () => {
  const believed = { engine: 'gamemaker', gravity: 1800 };
  const path = steppedPath({ ...believed, fallGravityScale: 2 }, [240, -720, 0], 80).map(([x, y]) =>
    [x, y].map((part) => part.toFixed(3)),
  );
  const lines = (write) => path.map(([x, y], frame) => write(frame, x, y)).join('\n');

  test.each([
    ['a frame column', `frame,x,y\n${lines((frame, x, y) => `${frame + 5012},${x},${y}`)}`],
    ['a time column in frames', `time (frames);x;y\n${lines((frame, x, y) => `${frame};${x};${y}`)}`],
    ['whole times', `t,x,y\n${lines((frame, x, y) => `${frame},${x},${y}`)}`],
    ['named ticks', lines((frame, x, y) => `tick=${frame} pos (${x}, ${y})`)],
    ['bare numbers', lines((frame, x, y) => `${frame} ${x} ${y}`)],
  ])('is read by %s', (_, text) => {
    const log = readFlightLog(text, { engine: 'gamemaker' });
    expect(codesOf(log)).toEqual(['times-in-frames']);
    expect(log.samples[4] - log.samples[0]).toBeCloseTo(1 / 60, 9);
    expect(changesOf(lab.fitFlight(believed, {}, log.samples))).toEqual({ fallGravityScale: 2 });
  });

  test.each([
    ['4, -12', true],
    ['240, -720', false],
  ])('has its velocity (%s) read per second', (velocity, isPerFrame) => {
    const log = readFlightLog(
      `velocity (${velocity})\n${lines((frame, x, y) => `frame ${frame} (${x}, ${y})`)}`,
      { engine: 'gamemaker' },
    );
    expect(log.velocity).toEqual([240, -720, 0]);
    expect(log.warnings[0].message.includes('per frame')).toBe(isPerFrame);
  });

  test('goes by its seconds if it has both', () => {
    const log = readFlightLog(
      `frame,t,x,y\n${lines((frame, x, y) => `${2 * frame},${frame / 50},${x},${y}`)}`,
      { engine: 'gamemaker' },
    );
    expect([log.samples[4], log.warnings]).toEqual([0.02, []]);
  });

  test('needs a tick rate, without which bare times stay seconds', () => {
    const named = readFlightLog(lines((frame, x, y) => `frame ${frame} (${x}, ${y})`));
    expect(named.error.message).toMatch(/counts frames.*tickRate/);
    const bare = readFlightLog(lines((frame, x, y) => `${frame} ${x} ${y}`));
    expect([bare.samples[4] - bare.samples[0], codesOf(bare)]).toEqual([1, ['whole-seconds']]);
  });
});
