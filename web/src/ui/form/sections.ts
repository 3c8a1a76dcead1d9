import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Section } from '../../document/descriptor.js';
import type { Field } from '../../document/field.js';
import type { View } from '../view.js';

/** Closed, named sections whose content is only worked out once they are open. */
export class Sections {
  #open = new Set<string>();

  constructor(private readonly onChange: (byReader: boolean) => void) {}

  /** The ids of the open sections. */
  get open(): string[] {
    return [...this.#open];
  }

  set open(ids: readonly string[]) {
    this.#open = new Set(ids);
    this.onChange(false);
  }

  /** It stays open while one of its fields has a problem, and its title shows when one is off its default. */
  view({ id, title, place }: Section, fields: readonly Field[], content: () => unknown): View {
    const shown = fields.filter(({ hidden }) => !hidden);
    const toggle = (event: Event): void => {
      const { open } = event.target as HTMLDetailsElement;
      if (open === this.#open.has(id)) return;
      this.#open[open ? 'add' : 'delete'](id);
      this.onChange(true);
    };
    const open = this.#open.has(id) || shown.some(({ problem }) => problem);
    const changed = place === 'inputs' ? shown.filter(({ isChanged }) => isChanged).length : 0;
    return html`<details .open=${live(open)} @toggle=${toggle}>
      <summary>${title}${changed > 0 ? html` <span class="changed">${changed} changed</span>` : nothing}</summary>
      ${open ? html`<div class="section">${content()}</div>` : nothing}</details>`;
  }
}
