import { engineOf } from '../../core/engines.js';
import type { Given } from '../../core/given.js';
import type { Lab } from '../../core/lab.js';
import type { AimInput, ShotChoice } from '../../core/types.js';
import type { Preset } from '../../document/descriptor.js';
import { inBoxDigits } from '../../text/rounding.js';
import type { ProjectileValues } from './values.js';

interface ReadyShot extends ShotChoice {
  label: string;
  /** In metres, y up, under Earth's gravity. The numbers are made up to play well. */
  shot: Given<AimInput>;
}

const READY_SHOTS: readonly ReadyShot[] = [
  { label: 'Mortar', arc: 'high', shot: { speed: 26, target: [50, 0, 0], barrelLength: 1 } },
  { label: 'Grenade', arc: 'low', shot: { speed: 17, origin: [0, 1.5, 0], target: [22, 0, 0], radius: 0.1 } },
  { label: 'Arrow', arc: 'low', shot: { speed: 55, origin: [0, 1.5, 0], target: [60, 1, 0], drag: 0.002 } },
  { label: 'Sniper', arc: 'low', shot: { speed: 850, origin: [0, 1, 0], target: [800, 1, 0], drag: 0.0008 } },
  {
    label: 'Rocket',
    arc: 'low',
    shot: { speed: 12, origin: [0, 1.5, 0], target: [45, 1, 0], thrust: 60, burnTime: 0.6, maxSpeed: 60 },
  },
  { label: 'Jump pad', arc: 'high', shot: { mode: 'apex', apex: 8, target: [12, 4, 0] } },
];

/** A preset replaces the shot, and leaves the engine's settings. */
const SHOT_KEYS = [
  ...(['mode', 'speed', 'apex', 'origin', 'target', 'barrelLength', 'radius'] as const),
  ...(['targetVelocity', 'targetAcceleration', 'shooterVelocity', 'drag', 'wind', 'acceleration'] as const),
  ...(['gravityScale', 'thrust', 'burnTime', 'maxSpeed', 'fallGravityScale', 'maxFallSpeed'] as const),
];

/** The form asks at every rendering, and converting takes a noticeable share of one. */
const shotsByAxes = new Map<string, (ReadyShot & { input: AimInput })[]>();

function shotsIn(lab: Lab, { engine, up }: ProjectileValues): (ReadyShot & { input: AimInput })[] {
  const key = `${engine} ${up}`;
  const shots =
    shotsByAxes.get(key) ??
    READY_SHOTS.flatMap((ready) => {
      const converted = lab.convertAim(ready.shot, { engine, up });
      return converted.ok ? { ...ready, input: inBoxDigits(converted.input) } : [];
    });
  shotsByAxes.set(key, shots);
  return shots;
}

export function presets(values: ProjectileValues, lab: Lab): Preset<ProjectileValues>[] {
  return shotsIn(lab, values).map(({ label, arc, input }) => {
    const changes: Partial<ProjectileValues> = Object.fromEntries(SHOT_KEYS.map((key) => [key, input[key]]));
    // Without gravity there is no arc to show.
    if (!(values.gravity ?? engineOf(values).gravity)) changes.gravity = input.gravity;
    return { label, values: { ...changes, arc } };
  });
}
