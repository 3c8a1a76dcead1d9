import { fixed, fixedDown, fixedUp, short } from '../../text/format.js';
import type { TableData } from '../../ui/panels/table.js';
import type { ExplosionAnswer, MapAnswer } from './answer.js';

function distanceTable({ table, pinned, unit }: ExplosionAnswer): TableData {
  return {
    caption: 'Damage by distance',
    header: [`Distance (${unit})`, 'Damage', ...pinned.map(({ name }) => name)],
    rows: table.rows.map(({ distance, damage }, row) => [
      distance,
      damage,
      ...pinned.map(({ damages }) => damages[row] ?? 0),
    ]),
    format: (value, column) => (column === 0 ? short(value) : fixed(value)),
    current: { row: table.currentRow },
  };
}

function bandTable(
  { bands, hits, mostHits }: NonNullable<ExplosionAnswer['kills']>,
  { input: { distance }, unit }: ExplosionAnswer,
): TableData {
  const most = Math.max(mostHits, ...bands.map((band) => band.hits));
  return {
    caption: 'Hits to kill by distance',
    header: ['Hits', `From (${unit})`, `To (${unit})`],
    rows: bands.map((band) => [band.hits, band.from, band.to ?? 'endless']),
    // Each edge is rounded into its own band.
    format: (value, column) => (column === 0 ? short(value) : (column === 1 ? fixedUp : fixedDown)(value, 4)),
    note: bands.length > 0 ? `Up to ${most} hits.` : 'No distance kills in a billion hits.',
    current: {
      row: bands.findIndex(
        (band) => band.hits === hits && band.from <= distance && distance <= (band.to ?? distance),
      ),
    },
  };
}

function targetTable({ damage }: MapAnswer, unit: string): TableData {
  return {
    caption: 'Damage by target',
    header: ['Target', `Distance (${unit})`, 'Exposed (%)', 'Damage'],
    rows: damage.targets.map((target, index) => [
      index + 1,
      target.distance,
      100 * target.exposure,
      target.damage,
    ]),
    format: (value, column) => fixed(value, column % 2 ? 2 : 0),
  };
}

export function explosionTable(answer: ExplosionAnswer): TableData {
  if (answer.kills) return bandTable(answer.kills, answer);
  return answer.map ? targetTable(answer.map, answer.unit) : distanceTable(answer);
}
