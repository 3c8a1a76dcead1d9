// The fast path for calling `aim`. Its C++ side is cpp/wasm/bind_packed_aim.cpp.
import type { Aim, AimInput, MainModule, Shot } from '#generated/hitlab-wasm.js';
import { INPUT_LENGTH, INPUT_OFFSETS, unpackShot } from '#generated/packed-aim.js';
import type { Given } from './given.js';
import type { Result } from './result.js';
import { keysOf, type Row } from './row.js';
import { tables } from './tables.js';

type AimCall = (input?: Given<AimInput>) => Result<Aim>;

/**
 * Where one input is written. All slots have the same shape, unlike the rows, which keeps V8's property access fast.
 */
interface Slot {
  at: number;
  isVector: boolean;
  isInteger: boolean;
  choices: Map<unknown, number> | undefined;
  default: unknown;
}

function slotOf(row: Row, at: number): Slot {
  return {
    at,
    isVector: row.kind === 'vector',
    isInteger: row.kind === 'integer',
    choices: row.choices && new Map(row.choices.map(({ key }, index) => [key, index])),
    default: row.default,
  };
}

function write(numbers: Float64Array, at: number, value: unknown): boolean {
  if (typeof value !== 'number' || Number.isNaN(value)) return false;
  numbers[at] = value;
  return true;
}

/** Writes a plainly well-formed value, and says whether it was one. */
function pack(numbers: Float64Array, { at, isVector, isInteger, choices }: Slot, value: unknown): boolean {
  if (isInteger && !Number.isInteger(value)) return false;
  if (!isVector) return write(numbers, at, choices ? choices.get(value) : value);
  return (
    Array.isArray(value) &&
    value.length === 3 &&
    write(numbers, at, value[0]) &&
    write(numbers, at + 1, value[1]) &&
    write(numbers, at + 2, value[2])
  );
}

/** The fast `aim`. It hands any unusual input to `ordinary`, which reports what is wrong with it. */
export function packedAim(module: MainModule, ordinary: AimCall): AimCall {
  const slots = new Map<string, Slot>(
    keysOf(tables.AimInput).map((key) => [key, slotOf(tables.AimInput[key], INPUT_OFFSETS[key])]),
  );
  const defaults = new Float64Array(INPUT_LENGTH).fill(Number.NaN);
  for (const slot of slots.values()) pack(defaults, slot, slot.default);

  let view = new Float64Array();
  const numbers = (): Float64Array => {
    // A view empties when the module's memory grows.
    if (view.length === 0) view = module.packedNumbers();
    return view;
  };
  return (input) => {
    if (typeof input !== 'object' || input === null || Object.getPrototypeOf(input) !== Object.prototype)
      return ordinary(input);
    const packed = numbers();
    packed.set(defaults);
    for (const key of Object.getOwnPropertyNames(input)) {
      const slot = slots.get(key);
      const value = (input as Record<string, unknown>)[key];
      if (!slot || (value !== undefined && !pack(packed, slot, value))) return ordinary(input);
    }
    const outcome: number | Result<Aim> = module.packedAim();
    if (typeof outcome !== 'number') return outcome;
    const shots: Shot[] = [];
    for (let index = 0; index < outcome; index++) shots.push(unpackShot(numbers(), index));
    return { ok: true, shots, warnings: [] };
  };
}
