import type { AimInput, ExplosionInput, MainModule, Warning } from '#generated/hitlab-wasm.js';
import type { Given } from './given.js';
import { guarded, Refusal } from './refusal.js';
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

/** `into` holds arrays of the results' lengths to write into, such as an earlier result's. It saves making new ones. */
export interface BatchCalls {
  explosionBatch(
    input: Given<ExplosionInput> | undefined,
    distances: ArrayLike<number>,
    into?: Float64Array | ExplosionBatch,
  ): Result<ExplosionBatch>;
  aimBatch(
    input: Given<AimInput> | undefined,
    targets: ArrayLike<number>,
    into?: Omit<AimBatch, 'warnings'>,
  ): Result<AimBatch>;
}

function arrayFor<Kind extends Float64Array | Uint8Array>(
  kind: new (length: number) => Kind,
  length: number,
  into: unknown,
  key: string,
): Kind {
  if (into === undefined) return new kind(length);
  const given: unknown = ArrayBuffer.isView(into) && key === 'damage' ? into : Reflect.get(Object(into), key);
  // By its tag, since an array from another frame has another constructor.
  const fits =
    ArrayBuffer.isView(given) &&
    Reflect.get(given, Symbol.toStringTag) === kind.name &&
    Reflect.get(given, 'length') === length;
  if (!fits) throw new Refusal('into', `into must hold ${key} as a ${kind.name} of length ${length}.`);
  // An array that was transferred to a worker is empty, and throws when it is written to.
  return length === 0 ? new kind(0) : (given as Kind);
}

/** The core fills arrays that belong to the caller. It returns a failure, or nothing. */
export function batchCalls(module: MainModule): BatchCalls {
  return {
    explosionBatch: (input, given, into) =>
      guarded(() => {
        const wire = toWire(tables.ExplosionInput, input);
        const distances = toNumbers('distances', given, MOST_BATCH_ITEMS);
        const damage = arrayFor(Float64Array, distances.length, into, 'damage');
        return module.fillExplosionBatch(wire, distances, damage) ?? { ok: true, damage };
      }),
    aimBatch: (input, given, into) =>
      guarded(() => {
        const wire = toWire(tables.AimInput, input);
        const targets = toNumbers('targets', given, 3 * MOST_BATCH_ITEMS);
        const count = Math.floor(targets.length / 3);
        const [velocity, time, reachable] = [
          arrayFor(Float64Array, 3 * count, into, 'velocity'),
          arrayFor(Float64Array, count, into, 'time'),
          arrayFor(Uint8Array, count, into, 'reachable'),
        ];
        const warnings: Warning[] = [];
        const failure = module.fillAimBatch(wire, targets, velocity, time, reachable, warnings);
        return failure ?? { ok: true, velocity, time, reachable, warnings };
      }),
  };
}
