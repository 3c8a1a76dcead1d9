import type { Lab } from '../../core/lab.js';
import { guarded } from '../../core/refusal.js';
import type { Result } from '../../core/result.js';
import type { SheetSource } from '../../sheets/decode.js';
import { type SheetOutcome, sheetSteps } from '../../sheets/run.js';
import type { SheetSpec } from '../../sheets/sheet-spec.js';
import { bytesOf } from './drop-zone.js';

const SLICE_MILLISECONDS = 24;

/** Lets input and painting through. Unlike a timer, a message isn't slowed in a background tab. */
function breathe(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/** One computation of a sheet, in slices that don't block the page. */
export class SheetRun {
  progress = 0;
  cancelled = false;

  constructor(private readonly onProgress: () => void) {}

  /** Nothing if it was cancelled. `content` can be computed again, whatever becomes of the file. */
  async compute(
    lab: Lab,
    spec: SheetSpec,
    source: SheetSource | File,
    given: object,
  ): Promise<Result<SheetOutcome & { content: SheetSource }> | undefined> {
    const read =
      source instanceof File ? await bytesOf(source, 'sheet') : { ok: true as const, content: source };
    if (!read.ok) return read;
    const { content } = read;
    const steps = sheetSteps(lab, spec, content, given);
    for (let sliceEnd = 0; !this.cancelled; ) {
      const step = guarded(() => steps.next());
      if ('error' in step) return step;
      if (step.done) return { ok: true, ...step.value, content };
      if (performance.now() < sliceEnd) continue;
      this.progress = step.value;
      this.onProgress();
      await breathe();
      sliceEnd = performance.now() + SLICE_MILLISECONDS;
    }
    return undefined;
  }
}
