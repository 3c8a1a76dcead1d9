// The inputs, items and rules that differ between two versions of a project.
import { engineOf } from '../core/engines.js';
import { keysOf, type Row, sameValue } from '../core/row.js';
import { unitIn, unitsOf } from '../core/settings.js';
import { isRecord } from '../core/shapes.js';
import { fightKind } from '../project/items/arsenal.js';
import { knockbackRows } from '../project/items/blast.js';
import { bounceRows } from '../project/items/grenade.js';
import { type InEngine, inEngine, type Kind } from '../project/items/kind.js';
import { type Item, kindOf, LISTS, type ListKey, type Project } from '../project/project.js';
import { convertedRule, type Rule, renamedRule } from '../project/rule.js';
import { withSymbol } from '../text/format.js';
import { valueWords } from '../text/value-words.js';
import { nameAt, type Versions } from './pairs.js';
import type { Change } from './results.js';
import { ruleSentence } from './rule-words.js';
import type { Phrase, Quote } from './words.js';

export type PhrasedChange = Omit<Change, 'text'> & { phrase: Phrase };

/** Beside the API's inputs, these change the game. An item's other values only set up the page's scenes and tools. */
const FURTHER_KEYS: Partial<Record<ListKey, readonly string[]>> = {
  weapons: ['hidden'],
  enemies: ['hidden'],
  blasts: keysOf(knockbackRows),
  projectiles: ['arc', 'onHit', ...keysOf(bounceRows)],
};

const LONGEST_VALUE_WORDS = 300;
/** A converted value has six digits. */
const CONVERSION_ERROR = 1e-5;

function nearlySame(a: unknown, b: unknown): boolean {
  if (typeof a === 'number' && typeof b === 'number')
    return Math.abs(a - b) <= CONVERSION_ERROR * Math.max(Math.abs(a), Math.abs(b));
  const areAlike = (isRecord(a) && isRecord(b)) || (Array.isArray(a) && Array.isArray(b));
  if (!areAlike) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => nearlySame(Reflect.get(a, key), Reflect.get(b, key)));
}

function valuePhrase(row: Row, value: unknown, owner: InEngine, quote: Quote): string {
  if (row.kind === 'text' && typeof value === 'string') return quote(value);
  const words = valueWords(row, value);
  if (words.length > LONGEST_VALUE_WORDS) return `${words.slice(0, LONGEST_VALUE_WORDS)}…`;
  if (value === undefined || row.kind === 'list') return words;
  return withSymbol(words, unitIn(engineOf(owner), row));
}

function inputChanges(
  { before, after, nameNow }: Versions,
  kind: Kind,
  keys: readonly string[],
  [old, now]: readonly [InEngine, InEngine],
  { owner, ...place }: Pick<Change, 'list' | 'item'> & { owner: Phrase },
): PhrasedChange[] {
  if (old === now) return [];
  const converted = inEngine(kind, old, now.engine);
  const isSame = converted === old ? sameValue : nearlySame;
  const followsProject = old.engine === before.engine && now.engine === after.engine;
  return keys.flatMap((key): PhrasedChange | [] => {
    const row: Row = Reflect.get(kind.rows, key);
    const [from, to]: unknown[] = [
      Reflect.get(key === 'engine' ? old : converted, key),
      Reflect.get(now, key),
    ];
    const isRenamedBlast = key === 'blast' && typeof from === 'string' && nameNow('blasts', from) === to;
    if (isSame(from, to) || isRenamedBlast || (key === 'engine' && followsProject)) return [];
    const phrase: Phrase = (quote) =>
      `${owner(quote)}: ${row.label} ${valuePhrase(row, from, now, quote)} → ${valuePhrase(row, to, now, quote)}`;
    return { kind: 'changed', ...place, key, before: from, after: to, phrase };
  });
}

