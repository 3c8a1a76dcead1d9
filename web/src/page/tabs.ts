import { html, nothing, render } from 'lit';
import { html as staticHtml, unsafeStatic } from 'lit/static-html.js';
import type { SharedProject } from '../ui/element/calculator-element.js';

export interface Tab {
  name: string;
  title: string;
  /** A tab without one shows the calculator of its name. */
  content?: HTMLElement;
}

/** A tab and a panel for each calculator and for the review, in the ARIA pattern: one tab stop, and arrows, Home and End to move. */
export class Tabs {
  current: string;
  onChoose?: (name: string) => void;
  #badge?: { name: string; count: number; label: string };

  constructor(
    private readonly tabs: readonly [Tab, ...Tab[]],
    private readonly list: HTMLElement,
    private readonly panels: HTMLElement,
    private readonly shared: Promise<SharedProject>,
  ) {
    this.current = tabs[0].name;
    this.show();
  }

  /** The first tab, if none is named. */
  show(name = this.tabs[0].name): void {
    this.current = name;
    render(
      this.tabs.map((tab, index) => this.#tabView(tab, index)),
      this.list,
    );
    render(
      this.tabs.map((tab) => this.#panelView(tab)),
      this.panels,
    );
  }

  /** Puts a count on one tab, unless it is 0. */
  showBadge(name: string, count: number, label: string): void {
    this.#badge = count > 0 ? { name, count, label } : undefined;
    this.show(this.current);
  }

  #choose(tab: Tab | undefined): void {
    this.show(tab?.name);
    this.list.querySelector<HTMLElement>('[aria-selected="true"]')?.focus();
    this.onChoose?.(this.current);
  }

  #tabView(tab: Tab, index: number): unknown {
    const { name, title } = tab;
    const badge =
      this.#badge?.name === name
        ? html`<span class="badge" role="img" aria-label=${this.#badge.label}>${this.#badge.count}</span>`
        : nothing;
    const move = (event: KeyboardEvent): void => {
      const next = { ArrowLeft: index - 1, ArrowRight: (index + 1) % this.tabs.length, Home: 0, End: -1 }[
        event.key
      ];
      if (next === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.#choose(this.tabs.at(next));
    };
    return html`<button type="button" role="tab" id="${name}-tab" aria-controls="${name}-panel" aria-selected=${name === this.current}
      tabindex=${name === this.current ? 0 : -1} @click=${() => this.#choose(tab)} @keydown=${move}>${title}${badge}</button>`;
  }

  #panelView({ name, content }: Tab): unknown {
    const tag = unsafeStatic(`hitlab-${name}`);
    return html`<section role="tabpanel" id="${name}-panel" aria-labelledby="${name}-tab" ?hidden=${name !== this.current}>${content ?? staticHtml`<${tag} .shared=${this.shared}></${tag}>`}</section>`;
  }
}
