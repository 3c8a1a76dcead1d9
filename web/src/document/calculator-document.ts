import type { EngineKey } from '../core/engines.js';
import { type Key, keysOf, type Row, sameValue } from '../core/row.js';
import { type Address, idOf, withValueAt } from '../project/address.js';
import {
  type Draft,
  type Drafted,
  withChanges,
  withDraft,
  withoutItem,
  withValue,
} from '../project/drafts.js';
import { withEngine } from '../project/edits.js';
import type { Cause, OpenProject } from '../project/open-project.js';
import { chosenIndex, chosenItem, type State } from '../project/state.js';
import type { CommonValues, Consequence } from './descriptor.js';
import { draftsIn, type TabRules, valuesIn, withEdit } from './tab.js';

export interface DocumentRules<Values extends CommonValues> {
  tab: TabRules<Values>;
  /** The values that the empty fields default to. */
  implied(values: Values): Partial<Values>;
  isLocked(key: string): boolean;
  onChange(cause: Cause): void;
}

/**
 * One calculator's view of a project. It keeps no values of its own but a preview, which never becomes a value. Typed
 * text is a draft until it is valid.
 */
export class CalculatorDocument<Values extends CommonValues> {
  readonly #rules: DocumentRules<Values>;
  #read?: Drafted<Values> & { state: State };
  #engineNote?: { state: State; note: string | undefined };
  #preview?: Values;

  constructor(
    readonly project: OpenProject,
    rules: DocumentRules<Values>,
  ) {
    this.#rules = rules;
    project.subscribe((cause) => {
      if (cause === 'user' || cause === 'outside') this.#preview = undefined;
      rules.onChange(cause);
    });
  }

  /** The same object for as long as none of them changes, so that other tabs' edits cost this one nothing. */
  get values(): Values {
    return this.#current.values;
  }

  /** The values with any preview, which are what the screen shows. */
  get shown(): Values {
    return this.#preview ?? this.values;
  }

  get drafts(): readonly Draft[] {
    return this.#current.drafts;
  }

  /** Identifies the current item and project. When it changes, the previous answer must not be shown as a stale one. */
  get subject(): string {
    const { serial, state } = this.project;
    const { binding } = this.#rules.tab;
    if (!binding || binding.showsWholeList) return String(serial);
    return `${serial} ${chosenIndex(state, binding.list)} ${chosenItem(state, binding.list).name}`;
  }

  get previewing(): boolean {
    return this.#preview !== undefined;
  }

  /** Whether a pointer is dragging or previewing. */
  get isPointing(): boolean {
    return this.project.isDragging || this.previewing;
  }

  isLocked(key: string): boolean {
    return this.#rules.isLocked(key);
  }

  /** What the latest step said of its changes, if it was a choice of this parameter. */
  noteOn(key: string): string | undefined {
    const { state } = this.project;
    const { choice, chosen } = state;
    if (key !== 'engine' || choice?.id !== 'engine')
      return choice?.id === this.#choiceId(key) ? choice.note : undefined;
    const { tab } = this.#rules;
    if (this.#engineNote?.state !== state)
      this.#engineNote = {
        state,
        note: tab.engineNote?.(valuesIn(tab, { ...choice.before, chosen }), this.values),
      };
    return this.#engineNote.note;
  }

