// Exported code gives what the page shows, in the cases where the two could part.
import { exportCode } from 'hitlab';
import { describe, expect, test } from 'vitest';
import { distance } from '../engines/adapter.mjs';
import { profileOf } from '../engines/shots.mjs';
import { loadTypeScript } from '../export-tools.mjs';
import { expectToContain, lab } from './support.js';

const STILL = [0, 0, 0];
const functionsOf = (input) => loadTypeScript(exportCode(lab, 'aim', input, 'typescript').source);

const ground = ([, y], [, moveY]) => (y + moveY < 0 ? { share: -y / moveY, normal: [0, 1, 0] } : null);

test('a scripted throw ends where bounce says, though round settings end its ticks exactly on the ground', () => {
  const ends = [];
  for (const engine of ['godot', 'unity', 'cocos', 'roblox']) {
    const metre = Math.round(1 / profileOf(lab, engine).metresPerUnit);
    for (const bounce of [0.2, 0.3, 0.5, 0.75].flatMap((restitution) => [
      { restitution },
      { restitution, friction: 0 },
    ])) {
      const input = { engine, motion: 'script' };
      const { bouncePoints } = functionsOf({ ...input, bounce });
      for (const height of [0.5, 1, 1.5, 2]) {
        for (const launch of [5, 15, -20].flatMap((across) => [-5, 0, 2, 10].map((up) => [across, up, 0]))) {
          const [origin, velocity] = [[0, height * metre, 0], launch.map((part) => part * metre)];
          const { position } = lab.bounce({ ...input, origin }, { ground: 0 }, { ...bounce, velocity });
          ends.push(distance(bouncePoints(origin, velocity, ground).at(-1), position) / metre);
        }
      }
    }
  }
  expect(ends).toHaveLength(1536);
  expect(Math.max(...ends)).toBeLessThan(0.01);
  const { bouncePoints } = functionsOf({ engine: 'godot', motion: 'script', bounce: {} });
  expect(bouncePoints([0, 1, 0], [15, 0, 0], ground).at(-1)[0]).toBeCloseTo(22.7236, 2);
});

describe('the high arc is one that a game would fire', () => {
  const inAir = { engine: 'unity', motion: 'script', drag: 0.01, mode: 'lateral-speed', lateralSpeed: 20 };

  test.each([5, 15, 30])('with drag and a horizontal speed, it is the direct one at %d m', (x) => {
    const [direct] = lab.aim({ ...inAir, target: [x, 0, 0] }).shots;
    expectToContain(functionsOf(inAir).launchVelocity(STILL, [x, 0, 0]), direct.velocity, 1e-5);
  });

  test('the near-vertical one is still there for those who name it', () => {
    const [, lob] = lab.aim(inAir).shots;
    expectToContain(
      functionsOf({ ...inAir, arc: 'second' }).launchVelocity(STILL, [30, 0, 0]),
      lob.velocity,
      1e-5,
    );
  });

  test('under a push and no gravity, it is not fired backwards', () => {
    const input = { gravity: 0, acceleration: [15, 0, 0] };
    expectToContain(functionsOf(input).launchVelocity(STILL, [30, 0, 0]), [20, 0, 0]);
    expectToContain(functionsOf({ ...input, arc: 'second' }).launchVelocity(STILL, [30, 0, 0]), [-20, 0, 0]);
    expect(exportCode(lab, 'aim', input, 'luau').source).toContain('gives (20, 0, 0).');
  });

  test('a lob that leans into the wind is still the high arc', () => {
    const input = { acceleration: [4, 0, 0], target: [20, 0, 0] };
    const lob = lab.aim(input).shots.at(-1);
    expect(lob.velocity[0]).toBeLessThan(0);
    expectToContain(functionsOf(input).launchVelocity(STILL, input.target), lob.velocity, 1e-6);
  });
});

test('a weapon’s check passes the enemy’s armour', () => {
  const shotgun = { damage: 15, pellets: 8, falloffStart: 5, falloffEnd: 20, minDamage: 3.5 };
  const { source } = exportCode(lab, 'weapon', { ...shotgun, distance: 6, armor: 0.3 }, 'typescript');
  expect(source).toContain('Check: shotDamage(6, 0.3, 0) gives 79.7067.');
});
