// Compares a project's source items with their files, and changes the characters of the values that differ.
import { sameValue } from '../core/row.js';
import type { DamagePoint, Warning } from '../core/types.js';
import { valueAt } from '../project/address.js';
import { caught, FileFault, ProjectFault } from '../project/fault.js';
import { type Item, kindOf, type Project } from '../project/project.js';
import {
  addressOfValue,
  canRename,
  idOf,
  indicesOfSourceItems,
  SOURCE_LISTS,
  type Source,
  type SourceItem,
  type SourceList,
} from '../project/source.js';
import { baseValues } from '../project/source-values.js';
import { noticeOf } from '../sheets/notices.js';
import { cellName } from '../sheets/workbook.js';
import { accept, all, type Parsed, quote, refuse } from '../text/parsed.js';
import { type CellEdit, cellEdit, type FieldHabits, habitsOf, placesOf } from './cell-edits.js';
import type { DataFile } from './data-file.js';
import { withEdits } from './edited-files.js';
import { fieldValues, isPairPart, isSpare, pairsIn, valueKeyOf } from './item-values.js';
import { type NamedRecord, sourceRecords } from './named-records.js';
import type { Cell, GameFiles, MappedRecord } from './records.js';
import type { Edit } from './tree.js';

/** One field's text, before and after. */
export interface SourceChange {
  file: string;
  line: number;
  list: SourceList;
  item: string;
  /** The input's key, and the field that holds it. */
  key: string;
  field: string;
  /** It is empty for a field that is added. */
  before: string;
  after: string;
  /** A workbook is not rewritten. These say where to paste `after`. */
  worksheet?: string;
  cell?: string;
  note?: string;
}

export interface WrittenSources {
  /** Only the files that changed, each as text or bytes as it was given. */
  files: Record<string, string | Uint8Array>;
  changes: SourceChange[];
  warnings: Warning[];
}

/** An item of the project, with its record. `keys` are the values that belong to the file. */
interface Pairing {
  named: NamedRecord;
  record: MappedRecord;
  item: Item;
  keys: readonly string[];
  from?: SourceItem | undefined;
}

/** One value that differs from its file's, and the edits that write it. */
interface Difference extends Pairing {
  key: string;
  edits: Parsed<CellEdit[]>;
}

const quoted = (name: string): string => quote(name, 60);

/** Without `sourceItems`, the items are entries that a program wrote by hand, and only what they state is written. */
function pairings(
  project: Project,
  data: unknown,
  records: readonly NamedRecord[],
): { paired: Pairing[]; lost: string[]; own: string[] } {
  const byName = new Map(records.map((named) => [idOf(named.list, named.name), named]));
  const [paired, lost, own]: [Pairing[], string[], string[]] = [[], [], []];
  for (const list of SOURCE_LISTS) {
    const origins = new Map(
      [...indicesOfSourceItems(project.sourceItems, list, project[list])].map(([from, index]) => [
        index,
        from,
      ]),
    );
    for (const [index, item] of project[list].entries()) {
      const from = origins.get(index);
      const named =
        from || project.sourceItems.length === 0
          ? byName.get(idOf(list, from?.nameInFile ?? item.name))
          : undefined;
      if (named && !(named.record instanceof FileFault)) {
        const stated = named.cells
          .map(valueKeyOf)
          .filter((key) => valueAt(data, [list, index, addressOfValue(key)[0]]) !== undefined);
        paired.push({
          named,
          record: named.record,
          item,
          from,
          keys: from ? Object.keys(from.values) : [...new Set(stated)],
        });
      } else if (from) lost.push(quoted(item.name));
      else if (project.sources.some(({ as }) => as === list)) own.push(quoted(item.name));
    }
  }
  return { paired, lost, own };
}

/** Each cell of a curve's numbered pairs with its new number, where that differs. The pairs in use are filled first. */
function pairValues(
  cells: readonly Cell[],
  before: readonly DamagePoint[],
  after: readonly DamagePoint[],
): Parsed<[Cell, unknown][]> {
  const pairs = pairsIn(cells).filter(([distance, damage]) => distance && damage) as [Cell, Cell][];
  const used = pairs.filter((pair, index) => !isSpare(pair, index));
  const ordered = [...used, ...pairs.filter((pair) => !used.includes(pair))];
  if (after.length > ordered.length)
    return refuse(`The file has fields for ${ordered.length} points, and it has ${after.length}.`);
  return accept(
    ordered.flatMap((pair, index) =>
      (['distance', 'damage'] as const).flatMap((part, side): [Cell, unknown][] => {
        const [old, wanted] = [index < used.length ? before[index]?.[part] : undefined, after[index]?.[part]];
        return old === wanted ? [] : [[pair[side] as Cell, wanted]];
      }),
    ),
  );
}

class Comparison {
  readonly #habits = new Map<string, FieldHabits>();

  constructor(
    private readonly project: Project,
    private readonly records: readonly NamedRecord[],
  ) {}

