// One moment of a document, and the pure functions that make the next.
import { keysOf, type Row, type Rows } from '../core/row.js';
import { rangeFaults } from '../text/check-value.js';
import { exact } from '../text/format.js';
import { clamp } from '../text/rounding.js';
import { type Address, isWithin, withValueAt } from './address.js';
import type { Draft } from './draft.js';

export interface State<Values> {
  /** Each within its row's limits, so that any of them can be solved, converted and linked. */
  readonly values: Values;
  readonly drafts: readonly Draft[];
  /** The choice that made this state: the state before its run began, and what it said of its changes. */
  readonly choice?: { key: string; runStart: State<Values>; note?: string };
}

export function withoutDrafts(drafts: readonly Draft[], address: Address): Draft[] {
  // A value that the host gave badly has one draft for all of its boxes.
  return drafts.filter((draft) => !isWithin(draft.address, address) && !isWithin(address, draft.address));
}

/** Sets one value. A number in it that is out of range becomes a draft, over the nearest allowed one. */
export function withValue<Values>(
  state: State<Values>,
  address: Address,
  row: Row,
  value: unknown,
): State<Values> {
  let values = withValueAt(state.values, address, value);
  const drafts = withoutDrafts(state.drafts, address);
  for (const { inner, row: limits, value: attempted, problem } of rangeFaults(row, value)) {
    if (typeof attempted !== 'number') continue;
    const box: Address = [...address, ...inner];
    values = withValueAt(values, box, clamp(attempted, limits.min, limits.max));
    drafts.push({ address: box, text: exact(attempted), problem, attempted });
  }
  return { values, drafts };
}

export function withChanges<Values>(
  state: State<Values>,
  rows: Rows<Values>,
  changes: Partial<Values>,
): State<Values> {
  return keysOf(rows)
    .filter((key) => key in changes)
    .reduce((next, key) => withValue(next, [key], rows[key], changes[key]), state);
}

export function withDraft<Values>({ values, drafts }: State<Values>, draft: Draft): State<Values> {
  return { values, drafts: [...withoutDrafts(drafts, draft.address), draft] };
}

/** The drafts of the later items move up with them. */
export function withoutItem<Values>(
  { values, drafts }: State<Values>,
  list: Address,
  index: number,
): State<Values> {
  const items = list.reduce(
    (parent: unknown, step) => Reflect.get(Object(parent), step),
    values,
  ) as unknown[];
  const movedUp = (draft: Draft): Draft => {
    const place = draft.address[list.length];
    const isLater = isWithin(draft.address, list) && typeof place === 'number' && place > index;
    return isLater ? { ...draft, address: withValueAt(draft.address, [list.length], place - 1) } : draft;
  };
  return {
    values: withValueAt(
      values,
      list,
      items.filter((_, other) => other !== index),
    ),
    drafts: withoutDrafts(drafts, [...list, index]).map(movedUp),
  };
}
