import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { repeat } from 'lit/directives/repeat.js';
import type { ComputedRow, ComputedSheet } from '../../sheets/computed-sheet.js';
import { startsWithDigit } from '../../sheets/header.js';
import { readRecords } from '../../sheets/records.js';
import { fileStyle, type ResultLayout, resultLayout } from '../../sheets/results.js';
import type { SheetSpec } from '../../sheets/sheet-spec.js';
import { sortSteps } from '../../sheets/sorting.js';
import { type Cell, type CsvStyle, toCsv } from '../../text/csv.js';
import { counted, short } from '../../text/format.js';
import { downloadCsvText } from '../download.js';
import { inputValue } from '../form/input-value.js';
import type { Host } from '../host.js';
import { button, quietButton } from '../parts.js';

const PAGE_ROWS = 50;
const LONGEST_SHOWN_CELL = 300;
const ROWS_PER_STEP = 500;

export interface TableActions {
  open(row: ComputedRow): void;
  fix(row: ComputedRow, cells: string[]): void;
  /** It gives undefined if the user cancels it. */
  work<Value>(steps: Generator<number, Value>): Promise<Value | undefined>;
}

interface Shown {
  id: string;
  heading: string;
  /** Its place in the sheet, unless it is a result. */
  index?: number;
  cellOf(row: ComputedRow): Cell;
}

/** A column that is called a name, or else the first that holds words. */
function nameIndex(
  { header, rows, columns = [] }: ComputedSheet,
  own: readonly number[],
): number | undefined {
  const free = own.filter((index) => !columns.some((column) => column.index === index));
  return (
    columns.find(({ key }) => key === 'name')?.index ??
    free.find((index) => /^\s*(name|weapon|gun|item)/i.test(header[index] ?? '')) ??
    free.find((index) =>
      rows
        .slice(0, 20)
        .some(({ cells }) => /\p{L}/u.test(cells[index] ?? '') && !startsWithDigit(cells[index] ?? '')),
    ) ??
    free[0]
  );
}

/** A computed sheet, sortable, and a page at a time so that its size doesn't matter. */
export class SheetTable {
  readonly #layout: ResultLayout;
  readonly #failures: number;
  /** The name, the results, the columns that are read, and the rest. */
  readonly #columns: Shown[];
  readonly #nameColumn: Shown;
  #rows: ComputedRow[];
  #page = 0;
  #sort?: { id: string; descending: boolean };

