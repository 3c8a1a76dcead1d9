// Every item of a project's sources, with the name that it has in its list.
import { FileFault, ProjectFault } from '../project/fault.js';
import { nameRow } from '../project/items/kind.js';
import { withOwnNames } from '../project/names.js';
import { mostItems, type Project } from '../project/project.js';
import { NEEDED, SOURCE_LISTS, type Source, type SourceList } from '../project/source.js';
import { isFilled } from './item-values.js';
import { stemOf } from './paths.js';
import { type Cell, type GameFiles, type MappedRecord, mappingOf, recordsOf } from './records.js';

export interface NamedRecord {
  source: number;
  list: SourceList;
  /** `name` is unique in its list. It is `wantedName`, which the file gives, with a number after it if that is taken. */
  name: string;
  wantedName: string;
  /** A fault, for a file that can't be read. */
  record: MappedRecord | FileFault;
  /** The cells that fill this item, without its name's. */
  cells: Cell[];
  nameCell?: Cell | undefined;
  /** A weapon's own blast, from fields such as `blast.maxDamage`. */
  blast?: NamedRecord | undefined;
}

export interface SourceRecords {
  named: NamedRecord[];
  /** The records that have none of the mapped inputs, such as a section of general settings. */
  skipped: NamedRecord[];
}

const shortened = (name: string): string => [...name.trim()].slice(0, nameRow.max).join('');

function namedRecord(record: MappedRecord | FileFault, list: SourceList, source: number): NamedRecord {
  if (record instanceof FileFault) {
    const name = shortened(stemOf(record.file));
    return { source, list, name, wantedName: name, record, cells: [] };
  }
  const nameCell = record.cells.find(({ key }) => key.key === 'name');
  const name = shortened(nameCell?.scalar?.text.trim() || record.label);
  const inputs = record.cells.filter((cell) => cell !== nameCell);
  const ofBlast = inputs.filter(({ key }) => key.list !== list);
  const doesDamage = (cell: Cell): boolean =>
    /^blast\.(maxDamage|points)/.test(cell.key.key) && isFilled(cell) && Number(cell.scalar?.text) !== 0;
  const own = { source, name, wantedName: name, record };
  return {
    ...own,
    list,
    cells: inputs.filter(({ key }) => key.list === list),
    nameCell,
    blast: ofBlast.some(doesDamage) ? { ...own, list: 'blasts', cells: ofBlast } : undefined,
  };
}

/** Godot leaves out every value that is the script's default, so a whole file may have none and still be an item. */
function isItem({ record, cells, blast }: NamedRecord, source: Source): boolean {
  if (record instanceof FileFault || blast || cells.some(isFilled)) return true;
  return record.isWholeFile && NEEDED[source.as].every((key) => key in (source.values ?? {}));
}

/** It throws a `ProjectFault`. */
export function sourceRecords(
  { sources, fight }: Pick<Project, 'sources' | 'fight'>,
  files: GameFiles,
): SourceRecords {
  const [named, skipped]: [NamedRecord[], NamedRecord[]] = [[], []];
  for (const [index, source] of sources.entries()) {
    const before = named.length;
    for (const record of recordsOf(source, index, mappingOf(source, index, fight.tickRate), files)) {
      const each = namedRecord(record, source.as, index);
      (isItem(each, source) ? named : skipped).push(each);
    }
    if (named.length === before)
      throw new ProjectFault(
        ['sources', index],
        `No item in ${source.files} has any of the mapped fields. Check “at” and “fields”.`,
      );
  }
  // Weapons come first in this order, so their blasts are named after them before the blasts' turn comes.
  for (const list of SOURCE_LISTS) {
    const items = named.filter((each) => each.list === list);
    if (items.length > mostItems(list))
      throw new ProjectFault(
        ['sources'],
        `A project can have at most ${mostItems(list)} ${list}, and its sources have ${items.length}.`,
      );
    for (const [index, { name }] of withOwnNames(list, items).entries()) {
      const item = Object.assign(items[index] as NamedRecord, { name });
      const blastName = shortened(`${name} blast`);
      if (item.blast) named.push(Object.assign(item.blast, { name: blastName, wantedName: blastName }));
    }
  }
  return { named, skipped };
}
