import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { FileFault, ProjectFault } from '../project/fault.js';
import type { Source } from '../project/source.js';
import { LARGEST_FILE_BYTES } from '../sources/data-file.js';
import { libraries } from '../sources/libraries.js';
import { MOST_LISTED_FILES, matchingPaths, SKIPPED, searchFor } from '../sources/paths.js';
import { amountProblem, type GameFiles } from '../sources/records.js';

/** A project's folder, on disk or at a git revision. Paths start at it, and have forward slashes. */
export interface Folder {
  /** What a message calls a file. */
  nameOf(file: string): string;
  /** The files in the folder `start`, and with `isDeep` those below it too. It may give more. */
  list(start: string, isDeep: boolean): string[];
  sizeOf(file: string): number;
  read(files: readonly string[]): Map<string, Uint8Array>;
}

export class DiskFolder implements Folder {
  constructor(readonly root: string) {}

  nameOf(file: string): string {
    return path.join(this.root, file);
  }

  list(start: string, isDeep: boolean): string[] {
    const files: string[] = [];
    const folders = statSync(this.nameOf(start), { throwIfNoEntry: false })?.isDirectory() ? [start] : [];
    for (const folder of folders) {
      for (const entry of readdirSync(this.nameOf(folder), { withFileTypes: true })) {
        const file = folder + entry.name;
        const target = entry.isSymbolicLink()
          ? statSync(this.nameOf(file), { throwIfNoEntry: false })
          : entry;
        if (target?.isFile()) files.push(file);
        else if (isDeep && entry.isDirectory() && !SKIPPED.test(`${file}/`)) folders.push(`${file}/`);
      }
      if (files.length > MOST_LISTED_FILES)
        throw new ProjectFault(
          [],
          `A pattern can search at most ${MOST_LISTED_FILES} files. Start it in a subfolder.`,
        );
    }
    return files;
  }

  sizeOf(file: string): number {
    return statSync(this.nameOf(file)).size;
  }

  /** A link in a pull request must not make a CI log quote a file from elsewhere on the machine. */
  read(files: readonly string[]): Map<string, Uint8Array> {
    const root = realpathSync(this.root);
    const outside = files.find((file) => !isInside(root, realpathSync(this.nameOf(file))));
    if (outside !== undefined)
      throw new FileFault(outside, 'It is a link to a file outside the project’s folder.');
    return new Map(files.map((file) => [file, readFileSync(this.nameOf(file))]));
  }
}

export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

export function pathsMatching(folder: Folder, pattern: string): string[] {
  const { start, isDeep } = searchFor(pattern);
  const isSearched = (file: string): boolean => SKIPPED.test(start) || !SKIPPED.test(file);
  return matchingPaths(pattern, folder.list(start, isDeep).filter(isSearched), libraries);
}

/** It throws a `ProjectFault` if they are too many or too large, before reading any. */
export function readFiles(folder: Folder, files: readonly string[]): Map<string, Uint8Array> {
  const problem = amountProblem(files.map((file) => folder.sizeOf(file)));
  if (problem) throw new ProjectFault([], problem);
  const large = files.find((file) => folder.sizeOf(file) > LARGEST_FILE_BYTES);
  if (large !== undefined)
    throw new FileFault(large, `A data file can be at most ${LARGEST_FILE_BYTES / 1e6} MB.`);
  return folder.read(files);
}

export function filesFor(folder: Folder, sources: readonly Pick<Source, 'files'>[]): GameFiles {
  const contents = sources.flatMap(({ files }) => [...readFiles(folder, pathsMatching(folder, files))]);
  return { contents: new Map(contents), libraries };
}
