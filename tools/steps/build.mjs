import path from 'node:path';
import { withLock } from '../lib/lock.mjs';
import { buildDir } from '../lib/paths.mjs';
import { step } from '../lib/progress.mjs';
import { ensureNpmPackages } from '../toolchain/npm-packages.mjs';
import { buildBundles } from './bundle.mjs';
import { buildTypes } from './types.mjs';
import { buildWasm } from './wasm.mjs';

/**
 * Runs `work` with the npm packages installed, while no other build of this checkout runs.
 * @template T
 * @param {() => Promise<T>} work
 */
export async function withBuildLock(work) {
  await ensureNpmPackages();
  return withLock(path.join(buildDir, 'build.lock'), work);
}

/**
 * Brings dist/ up to date.
 * @param {{types: boolean}} options
 */
export function build({ types }) {
  return withBuildLock(async () => {
    const emscripten = await buildWasm();
    const bytes = await step('4/4 Bundling the page', 10, () => buildBundles(emscripten.root));
    console.log(`Built dist/ (hitlab.js is ${(bytes / 1000).toFixed(1)} KB gzipped)`);
    if (types) await buildTypes();
  });
}