  /** Locked values stay as they are. */
  edit(changes: Partial<Values>): void {
    const allowed = { ...changes };
    for (const key of keysOf(this.#rules.tab.rows)) if (this.isLocked(key)) delete allowed[key];
    this.replace(allowed);
  }

  /** Replaces values whether locked or not, as Reset does. */
  replace(changes: Partial<Values>): void {
    this.project.commit(this.#edited((before) => withChanges(before, this.#rules.tab.rows, changes)));
  }

  /** Sets one value, at any depth. Invalid text elsewhere in the same list stays. */
  set(address: Address, row: Row, value: unknown): void {
    if (this.isLocked(address[0])) return;
    this.project.commit(
      this.#edited((before) => withValue(this.#reaching(before, address), address, row, value)),
    );
  }

  remove(list: Address, index: number): void {
    if (this.isLocked(list[0])) return;
    this.project.commit(
      this.#edited((before) => withoutItem(this.#reaching(before, [...list, index]), list, index)),
    );
  }

  /**
   * Takes the text of one field, and its value if the text is valid. Invalid text restores the value from before the
   * typing began, so typing a refused 15 doesn't leave 1 behind.
   */
  type(draft: Draft, made?: { address: Address; value: unknown }): void {
    const { tab } = this.#rules;
    const [key] = draft.address;
    this.project.type(`${tab.name}.${idOf(draft.address)}`, (typingStart) =>
      this.#edited((before) => {
        const { values, drafts } = withDraft(made ? this.#reaching(before, made.address) : before, draft);
        const { address, value } = made ?? {
          address: [key],
          value: Reflect.get(valuesIn(tab, typingStart), key),
        };
        return { values: withValueAt(values, address, value), drafts };
      }),
    );
  }

  /** Takes many cells as one undo step. `base` is the present state with any items that the cells need. */
  paste(base: State, cells: readonly (Draft & { row: Row })[]): void {
    const take = (before: Drafted<Values>, { row, ...draft }: (typeof cells)[number]): Drafted<Values> =>
      draft.problem ? withDraft(before, draft) : withValue(before, draft.address, row, draft.attempted);
    this.project.commit(withEdit(this.#rules.tab, base, (before) => cells.reduce(take, before)));
  }

  /**
   * Makes a choice that changes other values too, even locked ones. Invalid text stays for the user to correct.
   * Consecutive choices of one parameter all start from the values before the first, so a lossy choice in the middle
   * loses nothing.
   */
  choose(key: Key<Values>, decide: (runStart: Values) => Consequence<Values>): void {
    const { tab } = this.#rules;
    const choice = this.#nextChoice(this.#choiceId(key));
    const { changes, note } = decide(valuesIn(tab, choice.runStart));
    const bad = draftsIn(tab, choice.runStart).own.filter(
      ({ address, problem }) => problem && address[0] !== key && address[0] in changes,
    );
    const next = this.#edited((before) => bad.reduce(withDraft, withChanges(before, tab.rows, changes)));
    this.project.commit({ ...next, choice: { ...choice, note } });
  }

  /**
   * Converts the whole project. Consecutive switches all start from the original, so passing through a 2D engine loses
   * no axis.
   */
  chooseEngine(engine: EngineKey): void {
    const choice = this.#nextChoice('engine');
    const { project, drafts } = withEngine(choice.runStart, engine);
    this.project.commit({ ...choice.before, project, drafts, choice });
  }

  /** Applies a change from the host page. It is not an undo step, and undo never reverts it. */
  impose(changes: Partial<Values>, refusal?: Draft): void {
    const { tab } = this.#rules;
    this.project.impose((state) =>
      withEdit(tab, state, (before) => {
        const changed = withChanges(before, tab.rows, changes);
        return refusal ? withDraft(changed, refusal) : changed;
      }),
    );
  }

  /** Shows values without storing them. Calling it with no changes ends the preview. */
  preview(changes?: Partial<Values>): void {
    if (!changes && !this.#preview) return;
    this.#preview = changes && { ...this.values, ...changes };
    this.#rules.onChange('pointer');
  }

  get #current(): Drafted<Values> {
    const [{ state }, { tab }, last] = [this.project, this.#rules, this.#read];
    if (last?.state === state) return last;
    const values = valuesIn(tab, state);
    this.#read = {
      state,
      values: last && sameValue(last.values, values) ? last.values : values,
      drafts: draftsIn(tab, state).own,
    };
    return this.#read;
  }

  #choiceId(key: string): string {
    return `${this.#rules.tab.name} ${key} ${this.subject}`;
  }

  #nextChoice(id: string): NonNullable<State['choice']> {
    const { choice, ...before } = this.project.state;
    return { id, before, runStart: choice?.id === id ? choice.runStart : before };
  }

  #edited(edit: (before: Drafted<Values>) => Drafted<Values>): State {
    return withEdit(this.#rules.tab, this.project.state, edit);
  }

  /** If the address is inside a value that is still empty, this first fills that value with its default. */
  #reaching(before: Drafted<Values>, [key, ...inner]: Address): Drafted<Values> {
    if (inner.length === 0 || Reflect.get(before.values, key) !== undefined) return before;
    return {
      ...before,
      values: withValueAt(before.values, [key], Reflect.get(this.#rules.implied(this.values), key)),
    };
  }
}
