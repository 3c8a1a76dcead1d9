import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ToolError } from '../lib/errors.mjs';
import { rootDir } from '../lib/paths.mjs';

/** The shared folders of cpp/src, each of which may include those before it. Any other may include all of these. */
const SHARED = ['math', 'kernels', 'validation', 'damage', 'scene', 'flight'];

/** Only the solvers may know that flight has a closed form. Everything else reads a `Path`. */
const READS_THE_LAW =
  /^(flight\/(?!first_hit)|aim\/(condition|flight_time|launch_finder|solve|still_target|unreachable)\.)/;

/**
 * What is wrong with one file's dependencies.
 * @param {string} name below cpp/src, with forward slashes
 * @param {string} source
 */
export function layerFaults(name, source) {
  const [folder = ''] = name.split('/');
  const allowed = [
    'hitlab',
    folder,
    ...(SHARED.includes(folder) ? SHARED.slice(0, SHARED.indexOf(folder)) : SHARED),
  ];
  const faults = [...source.matchAll(/^#include "(\w+)\/.*"/gm)]
    .filter(([, included = '']) => !allowed.includes(included))
    .map(([line]) => `${name}: ${line} goes against the layers.`);
  if (!READS_THE_LAW.test(name) && /\blaw\b/.test(source))
    faults.push(`${name} reaches into the flight law. Read a Path.`);
  return faults;
}

/** @param {string[]} files relative to the checkout */
export async function checkCppLayers(files) {
  const faults = files.flatMap((file) => {
    const name = path.relative(path.join('cpp', 'src'), file).replaceAll(path.sep, '/');
    return name.startsWith('..') ? [] : layerFaults(name, readFileSync(path.join(rootDir, file), 'utf8'));
  });
  if (faults.length > 0) throw new ToolError(faults.join('\n'));
}
