// Works out the characters that put one value into one field.

import { accept, type Parsed, refuse } from '../text/parsed.js';
import { isPointList, pointsText } from '../text/points.js';
import { rounded } from '../text/rounding.js';
import { isNone, numberIn } from './cell-values.js';
import type { DataFile } from './data-file.js';
import { type NumberStyle, type NumberText, numberText, styled } from './number-text.js';
import type { Cell } from './records.js';
import type { Edit, Literal } from './tree.js';

/** How the items of a source write one field. */
export interface FieldHabits extends Pick<NumberStyle, 'model' | 'hasBare' | 'hasFraction'> {
  /** The text with which some item says that it has none of this. */
  none?: string | undefined;
}

export interface CellEdit extends NumberText {
  cell: Cell;
  edit: Edit;
}

const numberTextOf = ({ scalar }: Cell): string | undefined =>
  scalar && /^[+-]?[\d.]/.test(scalar.text) ? scalar.text : undefined;

export function habitsOf(cells: readonly Cell[]): FieldHabits {
  const numbers = cells.flatMap((cell) => numberTextOf(cell) ?? []);
  const isEndless = ({ scalar }: Cell): boolean => /^\+?\.?inf/i.test(scalar?.text ?? '');
  return {
    model: numbers[0] ?? '',
    hasBare: numbers.some((text) => !/[.,]|\de/i.test(text)),
    hasFraction: numbers.some((text) => /[.,]\d*[1-9]/.test(text)),
    none: cells.find(
      (cell) => isEndless(cell) || (cell.scalar?.text && isNone(cell, Number(cell.scalar.text))),
    )?.scalar?.text,
  };
}

/** Names the characters that a cell is written at, and those that it is read from. They differ for an alias or a merge. */
export function placesOf({ path }: DataFile, { scalar, place }: Cell): { written: string; read: string } {
  const isAdded = !scalar || scalar.start === scalar.end || place?.children[0]?.isInherited;
  const written = `${path} ${isAdded ? `${place?.parent.start} ${place?.key}` : scalar.start}`;
  return {
    written,
    read: scalar && scalar.start < scalar.end ? `${path} ${scalar.copies ?? scalar.start}` : written,
  };
}

function literalFor(
  cell: Cell,
  value: unknown,
  style: NumberStyle,
  none?: string,
): Parsed<Literal & NumberText> {
  if (typeof value === 'string') {
    const note =
      cell.field === 'm_Name'
        ? 'Unity expects the asset’s file to have this name too. Rename it in the editor.'
        : undefined;
    return accept({ kind: 'text', text: value, note });
  }
  if (typeof value === 'number') {
    if (isNone(cell, value)) return refuse(`In a data file, ${value} means none.`);
    const number = numberText(cell, value, style);
    return number.ok ? accept({ kind: 'number', ...number.value }) : number;
  }
  if (value === undefined) {
    if (none !== undefined) return accept({ kind: 'number', text: none });
    return accept(isNone(cell, 0) ? { kind: 'number', text: styled(0, style) } : { kind: 'none', text: '' });
  }
  // A whole curve or vector in one cell is written in the form that Hitlab's own sheets use.
  const scale = numberIn(cell, '1', style);
  if (!scale.ok) return scale;
  const inUnit = (length: number): number => rounded(length / scale.value, 14);
  const text = isPointList(value)
    ? pointsText(
        value.map(({ distance, damage }) => ({ distance: inUnit(distance), damage })),
        ' / ',
      )
    : (value as number[]).map(inUnit).join(', ');
  return accept({ kind: 'text', text });
}

export function cellEdit(
  file: DataFile,
  cell: Cell,
  value: unknown,
  habits: FieldHabits,
  context: Pick<NumberStyle, 'values' | 'tickRate'>,
): Parsed<CellEdit> {
  const { place } = cell;
  const old = place?.children[0]?.isInherited ? undefined : cell.scalar;
  const model = numberTextOf(cell) ?? habits.model;
  const style = { ...habits, ...context, model, mark: file.table?.mark ?? '.', decimal: file.table?.decimal };
  const literal = literalFor(cell, value, style, habits.none);
  if (!literal.ok) return literal;
  if (old?.readOnly) return refuse(old.readOnly);
  const { kind, text, note } = literal.value;
  const raw = old?.text && old.copies === undefined ? file.text.slice(old.start, old.end) : '';
  // A number keeps whatever stands around it, such as quotes and padding. A new comma may need quotes of its own.
  const keepsWrapping =
    kind === 'number' && old?.text && raw.includes(old.text) && (!text.includes(',') || /[,"]/.test(raw));
  const written = keepsWrapping ? raw.replace(old.text, () => text) : file.write(literal.value, old);
  if (written === undefined)
    return refuse(
      kind === 'none' ? 'This format has no way to leave it empty.' : 'This format can’t hold that text.',
    );
  const edit = old
    ? { start: old.start, end: old.end, text: written, padding: old.padding }
    : place?.parent.add?.(place.key, written);
  return edit ? accept({ cell, edit, text, note }) : refuse('The file has no place for it.');
}
