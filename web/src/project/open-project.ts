import { sameValue } from '../core/row.js';
import type { Project } from './project.js';
import type { Source } from './source.js';
import type { State } from './state.js';
import { UndoHistory } from './undo-history.js';

/**
 * What caused a change. A user's edit fires `hitlab-input`. Edits and navigation between tabs or sections are both
 * saved, and update the address bar.
 */
export type Cause = 'user' | 'navigation' | 'outside' | 'pointer';

/** A project that is being worked on, with its one undo history. The page's tabs share one; an element has its own. */
export class OpenProject {
  /** Goes up each time another project takes this one's place. */
  serial = 0;
  /** Hitlab's own page sets this, to open a sheet's file as the source of a project. */
  onSourceFile?: (file: File, source: Source) => void;
  /** Hitlab's own page sets this. It gives the version that the project is compared with. */
  earlier?: () => Project;
  #history: UndoHistory<State>;
  #sections: readonly string[] = [];
  readonly #listeners = new Set<(cause: Cause) => void>();
  /** These identify the current drag and the field that is being typed in, so that each makes one undo step. */
  #drag?: symbol;
  #typing?: string;

  constructor(state: State) {
    this.#history = new UndoHistory(state);
  }

  get state(): State {
    return this.#history.present;
  }

  /** The open sections, as `<tab>.<section>`. Undo leaves them as they are. */
  get sections(): readonly string[] {
    return this.#sections;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  get isDragging(): boolean {
    return this.#drag !== undefined;
  }

  subscribe(listener: (cause: Cause) => void): void {
    this.#listeners.add(listener);
  }

  /** Shows another project, with a history of its own. */
  replace(state: State): void {
    this.serial++;
    this.#history = new UndoHistory(state);
    this.#notify('outside');
  }

  /** Makes a step to undo, unless only the tab or a chosen item has changed. */
  commit(next: State, cause: Cause = 'user', run: unknown = this.#drag): void {
    const work = ({ project, views, drafts }: State): unknown[] => [project, views, drafts];
    const { state } = this;
    if (!sameValue(work(state), work(next))) {
      // Any other change ends a series of choices of the same parameter.
      this.#history.push(next.choice === state.choice ? { ...next, choice: undefined } : next, run);
    } else if (state.tab !== next.tab || !sameValue(state.chosen, next.chosen)) {
      this.#history.amend({ ...state, tab: next.tab, chosen: next.chosen });
    }
    this.#notify(cause);
  }

  showTab(tab: string): void {
    this.commit({ ...this.state, tab }, 'navigation');
  }

  showSections(sections: readonly string[], cause: Cause): void {
    this.#sections = sections;
    this.#notify(cause);
  }

  /** All that is typed into one box is one step. `change` is also given the state from before the typing began. */
  type(box: string, change: (typingStart: State) => State): void {
    this.#typing = box;
    this.commit(change(this.#history.startOf(box)), 'user', box);
  }

  /** What is typed next is a step of its own, even in the same box. */
  endTyping(): void {
    this.#history.endRun(this.#typing);
  }

  /** Applies a change from an element's host page. It is not an undo step, and undo never reverts it. */
  impose(change: (state: State) => State): void {
    this.#history.rewrite((state) => ({ ...change(state), choice: undefined }));
    this.#notify('outside');
  }

  /** Until `endDrag`, all commits are one step. */
  startDrag(): void {
    this.#drag = Symbol('drag');
  }

  endDrag(): void {
    if (!this.#drag) return;
    this.#drag = undefined;
    this.#notify('pointer');
  }

  undo(): void {
    if (!this.canUndo) return;
    this.#history.undo();
    this.#notify('user');
  }

  redo(): void {
    if (!this.canRedo) return;
    this.#history.redo();
    this.#notify('user');
  }

  #notify(cause: Cause): void {
    for (const listener of this.#listeners) listener(cause);
  }
}
