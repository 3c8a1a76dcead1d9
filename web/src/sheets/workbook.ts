import { strFromU8, strToU8, unzipSync, Zip, ZipPassThrough } from 'fflate';
import Papa from 'papaparse';
import readXlsxFile from 'read-excel-file/universal';
import { Refusal } from '../core/refusal.js';
import { invalidInput, type Result } from '../core/result.js';
import { bytesIn, refuseSheet } from './decode.js';

export const LARGEST_UNPACKED_BYTES = 100_000_000;
/** Empty ones count, up to the farthest that is filled. */
const MOST_CELLS = 10_000_000;

export interface Workbook {
  /** Each `text` is CSV, ready for `runSheet`. */
  sheets: { name: string; text: string }[];
}

function unpacked(bytes: Uint8Array): Record<string, Uint8Array> {
  let total = 0;
  return unzipSync(bytes, {
    // A part is unpacked into as many bytes as it claims, and no more.
    filter({ name, size, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      total += Math.max(size, originalSize);
      if (total > LARGEST_UNPACKED_BYTES)
        refuseSheet(
          `A workbook can unpack to at most ${LARGEST_UNPACKED_BYTES / 1e6} MB. Save the sheet as CSV.`,
        );
      return true;
    },
  });
}

/** One stray cell in a far corner would be read as a table of billions. */
function cellsIn(part: string): number {
  let [rows, columns] = [0, 0];
  for (const [, column = '', row] of part.matchAll(/\sr=["']([A-Z]{0,9})(\d+)["'][^<>/]{0,200}>/g)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...column].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * Math.max(1, columns);
}

/** The reader gives an error, or a formula that was saved without its value, as empty. An empty cell can mean a default. */
function withFaultsAsText(part: string): string {
  return part
    .replace(/(<(?:\w{1,9}:)?c [^<>]{0,200}t=)["']e["']/g, '$1"str"')
    .replace(
      /<c (r="\w+")(?: s="\d+"| t="n"){0,2}><f>([^<]*)<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      '<c $1 t="str"><v>=$2</v></c>',
    );
}

/** The reader would unpack large parts in a worker, which a content security policy may forbid. It copies these. */
function repacked(parts: readonly [name: string, text: string][]): Blob {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  for (const [name, part] of parts) {
    const file = new ZipPassThrough(name);
    zip.add(file);
    file.push(strToU8(withFaultsAsText(part)), true);
  }
  zip.end();
  return new Blob(chunks);
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.replace('T00:00:00.000Z', '') ?? '';
  // A spreadsheet shows 15 digits.
  return typeof value === 'number' ? String(Number(value.toPrecision(15))) : String(value ?? '');
}

export const isZip = ([first, second, third]: Uint8Array): boolean =>
  first === 0x50 && second === 0x4b && third === 3;

/** The sheets of an .xlsx file, with each formula's last value. */
export async function readWorkbook(bytes: ArrayBuffer | ArrayBufferView): Promise<Result<Workbook>> {
  try {
    const parts = unpacked(bytesIn(bytes, 'workbook'));
    if ('content.xml' in parts)
      refuseSheet('This is an .ods workbook. Save it as .xlsx or CSV, or paste its cells.');
    const texts = Object.entries(parts).map(([name, part]): [string, string] => [name, strFromU8(part)]);
    if (texts.reduce((sum, [, part]) => sum + cellsIn(part), 0) > MOST_CELLS)
      refuseSheet(
        `A workbook can span at most ${MOST_CELLS / 1e6} million cells. Clear its far rows and columns, or save the sheet as CSV.`,
      );
    const sheets = await readXlsxFile(repacked(texts), { trim: false });
    return {
      ok: true,
      sheets: sheets.map(({ sheet, data }) => ({
        name: sheet,
        text: Papa.unparse(
          data.map((row) => row.map(cellText)),
          { newline: '\n' },
        ),
      })),
    };
  } catch (thrown) {
    const message =
      thrown instanceof Refusal
        ? thrown.message
        : 'This is not an .xlsx workbook, or it is damaged. Save it again, or save the sheet as CSV.';
    return invalidInput('workbook', message);
  }
}
