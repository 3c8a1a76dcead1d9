import Papa from 'papaparse';
import { rounded } from './rounding.js';

export type Cell = string | number;

export interface CsvStyle {
  delimiter?: string;
  decimal?: '.' | ',';
}

/** A spreadsheet would run such a cell as a formula. */
const FORMULA = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
const SIGNED_NUMBER = /^\s*[+-][\d.,]+(?:e[+-]?\d+)?\s*%?$/i;

/** Without the apostrophe that `toCsv` puts before a formula. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;
}

/**
 * Computed figures without the solver's rounding error, which would show as 45.0000000000667 or 4.07e-15.
 * A figure that is not next to a round one keeps every digit. The threshold for 0 shrinks with the row's largest
 * figure, so that a row of tiny ones is kept.
 */
export function withoutNoise(cells: readonly Cell[]): Cell[] {
  const largest = Math.max(...cells.map((cell) => (typeof cell === 'number' ? Math.abs(cell) : 0)));
  return cells.map((cell) => {
    if (typeof cell !== 'number' || Number.isInteger(cell)) return cell;
    if (Math.abs(cell) < 1e-9 * Math.min(1, largest)) return 0;
    const round = rounded(cell, 6);
    return Math.abs(cell - round) < 1e-9 * Math.abs(cell) ? round : cell;
  });
}

export function toCsv(
  rows: readonly (readonly Cell[])[],
  { delimiter = ',', decimal = '.' }: CsvStyle = {},
): string {
  const text = (cell: Cell): string => {
    // A spreadsheet keeps 15 digits, and the last two of a double are noise.
    if (typeof cell === 'number') return String(Number(cell.toPrecision(15))).replace('.', decimal);
    return FORMULA.test(cell) && !SIGNED_NUMBER.test(cell) ? `'${cell}` : cell;
  };
  // Quoting every likely delimiter keeps a formula from starting mid-cell where another one is assumed.
  return Papa.unparse(
    rows.map((row) => row.map(text)),
    { delimiter, quotes: (cell: string) => /[,;\t][^\S\t]*[=+\-@]/.test(cell) },
  );
}
