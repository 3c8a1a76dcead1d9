import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { ComputedRow, ComputedSheet } from '../../sheets/computed-sheet.js';
import { resultLayout } from '../../sheets/results.js';
import type { SheetSpec } from '../../sheets/sheet-spec.js';
import type { Cell } from '../../text/csv.js';
import { short } from '../../text/format.js';
import { parseNumber } from '../../text/number.js';
import type { Host } from '../host.js';
import { button } from '../parts.js';
import { tableActions } from './table.js';

const PAGE_ROWS = 50;
const LONGEST_SHOWN_CELL = 300;

/** A computed sheet, sortable, and a page at a time so that its size doesn't matter. */
export class SheetTable {
  readonly #layout: ReturnType<typeof resultLayout>;
  readonly #failures: number;
  #rows: ComputedRow[];
  #page = 0;
  #sort?: { column: number; descending: boolean };

  /** `earlier` is the same sheet under other values, whose order and page this one keeps. */
  constructor(
    private readonly host: Host,
    private readonly name: string,
    spec: SheetSpec,
    readonly sheet: ComputedSheet,
    earlier?: SheetTable,
  ) {
    this.#layout = resultLayout(spec, sheet);
    this.#rows = sheet.rows;
    this.#failures = sheet.rows.filter(({ result }) => !result.ok).length;
    if (!earlier) return;
    if (earlier.#sort) this.#sortBy(earlier.#sort.column, earlier.#sort.descending);
    this.#page = earlier.#page;
  }

  /** A stale table can’t be copied or saved. */
  view(open: (row: ComputedRow) => void, stale: boolean): TemplateResult {
    const { header, cellsOf } = this.#layout;
    const [total, first] = [this.#rows.length, this.#page * PAGE_ROWS];
    const heading = (text: string, column: number): TemplateResult => {
      const order =
        this.#sort?.column === column ? (this.#sort.descending ? 'descending' : 'ascending') : undefined;
      return html`<th scope="col" aria-sort=${ifDefined(order)}>${button(text.trim() || `Column ${column + 1}`, () => this.#sortBy(column, order === 'ascending'))}</th>`;
    };
    const cell = (value: Cell, column: number): TemplateResult =>
      html`<td class=${column === header.length - 1 ? 'note' : ''}>${typeof value === 'number' ? short(Number(value.toFixed(9))) : value.slice(0, LONGEST_SHOWN_CELL)}</td>`;
    const line = (row: ComputedRow): TemplateResult => html`<tr class=${row.result.ok ? '' : 'failed'}>
      <th scope="row">${row.input ? html`<button type="button" aria-label="Open line ${row.line}" @click=${() => open(row)}>Open</button>` : nothing} ${row.line}</th>
      ${cellsOf(row).map(cell)}</tr>`;
    const turn = (pages: number) => (): void => {
      this.#page += pages;
      this.host.requestUpdate();
    };
    const pager = html`${button('Previous', turn(-1), first === 0)}${button('Next', turn(1), first + PAGE_ROWS >= total)}
      <span>Rows ${first + 1} to ${Math.min(total, first + PAGE_ROWS)}</span>`;
    const summary = `${total} row${total === 1 ? '' : 's'}${this.#failures ? `, ${this.#failures} without a result. Sort by the note to find them` : ''}.`;
    return html`<p id="sheet-summary" role="status">${stale ? 'Out of date. ' : ''}${summary}</p>
      <div class="scroll sheet ${stale ? 'stale' : ''}" role="group" aria-label="Sheet results" tabindex="0"><table aria-label="Sheet results">
        <thead><tr><th scope="col">Line</th>${header.map(heading)}</tr></thead>
        <tbody>${this.#rows.slice(first, first + PAGE_ROWS).map(line)}</tbody>
      </table></div>
      <div class="foot">${total > PAGE_ROWS ? pager : nothing}${stale ? nothing : tableActions(this.host, `${this.name} sheet`, () => [header, ...this.#rows.map(cellsOf)], this.sheet)}</div>`;
  }

  /** Numbers come before text, and empty cells last in either direction. */
  #sortBy(column: number, descending: boolean): void {
    const keyed = this.sheet.rows.map((row) => {
      const cell = this.#layout.cellsOf(row)[column] ?? '';
      const number =
        typeof cell === 'number'
          ? { ok: true, value: cell }
          : parseNumber(cell.replace(/[^\d%]{1,8}$/, ''), { ratio: true, decimal: this.sheet.decimal });
      return {
        row,
        rank: number.ok ? 0 : cell === '' ? 2 : 1,
        number: 'value' in number ? number.value : 0,
        text: number.ok ? '' : String(cell),
      };
    });
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    keyed.sort(
      (a, b) =>
        a.rank - b.rank ||
        (descending ? -1 : 1) * (a.rank === 0 ? a.number - b.number : compare(a.text, b.text)),
    );
    this.#rows = keyed.map(({ row }) => row);
    this.#sort = { column, descending };
    this.#page = 0;
    this.host.requestUpdate();
  }
}
