import type { Given } from '../core/given.js';
import { type Failure, invalidInput } from '../core/result.js';
import { mapRows, type Row, type Rows, sameValue } from '../core/row.js';

/** An input that the core has accepted, with every default filled in. */
export function withDefaults<Input>(rows: Rows<Input>, input: Given<NoInfer<Input>>): Input {
  return mapRows(rows, (key, row) => Reflect.get<object, string>(input, key) ?? row.default);
}

/** It gives undefined if the value is one of the keys. */
export function refuseChoice(field: string, value: unknown, keys: readonly string[]): Failure | undefined {
  return keys.some((key) => key === value)
    ? undefined
    : invalidInput(field, `The ${field} must be one of: ${keys.join(', ')}.`);
}

/** The fields that differ from their rows' defaults, which are enough to make the same code again. */
export function changedFields(rows: Readonly<Record<string, Row>>, input: object): object {
  return Object.fromEntries(
    Object.entries(input).filter(
      ([key, value]) => value !== undefined && !sameValue(value, rows[key]?.default),
    ),
  );
}
