export const MOST_UNDO_STEPS = 200;

/** Both states are kept, so that Undo and Redo each go back to the tab and the item where the change was made. */
interface Step<State> {
  before: State;
  after: State;
}

/** A state, the steps that led to it, and those that were undone. */
export class UndoHistory<State> {
  #past: Step<State>[] = [];
  #future: Step<State>[] = [];
  #present: State;
  #run?: unknown;

  constructor(initial: State) {
    this.#present = initial;
  }

  get present(): State {
    return this.#present;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** The state from before this run, or the present one if the run has not begun. */
  startOf(run: unknown): State {
    const isOpen = run !== undefined && run === this.#run;
    return (isOpen && this.#past.at(-1)?.before) || this.#present;
  }

  /** States that follow each other with the same `run` make one step. */
  push(state: State, run?: unknown): void {
    const before = this.startOf(run);
    if (before !== this.#present) this.#past.pop();
    this.#past = [...this.#past, { before, after: state }].slice(-MOST_UNDO_STEPS);
    this.#present = state;
    this.#future = [];
    this.#run = run;
  }

  /** Changes the present without making a step, and ends any run. */
  amend(state: State): void {
    this.#present = state;
    this.#run = undefined;
  }

  endRun(run: unknown): void {
    if (run === this.#run) this.#run = undefined;
  }

  /** Applies one change to every state in the history, so that undo never reverts it. */
  rewrite(change: (state: State) => State): void {
    const rewritten = ({ before, after }: Step<State>): Step<State> => ({
      before: change(before),
      after: change(after),
    });
    this.#past = this.#past.map(rewritten);
    this.#future = this.#future.map(rewritten);
    this.#present = change(this.#present);
  }

  undo(): void {
    this.#move(this.#past, this.#future, 'before');
  }

  redo(): void {
    this.#move(this.#future, this.#past, 'after');
  }

  #move(from: Step<State>[], to: Step<State>[], end: keyof Step<State>): void {
    const step = from.pop();
    if (!step) return;
    to.push(step);
    this.amend(step[end]);
  }
}
