// Applies edits to the files' text, and reads the result once more before anyone saves it.
import { FileFault } from '../project/fault.js';
import type { Project } from '../project/project.js';
import type { CellEdit } from './cell-edits.js';
import type { DataFile } from './data-file.js';
import { encoderLike } from './file-text.js';
import { type NamedRecord, sourceRecords } from './named-records.js';
import type { Cell, GameFiles } from './records.js';
import type { Edit } from './tree.js';

type FileEdit = CellEdit & { file: DataFile };

function edited(text: string, edits: readonly FileEdit[]): string {
  // Items that share a value and want the same change make the same edit.
  const distinct = new Map(edits.map(({ edit }) => [`${edit.start} ${edit.text}`, edit]));
  const pieces: string[] = [];
  let last: Edit = { start: -1, end: 0, text: '' };
  for (const edit of [...distinct.values()].sort(
    (a, b) => a.start - b.start || (a.padding ?? 0) - (b.padding ?? 0),
  )) {
    // Of two cells that are added to one short row, the second needs only the delimiters that the first has not written.
    const written = edit.start === last.end ? (last.padding ?? 0) : 0;
    pieces.push(text.slice(last.end, edit.start), edit.text.slice(written));
    last = edit;
  }
  return pieces.join('') + text.slice(last.end);
}

/** A weapon's own blast has the same record as the weapon, so checking the weapon covers it. */
const isOwnBlast = ({ cells }: NamedRecord): boolean => cells[0]?.key.key.startsWith('blast.') ?? false;

/** A new name can turn a table's row into a comment or a total, and no such change may reach the game. */
function checkReadsBack(
  before: readonly NamedRecord[],
  after: readonly NamedRecord[],
  edits: readonly FileEdit[],
): void {
  const wanted = new Map(
    edits.map(({ cell, text, file }) => [cell, file.worksheet ? cell.scalar?.text : text]),
  );
  const readAgain = after.filter((each) => !isOwnBlast(each));
  for (const [index, named] of before.filter((each) => !isOwnBlast(each)).entries()) {
    const { record } = named;
    if (record instanceof FileFault) continue;
    const again = readAgain[index]?.record;
    const isSame = (cell: Cell, place: number): boolean =>
      !(again instanceof FileFault) &&
      (again?.cells[place]?.scalar?.text ?? '') === (wanted.get(cell) ?? cell.scalar?.text ?? '');
    if (!record.cells.every(isSame))
      throw new FileFault(
        record.file.path,
        `With these changes, “${named.name}” would not read back as it was written, so nothing is written. If you renamed an item, try another name.`,
      );
  }
}

/** The new content of each changed file but a workbook. It throws a `ProjectFault`. */
export function withEdits(
  edits: readonly FileEdit[],
  project: Project,
  records: readonly NamedRecord[],
  files: GameFiles,
): Record<string, string | Uint8Array> {
  const byPath = new Map<string, FileEdit[]>();
  for (const edit of edits.filter(({ file }) => !file.worksheet)) {
    if (!byPath.has(edit.file.path)) byPath.set(edit.file.path, []);
    byPath.get(edit.file.path)?.push(edit);
  }
  const written = [...byPath].map(([path, own]): [string, string | Uint8Array] => {
    const { text } = (own[0] as FileEdit).file;
    const content = encoderLike(files.contents.get(path) ?? '', text)(edited(text, own));
    if (content === undefined)
      throw new FileFault(
        path,
        'Its encoding can’t hold the new text, so nothing is written. Save the file as UTF-8.',
      );
    return [path, content];
  });
  if (written.length > 0)
    checkReadsBack(
      records,
      sourceRecords(project, { ...files, contents: new Map([...files.contents, ...written]) }).named,
      edits,
    );
  return Object.fromEntries(written);
}
