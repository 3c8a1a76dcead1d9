import { engineOf } from '../core/engines.js';
import type { Row } from '../core/row.js';
import { growsWithLength, unitIn } from '../core/settings.js';
import { roundStep } from '../text/rounding.js';

/** A row in the units of the engine that `values` name. */
export function inEngineUnits<Value>(row: Row<Value>, values: object): Row<Value> {
  const engine = engineOf(values);
  const scale = growsWithLength(row) ? roundStep(1 / engine.metresPerUnit) : 1;
  const { slider } = row;
  return {
    ...row,
    unit: unitIn(engine, row),
    slider: slider && { min: slider.min * scale, max: slider.max * scale, step: slider.step * scale },
  };
}
