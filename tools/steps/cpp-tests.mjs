import path from 'node:path';
import { withLock } from '../lib/lock.mjs';
import { buildDir } from '../lib/paths.mjs';
import { isWindows } from '../lib/programs.mjs';
import { run } from '../lib/run.mjs';
import { ensureNativeToolchain } from '../toolchain/native.mjs';
import { compile, configure } from './cmake.mjs';

const optimised = { name: 'native', options: ['-DCMAKE_BUILD_TYPE=Release'] };
// Line numbers are all that a sanitizer's report needs, and full debug information slows the build.
const sanitized = {
  name: 'sanitized',
  options: ['-DCMAKE_BUILD_TYPE=Debug', '-DCMAKE_CXX_FLAGS_DEBUG=-g1', '-DHITLAB_SANITIZE=ON'],
};

/**
 * Builds and runs the Catch2 tests, optimised and then under the sanitizers.
 * @param {string[]} args for Catch2, and `--no-sanitizers` or `--only-sanitizers`
 */
export async function testCpp(args) {
  const toolchain = await ensureNativeToolchain();
  const catchArgs = args.filter((arg) => arg !== '--no-sanitizers' && arg !== '--only-sanitizers');
  const builds = [
    ...(args.includes('--only-sanitizers') ? [] : [optimised]),
    ...(isWindows || args.includes('--no-sanitizers') ? [] : [sanitized]),
  ];
  for (const { name, options } of builds) {
    const dir = path.join(buildDir, name);
    await withLock(`${dir}.lock`, async () => {
      console.log(`\nC++ tests (${name})`);
      await configure(toolchain, dir, options);
      await compile(toolchain, dir);
      await run(path.join(dir, 'hitlab-tests'), catchArgs, { env: toolchain.env });
    });
  }
}

/**
 * Builds one target of the optimised build that the tests use, and holds that build while `use` runs.
 * @template T
 * @param {string} target
 * @param {(dir: string, toolchain: import('./cmake.mjs').Toolchain) => Promise<T>} use
 */
export async function withNativeTarget(target, use) {
  const toolchain = await ensureNativeToolchain();
  const dir = path.join(buildDir, optimised.name);
  return withLock(`${dir}.lock`, async () => {
    await configure(toolchain, dir, optimised.options);
    await run(toolchain.cmake, ['--build', dir, '--target', target], { env: toolchain.env, capture: true });
    return use(dir, toolchain);
  });
}

/**
 * Installs the optimised library.
 * @param {string} prefix
 */
export async function installLibrary(prefix) {
  await withNativeTarget('hitlab', (dir, { cmake, env }) =>
    run(cmake, ['--install', dir, '--prefix', prefix], { env, capture: true }),
  );
}
