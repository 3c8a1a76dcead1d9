// What a column may be called, and what a heading names.
import { engines } from '../core/engines.js';
import { type Row, rowList } from '../core/row.js';
import { unitIn } from '../core/settings.js';
import { tables } from '../core/tables.js';
import { AXES } from '../core/vector.js';
import { kebab } from '../text/format.js';
import { narrowed, nearMiss } from '../text/spelling.js';
import { convertUnit, isUnit, namesUnit } from '../text/units.js';
import { gameUnit } from './game-units.js';

const LONGEST_HEADING = 80;

/** One thing that a column can hold: an input, or one part of a vector. */
export interface Slot {
  row: Row;
  part?: number;
  /** As a mapping names it, such as "target.x". */
  key: string;
  /** As a template writes it, such as "target x". */
  name: string;
  /** The headings that name it. It is empty for a slot that only a mapping can name. */
  spellings: string[];
}

export interface Column extends Slot {
  index: number;
  heading: string;
  /** That of its numbers; empty for the input's own. */
  unit: string;
}

export function letters(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\d]/gu, '');
}

/** Earlier releases passed a column such as "Spread" through, so their sheets keep their results only if this one does. */
export const needsMapping = ({ since = 1 }: Row): boolean => since >= 3;

export function slotsOf(rows: readonly Row[]): Slot[] {
  return rows.flatMap((row) => {
    // A bare "Drag" or "Order" has always been the sheet's own column, and may mean anything.
    const name = row.since ? row.label.toLowerCase() : kebab(row.key).replaceAll('-', ' ');
    const spellings = (axis: string): string[] =>
      needsMapping(row) ? [] : [name, row.label].map((text) => letters(text) + axis);
    const parts = row.kind === 'vector' ? AXES : [];
    return [
      { row, key: row.key, name, spellings: spellings('') },
      ...parts.map((axis, part) => ({
        row,
        part,
        key: `${row.key}.${axis}`,
        name: `${name} ${axis}`,
        spellings: spellings(axis),
      })),
    ];
  });
}

export const isWholeVector = ({ row, part }: Pick<Slot, 'row' | 'part'>): boolean =>
  row.kind === 'vector' && part === undefined;

/** Whether a number in this unit can be read as the row's, in some engine. */
export function fitsUnit(row: Row, unit: string): boolean {
  if (unit === '%') return row.ratio === true;
  return (
    gameUnit(unit)?.fits(row) ||
    convertUnit(1, unit, row.unit) !== undefined ||
    engines.some((engine) => namesUnit(unit, unitIn(engine, row)))
  );
}

export interface Reading {
  name: string;
  /** What its brackets hold, or else a unit that ends it. */
  note: string;
}

/** Each way to take a heading apart, so that "Target Mass (kg)", "mass [kg]", "mass_kg" and "MASS" read alike. */
export function readingsOf(written: string): Reading[] {
  if (written.length > LONGEST_HEADING) return [];
  const heading = narrowed(written);
  const [, before = '', bracketed, after = ''] = /^(.*?)[([]([^()[\]]*)[)\]](.*)$/s.exec(heading) ?? [];
  const [, name = '', trailing = ''] =
    /^(.*?)(?:[\s_,]+([^\s_,]+)|(%))\s*$/s.exec(heading)?.filter(Boolean) ?? [];
  return [
    ...(bracketed === undefined ? [] : [{ name: letters(before + after), note: bracketed.trim() }]),
    ...(isUnit(trailing) ? [{ name: letters(name), note: trailing }] : []),
    { name: letters(heading), note: '' },
  ];
}

/** The input that a heading names by its own key or label. */
export function readHeading(
  written: string,
  slots: readonly Slot[],
): (Slot & Pick<Reading, 'note'>) | undefined {
  for (const { name, note } of readingsOf(written)) {
    const slot = slots.find(({ spellings }) => spellings.includes(name));
    const isBracketed = /[)\]]/.test(narrowed(written));
    if (slot && (isBracketed || note === '' || fitsUnit(slot.row, note))) return { ...slot, note };
  }
  return undefined;
}

const ANY_INPUT = new Set(
  slotsOf(Object.values(tables).flatMap(rowList)).flatMap(({ spellings }) => spellings),
);

export function slipFor(heading: string, slots: readonly Slot[]): Slot | undefined {
  const spelling = letters(narrowed(heading.slice(0, LONGEST_HEADING)).replace(/[([].*/s, ''));
  // "Model" in an aim sheet is the user's own column, and not a typo for "mode".
  if (ANY_INPUT.has(spelling)) return undefined;
  return slots.find(({ row, spellings }) => !row.since && nearMiss(spelling, spellings));
}
