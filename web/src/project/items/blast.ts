import { declareRows, engineFirst, inView, pageRow } from '../../core/declare.js';
import { keysOf, pick } from '../../core/row.js';
import { tables } from '../../core/tables.js';
import type {
  BlastLayout,
  DamageGoal,
  Detonation,
  ExplosionInput,
  KillOptions,
  SceneObject,
} from '../../core/types.js';
import { type Kind, unitRules, type WithEngine } from './kind.js';

export type Knockback = Pick<Detonation, 'impulse' | 'lift'>;

export const knockbackRows = declareRows<Knockback>({
  impulse: { ...tables.Detonation.impulse, default: 500 },
  lift: { ...tables.Detonation.lift, default: 2 },
});

/** The API has no points until it is given some. A form needs a few to show. */
export const curveRows = declareRows<ExplosionInput>({
  ...tables.ExplosionInput,
  points: {
    ...tables.ExplosionInput.points,
    default: [
      { distance: 3, damage: 100 },
      { distance: 6, damage: 50 },
      { distance: 10, damage: 0 },
    ],
  },
});

export interface PinnedCurve extends ExplosionInput {
  name?: string | undefined;
}

export interface BlastItem
  extends WithEngine<ExplosionInput>,
    KillOptions,
    DamageGoal,
    BlastLayout,
    Knockback {
  mass: number;
  gravity?: number | undefined;
  wantedRise?: number | undefined;
  pinned: PinnedCurve[];
  objects: SceneObject[];
}

const rows = declareRows<BlastItem>({
  ...engineFirst(curveRows),
  // On the map, each target has a distance of its own.
  distance: {
    ...tables.ExplosionInput.distance,
    readWhen: [{ key: 'view', choices: ['map'], negated: true }],
  },
  ...knockbackRows,
  mass: { ...tables.StandingTarget.mass, label: 'Target Mass' },
  gravity: tables.Detonation.gravity,
  wantedRise: { ...tables.RiseGoal.wantedRise, default: undefined, empty: 'none', since: 3 },
  pinned: inView(
    'chart',
    pageRow({
      kind: 'list',
      items: 'ExplosionInput',
      fields: { ...tables.ExplosionInput, name: tables.SceneObject.name },
      max: 6,
      default: [],
      label: 'Pinned Curve',
      help: 'Curves to compare with.',
    }),
  ),
  health: inView('kills', tables.KillOptions.health),
  mostHits: inView('kills', tables.KillOptions.mostHits),
  wantedDamage: inView('solve', tables.DamageGoal.wantedDamage),
  wantedDistance: inView('solve', tables.DamageGoal.wantedDistance),
  blast: inView('map', { ...tables.BlastLayout.blast, parts: 2 }),
  targets: inView('map', {
    ...tables.BlastLayout.targets,
    parts: 2,
    default: [
      { position: [7, 2.1, 0], width: 2 },
      { position: [-6, 5, 0], width: 2 },
      { position: [-2, -8, 0], width: 2 },
    ],
  }),
  objects: inView('map', {
    ...tables.Scene.objects,
    parts: 2,
    default: [
      { shape: 'box', center: [4, -1.5, 0], size: [0.5, 5, 2], radius: 0.5 },
      { shape: 'box', center: [-2, -4.5, 0], size: [4, 0.5, 2], radius: 0.5 },
      { shape: 'sphere', center: [0, 4, 0], size: [1, 1, 1], radius: 0.8 },
    ],
  }),
});

export const blastKind: Kind<BlastItem> = {
  ...unitRules(rows),
  noun: 'blast',
  inputs: keysOf(tables.ExplosionInput),
  run: (lab, item) => lab.explosion(pick(tables.ExplosionInput, item)),
};
