import type { Host } from '../host.js';
import type { Gestures } from './gestures.js';
import type { Pixel } from './points.js';

const ARROWS = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, 1]],
  ['ArrowDown', [0, -1]],
]);
const CLICK_SLOP = 4;

interface Press {
  start: Pixel;
  last: Pixel;
  dragged: boolean;
  /** False for a finger that the page may yet scroll with. */
  held: boolean;
}

function pixelOf(event: PointerEvent): Pixel {
  const box = (event.target as Element).getBoundingClientRect();
  return { x: event.clientX - box.left, y: event.clientY - box.top };
}

/** Turns a canvas's events into its gestures. All that one press changes is one step to undo. */
export class GestureReader {
  gestures?: Gestures;
  #press?: Press;

  constructor(private readonly host: Host) {}

  get pressed(): boolean {
    return this.#press?.held ?? false;
  }

  cancel(): void {
    if (this.pressed) this.host.project.endDrag();
    this.#press = undefined;
  }

  readonly down = (event: PointerEvent): void => {
    if (!this.gestures || event.button !== 0 || !event.isPrimary) return;
    (event.target as Element).setPointerCapture(event.pointerId);
    const at = pixelOf(event);
    this.#press = { start: at, last: at, dragged: false, held: false };
    if (event.pointerType === 'mouse' || this.gestures.grabs?.(at)) this.#hold(this.#press);
  };

  /** Comes after `down`. Only this event can keep the browser from scrolling. */
  readonly touch = {
    passive: false,
    handleEvent: (event: TouchEvent): void => {
      if (this.pressed && event.cancelable) event.preventDefault();
    },
  };

  readonly move = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    const at = pixelOf(event);
    const press = this.#press;
    if (!press) {
      if (event.pointerType !== 'touch') this.gestures?.hover?.(at);
      return;
    }
    const [dx, dy] = [at.x - press.start.x, at.y - press.start.y];
    press.dragged ||= Math.hypot(dx, dy) > CLICK_SLOP;
    if (!press.dragged) return;
    if (!press.held && this.gestures?.swipes && Math.abs(dx) > 2 * Math.abs(dy)) this.#hold(press);
    if (!press.held) return;
    this.gestures?.drag?.(at, press.last);
    press.last = at;
  };

  readonly up = (event: PointerEvent): void => {
    const press = this.#press;
    if (!press || !event.isPrimary) return;
    const dragged = press.dragged || event.type === 'pointercancel';
    if (!press.held && !dragged) this.#hold(press);
    if (press.held) this.gestures?.release?.(pixelOf(event), dragged);
    this.cancel();
  };

  readonly leave = (): void => this.gestures?.leave?.();

  readonly key = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [x, y] = ARROWS.get(event.key) ?? [];
    const step = event.shiftKey ? 5 : 1;
    const { gestures, pressed } = this;
    if (x === undefined || y === undefined || !gestures?.nudge) {
      if (gestures?.key?.(event)) event.preventDefault();
      return;
    }
    event.preventDefault();
    // One nudge may commit twice, and is one step all the same.
    if (!pressed) this.host.project.startDrag();
    gestures.nudge(x * step, y * step);
    if (!pressed) this.host.project.endDrag();
  };

  #hold(press: Press): void {
    press.held = true;
    this.host.project.startDrag();
    this.gestures?.press?.(press.start);
  }
}
