import type { EngineProfile } from './engine-profile.js';
import { mapRows, type Row, type Rows } from './row.js';
import { growsWithLength } from './settings.js';
import { isRecord } from './shapes.js';

/** How a row's values change when lengths and masses change by these factors. */
export function factorFor(row: Row, lengths: number, masses: number): number {
  if (row.dimension === 'per-length') return 1 / lengths;
  return (growsWithLength(row) ? lengths : 1) * (row.scalesWithMass ? masses : 1);
}

export function convertedValue(row: Row, value: unknown, from: EngineProfile, to: EngineProfile): unknown {
  if (row.key === 'engine') return to.key;
  if (Array.isArray(value)) return value.map((part) => convertedValue(row, part, from, to));
  if (isRecord(value) && row.fields) return converted(row.fields, value, from, to);
  const factor = factorFor(
    row,
    from.metresPerUnit / to.metresPerUnit,
    from.kilogramsPerUnit / to.kilogramsPerUnit,
  );
  // A typed value that needs no change keeps every digit.
  return typeof value === 'number' && factor !== 1 ? Number((value * factor).toPrecision(6)) : value;
}

/** The same lengths, speeds, masses and forces in another engine's units. Axes stay as they are. */
export function converted<Values>(
  rows: Rows<Values>,
  values: NoInfer<Values>,
  from: EngineProfile,
  to: EngineProfile,
): Values {
  return mapRows(rows, (key, row) => convertedValue(row, values[key], from, to) as Values[typeof key]);
}
