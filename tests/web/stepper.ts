// Each engine's loop, written out as a game would write it. It uses no closed form and no table.
import { advance, between, distance, subtract } from '../engines/adapter.mjs';
import { lab } from './support.js';

const UP = { y: [0, 1, 0], z: [0, 0, 1], '-y': [0, -1, 0] };
const ZERO = [0, 0, 0];
const MOST_STEPS = 2000;
/** Dividing by a smaller speed overflows, so it has no direction. */
const LEAST_SPEED = 1e-100;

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
  const settings = {
    ...Object.fromEntries(lab.parameters.AimInput.map((row) => [row.key, row.default])),
    ...engine,
    ...(input.motion === 'script' && script),
    ...Object.fromEntries(Object.entries(input).filter(([, value]) => value !== undefined)),
  };
  const { thrust, maxSpeed, maxFallSpeed, fallGravityScale, gravity, gravityScale, order } = settings;
  const needsTicks =
    thrust || maxSpeed || maxFallSpeed || (fallGravityScale !== 1 && gravity * gravityScale > 0);
  return {
    ...settings,
    gravity: gravity * gravityScale,
    order: needsTicks && order === 'continuous' ? 'verlet' : order,
  };
}

const upward = (velocity, { up }) => velocity.reduce((sum, part, axis) => sum + part * UP[up][axis], 0);

/** `start` is the time at which the tick starts. */
function accelerationAt(velocity, settings, start = 0) {
  const { acceleration, gravity, fallGravityScale, thrust, burnTime = Infinity, up, drag, wind } = settings;
  const air = subtract(velocity, wind);
  const weight = upward(velocity, settings) < -1e-9 ? gravity * fallGravityScale : gravity;
  const a = advance(advance(acceleration, UP[up], -weight), air, -drag * size(air));
  return start < burnTime - 1e-9 && size(velocity) > LEAST_SPEED
    ? advance(a, velocity, thrust / size(velocity))
    : a;
}

function limit(v, settings) {
  const { maxFallSpeed = Infinity, maxSpeed = Infinity, up } = settings;
  if (-upward(v, settings) > maxFallSpeed) v = advance(v, UP[up], -upward(v, settings) - maxFallSpeed);
  return size(v) > maxSpeed ? scaled(v, maxSpeed / size(v)) : v;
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

const ORDERS = {
  'gravity-damp-move': ['gravity', 'damp', 'move'],
  'damp-gravity-move': ['damp', 'gravity', 'move'],
  'sub-steps-then-damp': ['gravity', 'move'],
  'gravity-move-damp': ['gravity', 'move', 'damp'],
  'damp-move-gravity': ['damp', 'move', 'gravity'],
  'move-gravity-damp': ['move', 'gravity', 'damp'],
  'move-damp-gravity': ['move', 'damp', 'gravity'],
  verlet: ['half', 'move', 'half', 'damp'],
};

function tick([x, v], dt, settings, start) {
  const a = accelerationAt(v, settings, start);
  const h = dt / settings.subSteps;
  for (let count = 0; count < settings.subSteps; count++) {
    for (const word of ORDERS[settings.order]) {
      if (word === 'gravity') v = advance(v, a, h);
      if (word === 'half') v = advance(v, a, h / 2);
      if (word === 'damp') v = v.map((part) => damp(part, h, settings));
      if (word === 'move') {
        v = limit(v, settings);
        x = advance(x, v, h);
      }
    }
  }
  if (settings.order === 'sub-steps-then-damp') v = v.map((part) => damp(part, dt, settings));
  return [x, limit(v, settings)];
}

/** The position at launch and after each tick, for a flight with ticks. */
export function steppedPath(input, velocity, ticks) {
  const settings = settingsOf(input);
  const muzzle = subtract(velocity, settings.shooterVelocity);
  let state = [
    advance(settings.origin, muzzle, settings.barrelLength && settings.barrelLength / size(muzzle)),
    velocity,
  ];
  const path = [state[0]];
  for (let index = 0; index < ticks; index++) {
    state = tick(state, 1 / settings.tickRate, settings, index / settings.tickRate);
    path.push(state[0]);
  }
  return path;
}

/** The position at any time of such a flight. */
export function steppedPosition(input, velocity, time) {
  const ticks = time * settingsOf(input).tickRate;
  return between(...steppedPath(input, velocity, Math.floor(ticks) + 1).slice(-2), ticks % 1);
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
  const pull =
    settings.gravity * Math.max(1, settings.fallGravityScale) + size(settings.acceleration) + settings.thrust;
  const continuous = settings.order === 'continuous';
  const settling =
    decayRate(settings) + 2 * drag * (size(velocity) + size(wind)) + 2 * Math.sqrt(drag * pull);
  const steps = continuous ? Math.ceil((drag ? 400 : 100) * settling * time) + 1 : time * settings.tickRate;
  if (steps > MOST_STEPS) return undefined;
  const step = continuous ? time / steps : 1 / settings.tickRate;
  let taken = 0;
  const next = (state) => (continuous ? rungeKutta : tick)(state, step, settings, step * taken++);
  const muzzle = subtract(velocity, shooterVelocity);
  const offset = subtract(target, origin);
  // A barrel that gives no speed stays level, towards the target.
  const aim =
    size(muzzle) > LEAST_SPEED ? muzzle : offset.map((part, axis) => (UP[settings.up][axis] ? 0 : part));
  if (barrelLength > 0 && size(aim) <= LEAST_SPEED) return undefined;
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
