import { sameValue } from '../../../core/row.js';
import type { Scene, Vec3 } from '../../../core/types.js';
import { combine, minus, plus, times } from '../../../core/vector.js';
import { clamp, roundStep, snap } from '../../../text/rounding.js';
import type { Gestures } from '../../../ui/canvas/gestures.js';
import type { Pixel } from '../../../ui/canvas/points.js';
import type { Workspace } from '../../../ui/element/workspace.js';
import type { ObjectEditor } from '../../../ui/form/object-editor.js';
import type { ProjectileAnswer } from '../answer.js';
import type { Playback } from '../playback.js';
import { cameraRows, type ProjectileValues } from '../values.js';
import { type Cursor, cursorAt, surfaceUnder } from './cursor.js';
import type { Viewpoint } from './viewpoint.js';

const CAMERA_KEYS = new Map([
  ['a', [1, 0]],
  ['d', [-1, 0]],
  ['w', [0, 1]],
  ['s', [0, -1]],
]);
const ZOOM_KEYS = new Map([
  ['+', 1],
  ['=', 1],
  ['-', -1],
]);
const KEY_PIXELS = 8;

/** A target that was set by pointing. All of it is forgotten once the target is another. */
interface Pointed {
  cursor: Cursor;
  /** The target that the camera framed before, and keeps, or the picture would jump at each click. */
  framed: Vec3;
  /** Where the arrow keys are pointing, which a surface's edge can part from the target's own pixel. */
  keys?: { pixel: Pixel; camera: unknown };
}

/** What the pointer and the keys do in the range: aim and fire, move objects, and move the camera. */
export class RangeControls {
  /** The camera of the last painted frame. */
  viewpoint?: Viewpoint;
  #hovered?: Cursor;
  #lastPointed?: Pointed;
  /** From the pointer to the centre of the held object. */
  #grip?: Vec3;

  constructor(
    private readonly workspace: Workspace<ProjectileValues, ProjectileAnswer>,
    private readonly editor: ObjectEditor,
    private readonly playback: Playback,
  ) {}

  /** The mark on the surface, if the target on show was pointed at. */
  get cursor(): Cursor | undefined {
    return this.workspace.document.previewing ? this.#hovered : this.#pointed?.cursor;
  }

  get framedTarget(): Vec3 {
    return this.#pointed?.framed ?? this.workspace.document.values.target;
  }

  zoom(direction: number): void {
    const { document } = this.workspace;
    const { min, max } = cameraRows.zoom;
    document.edit({ zoom: clamp(snap(document.values.zoom * 1.25 ** direction, 0.001), min, max) });
  }

  aiming(answer: ProjectileAnswer, scene: Scene): Gestures {
    const { lab, document } = this.workspace;
    const under = (pixel: Pixel): Cursor | undefined =>
      this.viewpoint && !document.isLocked('target')
        ? cursorAt(lab, answer, scene, this.viewpoint, pixel)
        : undefined;
    return {
      hint: 'Point to aim, click to fire, drag to move the camera. Keys: arrows aim, Enter fires, WASD and + − move the camera.',
      swipes: true,
      hover: (at) => {
        this.#hovered = this.#mayPreview() ? under(at) : undefined;
        document.preview(this.#hovered && { target: this.#hovered.point });
      },
      leave: () => document.preview(),
      drag: (at, from) => this.#moveCamera(at.x - from.x, at.y - from.y),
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
        if (event.key !== 'Enter' && event.key !== ' ') return this.#cameraKey(event);
        if (document.previewing && this.#hovered) this.#aimAt(this.#hovered);
        this.playback.fire();
        return true;
      },
    };
  }

  editing(scene: Scene): Gestures {
    const { lab } = this.workspace;
    const { editor } = this;
    const moveTo = (center: Vec3 | undefined): void => {
      const [object, step] = [editor.current, roundStep((this.viewpoint?.camera.distance ?? 1) / 500)];
      if (!center || !object) return;
      const moved = (axis: 0 | 1 | 2): boolean => Math.abs(center[axis] - object.center[axis]) > step / 100;
      editor.change(editor.selected, {
        center: combine((axis) => (moved(axis) ? snap(center[axis], step) : object.center[axis])),
      });
    };
    const under = (pixel: Pixel): Vec3 | undefined =>
      editor.current && this.viewpoint?.onPlaneThrough(editor.current.center, pixel);
    const objectAt = (pixel: Pixel): number | undefined =>
      this.viewpoint && surfaceUnder(lab, scene, this.viewpoint, this.viewpoint.ray(pixel))?.object;
    return {
      hint: 'Drag an object to move it; the side view changes its height. Keys: arrows move it, Enter picks the next.',
      swipes: true,
      grabs: (at) => objectAt(at) !== undefined,
      press: (at) => {
        const index = objectAt(at);
        if (index !== undefined) editor.select(index);
        const held = index === undefined ? undefined : under(at);
        this.#grip = held && editor.current && minus(editor.current.center, held);
      },
      drag: (at, from) => {
        const held = under(at);
        if (!this.#grip) this.#moveCamera(at.x - from.x, at.y - from.y);
        else moveTo(held && plus(held, this.#grip));
      },
      nudge: (dx, dy) => {
        const from = editor.current && this.viewpoint?.pixel(editor.current.center);
        if (from) moveTo(under({ x: from.x + dx * KEY_PIXELS, y: from.y - dy * KEY_PIXELS }));
      },
      key: (event) => {
        if (event.key !== 'Enter') return this.#cameraKey(event);
        editor.select((editor.selected + 1) % Math.max(1, scene.objects.length));
        return true;
      },
    };
  }

  get #pointed(): Pointed | undefined {
    const pointed = this.#lastPointed;
    return sameValue(pointed?.cursor.point, this.workspace.document.values.target) ? pointed : undefined;
  }

  /** Not over a flight that is being watched, or a target that is being typed or mended. */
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
    this.#lastPointed = { cursor, framed: this.framedTarget, keys };
    this.workspace.document.edit({ target: cursor.point });
  }

  #cameraKey({ key }: KeyboardEvent): boolean {
    const [dx, dy] = CAMERA_KEYS.get(key.toLowerCase()) ?? [];
    const zoom = ZOOM_KEYS.get(key);
    if (dx !== undefined && dy !== undefined) this.#moveCamera(25 * dx, 25 * dy);
    if (zoom) this.zoom(zoom);
    return dx !== undefined || zoom !== undefined;
  }

  /** Orbits in perspective, and pans the flat views. */
  #moveCamera(dx: number, dy: number): void {
    const camera = this.viewpoint?.camera;
    const { document } = this.workspace;
    const { azimuth, elevation, pan } = document.values;
    if (!camera || camera.projection === 'perspective') {
      document.edit({
        azimuth: snap((azimuth - 0.4 * dx) % 360, 0.1),
        elevation: snap(clamp(elevation + 0.3 * dy, 2, 89), 0.1),
      });
      return;
    }
    const { max } = cameraRows.pan;
    const moved = plus(pan, times(1 / camera.height, [dx, dy, 0]));
    document.edit({ pan: combine((axis) => snap(clamp(moved[axis], -max, max), 0.0001)) });
  }
}
