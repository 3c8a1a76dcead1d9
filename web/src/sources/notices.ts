// Says what reading the sources left out, assumed or could not do.
import { engineOf } from '../core/engines.js';
import { isRead, unitIn } from '../core/settings.js';
import type { Warning } from '../core/types.js';
import { FileFault } from '../project/fault.js';
import { type Item, kindOf, type Project } from '../project/project.js';
import { mappedFields, NEEDED, type Source, type SourceItem, type SourceList } from '../project/source.js';
import { inputRows } from '../project/source-keys.js';
import { baseValues } from '../project/source-values.js';
import { falloffNotice, noticeOf } from '../sheets/notices.js';
import { withUnit } from '../text/format.js';
import { quoteName } from '../text/parsed.js';
import { valueWords } from '../text/value-words.js';
import { isFilled, isPairPart } from './item-values.js';
import type { NamedRecord } from './named-records.js';
import { proposedFields } from './proposals.js';
import type { Cell, MappedRecord } from './records.js';
import type { SourceWarning } from './results.js';
import { fieldsIn } from './survey.js';

const MOST_LISTED_FAILURES = 20;

/** What became of one record: an item, or a fault. */
export interface Outcome {
  named: NamedRecord;
  from: SourceItem;
  item?: Item;
  fault?: FileFault;
  /** The keys that its entry in the project file gives, and those of them that its record overrules. */
  stated?: string[];
  overruled?: string[];
}

function failures(outcomes: readonly Outcome[]): SourceWarning[] {
  const failed = outcomes.flatMap(({ from, fault }) => (fault ? { item: from.name, fault } : []));
  const rest = failed.slice(MOST_LISTED_FAILURES).map(({ item }) => quoteName(item));
  return [
    ...failed.slice(0, MOST_LISTED_FAILURES).map(({ item, fault: { file, line, message } }) => ({
      code: 'item-failed',
      message: `${quoteName(item)} is left out. ${message}`,
      file,
      ...(line && { line }),
      item,
    })),
    ...noticeOf(
      'item-failed',
      rest,
      (list) => `These are left out too, each with an error of its own: ${list}.`,
    ),
  ];
}

export function lackNotices(sourceItems: readonly SourceItem[]): Warning[] {
  return Object.entries(NEEDED).flatMap(([list, keys]) =>
    keys.flatMap((key) => {
      const { label } = inputRows(list as SourceList)[key] ?? {};
      const names = sourceItems.flatMap((each) =>
        each.list === list && each.lacks?.includes(key) ? quoteName(each.name) : [],
      );
      const effect =
        list === 'blasts' ? 'Its figures use a default' : 'Such an item starts hidden from the comparison';
      return noticeOf(
        'unsettled',
        names,
        (items) =>
          `No field gives the ${label} of ${items}. ${effect}. Map a field to it, or give a value for the items that lack one.`,
      );
    }),
  );
}

/** An empty cell says that the item hasn't got an optional part. A missing field may stand for any default of the game's. */
function isMissing(cell: Cell): boolean {
  return !isFilled(cell) && !isPairPart(cell) && (!cell.scalar || cell.key.row.default !== undefined);
}

function fieldNotices(source: Source, outcomes: readonly Outcome[], project: Project): Warning[] {
  const [missing, read] = [new Map<string, { cell: Cell; names: string[] }>(), new Map<string, boolean>()];
  for (const { named, from, item, stated } of outcomes) {
    for (const cell of item ? named.cells : []) {
      const { field, key } = cell;
      const isUsed = isRead(Reflect.get(kindOf(key.list).rows, key.address[0]), item ?? {});
      const isFlatDamage =
        key.key === 'damage' && !named.cells.some((each) => isPairPart(each) && isFilled(each));
      read.set(field, read.get(field) || isUsed || isFlatDamage);
      const isStated =
        (key.list === source.as && key.address[0] in (source.values ?? {})) ||
        stated?.includes(key.address[0]);
      if (!isUsed || !isMissing(cell) || isStated || from.lacks?.includes(key.key)) continue;
      const known = missing.get(field) ?? { cell, names: [] };
      known.names.push(quoteName(from.name));
      missing.set(field, known);
    }
  }
  const missingNotices = [...missing].flatMap(
    ([
      field,
      {
        cell: { key },
        names,
      },
    ]) => {
      const usual = baseValues(source, key.list, project.engine)[key.address[0]];
      const words =
        usual === undefined
          ? 'none'
          : withUnit(valueWords(key.row, usual), unitIn(engineOf(project), key.row));
      return noticeOf(
        'missing-fields',
        names,
        (list) =>
          `${quoteName(field)} is missing in ${list}, so ${key.label} is taken as ${words} there. If the game has a default of its own, give that.`,
      );
    },
  );
  const unread = [...read].flatMap(([field, isUsed]) => (isUsed ? [] : quoteName(field)));
  return [
    ...missingNotices,
    ...noticeOf(
      'unread-fields',
      unread,
      (list) => `Mapped, but not used by any item’s falloff, model or mode: ${list}.`,
    ),
    ...falloffNotice(
      mappedFields(source).map(({ key }) => key),
      source.values,
    ),
  ];
}

