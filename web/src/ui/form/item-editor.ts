import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { engineOf } from '../../core/engines.js';
import {
  dependents,
  namesIn,
  renameProblem,
  withChosenRenamed,
  withDuplicate,
  withNewItem,
  withoutChosen,
} from '../../project/edits.js';
import { engineFor, kindOf, type ListKey, mostItems } from '../../project/project.js';
import { canRename, type SourceItem } from '../../project/source.js';
import { sourceItemOf, unsetInputs } from '../../project/source-values.js';
import { chosenIndex, chosenItem, type State, shownItems, withChosen } from '../../project/state.js';
import { capitalised, listInWords } from '../../text/format.js';
import type { Host } from '../host.js';
import { type Action, Menu } from '../menu.js';
import { button, iconButton } from '../parts.js';
import type { View } from '../view.js';
import { inputValue } from './input-value.js';
import { listBar } from './list-picker.js';

export interface ItemEditorOptions {
  /** Whether the user can't choose an item, and whether they can't change the list. */
  choiceLocked?: boolean;
  listLocked?: boolean;
  /** What is wrong with the choice itself. */
  problem?: string | undefined;
  moreActions?: Action[];
  /** Called after an item is added, so that its fields can be shown. */
  onAdd?(): void;
}

/** A question about the chosen item. It lapses when that item is no longer the chosen one. */
type Pending = { subject: string } & ({ kind: 'remove' } | { kind: 'rename'; text: string });

/** Chooses, adds, duplicates, renames and removes the items of one of the project's lists. */
export class ItemEditor {
  readonly #menu: Menu;
  readonly #noun: string;
  #pending?: Pending;

  constructor(
    private readonly host: Host,
    private readonly list: ListKey,
  ) {
    this.#menu = new Menu(() => host.requestUpdate());
    this.#noun = kindOf(list).noun;
  }

  select(index: number): void {
    this.#commit(withChosen(this.#state, this.list, index));
  }

  view(options: ItemEditorOptions = {}): TemplateResult {
    const [{ list }, noun, state] = [this, this.#noun, this.#state];
    const items = shownItems(state.project, list);
    const pending = this.#pending?.subject === this.#subject ? this.#pending : undefined;
    const newName = pending?.kind === 'rename' ? pending.text : undefined;
    const problem = newName === undefined ? options.problem : this.#nameProblem(newName);
    const bar = listBar({
      id: noun,
      noun: capitalised(noun),
      names: namesIn(state.project, list).map((name, index) =>
        Reflect.get(Object(items[index]), 'hidden') ? `${name} (hidden)` : name,
      ),
      selected: state.chosen[list] ?? 0,
      select: (index) => this.select(index),
      locked: options.choiceLocked ?? false,
      invalid: problem !== undefined,
      most: mostItems(list),
      inPlace: newName === undefined ? undefined : this.#nameBox(newName, problem),
      controls: options.listLocked ? nothing : this.#controls(options),
    });
    return html`<div class="items" role="group" aria-label=${`The list of ${list}`}>${bar}
      ${problem ? html`<p class="problem" id=${`${noun}-problem`}>${problem}</p>` : nothing}
      ${pending?.kind === 'remove' ? this.#removalQuestion() : nothing}${this.#hint()}</div>`;
  }

  get #state(): State {
    return this.host.project.state;
  }

  get #name(): string {
    return namesIn(this.#state.project, this.list)[chosenIndex(this.#state, this.list)] ?? '';
  }

  get #sourceItem(): SourceItem | undefined {
    return sourceItemOf(this.#state.project, this.list, this.#name);
  }

