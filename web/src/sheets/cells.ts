import { engineOf } from '../core/engines.js';
import type { Value, Values } from '../core/parameter.js';
import { rangeProblem } from '../core/range.js';
import { type Failure, invalidInput } from '../core/result.js';
import type { Row } from '../core/row.js';
import { isRead, unitIn } from '../core/settings.js';
import { combine } from '../core/vector.js';
import { unguarded } from '../text/csv.js';
import { type NumberRules, parseNumber } from '../text/number.js';
import { accept, all, type Parsed, quote, refuse } from '../text/parsed.js';
import { holdsPoints, parsePoints } from '../text/points.js';
import { rounded } from '../text/rounding.js';
import { convertUnit, namesUnit } from '../text/units.js';
import { readChoice } from './choices.js';
import { gameUnit, meansNone } from './game-units.js';
import { startsWithDigit } from './header.js';
import { type Column, isWholeVector } from './headings.js';
import type { SheetRecord } from './records.js';

type Decimal = NumberRules['decimal'];

/** What a cell is read as. */
export type CellKind = Pick<Column, 'row' | 'part' | 'unit'>;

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

/** The parts of "80,0,0", "(1,5; 2; 0)", "X=1 Y=2 Z=3" or "Vector3(1, 2, 3)". */
function vectorParts(text: string): string[] {
  const bare = text
    .slice(0, 300)
    .replace(/^[\w. ]*[([{<]|[)\]}>]$/g, '')
    .replace(/"?\b[xyz]"?\s*[=:]\s*/gi, '')
    .trim();
  const separator = [/\s*[;|]\s*/, /,\s+/, /\s+(?=[-+−.\d])/].find((pattern) => pattern.test(bare)) ?? ',';
  return bare.split(separator, 4);
}

export function holdsNumbers(index: number, rows: readonly SheetRecord[]): boolean {
  return rows.some(({ cells }) => startsWithDigit(cells[index] ?? ''));
}

/** Games often keep a spread or a rating under the name Accuracy, with numbers that no chance can have. */
function holdsChances({ row, index, unit }: Column, rows: readonly SheetRecord[]): boolean {
  const chances = rows.flatMap(({ cells }) => {
    const read = readNumber({ row, unit }, cellText(cells[index]), {}, undefined);
    return read.ok ? read.value : [];
  });
  return 2 * chances.filter((chance) => chance > row.max).length <= chances.length;
}

/** Whether any cell is a choice or a vector, in a column that is named like one. "Mode" may hold "Semi". */
export function holdsItsKind(column: Column, rows: readonly SheetRecord[]): boolean {
  const { row, index } = column;
  const isVector = isWholeVector(column);
  if (row.key === 'accuracy') return holdsChances(column, rows);
  if (!row.choices && !isVector) return true;
  const tried = new Set<string>();
  return (
    rows.some(({ cells }) => {
      const text = cellText(cells[index]);
      if (tried.has(text)) return false;
      tried.add(text);
      if (isVector) return vectorParts(text).length > 1 && vectorParts(text).every(startsWithDigit);
      return readChoice(row, text).ok;
    }) ||
    (row.default === undefined && [...tried].every(isAutomatic))
  );
}

export function readNumber(
  { row, unit: own }: CellKind,
  text: string,
  values: Values,
  decimal: Decimal,
): Parsed<number> {
  const [unit, { ratio }] = [unitIn(engineOf(values), row), row];
  if (own === '%') return parseNumber(text.endsWith('%') ? text : `${text}%`, { ratio, decimal });
  const inGame = gameUnit(own);
  if (inGame) {
    const number = parseNumber(text, {
      unit: own === 'full-angle' ? unit : own,
      ratio: own === 'share',
      decimal,
    });
    const value = number.ok ? inGame.convert(number.value, row, values) : number;
    return !value.ok || Number.isFinite(value.value)
      ? value
      : refuse(`${quote(text)} ${own} has no value in ${unit}.`);
  }
  const isOwn = own === '' || own === unit || namesUnit(own, unit);
  const read = parseNumber(text, { unit: isOwn ? unit : own, converts: true, ratio, decimal });
  if (isOwn || !read.ok) return read;
  const value = convertUnit(read.value, own, unit);
  if (value === undefined) return refuse(`This row’s engine measures in ${unit}.`);
  return Number.isFinite(value) ? accept(value) : refuse(`${quote(text)} ${own} has no value in ${unit}.`);
}

