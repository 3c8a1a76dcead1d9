import type { Table, TableRow } from '../../sheets/table.js';

/** The cells that a user has changed in a sheet's results. They outlast reading the sheet's text again. */
export class CellEdits {
  /** By the row as the sheet has it, so that an edit follows its row when lines are added above it. */
  readonly #edited = new Map<string, string[]>();
  readonly #ids = new WeakMap<TableRow, string>();

  get isEmpty(): boolean {
    return this.#edited.size === 0;
  }

  set(row: TableRow, cells: string[]): void {
    const id = this.#ids.get(row) ?? JSON.stringify(row.cells);
    this.#ids.set(row, id);
    this.#edited.set(id, cells);
    row.cells = cells;
  }

  applyTo({ rows }: Table): void {
    for (const row of this.isEmpty ? [] : rows) {
      const cells = this.#edited.get(JSON.stringify(row.cells));
      if (cells) this.set(row, cells);
    }
  }

  clear(): void {
    this.#edited.clear();
  }
}
