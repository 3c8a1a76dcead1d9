// Looks through a game's files for lists of weapons, enemies, blasts and projectiles.
import type { EngineKey } from '../core/engines.js';
import { caught, FileFault, ProjectFault } from '../project/fault.js';
import { NEEDED, SOURCE_LISTS, type Source, type SourceList } from '../project/source.js';
import { type DataFile, isReadable, openDataFile, worksheetNames } from './data-file.js';
import { LIST_WORDS } from './field-names.js';
import { baseName, endingOf, folderOf, PROJECT_FILE } from './paths.js';
import { proposedFields } from './proposals.js';
import { type GameFiles, type ItemRecord, layoutsAt } from './records.js';
import { fieldsIn } from './survey.js';
import type { Branch } from './tree.js';

const MOST_SEARCHED_FILES = 300;
const SEARCHED_FILES_A_FOLDER = 12;
const MOST_PLACES = 30;
const DEEPEST_PLACE = 4;

/** Where a source's items might be, and what they seem to be. */
export interface Finding extends Pick<Source, 'as' | 'files' | 'at'> {
  score: number;
  /** Whether each file is one item, so that the fields are that item's own. */
  isOneItem: boolean;
}

const ENGINE_OF_ENDING: Record<string, EngineKey | undefined> = { tres: 'godot', asset: 'unity' };

/** The engine whose own format these files have, if any. */
export const engineOfFiles = (pattern: string): EngineKey | undefined => ENGINE_OF_ENDING[endingOf(pattern)];

const globOf = (path: string): string => `${folderOf(path)}*${path.slice(path.lastIndexOf('.'))}`;
const isSuggestive = (path: string): boolean => Object.values(LIST_WORDS).some((words) => words.test(path));

/** A game has far too many files to read them all, so this takes a few from each folder, and suggestive names first. */
export function pathsToSearch(paths: Iterable<string>): string[] {
  const counts = new Map<string, number>();
  const rank = (path: string): number => Number(isSuggestive(baseName(path))) + Number(isSuggestive(path));
  return [...paths]
    .filter((path) => isReadable(path) && baseName(path) !== PROJECT_FILE)
    .sort((a, b) => rank(b) - rank(a))
    .filter((path) => {
      const count = (counts.get(globOf(path)) ?? 0) + 1;
      counts.set(globOf(path), count);
      return count <= SEARCHED_FILES_A_FOLDER;
    })
    .slice(0, MOST_SEARCHED_FILES);
}

/** The values of `at` that lead to a list or map of maps, the shallowest first. The first is the default. */
export function placesIn(file: DataFile): string[] {
  const queue: [Branch, string[]][] = [[file.usual ?? file.top, []]];
  const places = [''];
  for (const [{ kind, children }, steps] of queue) {
    // The maps of a long collection are its items, and are not searched one by one.
    if (steps.length >= DEEPEST_PLACE || file.table || children.length > (kind === 'list' ? 1 : MOST_PLACES))
      continue;
    for (const { key, node } of children) {
      if (node.kind === 'scalar' || queue.length >= 10 * MOST_PLACES) continue;
      const maps = node.children.filter((child) => child.node.kind === 'map');
      if (2 * maps.length > node.children.length && places.length < MOST_PLACES)
        places.push([...steps, key].join('.'));
      queue.push([node, [...steps, key]]);
    }
  }
  return places;
}

function scoreOf(list: SourceList, records: readonly ItemRecord[], place: string): number {
  const inputs = proposedFields(list, fieldsIn(records)).filter(({ key }) => key.key !== 'name');
  const fit = inputs.reduce((sum, each) => sum + each.fit * (NEEDED[list].includes(each.key.key) ? 2 : 1), 0);
  // Where no name is familiar, the longest list is the likeliest.
  const size = 0.01 * Math.log1p(records.length);
  // An enemy that has health, a damage and a cooldown is told from a weapon by where it is kept.
  return (fit + size) * (LIST_WORDS[list].test(place) ? 3 : 1) * (list === 'weapons' ? 1.2 : 1);
}

