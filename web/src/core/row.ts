import type { Parameter } from './parameter.js';

/** Holds when the setting `key` is one of `choices`, or, if `negated`, none of them. */
export interface ReadCondition {
  readonly key: string;
  readonly choices: readonly string[];
  readonly negated?: boolean;
}

/** The one declaration of a parameter whose values have the type `Value`. */
export interface Row<Value = unknown> extends Omit<Parameter, 'kind' | 'default' | 'items'> {
  readonly kind: Parameter['kind'] | 'flag';
  /** Undefined for a parameter that may be left empty. */
  readonly default: Value;
  readonly dimension?: 'length' | 'per-length' | 'speed' | 'acceleration' | 'time' | 'direction' | 'force';
  /** It is read when all of `readWhen` hold, or any of `orWhen`. */
  readonly readWhen?: readonly ReadCondition[];
  readonly orWhen?: readonly ReadCondition[];
  /** The release in which it joined its table, if not the first. An older sheet may use its name for another thing. */
  readonly since?: number;
  /** The powers by which it grows with lengths, and with the pace of all motion. The core derives them from `dimension`. */
  readonly lengthPower?: number;
  readonly pacePower?: number;
  /** Grows with mass, as a mass or an impulse does. */
  readonly scalesWithMass?: boolean;
  /** Left out of an input that names an `engine`, it is that engine's property of the same key. */
  readonly defaultsToEngine?: boolean;
  /** The name and the rows of a record, or of a list's items. */
  readonly items?: string;
  readonly fields?: Readonly<Record<string, Row>>;
  /** How many parts of a vector a form shows, in a picture that is flat. */
  readonly parts?: 2;
  /** What an empty box stands for, where that is no number. */
  readonly empty?: string;
  /** Changes how an answer is shown and no figure of it, as a camera does. */
  readonly displayOnly?: boolean;
}

/** A row for every field of `Values`. */
export type Rows<Values> = { readonly [Name in keyof Values]-?: Row<Values[Name]> };

export type Key<Values> = keyof Values & string;

export function keysOf<Values>(rows: Rows<Values>): Key<Values>[] {
  return Object.keys(rows) as Key<Values>[];
}

export function rowList(rows: Readonly<Record<string, Row>> = {}): Row[] {
  return Object.values(rows);
}

/** Values made one row at a time. */
export function mapRows<Values>(
  rows: Rows<Values>,
  make: <Name extends Key<Values>>(key: Name, row: Row<Values[Name]>) => Values[Name],
): Values {
  const values = {} as Values;
  for (const key of keysOf(rows)) values[key] = make(key, rows[key]);
  return values;
}

export function defaultsOf<Values>(rows: Rows<Values>): Values {
  return mapRows(rows, (_, row) => row.default);
}

/** The part of `values` that one table declares. */
export function pick<Values>(rows: Rows<Values>, values: NoInfer<Values>): Values {
  return mapRows(rows, (key) => values[key]);
}

/** Compares plain data by its content. A field that is undefined is the same as one that is absent. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b || Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => sameValue(item, b[index]));
  const sameAt = (key: string): boolean => sameValue(Reflect.get(a, key), Reflect.get(b, key));
  return (
    Array.isArray(a) === Array.isArray(b) &&
    Object.keys(a).every(sameAt) &&
    Object.keys(b).every((key) => key in a || sameAt(key))
  );
}

/** The values of `after` that differ from those of `before`. */
export function changesFrom<Values>(rows: Rows<Values>, before: Values, after: Values): Partial<Values> {
  const changes: Partial<Values> = {};
  for (const key of keysOf(rows)) if (!sameValue(before[key], after[key])) changes[key] = after[key];
  return changes;
}
