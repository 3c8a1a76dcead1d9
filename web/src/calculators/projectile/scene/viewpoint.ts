import type { EngineProfile } from '../../../core/engine-profile.js';
import type { Lab } from '../../../core/lab.js';
import type { Camera, Scene, SceneObject, SceneView, ScreenRay, Vec3 } from '../../../core/types.js';
import { combine, dot, minus, plus, times, UP } from '../../../core/vector.js';
import { clamp } from '../../../text/rounding.js';
import type { Pixel, Size } from '../../../ui/canvas/points.js';
import { halfSizeOf } from '../../../ui/form/object-editor.js';
import type { ProjectileValues } from '../values.js';

const LEAST_SPAN_METRES = 5;

export interface Sighted extends Pixel {
  /** 1 in sight, 0 behind an object, -1 behind the camera. */
  sight: number;
}

/** What the camera is to keep in view. */
export interface Framed {
  low: Vec3;
  high: Vec3;
}

export function frameOf(points: readonly Readonly<Vec3>[], objects: readonly SceneObject[]): Framed {
  const corners = objects.flatMap((object) =>
    [plus, minus].map((shift) => shift(object.center, halfSizeOf(object))),
  );
  const all = [...points, ...corners];
  return {
    low: combine((axis) => Math.min(...all.map((point) => point[axis]))),
    high: combine((axis) => Math.max(...all.map((point) => point[axis]))),
  };
}

/** The turn of a side view that has the shot going across it. It is never over a right angle, so x still runs to the right. */
function bearingOf(
  lab: Lab,
  { origin, target }: ProjectileValues,
  { up, handedness }: Pick<Camera, 'up' | 'handedness'>,
): number {
  const way = minus(target, origin);
  const turn = lab.signedAngle({ from: [1, 0, 0], to: way[0] < 0 ? times(-1, way) : way, axis: UP[up] });
  return turn.ok ? (handedness === 'left' ? -1 : 1) * turn.angle : 0;
}

/** Far enough for the frame's width and for its height on screen. */
function distanceFor(
  extent: Vec3,
  height: number,
  projection: Camera['projection'],
  { width, height: pixels }: Size,
): number {
  const span = Math.max(...extent);
  const level = Math.sqrt(Math.max(0, dot(extent, extent) - height * height));
  const across = span * Math.max(projection === 'perspective' ? 1.08 : 0.95, (2 * pixels) / width);
  const depth = Math.sqrt(Math.max(0, level * level - extent[0] * extent[0]));
  const upwards = { perspective: 1.6 * height + 0.4 * level, side: 1.8 * height, top: 1.8 * depth };
  return Math.max(across, upwards[projection]);
}

/** The shapes are cached, because aiming moves neither the camera nor the scene. */
let lastShapes: { key?: string; view?: SceneView } = {};

/** The core's camera for one canvas size, with the user's pan applied to its pixels. */
export class Viewpoint {
  readonly camera: Camera;
  readonly up: Readonly<Vec3>;
  readonly #lab: Lab;
  readonly #pan: Pixel;

  constructor(lab: Lab, values: ProjectileValues, engine: EngineProfile, { low, high }: Framed, size: Size) {
    const up = values.up ?? engine.up;
    const handedness = engine.leftHanded ? 'left' : 'right';
    const projection = engine.dimensions === 2 ? 'side' : values.projection;
    const extent = combine((axis) =>
      Math.max(high[axis] - low[axis], axis === 0 ? LEAST_SPAN_METRES / engine.metresPerUnit : 0),
    );
    const distance = distanceFor(extent, Math.abs(dot(extent, UP[up])), projection, size) / values.zoom;
    const [panX, panY] = values.pan;
    this.#lab = lab;
    this.#pan = {
      x: panX * size.height + (projection === 'perspective' ? 0 : 22),
      y: panY * size.height - (projection === 'perspective' ? 0 : 14),
    };
    this.up = UP[up];
    this.camera = {
      projection,
      focus: combine((axis) => clamp((low[axis] + high[axis]) / 2, -1e9, 1e9)),
      distance: clamp(distance, 1e-3, 1e7),
      azimuth: values.azimuth,
      elevation: values.elevation,
      fieldOfView: 40,
      width: size.width,
      height: size.height,
      up,
      handedness,
      bearing: projection === 'side' ? bearingOf(lab, values, { up, handedness }) : 0,
    };
  }

  /** All that decides where a point falls on the canvas. */
  get placement(): unknown {
    return [this.camera, this.#pan];
  }

  project(points: readonly Readonly<Vec3>[], scene?: Scene): Sighted[] {
    const result = this.#lab.screenPoints(this.camera, scene, points.flat());
    const pixels = result.ok ? result.pixels : [];
    return points.map((_, index) => {
      const { x, y } = this.#panned(pixels, 3 * index);
      return { x, y, sight: pixels[3 * index + 2] ?? -1 };
    });
  }

  pixel(point: Readonly<Vec3>): Sighted {
    return this.project([point])[0] ?? { x: 0, y: 0, sight: -1 };
  }

  /** Pixels in a unit of length, across the line of sight. */
  scaleAt(point: Readonly<Vec3>): number {
    const step = this.camera.distance / 1000;
    const [at, ...ends] = this.project([
      point,
      ...([0, 1, 2] as const).map((own) => combine((axis) => point[axis] + (axis === own ? step : 0))),
    ]);
    // Whichever way the camera looks, the squares of three axes on screen add up to those of two.
    return at ? Math.hypot(...ends.flatMap(({ x, y }) => [x - at.x, y - at.y])) / Math.SQRT2 / step : 0;
  }

  outline(pairs: Float32Array): Pixel[] {
    const corners: Pixel[] = [];
    for (let index = 0; index < pairs.length; index += 2) corners.push(this.#panned(pairs, index));
    return corners;
  }

  shapes(scene: Scene): SceneView | undefined {
    const key = JSON.stringify([this.camera, scene]);
    if (lastShapes.key !== key) {
      const view = this.#lab.viewScene(this.camera, scene);
      lastShapes = { key, view: view.ok ? view : undefined };
    }
    return lastShapes.view;
  }

  ray({ x, y }: Pixel): ScreenRay | undefined {
    const ray = this.#lab.screenRay(this.camera, { x: x - this.#pan.x, y: y - this.#pan.y });
    return ray.ok ? { origin: ray.origin, direction: ray.direction } : undefined;
  }

  /** Where a pixel's ray meets the plane that things slide in: upright in the side view, else level. */
  onPlaneThrough(point: Vec3, pixel: Pixel): Vec3 | undefined {
    const ray = this.ray(pixel);
    if (!ray) return undefined;
    const normal = this.camera.projection === 'side' ? ray.direction : this.up;
    const along = dot(minus(point, ray.origin), normal) / dot(ray.direction, normal);
    // Towards the horizon, a pixel stands for more than the whole scene.
    const isNear =
      along > 0 && (this.camera.projection !== 'perspective' || along < 20 * this.camera.distance);
    if (!isNear) return undefined;
    const met = plus(ray.origin, times(along, ray.direction));
    return plus(met, times(dot(minus(point, met), normal), normal));
  }

  #panned(numbers: ArrayLike<number>, index: number): Pixel {
    return { x: (numbers[index] ?? 0) + this.#pan.x, y: (numbers[index + 1] ?? 0) + this.#pan.y };
  }
}
