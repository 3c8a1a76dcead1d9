import { tables } from '../core/tables.js';
import type { DamagePoint } from '../core/types.js';
import { withDefaults } from './inputs.js';
import { ownSetting } from './program.js';

export const CURVE_SETTINGS = [
  ownSetting('pointDistances', [], 'The distances of a drawn curve’s points, nearest first.', { unit: 'm' }),
  ownSetting('pointDamages', [], 'The damage at each of those distances.'),
];

export function curveSettings(
  points: readonly DamagePoint[],
): Record<'pointDistances' | 'pointDamages', number[]> {
  const sorted = points
    .map((point) => withDefaults(tables.DamagePoint, point))
    .sort((a, b) => a.distance - b.distance);
  return {
    pointDistances: sorted.map(({ distance }) => distance),
    pointDamages: sorted.map(({ damage }) => damage),
  };
}