  get #subject(): string {
    return `${this.host.project.serial} ${chosenIndex(this.#state, this.list)} ${chosenItem(this.#state, this.list).name}`;
  }

  #commit(next: State): void {
    this.#pending = undefined;
    this.host.project.commit(next);
  }

  async #ask(pending: Pending | undefined, focus: string): Promise<void> {
    const { element } = this.host;
    this.#pending = pending;
    element.requestUpdate();
    await element.updateComplete;
    const control = element.renderRoot.querySelector<HTMLElement>(focus);
    control?.focus();
    if (control instanceof HTMLInputElement) control.select();
  }

  #controls({ moreActions = [], choiceLocked, onAdd }: ItemEditorOptions): unknown {
    const [{ list }, noun] = [this, this.#noun];
    const { length } = this.#state.project[list];
    const isFull = length >= mostItems(list);
    const rename = (): void =>
      void this.#ask({ kind: 'rename', subject: this.#subject, text: this.#name }, `#${noun}`);
    const add = (added: typeof withNewItem): void => {
      const next = added(this.#state, list);
      this.#commit(choiceLocked ? { ...next, chosen: this.#state.chosen } : next);
      onAdd?.();
      if (!choiceLocked) rename();
    };
    const from = this.#sourceItem;
    const source = from && this.#state.project.sources[from.source];
    const refuse = (verb: string): void =>
      this.host.announce(
        `${this.#name} comes from ${from?.file}. ${verb} it there, and read the files again.`,
      );
    const remove = (): void => {
      if (from) refuse('Remove');
      else if (dependents(this.#state, list).length === 0) this.#remove();
      else void this.#ask({ kind: 'remove', subject: this.#subject }, `#remove-${noun} button`);
    };
    const actions: Action[] = [
      {
        label: 'Rename',
        run: from && source && !canRename(source, from.list) ? () => refuse('Rename') : rename,
      },
      { label: 'Duplicate', run: () => add(withDuplicate), disabled: isFull },
      ...moreActions,
      // An embed's list is an attribute, which can't be empty.
      { label: 'Remove', run: remove, disabled: length < (this.host.isOnPage ? 1 : 2) },
    ];
    return [
      iconButton(`Add ${noun}`, '+', () => add(withNewItem), isFull),
      this.#menu.view(`Change this ${noun}`, '⋯', actions),
    ];
  }

  #nameProblem(text: string): string | undefined {
    const { project } = this.#state;
    const index = chosenIndex(this.#state, this.list);
    return text === this.#name ? undefined : renameProblem(project, this.list, index, text.trim());
  }

  #nameBox(text: string, problem: string | undefined): TemplateResult {
    const noun = this.#noun;
    const type = (event: Event): void => {
      this.#pending = { kind: 'rename', subject: this.#subject, text: inputValue(event) };
      this.host.requestUpdate();
    };
    const take = (): void => {
      const pending = this.#pending;
      if (pending?.kind !== 'rename' || pending.subject !== this.#subject || this.#nameProblem(pending.text))
        return;
      const isSame = pending.text === this.#name;
      this.#commit(isSame ? this.#state : withChosenRenamed(this.#state, this.list, pending.text.trim()));
    };
    const key = (event: KeyboardEvent): void => {
      if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
      event.preventDefault();
      if (event.key === 'Enter') take();
      if (event.key === 'Escape' || !this.#pending) void this.#ask(undefined, `#${noun}`);
    };
    return html`<input id=${noun} type="text" aria-label=${`${capitalised(noun)} name`} autocomplete="off" spellcheck="false" .value=${live(text)}
      aria-invalid=${problem !== undefined} aria-describedby=${`${noun}-problem`} @input=${type} @keydown=${key} @blur=${take}>`;
  }

  #remove(): void {
    const name = this.#name;
    this.#commit(withoutChosen(this.#state, this.list));
    this.host.announce(`${name} is removed. Undo brings it back.`);
  }

  #removalQuestion(): TemplateResult {
    const users = dependents(this.#state, this.list);
    const keep = (): void => void this.#ask(undefined, `#${this.#noun}`);
    return html`<p class="notice" id=${`remove-${this.#noun}`} role="alert">${listInWords(users)} ${users.length === 1 ? 'uses' : 'use'} ${this.#name}.
      Without it, a projectile goes off with the default blast.
      <span class="row">${button('Keep it', keep)}${button('Remove anyway', () => this.#remove())}</span></p>`;
  }

  #hint(): View {
    const { project } = this.#state;
    const hint = (text: string): View => html`<p class="hint">${text}</p>`;
    if (project[this.list].length === 0)
      return hint(`The project has no ${this.list}. This example joins it when you change it.`);
    const from = this.#sourceItem;
    if (from) {
      const lacking = listInWords(unsetInputs(project, this.list, chosenItem(this.#state, this.list)));
      return hint(
        `From ${from.file}${lacking && `, which gives no ${lacking} for it. That is only a default here`}.`,
      );
    }
    if (project.sources.some(({ as }) => as === this.list))
      return hint('It is kept in the project file, and not in the game’s files.');
    const own = engineOf(chosenItem(this.#state, this.list));
    if (!this.host.isOnPage || (own.key === project.engine && engineFor(project, this.list) === own.key))
      return nothing;
    return hint(
      `This ${this.#noun} is stored for ${own.label}, and the project is for ${engineOf(project).label}. Choosing an engine converts every item to it.`,
    );
  }
}
