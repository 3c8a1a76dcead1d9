import { availableParallelism } from 'node:os';
import path from 'node:path';
import { Interrupted, ToolError } from '../lib/errors.mjs';
import { rootDir } from '../lib/paths.mjs';
import { findProgram } from '../lib/programs.mjs';
import { run } from '../lib/run.mjs';
import { ensureClangTool } from '../toolchain/native.mjs';
import { withBuildLock } from './build.mjs';
import { configureWasm, wasmIncludeDir } from './wasm.mjs';

// Given here rather than by a compilation database, which knows no headers and names em++, not a clang.
const commonFlags = [
  ...['-xc++', '-std=c++20', '-Icpp/include', '-Icpp/src', '-Wall', '-Wextra', '-Wpedantic'],
  ...['-Wno-missing-designated-field-initializers', '-Wno-pragma-once-outside-header'],
];

// In tests these checks mostly report on Catch2's macros, and the analyzer spends minutes in them.
const notForTests = [
  'clang-analyzer-*',
  'bugprone-chained-comparison',
  'bugprone-unchecked-optional-access',
  'readability-function-cognitive-complexity',
];

/** @param {string} file */
const isBinding = (file) =>
  ['wasm', 'schema'].some((dir) => file.startsWith(path.join('cpp', dir, path.sep)));

async function emscriptenFlags() {
  const { root, env } = await withBuildLock(configureWasm);
  const compiler = findProgram(['em++'], [root]) ?? 'em++';
  // Also unpacks the system headers, if no build has done so yet.
  const flags = await run(compiler, ['--cflags'], { env, capture: true });
  const sysroot = flags.match(/--sysroot=(.*?sysroot)\b/)?.[1];
  if (!sysroot) throw new ToolError(`em++ --cflags named no sysroot: ${flags}`);
  const compat = path.join(sysroot, 'include', 'compat');
  return [
    '--target=wasm32-unknown-emscripten',
    `--sysroot=${sysroot}`,
    `-isystem${compat}`,
    '-msimd128',
    `-isystem${wasmIncludeDir}`,
  ];
}

/**
 * Checks the files, one a core at a time, and prints each one's findings together.
 * @param {string[]} files relative to the checkout
 */
export async function clangTidy(files) {
  const program = await ensureClangTool('clang-tidy');
  const wasmFlags = files.some(isBinding) ? await emscriptenFlags() : [];
  // Catch2's headers are in the same prefix as the tool.
  const nativeFlags = [`-idirafter${path.resolve(program, '..', '..', 'include')}`];

  const queue = [...files];
  let failures = 0;
  async function work() {
    for (let file = queue.shift(); file; file = queue.shift()) {
      const checks = file.startsWith('tests') ? [`--checks=-${notForTests.join(',-')}`] : [];
      const flags = [...commonFlags, ...(isBinding(file) ? wasmFlags : nativeFlags)];
      if (file.endsWith('.hpp')) flags.push('-Wno-unused-const-variable', '-Wno-unused-function');
      try {
        await run(program, ['--quiet', ...checks, path.join(rootDir, file), '--', ...flags], {
          capture: true,
        });
      } catch (error) {
        if (error instanceof Interrupted || !(error instanceof ToolError)) throw error;
        console.error(error.message);
        failures += 1;
      }
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failures > 0) throw new ToolError(`clang-tidy has findings in ${failures} of ${files.length} files.`);
}
