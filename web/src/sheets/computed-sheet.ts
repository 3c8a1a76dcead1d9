import type { Values } from '../core/parameter.js';
import type { Result } from '../core/result.js';
import type { Warning } from '../core/types.js';

export interface ComputedRow<Output = { warnings: Warning[] }> {
  /** Where the row starts in the file, from 1. */
  line: number;
  /** Every cell as it was, in the order of `header`. */
  cells: string[];
  /** What the cells were read as; absent if one could not be read. */
  input?: Values;
  result: Result<Output>;
}

export interface ComputedSheet<Output = { warnings: Warning[] }> {
  header: string[];
  rows: ComputedRow<Output>[];
  warnings: Warning[];
  /** The columns that name an input: their place in `header`, the input's key, and whether any row read them. */
  columns?: { index: number; key: string; unit: string; used: boolean }[];
  /** How the file was written, for writing it back the same way. */
  delimiter: string;
  decimal: '.' | ',';
}
