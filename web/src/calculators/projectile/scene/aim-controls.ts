import { sameValue } from '../../../core/row.js';
import type { Scene } from '../../../core/types.js';
import { clamp } from '../../../text/rounding.js';
import type { Gestures } from '../../../ui/canvas/gestures.js';
import type { Pixel } from '../../../ui/canvas/points.js';
import type { Workspace } from '../../../ui/element/workspace.js';
import type { ProjectileAnswer } from '../answer.js';
import type { Playback } from '../playback.js';
import type { ProjectileValues } from '../values.js';
import { type CameraControls, KEY_PIXELS } from './camera-controls.js';
import { type Cursor, cursorAt } from './cursor.js';
import type { Viewpoint } from './viewpoint.js';

/** A target that was set with the pointer. It is forgotten once the target changes. */
interface Pointed {
  cursor: Cursor;
  /** The pixel that the arrow keys point at. At the edge of a surface, it can differ from the target's own pixel. */
  keys?: { pixel: Pixel; camera: unknown };
}

/** What the pointer and the keys do in the scene when it is not being edited: aim and fire. */
export class AimControls {
  #hovered?: Cursor;
  #lastPointed?: Pointed;

  constructor(
    private readonly workspace: Workspace<ProjectileValues, ProjectileAnswer>,
    private readonly camera: CameraControls,
    private readonly playback: Playback,
  ) {}

  get viewpoint(): Viewpoint | undefined {
    return this.camera.viewpoint;
  }

  /** The mark on the surface, if the current target was pointed at. */
  get cursor(): Cursor | undefined {
    return this.workspace.document.previewing ? this.#hovered : this.#pointed?.cursor;
  }

  aiming(answer: ProjectileAnswer, scene: Scene): Gestures {
    const { lab, document } = this.workspace;
    const under = (pixel: Pixel): Cursor | undefined =>
      this.viewpoint && !document.isLocked('target')
        ? cursorAt(lab, answer, scene, this.viewpoint, pixel)
        : undefined;
    return {
      hint: 'Click or tap to fire, drag to move the camera.',
      keys: 'Keys: arrows aim, Enter fires, WASD and + − move the camera.',
      swipes: true,
      hover: (at) => {
        this.#hovered = this.#mayPreview() ? under(at) : undefined;
        document.preview(this.#hovered && { target: this.#hovered.point });
      },
      leave: () => document.preview(),
      drag: (at, from) => this.camera.move(at.x - from.x, at.y - from.y),
      release: (at, dragged) => {
        const cursor = dragged ? undefined : under(at);
        if (!cursor) return;
        this.#aimAt(cursor);
        this.playback.fire();
      },
      nudge: (dx, dy) => {
        const { width = 0, height = 0 } = this.viewpoint?.camera ?? {};
        const from = this.#keyPixel() ?? this.viewpoint?.pixel(document.shown.target) ?? { x: 0, y: 0 };
        const pixel = {
          x: clamp(from.x + dx * KEY_PIXELS, 0, width),
          y: clamp(from.y - dy * KEY_PIXELS, 0, height),
        };
        const cursor = under(pixel) ?? this.#pointed?.cursor;
        if (cursor) this.#aimAt(cursor, pixel);
      },
      key: (event) => {
        if (event.key !== 'Enter' && event.key !== ' ') return this.camera.key(event);
        if (document.previewing && this.#hovered) this.#aimAt(this.#hovered);
        this.playback.fire();
        return true;
      },
    };
  }

  get #pointed(): Pointed | undefined {
    const pointed = this.#lastPointed;
    return sameValue(pointed?.cursor.point, this.workspace.document.values.target) ? pointed : undefined;
  }

  /** Hover previews are off during playback, and while the target field is focused or invalid. */
  #mayPreview(): boolean {
    const { element, calculation } = this.workspace;
    const isTyping = element.shadowRoot?.activeElement?.matches('[data-key="target"]');
    return !this.playback.flying && !isTyping && !calculation.failure;
  }

  #keyPixel(): Pixel | undefined {
    const { pixel, camera } = this.#pointed?.keys ?? {};
    return !this.workspace.document.previewing && sameValue(camera, this.viewpoint?.placement)
      ? pixel
      : undefined;
  }

  #aimAt(cursor: Cursor, pixel?: Pixel): void {
    const keys = pixel && { pixel, camera: this.viewpoint?.placement };
    this.#lastPointed = { cursor, keys };
    this.workspace.document.edit({ target: cursor.point });
  }
}
