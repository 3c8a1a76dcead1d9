// What a sheet's panel asks before it gives any result: the unit of a rate, and the inputs that no row can do without.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Row } from '../../core/row.js';
import { cellText } from '../../sheets/cells.js';
import type { Column } from '../../sheets/headings.js';
import type { SheetSpec } from '../../sheets/sheet-spec.js';
import { unitOptions } from '../../sources/unit-sentences.js';
import { parseNumber } from '../../text/number.js';
import { quote } from '../../text/parsed.js';
import { readValue } from '../../text/value-codec.js';
import { inputValue } from '../form/input-value.js';
import { button } from '../parts.js';
import type { ColumnMapper } from './column-mapper.js';

const MOST_SAMPLED_ROWS = 50;

export class SheetQuestions {
  readonly #typed = new Map<string, string>();

  constructor(
    private readonly spec: SheetSpec,
    private readonly mapper: ColumnMapper,
    private readonly onAnswer: () => void,
  ) {}

  get areOpen(): boolean {
    const { values } = this;
    return this.mapper.unsettled !== undefined || this.#lacking.some(({ key }) => !(key in values));
  }

  /** What was typed for the inputs that have no column. */
  get values(): Record<string, unknown> {
    const entries = this.#lacking.flatMap((row) => {
      const read = readValue(row, this.#typed.get(row.key) ?? '');
      return read.ok ? [[row.key, read.value]] : [];
    });
    return Object.fromEntries(entries);
  }

  /** `values` are the form's. */
  view(values: object): unknown {
    const { unsettled } = this.mapper;
    return [
      unsettled ? this.#unitView(unsettled, values) : nothing,
      this.#lacking.map((row) => this.#valueView(row)),
    ];
  }

  /** A drawn curve replaces the damage. */
  get #lacking(): Row[] {
    const keys = this.mapper.plan.columns.map(({ key }) => (key === 'points' ? 'damage' : key));
    return (this.spec.needs ?? []).flatMap((key) => (keys.includes(key) ? [] : (this.spec.rows[key] ?? [])));
  }

  #unitView(column: Column, values: object): TemplateResult {
    const { table, plan } = this.mapper;
    const nameIndex = plan.columns.find(({ key }) => key === 'name')?.index ?? -1;
    const examples = table.rows.slice(0, MOST_SAMPLED_ROWS).flatMap(({ cells, line }) => {
      const read = parseNumber(cellText(cells[column.index]));
      return read.ok && read.value > 0
        ? { item: cells[nameIndex]?.trim().slice(0, 40) || `Line ${line}`, number: read.value, values }
        : [];
    });
    const hasTicks = Reflect.get(values, 'tickRate') !== undefined;
    const options = unitOptions(
      column.row,
      column.row.label,
      examples[0] ?? { item: 'With a value of 10, a weapon', number: 10, values },
    );
    const answers = options.flatMap(({ unit, sentence }) =>
      unit === 'ticks' && !hasTicks
        ? []
        : button(sentence, () => this.mapper.answer(column, unit || column.row.unit)),
    );
    return html`<div class="notice question" role="group" aria-label="Unit of the rate"><p>What does ${quote(column.heading)} mean?</p>${answers}</div>`;
  }

  #valueView(row: Row): TemplateResult {
    const text = this.#typed.get(row.key) ?? '';
    const read = readValue(row, text);
    const type = (event: Event): void => {
      this.#typed.set(row.key, inputValue(event));
      this.onAnswer();
    };
    return html`<div class="notice question"><p>No column is read as ${row.label}. Choose one above, or give one value for every row.</p>
      <label>${row.label} of every row <input type="text" size="7" inputmode="decimal" aria-invalid=${text !== '' && !read.ok} .value=${live(text)} @input=${type}> ${row.unit}</label>
      ${text !== '' && !read.ok ? html`<p class="problem">${read.reason}</p>` : nothing}</div>`;
  }
}
