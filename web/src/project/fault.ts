// Faults in a project's data, and the checks of shape that find them.
import type { Row } from '../core/row.js';
import { describeType, isRecord } from '../core/shapes.js';
import { checkValue } from '../text/check-value.js';
import { nearMiss } from '../text/spelling.js';

export type Path = readonly (string | number)[];

/** Thrown inside Hitlab only. `at` is an offset in the text, for a fault that has no path. */
export class ProjectFault {
  constructor(
    readonly path: Path,
    readonly reason: string,
    readonly at?: number,
  ) {}
}

/** The result of `work`, or the fault that it threw. */
export function caught<Value>(work: () => Value): Value | ProjectFault {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof ProjectFault) return thrown;
    throw thrown;
  }
}

/** Like `caught`, for work that is done in steps. */
export function* caughtInSteps<Value>(
  steps: Generator<number, Value>,
): Generator<number, Value | ProjectFault> {
  try {
    return yield* steps;
  } catch (thrown) {
    if (thrown instanceof ProjectFault) return thrown;
    throw thrown;
  }
}

/** Without `keys`, any field is allowed. */
export function recordAt(path: Path, value: unknown, keys?: readonly string[]): Record<string, unknown> {
  if (!isRecord(value))
    throw new ProjectFault(path, `Expected named fields in { }, not ${describeType(value)}.`);
  const unknown = keys && Object.keys(value).find((key) => !keys.includes(key));
  if (!keys || unknown === undefined) return value;
  const meant =
    keys.find((key) => key.toLowerCase() === unknown.toLowerCase().replace(/[-_ ]/g, '')) ??
    nearMiss(unknown, keys);
  const help = meant ? `Did you mean ${meant}?` : `The fields are: ${keys.join(', ')}.`;
  throw new ProjectFault([...path, unknown], `There is no such field. ${help}`);
}

export function listAt(path: Path, value: unknown): unknown[] {
  if (!Array.isArray(value))
    throw new ProjectFault(path, `Expected a list in [ ], not ${describeType(value)}.`);
  return value;
}

export function checked<Value>(path: Path, row: Row<Value>, given: unknown): Value {
  const value = checkValue(row, given === null && row.default === undefined ? undefined : given);
  if (!value.ok) throw new ProjectFault(path, value.reason);
  return value.value;
}

/** A fault in one of the game's files, which a source reads. */
export class FileFault extends ProjectFault {
  constructor(
    readonly file: string,
    reason: string,
    readonly line?: number,
  ) {
    super([], reason);
  }

  get message(): string {
    return `${this.file}${this.line ? `, line ${this.line}` : ''}: ${this.reason}`;
  }
}
