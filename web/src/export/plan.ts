import type { Warning } from '../core/types.js';
import type { Dialect, Unit } from './dialect.js';

/** What a calculator decides about its code. */
export interface Plan {
  /** In Mustache, which gives the notation of `program.ts`. */
  template: string;
  partials?: Record<string, string>;
  /** The template's sections and variables. */
  view?: object;
  /** Those that the code uses are declared, in this order. */
  constants: object;
  unit: Omit<Unit, 'name'>;
  /** The lines of the opening comment. */
  header(dialect: Dialect): string[];
  warnings: Warning[];
}
