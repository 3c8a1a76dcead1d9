import { engineOf } from '../../core/engines.js';
import type { PageLab } from '../../core/lab.js';
import { sameValue } from '../../core/row.js';
import type { Preset } from '../../document/descriptor.js';
import { type Axes, GRENADE, ROCKET, type SampleShot, sampleIn } from './sample-shot.js';
import type { ProjectileValues } from './values.js';

const SAMPLES: Record<string, SampleShot> = {
  Mortar: { arc: 'high', shot: { speed: 26, target: [50, 0, 0], barrelLength: 1 } },
  Grenade: GRENADE,
  Arrow: {
    arc: 'low',
    shot: { speed: 55, origin: [0, 1.5, 0], target: [60, 1, 0], drag: 0.002 },
    objects: [],
  },
  Sniper: {
    arc: 'low',
    shot: { speed: 850, origin: [0, 1, 0], target: [800, 1, 0], drag: 0.0008 },
    objects: [],
  },
  Rocket: ROCKET,
  'Jump pad': { arc: 'high', shot: { mode: 'apex', apex: 8, target: [12, 4, 0] } },
};

/** The form asks on every render, and fitting the samples to an engine solves each of them. */
const fittedByAxes = new Map<string, Preset<ProjectileValues>[]>();

function fittedTo(lab: PageLab, { engine, up }: Axes): Preset<ProjectileValues>[] {
  const key = `${engine} ${up}`;
  const fitted =
    fittedByAxes.get(key) ??
    Object.entries(SAMPLES).map(([label, sample]) => ({
      label,
      values: sampleIn(lab, sample, { engine, up }),
    }));
  fittedByAxes.set(key, fitted);
  return fitted;
}

export function presets(values: ProjectileValues, lab: PageLab): Preset<ProjectileValues>[] {
  const fitted = fittedTo(lab, values);
  // A preset brings its own scene, but never replaces one that the user has built.
  const isSample = (key: 'objects' | 'dummies'): boolean =>
    fitted.some((preset) => sameValue(preset.values[key], values[key]));
  const hasGravity = Boolean(values.gravity ?? engineOf(values).gravity);
  return fitted.map(({ label, values: { objects, dummies, gravity, ...shot } }) => ({
    label,
    values: {
      ...shot,
      ...(isSample('objects') && { objects }),
      ...(isSample('dummies') && { dummies }),
      ...(!hasGravity && { gravity }),
      ...(shot.onHit === 'bounce' && { view: 'range' }),
    },
  }));
}
