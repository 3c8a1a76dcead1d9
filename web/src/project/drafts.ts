// Values beside the text that was typed for them, and the pure functions that change both together.
import { keysOf, type Row, type Rows } from '../core/row.js';
import { rangeFaults } from '../text/check-value.js';
import { exact } from '../text/format.js';
import { clamp } from '../text/rounding.js';
import { type Address, isWithin, valueAt, withValueAt } from './address.js';

/** The text of one field. Without a problem, it only records how the user wrote the value. */
export interface Draft {
  address: Address;
  text: string;
  problem?: string;
  /** What the text reads as, even if that is out of range. */
  attempted?: unknown;
  /** Set by the host page, not typed. */
  fromHost?: boolean;
}

export interface Drafted<Values> {
  /** Each within its row's limits, so that any of them can be solved, converted and saved. */
  readonly values: Values;
  readonly drafts: readonly Draft[];
}

export function withoutDrafts(drafts: readonly Draft[], address: Address): Draft[] {
  // An invalid value from the host page has one draft for all of its text boxes.
  return drafts.filter((draft) => !isWithin(draft.address, address) && !isWithin(address, draft.address));
}

/** Turns each number under `address` that is out of range into a draft, over the nearest allowed one. */
export function withRangeFaults<Values>(state: Drafted<Values>, address: Address, row: Row): Drafted<Values> {
  let { values, drafts } = state;
  for (const { inner, row: limits, value: attempted, problem } of rangeFaults(
    row,
    valueAt(values, address),
  )) {
    if (typeof attempted !== 'number') continue;
    const box: Address = [...address, ...inner];
    values = withValueAt(values, box, clamp(attempted, limits.min, limits.max));
    drafts = [...drafts, { address: box, text: exact(attempted), problem, attempted }];
  }
  return { values, drafts };
}

export function withValue<Values>(
  { values, drafts }: Drafted<Values>,
  address: Address,
  row: Row,
  value: unknown,
): Drafted<Values> {
  const next = { values: withValueAt(values, address, value), drafts: withoutDrafts(drafts, address) };
  return withRangeFaults(next, address, row);
}

export function withChanges<Values>(
  state: Drafted<Values>,
  rows: Rows<Values>,
  changes: Partial<Values>,
): Drafted<Values> {
  return keysOf(rows)
    .filter((key) => key in changes)
    .reduce((next, key) => withValue(next, [key], rows[key], changes[key]), state);
}

export function withDraft<Values>({ values, drafts }: Drafted<Values>, draft: Draft): Drafted<Values> {
  return { values, drafts: [...withoutDrafts(drafts, draft.address), draft] };
}

/** The drafts of the later items move up with them. */
export function withoutItem<Values>(
  { values, drafts }: Drafted<Values>,
  list: Address,
  index: number,
): Drafted<Values> {
  const items = valueAt(values, list) as unknown[];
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
