// Seeded shots that are made backwards: a launch is stepped literally, and the target is put where it arrived.
import { advance, subtract } from '../engines/adapter.mjs';
import { profileOf, seededRandom } from '../engines/shots.mjs';
import { steppedPath, steppedPosition } from './stepper.js';
import { lab } from './support.js';

/** Each takes a way to draw numbers, and the launch speed. */
export const MODIFIERS = {
  'a short burn': (random) => ({ thrust: random(5, 80), burnTime: random(0.1, 1.5) }),
  'an endless burn': (random) => ({ thrust: random(2, 50), gravityScale: random(0.2, 1.5) }),
  'a burn to a top speed': (random, speed) => ({ thrust: random(10, 80), maxSpeed: speed * random(1.05, 3) }),
  'a weightless rocket': (random, speed) => ({
    gravityScale: 0,
    thrust: random(10, 80),
    maxSpeed: speed * random(1.5, 4),
  }),
  'a launch at its top speed': (_, speed) => ({ maxSpeed: speed * 1.0001 }),
  'a top fall speed': (random) => ({ maxFallSpeed: random(4, 12) }),
  'a heavier fall': (random) => ({ fallGravityScale: random(1.2, 3) }),
  'a lighter fall': (random) => ({ fallGravityScale: random(0.3, 0.9) }),
  'all of them': (random, speed) => ({
    gravityScale: random(0.5, 1.5),
    thrust: random(5, 30),
    burnTime: random(0.2, 1),
    maxSpeed: speed * random(1.1, 2),
    fallGravityScale: random(1.2, 2.5),
    maxFallSpeed: random(8, 20),
  }),
};

const ENGINES = ['ideal', 'unity', 'godot', 'rapier', 'havok', 'avian', 'minecraft-arrow', 'cocos'];

/** `given` holds the value of each mode for this launch. `index` takes turns through what moves. */
function backwardsShot(random, modifiers, index) {
  const vector = (across, up) => [random(-across, across), random(-up, up), random(-across, across)];
  const [speed, pitch, yaw, time] = [random(10, 40), random(-5, 80), random(0, 2 * Math.PI), random(0.4, 4)];
  const lateralSpeed = speed * Math.cos((pitch * Math.PI) / 180);
  const muzzle = [
    lateralSpeed * Math.cos(yaw),
    speed * Math.sin((pitch * Math.PI) / 180),
    lateralSpeed * Math.sin(yaw),
  ];
  const shooterVelocity = index & 2 ? vector(4, 1) : [0, 0, 0];
  const velocity = advance(muzzle, shooterVelocity, 1);
  const input = {
    engine: ENGINES[Math.floor(random(0, ENGINES.length))],
    origin: vector(5, 5),
    shooterVelocity,
    targetVelocity: index & 1 ? vector(5, 1) : [0, 0, 0],
    ...(index & 4 && { drag: random(0.001, 0.01), wind: vector(6, 1) }),
    ...(index & 8 && { barrelLength: random(0.2, 1.5), targetAcceleration: vector(1, 0.3) }),
    ...modifiers(random, Math.hypot(...velocity)),
  };
  const arrival = steppedPosition(input, velocity, time);
  const travel = advance(input.targetVelocity, input.targetAcceleration ?? [0, 0, 0], time / 2);
  const ticks = Math.floor(time * profileOf(lab, input.engine).tickRate);
  const heights = steppedPath(input, velocity, ticks).map((point) => subtract(point, input.origin)[1]);
  const apex = Math.max(...heights);
  const comesDown = apex > 0.1 && apex > heights[0] && apex > heights.at(-1);
  return {
    input: { ...input, target: advance(arrival, travel, -time) },
    given: { speed, pitch, time, lateralSpeed, apex: comesDown ? apex : undefined },
    velocity,
  };
}

export function backwardsShots(name, count, seed = 27_182_818) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, (_, index) => backwardsShot(random, MODIFIERS[name], index));
}
