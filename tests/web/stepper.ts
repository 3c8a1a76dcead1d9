// Each engine's loop, written out as a game would write it, one axis at a time. It uses no closed form and no table.
import { advance, between, distance, subtract } from '../engines/adapter.mjs';
import { lab } from './support.js';

const UP = { y: [0, 1, 0], z: [0, 0, 1], '-y': [0, -1, 0] };
const ZERO = [0, 0, 0];
const MOST_STEPS = 2000;

const scaled = (vector, factor) => vector.map((part) => part * factor);
const size = (vector) => Math.hypot(...vector);

/** The engine's profile, as a script and the input's own values leave it. */
function settingsOf(input) {
  const engine = lab.engines.find(({ key }) => key === (input.engine ?? 'ideal'));
  const hasOddRule = ['none', 'linear-per-frame', 'kept-per-second'].includes(engine.dampingRule);
  const script = {
    order: 'gravity-damp-move',
    subSteps: 1,
    damping: 0,
    dampingRule: hasOddRule ? 'linear' : engine.dampingRule,
  };
  return {
    ...Object.fromEntries(lab.parameters.AimInput.map((row) => [row.key, row.default])),
    ...engine,
    ...(input.motion === 'script' && script),
    ...Object.fromEntries(Object.entries(input).filter(([, value]) => value !== undefined)),
  };
}

function accelerationAt(velocity, { acceleration, gravity, up, drag, wind }) {
  const air = subtract(velocity, wind);
  return advance(advance(acceleration, UP[up], -gravity), air, -drag * size(air));
}

function damp(v, dt, { dampingRule, damping, tickRate }) {
  switch (dampingRule) {
    case 'none':
      return v;
    case 'exponential':
      return v * Math.exp(-damping * dt);
    case 'reciprocal':
      return v / (1 + damping * dt);
    case 'linear':
      return v * Math.max(0, 1 - damping * dt);
    case 'share-per-second':
      return v * (1 - damping) ** dt;
    case 'share-per-tick':
      return v * (1 - damping) ** (dt * tickRate);
    case 'linear-per-frame':
      return v * Math.max(0, 1 - damping * dt * 60);
    case 'kept-per-second':
      return damping === 0 ? v : v * damping ** dt;
    default:
      throw new Error(`The stepper has no damping called ${dampingRule}.`);
  }
}

/** One sub-step of one axis, under the acceleration `a`. */
function subStep(x, v, a, dt, settings) {
  switch (settings.order) {
    case 'gravity-damp-move':
      v += a * dt;
      v = damp(v, dt, settings);
      x += v * dt;
      return [x, v];
    case 'damp-gravity-move':
      v = damp(v, dt, settings);
      v += a * dt;
      x += v * dt;
      return [x, v];
    case 'sub-steps-then-damp':
      v += a * dt;
      x += v * dt;
      return [x, v];
    case 'gravity-move-damp':
      v += a * dt;
      x += v * dt;
      v = damp(v, dt, settings);
      return [x, v];
    case 'damp-move-gravity':
      v = damp(v, dt, settings);
      x += v * dt;
      v += a * dt;
      return [x, v];
    case 'move-gravity-damp':
      x += v * dt;
      v += a * dt;
      v = damp(v, dt, settings);
      return [x, v];
    case 'move-damp-gravity':
      x += v * dt;
      v = damp(v, dt, settings);
      v += a * dt;
      return [x, v];
    case 'verlet':
      v += (a * dt) / 2;
      x += v * dt;
      v += (a * dt) / 2;
      v = damp(v, dt, settings);
      return [x, v];
    default:
      throw new Error(`The stepper has no order called ${settings.order}.`);
  }
}

function tick([position, velocity], dt, settings) {
  const acceleration = accelerationAt(velocity, settings);
  const after = [[], []];
  for (const axis of [0, 1, 2]) {
    let [x, v] = [position[axis], velocity[axis]];
    for (let count = 0; count < settings.subSteps; count++)
      [x, v] = subStep(x, v, acceleration[axis], dt / settings.subSteps, settings);
    if (settings.order === 'sub-steps-then-damp') v = damp(v, dt, settings);
    [after[0][axis], after[1][axis]] = [x, v];
  }
  return after;
}

/** With no ticks, damping is the rate at which ever shorter ticks would take speed away. */
function decayRate({ dampingRule, damping, tickRate }) {
  if (dampingRule === 'none') return 0;
  if (dampingRule === 'share-per-second') return -Math.log1p(-damping);
  if (dampingRule === 'share-per-tick') return -Math.log1p(-damping) * tickRate;
  if (dampingRule === 'linear-per-frame') return 60 * damping;
  if (dampingRule === 'kept-per-second') return damping === 0 ? 0 : -Math.log(damping);
  return damping;
}

function rungeKutta([position, v1], step, settings) {
  const rate = (velocity) => advance(accelerationAt(velocity, settings), velocity, -decayRate(settings));
  const v2 = advance(v1, rate(v1), step / 2);
  const v3 = advance(v1, rate(v2), step / 2);
  const v4 = advance(v1, rate(v3), step);
  const mean = (parts) =>
    [1, 2, 2, 1].reduce((sum, weight, index) => advance(sum, parts[index], weight / 6), ZERO);
  return [
    advance(position, mean([v1, v2, v3, v4]), step),
    advance(v1, mean([v1, v2, v3, v4].map(rate)), step),
  ];
}

/**
 * How far from the target a launch ends when it is moved a step at a time, and the size of the terms that this is
 * summed from. It shares no formula with the solver. Undefined for a flight of too many steps.
 */
export function steppedMiss(input, velocity, time) {
  const settings = settingsOf(input);
  const { origin, target, targetVelocity, targetAcceleration, shooterVelocity, barrelLength, drag, wind } =
    settings;
  const pull = settings.gravity + size(settings.acceleration);
  const continuous = settings.order === 'continuous';
  const settling =
    decayRate(settings) + 2 * drag * (size(velocity) + size(wind)) + 2 * Math.sqrt(drag * pull);
  const steps = continuous ? Math.ceil((drag ? 400 : 100) * settling * time) + 1 : time * settings.tickRate;
  if (steps > MOST_STEPS) return undefined;
  const step = continuous ? time / steps : 1 / settings.tickRate;
  const next = (state) => (continuous ? rungeKutta : tick)(state, step, settings);
  const muzzle = subtract(velocity, shooterVelocity);
  const offset = subtract(target, origin);
  // A barrel that gives no speed stays level, towards the target.
  const aim = size(muzzle) > 0 ? muzzle : offset.map((part, axis) => (UP[settings.up][axis] ? 0 : part));
  if (barrelLength > 0 && size(aim) === 0) return undefined;
  let state = [barrelLength > 0 ? scaled(aim, barrelLength / size(aim)) : ZERO, velocity];
  for (let index = 1; index <= steps; index++) state = next(state);
  const goal = advance(offset, advance(targetVelocity, targetAcceleration, time / 2), time);
  const speeds = Math.hypot(...velocity, ...targetVelocity, ...shooterVelocity, ...(drag ? wind : []));
  // The barrel's direction is lost in rounding when the shooter is far faster than its shot.
  const barrel = barrelLength && barrelLength * (1 + (1e-6 * size(shooterVelocity)) / size(aim));
  return {
    miss: distance(between(state[0], next(state)[0], steps % 1), goal),
    size: size(offset) + barrel + time * (speeds + (pull + size(targetAcceleration)) * (time + step)),
  };
}
