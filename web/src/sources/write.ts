// Writes a project's tuned values into its sources' files, and says what changed and what could not be written.

import type { Warning } from '../core/types.js';
import { FileFault } from '../project/fault.js';
import { kindOf, type Project } from '../project/project.js';
import { addressOfValue, idOf } from '../project/source.js';
import { noticeOf } from '../sheets/notices.js';
import { cellName } from '../sheets/workbook.js';
import { quoteName } from '../text/parsed.js';
import type { CellEdit } from './cell-edits.js';
import type { DataFile } from './data-file.js';
import { Comparison, type Difference, pairings, withoutSharedEdits } from './differences.js';
import { withEdits } from './edited-files.js';
import { valueKeyOf } from './item-values.js';
import { sourceRecords } from './named-records.js';
import type { GameFiles } from './records.js';
import type { SourceChange, WrittenSources } from './results.js';
import type { Edit } from './tree.js';

function cellAt({ text }: DataFile, { start, padding = 0 }: Edit): string {
  const rows = text
    .slice(0, start)
    .replace(/"[^"]*"/g, '')
    .split('\n');
  return cellName(rows.length - 1, (rows.at(-1) ?? '').split(',').length - 1 + padding);
}

function changeOf(
  { record: { file }, named, item }: Difference,
  { cell, edit, text, note }: CellEdit,
): SourceChange {
  return {
    file: file.path,
    line: file.lineAt(edit.start),
    list: named.list,
    item: item.name,
    key: valueKeyOf(cell),
    field: cell.field,
    before: cell.scalar?.text ?? '',
    after: text,
    ...(file.worksheet && { worksheet: file.worksheet.name, cell: cellAt(file, edit) }),
    ...(note && { note }),
  };
}

function refusalsOf(differences: readonly Difference[]): Warning[] {
  return differences.flatMap(({ edits, item, key, named, record }) => {
    const label = Reflect.get(kindOf(named.list).rows, addressOfValue(key)[0])?.label ?? 'name';
    const message = `The ${label} of ${quoteName(item.name)} can’t be written to ${record.file.path}.`;
    return edits.ok ? [] : { code: 'not-written', message: `${message} ${edits.reason}` };
  });
}

/** `data` is what `project` was made from. It throws a `ProjectFault`. */
export function writtenSources(project: Project, files: GameFiles, data?: unknown): WrittenSources {
  const { named } = sourceRecords(project, files);
  const { paired, lost, own } = pairings(project, data, named);
  const comparison = new Comparison(project, named);
  const differences = withoutSharedEdits(
    paired.flatMap((pairing) => comparison.differences(pairing)),
    named,
  );
  const planned = differences.flatMap((difference) =>
    difference.edits.ok ? difference.edits.value.map((edit) => ({ difference, edit })) : [],
  );
  const isChange = ({ cell, text }: CellEdit): boolean => text !== cell.scalar?.text;
  const changing = planned.filter(({ edit }) => isChange(edit));
  const changes = changing.map(({ difference, edit }) => changeOf(difference, edit));
  const kept = new Set(paired.map((pairing) => pairing.named));
  const read = new Set(
    project.sourceItems.flatMap(({ list, nameInFile, problem }) => (problem ? [] : idOf(list, nameInFile))),
  );
  const removed = named.filter(
    (each) => !kept.has(each) && read.has(idOf(each.list, each.name)) && !(each.record instanceof FileFault),
  );
  const unmoved = planned.filter(({ edit }) => edit.note && !isChange(edit));
  return {
    files: withEdits(
      changing.map(({ difference, edit }) => ({ file: difference.record.file, ...edit })),
      project,
      named,
      files,
    ),
    changes,
    warnings: [
      ...refusalsOf(differences),
      ...noticeOf(
        'changed-since-read',
        comparison.changedInFile,
        (list) =>
          `The files have changed since the project was read: ${list}. Such a value is replaced only where it was tuned.`,
      ),
      ...unmoved.map(({ difference: { item }, edit: { cell, note } }) => ({
        code: 'rounded',
        message: `The ${cell.key.label} of ${quoteName(item.name)} stays as it is. ${note}`,
      })),
      ...noticeOf(
        'not-written',
        lost,
        (list) => `No longer in the game’s files, or no longer readable there, and so not written: ${list}.`,
      ),
      ...noticeOf(
        'not-written',
        removed.map(({ name }) => quoteName(name)),
        (list) => `Hitlab removes nothing from the game’s files, so these stay in them: ${list}.`,
      ),
      ...noticeOf(
        'own-items',
        own,
        (list) => `Hitlab adds no items to the game’s files, so these are only in the project file: ${list}.`,
      ),
      ...noticeOf(
        'workbook',
        [...new Set(changes.flatMap(({ file, cell }) => (cell ? file : [])))],
        (list) => `A workbook is not rewritten. Paste the changed cells into ${list}.`,
      ),
    ],
  };
}
