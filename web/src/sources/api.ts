// The package's functions that read and write a project together with the game's files.
import type { Lab } from '../core/lab.js';
import { invalidInput, type Result, type Success } from '../core/result.js';
import { describeType, isArrayBuffer, isRecord } from '../core/shapes.js';
import { contradictionIn, projectFrom } from '../project/check.js';
import { dataOf, type ProjectData, type ReadProjectData } from '../project/data.js';
import { caught, ProjectFault } from '../project/fault.js';
import { faultResult, openProjectFile, type ProjectFailure, type ProjectSource } from '../project/read.js';
import { quote } from '../text/parsed.js';
import { libraries } from './libraries.js';
import { readSources } from './read.js';
import type { GameFiles } from './records.js';
import type { SourceWarning, WrittenSources } from './results.js';
import { writtenSources } from './write.js';

export interface ProjectOptions {
  /** The text or bytes of the files that the project's sources name, by their paths from the project's folder. */
  files?: Readonly<Record<string, ProjectSource>> | ReadonlyMap<string, ProjectSource> | undefined;
}

type Outcome<Value> = Success<Value> | ProjectFailure;

/** Always a new view, because a parsed workbook is remembered by its view and a caller may refill one buffer. */
function viewOf(bytes: ArrayBuffer | ArrayBufferView): Uint8Array {
  // A buffer that was transferred to a worker is empty, and throws when it is read.
  if (bytes.byteLength === 0) return new Uint8Array();
  return ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes);
}

function filesIn(options: unknown): Result<GameFiles> {
  if (!isRecord(options))
    return invalidInput('options', `Expected an object of named options, not ${describeType(options)}.`);
  const unknown = Object.keys(options).find((key) => key !== 'files');
  if (unknown !== undefined)
    return invalidInput(unknown || 'options', `There is no option ${quote(unknown)}. The only one is files.`);
  const { files = {} } = options;
  if (!isRecord(files) && !(files instanceof Map))
    return invalidInput('files', `Expected an object of paths, not ${describeType(files)}.`);
  const contents = new Map<string, ProjectSource>();
  for (const [path, content] of files instanceof Map ? files : Object.entries(files)) {
    if (typeof content !== 'string' && !ArrayBuffer.isView(content) && !isArrayBuffer(content))
      return invalidInput(
        'files',
        `${quote(String(path), 80)} must be text or bytes, not ${describeType(content)}.`,
      );
    contents.set(String(path), typeof content === 'string' ? content : viewOf(content));
  }
  return { ok: true, contents, libraries };
}

/** Reads the text or bytes of a project file, and the items of its sources. A fault names its line, item and field. */
export function readProject(
  lab: Lab,
  source: ProjectSource,
  options: ProjectOptions = {},
): Outcome<{ project: ReadProjectData; warnings: SourceWarning[] }> {
  const files = filesIn(options);
  if (!files.ok) return files;
  const read = openProjectFile(source, (data) => readSources(lab, data, files));
  // The copy keeps a caller's changes out of the defaults, which all projects share.
  return read.ok ? { ...read, project: structuredClone(dataOf(read.project)) } : read;
}

/** Gives the game's files with the project's values in them. Only the characters of the tuned values are changed. */
export function writeSources(
  lab: Lab,
  project: ProjectData,
  options: ProjectOptions = {},
): Outcome<WrittenSources> {
  const files = filesIn(options);
  if (!files.ok) return files;
  const written = caught(() => {
    const checked = projectFrom(project);
    return contradictionIn(lab, checked) ?? writtenSources(checked, files, project);
  });
  return written instanceof ProjectFault ? faultResult(written, project) : { ok: true, ...written };
}
