import type { Result } from '../../core/result.js';
import type { Warning } from '../../core/types.js';
import type { SheetSource } from '../../sheets/decode.js';
import { isZip, readWorkbook } from '../../sheets/workbook.js';
import { bytesOf } from '../panels/drop-zone.js';

/** One table of what the user gave. It can be read again, whatever becomes of the file. */
export interface Page {
  name: string;
  text: SheetSource;
  hidden?: boolean;
  warnings?: Warning[];
}

/** A workbook's sheets that hold anything, with the hidden ones last, or else the one table of a paste or a file. */
export async function pagesOf(source: string | File): Promise<Result<{ pages: Page[] }>> {
  if (typeof source === 'string') return { ok: true, pages: [{ name: '', text: source }] };
  const read = await bytesOf(source, 'sheet');
  if (!read.ok) return read;
  if (!isZip(new Uint8Array(read.content))) return { ok: true, pages: [{ name: '', text: read.content }] };
  const workbook = await readWorkbook(read.content);
  if (!workbook.ok) return workbook;
  const filled = workbook.sheets
    .filter(({ text }) => /[^\s,"]/.test(text))
    .map((sheet) => ({ ...sheet, warnings: workbook.warnings ?? [] }));
  filled.sort((a, b) => Number(a.hidden ?? false) - Number(b.hidden ?? false));
  return { ok: true, pages: filled.length > 0 ? filled : [{ name: '', text: '' }] };
}
