import type { AimInput, ExplosionInput, MainModule, Warning } from '#generated/hitlab-wasm.js';
import type { Given } from './given.js';
import { guarded } from './refusal.js';
import type { Result } from './result.js';
import { tables } from './tables.js';
import { toNumbers, toWire } from './wire.js';

const MOST_BATCH_ITEMS = 10_000_000;

export interface ExplosionBatch {
  damage: Float64Array;
}

/** The earliest shot for each target. Velocity and time are 0 where `reachable` is. */
export interface AimBatch {
  /** x, y, z triples. */
  velocity: Float64Array;
  time: Float64Array;
  reachable: Uint8Array;
  /** The first of each kind. */
  warnings: Warning[];
}

export interface BatchCalls {
  explosionBatch(
    input: Given<ExplosionInput> | undefined,
    distances: ArrayLike<number>,
  ): Result<ExplosionBatch>;
  aimBatch(input: Given<AimInput> | undefined, targets: ArrayLike<number>): Result<AimBatch>;
}

/** The core fills arrays that are made here, so they belong to the caller. It returns a failure, or nothing. */
export function batchCalls(module: MainModule): BatchCalls {
  return {
    explosionBatch: (input, given) =>
      guarded(() => {
        const wire = toWire(tables.ExplosionInput, input);
        const distances = toNumbers('distances', given, MOST_BATCH_ITEMS);
        const damage = new Float64Array(distances.length);
        return module.fillExplosionBatch(wire, distances, damage) ?? { ok: true, damage };
      }),
    aimBatch: (input, given) =>
      guarded(() => {
        const wire = toWire(tables.AimInput, input);
        const targets = toNumbers('targets', given, 3 * MOST_BATCH_ITEMS);
        const count = Math.floor(targets.length / 3);
        const [velocity, time, reachable] = [
          new Float64Array(3 * count),
          new Float64Array(count),
          new Uint8Array(count),
        ];
        const warnings: Warning[] = [];
        const failure = module.fillAimBatch(wire, targets, velocity, time, reachable, warnings);
        return failure ?? { ok: true, velocity, time, reachable, warnings };
      }),
  };
}
