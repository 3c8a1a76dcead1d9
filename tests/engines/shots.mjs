import { advance, distance } from './adapter.mjs';

export const solvingModes = ['angle', 'speed', 'apex', 'time', 'lateral-speed', 'least-speed'];
export const scenesPerMode = 60;
export const maxDistance = 60;
export const maxTime = 6;

export const profileOf = (lab, engine) => lab.engines.find(({ key }) => key === engine);
export const isCapped = ({ warnings }) => warnings.some(({ code }) => code === 'speed-cap');
export const targetAt = ({ target, targetVelocity }, time) => advance(target, targetVelocity, time);

/** Park and Miller's generator, as a function that draws evenly from a range. */
export function seededRandom(seed) {
  let state = seed;
  return (low, high) => {
    state = (state * 48_271) % 2_147_483_647;
    return low + ((high - low) * state) / 2_147_483_647;
  };
}

/** An input for `lab.aim`. `index` takes turns through what moves, and through no damping and the most. */
function drawInput(random, { key, dimensions, dampingFor, inAir }, mode, index) {
  const vector = (across, up) => [
    random(-across, across),
    random(-up, up),
    dimensions === 3 ? random(-across, across) : 0,
  ];
  const origin = vector(5, 5);
  const given = {
    angle: { pitch: random(-20, 80) },
    speed: { speed: random(8, 45) },
    apex: { apex: random(0.5, 30) },
    time: { time: random(0.2, maxTime) },
    'lateral-speed': { lateralSpeed: random(3, 50) },
  };
  const tickRates = [30, 50, 60, 120];
  return {
    engine: key,
    up: 'y',
    mode,
    ...given[mode],
    origin,
    target: advance(origin, vector(maxDistance, 15), 1),
    targetVelocity: index & 1 ? vector(8, 2) : [0, 0, 0],
    shooterVelocity: index & 2 ? vector(8, 2) : [0, 0, 0],
    gravity: random(0, 1) < 0.5 ? 9.81 : random(3, 25),
    tickRate: random(0, 1) < 0.5 ? tickRates[Math.floor(random(0, tickRates.length))] : random(30, 120),
    damping: dampingFor([0, 0.9][index % 7] ?? random(0, 0.9)),
    ...(inAir && { drag: random(0.001, 0.03), wind: vector(10, 2) }),
  };
}

/**
 * `count` scenes for each solving mode, as `{ input, shots, capped }`, the same on every run.
 * A scene is drawn again if it is unreachable, or if one of its arcs ends past `maxDistance` or `maxTime`.
 * The real engine has no say in which scenes are kept.
 */
export function seededScenes(
  lab,
  { key, dampingFor },
  { inAir = false, count = scenesPerMode, seed = 20_240_229 } = {},
) {
  const random = seededRandom(seed);
  const profile = { ...profileOf(lab, key), dampingFor, inAir };
  function drawScene(mode, index) {
    for (let attempt = 0; attempt < 1000; attempt++) {
      const input = drawInput(random, profile, mode, index);
      // A batch doesn't explain why a target is out of reach, which takes most of the time.
      if (inAir && lab.aimBatch(input, input.target).reachable?.[0] === 0) continue;
      const result = lab.aim(input);
      if (!result.ok && result.error.code !== 'unreachable') throw new Error(result.error.message);
      const inRange = ({ time }) =>
        time <= maxTime && distance(input.origin, targetAt(input, time)) <= maxDistance;
      if (result.ok && result.shots.every(inRange))
        return { input, shots: result.shots, capped: isCapped(result) };
    }
    throw new Error(`No ${mode} scene is within reach in ${key}.`);
  }
  return solvingModes.flatMap((mode) => Array.from({ length: count }, (_, index) => drawScene(mode, index)));
}

/** Every arc of the scenes that have no speed-cap warning, as `{ input, shot }`. */
export const uncappedShots = (scenes) =>
  scenes
    .filter(({ capped }) => !capped)
    .flatMap(({ input, shots }) => shots.map((shot) => ({ input, shot })));

/** How far from the target the real engine has the body, at the time when Hitlab says that it hits. */
export const realMiss = (engine, input, { velocity, time }) =>
  distance(engine.fly({ ...input, velocity }, time), targetAt(input, time));
