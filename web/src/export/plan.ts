import type { Warning } from '../core/types.js';

/** What a calculator decides about its code. */
export interface Plan {
  /** In Mustache. It lists the declarations with `{{#constants}}`. */
  template: string;
  /** The lines of the opening comment. */
  header: string[];
  /** Those that the chosen lines use are declared, in this order. */
  constants: object;
  /** The template's sections and variables. */
  view?: Record<string, string | boolean>;
  warnings: Warning[];
}
