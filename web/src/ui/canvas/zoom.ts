import { html, type TemplateResult } from 'lit';
import type { Vec3 } from '../../core/types.js';
import { combine, plus } from '../../core/vector.js';
import { zoomRows } from '../../document/declare.js';
import { clamp, snap } from '../../text/rounding.js';
import { iconButton } from '../parts.js';

export interface ZoomValues {
  zoom: number;
  pan: Vec3;
}

const ZOOM_KEYS = new Map([
  ['+', 1],
  ['=', 1],
  ['-', -1],
]);

/** Changes a document's `zoom` and `pan`. */
export class Zoom {
  constructor(
    private readonly document: { readonly values: ZoomValues; edit(changes: Partial<ZoomValues>): void },
  ) {}

  get values(): ZoomValues {
    return this.document.values;
  }

  step(direction: number): void {
    const { min, max } = zoomRows.zoom;
    this.document.edit({ zoom: clamp(snap(this.values.zoom * 1.25 ** direction, 0.001), min, max) });
  }

  /** In heights of the picture. */
  shift(dx: number, dy: number): void {
    const { max } = zoomRows.pan;
    const moved = plus(this.values.pan, [dx, dy, 0]);
    this.document.edit({ pan: combine((axis) => snap(clamp(moved[axis], -max, max), 0.0001)) });
  }

  /** Returns whether the key zooms. */
  key(key: string): boolean {
    const direction = ZOOM_KEYS.get(key);
    if (direction) this.step(direction);
    return direction !== undefined;
  }

  buttons(reset: () => void): TemplateResult {
    return html`<span class="icons">${iconButton('Zoom out', '−', () => this.step(-1))}${iconButton('Zoom in', '+', () => this.step(1))}
      ${iconButton('Reset the camera', '⌂', reset)}</span>`;
  }
}
