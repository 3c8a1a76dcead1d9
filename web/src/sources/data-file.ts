// Opens one of the game's files with the reader that its ending calls for.

import { Refusal } from '../core/refusal.js';
import type { Result } from '../core/result.js';
import type { Warning } from '../core/types.js';
import { FileFault } from '../project/fault.js';
import { nameRow } from '../project/items/kind.js';
import type { ProjectSource } from '../project/read.js';
import { mappedFields, type Source } from '../project/source.js';
import { inputRows } from '../project/source-keys.js';
import { weigherFor } from '../sheets/columns.js';
import { fewOf } from '../sheets/notices.js';
import { type Workbook, workbookIn } from '../sheets/workbook.js';
import { lineFinder } from '../text/lines.js';
import { quote } from '../text/parsed.js';
import { COMMON_NAMES } from './field-names.js';
import { decoded } from './file-text.js';
import { readIni } from './formats/ini.js';
import { readJson } from './formats/json.js';
import { readTable } from './formats/table.js';
import { readTres } from './formats/tres.js';
import { readUnityAsset, readYaml } from './formats/yaml.js';
import type { Libraries } from './libraries.js';
import { endingOf } from './paths.js';
import { SyntaxFault, type Tree } from './tree.js';

export const LARGEST_FILE_BYTES = 10_000_000;

/** What decides how a file is read. */
export type Reading = Pick<Source, 'as' | 'at' | 'fields'>;

type Reader = (text: string, libraries: Libraries, reading: Reading) => Tree;

const readColumns: Reader = (text, _, reading) => {
  const names = { rows: { name: nameRow, ...inputRows(reading.as) }, synonyms: COMMON_NAMES[reading.as] };
  const fields = mappedFields(reading).map(({ field }) => field);
  return readTable(text, weigherFor(names, reading.fields), fields);
};

const READERS = new Map<string, Reader>(
  Object.entries({
    csv: readColumns,
    tsv: readColumns,
    txt: readColumns,
    xlsx: readColumns,
    json: readJson,
    jsonc: readJson,
    yaml: readYaml,
    yml: readYaml,
    tres: readTres,
    asset: readUnityAsset,
    ini: readIni,
    cfg: readIni,
  }),
);

const OTHER_FORMATS = new Map(
  Object.entries({
    xml: 'XML',
    lua: 'Lua',
    luau: 'Luau',
    toml: 'TOML',
    json5: 'JSON5',
    ron: 'RON',
    gd: 'GDScript',
    cs: 'C#',
    tscn: 'a Godot scene',
    res: 'a binary Godot resource',
    prefab: 'a Unity prefab',
    uasset: 'an Unreal asset',
    xls: 'an old Excel workbook',
    ods: 'an OpenDocument workbook',
  }),
);

export const isReadable = (path: string): boolean => READERS.has(endingOf(path));

export function formatProblem(path: string): string | undefined {
  if (isReadable(path)) return undefined;
  const ending = endingOf(path);
  const format =
    OTHER_FORMATS.get(ending) ?? (ending ? `a ${quote(`.${ending}`)} file` : 'a file without an ending');
  return `This is ${format}, which Hitlab doesn’t read. It reads CSV, TSV, .xlsx, JSON, YAML, Godot’s .tres, Unity’s .asset and INI.`;
}

function sizeProblem(bytes: number): string | undefined {
  return bytes > LARGEST_FILE_BYTES
    ? `A data file can be at most ${LARGEST_FILE_BYTES / 1e6} MB.`
    : undefined;
}

export const sizeOf = (content: ProjectSource): number =>
  typeof content === 'string' ? content.length : content.byteLength;

export interface DataFile extends Tree {
  path: string;
  /** For a workbook, this is the CSV of one worksheet. */
  text: string;
  worksheet?: Worksheet | undefined;
  /** From 1. */
  lineAt(offset: number): number;
}

interface Worksheet {
  name: string;
  text: string;
  warnings: Warning[];
}

/** The search for items opens each of a workbook's worksheets in turn. */
const workbooks = new WeakMap<object, Result<Workbook>>();

function workbookOf(content: ProjectSource): Result<Workbook> {
  if (typeof content === 'string') return workbookIn(content);
  if (!workbooks.has(content)) workbooks.set(content, workbookIn(content));
  return workbooks.get(content) as Result<Workbook>;
}

/** The names of the worksheets that are not hidden or empty. A file that is no sound workbook has none. */
export function worksheetNames(path: string, content: ProjectSource): string[] {
  const workbook =
    endingOf(path) === 'xlsx' && !sizeProblem(sizeOf(content)) ? workbookOf(content) : undefined;
  return workbook?.ok
    ? workbook.sheets.flatMap(({ name, hidden, text }) => (!hidden && /[^\s,"]/.test(text) ? name : []))
    : [];
}

function worksheetOf(path: string, content: ProjectSource, at: string | undefined): Worksheet {
  const workbook = workbookOf(content);
  if (!workbook.ok) throw new SyntaxFault(workbook.error.message);
  const { sheets, warnings = [] } = workbook;
  const wanted = at || worksheetNames(path, content)[0];
  const sheet = sheets.find(({ name }) => name === wanted);
  const names = fewOf(sheets.map(({ name }) => quote(name)));
  if (!sheet)
    throw new SyntaxFault(at ? `There is no worksheet ${quote(at)}. It has: ${names}.` : 'It is empty.');
  return { ...sheet, warnings };
}

function checkText(text: string, path: string): void {
  if (text.trim() === '') throw new SyntaxFault('The file is empty.');
  if (text.startsWith('version https://git-lfs'))
    throw new SyntaxFault('This is a Git LFS pointer, and not the file itself. Run git lfs pull.');
  if (text.includes('\0')) {
    const help = endingOf(path) === 'asset' ? ' In Unity, set Asset Serialization to Force Text.' : '';
    throw new SyntaxFault(`This is not a text file.${help}`);
  }
  // A table or an INI file would otherwise be read with both sides of the conflict in it.
  const conflict = text.search(/^<{7} /m);
  if (conflict >= 0) throw new SyntaxFault('This is a merge conflict that has not been resolved.', conflict);
}

/** It throws a `FileFault`. */
export function openDataFile(
  path: string,
  content: ProjectSource,
  reading: Reading,
  libraries: Libraries,
): DataFile {
  const [read, problem] = [READERS.get(endingOf(path)), formatProblem(path) ?? sizeProblem(sizeOf(content))];
  if (!read || problem) throw new FileFault(path, problem ?? '');
  let [text, where] = ['', ''];
  try {
    const worksheet = endingOf(path) === 'xlsx' ? worksheetOf(path, content, reading.at) : undefined;
    text = worksheet?.text ?? decoded(content);
    if (worksheet && !reading.at)
      where = ` That is in the first worksheet, ${quote(worksheet.name)}. Give another as “at”.`;
    checkText(text, path);
    return { ...read(text, libraries, reading), path, text, worksheet, lineAt: lineFinder(text) };
  } catch (thrown) {
    if (thrown instanceof Refusal) throw new FileFault(path, thrown.message + where);
    if (!(thrown instanceof SyntaxFault)) throw thrown;
    throw new FileFault(
      path,
      thrown.reason + where,
      thrown.at === undefined ? undefined : lineFinder(text)(thrown.at),
    );
  }
}
