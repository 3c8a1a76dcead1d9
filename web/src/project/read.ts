import { ensureString } from 'ensure-string';
import type { Lab } from '../core/lab.js';
import type { LabError, Success } from '../core/result.js';
import { describeType, isArrayBuffer, isRecord } from '../core/shapes.js';
import type { Warning } from '../core/types.js';
import { quote } from '../text/parsed.js';
import {
  caught,
  contradictionIn,
  faultText,
  fieldName,
  itemName,
  ProjectFault,
  projectFrom,
} from './check.js';
import { dataOf, type ReadProjectData } from './data.js';
import { lineOf, parseJson } from './json.js';
import type { Project } from './project.js';

export const LARGEST_PROJECT_BYTES = 20_000_000;
export const TOO_LARGE = `A project file can be at most ${LARGEST_PROJECT_BYTES / 1e6} MB.`;

export type ProjectSource = string | ArrayBuffer | Uint8Array;

export interface ProjectError extends LabError {
  /** From 1. A fault of the file as a whole has none. */
  line?: number;
  /** The name of the item at fault. */
  item?: string;
}

export type ProjectResult<Value> =
  Success<{ project: Value; warnings: Warning[] }> | { ok: false; error: ProjectError };

export interface ProjectOptions {
  /** The text or bytes of the files that the project's sources name, by path. */
  files?: Readonly<Record<string, ProjectSource>> | undefined;
}

function refused(field: string, message: string, place: Partial<ProjectError> = {}): ProjectResult<never> {
  return { ok: false, error: { code: 'invalid-input', field, message, ...place } };
}

/** What the project holds and no figure takes account of. */
export function unreadParts({ sources, rules }: Project): Warning[] {
  const messages = [
    sources.length > 0 &&
      'This version doesn’t read sources, so their items are missing. They stay in the file.',
    rules.length > 0 && 'This version doesn’t check rules. They stay in the file.',
  ];
  return messages.flatMap((message) => (message ? { code: 'not-read', message } : []));
}

/** The project of a file, with every value filled in. */
export function openProjectFile(lab: Lab, source: ProjectSource): ProjectResult<Project> {
  if (typeof source !== 'string' && !ArrayBuffer.isView(source) && !isArrayBuffer(source))
    return refused('project', `A project must be text or bytes, not ${describeType(source)}.`);
  if ((typeof source === 'string' ? source.length : source.byteLength) > LARGEST_PROJECT_BYTES)
    return refused('project', TOO_LARGE);
  const text = ensureString(source).replace(/^\ufeff/, '');
  if (text.trim() === '') return refused('project', 'The file is empty.');
  if (text.includes('\0'))
    return refused('project', 'This is not UTF-8 text, so it is not a Hitlab project.');

  let data: unknown;
  const project = caught(() => {
    data = parseJson(text);
    const read = projectFrom(data);
    return contradictionIn(lab, read) ?? read;
  });
  if (!(project instanceof ProjectFault)) return { ok: true, project, warnings: unreadParts(project) };
  const [line, item] = [lineOf(text, project), itemName(project, data)];
  const message = `Line ${line}${project.path.length > 0 ? ',' : ':'} ${faultText(project, data)}`;
  return refused(fieldName(project.path) || 'project', message, {
    line,
    ...(item !== undefined && { item }),
  });
}

/** Reads the text or bytes of a project file. A fault names its line, item and field. */
export function readProject(
  lab: Lab,
  source: ProjectSource,
  options: ProjectOptions = {},
): ProjectResult<ReadProjectData> {
  if (!isRecord(options))
    return refused('options', `Expected an object of named options, not ${describeType(options)}.`);
  const unknown = Object.keys(options).find((key) => key !== 'files');
  if (unknown !== undefined)
    return refused(unknown || 'options', `There is no option ${quote(unknown)}. The only one is files.`);
  const read = openProjectFile(lab, source);
  // The copy keeps a caller's changes out of the defaults, which all projects share.
  return read.ok ? { ...read, project: structuredClone(dataOf(read.project)) } : read;
}
