import type { EngineProfile } from '../../core/engine-profile.js';
import type { AimInput, Vec3 } from '../../core/types.js';
import { combine, dot, minus, tidy, UP } from '../../core/vector.js';
import type { Point } from '../../ui/canvas/points.js';

/** The upright plane through origin and target, which the trajectory picture shows. */
export class SidePlane {
  readonly #origin: Vec3;
  readonly #up: Readonly<Vec3>;
  readonly #right: Vec3;

  constructor(input: Pick<AimInput, 'origin' | 'target' | 'up'>, engine: EngineProfile) {
    const up = UP[input.up ?? engine.up];
    const level = combine((axis) => (up[axis] === 0 ? input.target[axis] - input.origin[axis] : 0));
    // +x stays on the right, so that a target dragged past the cannon doesn't flip the picture.
    const size = Math.hypot(...level) * (level[0] < 0 ? -1 : 1);
    this.#origin = input.origin;
    this.#up = up;
    this.#right = size === 0 ? [1, 0, 0] : combine((axis) => level[axis] / size);
  }

  direction(vector: Readonly<Vec3>): Point {
    return { x: dot(vector, this.#right), y: dot(vector, this.#up) };
  }

  point(position: Readonly<Vec3>): Point {
    return this.direction(minus(position, this.#origin));
  }

  position({ x, y }: Point): Vec3 {
    return tidy(combine((axis) => this.#origin[axis] + x * this.#right[axis] + y * this.#up[axis]));
  }
}
