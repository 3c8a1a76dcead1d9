// Values from outside the form, such as an element's properties.
import { rangeProblem } from '../core/range.js';
import { mapRows, type Row, type Rows, rowList } from '../core/row.js';
import { describeType, isFloatArray, isRecord } from '../core/shapes.js';
import { kebab } from './format.js';
import { accept, all, type Parsed, quote, refuse } from './parsed.js';

type Read<Given> = (row: Row, given: Given) => Parsed<unknown>;

/** A record, or an item of a list, with defaults for the fields that are not given. */
export function readRecord<Given>(owner: Row, given: [string, Given][], read: Read<Given>): Parsed<object> {
  const rows = rowList(owner.fields);
  const record = Object.fromEntries(rows.map((row) => [row.key, row.default]));
  for (const [key, field] of given) {
    const row = rows.find((candidate) => candidate.key === key || kebab(candidate.key) === key);
    if (row && field === undefined) continue;
    const value = row ? read(row, field) : refuse('There is no such field.');
    if (!value.ok) return refuse(`${quote(key)}: ${value.reason}`);
    record[row?.key ?? key] = value.value;
  }
  return accept(record);
}

function copyNumber({ kind }: Row, value: unknown): Parsed<number> {
  if (typeof value !== 'number') return refuse(`Expected a number, not ${describeType(value)}.`);
  return kind === 'integer' && !Number.isInteger(value) ? refuse('Expected a whole number.') : accept(value);
}

function copyRecord(row: Row, value: unknown): Parsed<object> {
  if (!isRecord(value)) return refuse(`Expected named fields, not ${describeType(value)}.`);
  // Asking for each declared field also finds getters and inherited ones.
  const keys = new Set([...Object.keys(value), ...Object.keys(row.fields ?? {})]);
  return readRecord(
    row,
    [...keys].map((key) => [key, value[key]]),
    copyValue,
  );
}

function copyOfKind(row: Row, value: unknown): Parsed<unknown> {
  switch (row.kind) {
    case 'number':
    case 'integer':
      return copyNumber(row, value);
    case 'choice': {
      const keys = row.choices?.map(({ key }) => key) ?? [];
      return keys.some((key) => key === value)
        ? accept(value)
        : refuse(`Expected one of: ${keys.join(', ')}.`);
    }
    case 'vector':
      return (Array.isArray(value) || isFloatArray(value)) && value.length === 3
        ? all(Array.from(value, (part) => copyNumber(row, part)))
        : refuse('Expected three numbers: x, y and z.');
    case 'list':
      // One item too many is enough for the range check to refuse.
      return Array.isArray(value)
        ? all(Array.from(value.slice(0, row.max + 1), (item) => copyRecord(row, item)))
        : refuse(`Expected a list, not ${describeType(value)}.`);
    case 'record':
      return copyRecord(row, value);
    case 'text':
      return typeof value === 'string' ? accept(value) : refuse(`Expected text, not ${describeType(value)}.`);
    case 'flag':
      return typeof value === 'boolean' ? accept(value) : refuse('Expected true or false.');
  }
}

/** A copy of `value`, if it is of the row's kind. `undefined` gives the default. Needs no WebAssembly. */
export function copyValue<Value>(row: Row<Value>, value: unknown): Parsed<Value> {
  return value === undefined ? accept(row.default) : (copyOfKind(row, value) as Parsed<Value>);
}

/** The values that a link or a sheet's row gives, over `others`. */
export function valuesFrom<Values>(rows: Rows<Values>, given: object, others: Values): Values {
  return mapRows(rows, (key, row) => {
    const copy = key in given ? copyValue(row, Reflect.get(given, key)) : undefined;
    return copy?.ok ? copy.value : others[key];
  });
}

export interface RangeFault {
  /** From the checked value down to the part at fault. */
  inner: (string | number)[];
  row: Row;
  value: unknown;
  problem: string;
}

/** Each part of a value that the core would refuse as out of range. */
export function* rangeFaults(
  row: Row,
  value: unknown,
  inner: RangeFault['inner'] = [],
): Generator<RangeFault> {
  let amount: unknown = value;
  if (row.kind === 'text' && typeof value === 'string') amount = [...value].length;
  if (row.kind === 'list' && Array.isArray(value)) amount = value.length;
  const problem = typeof amount === 'number' && rangeProblem(row, amount);
  if (problem) yield { inner, row, value, problem };
  if (Array.isArray(value)) {
    for (const [index, part] of value.entries()) yield* rangeFaults(row, part, [...inner, index]);
  } else if (isRecord(value)) {
    for (const field of rowList(row.fields))
      yield* rangeFaults(field, value[field.key], [...inner, field.key]);
  }
}

export function withinRange<Value>(row: Row, parsed: Parsed<Value>): Parsed<Value> {
  const [fault] = parsed.ok ? rangeFaults(row, parsed.value) : [];
  return fault ? refuse(fault.problem) : parsed;
}

/** A copy of `value`, if it is of the row's kind and within its limits. */
export function checkValue<Value>(row: Row<Value>, value: unknown): Parsed<Value> {
  return withinRange(row, copyValue(row, value));
}
