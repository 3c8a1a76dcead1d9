import { engineOf } from '../core/engines.js';
import { keysOf, type Row, type Rows } from '../core/row.js';
import { unitIn } from '../core/settings.js';
import { convertedValue, factorFor } from '../core/unit-conversion.js';
import type { Clock } from '../text/clock.js';
import { rounded, roundStep, snap } from '../text/rounding.js';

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

/** A row as a clock shows it. Its limits stay those of the value, which is per second. */
export function onClock<Value>(row: Row<Value>, clock: Clock): Row<Value> {
  const scale = clock.scale(row.unit);
  if (clock.unit(row.unit) === row.unit) return row;
  const { slider } = row;
  const step = roundStep((slider?.step ?? 1) * scale);
  return {
    ...row,
    unit: clock.unit(row.unit),
    slider: slider && {
      min: snap(Math.ceil((slider.min * scale) / step) * step, step),
      max: snap(slider.max * scale, step),
      step,
    },
  };
}

/** What a row's metric default is in the units of the engine that `values` name. */
export function defaultIn(row: Row, values: object): unknown {
  return convertedValue(row, row.default, engineOf({}), engineOf(values));
}

/** The `engineNote` of a calculator that takes only its units from the engine. */
export function unitsNote<Values extends object>(rows: Rows<Values>) {
  const hasMass = keysOf(rows).some((key) => rows[key].scalesWithMass);
  return (before: Values, after: Values): string | undefined => {
    const [from, to] = [engineOf(before), engineOf(after)];
    const conversions = [
      from.metresPerUnit !== to.metresPerUnit && `from ${from.unit} to ${to.unit}`,
      hasMass && from.massUnit !== to.massUnit && `from ${from.massUnit} to ${to.massUnit}`,
    ].filter(Boolean);
    return conversions.length > 0
      ? `Converted ${conversions.join(', and ')}. Every size stays as it was.`
      : undefined;
  };
}
