import { caughtInSteps, ProjectFault } from '../../project/fault.js';
import { SlicedRun } from '../../ui/sheet/sliced-run.js';

type Steps<Value> = Generator<number, Value>;

/** Keeps the answer to one question up to date without blocking the page. A newer question cancels the older. */
export class BackgroundWork<Value> {
  /** While `isBusy`, it belongs to an earlier question. */
  value?: Value | ProjectFault | undefined;
  isBusy = false;
  /** Whether it has been busy for long enough that the page should say so. */
  isSlow = false;
  /** How long the latest answer took, in milliseconds. */
  duration = 0;
  #inputs: readonly unknown[] = [];
  #run?: SlicedRun;

  constructor(private readonly onChange: () => void) {}

  /** It starts again only if one of the inputs is another object. The work waits, so that the edit is painted first. */
  ask(inputs: readonly unknown[], work: () => Steps<Value>): void {
    if (inputs.every((input, index) => input === this.#inputs[index])) return;
    if (this.#run) this.#run.cancelled = true;
    const run = new SlicedRun(() => this.#becomeSlow());
    [this.#inputs, this.#run, this.isBusy] = [inputs, run, true];
    setTimeout(async () => {
      const start = performance.now();
      const result = await run.finish(caughtInSteps(work()));
      if (!result || run.cancelled) return;
      this.value = result.ok ? result.value : new ProjectFault([], result.error.message);
      this.duration = performance.now() - start;
      this.isBusy = this.isSlow = false;
      this.onChange();
    });
  }

  /** Stops the work, and forgets its answer. */
  clear(): void {
    if (this.#run) this.#run.cancelled = true;
    [this.#inputs, this.value, this.isBusy, this.isSlow] = [[], undefined, false, false];
  }

  #becomeSlow(): void {
    if (this.isSlow) return;
    this.isSlow = true;
    this.onChange();
  }
}
