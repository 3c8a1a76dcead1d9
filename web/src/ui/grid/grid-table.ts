// The markup of a grid. Only the rows near the scroll position exist, so a long list costs no more than a short one.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { sameValue } from '../../core/row.js';
import type { Field } from '../../document/field.js';
import { valueAt } from '../../project/address.js';
import type { ListKey, Project } from '../../project/project.js';
import { sourceItemOf } from '../../project/source-values.js';
import type { Cell } from '../../text/csv.js';
import { labelWithUnit } from '../../text/format.js';
import { valueWords } from '../../text/value-words.js';
import { cellBox } from '../form/text-box.js';
import { button } from '../parts.js';
import { firstInputColumn, type GridData, numberFields } from './grid-data.js';
import type { Position } from './grid-keys.js';
import type { RowOrder } from './row-order.js';

/** In pixels, as in the grid's style sheet. */
export const ROW_HEIGHT = 30;
export const VISIBLE_ROWS = 10;
/** These are drawn beyond each end, so that a fast scroll shows no gap. */
const SPARE_ROWS = 6;
const DRAWN_ROWS = VISIBLE_ROWS + 2 * SPARE_ROWS;

export interface TableState extends GridData {
  project: Project;
  list: ListKey;
  names: readonly string[];
  chosen: number;
  /** One field for each column of inputs. */
  columns: readonly Field[];
  order: RowOrder;
  /** The one cell that Tab reaches from outside. */
  active: Position;
  /** A name that is being typed. */
  renaming?: { index: number; text: string; problem: string | undefined } | undefined;
  sortBy(heading: string, valueAt: (index: number) => Cell): void;
}

export function firstDrawnRow(scrollTop: number, rows: number): number {
  return Math.max(0, Math.min(Math.floor(scrollTop / ROW_HEIGHT), rows - VISIBLE_ROWS) - SPARE_ROWS);
}

export function isDrawn(row: number, first: number): boolean {
  return row >= first && row < first + DRAWN_ROWS;
}

function headingView(grid: TableState, heading: string, cellAt: (index: number) => Cell): TemplateResult {
  return html`<th scope="col" aria-sort=${ifDefined(grid.order.directionOf(heading))}>${button(heading, () => grid.sortBy(heading, cellAt))}</th>`;
}

function headView(grid: TableState): TemplateResult {
  const { ticks, names, results, columns, field } = grid;
  const inputs = columns.map(({ row }) =>
    headingView(grid, labelWithUnit(row), (index) => (valueAt(field.value, [index, row.key]) as Cell) ?? ''),
  );
  return html`<tr aria-rowindex="1">${headingView(grid, 'Name', (index) => names[index] ?? '')}
    ${ticks ? headingView(grid, ticks.heading, (index) => Number(!ticks.has(index))) : nothing}
    ${results.map((result) => headingView(grid, result.heading, result.valueAt))}${inputs}</tr>`;
}

function inputCell(grid: TableState, field: Field, name: string, tabIndex: number): TemplateResult {
  const { row, value } = field;
  const label = `${row.label} of ${name}`;
  if (field.hidden)
    return html`<td><input type="text" readonly placeholder="–" aria-label=${`${label}, not used`} tabindex=${tabIndex}></td>`;
  const inFile = sourceItemOf(grid.project, grid.list, name)?.values ?? {};
  const old = Reflect.get(inFile, row.key) ?? undefined;
  const title =
    row.key in inFile && !sameValue(old, value)
      ? `In the game’s file: ${valueWords(row, old, 7)}`
      : undefined;
  const describedBy = field.problem && `${grid.list}-grid-problem`;
  return html`<td class=${title ? 'tuned' : ''} title=${ifDefined(title)}>${cellBox(field, { label, describedBy, tabIndex })}</td>`;
}

function rowView(grid: TableState, index: number, row: number, tabColumn: number): TemplateResult {
  const { ticks, renaming, columns, field: list } = grid;
  const name = grid.names[index] ?? '';
  const tabIndex = (column: number): number => (column === tabColumn ? 0 : -1);
  const typed = renaming?.index === index ? renaming : undefined;
  const results = grid.results.map((result) => {
    const value = result.valueAt(index);
    return html`<td class="result ${result.isBest?.(index) ? 'best' : ''}">${typeof value === 'number' ? result.format(value) : value}</td>`;
  });
  const inputs = numberFields(list, index)
    .filter((field) => columns.some((column) => column.row.key === field.row.key))
    .map((field, column) => inputCell(grid, field, name, tabIndex(column + firstInputColumn(grid))));
  return html`<tr data-row=${row} aria-rowindex=${row + 2} class=${index === grid.chosen ? 'chosen' : ''}>
    <th scope="row"><input type="text" class="name" aria-label=${`Name of ${name}`} title=${name} autocomplete="off" spellcheck="false"
      tabindex=${tabIndex(0)} ?readonly=${list.locked} aria-invalid=${typed?.problem !== undefined} .value=${live(typed?.text ?? name)}></th>
    ${ticks ? html`<td class="tick"><input type="checkbox" aria-label=${`${ticks.heading} ${name}`} tabindex=${tabIndex(1)} .checked=${live(ticks.has(index))} @change=${() => ticks.toggle(index)}></td>` : nothing}
    ${results}${inputs}</tr>`;
}

export function gridTable(grid: TableState, first: number): TemplateResult {
  const { indices } = grid.order;
  const drawn = indices.slice(first, first + DRAWN_ROWS);
  const { row, column } = grid.active;
  const tabRow = isDrawn(row, first) && row < indices.length ? row : first;
  // A scroll or a move redraws only the rows that it brings in or changes.
  const cachedRow = (index: number, place: number): unknown => {
    const tabColumn = place === tabRow ? column : -1;
    return guard([grid, grid.renaming, place, tabColumn], () => rowView(grid, index, place, tabColumn));
  };
  const gap = (rows: number): unknown =>
    rows > 0
      ? html`<tr aria-hidden="true"><td class="gap" .style=${`height: ${rows * ROW_HEIGHT}px`}></td></tr>`
      : nothing;
  const longestName = grid.names.reduce((most, { length }) => Math.max(most, length), 0);
  const columnCount = grid.results.length + grid.columns.length + (grid.ticks ? 1 : 0);
  return html`<table aria-label=${`All ${grid.list}`} aria-rowcount=${indices.length + 1}
    .style=${`--columns: ${columnCount}; --name-length: ${longestName}`}>
    <thead>${headView(grid)}</thead>
    <tbody>${gap(first)}${repeat(
      drawn,
      (index) => index,
      (index, place) => cachedRow(index, first + place),
    )}${gap(indices.length - first - drawn.length)}</tbody>
  </table>`;
}
