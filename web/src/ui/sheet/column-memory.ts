// The user's choices of columns, kept for the next file with the same header.
import { isRecord } from '../../core/shapes.js';
import type { ColumnMap } from '../../sheets/columns.js';
import { isResult } from '../../sheets/results.js';
import type { Table } from '../../sheets/table.js';

const STORAGE_KEY = 'hitlab-columns';
const MOST_HEADERS = 30;

/** A download has the header of the sheet that it came from. */
function signatureOf(calculator: string, { headings }: Table): string {
  const names = headings.filter(({ text }) => !isResult(text)).map(({ text }) => text.trim());
  return JSON.stringify([calculator, ...names]);
}

function stored(): Record<string, unknown> {
  try {
    const all: unknown = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}');
    return isRecord(all) ? all : {};
  } catch {
    return {};
  }
}

/** By the columns' ids. */
export function rememberedColumns(calculator: string, table: Table): ColumnMap {
  const choices = stored()[signatureOf(calculator, table)];
  const entries = table.headings.flatMap(({ id }, index) =>
    isRecord(choices) && index in choices ? [[id, choices[index]]] : [],
  );
  return Object.fromEntries(entries);
}

export function rememberColumns(calculator: string, table: Table, mapping: ColumnMap): void {
  const signature = signatureOf(calculator, table);
  const others = Object.entries(stored()).filter(([other]) => other !== signature);
  const choices = table.headings.flatMap(({ id }, index) =>
    Object.hasOwn(mapping, id) ? [[index, mapping[id]]] : [],
  );
  try {
    localStorage.setItem(
      STORAGE_KEY,
      JSON.stringify(
        Object.fromEntries([...others, [signature, Object.fromEntries(choices)]].slice(-MOST_HEADERS)),
      ),
    );
  } catch {
    // Without storage, the choices last as long as the sheet.
  }
}
