import { html, nothing, type TemplateResult } from 'lit';
import type { Field } from '../../document/field.js';
import type { Host } from '../host.js';
import { button } from '../parts.js';
import type { View } from '../view.js';
import { fieldView } from './fields.js';
import { listBar } from './list-picker.js';

export interface ListKind<Item> {
  /** What one item is called, such as "Object". */
  noun: string;
  name(item: Item, index: number): string;
  /** Fields that are settled when an item is added. */
  fixedKeys?: readonly string[];
}

/** One list of a document, such as a scene's objects, and the fields that edit its selected item. */
export class ListEditor<Item extends object> {
  constructor(
    private readonly host: Host,
    private readonly field: () => Field<Item[] | undefined>,
    private readonly kind: ListKind<Item>,
  ) {}

  get items(): readonly Item[] {
    const { value, implied } = this.field();
    return value ?? implied ?? [];
  }

  get key(): string {
    return this.field().address[0];
  }

  get selected(): number {
    return this.host.selection.indexIn(this.key, this.items.length);
  }

  get current(): Item | undefined {
    return this.items[this.selected];
  }

  select(index: number): void {
    this.host.selection.select([this.key, index]);
  }

  change(index: number, changes: Partial<Item>): void {
    const item = this.items[index];
    if (item) this.field().setItem(index, { ...item, ...changes });
  }

  addButton(label: string, create: () => Item): TemplateResult {
    const { length } = this.items;
    const add = (): void => {
      this.field().setItem(length, create());
      this.select(length);
    };
    return button(label, add, length >= this.field().row.max);
  }

  view(buttons: unknown): View {
    const { host, items, selected, current } = this;
    const { noun, name, fixedKeys = [] } = this.kind;
    const field = this.field();
    if (field.locked) return nothing;
    const { problem, row } = field;
    const remove = (): void => field.removeItem(selected);
    const fields = field.inner(selected).filter((inner) => !fixedKeys.includes(inner.row.key));
    const bar = listBar({
      noun,
      names: items.map(name),
      selected,
      select: (index) => this.select(index),
      most: row.max,
      controls: [buttons, button(`Remove ${noun.toLowerCase()}`, remove, !current)],
    });
    return html`<div class="editor" role="group" aria-label=${`${noun} editor`} @focusin=${() => this.select(this.selected)}>
      ${bar}
      <div class="columns">${fields.map((inner) => fieldView(host, inner))}</div>
      ${problem && problem.address[1] !== selected ? html`<p class="problem">${problem.message} ${problem.address.length > 1 ? button('Show it', () => void host.reveal(problem)) : nothing}</p>` : nothing}
    </div>`;
  }
}