function readVector(column: CellKind, text: string, values: Values, decimal: Decimal): Parsed<Value> {
  const parts = vectorParts(text);
  // In 3D, "80,5" may be one number.
  const isPair = parts.length === 2 && (engineOf(values).dimensions === 2 || !/^[^,]*,\d+$/.test(text));
  if (parts.length !== 3 && !isPair)
    return refuse(`${quote(text)} is not three numbers. Write a vector as 80, 0, 0.`);
  const numbers = all(parts.map((part) => readNumber(column, part, values, decimal)));
  return numbers.ok ? accept(combine((axis) => numbers.value[axis] ?? 0)) : numbers;
}

/** The column's unit is that of the distances. */
function readPoints({ row, unit }: CellKind, text: string, values: Values, decimal: Decimal): Parsed<Value> {
  const points = parsePoints(row, text, decimal);
  if (!points.ok || unit === '') return points;
  const scale = readNumber({ row: row.fields?.distance ?? row, unit }, '1', values, decimal);
  return scale.ok
    ? accept(
        points.value.map(({ distance, damage }) => ({
          distance: rounded(distance * scale.value, 14),
          damage,
        })),
      )
    : scale;
}

export function readCell(column: CellKind, text: string, values: Values, decimal: Decimal): Parsed<Value> {
  const { row } = column;
  if (text === '') return refuse('The cell is empty.');
  if (holdsPoints(row)) return readPoints(column, text, values, decimal);
  if (row.choices) return readChoice(row, text);
  return isWholeVector(column)
    ? readVector(column, text, values, decimal)
    : readNumber(column, text, values, decimal);
}

export function isUnread({ row, part }: Pick<Column, 'row' | 'part'>, values: Values): boolean {
  return !isRead(row, values) || (part === 2 && engineOf(values).dimensions === 2);
}

const isAutomatic = (text: string): boolean => text === '' || text.toLowerCase() === 'auto';

/** What the rows so far did with the columns. */
export class Usage {
  /** A row read a value from these, or failed on them. */
  readonly read = new Set<Column>();
  /** A row's mode, model or engine has no use for these. */
  readonly unread = new Set<Column>();
  /** The first line on which each held a bad cell that its row doesn't read, or no cell where one may be left out. */
  readonly passedOver = new Map<Column, number>();
  readonly leftEmpty = new Map<Column, number>();
}

export interface RowRules {
  decimal: Decimal;
  mayBeEmpty(row: Row): boolean;
  usage: Usage;
}

function noteFirst(lines: Map<Column, number>, column: Column, { line }: SheetRecord): void {
  if (!lines.has(column)) lines.set(column, line);
}

/** Choices come first, since they decide units and what is read. A share or a count of ticks needs other cells, so it comes last. */
export const readingOrder = ({ row, unit }: CellKind): number => (row.choices ? 0 : gameUnit(unit) ? 2 : 1);

/** Reads one row's cells into `values`. `columns` must be in their reading order. */
export function readRow(
  record: SheetRecord,
  columns: readonly Column[],
  values: Values,
  { decimal, mayBeEmpty, usage }: RowRules,
): Failure | undefined {
  for (const column of columns) {
    const { row, part, index } = column;
    if (row.kind === 'text') {
      values[row.key] = unguarded(record.cells[index] ?? '').trim() || undefined;
      continue;
    }
    const text = cellText(record.cells[index]);
    if (row.default === undefined && isAutomatic(text)) {
      if (!part) values[row.key] = undefined;
      continue;
    }
    const parsed = readCell(column, text, values, decimal);
    const given = parsed.ok ? parsed.value : undefined;
    // A Max Range of 0 is within its limits, and has always been read as 0 in a sheet.
    const value = meansNone(row, given) && rangeProblem(row, Number(given)) ? (row.default as Value) : given;
    if (isUnread(column, values)) {
      usage.unread.add(column);
      const isBad = !parsed.ok || (typeof value === 'number' && rangeProblem(row, value));
      if (isBad && text !== '') noteFirst(usage.passedOver, column, record);
      if (isBad) continue;
    } else if (text === '' && mayBeEmpty(row)) {
      noteFirst(usage.leftEmpty, column, record);
      continue;
    } else {
      usage.read.add(column);
    }
    if (!parsed.ok) return rowFailure(record, column, row.key, parsed.reason);
    const old = values[row.key];
    values[row.key] =
      part === undefined
        ? value
        : combine((axis) => Number(axis === part ? value : Array.isArray(old) ? old[axis] : 0));
  }
  return undefined;
}