function listChanges(versions: Versions, list: ListKey): PhrasedChange[] {
  const { before, after, pairs } = versions;
  const kind = kindOf(list);
  const keys = [...new Set(['engine', ...kind.inputs, ...(FURTHER_KEYS[list] ?? [])])];
  const namesakes = new Set(
    LISTS.flatMap((other) => (other === list ? [] : after[other].map(({ name }) => name))),
  );
  const changed = pairs[list].flatMap(([old, now]): PhrasedChange[] => {
    const [oldName, item] = [nameAt(before, list, old), nameAt(after, list, now)];
    const phrase: Phrase = (quote) => `The ${kind.noun} ${quote(oldName)} is now called ${quote(item)}`;
    const owner: Phrase = (quote) => quote(item) + (namesakes.has(item) ? ` (${kind.noun})` : '');
    const items = [before[list][old], after[list][now]] as [Item, Item];
    return [
      ...(oldName === item
        ? []
        : [{ kind: 'renamed' as const, list, item, before: oldName, after: item, phrase }]),
      ...inputChanges(versions, kind, keys, items, { list, item, owner }),
    ];
  });
  const unpaired = (
    project: Project,
    other: Project,
    side: 0 | 1,
    change: 'added' | 'removed',
  ): PhrasedChange[] => {
    const paired = new Set(pairs[list].map((pair) => pair[side]));
    // An item that the other version could not read is still in its files.
    const unread = new Set(
      other.sourceItems.flatMap((each) => (each.problem && each.list === list ? each.name : [])),
    );
    return [...project[list].keys()]
      .flatMap((index) => (paired.has(index) ? [] : nameAt(project, list, index)))
      .filter((item) => !unread.has(item))
      .map((item) => ({
        kind: change,
        list,
        item,
        phrase: (quote) => `The ${kind.noun} ${quote(item)} is ${change}`,
      }));
  };
  return [...changed, ...unpaired(after, before, 1, 'added'), ...unpaired(before, after, 0, 'removed')];
}

function ruleChanges({ before, after, nameNow }: Versions): PhrasedChange[] {
  const earlier = before.rules.map((rule) =>
    convertedRule(renamedRule(rule, nameNow), before.engine, after.engine),
  );
  const isSame = before.engine === after.engine ? sameValue : nearlySame;
  const meaningOf = (rule: Rule): Rule => ({ ...rule, name: undefined, from: rule.from || undefined });
  const notIn = (rules: readonly Rule[], others: readonly Rule[]): Rule[] =>
    rules.filter((rule) => !others.some((other) => isSame(meaningOf(rule), meaningOf(other))));
  const changeOf = (kind: 'added' | 'removed', rule: Rule): PhrasedChange => ({
    kind,
    list: 'rules',
    [kind === 'added' ? 'after' : 'before']: rule,
    phrase: (quote) => `A rule is ${kind}: ${ruleSentence(rule, unitsOf(after).length, quote)}`,
  });
  return [
    ...notIn(earlier, after.rules).map((rule) => changeOf('removed', rule)),
    ...notIn(after.rules, earlier).map((rule) => changeOf('added', rule)),
  ];
}

/** A change of engine also rewrites the sources' units, which is not worth a line of its own. */
function projectChanges({ before, after }: Versions): PhrasedChange[] {
  if (before.engine !== after.engine) {
    const phrase = (): string => `The engine: ${engineOf(before).label} → ${engineOf(after).label}`;
    return [
      { kind: 'changed', list: 'project', key: 'engine', before: before.engine, after: after.engine, phrase },
    ];
  }
  if (sameValue(before.sources, after.sources)) return [];
  const phrase = (): string => 'The game’s files are read in another way';
  return [{ kind: 'changed', list: 'sources', before: before.sources, after: after.sources, phrase }];
}

/** Values are compared in the units of the later version. The rules come first, so that a loosened one is never left out. */
export function changesBetween(versions: Versions): PhrasedChange[] {
  const fights = [versions.before.fight, versions.after.fight] as const;
  return [
    ...projectChanges(versions),
    ...ruleChanges(versions),
    ...LISTS.flatMap((list) => listChanges(versions, list)),
    ...inputChanges(versions, fightKind, fightKind.inputs, fights, {
      list: 'fight',
      owner: () => 'The fight',
    }),
  ];
}
