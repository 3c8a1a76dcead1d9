import type { SceneObject, StandingTarget, Vec3 } from '../../../core/types.js';
import { combine } from '../../../core/vector.js';

/** The most that the core takes in one scene. */
const MOST_SOLIDS = 256;

export function dummyBox({ width, height }: StandingTarget, center: Vec3, up: Readonly<Vec3>): SceneObject {
  return { shape: 'box', center, size: combine((axis) => (up[axis] ? height : width)), radius: 1 };
}

/** All that is drawn solid: the scene's objects, and then a box for each dummy. */
export function solidsOf(
  objects: readonly SceneObject[],
  dummies: readonly StandingTarget[],
  up: Readonly<Vec3>,
  positions = dummies.map(({ position }) => position),
): SceneObject[] {
  const boxes = dummies.map((dummy, index) => dummyBox(dummy, positions[index] ?? dummy.position, up));
  return [...objects, ...boxes].slice(0, MOST_SOLIDS);
}
