import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { keyed } from 'lit/directives/keyed.js';
import { downloadPng } from '../download.js';
import type { Host } from '../host.js';
import { quietButton } from '../parts.js';
import type { View } from '../view.js';
import { GestureReader } from './gesture-reader.js';
import type { Gestures } from './gestures.js';
import { type Palette, readPalette } from './palette.js';
import type { Size } from './points.js';

export interface Framing {
  title: string;
  /** What the picture shows, in words. */
  summary: string;
  controls?: View;
  /** For controls that have no room beside the title. */
  controlsBelow?: View;
  gestures?: Gestures;
}

/** A canvas in a figure. It draws after an update that showed it, and only while its element is in sight. */
export abstract class Picture implements ReactiveController {
  protected readonly host: Host;
  readonly #id: string;
  readonly #reader: GestureReader;
  #canvas?: HTMLCanvasElement;
  #resizes?: ResizeObserver;

  constructor(host: Host, id: string) {
    this.host = host;
    this.#id = id;
    this.#reader = new GestureReader(host);
    host.addController(this);
  }

  get pressed(): boolean {
    return this.#reader.pressed;
  }

  protected abstract draw(canvas: HTMLCanvasElement, palette: Palette, size: Size): void;

  /** Frees what was made for a canvas that has gone. */
  protected release(): void {}

  protected figure({ title, summary, controls, controlsBelow, gestures }: Framing): TemplateResult {
    const [id, reader] = [this.#id, this.#reader];
    reader.gestures = gestures;
    const save = (): void => {
      const canvas = this.#canvas;
      if (canvas && this.host.mayExport('The picture'))
        downloadPng(title, canvas, readPalette(canvas).surface);
    };
    return html`<figure class="picture">
      <figcaption><span class="title">${title}</span>${controls ?? nothing}</figcaption>
      <div class="canvas">${keyed(
        id,
        html`<canvas id=${id} role=${gestures ? 'application' : 'img'} aria-label=${summary}
        tabindex=${ifDefined(gestures && 0)} aria-describedby=${ifDefined(gestures && `${id}-hint`)}
        class=${gestures?.drag ? 'draggable' : ''} @pointerdown=${reader.down} @pointermove=${reader.move}
        @pointerup=${reader.up} @pointercancel=${reader.up} @pointerleave=${reader.leave}
        @touchstart=${gestures && reader.touch} @keydown=${reader.key}></canvas>`,
      )}</div>
      <div class="foot">${gestures ? html`<p class="hint" id=${`${id}-hint`}>${gestures.hint} <span class="keys">${gestures.keys}</span></p>` : nothing}
        ${controlsBelow ?? nothing}${quietButton('Save PNG', title, save)}</div>
    </figure>`;
  }

  hostUpdated(): void {
    const canvas =
      this.host.element.renderRoot.querySelector<HTMLCanvasElement>(`canvas#${this.#id}`) ?? undefined;
    if (canvas !== this.#canvas) this.hostDisconnected();
    if (!canvas?.parentElement || !this.host.element.isConnected || !this.host.surroundings.visible) return;
    this.#canvas = canvas;
    this.#resizes ??= new ResizeObserver(([entry]) => {
      const [width = 0, height = 0] = [entry?.contentRect.width, entry?.contentRect.height].map((length) =>
        Math.round(length ?? 0),
      );
      if (width > 0) this.draw(canvas, readPalette(canvas), { width, height });
    });
    // A new observation reports once, between the frame's layout and its paint. Drawing then, and not now, forces no
    // layout of its own and happens at most once a frame.
    this.#resizes.disconnect();
    this.#resizes.observe(canvas.parentElement);
  }

  hostDisconnected(): void {
    this.#resizes?.disconnect();
    this.#resizes = this.#canvas = undefined;
    this.#reader.cancel();
    this.release();
  }
}
