import { readFileSync } from 'node:fs';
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
    ...['-msimd128', '-fno-exceptions'],
    `-isystem${wasmIncludeDir}`,
  ];
}

/** @param {string} file */
const isTest = (file) => file.startsWith('tests');

/**
 * The headers among `files` that one file includes, directly or not.
 * @param {string} file
 * @param {Set<string>} files
 */
function headersOf(file, files) {
  const reached = new Set([file]);
  for (const each of reached) {
    const folders = [path.dirname(each), path.join('cpp', 'include'), path.join('cpp', 'src')];
    for (const [, name = ''] of readFileSync(path.join(rootDir, each), 'utf8').matchAll(
      /^#include "(.+)"/gm,
    )) {
      const header = folders.map((folder) => path.join(folder, name)).find((place) => files.has(place));
      if (header) reached.add(header);
    }
  }
  return [...reached].slice(1);
}

/**
 * Leaves out each private header that a source file's own check covers. A test covers only the tests' headers,
 * since it gets fewer checks. A public header stays, which shows that it compiles by itself.
 * @param {string[]} files relative to the checkout
 */
export function filesToTidy(files) {
  const all = new Set(files);
  const covered = new Set(
    files
      .filter((file) => file.endsWith('.cpp'))
      .flatMap((file) => headersOf(file, all).filter((header) => isTest(header) === isTest(file))),
  );
  return files.filter((file) => !covered.has(file) || file.startsWith(path.join('cpp', 'include')));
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

  const queue = filesToTidy(files);
  const count = queue.length;
  let failures = 0;
  async function work() {
    for (let file = queue.shift(); file; file = queue.shift()) {
      const checks = isTest(file) ? [`--checks=-${notForTests.join(',-')}`] : [];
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
  if (failures > 0) throw new ToolError(`clang-tidy has findings in ${failures} of ${count} files.`);
}
