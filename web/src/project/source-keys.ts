// The keys that a source's field can be mapped to, such as `damage`, `target.x`, `points.2.damage` and `blast.maxDistance`.
import { type Row, rowList } from '../core/row.js';
import { AXES } from '../core/vector.js';
import type { Address } from './address.js';
import { nameRow, rememberedBy } from './items/kind.js';
import { kindOf } from './project.js';
import type { SourceList } from './source.js';

/** A menu offers this many numbered pairs. A mapping may have as many as a curve has points. */
const OFFERED_PAIRS = 8;
const BLAST = 'blast.';

/** One input, or one number within it. */
export interface SourceKey {
  key: string;
  label: string;
  /** The list of the item that it fills. A weapon's field may fill that weapon's own blast. */
  list: SourceList;
  address: Address;
  /** A part of a vector has the vector's row, and a part of a point has its own. */
  row: Row;
  part?: number;
}

/** Every input of the list's items but the engine, which is the project's. */
export const inputRows = rememberedBy(
  (list: SourceList) => list,
  (list): Readonly<Record<string, Row>> => {
    const { rows, inputs } = kindOf(list);
    return Object.fromEntries(
      Object.entries<Row>(rows).filter(([key]) => key !== 'engine' && inputs.includes(key)),
    );
  },
);

function pairKeys(list: SourceList, { key, fields }: Row, number: number): SourceKey[] {
  return rowList(fields).map((row) => ({
    key: `${key}.${number}.${row.key}`,
    label: `Point ${number} ${row.label}`,
    list,
    address: [key, number, row.key],
    row,
  }));
}

function ownKeys(list: SourceList, pairs: readonly number[]): SourceKey[] {
  return rowList(inputRows(list)).flatMap((row): SourceKey[] => {
    const whole: SourceKey = { key: row.key, label: row.label, list, address: [row.key], row };
    if (row.kind === 'list') return [whole, ...pairs.flatMap((number) => pairKeys(list, row, number))];
    return [whole, ...(row.kind === 'vector' ? AXES.map((_, part) => partOf(whole, part)) : [])];
  });
}

export function partOf(whole: SourceKey, part: number): SourceKey {
  const [key, label] = [`${whole.key}.${AXES[part]}`, `${whole.label} ${AXES[part]}`];
  return { ...whole, key, label, address: [whole.row.key, part], part };
}

export function sourceKeys(
  list: SourceList,
  pairs: readonly number[] = Array.from({ length: OFFERED_PAIRS }, (_, index) => index + 1),
): SourceKey[] {
  const name: SourceKey = { key: 'name', label: 'Name', list, address: ['name'], row: nameRow };
  const ofBlast = (list === 'weapons' ? ownKeys('blasts', pairs) : [])
    .filter(({ key }) => key !== 'distance')
    .map((each) => ({ ...each, key: BLAST + each.key, label: `Blast ${each.label}` }));
  return [name, ...ownKeys(list, pairs), ...ofBlast];
}

/** `points[2].damage` is the same as `points.2.damage`. */
export function sourceKey(list: SourceList, written: string): SourceKey | undefined {
  const wanted = written.replace(/\[(\d+)\]/, '.$1');
  const pair = /\.(\d{1,2})\./.exec(wanted)?.[1];
  return sourceKeys(list, pair ? [Number(pair)] : []).find(({ key }) => key === wanted);
}

/** Whether both would fill one value, as `target` and `target.x` do. */
export function keysOverlap(a: SourceKey, b: SourceKey): boolean {
  const shared = Math.min(a.address.length, b.address.length);
  return a.list === b.list && a.address.slice(0, shared).every((step, depth) => step === b.address[depth]);
}

/** The row that gives the unit of a key's numbers. A whole curve's unit is that of its distances. */
export function measuredRow({ row }: Pick<SourceKey, 'row'>): Row {
  return row.fields?.distance ?? row;
}
