// Two versions of a project as the core takes them, both in the later one's units.
import type { Result, Success } from '../core/result.js';
import { sameValue } from '../core/row.js';
import { ProjectFault } from '../project/fault.js';
import { type Arsenal, arsenalOf, type Entry, isSettled } from './arsenal.js';
import type { Versions } from './pairs.js';

export type Both<Value> = readonly [before: Value, after: Value];

export interface Patch {
  versions: Versions;
  arsenals: Both<Arsenal>;
}

export function patchOf(versions: Versions): Patch {
  const { before, after } = versions;
  return { versions, arsenals: [arsenalOf(before, after.engine), arsenalOf(after)] };
}

/** The items that both versions have, without those whose figures would rest on a default. */
export function pairedEntries<List extends 'weapons' | 'enemies' | 'blasts' | 'projectiles'>(
  { versions, arsenals: [before, after] }: Patch,
  list: List,
): Both<Arsenal[List][number]>[] {
  return versions.pairs[list]
    .map(([old, now]) => [before[list][old], after[list][now]] as Both<Arsenal[List][number]>)
    .filter((pair) => pair.every(isSettled));
}

export const hasChanged = ([before, after]: Both<Entry>): boolean => !sameValue(before.input, after.input);

/** Each version is valid by itself, so the core refuses only a value that converting has put past its limit. */
export function answered<Output>(subject: string, result: Result<Output>): Success<Output> {
  if (result.ok) return result;
  throw new ProjectFault(
    [],
    `${subject} can’t be compared in the later version’s units: ${result.error.message}`,
  );
}
