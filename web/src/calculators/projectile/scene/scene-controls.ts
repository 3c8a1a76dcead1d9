import { html, nothing, type TemplateResult } from 'lit';
import { tables } from '../../../core/tables.js';
import type { Scene, StandingTarget, Vec3 } from '../../../core/types.js';
import { fromMetric } from '../../../core/unit-conversion.js';
import { combine, minus, plus, tidy, times, UP } from '../../../core/vector.js';
import { roundStep, snap } from '../../../text/rounding.js';
import type { Gestures } from '../../../ui/canvas/gestures.js';
import type { Pixel } from '../../../ui/canvas/points.js';
import type { Workspace } from '../../../ui/element/workspace.js';
import { ListEditor } from '../../../ui/form/list-editor.js';
import { clearOf, halfSizeOf, ObjectEditor } from '../../../ui/form/object-editor.js';
import type { ProjectileAnswer } from '../answer.js';
import { dummyName } from '../grenade/wording.js';
import type { ProjectileValues } from '../values.js';
import { type CameraControls, KEY_PIXELS } from './camera-controls.js';
import { surfaceUnder } from './cursor.js';
import { dummyBox, solidsOf } from './solids.js';

const HANDLE_PIXELS = 10;
const SIDES = ([0, 1, 2] as const).flatMap((own) =>
  [-1, 1].map((sign) => combine((axis) => (axis === own ? sign : 0))),
);

/** The middle of one face of the selected object. */
export interface Handle {
  side: Vec3;
  point: Vec3;
  pixel: Pixel;
  /** On screen, the way of one unit outwards. */
  outwards: Pixel;
}

/** Moves and resizes the scene's objects, and moves its dummies. Indices count the dummies after the objects. */
export class SceneControls {
  readonly #objects: ObjectEditor;
  readonly #dummies: ListEditor<StandingTarget>;
  /**
   * The offset from the pointer to the centre of the dragged object, or else the dragged handle and where the drag
   * began.
   */
  #grip?: Vec3;
  #pulled?: { handle: Handle; from: Pixel };

