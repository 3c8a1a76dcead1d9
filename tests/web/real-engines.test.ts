import { describe, expect, test } from 'vitest';
import { distance } from '../engines/adapter.mjs';
import { enginesWithAir, realEngines } from '../engines/index.mjs';
import {
  isCapped,
  profileOf,
  realMiss,
  scenesPerMode,
  seededScenes,
  solvingModes,
  targetAt,
  uncappedShots,
} from '../engines/shots.mjs';
import { fixture, lab } from './support.js';

const still = [0, 0, 0];
const moves = (velocity) => Math.hypot(...velocity) > 0;
const limitOf = ({ bits, missLimit }) => missLimit ?? (bits === 32 ? 5e-3 : 1e-6);

describe.each(realEngines)('in the real $key', (engine) => {
  const limit = limitOf(engine);
  const profile = profileOf(lab, engine.key);
  const scenes = seededScenes(lab, engine);
  const shots = uncappedShots(scenes);
  const shotsOf = (mode) => shots.filter(({ input }) => input.mode === mode);

  test('the seeded shots cover the stated ranges', () => {
    const span = (read) => [Math.min(...shots.map(read)), Math.max(...shots.map(read))];
    expect(shots.length).toBeGreaterThanOrEqual(200);
    expect(span(({ input }) => input.tickRate)).toEqual([30, 120]);
    expect(shots.map(({ input }) => input.damping)).toEqual(
      expect.arrayContaining([0, 0.9].map(engine.dampingFor)),
    );
    expect(span(({ shot }) => shot.time)[1]).toBeGreaterThan(5.8);
    expect(span(({ input, shot }) => distance(input.origin, shot.hitPoint))[1]).toBeGreaterThan(58);
    expect(scenes.filter((scene) => !scene.capped && scene.shots.length > 1).length).toBeGreaterThanOrEqual(
      40,
    );
  });

  test.each(solvingModes)('%s has its share of shots, with and without movement', (mode) => {
    expect(scenes.filter(({ input }) => input.mode === mode)).toHaveLength(scenesPerMode);
    expect(shotsOf(mode).length).toBeGreaterThanOrEqual(40);
    for (const target of [false, true]) {
      for (const shooter of [false, true]) {
        const alike = shotsOf(mode).filter(
          ({ input }) => moves(input.targetVelocity) === target && moves(input.shooterVelocity) === shooter,
        );
        expect(alike.length).toBeGreaterThanOrEqual(10);
      }
    }
  });

  test.each(solvingModes)(`every %s shot hits within ${limit * 1000} mm`, (mode) => {
    for (const { input, shot } of shotsOf(mode))
      expect(realMiss(engine, input, shot), JSON.stringify(input)).toBeLessThanOrEqual(limit);
  });

  test('a fixed shot passes where Hitlab says, and misses by as much', () => {
    for (const scene of shotsOf('angle')) {
      const input = { ...scene.input, mode: 'fixed', speed: 20 };
      const [{ velocity, time, hitPoint, miss }] = lab.aim(input).shots;
      const position = engine.fly({ ...input, velocity }, time);
      expect(distance(position, hitPoint)).toBeLessThanOrEqual(limit);
      expect(Math.abs(distance(position, targetAt(input, time)) - miss)).toBeLessThanOrEqual(limit);
    }
  });

  if (engine.defaultDamping() !== undefined) {
    test("a new body has the profile's damping", () => {
      expect(engine.defaultDamping()).toBeCloseTo(profile.damping, 7);
    });
  }

  /** A level shot of a tenth of a second. */
  function fire(speed, tickRate) {
    const input = {
      engine: engine.key,
      up: 'y',
      mode: 'time',
      time: 0.1,
      origin: still,
      target: [speed * 0.1, 0, 0],
      targetVelocity: still,
      gravity: 9.81,
      damping: 0,
      tickRate,
    };
    const result = lab.aim(input);
    return { warned: isCapped(result), hit: realMiss(engine, input, result.shots[0]) <= limit };
  }

  if (profile.speedCap || profile.stepCap) {
    test.each([30, 60, 120])(
      'at %i Hz a shot hits just under the speed cap, and misses just over it',
      (tickRate) => {
        const cap = profile.speedCap ?? profile.stepCap * tickRate;
        expect(fire(0.998 * cap, tickRate)).toEqual({ warned: false, hit: true });
        expect(fire(1.002 * cap, tickRate)).toEqual({ warned: true, hit: false });
      },
    );
  } else {
    test('there is no speed cap', () => {
      expect(fire(100_000, 60)).toEqual({ warned: false, hit: true });
    });
  }
});

describe.each(enginesWithAir)('with drag and wind as a force in the real $key', (engine) => {
  const shots = uncappedShots(seededScenes(lab, engine, { inAir: true }));

  test.each(solvingModes)(`every %s shot hits within ${limitOf(engine) * 1000} mm`, (mode) => {
    const ofMode = shots.filter(({ input }) => input.mode === mode);
    expect(ofMode.length).toBeGreaterThanOrEqual(30);
    for (const { input, shot } of ofMode)
      expect(realMiss(engine, input, shot), JSON.stringify(input)).toBeLessThanOrEqual(limitOf(engine));
  });
});

describe('recorded flights', () => {
  const flights = fixture('engine-flights.json');
  const velocity = [20 * Math.SQRT1_2, 20 * Math.SQRT1_2, 0];

  test('include the engines that the tests cannot fly', () => {
    expect(flights.map(({ engine }) => engine)).toEqual(expect.arrayContaining(['physx', 'bullet']));
  });

  test.each(flights)('$engine at $tickRate Hz with damping $damping', ({ positions, ...settings }) => {
    const is64Bit = realEngines.some(({ key, bits }) => key === settings.engine && bits === 64);
    for (const [tick, recorded] of Object.entries(positions)) {
      const time = Number(tick) / settings.tickRate;
      const { shot } = lab.flightState({ ...settings, gravity: 9.81 }, { velocity, time });
      // The recording has six decimals. A 32-bit engine also rounds by up to 2^-24 of the value, and the
      // errors can all lean one way: each tick gets one such rounding of the position and one of the velocity,
      // each worth at most that share of the distance that the launch speed would cover.
      const rounding = is64Bit ? 0 : 2 * Number(tick) * 2 ** -24 * 20 * time;
      expect(distance(shot.position, recorded), `tick ${tick}`).toBeLessThanOrEqual(1e-6 + rounding);
    }
  });
});
