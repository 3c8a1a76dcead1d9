import type { Warning } from '../core/types.js';
import type { NumberRules } from '../text/number.js';
import { quote } from '../text/parsed.js';
import { cellText } from './cells.js';
import type { SheetRecord } from './records.js';

/** `1,000` and `1.000` have two readings. */
const TWO_READINGS = /^\D?[1-9]\d{0,2}[.,]\d{3}(?![\d.,])/;

/** The decimal mark that a number shows beyond doubt, if any. */
function decimalMarkOf(text: string): string | undefined {
  if (text.length > 64 || TWO_READINGS.test(text)) return undefined;
  const marks = text.match(/[.,](?=\d)/g) ?? [];
  return marks.at(-1) === marks.at(-2) ? undefined : marks.at(-1);
}

const MOST_SAMPLED_ROWS = 2000;

/** The one mark that the plain numbers in the first columns of the first rows show, whether or not they are read. */
export function markAmong(rows: readonly SheetRecord[], width: number): '.' | ',' | undefined {
  const cells = rows.slice(0, MOST_SAMPLED_ROWS).flatMap((row) => row.cells.slice(0, width));
  const marks = new Set(
    cells.filter((cell) => /^\s*[+-]?\d+[.,]\d+\s*%?$/.test(cell)).map((cell) => decimalMarkOf(cell.trim())),
  );
  return marks.has('.') === marks.has(',') ? undefined : marks.has('.') ? '.' : ',';
}

/** Finds the sheet's decimal mark from the numbers that show it beyond doubt. */
export class DecimalEvidence {
  readonly #marks = new Set<string | undefined>();
  #doubtful?: { line: number; text: string };

  note({ line, cells }: SheetRecord, columns: readonly { index: number }[]): void {
    for (const { index } of columns) {
      const text = cellText(cells[index]);
      if (!text.includes(',') && !text.includes('.')) continue;
      this.#marks.add(decimalMarkOf(text));
      if (TWO_READINGS.test(text) && !this.#doubtful?.text.includes(',')) this.#doubtful = { line, text };
    }
  }

  verdict(delimiter: string): NumberRules['decimal'] {
    const [point, comma] = [this.#marks.has('.'), this.#marks.has(',')];
    if (point !== comma) return point ? '.' : ',';
    return point || delimiter === ';' ? 'unknown' : undefined;
  }

  warnings(decimal: NumberRules['decimal']): Warning[] {
    const { line, text = '' } = this.#doubtful ?? {};
    if (!line || (decimal !== ',' && !(decimal === '.' && text.includes(',')))) return [];
    const message = `Line ${line}: ${quote(text)} is ambiguous by itself. Such numbers were read with the decimal ${decimal === ',' ? 'comma' : 'point'} that the other cells use.`;
    return [{ code: 'decimal-mark', message }];
  }
}
