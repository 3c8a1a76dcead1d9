// Compares a project's source items with their records, and plans the edits that would make them agree.
import { sameValue } from '../core/row.js';
import type { DamagePoint } from '../core/types.js';
import { valueAt } from '../project/address.js';
import { caught, FileFault, ProjectFault } from '../project/fault.js';
import type { Item, Project } from '../project/project.js';
import {
  addressOfValue,
  canRename,
  idOf,
  SOURCE_LISTS,
  type Source,
  type SourceItem,
  sourceItemsByIndex,
} from '../project/source.js';
import { baseValues } from '../project/source-values.js';
import { accept, all, type Parsed, quoteName, refuse } from '../text/parsed.js';
import { type CellEdit, cellEdit, type FieldHabits, habitsOf, placesOf } from './cell-edits.js';
import { fieldValues, isPairPart, isSpare, pairsIn, valueKeyOf } from './item-values.js';
import type { NamedRecord } from './named-records.js';
import type { Cell, MappedRecord } from './records.js';

/** An item of the project, with its record. `keys` are the values that belong to the file. */
interface Pairing {
  named: NamedRecord;
  record: MappedRecord;
  item: Item;
  keys: readonly string[];
  from?: SourceItem | undefined;
}

/** One value that differs from its file's, and the edits that write it. */
export interface Difference extends Pairing {
  key: string;
  edits: Parsed<CellEdit[]>;
}

/** Without `sourceItems`, the items are entries that a program wrote by hand, and only what they state is written. */
export function pairings(
  project: Project,
  data: unknown,
  records: readonly NamedRecord[],
): { paired: Pairing[]; lost: string[]; own: string[] } {
  const byName = new Map(records.map((named) => [idOf(named.list, named.name), named]));
  const [paired, lost, own]: [Pairing[], string[], string[]] = [[], [], []];
  for (const list of SOURCE_LISTS) {
    const origins = sourceItemsByIndex(project.sourceItems, list, project[list]);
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
      } else if (from) lost.push(quoteName(item.name));
      else if (project.sources.some(({ as }) => as === list)) own.push(quoteName(item.name));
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

export class Comparison {
  /** The values that the files no longer hold as they were read. */
  readonly changedInFile: string[] = [];
  readonly #habits = new Map<string, FieldHabits>();

  constructor(
    private readonly project: Project,
    private readonly records: readonly NamedRecord[],
  ) {}

  differences(pairing: Pairing): Difference[] {
    const { named, item, keys } = pairing;
    const { engine, sources } = this.project;
    const source = sources[named.source] as Source;
    if (item.engine !== engine)
      throw new ProjectFault(
        [],
        `${quoteName(item.name)} comes from a source, so it can’t have an engine of its own.`,
      );
    const base = baseValues(source, named.list, engine);
    const renaming =
      item.name === named.name ? [] : [{ ...pairing, key: 'name', edits: this.#renaming(pairing, source) }];
    const changed = keys.flatMap((key) => {
      const edits = this.#editsOf(pairing, key, base);
      return edits ? { ...pairing, key, edits } : [];
    });
    return [...renaming, ...changed];
  }

  /** It gives undefined if the value is to stay as the file has it. */
  #editsOf(pairing: Pairing, key: string, base: Record<string, unknown>): Parsed<CellEdit[]> | undefined {
    const { named, record, item, from } = pairing;
    const [address, cells] = [addressOfValue(key), named.cells.filter((cell) => valueKeyOf(cell) === key)];
    const [asRead, after] = [from?.values[key] ?? undefined, valueAt(item, address)];
    // A share is read against the item's tuned damage, as the game will read it, so it may need writing although it is not tuned.
    const isComparable = from && !cells.some(({ unit }) => unit === 'share');
    const isUntuned = isComparable && sameValue(asRead, after);
    const around = { ...item, [address[0]]: base[address[0]] };
    const read = caught(() => fieldValues(record, cells, around, this.project.fight.tickRate));
    if (read instanceof ProjectFault) return isUntuned ? undefined : refuse(read.reason);
    const before = key === 'blast' && named.blast ? named.blast.name : valueAt(read.values, address);
    if (sameValue(before, after)) return undefined;
    if (isComparable && read.given.has(key) && !sameValue(before, asRead))
      this.changedInFile.push(`${key} of ${quoteName(item.name)}`);
    if (isUntuned) return undefined;
    if (cells.length === 0) return refuse('No field holds it.');
    const wanted = cells.some(isPairPart)
      ? pairValues(cells, before as DamagePoint[], after as DamagePoint[])
      : accept(cells.map((cell): [Cell, unknown] => [cell, after]));
    return wanted.ok ? all(wanted.value.map(([cell, value]) => this.#edit(pairing, cell, value))) : wanted;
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
export function withoutSharedEdits(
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
          edits: refuse(`The file shares this value with ${quoteName(other.name)}, which would change too.`),
        }
      : difference;
  });
}
