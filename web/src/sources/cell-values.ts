// Reads a mapped field's text as a value in the project's units.
import type { Values } from '../core/parameter.js';
import { measuredRow } from '../project/source-keys.js';
import { readCell } from '../sheets/cells.js';
import { gameUnit, meansNone } from '../sheets/game-units.js';
import type { NumberRules } from '../text/number.js';
import { accept, type Parsed, quote, refuse } from '../text/parsed.js';
import { rounded } from '../text/rounding.js';
import type { Cell } from './records.js';

export interface CellContext {
  /** The item's other values, which give the engine and what a share is a share of. */
  values: object;
  tickRate: number | undefined;
  decimal: NumberRules['decimal'];
}

type CellKind = Pick<Cell, 'key' | 'unit'>;

/** A gap of 0.0857142857 s is 700 rpm as nearly as its digits can say, and should read as that. */
function withoutDigitsLost(value: number): number {
  const round = rounded(value, 6);
  return Math.abs(value - round) <= 1e-9 * Math.abs(value) ? round : rounded(value, 14);
}

/** The number in the input's own unit, with no meaning given to 0 or -1. */
export function numberIn(
  { key, unit }: CellKind,
  text: string,
  { values, tickRate, decimal }: CellContext,
): Parsed<number> {
  const around = (gameUnit(unit) ? { ...values, tickRate } : values) as Values;
  const read = readCell({ row: measuredRow(key), part: 0, unit }, text, around, decimal) as Parsed<number>;
  return read.ok && unit ? accept(withoutDigitsLost(read.value)) : read;
}

/** Whether games use this number to say that an item hasn't got the part. A burst without a delay has the usual gap. */
export function isNone({ key: { row } }: CellKind, number: unknown): boolean {
  return meansNone(row, number) || (row.key === 'burstDelay' && number === 0);
}

export function valueIn(cell: CellKind, text: string, context: CellContext): Parsed<unknown> {
  const { row, part } = cell.key;
  if (row.kind === 'text') return accept(text.trim());
  if (row.default === undefined && /^(\+?\.?inf(inity)?|none|auto)$/i.test(text)) return accept(undefined);
  if (row.kind === 'number' || row.kind === 'integer' || part !== undefined) {
    const number = numberIn(cell, text, context);
    return isNone(cell, Number(text)) || (number.ok && isNone(cell, number.value))
      ? accept(row.default)
      : number;
  }
  return readCell({ row, unit: cell.unit }, text, context.values as Values, context.decimal);
}

/** Outside a table, "10,20" is far more likely two numbers than one with a decimal comma. */
export function commaProblem({ key: { row, part } }: CellKind, text: string): Parsed<never> | undefined {
  const isNumber = row.kind === 'number' || row.kind === 'integer' || part !== undefined;
  return isNumber && text.includes(',') ? refuse(`${quote(text)} is not one number.`) : undefined;
}
