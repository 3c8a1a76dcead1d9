// Flights recorded in real engines whose settings Hitlab is not told.
import { advance, distance } from './adapter.mjs';
import { profileOf, seededRandom } from './shots.mjs';

const SUB_STEPS = { rapier: [1, 8], jolt: [2] };
const HAS_GRAVITY_SCALE = ['rapier', 'jolt', 'havok', 'box2d', 'box2d-3'];
const TAKES_FORCES = ['rapier', 'jolt', 'cannon', 'box2d', 'physx', 'box2d-3'];

/** The settings that can be hidden in an engine. */
export const hideable = ({ key }) => [
  'gravity',
  'damping',
  'tickRate',
  ...(SUB_STEPS[key] ? ['subSteps'] : []),
  ...(TAKES_FORCES.includes(key) ? ['drag'] : []),
];

/** t, x, y, z at each tick, as a log with that many decimals holds them. */
export function record(engine, game, seconds = 2, decimals = 4) {
  const rows = engine.path(game, seconds).slice(0, -1);
  return rows
    .flatMap((row, tick) => [tick / game.tickRate, ...row])
    .map((part) => Number(part.toFixed(decimals)));
}

/** `count` games as `{ believed, game }`, each of which differs from the belief in the `hidden` settings. */
export function seededGames(lab, engine, hidden, count, seed = 5_040) {
  const random = seededRandom(seed);
  const oneOf = (items) => items[Math.floor(random(0, items.length))];
  const sideways = (size) => (profileOf(lab, engine.key).dimensions === 3 ? random(-size, size) : 0);
  return Array.from({ length: count }, (_, index) => {
    const tickRate = oneOf([30, 50, 60, 120]);
    const damping = engine.dampingFor(oneOf([0, 0.05, 0.3]));
    const believed = { engine: engine.key, up: 'y', gravity: 9.81, tickRate, damping };
    const scale = index % 2 ? oneOf([0.5, 1.1, 2]) : random(1.02, 2);
    const secrets = {
      gravity: HAS_GRAVITY_SCALE.includes(engine.key) ? { gravityScale: scale } : { gravity: 9.81 * scale },
      damping: { damping: engine.dampingFor(index % 2 ? oneOf([0.01, 0.1, 0.5]) : random(0.06, 0.28)) },
      tickRate: { tickRate: oneOf([30, 45, 50, 60, 72, 90, 120].filter((rate) => rate !== tickRate)) },
      subSteps: { subSteps: oneOf(SUB_STEPS[engine.key] ?? []) },
      drag: { drag: random(0.001, 0.02), wind: [0, 0, 0] },
    };
    const launch = {
      origin: [random(-5, 5), random(0, 5), sideways(5)],
      velocity: [random(8, 16), random(6, 16), sideways(4)],
    };
    return {
      believed,
      game: Object.assign({ ...believed, ...launch }, ...hidden.map((key) => secrets[key])),
    };
  });
}

/** Fits a 2 s log, aims a 4 s shot twice as far in another direction, and flies that in the real engine. */
export function fitAndFire(lab, engine, { believed, game }, decimals = 4) {
  const samples = record(engine, game, 2, decimals);
  const velocity = game.velocity.map((part) => Number(part.toFixed(decimals)));
  const fit = lab.fitFlight(believed, { velocity }, samples);
  if (!fit.ok) return { fit, miss: Number.POSITIVE_INFINITY };
  const { origin } = game;
  const reach = 2 * distance(origin, samples.slice(-3));
  const target = advance(origin, [-1, 0, 0], reach);
  const {
    shots: [shot],
    warnings,
  } = lab.aim({ ...fit.input, origin, target, mode: 'time', time: 4 });
  if (warnings.some(({ code }) => code === 'speed-cap')) return { fit, isCapped: true };
  return { fit, miss: distance(engine.fly({ ...game, velocity: shot.velocity }, shot.time), target) };
}