  constructor(
    private readonly workspace: Workspace<ProjectileValues, ProjectileAnswer>,
    private readonly camera: CameraControls,
  ) {
    const { calculation } = workspace;
    this.#objects = new ObjectEditor(workspace, () => calculation.field('objects'));
    this.#dummies = new ListEditor(workspace, () => calculation.field('dummies'), {
      noun: 'Dummy',
      name: (_, index) => dummyName(index),
    });
  }

  get selected(): number {
    return this.#isOnDummy ? this.#objects.items.length + this.#dummies.selected : this.#objects.selected;
  }

  /** A handle is left out if the camera looks along its axis, or if it would cover the object's middle. */
  handles(): Handle[] {
    const [object, { viewpoint }] = [this.#objects.current, this.camera];
    if (!object || !viewpoint || this.#isOnDummy) return [];
    const step = viewpoint.camera.distance / 100;
    const middle = viewpoint.pixel(object.center);
    return SIDES.flatMap((side) => {
      const point = combine((axis) => object.center[axis] + side[axis] * halfSizeOf(object)[axis]);
      const [at = middle, beyond = middle] = viewpoint.project([point, plus(point, times(step, side))]);
      const [dx, dy] = [beyond.x - at.x, beyond.y - at.y];
      const length = Math.hypot(dx, dy);
      if (at.sight < 0 || length < viewpoint.camera.height / 400) return [];
      // A thin wall's handles stand off its faces.
      const lift = Math.max(0, 2 * HANDLE_PIXELS - Math.hypot(at.x - middle.x, at.y - middle.y)) / length;
      return [
        {
          side,
          point,
          pixel: { x: at.x + lift * dx, y: at.y + lift * dy },
          outwards: { x: dx / step, y: dy / step },
        },
      ];
    });
  }

  gestures({ dummies }: ProjectileAnswer, scene: Scene): Gestures {
    const { camera } = this;
    const under = (pixel: Pixel): Vec3 | undefined =>
      this.#center && camera.viewpoint?.onPlaneThrough(this.#center, pixel);
    const solidAt = (pixel: Pixel): number | undefined => {
      const { viewpoint } = camera;
      const objects = viewpoint ? solidsOf(scene.objects, dummies, viewpoint.up) : [];
      return (
        viewpoint &&
        surfaceUnder(this.workspace.lab, { ...scene, objects }, viewpoint, viewpoint.ray(pixel))?.object
      );
    };
    const handleAt = ({ x, y }: Pixel): Handle | undefined =>
      this.handles().find(({ pixel }) => Math.hypot(pixel.x - x, pixel.y - y) < HANDLE_PIXELS);
    return {
      hint: 'Drag an object to move it, or a square to resize it; the side view changes its height.',
      keys: 'Keys: arrows move it, Enter picks the next.',
      swipes: true,
      grabs: (at) => (handleAt(at) ?? solidAt(at)) !== undefined,
      press: (at) => {
        const handle = handleAt(at);
        const index = handle ? undefined : solidAt(at);
        if (index !== undefined) this.#select(index);
        const held = index === undefined ? undefined : under(at);
        this.#pulled = handle && { handle, from: at };
        this.#grip = held && this.#center && minus(this.#center, held);
      },
      drag: (at, from) => {
        const held = under(at);
        if (this.#pulled)
          this.#pull(this.#pulled.handle, at.x - this.#pulled.from.x, at.y - this.#pulled.from.y);
        else if (this.#grip) this.#moveTo(held && plus(held, this.#grip));
        else camera.move(at.x - from.x, at.y - from.y);
      },
      nudge: (dx, dy) => {
        const from = this.#center && camera.viewpoint?.pixel(this.#center);
        if (from) this.#moveTo(under({ x: from.x + dx * KEY_PIXELS, y: from.y - dy * KEY_PIXELS }));
      },
      key: (event) => {
        if (event.key !== 'Enter') return camera.key(event);
        this.#select((this.selected + 1) % Math.max(1, scene.objects.length + dummies.length));
        return true;
      },
    };
  }

  view({ input, engine }: ProjectileAnswer): TemplateResult {
    const up = UP[input.up ?? engine.up];
    const span = roundStep(2 / engine.metresPerUnit);
    const place = (): Vec3 => tidy(plus(input.origin, plus([2 * span, 0, 0], times(span / 2, up))));
    const createDummy = (): StandingTarget => {
      const dummy = fromMetric(tables.StandingTarget, {}, input);
      const box = dummyBox(dummy, plus(input.target, times(dummy.height / 2, up)), up);
      return {
        ...dummy,
        position: clearOf(solidsOf(this.#objects.items, this.#dummies.items, up), box).center,
      };
    };
    return html`${this.#objects.objectsView(span, place)}<div class="row">${this.workspace.fields('ground')}</div>
      ${this.#showsDummies ? this.#dummies.view(this.#dummies.addButton('Add dummy', createDummy)) : nothing}`;
  }

  get #showsDummies(): boolean {
    return this.workspace.calculation.field('dummies').isRead;
  }

  get #isOnDummy(): boolean {
    return this.workspace.selection.current?.[0] === 'dummies' && this.#showsDummies;
  }

  get #center(): Vec3 | undefined {
    return this.#isOnDummy ? this.#dummies.current?.position : this.#objects.current?.center;
  }

  get #step(): number {
    return roundStep((this.camera.viewpoint?.camera.distance ?? 1) / 500);
  }

  #select(index: number): void {
    const count = this.#objects.items.length;
    if (index < count) this.#objects.select(index);
    else this.#dummies.select(index - count);
  }

  #moveTo(wanted: Vec3 | undefined): void {
    const [old, step] = [this.#center, this.#step];
    if (!wanted || !old) return;
    const center = combine((axis) =>
      Math.abs(wanted[axis] - old[axis]) > step / 100 ? snap(wanted[axis], step) : old[axis],
    );
    if (this.#isOnDummy) this.#dummies.change(this.#dummies.selected, { position: center });
    else this.#objects.change(this.#objects.selected, { center });
  }

  #pull({ side, point, outwards: { x, y } }: Handle, dx: number, dy: number): void {
    const distance = snap((dx * x + dy * y) / (x * x + y * y), this.#step);
    this.#objects.stretch(this.#objects.selected, side, plus(point, times(distance, side)), this.#step);
  }
}
