import type { EngineProfile } from '../../../core/engine-profile.js';
import type { Lab } from '../../../core/lab.js';
import type { Camera, Scene, SceneObject, SceneView, ScreenRay, Vec3 } from '../../../core/types.js';
import { combine, dot, minus, plus, times, UP } from '../../../core/vector.js';
import { clamp } from '../../../text/rounding.js';
import type { Pixel } from '../../../ui/canvas/points.js';
import type { ProjectileValues } from '../values.js';

export interface Sighted extends Pixel {
  /** 1 in sight, 0 behind an object, -1 behind the camera. */
  sight: number;
}

/** What the camera is to keep in view. */
export interface Framed {
  center: Vec3;
  span: number;
}

export function frameOf(
  points: readonly Vec3[],
  objects: readonly SceneObject[],
  up: Readonly<Vec3>,
  leastSpan: number,
): Framed {
  const corners = objects.flatMap(({ shape, center, size, radius }) => {
    const half = shape === 'box' ? times(0.5, size) : times(radius, [1, 1, 1]);
    return [plus(center, half), minus(center, half)];
  });
  const all = [...points, ...corners];
  const low = combine((axis) => Math.min(...all.map((point) => point[axis])));
  const high = combine((axis) => Math.max(...all.map((point) => point[axis])));
  const span = Math.max(leastSpan, ...minus(high, low));
  // Arcs need room above the scene.
  return { center: plus(times(0.5, plus(low, high)), times(0.07 * span, up)), span };
}

/** Aiming moves neither the camera nor the scene. */
let lastShapes: { key?: string; view?: SceneView } = {};

/** The core's camera for one canvas size, with the person's pan applied to its pixels. */
export class Viewpoint {
  readonly camera: Camera;
  readonly up: Readonly<Vec3>;
  readonly #lab: Lab;
  readonly #pan: Pixel;

  constructor(
    lab: Lab,
    values: ProjectileValues,
    engine: EngineProfile,
    { center, span }: Framed,
    size: { width: number; height: number },
  ) {
    const up = values.up ?? engine.up;
    const projection = engine.dimensions === 2 ? 'side' : values.projection;
    const distance =
      (span * Math.max(projection === 'perspective' ? 1.08 : 0.95, (2 * size.height) / size.width)) /
      values.zoom;
    const [panX, panY] = values.pan;
    this.#lab = lab;
    this.#pan = {
      x: panX * size.height + (projection === 'perspective' ? 0 : 22),
      y: panY * size.height - (projection === 'perspective' ? 0 : 14),
    };
    this.up = UP[up];
    this.camera = {
      projection,
      focus: center,
      distance: clamp(distance, 1e-3, 1e7),
      azimuth: values.azimuth,
      elevation: values.elevation,
      fieldOfView: 40,
      width: size.width,
      height: size.height,
      up,
      handedness: engine.leftHanded ? 'left' : 'right',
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
    const wall = {
      center: point,
      size: combine((axis) => (Math.abs(normal[axis]) > 0.5 ? 0 : 40 * this.camera.distance)),
    };
    const hit = this.#lab.raycast({ objects: [wall] }, ray);
    return hit.ok && hit.hit
      ? plus(hit.point, times(dot(minus(point, hit.point), normal), normal))
      : undefined;
  }

  #panned(numbers: ArrayLike<number>, index: number): Pixel {
    return { x: (numbers[index] ?? 0) + this.#pan.x, y: (numbers[index + 1] ?? 0) + this.#pan.y };
  }
}
