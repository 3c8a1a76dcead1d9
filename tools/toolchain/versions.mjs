import { Interrupted } from '../lib/errors.mjs';
import { run } from '../lib/run.mjs';

/** Every pinned tool. npm packages are pinned in package-lock.json. */
export const pins = {
  emscripten: '4.0.9',
  // conda-forge's Emscripten brings Binaryen 117, which fails every optimised link.
  binaryen: '121',
  // From 22 on, clang-tidy skips the system headers, which makes it about four times as fast.
  clang: '22',
  catch2: '3.16',
  cmake: '4.1',
  ninja: '1.13',
  actionlint: '1.7.12',
  dotnet: '10.0',
  // The installer is newer than the Emscripten it installs, because older ones offer no prebuilt Ninja.
  emsdk: { tag: '6.0.9', cmake: 'cmake-4.2.0-rc3-64bit', ninja: 'ninja-1.13.2-64bit' },
};

/** Syntax is lowered for these. docs/hosting.md says what sets each. */
export const OLDEST_BROWSERS = ['chrome111', 'firefox121', 'safari16.4'];

/**
 * The first version number that `program --version` prints, or '0' if it does not run.
 * @param {string} program
 */
export async function versionOf(program) {
  try {
    return (await run(program, ['--version'], { capture: true })).match(/\d+(\.\d+)*/)?.[0] ?? '0';
  } catch (error) {
    if (error instanceof Interrupted) throw error;
    return '0';
  }
}

/**
 * @param {string} version
 * @param {string} minimum
 */
export function isAtLeast(version, minimum) {
  return version.localeCompare(minimum, 'en', { numeric: true }) >= 0;
}
