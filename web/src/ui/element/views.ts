import type { Key } from '../../core/row.js';
import type { CommonValues } from '../../document/descriptor.js';
import type { TableData } from '../panels/table.js';
import type { Stat } from '../parts.js';
import type { Workspace } from './workspace.js';

/** How one calculator shows its answer. None of these changes any state. */
export interface Views<Values, Answer> {
  answer(answer: Answer): unknown;
  /** What goes under the answer, and need not stay in view on a phone. */
  explanation(answer: Answer): unknown;
  pictures(answer: Answer): unknown;
  table?(answer: Answer): TableData | undefined;
  /** Sections of its own, above those that all calculators have. */
  tools?(answer: Answer): unknown;
  guide(): unknown;
  /** Every figure shown but the table's, for Copy Results. The first is the headline. */
  report(answer: Answer): Stat[];
  /** Replaces the usual item picker at the top of the tab. */
  picker?(): unknown;
  /** A grid of the tab's items, while it is switched on. */
  grid?(): unknown;
  /** Replaces the usual field in the form, unless it gives undefined. */
  field?(key: Key<Values>): unknown;
  /** What the form says under a field. */
  afterField?(key: Key<Values>): unknown;
}

export interface ViewsClass<Values extends CommonValues, Answer> {
  new (workspace: Workspace<Values, Answer>): Views<Values, Answer>;
  /** A style sheet of its own. */
  readonly styles?: string;
}
