// Finds which item of one version of a project is which item of another, so that a rename is not a removal.
import { sameValue } from '../core/row.js';
import { inEngine } from '../project/items/kind.js';
import { type Item, kindOf, LISTS, type ListKey, nameOf, type Project } from '../project/project.js';
import { idOf } from '../project/source.js';
import { sourceItemOf } from '../project/source-values.js';

/** An item's index in each version. */
export type Pair = readonly [before: number, after: number];

/** If the items without a namesake make more pairs than this, only those with equal values are matched. */
const MOST_WEIGHED_PAIRS = 100_000;
const LEAST_LIKENESS = 0.5;
/** If the smaller of two numbers is at least this share of the larger, one was probably tuned into the other. */
const LEAST_TUNED_RATIO = 0.75;

interface Candidate {
  index: number;
  name: string;
  /** Its place in the game's files, which renaming it on the page doesn't change. */
  origin: string | undefined;
  item: Item;
}

/** Whether an item names a blast says more about it than which, since the blast may have been renamed too. */
function valuesOf(list: ListKey, item: Item): [key: string, value: unknown, isDefault: boolean][] {
  const kind = kindOf(list);
  const defaults = kind.defaults(item);
  return kind.inputs
    .filter((key) => key !== 'engine')
    .map((key) => {
      const value: unknown = Reflect.get(item, key);
      return [
        key,
        key === 'blast' ? value !== undefined : value,
        sameValue(value, Reflect.get(defaults, key)),
      ];
    });
}

/** From 0 to 1, over the inputs that either item sets. An equal one counts fully, and a tuned one by half. */
function likeness(a: ReturnType<typeof valuesOf>, b: ReturnType<typeof valuesOf>): number {
  const scores = a.flatMap(([, value, isDefault], index) => {
    const [, other, isOtherDefault] = b[index] ?? [];
    if (isDefault && isOtherDefault) return [];
    if (sameValue(value, other)) return 1;
    const areNumbers = typeof value === 'number' && typeof other === 'number';
    return areNumbers && Math.min(value, other) >= LEAST_TUNED_RATIO * Math.max(value, other) ? 0.5 : 0;
  });
  return scores.length === 0 ? 1 : scores.reduce((sum: number, score) => sum + score, 0) / scores.length;
}

class Matcher {
  readonly pairs: Pair[] = [];

  constructor(
    private readonly before: Set<Candidate>,
    private readonly after: Set<Candidate>,
  ) {}

  /** Items with one key are paired in their order. */
  byKey(keyOf: (candidate: Candidate) => string | undefined): void {
    const waiting = new Map<string | undefined, Candidate[]>();
    for (const each of this.before) {
      const key = keyOf(each);
      if (key !== undefined && !waiting.get(key)?.push(each)) waiting.set(key, [each]);
    }
    for (const each of waiting.size > 0 ? this.after : [])
      this.#pair(waiting.get(keyOf(each))?.shift(), each);
  }

  /** The most similar items are paired first. The order is the same whichever version comes first. */
  byLikeness(list: ListKey): void {
    if (this.before.size * this.after.size > MOST_WEIGHED_PAIRS) return;
    const withValues = (side: Set<Candidate>) =>
      [...side].map((each) => ({ each, values: valuesOf(list, each.item) }));
    const later = withValues(this.after);
    const weighed = withValues(this.before)
      .flatMap((a) => later.map((b) => ({ a: a.each, b: b.each, score: likeness(a.values, b.values) })))
      .filter(({ score }) => score >= LEAST_LIKENESS);
    type Weighed = (typeof weighed)[number];
    const shift = ({ a, b }: Weighed): number => Math.abs(a.index - b.index);
    const depth = ({ a, b }: Weighed): number => a.index + b.index;
    weighed.sort((x, y) => y.score - x.score || shift(x) - shift(y) || depth(x) - depth(y));
    for (const { a, b } of weighed) this.#pair(a, b);
  }

  #pair(before: Candidate | undefined, after: Candidate): void {
    if (!before || !this.before.has(before) || !this.after.has(after)) return;
    this.pairs.push([before.index, after.index]);
    this.before.delete(before);
    this.after.delete(after);
  }
}

/** In the order of `after`. Items are matched by name, then by their place in the game's files, and then by their values. */
export function pairsOf(list: ListKey, before: Project, after: Project): Pair[] {
  const candidates = (project: Project): Set<Candidate> =>
    new Set(
      project[list].map((item: Item, index) => {
        const from = sourceItemOf(project, list, item.name);
        return {
          index,
          name: nameOf(list, item, index),
          origin: from && `${from.file}\n${from.nameInFile}`,
          item: inEngine(kindOf(list), item, after.engine),
        };
      }),
    );
  const matcher = new Matcher(candidates(before), candidates(after));
  matcher.byKey(({ name }) => name);
  matcher.byKey(({ origin }) => origin);
  matcher.byKey(({ item }) => JSON.stringify(valuesOf(list, item)));
  matcher.byLikeness(list);
  return matcher.pairs.sort(([, a], [, b]) => a - b);
}

/** Two versions of a project, and which of their items are the same. */
export interface Versions {
  before: Project;
  after: Project;
  pairs: Record<ListKey, Pair[]>;
  /** What an item of the earlier version is called now. */
  nameNow(list: ListKey, name: string): string;
}

export function versionsOf(before: Project, after: Project): Versions {
  const pairs = Object.fromEntries(
    LISTS.map((list) => [list, pairsOf(list, before, after)]),
  ) as Versions['pairs'];
  const names = new Map(
    LISTS.flatMap((list) =>
      pairs[list].map(([old, now]) => [idOf(list, nameAt(before, list, old)), nameAt(after, list, now)]),
    ),
  );
  return { before, after, pairs, nameNow: (list, name) => names.get(idOf(list, name)) ?? name };
}

export function nameAt(project: Project, list: ListKey, index: number): string {
  return nameOf(list, project[list][index] ?? {}, index);
}
