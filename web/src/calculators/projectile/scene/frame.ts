import type { Scene, Vec3 } from '../../../core/types.js';
import { dot, plus, times } from '../../../core/vector.js';
import type { Ink, Pen } from '../../../ui/canvas/pen.js';
import type { Pixel } from '../../../ui/canvas/points.js';
import type { ProjectileAnswer } from '../answer.js';
import type { Moment } from '../playback.js';
import type { Cursor } from './cursor.js';
import type { Sighted, Viewpoint } from './viewpoint.js';

/** All that one picture of the scene is drawn from. */
export interface SceneFrame {
  answer: ProjectileAnswer;
  scene: Scene;
  viewpoint: Viewpoint;
  cursor?: Cursor;
  moment?: Moment;
  /** The object or dummy being edited. */
  selected?: number;
}

const HIDDEN_ALPHA = 0.3;

/** The stretches of a line whose points all pass a test. */
export function runsOf(points: readonly Sighted[], passes: (point: Sighted) => boolean): Pixel[][] {
  const runs: Pixel[][] = [[]];
  for (const point of points) {
    if (passes(point)) runs.at(-1)?.push(point);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 1);
}

export function drawLine(pen: Pen, points: readonly Sighted[], ink: Ink): void {
  for (const run of runsOf(points, ({ sight }) => sight >= 0)) pen.line(run, ink);
}

/** Draws a mark at a point: faintly if an object is in front of it, and not at all behind the camera. */
export function drawAt(
  pen: Pen,
  { viewpoint, scene }: SceneFrame,
  point: Readonly<Vec3>,
  draw: (at: Pixel) => void,
): void {
  const [at] = viewpoint.project([point], scene);
  if (at && at.sight >= 0) pen.faintly(at.sight > 0 ? 1 : HIDDEN_ALPHA, () => draw(at));
}

export function onGround(point: Vec3, { ground = 0 }: Scene, up: Readonly<Vec3>): Vec3 {
  return plus(point, times(ground - dot(point, up), up));
}
