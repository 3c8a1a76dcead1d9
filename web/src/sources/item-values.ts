// Makes one item's values from its record.

import { type Row, sameValue } from '../core/row.js';
import { isRead } from '../core/settings.js';
import type { DamagePoint } from '../core/types.js';
import { withValueAt } from '../project/address.js';
import { FileFault } from '../project/fault.js';
import { keyOfValue, NEEDED, type SourceList } from '../project/source.js';
import { inputRows } from '../project/source-keys.js';
import { fileValuesAt } from '../project/source-values.js';
import { checkValue } from '../text/check-value.js';
import { quote } from '../text/parsed.js';
import { commaProblem, valueIn } from './cell-values.js';
import type { Cell, MappedRecord } from './records.js';

type Fields = Record<string, unknown>;

export const isFilled = ({ scalar, problem }: Cell): boolean => Boolean(problem || scalar?.text.trim());
export const isPairPart = ({ key }: Cell): boolean => key.address.length === 3;
export const valueKeyOf = ({ key }: Cell): string => keyOfValue(key.address, key.part !== undefined);

export function cellFault({ file, branch }: MappedRecord, cell: Cell | undefined, reason: string): FileFault {
  const line = file.lineAt(cell?.scalar?.start ?? branch.start);
  return new FileFault(file.path, cell ? `${quote(cell.field, 80)}: ${reason}` : reason, line);
}

/** The cells of each numbered point, as distance and damage, in the order of their numbers. */
export function pairsIn(cells: readonly Cell[]): [distance?: Cell, damage?: Cell][] {
  const pairs: [Cell?, Cell?][] = [];
  for (const cell of cells.filter(isPairPart)) {
    const [, number, part] = cell.key.address;
    const [distance, damage] = pairs[Number(number)] ?? [];
    pairs[Number(number)] = part === 'distance' ? [cell, damage] : [distance, cell];
  }
  return pairs.filter(Boolean);
}

/** Games with a fixed number of pairs leave the spare ones empty, or at 0 and 0. */
export function isSpare(pair: readonly (Cell | undefined)[], index: number): boolean {
  return pair.every((cell) => !cell || !isFilled(cell) || (index > 0 && Number(cell.scalar?.text) === 0));
}

export interface FieldValues {
  values: Fields;
  /** The keys of the values that the record gives. */
  given: Set<string>;
}

/** Reads `cells` over `before`, and checks each by itself. It throws a `FileFault`. */
export function fieldValues(
  record: MappedRecord,
  cells: readonly Cell[],
  before: Fields,
  tickRate: number | undefined,
): FieldValues {
  const { table } = record.file;
  const [values, given] = [{ ...before }, new Set<string>()];
  const context = { values, tickRate, decimal: table?.decimal };
  const read = (cell: Cell): unknown => {
    const text = cell.scalar?.text.trim() ?? '';
    if (cell.problem) throw cellFault(record, cell, cell.problem);
    const parsed = (!table && commaProblem(cell, text)) || valueIn(cell, text, context);
    const row: Row = cell.key.part === undefined ? cell.key.row : { ...cell.key.row, kind: 'number' };
    const checked = parsed.ok ? checkValue(row, parsed.value) : parsed;
    if (!checked.ok) throw cellFault(record, cell, checked.reason);
    given.add(valueKeyOf(cell));
    return checked.value;
  };
  for (const cell of cells) {
    if (isPairPart(cell) || !isFilled(cell)) continue;
    const {
      address: [key],
      part,
    } = cell.key;
    values[key] = part === undefined ? read(cell) : withValueAt(values[key] ?? [0, 0, 0], [part], read(cell));
  }
  const points = pairsIn(cells).flatMap(([distance, damage], index): DamagePoint | [] => {
    if (isSpare([distance, damage], index)) return [];
    if (distance && damage && isFilled(distance) && isFilled(damage))
      return { distance: Number(read(distance)), damage: Number(read(damage)) };
    throw cellFault(record, distance ?? damage, 'A point needs both a distance and a damage.');
  });
  if (points.length > 0) values.points = points;
  else if ('damage' in values && !given.has('points') && cells.some(({ key }) => key.address[0] === 'points'))
    // A weapon without points has no falloff, and the default points would give it one.
    values.points = [{ distance: 0, damage: values.damage }];
  return { values, given };
}

/** The values that writing back is responsible for: those in the record, and those that it has a place for. */
export function fileValues(cells: readonly Cell[], { values, given }: FieldValues, entry: Fields): Fields {
  const keys = cells.flatMap((cell) => {
    const key = valueKeyOf(cell);
    const hasPlace = cell.scalar !== undefined || cell.place?.parent.add !== undefined;
    return given.has(key) || (hasPlace && !(cell.key.address[0] in entry)) ? key : [];
  });
  return fileValuesAt(values, keys);
}

/** The inputs that the item needs and that are only defaults. `stated` are the keys that the project file gives. */
export function lackingInputs(
  list: SourceList,
  { values, given }: FieldValues,
  stated: readonly string[],
): string[] {
  const rows = inputRows(list);
  const has = (key: string): boolean => given.has(key) || stated.includes(key);
  const isDrawn = rows.points !== undefined && isRead(rows.points, values);
  return NEEDED[list].filter(
    (key) => !has(key) && (isRead(rows[key] as Row, values) || (isDrawn && !has('points'))),
  );
}

/** The keys that the project file's entry gives another value than the record does. */
export function overruledKeys({ values, given }: FieldValues, entry: Fields): string[] {
  return [...given].filter((key) => key in entry && !sameValue(entry[key], values[key]));
}
