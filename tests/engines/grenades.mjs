// Seeded throws at walls and floors, by Hitlab and in a real engine.
import { distance } from './adapter.mjs';
import { profileOf, seededRandom } from './shots.mjs';

const FLOOR = { center: [0, -5, 0], size: [400, 10, 400] };
const FUSE = 3;

function inputFor(lab, { key }, more) {
  const { gravity, tickRate, damping } = profileOf(lab, key);
  return { engine: key, up: 'y', gravity, tickRate, damping, ...more };
}

/**
 * Lobs over a wall: the lowest that `clearApex` offers, and others near it that `pathHit` calls clear. Each gives how
 * far the real wall moves the ball from where it would have been. With `asPoint`, Hitlab is not told of the radius.
 */
export function lobDeflections(lab, engine, count, { asPoint = false } = {}) {
  const random = seededRandom(15);
  return Array.from({ length: count }).flatMap(() => {
    const [range, height, radius] = [random(10, 30), random(2, 8), random(0.15, 0.3)];
    const wall = { center: [random(0.2, 0.8) * range, height / 2, 0], size: [random(0.2, 2), height, 10] };
    const input = inputFor(lab, engine, {
      mode: 'apex',
      origin: [0, 1, 0],
      target: [range, 1, 0],
      radius: asPoint ? 0 : radius,
    });
    const scene = { objects: [wall] };
    const { apex } = lab.clearApex(input, scene);
    const shots = [1, random(0.9, 1), random(0.9, 1)].flatMap(
      (share) => lab.aim({ ...input, apex: share * apex }).shots,
    );
    const isClear = ({ blocked, warnings }) => !blocked && !warnings.some(({ code }) => code === 'grazes');
    return shots
      .filter(({ velocity, time }) => isClear(lab.pathHit(input, scene, { velocity, time })))
      .map(({ velocity, time }) => {
        const launch = { ...input, velocity, ball: { radius } };
        return distance(engine.fly({ ...launch, walls: [wall] }, time), engine.fly(launch, time));
      });
  });
}

/** After three seconds, how far Hitlab's ball is from the real one, as a share of the length of that one's level path. */
export function ballErrors(lab, engine, count, { radius, withWall = false, limits = {} }) {
  const random = seededRandom(16);
  return Array.from({ length: count }, () => {
    const [speed, pitch] = [random(6, 18), random(0.15, 1)];
    const velocity = [speed * Math.cos(pitch), speed * Math.sin(pitch), 0];
    const surface = { restitution: random(0.1, 0.6), friction: random(0.2, 0.8) };
    const wall = { center: [random(5, 12), 10, 0], size: [2, 20, 100] };
    const walls = withWall ? [FLOOR, wall] : [FLOOR];
    const input = inputFor(lab, engine, { origin: [0, 1.5, 0], radius });
    const ours = lab.bounce(input, { objects: walls }, { velocity, fuse: FUSE, contact: 'ball', ...surface });
    const path = engine
      .path({ ...input, velocity, walls, ball: { radius, ...surface, ...limits } }, FUSE)
      .slice(0, -1);
    const travelled = path.slice(1).reduce((sum, [x], tick) => sum + Math.abs(x - path[tick][0]), 0);
    return Math.abs(ours.position[0] - path.at(-1)[0]) / travelled;
  });
}
