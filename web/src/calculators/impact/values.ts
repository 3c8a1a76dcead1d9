import { engineOf } from '../../core/engines.js';
import { tables } from '../../core/tables.js';
import type {
  Breakable,
  ForceGoal,
  ImpactCurveOptions,
  ImpactInput,
  SceneObject,
  Vec3,
} from '../../core/types.js';
import { choiceRow, codeRows, declareRows, engineFirst, inView, viewRow } from '../../document/declare.js';
import type { CommonValues, Section } from '../../document/descriptor.js';

export interface ImpactValues extends CommonValues, ImpactInput, ImpactCurveOptions, ForceGoal, Breakable {
  view: 'chart' | 'scene';
  rayFrom: Vec3;
  rayTo: Vec3;
  pushAlong: 'ray' | 'normal';
  objects: SceneObject[];
  tickRate: number;
}

export const rows = declareRows<ImpactValues>({
  ...engineFirst(tables.ImpactInput),
  view: viewRow({ chart: 'Force against angle', scene: 'Scene' }, 'chart'),
  comparisonMass: inView('chart', tables.ImpactCurveOptions.comparisonMass),
  rayFrom: inView('scene', { ...tables.Ray.origin, label: 'Ray From', default: [0, 1, 0], parts: 2 }),
  rayTo: inView('scene', {
    ...tables.Ray.origin,
    label: 'Ray Towards',
    help: 'A point that the ray passes through.',
    default: [4, 1.7, 0],
    parts: 2,
  }),
  pushAlong: inView(
    'scene',
    choiceRow(
      'Push',
      'The direction of the impulse.',
      { ray: 'Along the ray', normal: 'Into the surface' },
      'ray',
    ),
  ),
  objects: inView('scene', {
    ...tables.Scene.objects,
    default: [
      { shape: 'box', center: [8, 1.7, 0], size: [2, 2, 2], radius: 0.5 },
      { shape: 'sphere', center: [6, -1, 0], size: [1, 1, 1], radius: 1 },
    ],
  }),
  tickRate: {
    ...tables.ImpulseInput.tickRate,
    help: 'Physics steps a second, for a force that lasts one step.',
  },
  ...tables.ForceGoal,
  ...tables.Breakable,
  ...codeRows,
});

/** The textbook's motion has no ticks of its own, so it takes the row's default. */
export function usualTickRate({ engine }: Pick<ImpactInput, 'engine'>): number {
  return engine === 'ideal' ? rows.tickRate.default : engineOf({ engine }).tickRate;
}

export const SECTIONS = {
  scene: {
    id: 'edit-the-ray-and-objects',
    title: 'Edit the ray and objects',
    place: 'picture',
    keys: ['rayFrom', 'rayTo', 'objects'],
  },
  engine: {
    id: 'what-to-pass-to-your-engine',
    title: 'What to pass to your engine',
    place: 'tools',
    keys: ['tickRate'],
  },
  backwards: {
    id: 'solve-backwards',
    title: 'Solve backwards',
    place: 'tools',
    keys: ['wantedForce', 'threshold'],
  },
} as const satisfies Record<string, Section<keyof ImpactValues>>;
