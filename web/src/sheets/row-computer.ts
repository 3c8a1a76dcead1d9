import type { Lab } from '../core/lab.js';
import type { Values } from '../core/parameter.js';
import { quote } from '../text/parsed.js';
import { cellText, isUnread, type RowRules, readingOrder, readRow, rowFailure } from './cells.js';
import { readChoice } from './choices.js';
import type { ColumnDefaults } from './column-defaults.js';
import { isInput, overlap } from './columns.js';
import type { ComputedRow } from './computed-sheet.js';
import { type Column, isWholeVector, type Slot } from './headings.js';
import { ownWidth, spillOf } from './results.js';
import type { SheetSpec } from './sheet-spec.js';
import type { Table, TableRow } from './table.js';

/** The columns of one table of a sheet, and the inputs that no row of it has yet taken from the form. */
interface Layout {
  columns: Column[];
  missing: Set<Slot>;
}

export class RowComputer {
  readonly #layouts = new Map<TableRow['columns'], Layout>();
  readonly #spill: (cells: readonly string[]) => string[];
  readonly #width: number;

  constructor(
    private readonly lab: Lab,
    private readonly spec: SheetSpec,
    private readonly table: Table,
    private readonly columns: readonly Column[],
    private readonly slots: readonly Slot[],
    private readonly columnDefaults: ColumnDefaults,
    private readonly rules: RowRules,
  ) {
    const header = table.headings.map(({ text }) => text);
    this.#width = ownWidth(header);
    this.#spill = spillOf(header);
  }

  compute(row: TableRow): ComputedRow {
    const { line, cells } = row;
    const { columns, missing } = this.#layoutOf(row);
    const failed = (reason: string): ComputedRow => ({
      line,
      cells,
      result: rowFailure(row, undefined, 'sheet', reason),
    });
    const [spilt, width] = [this.#spill(cells).length, this.#width];
    // An unquoted delimiter inside a cell shifts every cell after it.
    if (spilt > 0)
      return failed(
        `It has ${width + spilt} cells, but the header has ${width}. Put quotes around a cell that holds ${quote(this.table.delimiter)}.`,
      );
    if (!columns.some(isInput)) return failed('No column of its table is read.');

    const engineColumn = columns.find(({ key }) => key === 'engine');
    const engine = engineColumn && readChoice(engineColumn.row, cellText(cells[engineColumn.index]));
    const columnDefaults = this.columnDefaults.for(engine?.ok ? engine.value : undefined);
    if (!columnDefaults.ok)
      return failed(`The form’s values don’t convert to its engine. ${columnDefaults.error.message}`);
    const read: Values = { ...columnDefaults.values };
    const failure = readRow(row, columns, read, this.rules);
    if (failure) return { line, cells, result: failure };
    for (const slot of missing) {
      if (isUnread(slot, read)) continue;
      this.columnDefaults.noteUse(slot);
      missing.delete(slot);
    }

    const { derived, compute } = this.spec;
    const input = derived?.apply(read) ?? read;
    const result = compute(this.lab, input);
    if (result.ok) return { line, cells, input, result };
    const { field, message } = result.error;
    const column =
      columns.find((each) => each.row.key === field || each.row.key === field.split(/[[.]/)[0]) ??
      columns.find(({ key }) => key === derived?.row.key && field === derived.gives);
    return {
      line,
      cells,
      input,
      result: {
        ok: false,
        error: { ...result.error, message: rowFailure(row, column, field, message).error.message },
      },
    };
  }

  #layoutOf({ columns: has }: TableRow): Layout {
    const known = this.#layouts.get(has);
    if (known) return known;
    const own = this.columns.filter(({ index }) => has?.has(index) ?? true);
    const { derived } = this.spec;
    const isDerived = ({ row }: Slot): boolean =>
      row.key === derived?.gives && own.some(({ key }) => key === derived.row.key);
    const missing = this.slots.filter(
      (slot) => !isWholeVector(slot) && !isDerived(slot) && !own.some((column) => overlap(column, slot)),
    );
    const layout = {
      columns: [...own].sort((a, b) => readingOrder(a) - readingOrder(b)),
      missing: new Set(missing),
    };
    this.#layouts.set(has, layout);
    return layout;
  }
}
