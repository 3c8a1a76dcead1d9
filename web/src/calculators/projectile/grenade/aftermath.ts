// What follows a shot in the scene: its bounces, its blast, and the dummies that this throws.
import { engineOf } from '../../../core/engines.js';
import type { PageLab } from '../../../core/lab.js';
import type { Aftermath as CoreAftermath, PlaybackFrame } from '../../../core/page-types.js';
import type { Result } from '../../../core/result.js';
import { pick } from '../../../core/row.js';
import type { AimInput, Scene, StandingTarget } from '../../../core/types.js';
import { converted, fromMetric } from '../../../core/unit-conversion.js';
import {
  type Blast,
  type BounceValues,
  bounceRows,
  explosionRows,
  type GrenadeValues,
} from '../../../project/items/grenade.js';
import type { FlownShot } from '../flown-shot.js';

export interface Aftermath extends CoreAftermath {
  options?: BounceValues;
  /** In the units of the shot. */
  explosion: Blast;
  /** One for each of `dummies`. */
  targets: StandingTarget[];
  /** The shell and the dummies when this share of `duration` has passed. */
  frameAt(share: number): PlaybackFrame | undefined;
}

/** A shot's blast, in the units of the shot. */
export function blastFor(input: AimInput, blast: Blast = fromMetric(explosionRows, {}, input)): Blast {
  return converted(explosionRows, blast, engineOf({ engine: blast.engine ?? input.engine }), engineOf(input));
}

export function aftermathOf(
  lab: PageLab,
  input: AimInput,
  scene: Scene,
  { shot, duration }: FlownShot,
  values: GrenadeValues & { explosion: Blast; dummies: StandingTarget[] },
): Result<Aftermath> {
  const options = values.onHit === 'bounce' ? pick(bounceRows, values) : undefined;
  const { explosion } = values;
  const { impulse, lift, ...curve } = explosion;
  const targets = values.dummies;
  const [launch, trigger] = [
    { ...options, velocity: shot.velocity },
    { hitTime: options ? undefined : duration },
  ];
  const inputs = [input, scene, launch, trigger, curve, { impulse, lift, targets }] as const;
  const outcome = lab.aftermath(...inputs);
  if (!outcome.ok) return outcome;

  // The frames are worked out at the first playback, so that a drag doesn't pay for them.
  let playback: Result<{ frames: PlaybackFrame[] }> | undefined;
  const frameAt = (share: number): PlaybackFrame | undefined => {
    playback ??= lab.aftermathPlayback(...inputs);
    return playback.ok ? playback.frames[Math.round(share * (playback.frames.length - 1))] : undefined;
  };
  return { ...outcome, options, explosion, targets, frameAt };
}
