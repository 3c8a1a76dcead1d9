import { engineOf } from '../../core/engines.js';
import type { Given } from '../../core/given.js';
import type { Lab } from '../../core/lab.js';
import { defaultsOf } from '../../core/row.js';
import { tables } from '../../core/tables.js';
import type { AimInput, SceneObject, StandingTarget, Vec3 } from '../../core/types.js';
import { converted } from '../../core/unit-conversion.js';
import { inBoxDigits } from '../../text/rounding.js';

/** In metres, y up. No two objects overlap along x, so that it also works flattened into a 2D engine. */
const SAMPLE_SCENE = {
  objects: [
    { shape: 'box', center: [9, 1, -6], size: [4, 2, 5] },
    { shape: 'box', center: [16, 2.5, 0], size: [0.3, 5, 6] },
    { shape: 'sphere', center: [20.5, 2, 7], radius: 2 },
    { shape: 'box', center: [25.5, 2, -8], size: [4, 4, 6] },
    { shape: 'box', center: [36, 4, -3], size: [5, 8, 8] },
  ],
} as const;

/** The sample scene, in the engine's axes and units. */
export function sampleObjects(lab: Lab, { engine, up }: AimInput): SceneObject[] {
  const ready = lab.convertScene({}, SAMPLE_SCENE, { engine, up });
  return ready.ok ? inBoxDigits(ready.scene.objects) : [];
}

export function dummiesAt(positions: readonly Vec3[]): StandingTarget[] {
  return positions.map((position) => ({ ...defaultsOf(tables.StandingTarget), position }));
}

/** Dummies that go with `convertAim` of the same shot. */
export function convertedDummies(
  lab: Lab,
  source: Given<AimInput>,
  dummies: readonly StandingTarget[],
  { engine, up }: Pick<AimInput, 'engine' | 'up'>,
): StandingTarget[] {
  const moved = lab.convertScene(
    source,
    { objects: dummies.map(({ position }) => ({ center: position })) },
    { engine, up },
  );
  return dummies.map((dummy, index) => ({
    ...converted(tables.StandingTarget, dummy, engineOf(source), engineOf({ engine })),
    position: (moved.ok && moved.scene.objects[index]?.center) || dummy.position,
  }));
}

/** One is in the open, one farther off, and one behind the tallest box. */
export function sampleDummies(lab: Lab, input: AimInput): StandingTarget[] {
  // A 2D engine flattens the scene, which would put the first dummy inside the box beside it.
  const nearest = engineOf(input).dimensions === 2 ? 28.5 : 26.5;
  const dummies = dummiesAt([
    [nearest, 0.9, -1.5],
    [32.5, 0.9, 6],
    [40, 0.9, -2],
  ]);
  return inBoxDigits(convertedDummies(lab, {}, dummies, input));
}
