// npm run lint [-- files or folders] reports; npm run format [-- files or folders] rewrites.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { Interrupted, main, ToolError } from './lib/errors.mjs';
import { listFiles } from './lib/files.mjs';
import { rootDir } from './lib/paths.mjs';
import { run } from './lib/run.mjs';
import { clangTidy } from './steps/clang-tidy.mjs';
import { checkCppLayers } from './steps/cpp-layers.mjs';
import { ensureActionlint } from './toolchain/actionlint.mjs';
import { ensureClangTool } from './toolchain/native.mjs';
import { ensureNpmPackages, runPackage } from './toolchain/npm-packages.mjs';

const args = process.argv.slice(2);
const fix = args.includes('--fix');
// npm runs scripts in the checkout's root, and INIT_CWD is where the user typed the command.
const targets = args
  .filter((arg) => arg !== '--fix')
  .map((arg) => path.resolve(process.env.INIT_CWD ?? '', arg));

/** @param {string} file */
function isTargeted(file) {
  return targets.length === 0 || targets.some((target) => !path.relative(target, file).startsWith('..'));
}

function cppFiles() {
  return ['cpp', 'examples', 'tests']
    .flatMap((dir) => listFiles(path.join(rootDir, dir)).map((file) => path.join(dir, file)))
    .filter((file) => /\.[ch]pp$/.test(file) && isTargeted(path.join(rootDir, file)));
}

function workflowFiles() {
  return [rootDir, path.join(rootDir, 'examples', 'arena')]
    .map((root) => path.join(root, '.github', 'workflows'))
    .flatMap((dir) => listFiles(dir).map((file) => path.join(dir, file)))
    .filter((file) => /\.ya?ml$/.test(file) && isTargeted(file));
}

/** @param {string[]} files */
async function actionlint(files) {
  await run(await ensureActionlint(), files);
}

async function biome() {
  await ensureNpmPackages();
  const mode = fix ? ['--write', '--linter-enabled=false'] : ['--error-on-warnings'];
  const options = ['--no-errors-on-unmatched', '--max-diagnostics=100'];
  await runPackage('@biomejs/biome', 'biome', ['check', ...mode, ...options, ...targets]);
}

/** @param {string[]} files */
async function clangFormat(files) {
  await run(await ensureClangTool('clang-format'), [...(fix ? ['-i'] : ['--dry-run', '--Werror']), ...files]);
}

await main(async () => {
  const missing = targets.find((target) => !existsSync(target));
  if (missing) throw new ToolError(`There is no file or folder ${missing}.`);

  const files = cppFiles();
  const checks = [biome];
  if (files.length > 0) checks.push(() => clangFormat(files));
  if (files.length > 0 && !fix)
    checks.push(
      () => checkCppLayers(files),
      () => clangTidy(files),
    );
  const workflows = workflowFiles();
  if (workflows.length > 0 && !fix) checks.push(() => actionlint(workflows));

  // Every check runs, so that one pass shows every problem.
  const failures = [];
  for (const check of checks) {
    try {
      await check();
    } catch (error) {
      if (error instanceof Interrupted || !(error instanceof ToolError)) throw error;
      failures.push(error.message);
    }
  }
  if (failures.length > 0) throw new ToolError(failures.join('\n'));
});
