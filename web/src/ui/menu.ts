import { html, nothing, type TemplateResult } from 'lit';

export interface Action {
  label: string;
  run(): void;
  disabled?: boolean;
  /** Its keyboard shortcut, in words. */
  keys?: string;
}

const MOVES: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** A button that discloses a short list of actions. It closes when one is chosen, on Escape, and when focus leaves. */
export class Menu {
  #isOpen = false;

  constructor(private readonly onChange: () => void) {}

  view(label: string, content: unknown, actions: readonly Action[]): TemplateResult {
    const item = ({ label: text, run, disabled, keys }: Action): TemplateResult => {
      const choose = (event: Event): void => {
        this.#close(event);
        run();
      };
      return html`<button type="button" ?disabled=${disabled} @click=${choose}>${text}${keys ? html`<kbd aria-hidden="true">${keys}</kbd>` : nothing}</button>`;
    };
    const toggle = ({ currentTarget }: Event): void => {
      // Safari doesn't focus a button that is clicked, and the menu needs the focus to notice that it has left.
      (currentTarget as HTMLElement).focus();
      this.#show(!this.#isOpen);
    };
    return html`<div class="menu" @keydown=${this.#key} @focusout=${this.#leave}>
      <button type="button" aria-label=${label} title=${label} aria-expanded=${this.#isOpen} @click=${toggle}>${content}</button>
      ${this.#isOpen ? html`<div class="menu-items" role="group" aria-label=${label} tabindex="-1">${actions.map(item)}</div>` : nothing}</div>`;
  }

  #show(isOpen: boolean): void {
    if (isOpen === this.#isOpen) return;
    this.#isOpen = isOpen;
    this.onChange();
  }

  #close({ target }: Event): void {
    (target as Element).closest('.menu')?.querySelector('button')?.focus();
    this.#show(false);
  }

  readonly #leave = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (!(currentTarget as Element).contains(relatedTarget as Node | null)) this.#show(false);
  };

  readonly #key = (event: KeyboardEvent): void => {
    const move = MOVES[event.key];
    if (!this.#isOpen || (!move && event.key !== 'Escape')) return;
    event.preventDefault();
    const buttons = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('button:enabled')];
    if (move) buttons.at((buttons.indexOf(event.target as HTMLElement) + move) % buttons.length)?.focus();
    else this.#close(event);
  };
}
