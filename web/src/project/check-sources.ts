import { rangeProblem } from '../core/range.js';
import type { Row } from '../core/row.js';
import { isRecord } from '../core/shapes.js';
import { quote } from '../text/parsed.js';
import { nearMiss } from '../text/spelling.js';
import { checked, listAt, type Path, ProjectFault, recordAt } from './fault.js';
import { nameRow } from './items/kind.js';
import {
  addressOfValue,
  choiceParts,
  type FieldChoice,
  NEEDED,
  SOURCE_LISTS,
  type Source,
  type SourceItem,
} from './source.js';
import { inputRows, keysOverlap, type SourceKey, sourceKey, sourceKeys } from './source-keys.js';

export const MOST_SOURCES = 50;
export const LONGEST_PATH = 500;
const MOST_FIELDS = 500;
/** Matching takes longer with each further wildcard, by a factor of the name's length. */
const MOST_WILDCARDS = 4;

const textRow = (label: string): Row<string | undefined> => ({ ...nameRow, label, max: LONGEST_PATH });

function requiredText(path: Path, label: string, given: unknown): string {
  const text = checked(path, textRow(label), given);
  if (!text) throw new ProjectFault(path, `${label} is missing.`);
  return text;
}

export function leavesFolder(path: string): boolean {
  return /^([/~]|[a-z]+:)/i.test(path) || path.split('/').includes('..');
}

function checkedFiles(path: Path, given: unknown): string {
  const files = requiredText(path, 'The path of the files', given);
  if (leavesFolder(files.replaceAll('\\', '/')))
    throw new ProjectFault(
      path,
      `${quote(files, 80)} leaves the project’s folder. Give a path inside the folder that holds the project file, such as data/weapons.json.`,
    );
  if (files.includes('\\'))
    throw new ProjectFault(path, 'Write a path with / between its folders, on Windows too.');
  if ((files.match(/\*+|\{/g)?.length ?? 0) > MOST_WILDCARDS)
    throw new ProjectFault(path, `A path can have at most ${MOST_WILDCARDS} wildcards.`);
  return files;
}

function checkedChoice(path: Path, given: unknown): FieldChoice {
  if (given === null || typeof given === 'string') return given;
  if (!isRecord(given))
    throw new ProjectFault(path, 'Give an input’s key, { "key": …, "unit": … }, or null.');
  const { key, unit } = recordAt(path, given, ['key', 'unit']);
  return {
    key: requiredText([...path, 'key'], 'The key', key),
    ...(unit !== undefined && { unit: checked([...path, 'unit'], textRow('The unit'), unit) }),
  };
}

function checkedFields(path: Path, list: Source['as'], given: unknown): Source['fields'] {
  const entries = Object.entries(recordAt(path, given));
  if (entries.length > MOST_FIELDS)
    throw new ProjectFault(path, `A source can have at most ${MOST_FIELDS} fields.`);
  const taken = new Map<string, SourceKey>();
  const choices = entries.map(([field, value]) => {
    const choice = checkedChoice([...path, field], value);
    if (choice === null) return [field, choice];
    const { key } = choiceParts(choice);
    const found = sourceKey(list, key);
    if (!found) {
      const keys = sourceKeys(list, [1]).map((each) => each.key);
      const meant = nearMiss(key, keys);
      const help = meant ? `Did you mean ${meant}?` : `The inputs are: ${keys.join(', ')}.`;
      throw new ProjectFault([...path, field], `There is no input ${quote(key)}. ${help}`);
    }
    const [twin] = [...taken].find(([, other]) => keysOverlap(other, found)) ?? [];
    if (twin !== undefined)
      throw new ProjectFault(
        [...path, field],
        `${quote(twin)} and ${quote(field)} can’t both be ${found.label}.`,
      );
    taken.set(field, found);
    return [field, choice];
  });
  if (taken.size === 0) throw new ProjectFault(path, 'No field is mapped, so nothing would be read.');
  return Object.fromEntries(choices);
}

function checkedSource(path: Path, given: unknown): Source {
  const { as, files, at, fields, values } = recordAt(path, given, ['as', 'files', 'at', 'fields', 'values']);
  const list = SOURCE_LISTS.find((each) => each === as);
  if (!list) throw new ProjectFault([...path, 'as'], `Expected one of: ${SOURCE_LISTS.join(', ')}.`);
  const rows = inputRows(list);
  const inputs = Object.entries(recordAt([...path, 'values'], values ?? {}, Object.keys(rows))).map(
    ([key, value]) => [key, checked([...path, 'values', key], rows[key] as Row, value) ?? null],
  );
  return {
    as: list,
    files: checkedFiles([...path, 'files'], files),
    ...(at !== undefined && { at: checked([...path, 'at'], textRow('The path of the items'), at) }),
    fields: checkedFields([...path, 'fields'], list, fields ?? {}),
    ...(inputs.length > 0 && { values: Object.fromEntries(inputs) }),
  };
}

/** It throws a `ProjectFault`. */
export function checkedSources(given: unknown): Source[] {
  const sources = listAt(['sources'], given);
  if (sources.length > MOST_SOURCES)
    throw new ProjectFault(['sources'], `A project can have at most ${MOST_SOURCES} sources.`);
  return sources.map((source, index) => checkedSource(['sources', index], source));
}

function isFileValue(rows: Record<string, Row>, key: string, value: unknown): boolean {
  const [input, part] = addressOfValue(key);
  const row = Object.hasOwn(rows, input) ? rows[input] : undefined;
  if (!row || part === -1) return false;
  if (typeof value === 'number') return !rangeProblem(row, value);
  return (
    part === undefined && (value === null ? row.default === undefined : checked([], row, value) !== undefined)
  );
}

/** Only Hitlab writes these, so any fault means that a link or a stored project is damaged. */
export function checkedSourceItems(given: unknown, sources: readonly Source[]): SourceItem[] {
  const rowsOf = Object.fromEntries(SOURCE_LISTS.map((list) => [list, inputRows(list)]));
  return listAt(['sourceItems'], given).map((item, index) => {
    const {
      source,
      list,
      file,
      name,
      nameInFile,
      values,
      lacks = [],
      problem = '',
      entry = {},
    } = recordAt(['sourceItems', index], item);
    const own = SOURCE_LISTS.find((each) => each === list);
    const isSound =
      own &&
      typeof source === 'number' &&
      source in sources &&
      [file, name, nameInFile, problem].every((text) => typeof text === 'string') &&
      isRecord(entry) &&
      Array.isArray(lacks) &&
      lacks.every((key) => NEEDED[own].includes(key)) &&
      isRecord(values) &&
      Object.entries(values).every(([key, value]) => isFileValue(rowsOf[own] ?? {}, key, value));
    if (!isSound) throw new ProjectFault(['sourceItems', index], 'This is not as Hitlab wrote it.');
    return item as SourceItem;
  });
}
