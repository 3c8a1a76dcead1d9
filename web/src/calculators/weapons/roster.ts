import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { fromMetric } from '../../document/engine-units.js';
import type { Field } from '../../document/field.js';
import type { Workspace } from '../../ui/element/workspace.js';
import { fieldView } from '../../ui/form/fields.js';
import { inputValue } from '../../ui/form/input-value.js';
import { button } from '../../ui/parts.js';
import type { View } from '../../ui/view.js';
import type { WeaponsAnswer } from './answer.js';
import {
  type Entry,
  enemyName,
  enemyRows,
  nameRow,
  type WeaponsValues,
  weaponName,
  weaponRows,
} from './values.js';

const KINDS = {
  weapons: { chosen: 'weapon', nameOf: weaponName, rows: weaponRows },
  enemies: { chosen: 'enemy', nameOf: enemyName, rows: enemyRows },
} as const;

/** The weapons or the enemies: choosing one, changing the list, and the chosen one's fields. */
export class Roster {
  readonly #kind: (typeof KINDS)[keyof typeof KINDS];

  constructor(
    private readonly workspace: Workspace<WeaponsValues, WeaponsAnswer>,
    readonly key: keyof typeof KINDS,
  ) {
    this.#kind = KINDS[key];
  }

  get #list(): Field<Entry[]> {
    return this.workspace.calculation.field(this.key) as Field<Entry[]>;
  }

  get #index(): number {
    const { values } = this.workspace.document;
    return Math.min(values[this.#kind.chosen], values[this.key].length) - 1;
  }

  choose(index: number): void {
    this.workspace.document.edit({ [this.#kind.chosen]: index + 1 });
  }

  /** Those of the chosen item. */
  fields(keys: readonly string[]): Field[] {
    return this.#list.inner(this.#index).filter(({ row }) => keys.includes(row.key));
  }

  fieldsView(keys: readonly string[]): View[] {
    return this.fields(keys).map((field) => fieldView(this.workspace, field));
  }

  pickerView(): TemplateResult {
    const { chosen, nameOf } = this.#kind;
    const { row, locked, value, problem } = this.workspace.calculation.field(chosen);
    const options = this.#list.value.map(
      (item, index) =>
        html`<option value=${index} .selected=${live(index === value - 1)}>${nameOf(item, index)}${item.hidden ? ' (hidden)' : ''}</option>`,
    );
    const other = this.#list.problem;
    return html`<div class="field choice"><label for=${chosen}>${row.label}</label>
      <select id=${chosen} data-key=${chosen} aria-invalid=${problem !== undefined} ?disabled=${locked}
        @change=${(event: Event) => this.choose(Number(inputValue(event)))}>${problem ? html`<option selected></option>` : nothing}${options}</select>
      ${problem ? html`<p class="problem">${problem.message}</p>` : nothing}
      ${other && other.address[1] !== this.#index ? html`<p class="problem">${other.message}</p>` : nothing}</div>`;
  }

  actionsView(): View {
    const [list, index, { nameOf, rows }] = [this.#list, this.#index, this.#kind];
    const { value: items, row } = list;
    const item = items[index];
    if (list.locked || !item) return nothing;
    const isFull = items.length >= row.max;
    const name = [...nameOf(item, index)].slice(0, nameRow.max - 5).join('');
    const add = (added: Entry): void =>
      this.#inOneStep(() => list.setItem(items.length, added), items.length);
    const remove = (): void =>
      this.#inOneStep(() => list.removeItem(index), Math.min(index, items.length - 2));
    return html`<div class="roster" role="group" aria-label=${`Change the list of ${this.key}`}>
      ${button('Add', () => add(fromMetric<Entry>(rows, {}, this.workspace.document.values)), isFull)}
      ${button('Duplicate', () => add({ ...item, name: `${name} copy`, hidden: false }), isFull)}
      ${button(item.hidden ? 'Unhide' : 'Hide', () => this.fields(['hidden'])[0]?.set(!item.hidden))}
      ${button('Remove', remove, items.length === 1)}
      </div>${isFull ? html`<p class="hint">The limit is ${row.max} ${this.key}.</p>` : nothing}`;
  }

  #inOneStep(change: () => void, chosen: number): void {
    const { document } = this.workspace;
    document.startDrag();
    change();
    this.choose(chosen);
    document.endDrag();
  }
}
