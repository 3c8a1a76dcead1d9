import type { EngineProfile } from '../core/engine-profile.js';
import { engineOf } from '../core/engines.js';
import type { Lab } from '../core/lab.js';
import { defaultsOf, keysOf, mapRows, type Row, type Rows, sameValue } from '../core/row.js';
import { growsWithLength, unitIn } from '../core/settings.js';
import { isRecord } from '../core/shapes.js';
import { roundStep } from '../text/rounding.js';
import type { Consequence } from './calculator-document.js';

type EngineKey = EngineProfile['key'];

function factorFor(row: Row, lengths: number): number {
  if (row.dimension === 'per-length') return 1 / lengths;
  return growsWithLength(row) ? lengths : 1;
}

/** A row in the units of the engine that `values` name. */
export function inEngineUnits<Value>(row: Row<Value>, values: object): Row<Value> {
  const engine = engineOf(values);
  const scale = factorFor(row, roundStep(1 / engine.metresPerUnit));
  const { slider } = row;
  return {
    ...row,
    unit: unitIn(engine, row),
    slider: slider && { min: slider.min * scale, max: slider.max * scale, step: slider.step * scale },
  };
}

function convertedValue(row: Row, value: unknown, from: EngineProfile, to: EngineProfile): unknown {
  if (row.key === 'engine') return to.key;
  if (Array.isArray(value)) return value.map((part) => convertedValue(row, part, from, to));
  if (isRecord(value) && row.fields) return converted(row.fields, value, from, to);
  const factor = factorFor(row, from.metresPerUnit / to.metresPerUnit);
  // A typed value that needs no change keeps every digit.
  return typeof value === 'number' && factor !== 1 ? Number((value * factor).toPrecision(6)) : value;
}

/** The same lengths, speeds and forces in another engine's units. Axes stay as they are. */
export function converted<Values>(
  rows: Rows<Values>,
  values: NoInfer<Values>,
  from: EngineProfile,
  to: EngineProfile,
): Values {
  return mapRows(rows, (key, row) => convertedValue(row, values[key], from, to) as Values[typeof key]);
}

/** What a row's metric default is in the units of the engine that `values` name. */
export function defaultIn(row: Row, values: object): unknown {
  return convertedValue(row, row.default, engineOf({}), engineOf(values));
}

/** Metric values, with defaults for the rest, in the units of the engine that `values` name. */
export function fromMetric<Values>(
  rows: Rows<Values>,
  metric: Partial<NoInfer<Values>>,
  values: object,
): Values {
  return converted(rows, { ...defaultsOf(rows), ...metric }, engineOf({}), engineOf(values));
}

function changesFrom<Values>(rows: Rows<Values>, before: Values, after: Values): Partial<Values> {
  const changes: Partial<Values> = {};
  for (const key of keysOf(rows)) if (!sameValue(before[key], after[key])) changes[key] = after[key];
  return changes;
}

/** The `suitedDefaults` of a calculator that takes only its units from the engine. */
export function defaultsInUnits<Values extends object>(rows: Rows<Values>) {
  const scaled = keysOf(rows).filter((key) => rows[key].dimension || rows[key].fields);
  return (_lab: Lab, given: Values): Partial<Values> => {
    const defaults = fromMetric(rows, {}, given);
    return Object.fromEntries(scaled.map((key) => [key, defaults[key]])) as Partial<Values>;
  };
}

/** Its `engine` consequence. It converts from where a run of switches began, so that no rounding adds up. */
export function switchUnits<Values extends object>(rows: Rows<Values>) {
  return (_lab: Lab, engine: EngineKey, values: Values, runStart: Values): Consequence<Values> => {
    const [from, to] = [engineOf(values), engineOf({ engine })];
    const changes = changesFrom(rows, values, converted(rows, runStart, engineOf(runStart), to));
    const note = `Converted from ${from.unit} to ${to.unit}. Every size stays as it was.`;
    return { changes, note: from.metresPerUnit === to.metresPerUnit ? undefined : note };
  };
}