function fileNotices(source: Source, records: readonly MappedRecord[]): Warning[] {
  const unmapped = proposedFields(source.as, fieldsIn(records), source.fields).flatMap(({ field, key }) =>
    key.key === 'name' ? [] : `${quoteName(field)} may be ${key.label}`,
  );
  const ofFiles = [...new Set(records.map(({ file }) => file))].flatMap(({ path, table, worksheet }) =>
    [...(worksheet?.warnings ?? []), ...(table?.notices ?? [])].map(({ code, message }) => ({
      code,
      message: `${path}: ${message}`,
    })),
  );
  return [
    ...noticeOf(
      'unmapped-fields',
      unmapped,
      (list) =>
        `Not read from ${source.files}: ${list}. Map a field to have it read, or to null to ignore it.`,
    ),
    ...ofFiles,
  ];
}

/** `ownItems` are the project file's entries that belong to no source's item. */
export function sourceWarnings(
  project: Project,
  outcomes: readonly Outcome[],
  skipped: readonly NamedRecord[],
  ownItems: readonly { list: SourceList; entry: Item }[],
): SourceWarning[] {
  const ofSources = project.sources.flatMap((source, index) => {
    const own = outcomes.filter(({ from }) => from.source === index);
    const records = own.flatMap(({ named: { record, list } }) =>
      record instanceof FileFault || list !== source.as ? [] : record,
    );
    return [...fieldNotices(source, own, project), ...fileNotices(source, records)];
  });
  const renamed = outcomes.flatMap(({ named: { name, wantedName } }) =>
    name === wantedName ? [] : `${quoteName(wantedName)} as ${quoteName(name)}`,
  );
  const unnamed = outcomes.flatMap(({ named: { name, nameCell } }) =>
    nameCell && !nameCell.scalar?.text.trim() ? quoteName(name) : [],
  );
  const overruled = outcomes.flatMap(({ from, overruled: keys = [] }) =>
    keys.map((key) => `${key} of ${quoteName(from.name)}`),
  );
  const strays = ownItems.flatMap(({ list, entry }) => {
    const isBare =
      NEEDED[list].length > 0 && NEEDED[list].every((key) => !(key in entry)) && !('points' in entry);
    return isBare && project.sources.some(({ as }) => as === list) ? quoteName(entry.name) : [];
  });
  return [
    ...failures(outcomes),
    ...lackNotices(project.sourceItems),
    ...ofSources,
    ...noticeOf(
      'missing-fields',
      unnamed,
      (list) => `These have no name, and are called after their key or file: ${list}.`,
    ),
    ...noticeOf(
      'skipped-items',
      skipped.map(({ name }) => quoteName(name)),
      (list) => `Skipped, for having none of the mapped inputs: ${list}.`,
    ),
    ...noticeOf(
      'repeated-names',
      renamed,
      (list) => `Some items have the name of an earlier one, and are numbered: ${list}.`,
    ),
    ...noticeOf(
      'overruled-entry',
      overruled,
      (list) => `The project file gives values that the game’s files hold, and the game’s are used: ${list}.`,
    ),
    ...noticeOf(
      'stray-entry',
      strays,
      (list) =>
        `No source has an item called ${list}, so its entry in the project file is an item of its own, with default values. If the game has renamed or removed it, do the same here.`,
    ),
  ];
}
