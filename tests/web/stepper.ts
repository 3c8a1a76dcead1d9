import { advance, between, distance, subtract } from '../engines/adapter.mjs';
import { lab } from './support.js';

const UP = { y: [0, 1, 0], z: [0, 0, 1], '-y': [0, -1, 0] };
const ZERO = [0, 0, 0];
const MOST_STEPS = 2000;

const KEPT = {
  none: () => 1,
  exponential: (c, h) => Math.exp(-c * h),
  reciprocal: (c, h) => 1 / (1 + c * h),
  linear: (c, h) => Math.max(0, 1 - c * h),
  'share-per-second': (c, h) => (1 - c) ** h,
  'share-per-tick': (c, h, tickRate) => (1 - c) ** (h * tickRate),
  'linear-per-frame': (c, h) => Math.max(0, 1 - 60 * c * h),
  'kept-per-second': (c, h) => (c === 0 ? 1 : c ** h),
};

const DECAY_RATE = {
  none: () => 0,
  'share-per-second': (c) => -Math.log1p(-c),
  'share-per-tick': (c, tickRate) => -Math.log1p(-c) * tickRate,
  'linear-per-frame': (c) => 60 * c,
  'kept-per-second': (c) => (c === 0 ? 0 : -Math.log(c)),
};

const WORDS = { 'sub-steps-then-damp': 'gravity-move', verlet: 'half-move-half-damp' };

const scaled = (vector, factor) => vector.map((part) => part * factor);
const size = (vector) => Math.hypot(...vector);

/** The engine's profile, as a script and the input's own values leave it. */
export function settingsOf(input) {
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

function tick([position, velocity], step, settings) {
  const { order, subSteps, dampingRule, damping, tickRate } = settings;
  const pull = accelerationAt(velocity, settings);
  const damped = (h) => scaled(velocity, KEPT[dampingRule](damping, h, tickRate));
  const h = step / subSteps;
  for (let index = 0; index < subSteps; index++) {
    for (const word of (WORDS[order] ?? order).split('-')) {
      if (word === 'move') position = advance(position, velocity, h);
      else velocity = word === 'damp' ? damped(h) : advance(velocity, pull, word === 'half' ? h / 2 : h);
    }
  }
  return [position, order === 'sub-steps-then-damp' ? damped(step) : velocity];
}

const decayRate = ({ dampingRule, damping, tickRate }) =>
  DECAY_RATE[dampingRule]?.(damping, tickRate) ?? damping;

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
