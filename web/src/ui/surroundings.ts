import type { ReactiveController, ReactiveElement } from 'lit';

/** As in layout.css. */
const TWO_COLUMNS = 680;

/** Light text means a dark page, whichever class or attribute the host's switch sets. */
function hasLightText(element: Element): boolean {
  const colour = getComputedStyle(element).color;
  const [first = 0, second = 0, third = 0] = colour.match(/[\d.]+/g)?.map(Number) ?? [];
  if (colour.startsWith('ok')) return first > 0.6;
  if (/^l(ab|ch)/.test(colour)) return first > 55;
  return 0.3 * first + 0.6 * second + 0.1 * third > (colour.startsWith('color') ? 0.53 : 135);
}

/** Watches what the host page does around an element: whether it is in sight, narrow, and light or dark. */
export class Surroundings implements ReactiveController {
  visible = false;
  dark = false;
  narrow = false;
  readonly #host: ReactiveElement;
  #stop?: () => void;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    const host = this.#host;
    const parent = host.parentElement ?? host;
    const readTheme = (): void => {
      const dark = hasLightText(parent);
      if (dark !== this.dark) host.requestUpdate();
      this.dark = dark;
    };
    const sight = new IntersectionObserver(
      (entries) => {
        this.visible = entries.at(-1)?.isIntersecting ?? false;
        if (!this.visible) return;
        readTheme();
        host.requestUpdate();
      },
      { rootMargin: '100px' },
    );
    sight.observe(host);
    const widths = new ResizeObserver(([entry]) => {
      const width = entry?.contentRect.width ?? 0;
      if (width === 0 || this.narrow === width < TWO_COLUMNS) return;
      this.narrow = !this.narrow;
      // A change of layout from in here would be reported as a loop.
      requestAnimationFrame(() => host.requestUpdate());
    });
    widths.observe(host);
    const switches = new MutationObserver(readTheme);
    for (let node: Element | null = parent; node; node = node.parentElement)
      switches.observe(node, { attributes: true });
    const system = matchMedia('(prefers-color-scheme: dark)');
    system.addEventListener('change', readTheme);
    // Some themes fade their text, so its colour is only known once they finish.
    document.addEventListener('transitionend', readTheme);
    readTheme();
    this.#stop = () => {
      sight.disconnect();
      widths.disconnect();
      switches.disconnect();
      system.removeEventListener('change', readTheme);
      document.removeEventListener('transitionend', readTheme);
    };
  }

  /**
   * Restarts the observers. The element counts as out of view until after the next paint, so that text doesn't wait for
   * pictures.
   */
  observeAgain(): void {
    this.narrow = this.#host.clientWidth > 0 && this.#host.clientWidth < TWO_COLUMNS;
    this.hostDisconnected();
    if (this.#host.isConnected) this.hostConnected();
  }

  hostDisconnected(): void {
    this.#stop?.();
    this.visible = false;
  }
}
