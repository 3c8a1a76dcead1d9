import type { Draft } from './drafts.js';
import { engineFor, type Item, LISTS, type ListKey, newItem, type Project } from './project.js';

/** The page's one tab that is no calculator. */
export const REVIEW_TAB = 'review';

/** What the user is viewing. None of it is in the project file, so changing the view makes no diff. */
interface Viewing {
  readonly tab: string;
  /** The index of the chosen item in each list. Default: the first. */
  readonly chosen: Readonly<Partial<Record<ListKey, number>>>;
  /** By tab, the values that the project doesn't hold, such as the view and the camera, where they were changed. */
  readonly views: Readonly<Record<string, object | undefined>>;
}

/** One moment of the work on a project. */
export interface State extends Viewing {
  readonly project: Project;
  /** Their addresses are in the project, or start with `views` and a tab. */
  readonly drafts: readonly Draft[];
  /**
   * The choice that made this state. It keeps the state before it, and the state before its series of choices of the
   * same parameter.
   */
  readonly choice?: { id: string; before: State; runStart: State; note?: string | undefined } | undefined;
}

export function stateOf(project: Project, tab: string): State {
  return { project, tab, chosen: {}, views: {}, drafts: [] };
}

/** A tab needs an item to show. For an empty list it has an example, which joins the project when it is changed. */
export function shownItems(project: Project, list: ListKey): readonly Item[] {
  return project[list].length > 0 ? project[list] : [newItem(list, engineFor(project, list))];
}

export function chosenIndex({ project, chosen }: State, list: ListKey): number {
  return Math.max(0, Math.min(chosen[list] ?? 0, project[list].length - 1));
}

export function chosenItem(state: State, list: ListKey): Item {
  const { project } = state;
  return project[list][chosenIndex(state, list)] ?? newItem(list, engineFor(project, list));
}

export function withChosen(state: State, list: ListKey, index: number): State {
  return { ...state, chosen: { ...state.chosen, [list]: index } };
}

/** With another version of the project. The same items stay chosen, and typed text stays where its item has not moved. */
export function withProject(state: State, project: Project): State {
  const chosen = LISTS.flatMap((list) => {
    const { name } = chosenItem(state, list);
    const index = project[list].findIndex((item) => item.name === name);
    return index > 0 ? [[list, index]] : [];
  });
  const drafts = state.drafts.filter(({ address: [key, index] }) => {
    const list = LISTS.find((each) => each === key);
    return !list || state.project[list][Number(index)]?.name === project[list][Number(index)]?.name;
  });
  return { ...state, project, drafts, chosen: Object.fromEntries(chosen) };
}
