import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { errorCode, Interrupted, ToolError } from '../lib/errors.mjs';
import { withLock } from '../lib/lock.mjs';
import { isWindows } from '../lib/programs.mjs';
import { log } from '../lib/progress.mjs';

/**
 * @typedef {object} CacheEntry
 * @property {string} name its folder in the cache
 * @property {string} contents what it holds, in words; it is installed anew when this changes
 * @property {(dir: string) => Promise<void>} install creates `dir`
 */

export function cacheDir() {
  const { HITLAB_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (HITLAB_CACHE_DIR) return path.resolve(HITLAB_CACHE_DIR);
  const base = XDG_CACHE_HOME || (isWindows && LOCALAPPDATA) || path.join(homedir(), '.cache');
  return path.join(base, 'hitlab');
}

// Toolchains have their own path written into them, so they cannot be made elsewhere and then moved into
// place. This file, written last, tells a whole one from the remains of a killed install.
/** @param {CacheEntry} entry */
const receiptOf = (entry) => path.join(cacheDir(), entry.name, '.hitlab-installed');

/** @param {CacheEntry} entry */
export function isCached(entry) {
  const receipt = receiptOf(entry);
  return existsSync(receipt) && readFileSync(receipt, 'utf8') === entry.contents;
}

/**
 * @param {CacheEntry} entry
 * @param {string} dir
 */
async function installOrLeaveNothing(entry, dir) {
  const remove = () => rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
  log(`Installing ${entry.contents}\n  into ${dir} (needed only once)\n`);
  remove();
  try {
    await entry.install(dir);
    writeFileSync(receiptOf(entry), entry.contents);
  } catch (error) {
    remove();
    const advice =
      'Nothing half-made was kept. Run the command again to retry; docs/building.md has other routes.';
    if (error instanceof Interrupted) {
      throw new Interrupted(`Installing ${entry.contents} was interrupted.\n${advice}`);
    }
    const reason = error instanceof Error ? error.message : error;
    throw new ToolError(`Could not install ${entry.contents}: ${reason}\n${advice}`);
  }
}

/**
 * Installs `entry` unless it is there, and returns its folder.
 * @param {CacheEntry} entry
 */
export async function ensureCached(entry) {
  const dir = path.join(cacheDir(), entry.name);
  try {
    if (isCached(entry)) return dir;
    await withLock(`${dir}.lock`, async () => {
      if (!isCached(entry)) await installOrLeaveNothing(entry, dir);
    });
    return dir;
  } catch (error) {
    if (!errorCode(error)) throw error;
    throw new ToolError(
      `Cannot use the cache folder ${cacheDir()} (${errorCode(error)}). Set HITLAB_CACHE_DIR to a writable one.`,
    );
  }
}
