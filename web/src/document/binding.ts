import { pick } from '../core/row.js';
import type { Address } from '../project/address.js';
import { withChosenChanged } from '../project/edits.js';
import { emptyProject, kindOf, type ListKey, newItem } from '../project/project.js';
import { itemAsInFile } from '../project/source-values.js';
import { chosenIndex, chosenItem, type State, stateOf } from '../project/state.js';

/**
 * Says which of a tab's values belong to the project, and where the project holds them. The rest belong to the view.
 */
export interface Binding<Values> {
  /** The list whose picker starts the tab. */
  list: ListKey;
  /** Whether the tab shows all of the list at once, so that choosing another item keeps the same answer in view. */
  showsWholeList?: boolean;
  read(state: State): Partial<Values>;
  /** Takes only the keys that `read` gives. */
  write(state: State, changes: Partial<Values>): State;
  /** The address in the project of one value, if it has one. */
  placeOf(state: State, key: string): Address | undefined;
  /** What Reset gives on the page. It keeps the engine, the names and the other items. */
  starting(state: State): Partial<Values>;
  /** Whether the form can't change a value, because the game's files depend on it. */
  isFixed?(state: State, key: string): boolean;
  /** A state with only what the tab shows, for embedding it. */
  excerpt(state: State): State;
}

/** For a tab that shows the chosen item of one list. */
export function itemBinding<Values>(list: ListKey): Binding<Values> {
  const { rows } = kindOf(list);
  return {
    list,
    read: (state) => pick(rows, chosenItem(state, list)) as object,
    write: (state, changes) => withChosenChanged(state, list, changes),
    placeOf: (state, key) => (key in rows ? [list, chosenIndex(state, list), key] : undefined),
    starting(state) {
      const { name, engine } = chosenItem(state, list);
      return pick(rows, itemAsInFile(state.project, list, name) ?? newItem(list, engine)) as object;
    },
    excerpt(state) {
      const item = chosenItem(state, list);
      const blasts = state.project.blasts.filter(({ name }) => name === item.blast);
      return stateOf({ ...emptyProject(item.engine), blasts, [list]: [item] }, state.tab);
    },
  };
}
