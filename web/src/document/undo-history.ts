export const MOST_UNDO_STEPS = 200;

/** A state, those before it, and those that were undone. */
export class UndoHistory<State> {
  #past: State[] = [];
  #future: State[] = [];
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

  /** States that follow each other with the same `run` make one step. */
  push(state: State, run?: unknown): void {
    if (run === undefined || run !== this.#run)
      this.#past = [...this.#past, this.#present].slice(-MOST_UNDO_STEPS);
    this.#present = state;
    this.#future = [];
    this.#run = run;
  }

  endRun(run: unknown): void {
    if (run === this.#run) this.#run = undefined;
  }

  /** Changes every state alike, so that the change is no step and no undo takes it back. */
  rewrite(change: (state: State) => State): void {
    this.#past = this.#past.map(change);
    this.#future = this.#future.map(change);
    this.#present = change(this.#present);
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  #move(from: State[], to: State[]): void {
    const state = from.pop();
    if (!state) return;
    to.push(this.#present);
    this.#present = state;
    this.#run = undefined;
  }
}
