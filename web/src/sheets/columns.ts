// Decides what each column is read as: by the mapping, or else by its heading.
import { Refusal } from '../core/refusal.js';
import { type Row, rowList } from '../core/row.js';
import type { Warning } from '../core/types.js';
import { quote } from '../text/parsed.js';
import { isUnit } from '../text/units.js';
import { holdsItsKind, holdsNumbers } from './cells.js';
import type { Heading, Weigh } from './header.js';
import {
  type Column,
  fitsUnit,
  isWholeVector,
  letters,
  needsMapping,
  readHeading,
  readingsOf,
  type Slot,
  slipFor,
  slotsOf,
} from './headings.js';
import { fewOf, noticeOf } from './notices.js';
import { isResult } from './results.js';
import type { SheetSpec } from './sheet-spec.js';
import type { Table } from './table.js';

/** An input's key, such as `speed` or `target.x`, with or without the unit of its cells. `null` passes a column through. */
export type ColumnChoice = string | { key: string; unit?: string | undefined } | null;
export type ColumnMap = Readonly<Record<string, ColumnChoice | undefined>>;

export interface ColumnPlan {
  columns: Column[];
  notices: Warning[];
}

/** A name changes no result. */
export const isInput = ({ row }: Slot): boolean => row.kind !== 'text';

/** What the names of columns are judged by. */
type Names = Pick<SheetSpec, 'rows' | 'derived' | 'synonyms'>;

export function slotsFor({ rows, derived }: Names): Slot[] {
  return [
    ...slotsOf(rowList(rows)),
    ...slotsOf(derived ? [derived.row] : []).map((slot) => ({ ...slot, spellings: [] })),
  ];
}

/** The key of the input for which this is a common name. */
export function synonymOf({ rows, synonyms = {} }: Names, heading: string): string | undefined {
  const names = readingsOf(heading).map(({ name }) => name);
  const isNamed = ({ key, label }: Row): boolean =>
    names.includes(letters(key)) || names.includes(letters(label));
  return (
    rowList(rows).filter(needsMapping).find(isNamed)?.key ??
    Object.entries(synonyms).find(([, pattern]) => names.some((name) => pattern.test(name)))?.[0]
  );
}

/** Common names help to find the header row, but they never cause a column to be read. */
export function weigherFor(spec: Names, mapping: ColumnMap = {}): Weigh {
  const [slots, mapped] = [slotsFor(spec), Object.keys(mapping).map((name) => name.trim().toLowerCase())];
  return (heading) => {
    if (mapped.includes(heading.trim().toLowerCase()) || readHeading(heading, slots)) return 1;
    return slipFor(heading, slots) ? 0.5 : synonymOf(spec, heading) ? 0.4 : 0;
  };
}

/** What a heading says of its numbers. A plain number's brackets may hold any note, such as "(HP)". */
export function noteOf({ bare, unit }: Heading, { row }: Slot): string {
  const note = unit ?? readingsOf(bare)[0]?.note ?? '';
  return row.unit || note === '%' ? note : '';
}

export function indicesOf(name: string, { headings }: Table): number[] {
  const lower = (text: string): string => text.trim().toLowerCase();
  const tests = [
    ({ id }: Heading) => id === name,
    (heading: Heading) => [heading.id, heading.text, heading.bare].map(lower).includes(lower(name)),
  ];
  return (
    tests
      .map((test) => [...headings.keys()].filter((index) => test(headings[index] as Heading)))
      .find(({ length }) => length > 0) ?? []
  );
}

function mappedColumn(
  name: string,
  choice: NonNullable<ColumnChoice>,
  indices: number[],
  { headings }: Table,
  slots: Slot[],
): Column {
  const refuse = (reason: string): never => {
    throw new Refusal('columns', `The mapping of ${quote(name)} is not valid. ${reason}`);
  };
  const { key, unit: given } = typeof choice === 'string' ? { key: choice, unit: undefined } : choice;
  if (typeof key !== 'string' || typeof (given ?? '') !== 'string')
    return refuse('Give a key, null, or { key, unit }.');
  const slot = slots.find((each) => letters(each.key) === letters(key));
  if (!slot)
    return refuse(
      `There is no input ${quote(key)}. The inputs are: ${slots.flatMap((each) => (each.part === undefined ? each.key : [])).join(', ')}.`,
    );
  const [index = 0] = indices;
  const heading = headings[index] as Heading;
  if (indices.length > 1)
    return refuse(
      `Say which is meant: ${indices.map((each) => quote(headings[each]?.id ?? '')).join(' or ')}.`,
    );
  const note = noteOf(heading, slot);
  const unit = given ?? (isUnit(note) ? note : '');
  if (unit && !fitsUnit(slot.row, unit))
    return refuse(`It is in ${quote(unit)}, but ${slot.name} takes ${slot.row.unit || 'plain numbers'}.`);
  return { ...slot, index, heading: heading.text.trim(), unit };
}

/** Whether both would fill one value, as "Target" and "Target X" do. */
export const overlap = (a: Slot, b: Slot): boolean =>
  a.key === b.key || (a.row === b.row && (isWholeVector(a) || isWholeVector(b)));

const quoted = ({ heading }: Column): string => quote(heading);

