import type { Lab } from '../../core/lab.js';
import type { AimInput, SceneObject } from '../../core/types.js';
import { inBoxDigits } from '../../text/rounding.js';

/** In metres, y up. Nothing overlaps along x, so that it also works flattened into a 2D engine. */
const READY_SCENE = {
  objects: [
    { shape: 'box', center: [9, 1, -6], size: [4, 2, 5] },
    { shape: 'box', center: [16, 2.5, 0], size: [0.3, 5, 6] },
    { shape: 'sphere', center: [20.5, 2, 7], radius: 2 },
    { shape: 'box', center: [25.5, 2, -8], size: [4, 4, 6] },
    { shape: 'box', center: [36, 4, -3], size: [5, 8, 8] },
  ],
} as const;

/** The ready scene, in the engine's axes and units. */
export function readyObjects(lab: Lab, { engine, up }: AimInput): SceneObject[] {
  const ready = lab.convertScene({}, READY_SCENE, { engine, up });
  return ready.ok ? inBoxDigits(ready.scene.objects) : [];
}
