import type { MainModule } from '#generated/hitlab-wasm.js';
import { CALLS, PAGE_CALLS } from '#generated/schema.js';
import { type BatchCalls, batchCalls } from './batch.js';
import type { EngineProfile } from './engine-profile.js';
import { engines } from './engines.js';
import type { Given } from './given.js';
import { startModule } from './module.js';
import { packedAim } from './packed-aim.js';
import type { Parameter } from './parameter.js';
import { guarded } from './refusal.js';
import type { Result } from './result.js';
import { parameters, tables } from './tables.js';
import type { InputName } from './types.js';
import { toNumbers, toWire } from './wire.js';

/** The longest flat arrays. The core refuses more too, but only after they have been copied. */
const MOST_NUMBERS = { points: 3 * 100_000, samples: 4 * 300_000 };

type Call<Bound> = Bound extends (...inputs: infer Inputs) => infer Output
  ? (...inputs: { [Index in keyof Inputs]?: Given<Inputs[Index]> }) => Result<Output>
  : never;

type Calls<Name extends keyof MainModule> = { readonly [Each in Name]: Call<MainModule[Each]> };

export type Lab = Calls<keyof typeof CALLS> &
  BatchCalls & {
    readonly engines: readonly EngineProfile[];
    /** Every input's key, label, unit, limits and default, by the name of its type. */
    readonly parameters: Readonly<Record<InputName, readonly Parameter[]>>;
  };

/** The lab, with the calls that only Hitlab's own page makes. */
export type PageLab = Lab & Calls<keyof typeof PAGE_CALLS>;

/** `list` names the table of each argument of each call. */
function bindCalls<Name extends keyof MainModule>(
  module: MainModule,
  list: Record<Name, readonly (keyof typeof tables | keyof typeof MOST_NUMBERS)[]>,
): Calls<Name> {
  const calls = (Object.keys(list) as Name[]).map((name) => {
    const call = (...inputs: unknown[]): unknown => {
      const wires = list[name].map((table, index) =>
        table === 'points' || table === 'samples'
          ? toNumbers(table, inputs[index], MOST_NUMBERS[table])
          : toWire<object>(tables[table], inputs[index]),
      );
      return Reflect.apply(module[name], module, wires);
    };
    return [name, (...inputs: unknown[]) => guarded(() => call(...inputs))];
  });
  return Object.fromEntries(calls);
}

function createLabs(module: MainModule): { lab: Lab; pageLab: PageLab } {
  const calls = bindCalls(module, CALLS);
  const lab = { ...calls, aim: packedAim(module, calls.aim), ...batchCalls(module), engines, parameters };
  return { lab, pageLab: { ...lab, ...bindCalls(module, PAGE_CALLS) } };
}

let loading: Promise<{ lab: Lab; pageLab: PageLab }> | undefined;
let loaded: PageLab | undefined;

function loadLabs(): Promise<{ lab: Lab; pageLab: PageLab }> {
  loading ??= startModule().then((module) => {
    const labs = createLabs(module);
    loaded = labs.pageLab;
    return labs;
  });
  return loading;
}

/** Starts the WebAssembly core. Every caller gets the same instance. */
export async function load(): Promise<Lab> {
  return (await loadLabs()).lab;
}

export async function loadPageLab(): Promise<PageLab> {
  return (await loadLabs()).pageLab;
}

/** For code that is given no lab, and only runs once one has loaded. */
export function loadedLab(): PageLab {
  if (!loaded) throw new Error('WebAssembly has not started yet. Await load() first.');
  return loaded;
}
