import type { Cell } from '../text/csv.js';
import { type NumberRules, parseNumber } from '../text/number.js';

const RUN_LENGTH = 2048;

interface Keyed<Item> {
  item: Item;
  /** Numbers come before text, and empty cells last in either direction. */
  rank: number;
  key: Cell;
}

function keyed<Item>(item: Item, cell: Cell, decimal: NumberRules['decimal']): Keyed<Item> {
  if (typeof cell === 'number') return { item, rank: 0, key: cell };
  const number = parseNumber(cell.replace(/[^\d%]{1,8}$/, ''), { ratio: true, decimal });
  return number.ok ? { item, rank: 0, key: number.value } : { item, rank: cell === '' ? 2 : 1, key: cell };
}

/** A stable merge sort in short steps, since the built-in sort can't pause. It yields the share that is done. */
export function* sortSteps<Item>(
  items: readonly Item[],
  cellOf: (item: Item) => Cell,
  descending: boolean,
  decimal: NumberRules['decimal'],
): Generator<number, Item[]> {
  const collator = new Intl.Collator(undefined, { numeric: true });
  const compare = (a: Keyed<Item>, b: Keyed<Item>): number =>
    a.rank - b.rank ||
    (descending ? -1 : 1) *
      (a.rank === 0 ? Number(a.key) - Number(b.key) : collator.compare(String(a.key), String(b.key)));
  let runs: Keyed<Item>[][] = [];
  for (let start = 0; start < items.length; start += RUN_LENGTH) {
    runs.push(
      items
        .slice(start, start + RUN_LENGTH)
        .map((item) => keyed(item, cellOf(item), decimal))
        .sort(compare),
    );
    yield (0.5 * start) / items.length;
  }
  while (runs.length > 1) {
    const merged: Keyed<Item>[][] = [];
    for (let pair = 0; pair < runs.length; pair += 2) {
      const [left = [], right = []] = runs.slice(pair, pair + 2);
      const run: Keyed<Item>[] = [];
      for (let [fromLeft, fromRight] = [0, 0]; run.length < left.length + right.length; ) {
        const [a, b] = [left[fromLeft], right[fromRight]];
        run.push((a && (!b || compare(a, b) <= 0) ? left[fromLeft++] : right[fromRight++]) as Keyed<Item>);
        if (run.length % RUN_LENGTH === 0) yield 0.5 + 1 / runs.length;
      }
      merged.push(run);
    }
    runs = merged;
  }
  return (runs[0] ?? []).map(({ item }) => item);
}
