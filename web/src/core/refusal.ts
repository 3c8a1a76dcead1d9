import { type Failure, invalidInput } from './result.js';

/** Thrown inside Hitlab only; `guarded` turns it into a result. */
export class Refusal {
  constructor(
    public field: string,
    readonly message: string,
  ) {}
}

export function guarded<Output>(work: () => Output): Output | Failure {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof Refusal) return invalidInput(thrown.field, thrown.message);
    throw thrown;
  }
}
