import { ensureString } from 'ensure-string';
import type { LabError, Success } from '../core/result.js';
import { describeType, isArrayBuffer } from '../core/shapes.js';
import type { Warning } from '../core/types.js';
import { faultText, fieldName, itemName } from './check.js';
import { caught, FileFault, ProjectFault } from './fault.js';
import { lineOf, parseJson } from './json.js';
import type { Project } from './project.js';

export const LARGEST_PROJECT_BYTES = 20_000_000;
export const TOO_LARGE = `A project file can be at most ${LARGEST_PROJECT_BYTES / 1e6} MB.`;

export type ProjectSource = string | ArrayBuffer | Uint8Array;

export interface ProjectError extends LabError {
  /** The source's file that is at fault. A fault of the project file has none. */
  file?: string;
  /** From 1. A fault of the file as a whole has none. */
  line?: number;
  /** The name of the item at fault. */
  item?: string;
}

export interface ProjectFailure {
  ok: false;
  error: ProjectError;
}

export type ProjectResult<Value> = Success<{ project: Value; warnings: Warning[] }> | ProjectFailure;

function refused(field: string, message: string, place: Partial<ProjectError> = {}): ProjectFailure {
  return { ok: false, error: { code: 'invalid-input', field, message, ...place } };
}

export interface ReadProject {
  project: Project;
  warnings: Warning[];
}

/** The result that reports a fault. `text` is the project file's, if the data came from one. */
export function faultResult(fault: ProjectFault, data: unknown, text?: string): ProjectFailure {
  if (fault instanceof FileFault)
    return refused('files', fault.message, { file: fault.file, ...(fault.line && { line: fault.line }) });
  const [line, item] = [text && lineOf(text, fault), itemName(fault, data)];
  const place = line ? `Line ${line}${fault.path.length > 0 ? ',' : ':'} ` : '';
  return refused(fieldName(fault.path) || 'project', place + faultText(fault, data), {
    ...(line && { line }),
    ...(item !== undefined && { item }),
  });
}

/** Parses a project file, and gives its data to `complete`, which makes the project and may throw a `ProjectFault`. */
export function openProjectFile(
  source: ProjectSource,
  complete: (data: unknown) => ReadProject,
): ProjectResult<Project> {
  if (typeof source !== 'string' && !ArrayBuffer.isView(source) && !isArrayBuffer(source))
    return refused('project', `A project must be text or bytes, not ${describeType(source)}.`);
  if ((typeof source === 'string' ? source.length : source.byteLength) > LARGEST_PROJECT_BYTES)
    return refused('project', TOO_LARGE);
  const text = ensureString(source).replace(/^\ufeff/, '');
  if (text.trim() === '') return refused('project', 'The file is empty.');
  if (text.includes('\0'))
    return refused('project', 'This is not UTF-8 text, so it is not a Hitlab project.');

  let data: unknown;
  const read = caught(() => {
    data = parseJson(text);
    return complete(data);
  });
  if (read instanceof ProjectFault) return faultResult(read, data, text);
  return { ok: true, ...read };
}
