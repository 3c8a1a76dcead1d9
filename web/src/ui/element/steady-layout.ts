import type { ReactiveController, ReactiveElement } from 'lit';

/** Keeps what is under the pointer in place: while it drags or previews, the cards above it keep their heights. */
export class SteadyLayout implements ReactiveController {
  /** The control that the pointer was last on. */
  #target?: Element;
  #held?: HTMLElement[];

  constructor(
    private readonly element: ReactiveElement,
    private readonly isPointing: () => boolean,
  ) {
    element.addController(this);
  }

  /** Captures, since the control's own listener can start an update before the event has bubbled. */
  readonly notePointer = {
    capture: true,
    handleEvent: ({ target }: PointerEvent): void => {
      if (target instanceof Element && !this.#held) this.#target = target;
    },
  };

  hostUpdate(): void {
    if (this.isPointing()) {
      this.#held ??= this.#hold();
      return;
    }
    for (const { style } of this.#held ?? []) Object.assign(style, { height: '', overflow: '' });
    this.#held = undefined;
  }

  #hold(): HTMLElement[] {
    const under = this.#target?.getBoundingClientRect();
    if (!under) return [];
    const cards = [
      ...this.element.renderRoot.querySelectorAll<HTMLElement>('.notices, .starter, .calculator > *'),
    ];
    const above = cards
      .map((card) => ({ card, box: card.getBoundingClientRect() }))
      .filter(({ box }) => box.bottom <= under.top && box.left < under.right && box.right > under.left);
    for (const { card, box } of above)
      Object.assign(card.style, { height: `${box.height}px`, overflow: 'hidden' });
    return above.map(({ card }) => card);
  }
}
