import type { Row } from '../../core/row.js';
import type { Field } from '../../document/field.js';
import type { Draft } from '../../project/drafts.js';
import type { State } from '../../project/state.js';
import type { Cell } from '../../text/csv.js';

/** The key of the column of names. */
export const NAME = 'name';

export interface ResultColumn {
  heading: string;
  valueAt(index: number): Cell;
  format(value: number): string;
  isBest?(index: number): boolean;
}

/** A column of tick boxes. */
export interface Ticks {
  heading: string;
  has(index: number): boolean;
  toggle(index: number): void;
}

export type PastedCell = Draft & { row: Row };

export interface GridData {
  /** Says what the results are. */
  caption: string;
  /** The list of items. */
  field: Field;
  /** The inputs that get a column without being asked for. */
  usedKeys: readonly string[];
  results: readonly ResultColumn[];
  ticks?: Ticks | undefined;
  isChoiceLocked: boolean;
  isStale: boolean;
  /** Takes the cells as one undo step. `base` already has the new and the renamed items. */
  paste(base: State, cells: readonly PastedCell[]): void;
}

/** The name and the tick box can be focused too, so they come before the first input in a row's positions. */
export function firstInputColumn(grid: Pick<GridData, 'ticks'> | undefined): number {
  return grid?.ticks ? 2 : 1;
}

/** The fields of one item that can have a column. */
export function numberFields(list: Field, index: number): Field[] {
  return list.inner(index).filter(({ row: { kind } }) => kind === 'number' || kind === 'integer');
}
