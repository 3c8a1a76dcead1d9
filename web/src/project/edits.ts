// Changes to a project's lists and to its engine. Each gives a new state, and keeps the references whole.
import { pageRow } from '../core/declare.js';
import type { EngineKey } from '../core/engines.js';
import { type Address, withValueAt } from './address.js';
import { type Drafted, withoutItem, withRangeFaults } from './drafts.js';
import { fightKind } from './items/arsenal.js';
import { inEngine, type Kind } from './items/kind.js';
import { freeName, nameProblem, withNamedItems } from './names.js';
import {
  engineFor,
  type Item,
  kindOf,
  LISTS,
  type ListKey,
  nameOf,
  newItem,
  numberedName,
  type Project,
} from './project.js';
import { convertedRule, type Rule, renamedRule } from './rule.js';
import { canRename } from './source.js';
import { sourceItemOf, withSourcesConverted } from './source-values.js';
import { chosenIndex, chosenItem, type State, shownItems, withChosen } from './state.js';

const NAME_A_BLAST = ['projectiles', 'weapons'] as const;

export function namesIn(project: Project, list: ListKey): string[] {
  return shownItems(project, list).map((item, index) => nameOf(list, item, index));
}

function withItems(state: State, list: ListKey, items: readonly Item[]): State {
  return { ...state, project: { ...state.project, [list]: items } };
}

function withAppended(state: State, list: ListKey, items: readonly Item[], item: Item): State {
  return withChosen(withItems(state, list, [...items, item]), list, items.length);
}

/** Appends an item for each name. An empty name gives a numbered one. */
export function withNewItems(state: State, list: ListKey, names: readonly string[]): State {
  if (names.length === 0) return state;
  const { project } = state;
  const taken = new Set([...namesIn(project, list), ...names]);
  const added = names.map((name, place) => {
    let number = shownItems(project, list).length + place;
    while (!name && taken.has(numberedName(list, number))) number++;
    taken.add(name || numberedName(list, number));
    return newItem(list, engineFor(project, list), name || numberedName(list, number));
  });
  return withItems(state, list, [...shownItems(project, list), ...added]);
}

/** Adds an item and chooses it. In an empty list, it takes the place of the example. */
export function withNewItem(state: State, list: ListKey): State {
  const { length } = state.project[list];
  return length === 0
    ? withAppended(state, list, [], chosenItem(state, list))
    : withChosen(withNewItems(state, list, ['']), list, length);
}

export function withDuplicate(state: State, list: ListKey): State {
  const names = namesIn(state.project, list);
  const name = freeName(`${names[chosenIndex(state, list)]} copy`, new Set(names));
  const copy = { ...chosenItem(state, list), name };
  return withAppended(
    state,
    list,
    shownItems(state.project, list),
    'hidden' in copy ? Object.assign(copy, { hidden: false }) : copy,
  );
}

export function withChosenChanged(state: State, list: ListKey, changes: object): State {
  const item = { ...chosenItem(state, list), ...changes };
  return withItems(
    state,
    list,
    withValueAt(shownItems(state.project, list), [chosenIndex(state, list)], item),
  );
}

/** The names of the items that refer to the chosen one. */
export function dependents(state: State, list: ListKey): string[] {
  if (list !== 'blasts' || state.project.blasts.length === 0) return [];
  const { name } = chosenItem(state, list);
  return NAME_A_BLAST.flatMap((other) =>
    state.project[other].flatMap((item) => (item.blast === name ? item.name : [])),
  );
}

/** Makes the items that refer to the chosen one refer to `name`, or to nothing. */
function withReferencesTo(state: State, list: ListKey, name: string | undefined): State {
  if (list !== 'blasts') return state;
  const old = chosenItem(state, list).name;
  return NAME_A_BLAST.reduce(
    (next, other) =>
      withItems(
        next,
        other,
        state.project[other].map((item) => (item.blast === old ? { ...item, blast: name } : item)),
      ),
    state,
  );
}

export function withChosenRenamed(state: State, list: ListKey, name: string): State {
  const from = sourceItemOf(state.project, list, chosenItem(state, list).name);
  const sourceItems = state.project.sourceItems.map((each) => (each === from ? { ...each, name } : each));
  const old = namesIn(state.project, list)[chosenIndex(state, list)];
  const rules = state.project.rules.map((rule) =>
    renamedRule(rule, (named, each) => (named === list && each === old ? name : each)),
  );
  const next = { ...state, project: { ...state.project, sourceItems, rules } };
  return withChosenChanged(withReferencesTo(next, list, name), list, { name });
}

export function withRenamed(state: State, list: ListKey, index: number, name: string): State {
  return { ...withChosenRenamed(withChosen(state, list, index), list, name), chosen: state.chosen };
}

/** Why the item at this index can't take this name, if it can't. An index past the end means a new item. */
export function renameProblem(
  project: Project,
  list: ListKey,
  index: number,
  name: string,
): string | undefined {
  const items: readonly Item[] = shownItems(project, list);
  const item = items[index];
  const from = item && sourceItemOf(project, list, item.name);
  const source = from && project.sources[from.source];
  if (from && source && !canRename(source, from.list))
    return `${item.name} comes from ${from.file}. Rename it there, and read the files again.`;
  const isTaken = items.some((other, place) => place !== index && nameOf(list, other, place) === name);
  return nameProblem(list, name, new Set(isTaken ? [name] : []));
}

export function withoutChosen(state: State, list: ListKey): State {
  const index = chosenIndex(state, list);
  const { project, drafts } = withReferencesTo(state, list, undefined);
  const rest = withoutItem({ values: project, drafts }, [list], index);
  const next = { ...state, project: rest.values, drafts: rest.drafts };
  return withChosen(next, list, chosenIndex(next, list));
}

/** Converts every item. A value that ends up past its limit is marked invalid, as if it had been typed. */
export function withEngine(state: State, engine: EngineKey): State {
  const { project } = state;
  const lists = LISTS.map((list) => [
    list,
    project[list].map((item) => inEngine(kindOf(list), item, engine)),
  ]);
  let next: Drafted<Project> = {
    values: withSourcesConverted(project, {
      ...project,
      ...Object.fromEntries(lists),
      engine,
      fight: inEngine(fightKind, project.fight, engine),
      rules: project.rules.map((rule) => convertedRule(rule, project.engine, engine)),
    }),
    drafts: state.drafts.filter(({ address, problem }) => problem && address.at(-1) !== 'engine'),
  };
  const check = (address: Address, { rows }: Kind): void => {
    next = withRangeFaults(
      next,
      address,
      pageRow({ kind: 'record', label: '', help: '', default: {}, fields: rows }),
    );
  };
  check(['fight'], fightKind);
  for (const list of LISTS) for (const index of project[list].keys()) check([list, index], kindOf(list));
  return { ...state, project: next.values, drafts: next.drafts };
}

export function withRules(state: State, rules: readonly Rule[]): State {
  return { ...state, project: { ...state.project, rules } };
}

/** An unnamed item is named after its index, which may change. So adding a rule makes those names permanent. */
export function withRuleAdded(state: State, rule: Rule): State {
  return withRules({ ...state, project: withNamedItems(state.project) }, [...state.project.rules, rule]);
}
