import type { Warning } from '../core/types.js';
import type { Dialect } from './dialect.js';
import type { Section } from './section.js';

/** What a calculator decides about its code. */
export interface Plan {
  sections: Section[];
  /** Names the class, module or prefix unless the user does. */
  usualName: string;
  isGodot: boolean;
  /** What the code is, and which inputs differ from their defaults. They open the file. */
  title: string;
  input?: object;
  /** The rest of the opening comment. */
  header(dialect: Dialect): string[];
  /** Makes a whole script of the declarations, in place of the language's usual file. */
  script?: { functions: string[]; wrap(declarations: string[], name: string): string };
  warnings: Warning[];
}

/** Whether a public function is asked for, by its name in TypeScript. */
export type Wants = (name: string) => boolean;
