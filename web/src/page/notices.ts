import { html, nothing, render } from 'lit';
import type { Action } from '../ui/menu.js';

export interface Notice {
  text: string;
  details?: readonly string[];
  /** Choosing one also closes the notice. */
  actions?: readonly Action[];
}

/** Messages under the header. Each topic has at most one, which stays until it is closed or no longer holds. */
export class Notices {
  readonly #shown = new Map<string, Notice>();

  constructor(private readonly container: HTMLElement) {}

  /** Without a notice, clears the topic. */
  show(topic: string, notice?: Notice): void {
    if (notice) this.#shown.set(topic, notice);
    else if (!this.#shown.delete(topic)) return;
    render(
      [...this.#shown].map(([each, shown]) => this.#view(each, shown)),
      this.container,
    );
  }

  #view(topic: string, { text, details = [], actions = [] }: Notice): unknown {
    const buttons = [...actions, { label: 'Close', run: () => {} }].map(({ label, run }) => {
      const choose = (): void => {
        this.show(topic);
        run();
      };
      return html`<button type="button" @click=${choose}>${label}</button>`;
    });
    return html`<div class="notice" data-topic=${topic}><div><p>${text}</p>
      ${details.length > 0 ? html`<ul>${details.map((detail) => html`<li>${detail}</li>`)}</ul>` : nothing}</div>
      <div class="actions">${buttons}</div></div>`;
  }
}
