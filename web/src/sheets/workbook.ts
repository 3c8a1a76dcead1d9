import type { Cell, CellValue, Sheet } from 'hucre/xlsx';
import Papa from 'papaparse';
import { Refusal } from '../core/refusal.js';
import { invalidInput, type Result } from '../core/result.js';
import type { Warning } from '../core/types.js';
import { quote } from '../text/parsed.js';
import { rounded } from '../text/rounding.js';
import { bytesIn } from './decode.js';
import { noticeOf } from './notices.js';
import { worksheetsIn } from './xlsx-parts.js';

/** A spreadsheet keeps this many digits of a number. */
const SHOWN_DIGITS = 15;

export interface Workbook {
  /** Each `text` is CSV, ready for `runSheet`. A sheet that the workbook hides is marked `hidden`. */
  sheets: { name: string; text: string; hidden?: boolean }[];
  warnings?: Warning[];
}

/** Such as C5. Both indices count from 0. */
export function cellName(row: number, column: number): string {
  const lettersOf = (index: number): string =>
    (index >= 26 ? lettersOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
  return `${lettersOf(column)}${row + 1}`;
}

/** A percent sign in quotes or after a backslash is only printed, and doesn't scale the number. */
function showsPercent(cell: Cell | undefined): boolean {
  return cell?.style?.numFmt?.replace(/"[^"]*"|[\\_].|\[[^\]]*\]/g, '').includes('%') ?? false;
}

function cellText(value: CellValue, cell: Cell | undefined): string {
  // An empty cell can mean a default, so a formula that was saved without its value must not read as empty.
  if (value === null) return cell?.formula === undefined ? '' : `=${cell.formula || 'formula'}`;
  if (value instanceof Date) return value.toJSON()?.replace('T00:00:00.000Z', '') ?? '';
  if (typeof value !== 'number') return String(value);
  return showsPercent(cell) ? `${rounded(100 * value, SHOWN_DIGITS)}%` : String(rounded(value, SHOWN_DIGITS));
}

function textOf({ rows, cells, merges = [] }: Sheet): string {
  const texts = rows.map((values, row) =>
    values.map((value, column) => cellText(value, cells?.get(`${row},${column}`))),
  );
  const holdsNumber = rows.map((values) => values.some((value) => typeof value === 'number'));
  for (const { startRow, endRow, startCol, endCol } of merges) {
    // A merged title or heading stays in its first cell, where the search for the header expects it.
    if (!holdsNumber[startRow]) continue;
    const text = texts[startRow]?.[startCol] ?? '';
    const lastColumn = typeof rows[startRow]?.[startCol] === 'number' ? endCol : startCol;
    for (const covered of texts.slice(startRow, endRow + 1)) covered.fill(text, startCol, lastColumn + 1);
  }
  return Papa.unparse(texts, { newline: '\n' });
}

function zeroFormulas({ name, cells }: Sheet): string[] {
  return [...(cells ?? [])].flatMap(([place, { formula, value }]) => {
    const [row = 0, column = 0] = place.split(',').map(Number);
    return formula !== undefined && value === 0 ? `${cellName(row, column)} of ${quote(name)}` : [];
  });
}

export const isZip = ([first, second, third]: Uint8Array): boolean =>
  first === 0x50 && second === 0x4b && third === 3;

export function workbookIn(bytes: unknown): Result<Workbook> {
  try {
    const { sheets, asksToRecalculate } = worksheetsIn(bytesIn(bytes, 'workbook'));
    return {
      ok: true,
      sheets: sheets.map((sheet) => ({
        name: sheet.name,
        text: textOf(sheet),
        ...(sheet.hidden && { hidden: true }),
      })),
      warnings: noticeOf(
        'not-calculated',
        asksToRecalculate ? sheets.flatMap(zeroFormulas) : [],
        (list) =>
          `The workbook asks to be recalculated, and these formulas give 0, which may not be their value: ${list}. Open it in a spreadsheet program, and save it again.`,
      ),
    };
  } catch (thrown) {
    const message =
      thrown instanceof Refusal
        ? thrown.message
        : 'This is not an .xlsx workbook, or it is damaged. Save it again, or save the sheet as CSV.';
    return invalidInput('workbook', message);
  }
}

/** The sheets of an .xlsx file, with each formula's last value. */
export function readWorkbook(bytes: ArrayBuffer | ArrayBufferView): Promise<Result<Workbook>> {
  return Promise.resolve(workbookIn(bytes));
}
