import { rmSync } from 'node:fs';
import path from 'node:path';
import { readIfPresent, writeIfChanged } from '../lib/files.mjs';
import { rootDir } from '../lib/paths.mjs';
import { log } from '../lib/progress.mjs';
import { run } from '../lib/run.mjs';

/**
 * @typedef {object} Toolchain
 * @property {string} cmake
 * @property {string} ninja
 * @property {string[]} options what selects this toolchain when configuring
 * @property {Record<string, string>} env what its programs need in their environment
 */

/**
 * Configures `dir` once. CMake cannot change compiler in place, so a change of settings starts afresh.
 * @param {Toolchain} toolchain
 * @param {string} dir
 * @param {string[]} options
 */
export async function configure(toolchain, dir, options) {
  const generator = [
    '-GNinja',
    `-DCMAKE_MAKE_PROGRAM=${toolchain.ninja}`,
    '-DCMAKE_EXPORT_COMPILE_COMMANDS=ON',
  ];
  const args = ['-S', rootDir, '-B', dir, ...generator, ...toolchain.options, ...options];
  const record = path.join(dir, 'configured-with.json');
  const settings = JSON.stringify([toolchain.cmake, ...args]);
  if (readIfPresent(record) === settings) return;
  log(`Configuring ${path.relative(rootDir, dir)}\n`);
  rmSync(dir, { recursive: true, force: true });
  await run(toolchain.cmake, args, { env: toolchain.env, capture: true });
  writeIfChanged(record, settings);
}

/**
 * @param {Toolchain} toolchain
 * @param {string} dir
 */
export async function compile(toolchain, dir) {
  await run(toolchain.cmake, ['--build', dir], { env: toolchain.env });
}
