import { faultText } from '../project/check.js';
import { ProjectFault } from '../project/fault.js';
import type { Notices } from './notices.js';

/** Runs work on files, and shows any fault of the files or of the browser under `failure`. */
export async function reportingFaults(
  notices: Notices,
  failure: string,
  work: () => Promise<void>,
): Promise<void> {
  notices.show('file');
  try {
    await work();
  } catch (thrown) {
    if (!(thrown instanceof DOMException) && !(thrown instanceof ProjectFault)) throw thrown;
    // Closing the browser's dialog is not an error.
    if (thrown instanceof DOMException && thrown.name === 'AbortError') return;
    notices.show('file', {
      text: failure,
      details: [thrown instanceof DOMException ? thrown.message : faultText(thrown, undefined)],
    });
  }
}
