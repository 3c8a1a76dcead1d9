import { engineOf } from '../core/engines.js';
import type { Values } from '../core/parameter.js';
import { rangeProblem } from '../core/range.js';
import { type Failure, invalidInput } from '../core/result.js';
import type { Row } from '../core/row.js';
import { isRead, unitIn } from '../core/settings.js';
import { combine } from '../core/vector.js';
import { type NumberRules, parseNumber } from '../text/number.js';
import { type Parsed, quote, refuse } from '../text/parsed.js';
import { holdsPoints, parsePoints } from '../text/points.js';
import { spellsUnit } from '../text/units.js';
import type { Column } from './columns.js';
import type { SheetRecord } from './records.js';

/** Without the wrappers that keep a spreadsheet from reformatting a cell: 'text and ="text". */
export function cellText(cell = ''): string {
  const text = cell.trim();
  return /^['="]/.test(text) ? text.replace(/^'|^=?"(.*)"$/, '$1').trim() : text;
}

export function rowFailure(
  { line }: SheetRecord,
  column: Column | undefined,
  field: string,
  reason: string,
): Failure {
  return invalidInput(field, `Line ${line}${column ? `, column ${quote(column.heading)}` : ''}: ${reason}`);
}

function readChoice({ choices = [] }: Row, text: string): Parsed<string> {
  const plain = (written: string): string =>
    written
      .toLowerCase()
      .replace(/[\s_]+/g, '-')
      .replace('−', '-')
      .replace('+', '');
  const wanted = plain(text);
  const choice =
    choices.find(({ key }) => key === wanted) ?? choices.find(({ label }) => plain(label) === wanted);
  return choice
    ? { ok: true, value: choice.key }
    : { ok: false, reason: `${quote(text)} is not one of: ${choices.map(({ key }) => key).join(', ')}.` };
}

function readNumber(
  column: Column,
  text: string,
  values: Values,
  decimal: NumberRules['decimal'],
): Parsed<number> {
  const unit = unitIn(engineOf(values), column.row);
  const { ratio } = column.row;
  if (column.unit === '%') return parseNumber(text.endsWith('%') ? text : `${text}%`, { ratio, decimal });
  if (column.unit && column.unit !== unit && !spellsUnit(column.unit, unit))
    return { ok: false, reason: `This row’s engine measures in ${unit}.` };
  return parseNumber(text, { unit, converts: true, ratio, decimal });
}

function readCell(
  column: Column,
  text: string,
  values: Values,
  decimal: NumberRules['decimal'],
): Parsed<Values[string]> {
  if (text === '') return refuse('The cell is empty.');
  if (holdsPoints(column.row)) return parsePoints(column.row, text, decimal);
  return column.row.choices ? readChoice(column.row, text) : readNumber(column, text, values, decimal);
}

function isUnread({ row, part }: Column, values: Values): boolean {
  return !isRead(row, values) || (part === 2 && engineOf(values).dimensions === 2);
}

/**
 * One row's values over the defaults. `columns` has the choices first, since they decide units and what is read.
 * A bad cell that the row doesn't read is passed over, and listed in `skipped`.
 */
export function readRow(
  record: SheetRecord,
  columns: readonly Column[],
  defaults: Values,
  decimal: NumberRules['decimal'],
): { ok: true; values: Values; skipped: Column[] } | Failure {
  const values = { ...defaults };
  const skipped: Column[] = [];
  for (const column of columns) {
    const { row, part } = column;
    const text = cellText(record.cells[column.index]);
    if (row.default === undefined && (text === '' || text.toLowerCase() === 'auto')) {
      if (part === undefined || part === 0) values[row.key] = undefined;
      continue;
    }
    const parsed = readCell(column, text, values, decimal);
    const value = parsed.ok ? parsed.value : undefined;
    if (isUnread(column, values) && (!parsed.ok || (typeof value === 'number' && rangeProblem(row, value)))) {
      if (text !== '') skipped.push(column);
      continue;
    }
    if (!parsed.ok) return rowFailure(record, column, row.key, parsed.reason);
    const old = values[row.key];
    values[row.key] =
      part === undefined
        ? value
        : combine((axis) => Number(axis === part ? value : Array.isArray(old) ? old[axis] : 0));
  }
  return { ok: true, values, skipped };
}
