import { choiceRow, declareRows, engineFirst, inView } from '../../core/declare.js';
import { engineOf } from '../../core/engines.js';
import { keysOf, pick } from '../../core/row.js';
import { tables } from '../../core/tables.js';
import type {
  Breakable,
  ForceGoal,
  ImpactCurveOptions,
  ImpactInput,
  SceneObject,
  Vec3,
} from '../../core/types.js';
import { type InEngine, type Kind, unitRules, type WithEngine } from './kind.js';

export interface ImpactItem extends WithEngine<ImpactInput>, ImpactCurveOptions, ForceGoal, Breakable {
  rayFrom: Vec3;
  rayTo: Vec3;
  pushAlong: 'ray' | 'normal';
  objects: SceneObject[];
  tickRate: number;
}

const rows = declareRows<ImpactItem>({
  ...engineFirst(tables.ImpactInput),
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
});

/** The textbook's motion has no ticks of its own, so it takes the row's default. */
export function usualTickRate({ engine }: InEngine): number {
  return engine === 'ideal' ? rows.tickRate.default : engineOf({ engine }).tickRate;
}

const units = unitRules(rows);

export const impactKind: Kind<ImpactItem> = {
  noun: 'impact',
  rows,
  inputs: keysOf(tables.ImpactInput),
  defaults: (given) => ({ ...units.defaults(given), tickRate: usualTickRate(given) }),
  converted: (item, engine) => ({
    ...units.converted(item, engine),
    // A tick rate that was the old engine's own becomes the new one's. A typed one stays.
    tickRate: item.tickRate === usualTickRate(item) ? usualTickRate({ engine }) : item.tickRate,
  }),
  run: (lab, item) => lab.impact(pick(tables.ImpactInput, item)),
};
