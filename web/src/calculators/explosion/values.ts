import { declareRows, inView } from '../../core/declare.js';
import type { Vec3 } from '../../core/types.js';
import { codeRows, viewRow, zoomRows } from '../../document/declare.js';
import type { CommonValues, Section } from '../../document/descriptor.js';
import { type BlastItem, blastKind } from '../../project/items/blast.js';

export interface ExplosionValues extends CommonValues, BlastItem {
  view: 'chart' | 'kills' | 'solve' | 'map';
  zoom: number;
  pan: Vec3;
}

export const rows = declareRows<ExplosionValues>({
  ...blastKind.rows,
  view: viewRow({ chart: 'Curve', kills: 'Hits to kill', solve: 'Solve', map: 'Map' }, 'chart'),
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
  knockback: {
    id: 'knockback',
    title: 'Knockback',
    place: 'inputs',
    keys: ['impulse', 'lift', 'mass', 'gravity', 'wantedRise'],
  },
  map: {
    id: 'edit-the-blast-walls-and-targets',
    title: 'Edit the blast, walls and targets',
    place: 'picture',
    keys: ['blast', 'objects', 'targets'],
  },
} as const satisfies Record<string, Section<keyof ExplosionValues>>;