/** The likelier of the two ways to read a place, for one kind of item. */
export function likelyRecords(
  file: DataFile,
  at: string | undefined,
  list: SourceList,
): { records: ItemRecord[]; score: number } {
  const { one, many } = layoutsAt(file, at);
  const mustBeOne = (file.isOneItem && one.branch === file.usual) || many.length === 0;
  const ways = one.branch.kind === 'list' ? [many] : mustBeOne ? [[one]] : at ? [many] : [many, [one]];
  const scored = ways.map((records) => ({
    records,
    score: scoreOf(list, records, `${file.path} ${at ?? ''}`),
  }));
  return scored.reduce((best, each) => (each.score > best.score ? each : best));
}

function findingsIn(path: string, { contents, libraries }: GameFiles): Finding[] {
  const content = contents.get(path) ?? '';
  const open = (at?: string): DataFile =>
    openDataFile(path, content, { as: 'weapons', at, fields: {} }, libraries);
  const worksheets = worksheetNames(path, content).map((name) => [name, caught(() => open(name))] as const);
  // Where no worksheet can be read, opening the first throws its fault.
  const whole = worksheets.some(([, file]) => !(file instanceof ProjectFault)) ? undefined : open();
  const places = whole ? placesIn(whole).map((place) => [place, whole] as const) : worksheets;
  const findings = places.flatMap(([place, file]) => {
    const at = place || undefined;
    if (file instanceof ProjectFault) return [];
    return SOURCE_LISTS.map((as) => {
      const { records, score } = likelyRecords(file, at, as);
      return { as, files: path, at, score, isOneItem: records[0]?.isWholeFile ?? false };
    });
  });
  // One file may hold both weapons and enemies, but one place holds one kind, and no place is inside another.
  const isWithin = (a: Finding, b: Finding): boolean => !b.at || `${a.at}.`.startsWith(`${b.at}.`);
  const kept: Finding[] = [];
  for (const each of findings.sort((a, b) => b.score - a.score))
    if (!kept.some((other) => isWithin(each, other) || isWithin(other, each))) kept.push(each);
  return kept;
}

/** Whether a finding rests on the names of its fields, and not only on the length of its list. */
export const isLikely = ({ score }: Finding): boolean => score >= 1;

/** Files of one item each belong together. So do files of several, if every file of that folder and ending is laid out alike. */
function patternFor(finding: Finding, byPath: ReadonlyMap<string, readonly Finding[]>): string {
  const { files: path, as, at, isOneItem } = finding;
  const siblings = [...byPath].filter(([other]) => globOf(other) === globOf(path));
  // A resource will have siblings even if it has none yet.
  if (isOneItem)
    return siblings.length > 1 || ['tres', 'asset'].includes(endingOf(path)) ? globOf(path) : path;
  const isAlike = (other: Finding): boolean => other.as === as && other.at === at && isLikely(other);
  return siblings.length > 1 && siblings.every(([, findings]) => findings.some(isAlike))
    ? globOf(path)
    : path;
}

/** The likeliest first. `faults` are those of the files that could not be read. */
export function discover(files: GameFiles): { findings: Finding[]; faults: FileFault[] } {
  const [byPath, faults] = [new Map<string, Finding[]>(), [] as FileFault[]];
  for (const path of files.contents.keys()) {
    const findings = caught(() => findingsIn(path, files));
    if (findings instanceof FileFault) faults.push(findings);
    byPath.set(path, findings instanceof ProjectFault ? [] : findings);
  }
  const found = new Map<string, Finding>();
  for (const finding of [...byPath.values()].flat()) {
    const pattern = patternFor(finding, byPath);
    const id = `${pattern}\n${finding.at}`;
    if (finding.score > (found.get(id)?.score ?? -1)) found.set(id, { ...finding, files: pattern });
  }
  return { findings: [...found.values()].sort((a, b) => b.score - a.score), faults };
}
