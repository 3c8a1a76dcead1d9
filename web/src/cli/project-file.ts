import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { ensureString } from 'ensure-string';
import type { Lab } from '../core/lab.js';
import { unlinkedProjectFrom } from '../project/check.js';
import { caught, ProjectFault } from '../project/fault.js';
import {
  faultResult,
  LARGEST_PROJECT_BYTES,
  openProjectFile,
  type ProjectFailure,
  type ReadProject,
  TOO_LARGE,
} from '../project/read.js';
import { PROJECT_FILE } from '../sources/paths.js';
import { readSources } from '../sources/read.js';
import { DiskFolder, type Folder, filesFor } from './folder.js';
import { CommandError } from './output.js';

/** A project file's bytes, and the folder that its sources are in. */
export class ProjectFile<Place extends Folder = Folder> {
  constructor(
    readonly folder: Place,
    readonly file: string,
    readonly bytes: Uint8Array,
  ) {}

  /** `given` is a project file, or the folder of a `hitlab.json`. */
  static at(given: string = PROJECT_FILE): ProjectFile<DiskFolder> {
    const file = statSync(given, { throwIfNoEntry: false })?.isDirectory()
      ? path.join(given, PROJECT_FILE)
      : given;
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile())
      throw new CommandError(
        `${file}: There is no such file. Name a project file, or make one with “hitlab init”.`,
      );
    if (stats.size > LARGEST_PROJECT_BYTES) throw new CommandError(`${file}: ${TOO_LARGE}`);
    return new ProjectFile(new DiskFolder(path.dirname(file)), path.basename(file), readFileSync(file));
  }

  get name(): string {
    return this.folder.nameOf(this.file);
  }

  read(lab: Lab): ReadProject {
    const read = openProjectFile(this.bytes, (data) =>
      readSources(lab, data, filesFor(this.folder, unlinkedProjectFrom(data).sources)),
    );
    if (!read.ok) throw this.#errorOf(read);
    return read;
  }

  /** Gives the result of `work`, or throws its `ProjectFault` with this file's name and line. */
  blaming<Value>(work: () => Value): Value {
    const result = caught(work);
    if (result instanceof ProjectFault)
      throw this.#errorOf(faultResult(result, undefined, ensureString(this.bytes).replace(/^\ufeff/, '')));
    return result;
  }

  /** The message about a source's file starts with its path from the project's folder. */
  #errorOf({ error: { file, message } }: ProjectFailure): CommandError {
    if (file !== undefined) return new CommandError(this.folder.nameOf(file) + message.slice(file.length));
    return new CommandError(
      message.startsWith('Line ') ? `${this.name}, l${message.slice(1)}` : `${this.name}: ${message}`,
    );
  }
}
