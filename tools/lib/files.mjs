import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { errorCode } from './errors.mjs';

/** @param {string} file */
export function readIfPresent(file) {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    return undefined;
  }
}

/**
 * Replaces a file in one step, so that a running server or test never reads half of it.
 * @param {string} file
 * @param {string | Uint8Array} content
 */
export function writeIfChanged(file, content) {
  if (existsSync(file) && readFileSync(file).equals(Buffer.from(content))) return;
  mkdirSync(path.dirname(file), { recursive: true });
  const draft = `${file}.${process.pid}.tmp`;
  writeFileSync(draft, content);
  renameSync(draft, file);
}

/**
 * A hash of the names and contents of some files, and of all files in some folders.
 * @param {string} root
 * @param {string[]} entries relative to `root`
 */
export function hashOfFiles(root, entries) {
  const hash = createHash('sha256');
  for (const entry of entries) {
    const isFolder = statSync(path.join(root, entry)).isDirectory();
    const files = isFolder
      ? listFiles(path.join(root, entry)).map((file) => path.join(entry, file))
      : [entry];
    for (const file of files.sort()) hash.update(`${file}\0`).update(readFileSync(path.join(root, file)));
  }
  return hash.digest('hex');
}

/**
 * Every file under `dir`, relative to it; none if it is missing.
 * @param {string} dir
 * @returns {string[]}
 */
export function listFiles(dir) {
  if (!existsSync(dir)) return [];
  return readdirSync(dir, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory()
      ? listFiles(path.join(dir, entry.name)).map((file) => path.join(entry.name, file))
      : [entry.name],
  );
}
