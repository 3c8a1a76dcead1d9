import type { Lab } from '../../../core/lab.js';
import type { CursorFrame, RayHit, Scene, ScreenRay, Vec3 } from '../../../core/types.js';
import { dot, minus, plus, tidy, times } from '../../../core/vector.js';
import type { Pixel } from '../../../ui/canvas/points.js';
import type { ProjectileAnswer } from '../answer.js';
import type { Viewpoint } from './viewpoint.js';

export interface Cursor {
  point: Vec3;
  frame: CursorFrame;
}

export function surfaceUnder(
  lab: Lab,
  scene: Scene,
  viewpoint: Viewpoint,
  ray: ScreenRay | undefined,
): RayHit | undefined {
  const hit = ray && lab.raycast({ ...scene, up: viewpoint.camera.up }, ray);
  return hit?.ok && hit.hit ? hit : undefined;
}

/** The surface that a pixel points at. */
export function cursorAt(
  lab: Lab,
  { input, engine }: ProjectileAnswer,
  scene: Scene,
  viewpoint: Viewpoint,
  pixel: Pixel,
): Cursor | undefined {
  const cast = (ray: ScreenRay | undefined): RayHit | undefined => surfaceUnder(lab, scene, viewpoint, ray);
  let hit = cast(viewpoint.ray(pixel));
  // A side view's rays never meet a floor, and a 2D world has no faces towards the viewer.
  const inPlane =
    viewpoint.camera.projection === 'side' && (!hit || engine.dimensions === 2)
      ? viewpoint.onPlaneThrough(input.origin, pixel)
      : undefined;
  if (inPlane) {
    const fromCannon = hit && cast({ origin: input.origin, direction: minus(inPlane, input.origin) });
    const drop = (origin: Vec3): RayHit | undefined => cast({ origin, direction: times(-1, viewpoint.up) });
    const underground = Math.max(0, (scene.ground ?? 0) - dot(inPlane, viewpoint.up));
    hit = fromCannon ?? drop(plus(inPlane, times(underground * 1.001, viewpoint.up)));
  }
  const frame = hit && lab.cursorFrame({ point: hit.point, normal: hit.normal, origin: input.origin });
  return hit && frame?.ok ? { point: tidy(hit.point), frame } : undefined;
}