/** Names each column that is not read although it looks like an input, or holds numbers that might be one. */
function unreadNotices(
  spec: SheetSpec,
  { rows }: Table,
  unnamed: readonly [number, Heading][],
  absent: readonly Slot[],
): Warning[] {
  const [slips, likely, numeric]: [string[], string[], string[]] = [[], [], []];
  for (const [index, { id, text, bare }] of unnamed) {
    if (isResult(text)) continue;
    const slip = slipFor(bare, absent);
    const keys = [
      ...readingsOf(bare).map(({ name }) => name),
      letters(synonymOf(spec, bare)?.split(' ')[0] ?? ''),
    ];
    const meant = absent.find((slot) => isInput(slot) && keys.includes(letters(slot.key)));
    if (slip) slips.push(`${quote(bare.trim())} is nearly “${slip.name}”`);
    else if (meant) likely.push(`${quote(id)} may be “${meant.name}”`);
    else if (holdsNumbers(index, rows)) numeric.push(quote(id));
  }
  return [
    ...noticeOf('near-miss', slips, (list) => `Not read, in case it is something else: ${list}.`),
    ...noticeOf('likely-input', likely, (list) => `Not read: ${list}. Map a column to have it read.`),
    ...noticeOf(
      'unread-numbers',
      numeric,
      (list) => `These columns hold numbers that no result uses: ${list}.`,
    ),
  ];
}

/** Throws a `Refusal` for a mapping that doesn't fit the sheet. */
export function planColumns(spec: SheetSpec, table: Table, mapping: ColumnMap = {}): ColumnPlan {
  const slots = slotsFor(spec);
  const { headings } = table;
  const decided = new Set<number>();
  const mapped: Column[] = [];
  for (const [name, choice] of Object.entries(mapping)) {
    if (choice === undefined) continue;
    const indices = indicesOf(name, table);
    if (choice !== null && indices.length === 0)
      throw new Refusal(
        'columns',
        `The sheet has no column ${quote(name)}. It has: ${fewOf(headings.map(({ id }) => quote(id)))}.`,
      );
    for (const index of indices) decided.add(index);
    if (choice === null) continue;
    const column = mappedColumn(name, choice, indices, table, slots);
    const twin = mapped.find((other) => overlap(other, column) || other.index === column.index);
    if (twin)
      throw new Refusal('columns', `${quoted(twin)} and ${quoted(column)} can’t both be ${column.name}.`);
    mapped.push(column);
  }

  const others = [...headings.entries()].filter(([index]) => !decided.has(index));
  const named = others.flatMap(([index, heading]): Column[] => {
    const slot = readHeading(heading.bare, slots);
    const isTaken = slot && mapped.some((column) => overlap(column, slot));
    return slot && !isTaken
      ? [
          {
            ...slot,
            index,
            heading: heading.text.trim(),
            unit: slot.note || heading.unit ? noteOf(heading, slot) : '',
          },
        ]
      : [];
  });
  const inOtherUnit = named.filter(({ row, unit }) => unit && !fitsUnit(row, unit));
  const own = named.filter((column) => !inOtherUnit.includes(column) && !holdsItsKind(column, table.rows));
  const readable = named.filter((column) => !inOtherUnit.includes(column) && !own.includes(column));
  // Each table of a sheet may write the name of one input differently.
  const layouts = [...new Set(table.rows.map((row) => row.columns))];
  const meet = (a: Column, b: Column): boolean =>
    layouts.some((has) => !has || (has.has(a.index) && has.has(b.index)));
  const repeated = readable.filter((column) =>
    readable.some((other) => other !== column && overlap(other, column) && meet(other, column)),
  );
  const columns = [...mapped, ...readable.filter((column) => !repeated.includes(column))].sort(
    (a, b) => a.index - b.index,
  );

  const absent = slots.filter((slot) => ![...mapped, ...named].some((column) => overlap(column, slot)));
  const unnamed = others.filter(([index]) => !named.some((column) => column.index === index));
  const notices = [
    ...unreadNotices(spec, table, unnamed, absent),
    ...noticeOf(
      'assumed-unit',
      columns.flatMap((column) =>
        !mapped.includes(column) && !column.unit && column.row.unit === 'rpm' ? quoted(column) : [],
      ),
      (list) =>
        `${list} names no unit, so it is read as rounds a minute. If it holds shots a second, or the time between shots, map it with that unit.`,
    ),
    ...noticeOf(
      'duplicate-columns',
      repeated.map(({ index }) => quote(headings[index]?.id ?? '')),
      (list) => `Not read, as duplicate columns for one input: ${list}. Say which is meant.`,
    ),
    ...noticeOf(
      'other-unit',
      inOtherUnit.map(
        (column) =>
          `${quoted(column)} is in ${quote(column.unit)}, but ${column.name} takes ${column.row.unit || 'plain numbers'}`,
      ),
      (list) => `Not read: ${list}.`,
    ),
    ...noticeOf(
      'own-column',
      own.map(
        (column) =>
          `${quoted(column)} holds no ${column.row.ratio ? 'chance from 0 to 1' : `${column.name} that Hitlab knows`}`,
      ),
      (list) => `Passed through: ${list}.`,
    ),
  ];
  return { columns, notices };
}
