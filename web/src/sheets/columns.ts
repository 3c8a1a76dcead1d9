import { engines } from '../core/engines.js';
import { type Row, rowList } from '../core/row.js';
import { unitIn } from '../core/settings.js';
import { tables } from '../core/tables.js';
import { AXES } from '../core/vector.js';
import { kebab } from '../text/format.js';
import { quote } from '../text/parsed.js';
import { narrowed, nearMiss } from '../text/spelling.js';
import { spellsUnit } from '../text/units.js';
import { refuseSheet } from './decode.js';
import { readRecords, type SheetRecord } from './records.js';

const MOST_SHEET_COLUMNS = 256;
const MOST_TITLE_ROWS = 50;
const DELIMITERS = ['\t', ';', ',', '|'];

/** One number or choice that a column can hold: a vector has three. */
export interface Slot {
  row: Row;
  part?: number;
  /** As a template writes it, such as "target x". */
  name: string;
  spellings: string[];
}

export interface Column extends Slot {
  index: number;
  heading: string;
  /** The unit that the heading gives. */
  unit: string;
}

function letters(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\d]/gu, '');
}

export function slotsOf(rows: readonly Row[]): Slot[] {
  return rows.flatMap((row) => {
    // A bare "Drag" or "Order" has always been the sheet's own column, and may mean anything.
    const name = row.addedLater ? row.label.toLowerCase() : kebab(row.key).replaceAll('-', ' ');
    const spellings = (axis: string): string[] => [name, row.label].map((text) => letters(text) + axis);
    if (row.kind !== 'vector') return [{ row, name, spellings: spellings('') }];
    return AXES.map((axis, part) => ({
      row,
      part,
      name: `${name} ${axis}`,
      spellings: spellings(axis),
    }));
  });
}

function isUnitOf({ row }: Slot, unit: string, anyEngine: boolean): boolean {
  if (unit === '%') return row.ratio === true;
  return (
    spellsUnit(unit, row.unit) ||
    (anyEngine && engines.some((engine) => spellsUnit(unit, unitIn(engine, row))))
  );
}

/** Reads "Target Mass (kg)", "mass [kg]", "mass_kg" and "MASS" alike. */
function readHeading(written: string, slots: readonly Slot[]): (Slot & { unit: string }) | undefined {
  if (written.length > 80) return undefined;
  const heading = narrowed(written);
  const named = (name: string): Slot | undefined => {
    const spelling = letters(name);
    return slots.find(({ spellings }) => spellings.includes(spelling));
  };
  const [, before = '', bracketed, after = ''] = /^(.*?)[([]([^()[\]]*)[)\]](.*)$/s.exec(heading) ?? [];
  const inBrackets = bracketed === undefined ? undefined : named(before + after);
  if (inBrackets) return { ...inBrackets, unit: bracketed?.trim() ?? '' };
  const [, name = '', trailing = ''] =
    /^(.*?)(?:[\s_,]+([^\s_,]+)|(%))\s*$/s.exec(heading)?.filter(Boolean) ?? [];
  const withUnit = named(name);
  if (withUnit && isUnitOf(withUnit, trailing, true)) return { ...withUnit, unit: trailing };
  const plain = named(heading);
  return plain && { ...plain, unit: '' };
}

const ANY_INPUT = new Set(
  slotsOf(Object.values(tables).flatMap(rowList)).flatMap(({ spellings }) => spellings),
);

function slipFor(heading: string, slots: readonly Slot[]): Slot | undefined {
  const spelling = letters(narrowed(heading.slice(0, 80)).replace(/[([].*/s, ''));
  // "Model" in an aim's sheet is a column of its own, not a slip for "mode"; nor is "Target" one for "target x".
  if (ANY_INPUT.has(spelling) || ANY_INPUT.has(`${spelling}x`)) return undefined;
  return slots.find(({ row, spellings }) => !row.addedLater && nearMiss(spelling, spellings));
}

/** The delimiter and the row that name the most inputs. Rows above that one are a title. */
export function findHeader(text: string, slots: readonly Slot[]): { delimiter: string; header: SheetRecord } {
  const declared = /^"?sep=(.)"?[,;\t]*\n/i.exec(text.slice(0, 300))?.[1];
  let best: { delimiter: string; header: SheetRecord; score: number } | undefined;
  for (const delimiter of declared && declared !== '"' ? [declared] : DELIMITERS) {
    const candidates: SheetRecord[] = [];
    for (const { records } of readRecords(text.slice(0, 100_000), delimiter)) {
      if (candidates.push(...records) > MOST_TITLE_ROWS) break;
    }
    for (const header of candidates.slice(0, MOST_TITLE_ROWS + 1)) {
      const weights = header.cells
        .slice(0, MOST_SHEET_COLUMNS)
        .map((cell): number => (readHeading(cell, slots) ? 1 : slipFor(cell, slots) ? 0.5 : 0));
      const named = weights.reduce((sum, weight) => sum + weight, 0);
      // A one-word title such as "Distance" loses to a header of two columns.
      const score = named > 0 ? named + (header.cells.filter(Boolean).length > 1 ? 0.1 : 0) : 0;
      if (score > (best?.score ?? 0)) best = { delimiter, header, score };
    }
  }
  if (best) return best;
  return refuseSheet(
    text.trim() === ''
      ? 'The sheet is empty.'
      : `No header row names an input. Use headers such as: ${slots
          .slice(0, 8)
          .map(({ name }) => name)
          .join(', ')}.`,
  );
}

export function readColumns(
  { line, cells }: SheetRecord,
  slots: readonly Slot[],
  hasEngines: boolean,
): Column[] {
  if (cells.length > MOST_SHEET_COLUMNS)
    refuseSheet(`A sheet can have at most ${MOST_SHEET_COLUMNS} columns.`);
  const columns: Column[] = [];
  const others: string[] = [];
  for (const [index, cell] of cells.entries()) {
    const heading = cell.trim();
    const slot = readHeading(heading, slots);
    if (!slot) {
      others.push(heading);
      continue;
    }
    const twin = columns.find(({ name }) => name === slot.name);
    if (twin)
      refuseSheet(
        `Line ${line}: ${quote(twin.heading)} and ${quote(heading)} are duplicate columns for ${slot.name}. Remove or rename one.`,
      );
    // Brackets on a plain number may hold any note, such as "(HP)".
    const unit = slot.row.unit || slot.unit === '%' ? slot.unit : '';
    if (unit && !isUnitOf(slot, unit, hasEngines)) {
      refuseSheet(
        `Line ${line}: the column ${quote(heading)} is in ${quote(unit)}, but ${slot.name} takes ${slot.row.unit || 'plain numbers'}.`,
      );
    }
    columns.push({ ...slot, index, heading, unit });
  }
  const absent = slots.filter((slot) => !columns.some(({ name }) => name === slot.name));
  for (const heading of others) {
    const meant = slipFor(heading, absent);
    if (meant)
      refuseSheet(
        `Line ${line}: the column ${quote(heading)} is nearly “${meant.name}”. Correct it, or rename it if it is something else.`,
      );
  }
  return columns;
}
