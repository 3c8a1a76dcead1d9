import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { withLock } from '../lib/lock.mjs';
import { buildDir, rootDir } from '../lib/paths.mjs';
import { findProgram } from '../lib/programs.mjs';
import { step } from '../lib/progress.mjs';
import { run } from '../lib/run.mjs';

const modulesDir = path.join(rootDir, 'node_modules');

/**
 * @param {string} file
 * @returns {Record<string, {version?: string, optional?: boolean}>}
 */
function packagesIn(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

function isInstalled() {
  // npm writes this record last, so an interrupted install does not pass for a whole one.
  const installed = packagesIn(path.join(modulesDir, '.package-lock.json'));
  return Object.entries(packagesIn(path.join(rootDir, 'package-lock.json'))).every(
    ([name, { version, optional }]) => name === '' || optional || installed[name]?.version === version,
  );
}

/** Installs the locked npm packages if any is missing. Import a package only after this, with `import()`. */
export async function ensureNpmPackages() {
  await withLock(path.join(buildDir, 'npm.lock'), async () => {
    if (isInstalled()) return;
    const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit'];
    await step('1/4 Installing the npm packages', 15, () => run(findProgram(['npm']) ?? 'npm', args));
  });
}

/**
 * Runs a command-line program of an installed npm package.
 * @param {string} packageName
 * @param {string} program
 * @param {string[]} args
 * @param {import('../lib/run.mjs').RunOptions} [options]
 */
export function runPackage(packageName, program, args, options) {
  const dir = path.join(modulesDir, packageName);
  const { bin } = JSON.parse(readFileSync(path.join(dir, 'package.json'), 'utf8'));
  return run(process.execPath, [path.join(dir, bin[program]), ...args], options);
}
