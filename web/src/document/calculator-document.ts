import { type Key, keysOf, type Row, type Rows, sameValue } from '../core/row.js';
import { type Address, idOf, withValueAt } from './address.js';
import type { Draft } from './draft.js';
import { type State, withChanges, withDraft, withoutItem, withValue } from './state.js';
import { UndoHistory } from './undo-history.js';

/** Who or what changed a document. Only a reader's change reaches the page's history and `hitlab-input`. */
export type Cause = 'reader' | 'outside' | 'pointer';

export interface DocumentRules<Values> {
  rows: Rows<Values>;
  /** What the values left empty stand for. */
  implied(values: Values): Partial<Values>;
  isLocked(key: string): boolean;
  onChange(cause: Cause): void;
}

/** What a choice changes beside its own value. */
export interface Consequence<Values> {
  changes: Partial<Values>;
  /** Tells the reader what was changed for them. */
  note?: string;
}

/**
 * The one owner of a calculator's state. Typed text is a draft until it is a valid value, a preview never
 * becomes a value, and every commit can be undone.
 */
export class CalculatorDocument<Values extends object> {
  readonly #rules: DocumentRules<Values>;
  readonly #history: UndoHistory<State<Values>>;
  #preview?: Values;
  /** The run that the pointer's commits belong to, and the box that is being typed in. */
  #drag?: symbol;
  #typing?: string;

  constructor(rules: DocumentRules<Values>, values: Values) {
    this.#rules = rules;
    this.#history = new UndoHistory<State<Values>>({ values, drafts: [] });
  }

  get values(): Values {
    return this.#history.present.values;
  }

  /** The values with any preview, which are what the screen shows. */
  get shown(): Values {
    return this.#preview ?? this.values;
  }

  get drafts(): readonly Draft[] {
    return this.#history.present.drafts;
  }

  get previewing(): boolean {
    return this.#preview !== undefined;
  }

  /** Whether a pointer is dragging or previewing. */
  get isPointing(): boolean {
    return this.#drag !== undefined || this.previewing;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  isLocked(key: string): boolean {
    return this.#rules.isLocked(key);
  }

  /** What the latest step said of its changes, if it was a choice of this parameter. */
  noteOn(key: string): string | undefined {
    const { choice } = this.#history.present;
    return choice?.key === key ? choice.note : undefined;
  }

  /** Locked values stay as they are. */
  edit(changes: Partial<Values>): void {
    const allowed = { ...changes };
    for (const key of keysOf(this.#rules.rows)) if (this.isLocked(key)) delete allowed[key];
    this.#commit(withChanges(this.#history.present, this.#rules.rows, allowed));
  }

  /** Sets one value, at any depth. Bad text elsewhere in the same list stays. */
  set(address: Address, row: Row, value: unknown): void {
    if (!this.isLocked(address[0])) this.#commit(withValue(this.#reaching(address), address, row, value));
  }

  remove(list: Address, index: number): void {
    if (!this.isLocked(list[0])) this.#commit(withoutItem(this.#reaching([...list, index]), list, index));
  }

  /** Takes the text of one box, and the value that it makes, if it makes one. */
  type(draft: Draft, made?: { address: Address; value: unknown }): void {
    const { values, drafts } = withDraft(made ? this.#reaching(made.address) : this.#history.present, draft);
    this.#typing = idOf(draft.address);
    this.#commit(
      { values: made ? withValueAt(values, made.address, made.value) : values, drafts },
      this.#typing,
    );
  }

  /**
   * A choice with consequences, which reach locked values too, and leave bad text to be mended. A run of choices
   * of one parameter is given the values from before the run, so that a lossy one in the middle loses nothing.
   */
  choose(key: Key<Values>, decide: (runStart: Values) => Consequence<Values>): void {
    const before = this.#history.present;
    const runStart = before.choice?.key === key ? before.choice.runStart : before;
    const { changes, note } = decide(runStart.values);
    const bad = runStart.drafts.filter(
      ({ address, problem }) => problem && address[0] !== key && address[0] in changes,
    );
    const after = bad.reduce(withDraft, withChanges(before, this.#rules.rows, changes));
    this.#commit({ ...after, choice: { key, runStart, note } });
  }

  /** Replaces values whether locked or not, as Reset and a link do. */
  replace(changes: Partial<Values>, cause: Cause): void {
    this.#commit(withChanges(this.#history.present, this.#rules.rows, changes), undefined, cause);
  }

  /** The host page's word. It is no step, and no undo takes it back. */
  impose(changes: Partial<Values>, refusal?: Draft): void {
    this.#history.rewrite((state) => {
      const changed = withChanges(state, this.#rules.rows, changes);
      return refusal ? withDraft(changed, refusal) : changed;
    });
    this.#changed('outside');
  }

  /** Takes values that another document owns. Unlike the host's, they don't end a run of choices. */
  mirror(changes: Partial<Values>): void {
    this.#history.rewrite((state) => ({ ...state, values: { ...state.values, ...changes } }));
    this.#changed('outside');
  }

  /** Shows values without taking them. Without any, goes back to the real ones. */
  preview(changes?: Partial<Values>): void {
    if (!changes && !this.#preview) return;
    this.#preview = changes && { ...this.values, ...changes };
    this.#rules.onChange('pointer');
  }

  /** Until `endDrag`, all commits are one step. */
  startDrag(): void {
    this.#drag = Symbol('drag');
  }

  endDrag(): void {
    if (!this.#drag) return;
    this.#drag = undefined;
    this.#rules.onChange('pointer');
  }

  /** What is typed next is a step of its own, even in the same box. */
  endTyping(): void {
    this.#history.endRun(this.#typing);
  }

  undo(): void {
    if (!this.canUndo) return;
    this.#history.undo();
    this.#changed('reader');
  }

  redo(): void {
    if (!this.canRedo) return;
    this.#history.redo();
    this.#changed('reader');
  }

  /** The present, with an empty list written out if the address is inside it. */
  #reaching([key, ...inner]: Address): State<Values> {
    const state = this.#history.present;
    if (inner.length === 0 || Reflect.get(state.values, key) !== undefined) return state;
    return {
      ...state,
      values: withValueAt(state.values, [key], Reflect.get(this.#rules.implied(state.values), key)),
    };
  }

  #commit(next: State<Values>, run: unknown = this.#drag, cause: Cause = 'reader'): void {
    const { values, drafts } = this.#history.present;
    if (!sameValue([values, drafts], [next.values, next.drafts])) this.#history.push(next, run);
    this.#changed(cause);
  }

  #changed(cause: Cause): void {
    this.#preview = undefined;
    this.#rules.onChange(cause);
  }
}
