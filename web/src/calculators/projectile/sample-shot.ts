// Presets and starters are written once, in metres, and fitted to each engine here.
import { engineOf } from '../../core/engines.js';
import type { Given } from '../../core/given.js';
import type { PageLab } from '../../core/lab.js';
import { defaultsOf } from '../../core/row.js';
import type { AimInput, SceneObject, ShotChoice, Vec3 } from '../../core/types.js';
import { converted } from '../../core/unit-conversion.js';
import { times } from '../../core/vector.js';
import { type BounceValues, bounceRows } from '../../project/items/grenade.js';
import type { ShotValues } from '../../project/items/projectile.js';
import { convertedDummies, dummiesAt } from '../../project/items/sample-scene.js';
import { inBoxDigits, rounded } from '../../text/rounding.js';

/** In metres, with y up, under Earth's gravity. The numbers are made up to play well. */
export interface SampleShot extends ShotChoice {
  shot: Given<AimInput> & { target: Vec3 };
  /** Given where the default scene would block the shot. */
  objects?: Given<SceneObject>[];
  dummies?: Vec3[];
  bounce?: Partial<BounceValues>;
}

export type Axes = Pick<AimInput, 'engine' | 'up'>;

/** A sample replaces these inputs, and leaves the engine's settings alone. */
const SHOT_KEYS = [
  ...(['mode', 'speed', 'apex', 'origin', 'target', 'barrelLength', 'radius'] as const),
  ...(['targetVelocity', 'targetAcceleration', 'shooterVelocity', 'drag', 'wind', 'acceleration'] as const),
  ...(['gravityScale', 'thrust', 'burnTime', 'maxSpeed', 'fallGravityScale', 'maxFallSpeed'] as const),
];

/** A shot that is too fast for the engine is slowed, and its target is brought nearer to match. */
function underSpeedCap(shot: SampleShot['shot'], axes: Axes): SampleShot['shot'] {
  const { stepCap, speedCap = Infinity, tickRate, metresPerUnit } = engineOf(axes);
  const fastest = 0.8 * (stepCap ? stepCap * tickRate : speedCap) * metresPerUnit;
  const { speed = 0, target } = shot;
  if (speed <= fastest) return shot;
  const [distance] = times(fastest / speed, target);
  return { ...shot, speed: fastest, target: [rounded(distance, 2), target[1], target[2]] };
}

export function sampleIn(lab: PageLab, sample: SampleShot, axes: Axes): Partial<ShotValues> {
  const { arc, objects, dummies, bounce } = sample;
  const shot = underSpeedCap(sample.shot, axes);
  const [moved, scene, paced] = [
    lab.convertAim(shot, axes),
    lab.convertScene(shot, { objects }, axes),
    lab.conversionPace(shot, axes),
  ];
  if (!moved.ok || !scene.ok || !paced.ok) return {};
  const input = inBoxDigits(moved.input);
  // Some engines damp so much that the shot needs more speed to arrive.
  const aim = lab.aim(input);
  if (!aim.ok && aim.error.field === 'speed' && aim.error.suggestion)
    input.speed = rounded(1.25 * aim.error.suggestion, 2);
  const metricBounce = { ...defaultsOf(bounceRows), ...bounce };
  const shown = inBoxDigits({
    ...(bounce && converted(bounceRows, metricBounce, engineOf({}), engineOf(axes), paced.pace)),
    objects: objects && scene.scene.objects,
    dummies: dummies && convertedDummies(lab, shot, dummiesAt(dummies), axes),
  });
  // Undefined values keep their keys, since they must clear those of the shot before.
  return {
    ...Object.fromEntries(SHOT_KEYS.map((key) => [key, input[key]])),
    ...shown,
    objects: shown.objects,
    dummies: shown.dummies,
    arc,
    gravity: input.gravity,
    onHit: bounce ? 'bounce' : 'stop',
  };
}

export const GRENADE: SampleShot = {
  arc: 'low',
  shot: { speed: 14, origin: [0, 1.5, 0], target: [16, 0.1, 0], radius: 0.1 },
  objects: [
    { shape: 'box', center: [8, 0.45, 0], size: [0.4, 0.9, 6] },
    { shape: 'box', center: [5, 0.5, -4], size: [1, 1, 1] },
  ],
  dummies: [
    [18, 0.9, 1],
    [21.5, 0.9, -2.5],
    [25, 0.9, 2.5],
  ],
  bounce: { fuse: 3, restitution: 0.3, friction: 0.5 },
};

export const ROCKET: SampleShot = {
  arc: 'low',
  shot: { speed: 12, origin: [0, 1.5, 0], target: [45, 1, 0], thrust: 60, burnTime: 0.6, maxSpeed: 60 },
  objects: [],
};
