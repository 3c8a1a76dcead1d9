import path from 'node:path';
import { ToolError } from '../lib/errors.mjs';
import { listFiles } from '../lib/files.mjs';
import { findProgram } from '../lib/programs.mjs';
import { ensureCached } from './cache.mjs';
import { buildToolPackages, condaEntry, condaProgram, isObtainable } from './conda.mjs';
import { emsdkEntry } from './emsdk.mjs';
import { isAtLeast, pins, versionOf } from './versions.mjs';

/** @typedef {{cmake: string, ninja: string}} BuildTools */

// As in CMakeLists.txt.
const minimumCmake = '3.21';

/**
 * @param {string} prefix
 * @returns {BuildTools}
 */
export function buildToolsIn(prefix) {
  return { cmake: condaProgram(prefix, 'cmake'), ninja: condaProgram(prefix, 'ninja') };
}

/**
 * How deep emsdk puts a tool's program differs between systems, so it is searched for.
 * @param {string} sdk
 * @param {string} name
 */
function emsdkProgram(sdk, name) {
  const dir = path.join(sdk, name);
  const folders = new Set(listFiles(dir).map((file) => path.join(dir, path.dirname(file))));
  // On macOS, whose file names ignore case, CMake.app/Contents/MacOS/CMake is the GUI.
  const program = findProgram(
    [name],
    [...folders].filter((folder) => path.basename(folder) !== 'MacOS'),
  );
  if (!program) throw new ToolError(`${name} is missing from ${sdk}. Put CMake and Ninja on PATH.`);
  return program;
}

/**
 * CMake and Ninja for a compiler that does not come with them.
 * @returns {Promise<BuildTools>}
 */
export async function ensureBuildTools() {
  const cmake = findProgram(['cmake']);
  const ninja = findProgram(['ninja', 'ninja-build']);
  if (cmake && ninja && isAtLeast(await versionOf(cmake), minimumCmake)) return { cmake, ninja };

  const fromConda = condaEntry('build-tools', buildToolPackages);
  if (isObtainable(fromConda)) return buildToolsIn(await ensureCached(fromConda));

  const sdk = await ensureCached(emsdkEntry('build-tools', [pins.emsdk.cmake, pins.emsdk.ninja]));
  return { cmake: emsdkProgram(sdk, 'cmake'), ninja: emsdkProgram(sdk, 'ninja') };
}
