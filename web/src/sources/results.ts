// What reading and writing sources report. These types are published, so this file names no library.
import type { Warning } from '../core/types.js';
import type { SourceList } from '../project/source.js';

export interface SourceWarning extends Warning {
  /** Where an item that failed is. */
  file?: string;
  line?: number;
  item?: string;
}

/** One field's text, before and after. */
export interface SourceChange {
  file: string;
  line: number;
  list: SourceList;
  item: string;
  /** The input's key, and the field that holds it. */
  key: string;
  field: string;
  /** It is empty for a field that is added. */
  before: string;
  after: string;
  /** A workbook is not rewritten. These say where to paste `after`. */
  worksheet?: string;
  cell?: string;
  note?: string;
}

export interface WrittenSources {
  /** Only the files that changed, each as text or bytes as it was given. */
  files: Record<string, string | Uint8Array>;
  changes: SourceChange[];
  warnings: Warning[];
}