  constructor(
    private readonly host: Host,
    private readonly name: string,
    spec: SheetSpec,
    readonly sheet: ComputedSheet,
    private readonly actions: TableActions,
  ) {
    const layout = resultLayout(spec, sheet);
    const own = (index: number): Shown => ({
      id: `own ${index}`,
      index,
      heading: sheet.header[index]?.trim() || `Column ${index + 1}`,
      cellOf: ({ cells }) => cells[index] ?? '',
    });
    const named = nameIndex(sheet, layout.own);
    const others = layout.own.filter((index) => index !== named);
    this.#layout = layout;
    this.#nameColumn =
      named === undefined ? { id: 'line', heading: 'Line', cellOf: ({ line }) => line } : own(named);
    this.#columns = [
      ...layout.headings.map(
        (heading, place): Shown => ({
          id: `result ${place}`,
          heading,
          cellOf: (row) => layout.figuresOf(row)[place] ?? '',
        }),
      ),
      ...others.filter((index) => this.#isRead(index)).map(own),
      ...others.filter((index) => !this.#isRead(index)).map(own),
    ];
    this.#rows = sheet.rows;
    this.#failures = sheet.rows.filter(({ result }) => !result.ok).length;
  }

  /** Takes the order and the page of the same sheet under other values. */
  *followSteps(earlier: SheetTable): Generator<number, void> {
    if (earlier.#sort) yield* this.#sortSteps(earlier.#sort.id, earlier.#sort.descending);
    this.#page = Math.min(earlier.#page, Math.floor(Math.max(0, this.#rows.length - 1) / PAGE_ROWS));
  }

  /** A stale table can’t be copied or saved. */
  view(stale: boolean): TemplateResult {
    const [total, first] = [this.#rows.length, this.#page * PAGE_ROWS];
    const turn = (pages: number) => (): void => {
      this.#page += pages;
      this.host.requestUpdate();
    };
    const pager = html`${button('Previous', turn(-1), first === 0)}${button('Next', turn(1), first + PAGE_ROWS >= total)}
      <span>Rows ${first + 1} to ${Math.min(total, first + PAGE_ROWS)}</span>`;
    const summary = `${counted(total, 'row')}${this.#failures ? `, ${this.#failures} without a result` : ''}.`;
    const title = `${this.name} sheet`;
    return html`<div class="row"><p id="sheet-summary" role="status">${stale ? 'Out of date. ' : ''}${summary}</p>
        ${this.#failures > 0 && this.#failures < total ? button('Show those first', () => this.#sortBy('failed', false)) : nothing}</div>
      <div class="scroll sheet ${stale ? 'stale' : ''}" role="group" aria-label="Sheet results" tabindex="0"><table aria-label="Sheet results">
        <thead><tr>${[this.#nameColumn, ...this.#columns].map((column) => this.#headingView(column))}</tr></thead>
        <tbody>${repeat(
          this.#rows.slice(first, first + PAGE_ROWS),
          ({ line }) => line,
          (row) => this.#rowView(row),
        )}</tbody>
      </table></div>
      <div class="foot">${total > PAGE_ROWS ? pager : nothing}
        ${stale ? nothing : html`<span class="icons">${quietButton('Copy', title, () => void this.#copy())}${quietButton('Save CSV', title, () => void this.#save(title))}</span>`}</div>`;
  }

  #isRead(index: number | undefined): boolean {
    return this.sheet.columns?.some((column) => column.index === index) ?? false;
  }

  #headingView({ id, heading, index }: Shown): TemplateResult {
    const order = this.#sort?.id === id ? (this.#sort.descending ? 'descending' : 'ascending') : undefined;
    return html`<th scope="col" class=${index === undefined ? 'result' : ''} aria-sort=${ifDefined(order)}>${button(heading.slice(0, 80), () => this.#sortBy(id, order === 'ascending'))}</th>`;
  }

  #cellBox(row: ComputedRow, index: number, label: string): TemplateResult {
    const fix = (event: Event): void =>
      this.actions.fix(
        row,
        Object.assign(
          Array.from(this.sheet.header, (_, each) => row.cells[each] ?? ''),
          row.cells,
          { [index]: inputValue(event) },
        ),
      );
    return html`<input type="text" aria-label=${label} .value=${row.cells[index] ?? ''} @change=${fix}>`;
  }

  /** The field to correct is shown beside the message, since its own column may be scrolled out of view. */
  #correctionBox(row: ComputedRow): unknown {
    if (row.result.ok) return nothing;
    const { field, message } = row.result.error;
    const { columns = [], header, delimiter } = this.sheet;
    const column = columns.find(({ index }) => message.includes(`column “${header[index]?.trim()}”`));
    if (column)
      return this.#cellBox(row, column.index, `Fix ${header[column.index]?.trim()} on line ${row.line}`);
    if (field !== 'sheet') return nothing;
    const fix = (event: Event): void =>
      this.actions.fix(row, readRecords(inputValue(event), delimiter).next().value?.records[0]?.cells ?? []);
    return html`<input type="text" class="whole" aria-label=${`Fix line ${row.line}`} .value=${toCsv([row.cells], { delimiter })} @change=${fix}>`;
  }

  #rowView(row: ComputedRow): TemplateResult {
    const text = (value: Cell): string =>
      typeof value === 'number' ? short(Number(value.toFixed(9))) : value.slice(0, LONGEST_SHOWN_CELL);
    const cell = ({ index, heading, cellOf }: Shown): TemplateResult =>
      index !== undefined && this.#isRead(index)
        ? html`<td>${this.#cellBox(row, index, `${heading} on line ${row.line}`)}</td>`
        : html`<td class=${index === undefined ? 'result' : ''}>${text(cellOf(row))}</td>`;
    const name = text(this.#nameColumn.cellOf(row)) || `Line ${row.line}`;
    const note = this.#layout.noteOf(row);
    const kind = `${row.result.ok ? '' : 'failed'} ${note ? 'noted' : ''}`;
    return html`<tr class=${kind}>
      <th scope="row">${row.input ? html`<button type="button" title="Open line ${row.line} in the calculator" @click=${() => this.actions.open(row)}>${name}</button>` : name}</th>
      ${repeat(this.#columns, ({ id }) => id, cell)}</tr>
      ${note ? html`<tr class=${row.result.ok ? '' : 'failed'}><td class="note" colspan=${this.#columns.length + 1}><div>${note.slice(0, 2 * LONGEST_SHOWN_CELL)} ${this.#correctionBox(row)}</div></td></tr>` : nothing}`;
  }

  *#sortSteps(id: string, descending: boolean): Generator<number, void> {
    const column = [this.#nameColumn, ...this.#columns].find((each) => each.id === id);
    const cellOf = column?.cellOf ?? (({ result }: ComputedRow) => (result.ok ? 1 : 0));
    this.#rows = yield* sortSteps(this.sheet.rows, cellOf, descending, this.sheet.decimal);
    this.#sort = { id, descending };
    this.#page = 0;
  }

  #sortBy(id: string, descending: boolean): void {
    void this.actions.work(this.#sortSteps(id, descending));
  }

  *#textSteps(style: CsvStyle): Generator<number, string[]> {
    const [rows, { header, cellsOf }] = [this.#rows, this.#layout];
    const pieces = [toCsv([header], style)];
    for (let start = 0; start < rows.length; start += ROWS_PER_STEP) {
      pieces.push(toCsv(rows.slice(start, start + ROWS_PER_STEP).map(cellsOf), style));
      yield start / rows.length;
    }
    return pieces;
  }

  async #copy(): Promise<void> {
    const pieces = await this.actions.work(this.#textSteps({ delimiter: '\t', decimal: this.sheet.decimal }));
    if (pieces) await this.host.copy('Table', () => pieces.join('\r\n'));
  }

  async #save(title: string): Promise<void> {
    const pieces = this.host.mayExport('The table')
      ? await this.actions.work(this.#textSteps(fileStyle(this.sheet)))
      : undefined;
    if (pieces) downloadCsvText(title, pieces);
  }
}
