// What follows a shot in the range: its bounces, its blast, and the dummies that this throws.
import { engineOf } from '../../../core/engines.js';
import type { Lab } from '../../../core/lab.js';
import type { Result } from '../../../core/result.js';
import { pick } from '../../../core/row.js';
import type {
  AimInput,
  BouncingFlight,
  Scene,
  StandingTarget,
  TargetBlow,
  Vec3,
  Warning,
} from '../../../core/types.js';
import { converted } from '../../../core/unit-conversion.js';
import { levelPart, minus, plus, times, UP } from '../../../core/vector.js';
import type { Flight } from '../flight.js';
import { type Blast, type BounceValues, bounceRows, explosionRows, type GrenadeValues } from './values.js';

/** How long the blast is on show, and the longest that a thrown dummy is followed. */
export const FLASH_SECONDS = 0.5;
const THROW_SECONDS = 5;
const THROW_TICKS = 2000;

export interface ThrownDummy {
  target: StandingTarget;
  blow: TargetBlow;
  /** Of its centre, from where it stood. */
  path: Vec3[];
  /** Level, to where it lands, or else to where it is after `seconds`. */
  distance: number;
  seconds: number;
  lands: boolean;
  positionAfter(seconds: number): Vec3;
}

export interface Aftermath {
  options?: BounceValues;
  bouncing?: BouncingFlight;
  /** When and where it goes off. */
  time: number;
  point: Vec3;
  explosion: Blast;
  /** The blast's max distance. */
  edge: number;
  dummies: ThrownDummy[];
  /** Until everything has come down. */
  duration: number;
  warnings: Warning[];
}

/** A dummy flies as a ball at its feet, in still air, and stops dead on what it hits. */
function thrown(
  lab: Lab,
  input: AimInput,
  scene: Scene,
  target: StandingTarget,
  blow: TargetBlow,
): ThrownDummy {
  const engine = engineOf(input);
  const up = UP[input.up ?? engine.up];
  const radius = Math.min(target.width, target.height) / 2;
  const toCentre = times(target.height / 2 - radius, up);
  const origin = minus(target.position, toCentre);
  const body = { ...input, origin, radius, drag: 0, acceleration: undefined, barrelLength: 0 };
  const fly = (fuse: number): BouncingFlight | undefined => {
    if (!blow.velocityChange.some(Boolean)) return undefined;
    const flight = lab.bounce(body, scene, {
      velocity: blow.velocityChange,
      fuse,
      restitution: 0,
      friction: 1,
    });
    return flight.ok ? flight : undefined;
  };
  const flight = fly(Math.min(THROW_SECONDS, THROW_TICKS / (input.tickRate ?? engine.tickRate)));
  const { points = [], position = origin, resting = true } = flight ?? {};
  const moved = minus(position, origin);
  return {
    target,
    blow,
    path: points.map((point) => plus(point.position, toCentre)),
    distance: Math.hypot(...levelPart(moved, up)),
    seconds: points.at(resting ? -2 : -1)?.time ?? 0,
    lands: resting,
    positionAfter: (seconds) =>
      plus(fly(Math.min(seconds, points.at(-1)?.time ?? 0))?.position ?? origin, toCentre),
  };
}

/** The last moment of the flight, drawn back a hair, so that it is on the near side of what it hit. */
function endOf(lab: Lab, input: AimInput, { shot, duration }: Flight): Vec3 {
  const state = lab.flightState(input, { velocity: shot.velocity, time: duration * (1 - 1e-9) });
  return state.ok ? state.shot.position : shot.hitPoint;
}

export function aftermathOf(
  lab: Lab,
  input: AimInput,
  scene: Scene,
  flight: Flight,
  values: GrenadeValues & { explosion: Blast; dummies: StandingTarget[] },
): Result<Aftermath> {
  const engine = engineOf(input);
  const options = values.onHit === 'bounce' ? pick(bounceRows, values) : undefined;
  const bouncing = options && lab.bounce(input, scene, { ...options, velocity: flight.shot.velocity });
  if (bouncing?.ok === false) return bouncing;
  const [time, point] =
    options && bouncing ? [options.fuse, bouncing.position] : [flight.duration, endOf(lab, input, flight)];

  const own = engineOf({ engine: values.explosion.engine ?? input.engine });
  const explosion = converted(explosionRows, values.explosion, own, engine);
  const { impulse, lift, ...curve } = explosion;
  const targets = values.dummies;
  const blows = lab.detonate(
    curve,
    { ...scene, up: input.up ?? engine.up },
    { blast: point, impulse, lift, targets },
  );
  const shape = lab.explosionCurve(curve);
  const dummies = targets.flatMap((target, index) => {
    const blow = blows.ok ? blows.targets[index] : undefined;
    return blow ? [thrown(lab, input, scene, target, blow)] : [];
  });
  // The explosion has no box in this form, so its fault is told beside the picture.
  const blastWarnings = blows.ok
    ? []
    : [{ code: 'no-blast', message: `There is no blast. Mend the explosion: ${blows.error.message}` }];
  return {
    ok: true,
    options,
    bouncing,
    time,
    point,
    explosion,
    edge: shape.ok ? shape.edge : 0,
    dummies,
    duration: time + Math.max(FLASH_SECONDS, ...dummies.map(({ seconds }) => seconds)),
    warnings: [...(bouncing?.warnings ?? []), ...blastWarnings],
  };
}
