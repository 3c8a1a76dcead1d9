// npm run fuzz [-- seconds] shares that time between the programs in tests/fuzz, on one core.
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { Interrupted, main, ToolError } from './lib/errors.mjs';
import { listFiles } from './lib/files.mjs';
import { withLock } from './lib/lock.mjs';
import { buildDir, rootDir } from './lib/paths.mjs';
import { run } from './lib/run.mjs';
import { compile, configure } from './steps/cmake.mjs';
import { ensureNativeToolchain } from './toolchain/native.mjs';

const dir = path.join(buildDir, 'fuzz');
const cmakeOptions = ['BUILD_TYPE=Debug', 'CXX_FLAGS_DEBUG=-gline-tables-only']
  .map((setting) => `-DCMAKE_${setting}`)
  .concat('-DHITLAB_SANITIZE=ON', '-DHITLAB_FUZZ=ON');

/**
 * @param {string} name
 * @param {number} seconds
 * @param {Record<string, string>} env
 */
async function fuzz(name, seconds, env) {
  // Apart from the build, which a change of settings removes. Each run carries on from the last.
  const corpus = path.join(buildDir, 'fuzz-corpus', name);
  mkdirSync(corpus, { recursive: true });
  console.log(`\n${name}, for ${seconds} s`);
  const limits = [`-max_total_time=${seconds}`, '-timeout=120', '-max_len=512', '-len_control=0'];
  const reports = ['-verbosity=0', '-print_funcs=0', '-print_final_stats=1', `-artifact_prefix=${corpus}-`];
  await run(path.join(dir, name), [...limits, ...reports, corpus], { env });
}

await main(async () => {
  const seconds = Number(process.argv[2] ?? 60);
  if (!Number.isInteger(seconds) || seconds < 1) throw new ToolError('Usage: npm run fuzz -- [seconds]');
  const names = listFiles(path.join(rootDir, 'tests', 'fuzz'))
    .filter((file) => file.endsWith('_fuzzer.cpp'))
    .map((file) => path.basename(file, '.cpp'));
  const toolchain = await ensureNativeToolchain();
  await withLock(`${dir}.lock`, async () => {
    await configure(toolchain, dir, cmakeOptions);
    await compile(toolchain, dir);
    const failed = [];
    for (const name of names) {
      try {
        await fuzz(name, Math.ceil(seconds / names.length), toolchain.env);
      } catch (error) {
        if (error instanceof Interrupted || !(error instanceof ToolError)) throw error;
        failed.push(name);
      }
    }
    if (failed.length > 0)
      throw new ToolError(
        `Failed: ${failed.join(', ')}. To see an input's values: HITLAB_FUZZ_PRINT=1 build/fuzz/<program> <saved input>`,
      );
  });
});
