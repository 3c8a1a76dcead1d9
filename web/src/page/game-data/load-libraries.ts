import type { Libraries } from '../../sources/libraries.js';

const SCRIPT = 'hitlab-sources.js';

let loading: Promise<Libraries> | undefined;

/** It is a classic script and not a module, because browsers refuse modules on a page that is opened from disk. */
export function loadLibraries(): Promise<Libraries> {
  loading ??= new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src: SCRIPT });
    script.addEventListener('hitlab-libraries', (event) => resolve((event as CustomEvent<Libraries>).detail));
    script.addEventListener('error', () => {
      loading = undefined;
      reject(new DOMException(`${SCRIPT} could not be loaded. It must be beside this page.`, 'NetworkError'));
    });
    document.head.append(script);
  });
  return loading;
}
