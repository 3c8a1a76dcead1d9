import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Section } from '../../document/descriptor.js';
import type { Field } from '../../document/field.js';
import type { OpenProject } from '../../project/open-project.js';
import type { View } from '../view.js';

/** Closed, named sections whose content is only worked out once they are open. */
export class Sections {
  constructor(
    private readonly project: OpenProject,
    private readonly tab: string,
  ) {}

  /** The ids of the open sections. */
  get open(): string[] {
    const prefix = `${this.tab}.`;
    return this.project.sections.flatMap((entry) =>
      entry.startsWith(prefix) ? entry.slice(prefix.length) : [],
    );
  }

  show(id: string, isOpen = true): void {
    if (isOpen === this.open.includes(id)) return;
    const entry = `${this.tab}.${id}`;
    const others = this.project.sections.filter((each) => each !== entry);
    this.project.showSections(isOpen ? [...others, entry] : others, 'navigation');
  }

  /** It stays open while one of its fields has a problem, and its title shows when one is off its default. */
  view({ id, title, place }: Section, fields: readonly Field[], content: () => unknown): View {
    const shown = fields.filter(({ hidden }) => !hidden);
    const toggle = (event: Event): void => this.show(id, (event.target as HTMLDetailsElement).open);
    const open = this.open.includes(id) || shown.some(({ problem }) => problem);
    // The toggle event comes a task late, and a render in between would close the section again.
    const press = (event: Event): void => {
      event.preventDefault();
      this.show(id, !open);
    };
    const changed = place === 'inputs' ? shown.filter(({ isChanged }) => isChanged).length : 0;
    return html`<details data-section=${id} .open=${live(open)} @toggle=${toggle}>
      <summary @click=${press}>${title}${changed > 0 ? html` <span class="changed">${changed} changed</span>` : nothing}</summary>
      ${open ? html`<div class="section">${content()}</div>` : nothing}</details>`;
  }
}
