import { ensureString } from 'ensure-string';
import { Refusal } from '../core/refusal.js';
import { describeType, isArrayBuffer } from '../core/shapes.js';

export const LARGEST_SHEET_BYTES = 32_000_000;
export const MOST_SHEET_LINES = 300_000;

/** A name in brackets on a line of its own, over a key with its value. */
const INI_SECTION = /^\[[^\],;\t\r\n]+\][\r\n]+(?:[;#].*[\r\n]+)*[\w. ]+=/m;

export type SheetSource = string | ArrayBuffer | ArrayBufferView;

export function refuseSheet(message: string): never {
  throw new Refusal('sheet', message);
}

/** `noun` is what the messages call the file. */
export function checkSheetSize(bytes: number, noun = 'sheet'): void {
  if (bytes > LARGEST_SHEET_BYTES)
    refuseSheet(`A ${noun} can be at most ${LARGEST_SHEET_BYTES / 1e6} MB. Split this one.`);
}

/** UTF-16 with no mark has a zero in every other byte, and `ensureString` doesn't look for that. */
function unmarkedEncoding(bytes: Uint8Array): string | undefined {
  const head = bytes.subarray(0, 200);
  const zeros = (parity: number): number =>
    head.filter((byte, index) => !byte && index % 2 === parity).length;
  return ['utf-16be', 'utf-16le'].find((_, parity) => zeros(parity) > head.length / 4);
}

export function bytesIn(source: unknown, noun: string): Uint8Array {
  const view = ArrayBuffer.isView(source);
  if (!view && !isArrayBuffer(source))
    refuseSheet(
      `A ${noun} must be ${noun === 'workbook' ? '' : 'text or '}bytes, not ${describeType(source)}.`,
    );
  const buffer = view ? source.buffer : source;
  // An array that was transferred to a worker is empty, and throws when it is read.
  if (buffer.byteLength === 0) return new Uint8Array();
  checkSheetSize(source.byteLength, noun);
  const bytes = new Uint8Array(buffer, view ? source.byteOffset : 0, source.byteLength);
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf)
    refuseSheet(
      'This is an old (.xls) or password-protected Excel workbook. Save it as .xlsx or CSV, or paste its cells.',
    );
  return bytes;
}

export function textOf(source: unknown, noun: string): string {
  if (typeof source !== 'string') {
    const bytes = bytesIn(source, noun);
    return ensureString(bytes, { encoding: unmarkedEncoding(bytes) });
  }
  checkSheetSize(source.length, noun);
  return source;
}

/** The sheet as text with \n line ends, whichever way it was saved. */
export function decodeSheet(source: unknown, noun = 'sheet'): string {
  const raw = textOf(source, noun);
  if (raw.startsWith('PK\x03\x04'))
    refuseSheet(
      noun === 'sheet'
        ? 'This is a workbook. Give an .xlsx file to readWorkbook first, or save it as CSV.'
        : 'This is a workbook. Save it as CSV, or paste its cells.',
    );
  if (raw.includes('\0')) refuseSheet('This is not a text file. Save the table as CSV, or paste its cells.');
  if (noun === 'sheet' && INI_SECTION.test(raw.slice(0, 5000)))
    refuseSheet('This is an INI file, and not a table. Open it as a project’s game data.');
  const lineEnds = /\r\n?|\n/g;
  for (let lines = 1; lineEnds.test(raw); lines++) {
    if (lines > MOST_SHEET_LINES)
      refuseSheet(`A ${noun} can have at most ${MOST_SHEET_LINES} lines. Split this one.`);
  }
  return raw.replace(lineEnds, '\n').replaceAll('\ufeff', '').replace('\x1a', '');
}
