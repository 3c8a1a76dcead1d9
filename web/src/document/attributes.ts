import { keysOf } from '../core/row.js';
import { kebab } from '../text/format.js';
import { writeValue } from '../text/value-codec.js';
import type { Calculation } from './calculation.js';
import type { CommonValues } from './descriptor.js';

/**
 * Gives an attribute for every value, including those of hidden views. The defaults of empty values are written out, so
 * that a later change of default can't change a snippet's result.
 */
export function attributesOf<Values extends CommonValues>(
  calculation: Calculation<Values, unknown>,
): [name: string, text: string][] {
  const { values } = calculation.document;
  const implied = calculation.implied(values);
  return keysOf(calculation.descriptor.rows).flatMap((key): [string, string][] => {
    const value = values[key] ?? implied[key];
    return value === undefined ? [] : [[kebab(key), writeValue(value)]];
  });
}
