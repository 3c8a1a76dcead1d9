import { declareRows } from '../../core/declare.js';
import { codeRows, viewRow } from '../../document/declare.js';
import type { CommonValues, Section } from '../../document/descriptor.js';
import { type ImpactItem, impactKind } from '../../project/items/impact.js';

export interface ImpactValues extends CommonValues, ImpactItem {
  view: 'chart' | 'scene';
}

export const rows = declareRows<ImpactValues>({
  ...impactKind.rows,
  view: viewRow({ chart: 'Force against angle', scene: 'Scene' }, 'chart'),
  ...codeRows,
});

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
