// A document as links and snippets store it.
import { defaultsOf, keysOf, mapRows, sameValue } from '../core/row.js';
import { copyValue } from '../text/check-value.js';
import { kebab } from '../text/format.js';
import { writeValue } from '../text/value-codec.js';
import type { Calculation } from './calculation.js';
import type { CommonValues } from './descriptor.js';

/** With what the empty values stand for written out, so that a later change to that can't change the result. */
export function storedValues<Values extends CommonValues>(calculation: Calculation<Values, unknown>): Values {
  const { values } = calculation.document;
  const implied = calculation.implied(values);
  return mapRows(calculation.descriptor.rows, (key) => values[key] ?? implied[key] ?? values[key]);
}

/** The values that a link or a sheet's row gives, over `others`. */
export function valuesFrom<Values extends CommonValues>(
  { descriptor }: Calculation<Values, unknown>,
  given: object,
  others: Values,
): Values {
  return mapRows(descriptor.rows, (key, row) => {
    const copy = key in given ? copyValue(row, Reflect.get(given, key)) : undefined;
    return copy?.ok ? copy.value : others[key];
  });
}

/** Every value, from those that a link holds. */
export function restoredValues<Values extends CommonValues>(
  calculation: Calculation<Values, unknown>,
  stored: object = {},
): Values {
  const { descriptor, lab } = calculation;
  const defaults = defaultsOf(descriptor.rows);
  const suited = descriptor.suitedDefaults?.(lab, valuesFrom(calculation, stored, defaults), 'page');
  const values = valuesFrom(calculation, stored, { ...defaults, ...suited });
  const implied = calculation.implied(values);
  // A value that is still what an empty one stands for goes back to following the engine.
  return mapRows(descriptor.rows, (key, row) =>
    sameValue(values[key], implied[key]) ? row.default : values[key],
  );
}

/** An attribute for every value, those of the views that are not on show too. */
export function attributesOf<Values extends CommonValues>(
  calculation: Calculation<Values, unknown>,
): [name: string, text: string][] {
  const stored = storedValues(calculation);
  return keysOf(calculation.descriptor.rows)
    .filter((key) => stored[key] !== undefined)
    .map((key) => [kebab(key), writeValue(stored[key])]);
}
