import { tables } from '../../core/tables.js';
import type {
  BlastLayout,
  DamageGoal,
  ExplosionInput,
  KillOptions,
  SceneObject,
  Vec3,
} from '../../core/types.js';
import {
  codeRows,
  declareRows,
  engineFirst,
  inView,
  pageRow,
  viewRow,
  zoomRows,
} from '../../document/declare.js';
import type { CommonValues, Section } from '../../document/descriptor.js';
import { blastRows, type Knockback, knockbackRows } from '../blast-rows.js';

export interface PinnedCurve extends ExplosionInput {
  name?: string | undefined;
}

export interface ExplosionValues
  extends CommonValues,
    ExplosionInput,
    KillOptions,
    DamageGoal,
    BlastLayout,
    Knockback {
  view: 'chart' | 'kills' | 'solve' | 'map';
  mass: number;
  pinned: PinnedCurve[];
  zoom: number;
  pan: Vec3;
  objects: SceneObject[];
}

export const rows = declareRows<ExplosionValues>({
  ...engineFirst(blastRows),
  // On the map, each target has a distance of its own.
  distance: {
    ...tables.ExplosionInput.distance,
    readWhen: [{ key: 'view', choices: ['map'], negated: true }],
  },
  ...knockbackRows,
  mass: { ...tables.StandingTarget.mass, label: 'Target Mass' },
  view: viewRow({ chart: 'Curve', kills: 'Hits to kill', solve: 'Solve', map: 'Map' }, 'chart'),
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
  zoom: inView('map', zoomRows.zoom),
  pan: inView('map', zoomRows.pan),
  ...codeRows,
});

export const SECTIONS = {
  tail: {
    id: 'tail-and-cutoff',
    title: 'Tail and cutoff',
    place: 'inputs',
    keys: ['tail', 'falloff', 'minDamage', 'cutoff'],
  },
  peak: {
    id: 'peak-and-target-size',
    title: 'Peak and target size',
    place: 'inputs',
    keys: ['mu', 'targetRadius'],
  },
  knockback: { id: 'knockback', title: 'Knockback', place: 'inputs', keys: ['impulse', 'lift', 'mass'] },
  map: {
    id: 'edit-the-blast-walls-and-targets',
    title: 'Edit the blast, walls and targets',
    place: 'picture',
    keys: ['blast', 'objects', 'targets'],
  },
} as const satisfies Record<string, Section<keyof ExplosionValues>>;
