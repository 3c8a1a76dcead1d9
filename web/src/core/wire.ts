// Embind silently turns "" and null into 0, so types are checked here. The core checks ranges.
import { engineOf } from './engines.js';
import { Refusal } from './refusal.js';
import { type Row, type Rows, rowList } from './row.js';
import { describeType, isFloatArray, isRecord } from './shapes.js';

const LARGEST_INTEGER = 2 ** 31 - 1;
/** An index that no choice has, which the core refuses with the list of those that exist. */
const NO_CHOICE = 255;

function wrongType(row: Row, wanted: string, value: unknown): Refusal {
  return new Refusal(row.key, `${row.label} must be ${wanted}, not ${describeType(value)}.`);
}

function toVector(row: Row, value: unknown): number[] {
  if (Array.isArray(value) || isFloatArray(value)) {
    const x: unknown = value[0];
    const y: unknown = value[1];
    const z: unknown = value[2];
    if (value.length === 3 && typeof x === 'number' && typeof y === 'number' && typeof z === 'number')
      return [x, y, z];
  }
  throw new Refusal(row.key, `${row.label} must be three numbers: [x, y, z].`);
}

function toRecord({ fields = {} }: Row, name: string, value: unknown): object {
  try {
    return toWire(fields, value, '');
  } catch (thrown) {
    if (thrown instanceof Refusal) thrown.field = `${name}${thrown.field && `.${thrown.field}`}`;
    throw thrown;
  }
}

function toList(row: Row, value: unknown): object[] {
  if (!Array.isArray(value)) throw wrongType(row, 'a list', value);
  // One item too many is all that the core needs to refuse a list of any length.
  const items = value.length > row.max ? Array(row.max + 1) : value;
  return Array.from(items, (item: unknown, index) => toRecord(row, `${row.key}[${index}]`, item));
}

function toNumber(row: Row, value: unknown): number {
  if (typeof value !== 'number') throw wrongType(row, 'a number', value);
  if (row.kind === 'number') return value;
  if (!Number.isInteger(value)) throw new Refusal(row.key, `${row.label} must be a whole number.`);
  return Math.max(-LARGEST_INTEGER, Math.min(LARGEST_INTEGER, value));
}

function toWireValue(row: Row, value: unknown): unknown {
  switch (row.kind) {
    case 'number':
    case 'integer':
      return toNumber(row, value);
    case 'vector':
      return toVector(row, value);
    case 'list':
      return toList(row, value);
    case 'record':
      return toRecord(row, row.key, value);
    case 'choice': {
      const index = row.choices?.findIndex((choice) => choice.key === value) ?? -1;
      return index < 0 ? NO_CHOICE : index;
    }
    case 'text':
      if (typeof value !== 'string') throw wrongType(row, 'text', value);
      return value;
    case 'flag':
      if (typeof value !== 'boolean') throw wrongType(row, 'true or false', value);
      return value;
  }
}

function defaultFor(row: Row, input: Record<string, unknown>): unknown {
  const isEngines = row.defaultsToEngine && input.engine !== undefined;
  return isEngines ? Reflect.get(engineOf(input), row.key) : row.default;
}

/**
 * A complete value object for embind, which has a choice's index for its key. `undefined` asks for the default,
 * as it does in a function call. Getters and inherited fields are read like any other.
 */
export function toWire<Input>(rows: Rows<Input>, input: unknown = {}, field = 'input'): Input {
  if (!isRecord(input))
    throw new Refusal(field, `Expected an object of named fields, not ${describeType(input)}.`);
  for (const key in input) {
    const isMethod = (): boolean => !Object.hasOwn(input, key) && typeof input[key] === 'function';
    if (Object.hasOwn(rows, key) || isMethod()) continue;
    throw new Refusal(
      key || field,
      `There is no field "${key.slice(0, 40)}". The fields are: ${Object.keys(rows).join(', ')}.`,
    );
  }
  const wire: Record<string, unknown> = {};
  for (const row of rowList(rows)) {
    const { [row.key]: value = defaultFor(row, input) } = input;
    wire[row.key] = value === undefined ? undefined : toWireValue(row, value);
  }
  return wire as Input;
}

/** A flat list of numbers, as a Float64Array. One that already is, is not copied. */
export function toNumbers(field: string, value: unknown, most: number): Float64Array {
  const isTyped = isFloatArray(value);
  if (!isTyped && !Array.isArray(value))
    throw new Refusal(field, `${field} must be a Float64Array, not ${describeType(value)}.`);
  if (value.length > most) throw new Refusal(field, `${field} can hold at most ${most} numbers.`);
  const bad = isTyped ? -1 : value.findIndex((item) => typeof item !== 'number');
  if (bad >= 0)
    throw new Refusal(field, `${field}[${bad}] must be a number, not ${describeType(value[bad])}.`);
  // An array that was transferred to a worker is empty, and throws when it is read.
  if (value.length === 0) return new Float64Array();
  return value instanceof Float64Array ? value : Float64Array.from(value);
}
