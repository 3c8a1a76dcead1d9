// Finds a sheet's header among its titles, and gives each column one heading.
import { isUnit } from '../text/units.js';
import { refuseSheet } from './decode.js';
import { readRecords, type SheetRecord } from './records.js';

export const MOST_SHEET_COLUMNS = 256;
const MOST_TITLE_ROWS = 50;
const DELIMITERS = ['\t', ';', ',', '|'];

/** How surely a heading names an input: 1 for its own name, less for a likely one, and 0 for none. */
export type Weigh = (heading: string) => number;

export interface Heading {
  /** As results show it: with its group where that tells it from another, and with the unit of a row of units. */
  text: string;
  /** What a mapping calls it, and no other column. */
  id: string;
  /** Its own cell, without either. */
  bare: string;
  unit?: string;
}

export const isBlank = (cell = ''): boolean => cell.trim() === '';
export const startsWithDigit = (cell: string): boolean => /^[^\p{L}\d#]*\d/u.test(cell);
export const hasNumbers = ({ cells }: SheetRecord): boolean => cells.some(startsWithDigit);
/** A spreadsheet's error value, such as #N/A, doesn't start a comment. */
export const startsComment = (cell = ''): boolean => /^\s*(#(?!N\/A|[A-Z/0]+[!?])|\/\/|-- |;)/.test(cell);

function scoreOf(record: SheetRecord, weigh: Weigh): number {
  const cells = record.cells.slice(0, MOST_SHEET_COLUMNS).filter((cell) => !isBlank(cell));
  // Beside numbers, a cell that only resembles a name is data.
  const least = hasNumbers(record) ? 0.5 : 0;
  const named = cells.map(weigh).reduce((sum, weight) => sum + (weight >= least ? weight : 0), 0);
  const trust = startsComment(cells[0]) ? 0.9 : 1;
  // With no name to go by, it is the row with the most words.
  if (named === 0) return (trust * cells.filter((cell) => !startsWithDigit(cell)).length) / 1e4;
  // A one-word title such as "Distance" loses to a header of two columns.
  return trust * named + (cells.length > 1 ? 0.1 : 0);
}

/** The delimiter and the row that name the most inputs. */
export function findHeader(text: string, weigh: Weigh): { delimiter: string; header: SheetRecord } {
  const declared = /^"?sep=(.)"?[,;\t]*\n/i.exec(text.slice(0, 300))?.[1];
  let best: { delimiter: string; header: SheetRecord; score: number } | undefined;
  for (const delimiter of declared && declared !== '"' ? [declared] : DELIMITERS) {
    const candidates: SheetRecord[] = [];
    for (const { records } of readRecords(text.slice(0, 100_000), delimiter)) {
      if (candidates.push(...records) > MOST_TITLE_ROWS) break;
    }
    for (const header of candidates.slice(declared ? 1 : 0, MOST_TITLE_ROWS + 1)) {
      const score = scoreOf(header, weigh);
      if (score > (best?.score ?? 0)) best = { delimiter, header, score };
    }
  }
  if (!best)
    refuseSheet(
      text.trim() === '' ? 'The sheet is empty.' : 'No header row was found. Give each column a name.',
    );
  if (best.header.cells.length > MOST_SHEET_COLUMNS)
    refuseSheet(`A sheet can have at most ${MOST_SHEET_COLUMNS} columns.`);
  return best;
}

/** Whether `top` groups the columns of `bottom`, as merged cells do. */
export function isStacked(top: SheetRecord, bottom: SheetRecord): boolean {
  const spans = bottom.cells.some(
    (cell, index) =>
      index > 0 &&
      !isBlank(cell) &&
      isBlank(top.cells[index]) &&
      top.cells.slice(1, index).some((group) => !isBlank(group)),
  );
  return top.line + 1 === bottom.line && spans && !hasNumbers(top) && !hasNumbers(bottom);
}

const unitIn = (cell = ''): string => cell.trim().replace(/^[([](.*)[)\]]$/, '$1');

export function isUnitsRow(record: SheetRecord): boolean {
  // A dash stands for no unit.
  if (record.cells.every((cell) => /^[\s\-–—]*$/.test(cell))) return true;
  const words = record.cells
    .slice(1)
    .map(unitIn)
    .filter((cell) => /[\p{L}%°]/u.test(cell));
  const units = [unitIn(record.cells[0]), ...words].filter(isUnit);
  return (
    units.length > 0 &&
    2 * units.length >= words.length &&
    !record.cells.some((cell) => startsWithDigit(cell) && !isUnit(unitIn(cell)))
  );
}

export function headingsOf(
  names: readonly string[],
  weigh: Weigh,
  groups: readonly string[] = [],
  units: readonly string[] = [],
): Heading[] {
  const counts = new Map<string, number>();
  let group = '';
  return Array.from(
    { length: Math.min(MOST_SHEET_COLUMNS, Math.max(names.length, groups.length)) },
    (_, index) => {
      const [own = '', above = ''] = [names[index], groups[index]];
      group = above.trim() || group;
      const whole = `${group} ${own.trim()}`.trim();
      const isRepeated = names.filter((other) => other.trim() === own.trim()).length > 1;
      const needsGroup = weigh(whole) > weigh(own);
      const bare = isBlank(own) ? above : needsGroup ? whole : own;
      const name = isRepeated && group && !isBlank(own) ? whole : bare;
      const count = (counts.get(name.trim()) ?? 0) + 1;
      counts.set(name.trim(), count);
      const id = isBlank(name) ? `Column ${index + 1}` : `${name.trim()}${count > 1 ? ` #${count}` : ''}`;
      // The first cell of a row of units may be its label.
      const unit =
        /[\p{L}%°]/u.test(units[index] ?? '') && (index > 0 || isUnit(unitIn(units[0])))
          ? unitIn(units[index])
          : undefined;
      return { text: unit ? `${name.trim()} (${unit})` : name, id, bare, unit };
    },
  );
}
