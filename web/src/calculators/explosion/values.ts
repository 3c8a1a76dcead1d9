import { tables } from '../../core/tables.js';
import type { BlastLayout, DamageGoal, ExplosionInput, KillOptions, SceneObject } from '../../core/types.js';
import { codeRows, declareRows, engineFirst, inView, pageRow, viewRow } from '../../document/declare.js';
import type { CommonValues, Section } from '../../document/descriptor.js';

export interface ExplosionValues extends CommonValues, ExplosionInput, KillOptions, DamageGoal, BlastLayout {
  view: 'chart' | 'kills' | 'solve' | 'map';
  pinned: ExplosionInput[];
  objects: SceneObject[];
}

export const rows = declareRows<ExplosionValues>({
  ...engineFirst(tables.ExplosionInput),
  // On the map, each target has a distance of its own.
  distance: {
    ...tables.ExplosionInput.distance,
    readWhen: [{ key: 'view', choices: ['map'], negated: true }],
  },
  view: viewRow({ chart: 'Curve', kills: 'Hits to kill', solve: 'Solve', map: 'Map' }, 'chart'),
  pinned: inView(
    'chart',
    pageRow({
      kind: 'list',
      items: 'ExplosionInput',
      fields: tables.ExplosionInput,
      max: 1,
      default: [],
      label: 'Pinned Curve',
      help: 'A curve to compare with.',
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
  map: {
    id: 'edit-the-blast-walls-and-targets',
    title: 'Edit the blast, walls and targets',
    place: 'picture',
    keys: ['blast', 'objects', 'targets'],
  },
} as const satisfies Record<string, Section<keyof ExplosionValues>>;
