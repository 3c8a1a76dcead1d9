import type { ReactiveController, ReactiveElement } from 'lit';

/** When an update removes or disables the focused control, focus stays in the element, so its keys still work. */
export class FocusKeeper implements ReactiveController {
  #focused?: Element | null;

  constructor(private readonly element: ReactiveElement) {}

  hostUpdate(): void {
    this.#focused = this.element.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    const focused = this.#focused;
    this.#focused = undefined;
    if (focused && (!focused.isConnected || focused.matches(':disabled')))
      this.element.renderRoot.querySelector<HTMLElement>('.root')?.focus({ preventScroll: true });
  }
}
