import path from 'node:path';
import { ToolError } from '../lib/errors.mjs';
import { findProgram, pathWith } from '../lib/programs.mjs';
import { run } from '../lib/run.mjs';
import { buildToolsIn, ensureBuildTools } from './build-tools.mjs';
import { ensureCached } from './cache.mjs';
import { buildToolPackages, condaBinDirs, condaEntry, isObtainable } from './conda.mjs';
import { emsdkEntry } from './emsdk.mjs';
import { findPython } from './python.mjs';
import { isAtLeast, pins, versionOf } from './versions.mjs';

/** @typedef {import('../steps/cmake.mjs').Toolchain & {root: string}} Emscripten */

const name = `emscripten-${pins.emscripten}`;
const condaEmscripten = condaEntry(name, [`emscripten=${pins.emscripten}`, ...buildToolPackages]);
const condaBinaryen = condaEntry(`binaryen-${pins.binaryen}`, [`binaryen=${pins.binaryen}`]);

/**
 * @param {string} root the folder that holds emcc.py
 * @param {import('./build-tools.mjs').BuildTools} buildTools
 * @param {Record<string, string>} env
 * @returns {Emscripten}
 */
function emscriptenAt(root, buildTools, env) {
  const toolchainFile = path.join(root, 'cmake', 'Modules', 'Platform', 'Emscripten.cmake');
  return { ...buildTools, root, env, options: [`-DCMAKE_TOOLCHAIN_FILE=${toolchainFile}`] };
}

/** The folder of the Emscripten on PATH, if there is one that can build this project. */
async function suitableOnPath() {
  const emcc = findProgram(['emcc']);
  const emConfig = findProgram(['em-config']);
  if (!emcc || !emConfig) return undefined;
  const setting = async (/** @type {string} */ key) => (await run(emConfig, [key], { capture: true })).trim();

  if (!isAtLeast(await versionOf(emcc), pins.emscripten)) {
    console.log(`Not using ${emcc}: Emscripten ${pins.emscripten} or later is needed.`);
    return undefined;
  }
  const optimiser = path.join(await setting('BINARYEN_ROOT'), 'bin', 'wasm-opt');
  if (!isAtLeast(await versionOf(optimiser), pins.binaryen)) {
    console.log(`Not using ${emcc}: Binaryen ${pins.binaryen} or later is needed.`);
    return undefined;
  }
  return setting('EMSCRIPTEN_ROOT');
}

/** @type {Record<string, () => Promise<Emscripten | undefined>>} In order of preference. */
const routes = {
  async path() {
    const root = await suitableOnPath();
    return root ? emscriptenAt(root, await ensureBuildTools(), pathWith([])) : undefined;
  },

  async conda() {
    if (!isObtainable(condaEmscripten)) return undefined;
    const prefix = await ensureCached(condaEmscripten);
    const env = { ...pathWith(condaBinDirs(prefix)), EM_BINARYEN_ROOT: await ensureCached(condaBinaryen) };
    return emscriptenAt(path.join(prefix, 'lib', name), buildToolsIn(prefix), env);
  },

  async emsdk() {
    const sdk = await ensureCached(emsdkEntry(name, [pins.emscripten]));
    const root = path.join(sdk, 'upstream', 'emscripten');
    const env = {
      ...pathWith([root]),
      EMSDK: sdk,
      EM_CONFIG: path.join(sdk, '.emscripten'),
      EMSDK_PYTHON: await findPython(),
    };
    return emscriptenAt(root, await ensureBuildTools(), env);
  },
};

/** Finds or installs Emscripten, by the first route that is open or the one that HITLAB_EMSCRIPTEN names. */
export async function ensureEmscripten() {
  const chosen = process.env.HITLAB_EMSCRIPTEN;
  for (const [route, obtain] of Object.entries(routes)) {
    if (chosen && chosen !== route) continue;
    const emscripten = await obtain();
    if (emscripten) return emscripten;
  }
  const known = Object.keys(routes).join(', ');
  throw new ToolError(
    `HITLAB_EMSCRIPTEN=${chosen} gives no Emscripten here. Unset it, or choose from: ${known}.`,
  );
}
