import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { type Cell, toCsv, withoutNoise } from '../../text/csv.js';
import { short } from '../../text/format.js';
import { clamp } from '../../text/rounding.js';
import { downloadCsv } from '../download.js';
import type { Host } from '../host.js';
import { quietButton } from '../parts.js';

export interface TableData {
  caption: string;
  header: readonly string[];
  /** The first cell of each row heads it. */
  rows: readonly (readonly Cell[])[];
  format?: (value: number, column: number) => string;
  /** Without a column, the whole row is marked. */
  current?: { row: number; column?: number };
  /** A longer table shows this many rows around the current one. Copy and Save CSV still give all of them. */
  mostShown?: number;
  /** What the rows leave out, or why there are none. */
  note?: string;
  /** Whether the rows are those of earlier values. The note says why. */
  stale?: boolean;
  /** Fields that shape the table. */
  controls?: unknown;
  /** A second table, shown below this one. */
  next?: TableData | undefined;
}

/** Copy and download, with more digits than the table shows. */
function tableActions(host: Host, title: string, rows: () => (readonly Cell[])[]): TemplateResult {
  const copy = (): void => void host.copy('Table', () => toCsv(rows(), { delimiter: '\t' }));
  const save = (): void => void (host.mayExport('The table') && downloadCsv(title, rows()));
  return html`<span class="icons">${quietButton('Copy', title, copy)}${quietButton('Save CSV', title, save)}</span>`;
}

export function tableView(
  host: Host,
  {
    caption,
    header,
    rows,
    format = (value) => short(value),
    current,
    mostShown = rows.length,
    note,
    stale,
    controls,
    next,
  }: TableData,
): TemplateResult {
  const first = clamp(
    (current?.row ?? 0) - Math.floor(mostShown / 2),
    0,
    Math.max(0, rows.length - mostShown),
  );
  const shown = rows.slice(first, first + mostShown);
  const notes = [
    note,
    shown.length < rows.length &&
      `Rows ${first + 1} to ${first + shown.length} of ${rows.length}, around the chosen one. Copy and Save CSV give all.`,
  ]
    .filter(Boolean)
    .join(' ');
  const cell = (value: Cell, row: number, column: number): TemplateResult => {
    const text = typeof value === 'number' ? format(value, column) : value;
    const marked = ifDefined(
      current?.row === row && (current.column ?? column) === column ? 'true' : undefined,
    );
    return column === 0
      ? html`<th scope="row" aria-current=${marked}>${text}</th>`
      : html`<td aria-current=${marked}>${text}</td>`;
  };
  return html`<figure class="table">
    <figcaption><span class="title">${caption}</span></figcaption>
    <div class="scroll ${stale ? 'stale' : ''}" role="group" aria-label=${caption} tabindex="0"><table aria-label=${caption}>
      <thead><tr>${header.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
      <tbody>${shown.map((cells, row) => html`<tr>${cells.map((value, column) => cell(value, first + row, column))}</tr>`)}</tbody>
    </table></div>
    <div class="foot">${notes ? html`<p class="hint">${notes}</p>` : nothing}${tableActions(host, caption, () => [header, ...rows.map(withoutNoise)])}</div>
    ${controls}
  </figure>${next && tableView(host, next)}`;
}
