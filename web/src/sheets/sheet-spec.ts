import type { Lab } from '../core/lab.js';
import type { Values } from '../core/parameter.js';
import type { Result } from '../core/result.js';
import type { Rows } from '../core/row.js';
import type { Warning } from '../core/types.js';

/** What a calculator says of its sheets. The machinery itself reads a row as values by column. */
export interface SheetSpec<Input = Values, Output = { warnings: Warning[] }> {
  /** What a column may hold. */
  rows: Rows<Input>;
  /** Whether the engine is only a choice of units, so that values can simply be converted to another's. */
  convertsUnits?: boolean;
  /** Inputs that a template has no column for. */
  notInTemplate?: readonly string[];
  compute(lab: Lab, input: Input): Result<Output>;
  /** They may name the units of the input's engine, in brackets. */
  headings(input: Input): readonly string[];
  /** One for each heading. */
  figures(output: Output, input: Input): number[];
  /** What a reader needs to know of these figures, beside the warnings. */
  remark?(input: Input): string | undefined;
}