  differences(pairing: Pairing): Difference[] {
    const { named, record, item, keys } = pairing;
    const { engine, sources, fight } = this.project;
    const source = sources[named.source] as Source;
    if (item.engine !== engine)
      throw new ProjectFault(
        [],
        `${quoted(item.name)} comes from a source, so it can’t have an engine of its own.`,
      );
    const base = baseValues(source, named.list, engine);
    const renaming =
      item.name === named.name ? [] : [{ ...pairing, key: 'name', edits: this.#renaming(pairing, source) }];
    const changed = keys.flatMap((key): Difference | [] => {
      const [address, cells] = [addressOfValue(key), named.cells.filter((cell) => valueKeyOf(cell) === key)];
      // A share is read against the item's tuned damage, which is what the game will do once that is written.
      const around = { ...item, [address[0]]: base[address[0]] };
      const read = caught(() => fieldValues(record, cells, around, fight.tickRate));
      const before =
        key === 'blast' && named.blast ? named.blast.name : valueAt(read, ['values', ...address]);
      const after = valueAt(item, address);
      if (read instanceof FileFault) return { ...pairing, key, edits: refuse(read.reason) };
      const isFlat =
        key === 'points' &&
        !(read instanceof ProjectFault) &&
        !read.given.has(key) &&
        sameValue(after, pairing.from?.values.points);
      if (sameValue(before, after) || isFlat) return [];
      const wanted = cells.some(isPairPart)
        ? pairValues(cells, before as DamagePoint[], after as DamagePoint[])
        : accept(cells.map((cell): [Cell, unknown] => [cell, after]));
      const edits = wanted.ok
        ? all(wanted.value.map(([cell, value]) => this.#edit(pairing, cell, value)))
        : wanted;
      return { ...pairing, key, edits: cells.length > 0 ? edits : refuse('No field holds it.') };
    });
    return [...renaming, ...changed];
  }

  #renaming(pairing: Pairing, source: Source): Parsed<CellEdit[]> {
    const { named, item } = pairing;
    if (!named.nameCell || !canRename(source, named.list))
      return refuse('Its name is not a field of its own. Rename it in the game.');
    return all([this.#edit(pairing, named.nameCell, item.name)]);
  }

  #edit({ named, record, item }: Pairing, cell: Cell, value: unknown): Parsed<CellEdit> {
    const id = `${named.source} ${cell.field}`;
    if (!this.#habits.has(id)) {
      const siblings = this.records.flatMap((each) =>
        each.source === named.source ? each.cells.filter(({ field }) => field === cell.field) : [],
      );
      this.#habits.set(id, habitsOf(siblings));
    }
    return cellEdit(record.file, cell, value, this.#habits.get(id) as FieldHabits, {
      values: item,
      tickRate: this.project.fight.tickRate,
    });
  }
}

/** Refuses an edit to characters that another item reads too, through an alias or a shared resource, unless it wants the same. */
function withoutSharedEdits(
  differences: readonly Difference[],
  records: readonly NamedRecord[],
): Difference[] {
  const users = new Map<string, { cell: Cell; name: string }[]>();
  for (const { record, cells, name } of records) {
    for (const cell of cells) {
      for (const place of new Set(Object.values(placesOf((record as MappedRecord).file, cell)))) {
        if (!users.has(place)) users.set(place, []);
        users.get(place)?.push({ cell, name });
      }
    }
  }
  const texts = new Map(
    differences.flatMap(({ edits }) =>
      edits.ok ? edits.value.map(({ cell, text }): [Cell, string] => [cell, text]) : [],
    ),
  );
  return differences.map((difference) => {
    const { edits, record } = difference;
    const [other] = (edits.ok ? edits.value : []).flatMap(
      ({ cell, text }) =>
        users.get(placesOf(record.file, cell).written)?.find((user) => texts.get(user.cell) !== text) ?? [],
    );
    return other
      ? {
          ...difference,
          edits: refuse(`The file shares this value with ${quoted(other.name)}, which would change too.`),
        }
      : difference;
  });
}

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
    const message = `The ${label} of ${quoted(item.name)} can’t be written to ${record.file.path}.`;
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
  const changing = planned.filter(({ edit: { cell, text } }) => text !== cell.scalar?.text || !cell.scalar);
  const changes = changing.map(({ difference, edit }) => changeOf(difference, edit));
  const kept = new Set(paired.map((pairing) => pairing.named));
  const read = new Set(
    project.sourceItems.flatMap(({ list, nameInFile, problem }) => (problem ? [] : idOf(list, nameInFile))),
  );
  const removed = named.filter(
    (each) => !kept.has(each) && read.has(idOf(each.list, each.name)) && !(each.record instanceof FileFault),
  );
  const unmoved = planned.filter((each) => each.edit.note && !changing.includes(each));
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
      ...unmoved.map(({ difference: { item }, edit: { cell, note } }) => ({
        code: 'rounded',
        message: `The ${cell.key.label} of ${quoted(item.name)} stays as it is. ${note}`,
      })),
      ...noticeOf(
        'not-written',
        lost,
        (list) => `No longer in the game’s files, or no longer readable there, and so not written: ${list}.`,
      ),
      ...noticeOf(
        'not-written',
        removed.map(({ name }) => quoted(name)),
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
