import type { EngineProfile } from './engine-profile.js';
import { engineOf } from './engines.js';
import { defaultsOf, mapRows, type Row, type Rows } from './row.js';
import { isRecord } from './shapes.js';

/** How a row's values change when lengths, masses and the pace of all motion change by these factors. */
export function factorFor(row: Row, lengths: number, masses: number, pace = 1): number {
  const { lengthPower = 0, pacePower = 0, scalesWithMass } = row;
  return lengths ** lengthPower * pace ** pacePower * (scalesWithMass ? masses : 1);
}

export function convertedValue(
  row: Row,
  value: unknown,
  from: EngineProfile,
  to: EngineProfile,
  pace = 1,
): unknown {
  if (row.key === 'engine') return to.key;
  if (Array.isArray(value)) return value.map((part) => convertedValue(row, part, from, to, pace));
  if (isRecord(value) && row.fields) return converted(row.fields, value, from, to, pace);
  const factor = factorFor(
    row,
    from.metresPerUnit / to.metresPerUnit,
    from.kilogramsPerUnit / to.kilogramsPerUnit,
    pace,
  );
  // A typed value that needs no change keeps every digit.
  return typeof value === 'number' && factor !== 1 ? Number((value * factor).toPrecision(6)) : value;
}

/**
 * The same lengths, speeds, masses and forces in another engine's units. Axes stay as they are. Values that go with
 * a shot take the `pace` at which the core converts that shot.
 */
export function converted<Values>(
  rows: Rows<Values>,
  values: NoInfer<Values>,
  from: EngineProfile,
  to: EngineProfile,
  pace = 1,
): Values {
  return mapRows(rows, (key, row) => convertedValue(row, values[key], from, to, pace) as Values[typeof key]);
}

/** Metric values, with defaults for the rest, in the units of the engine that `values` name. */
export function fromMetric<Values>(
  rows: Rows<Values>,
  metric: Partial<NoInfer<Values>>,
  values: object,
): Values {
  return converted(rows, { ...defaultsOf(rows), ...metric }, engineOf({}), engineOf(values));
}
