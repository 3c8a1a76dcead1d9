import type { EngineProfile } from '../core/engine-profile.js';
import { engineOf } from '../core/engines.js';
import type { Lab } from '../core/lab.js';
import { defaultsOf, keysOf, type Row, type Rows, sameValue } from '../core/row.js';
import { unitIn } from '../core/settings.js';
import { converted, convertedValue, factorFor } from '../core/unit-conversion.js';
import { rounded, roundStep } from '../text/rounding.js';
import type { Consequence } from './calculator-document.js';

type EngineKey = EngineProfile['key'];

/** A row in the units of the engine that `values` name. */
export function inEngineUnits<Value>(row: Row<Value>, values: object): Row<Value> {
  const engine = engineOf(values);
  const scale = factorFor(row, roundStep(1 / engine.metresPerUnit), roundStep(1 / engine.kilogramsPerUnit));
  const scaled = (value: number): number => rounded(value * scale, 12);
  const { slider } = row;
  return {
    ...row,
    unit: unitIn(engine, row),
    slider: slider && { min: scaled(slider.min), max: scaled(slider.max), step: scaled(slider.step) },
  };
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
  const scaled = keysOf(rows).filter(
    (key) => rows[key].dimension || rows[key].scalesWithMass || rows[key].fields,
  );
  return (_lab: Lab, given: Values): Partial<Values> => {
    const defaults = fromMetric(rows, {}, given);
    return Object.fromEntries(scaled.map((key) => [key, defaults[key]])) as Partial<Values>;
  };
}

/** Its `engine` consequence. It converts from where a run of switches began, so that no rounding adds up. */
export function switchUnits<Values extends object>(rows: Rows<Values>) {
  const hasMass = keysOf(rows).some((key) => rows[key].scalesWithMass);
  return (_lab: Lab, engine: EngineKey, values: Values, runStart: Values): Consequence<Values> => {
    const [from, to] = [engineOf(values), engineOf({ engine })];
    const changes = changesFrom(rows, values, converted(rows, runStart, engineOf(runStart), to));
    const conversions = [
      from.metresPerUnit !== to.metresPerUnit && `from ${from.unit} to ${to.unit}`,
      hasMass && from.massUnit !== to.massUnit && `from ${from.massUnit} to ${to.massUnit}`,
    ].filter(Boolean);
    const note = `Converted ${conversions.join(', and ')}. Every size stays as it was.`;
    return { changes, note: conversions.length > 0 ? note : undefined };
  };
}
