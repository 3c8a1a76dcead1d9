import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Field } from '../../document/field.js';
import { finished } from '../../sheets/run.js';
import { sortSteps } from '../../sheets/sorting.js';
import { labelWithUnit } from '../../text/format.js';
import { valueWords } from '../../text/value-words.js';
import { itemBox } from '../form/text-box.js';
import type { Host } from '../host.js';
import { button } from '../parts.js';

const PAGE_ROWS = 25;
const ROW_STEPS: Record<string, number> = { ArrowDown: 1, Enter: 1, ArrowUp: -1 };

export interface GridData {
  /** What the items are, such as "Weapons". */
  label: string;
  names: readonly string[];
  chosen: number;
  choose(index: number): void;
  /** The list, and the keys of the inputs that get a column. */
  list: Field;
  keys: readonly string[];
  results: readonly {
    heading: string;
    valueAt(index: number): number | string | undefined;
    format(value: number): string;
  }[];
  /** What a value was when it was read from the game's file, if it has been tuned since. */
  asRead(index: number, key: string): { value: unknown } | undefined;
}

/** A list's items side by side. Its boxes are the form's own fields, so the two can't disagree. */
export class ItemGrid {
  #page = 0;
  /** The order is fixed when a heading is pressed, so that a row doesn't move away while it is typed in. */
  #sort?: { heading: string; descending: boolean; order: number[]; serial: number };

  constructor(private readonly host: Host) {}

  view(data: GridData): TemplateResult {
    const { label, names, list, keys, results } = data;
    if (this.#sort?.order.length !== names.length || this.#sort.serial !== this.host.project.serial)
      this.#sort = undefined;
    const order = this.#sort?.order ?? [...names.keys()];
    this.#page = Math.min(this.#page, Math.floor((names.length - 1) / PAGE_ROWS));
    const first = this.#page * PAGE_ROWS;
    const turn = (pages: number) => (): void => {
      this.#page += pages;
      this.host.requestUpdate();
    };
    const items = list.value as readonly Record<string, number | undefined>[];
    const inputs = this.#fields(data, 0).map(({ row }) =>
      this.#headingView(labelWithUnit(row), names.length, (index) => items[index]?.[row.key]),
    );
    return html`<div class="scroll sheet grid" role="group" aria-label=${`All ${label}`} tabindex="0"><table aria-label=${`All ${label}`} @keydown=${this.#moveByKey}>
        <thead><tr>${this.#headingView('Name', names.length, (index) => names[index])}
          ${results.map(({ heading, valueAt }) => this.#headingView(heading, names.length, valueAt))}${inputs}</tr></thead>
        <tbody>${repeat(
          order.slice(first, first + PAGE_ROWS),
          (index) => index,
          (index) => this.#rowView(data, index, keys.length),
        )}</tbody>
      </table></div>
      ${names.length > PAGE_ROWS ? html`<div class="foot">${button('Previous', turn(-1), first === 0)}${button('Next', turn(1), first + PAGE_ROWS >= names.length)}<span>${first + 1} to ${Math.min(names.length, first + PAGE_ROWS)} of ${names.length}</span></div>` : nothing}`;
  }

  #fields({ list, keys }: GridData, index: number): Field[] {
    return list.inner(index).filter(({ row }) => keys.includes(row.key));
  }

  #headingView(
    heading: string,
    count: number,
    valueAt: (index: number) => number | string | undefined,
  ): TemplateResult {
    const direction =
      this.#sort?.heading === heading ? (this.#sort.descending ? 'descending' : 'ascending') : undefined;
    const sort = (): void => {
      const descending = direction === 'ascending';
      const values = Array.from({ length: count }, (_, index) => valueAt(index));
      const order = finished(sortSteps([...values.keys()], (index) => values[index] ?? '', descending, '.'));
      [this.#sort, this.#page] = [{ heading, descending, order, serial: this.host.project.serial }, 0];
      this.host.requestUpdate();
    };
    return html`<th scope="col" aria-sort=${ifDefined(direction)}>${button(heading, sort)}</th>`;
  }

  #rowView(data: GridData, index: number, columns: number): TemplateResult {
    const name = data.names[index] ?? '';
    const fields = this.#fields(data, index);
    const cell = (field: Field): TemplateResult => {
      const { row } = field;
      const old = data.asRead(index, row.key);
      const title = old && `In the game’s file: ${valueWords(row, old.value, 7)}`;
      return html`<td class=${old ? 'tuned' : ''} title=${ifDefined(title)}>${field.hidden ? nothing : itemBox(field, `${row.label} of ${name}`)}</td>`;
    };
    const results = data.results.map(({ valueAt, format }) => {
      const value = valueAt(index);
      return html`<td class="result">${typeof value === 'number' ? format(value) : value}</td>`;
    });
    const problems = fields.flatMap(({ hidden, problem }) => (hidden ? [] : (problem?.message ?? [])));
    return html`<tr><th scope="row" aria-current=${ifDefined(index === data.chosen ? 'true' : undefined)}>${button(name, () => data.choose(index))}</th>${results}${fields.map(cell)}</tr>
      ${problems.length > 0 ? html`<tr class="failed"><td class="note" colspan=${1 + results.length + columns}><div>${problems.join(' ')}</div></td></tr>` : nothing}`;
  }

  readonly #moveByKey = (event: KeyboardEvent): void => {
    const [step, cell] = [ROW_STEPS[event.key], (event.target as Element).closest('td')];
    if (!step || !cell || event.isComposing) return;
    event.preventDefault();
    const column = [
      ...(cell
        .closest('tbody')
        ?.querySelectorAll<HTMLInputElement>(`td:nth-child(${cell.cellIndex + 1}) input`) ?? []),
    ];
    const next = column[column.indexOf(event.target as HTMLInputElement) + step];
    next?.focus();
    next?.select();
  };
}
