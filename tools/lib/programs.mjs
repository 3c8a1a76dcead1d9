import { accessSync, constants, lstatSync, statSync } from 'node:fs';
import path from 'node:path';
import { errorCode } from './errors.mjs';

export const isWindows = process.platform === 'win32';

export const pathDirs = () => (process.env.PATH ?? '').split(path.delimiter);

/** @param {string} file */
function isLink(file) {
  try {
    return lstatSync(file).isSymbolicLink();
  } catch {
    return false;
  }
}

/** @param {string} file */
function isExecutable(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch (error) {
    // An app of the Microsoft Store is a link that can be started but not followed.
    return isWindows && errorCode(error) === 'EACCES' && isLink(file);
  }
}

/**
 * The full path of each of `names` that can be run, in their order.
 * @param {string[]} names
 * @param {string[]} dirs where to look; PATH by default
 */
export function findPrograms(names, dirs = pathDirs()) {
  const suffixes = isWindows ? ['.exe', '.cmd', '.bat', ''] : [''];
  return names
    .flatMap((name) => suffixes.map((suffix) => name + suffix))
    .flatMap((name) => dirs.filter(Boolean).map((dir) => path.resolve(dir, name)))
    .filter(isExecutable);
}

/**
 * The first of those, or undefined.
 * @param {string[]} names
 * @param {string[]} [dirs]
 */
export function findProgram(names, dirs) {
  return findPrograms(names, dirs)[0];
}

/**
 * Environment variables that put `dirs` in front of PATH.
 * @param {string[]} dirs
 */
export function pathWith(dirs) {
  return { PATH: [...dirs, process.env.PATH].join(path.delimiter) };
}
