// A tab's values as an earlier version of the project has them.
import { fightKind } from '../project/items/arsenal.js';
import { inEngine } from '../project/items/kind.js';
import { type Item, kindOf, type ListKey, type Project } from '../project/project.js';
import { chosenIndex, chosenItem, type State, stateOf } from '../project/state.js';
import { pairsOf } from '../review/pairs.js';
import type { Binding } from './binding.js';

/** Looking for a renamed item costs more, so the name is tried first. */
function earlierIndex(earlier: Project, state: State, list: ListKey): number | undefined {
  const { name } = chosenItem(state, list);
  const index = earlier[list].findIndex((item) => item.name === name);
  if (index >= 0) return index;
  return pairsOf(list, earlier, state.project).find(([, now]) => now === chosenIndex(state, list))?.[0];
}

/** In the current units. It gives undefined if a chosen item wasn't there yet. */
export function earlierValues<Values>(
  binding: Binding<Values>,
  earlier: Project,
  state: State,
): Partial<Values> | undefined {
  const { list, showsWholeList } = binding;
  const lists: ListKey[] = showsWholeList ? [list, 'enemies'] : [list];
  const chosen = Object.fromEntries(lists.map((each) => [each, earlierIndex(earlier, state, each)]));
  if (Object.values(chosen).includes(undefined)) return undefined;
  const inShownUnits = (item: Item, index: number): Item =>
    index === chosen[list] ? inEngine(kindOf(list), item, chosenItem(state, list).engine) : item;
  const project = showsWholeList
    ? { ...earlier, fight: inEngine(fightKind, earlier.fight, state.project.fight.engine) }
    : { ...earlier, [list]: earlier[list].map(inShownUnits) };
  return binding.read({ ...stateOf(project, state.tab), chosen });
}
