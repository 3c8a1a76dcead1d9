import { guarded } from '../../core/refusal.js';
import type { Result } from '../../core/result.js';

const SLICE_MILLISECONDS = 24;

/** Lets the browser handle input and paint. Unlike a timer, a message isn't slowed in a background tab. */
function yieldToBrowser(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/** Long work, in slices that don't block the page. */
export class SlicedRun {
  progress = 0;
  cancelled = false;

  constructor(private readonly onProgress: () => void) {}

  /** It gives undefined if it was cancelled. The steps yield the share that is done. */
  async finish<Value>(steps: Generator<number, Value>): Promise<Result<{ value: Value }> | undefined> {
    for (let sliceEnd = performance.now() + SLICE_MILLISECONDS; !this.cancelled; ) {
      const step = guarded(() => steps.next());
      if ('error' in step) return step;
      if (step.done) return { ok: true, value: step.value };
      if (performance.now() < sliceEnd) continue;
      this.progress = step.value;
      this.onProgress();
      await yieldToBrowser();
      sliceEnd = performance.now() + SLICE_MILLISECONDS;
    }
    return undefined;
  }
}
