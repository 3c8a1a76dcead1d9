// Reads a project file together with the game's files that a user has let the page see.
import type { Lab } from '../core/lab.js';
import { unlinkedProjectFrom } from '../project/check.js';
import { ProjectFault } from '../project/fault.js';
import {
  LARGEST_PROJECT_BYTES,
  openProjectFile,
  type ProjectSource,
  type ReadProject,
  TOO_LARGE,
} from '../project/read.js';
import type { Source } from '../project/source.js';
import type { Libraries } from '../sources/libraries.js';
import { matchingPaths } from '../sources/paths.js';
import { readSources } from '../sources/read.js';
import type { GameFiles } from '../sources/records.js';
import type { GameFolder } from './game-data/game-folder.js';
import { loadLibraries } from './game-data/load-libraries.js';

export async function projectFileIn(folder: GameFolder, name: string): Promise<File> {
  const file = await folder.fileAt(name);
  if (!file || file.size > LARGEST_PROJECT_BYTES)
    throw new ProjectFault([], file ? TOO_LARGE : 'It is no longer there.');
  return file;
}

/** `absent` are the sources of which the folder has no file. */
export async function sourceFilesIn(
  folder: GameFolder,
  text: ProjectSource,
): Promise<GameFiles & { absent: Source[] }> {
  const own = openProjectFile(text, (data) => ({ project: unlinkedProjectFrom(data), warnings: [] }));
  const sources = own.ok ? own.project.sources : [];
  // A project without sources never calls the libraries, and need not wait for them.
  const libraries = sources.length > 0 ? await loadLibraries() : ({} as Libraries);
  folder.placeFor(sources, libraries);
  const absent = sources.filter(({ files }) => matchingPaths(files, folder.paths, libraries).length === 0);
  return { contents: await folder.readFor(sources, libraries), libraries, absent };
}

/** It throws a `ProjectFault`. */
export function projectOf(lab: Lab, text: ProjectSource, files: GameFiles): ReadProject {
  const read = openProjectFile(text, (data) => readSources(lab, data, files));
  if (!read.ok) throw new ProjectFault([], read.error.message);
  return read;
}
