import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { engineOf } from '../../core/engines.js';
import { guarded } from '../../core/refusal.js';
import { unitIn } from '../../core/settings.js';
import { AXES } from '../../core/vector.js';
import {
  type ColumnChoice,
  type ColumnMap,
  type ColumnPlan,
  noteOf,
  overlap,
  planColumns,
  slotsFor,
} from '../../sheets/columns.js';
import type { ComputedSheet } from '../../sheets/computed-sheet.js';
import { type Heading, isBlank } from '../../sheets/header.js';
import { type Column, fitsUnit, type Slot } from '../../sheets/headings.js';
import { proposeColumns } from '../../sheets/proposals.js';
import { isResult } from '../../sheets/results.js';
import type { SheetSpec } from '../../sheets/sheet-spec.js';
import type { Table } from '../../sheets/table.js';
import { spellsUnit, unitsLike } from '../../text/units.js';
import { inputValue } from '../form/input-value.js';
import { button } from '../parts.js';
import { rememberColumns, rememberedColumns } from './column-memory.js';

/** Past this many, the columns that are not read are folded away. */
const MOST_OPEN_COLUMNS = 10;

export const slotLabel = ({ row, part }: Slot): string =>
  `${row.label}${part === undefined ? '' : ` ${AXES[part]}`}`;

/** What each column of one table is read as: by its name, by a proposal, or by the person's choice. */
export class ColumnMapper {
  #chosen: ColumnMap;
  #proposed: ColumnMap = {};
  #showsAll = false;
  plan: ColumnPlan = { columns: [], notices: [] };
  readonly #slots: Slot[];

  constructor(
    /** The calculator that the choices are remembered for. An embed remembers none. */
    private readonly name: string | undefined,
    private readonly spec: SheetSpec,
    readonly table: Table,
    private readonly onChange: (recompute: boolean) => void,
  ) {
    this.#slots = slotsFor(spec);
    this.#chosen = name ? rememberedColumns(name, table) : {};
    // What was stored may be damaged, or another release's.
    if (guarded(() => this.#replan())) {
      this.#chosen = {};
      this.#replan();
    }
    this.#showsAll = this.plan.columns.every(({ row }) => row.kind === 'text');
  }

  /** `sheet` tells which columns were read, and `values` the engine whose units they are in. */
  view(sheet: ComputedSheet | undefined, values: object): TemplateResult {
    const entries = [...this.table.headings.entries()].filter(([, { text }]) => !isResult(text));
    const isListed = ([index, { id }]: [number, Heading]): boolean =>
      this.#columnAt(index) !== undefined || Object.hasOwn(this.#chosen, id);
    const shown = this.#showsAll || entries.length <= MOST_OPEN_COLUMNS ? entries : entries.filter(isListed);
    const showAll = (): void => {
      this.#showsAll = true;
      this.onChange(false);
    };
    const hasProposals = Object.keys(this.#proposed).length > 0;
    return html`<div class="row"><b>Columns</b>
        <span class="hint">${hasProposals ? 'Check the proposals, which are guesses from common names. ' : ''}Your choices are kept for the next file with this header.</span>
        ${hasProposals ? button('Accept the proposals', () => this.#take(this.#proposed)) : nothing}</div>
      <div class="mapping" role="group" aria-label="Columns">${shown.map(([index, heading]) => this.#columnView(index, heading, sheet, values))}</div>
      ${shown.length < entries.length ? html`<div>${button(`Show the ${entries.length - shown.length} columns that are not read`, showAll)}</div>` : nothing}`;
  }

  #columnAt(index: number): Column | undefined {
    return this.plan.columns.find((column) => column.index === index);
  }

  #replan(): undefined {
    this.#proposed = proposeColumns(this.spec, this.table, this.#chosen);
    this.plan = planColumns(this.spec, this.table, { ...this.#proposed, ...this.#chosen });
  }

  #take(choices: ColumnMap): void {
    this.#chosen = { ...this.#chosen, ...choices };
    if (this.name) rememberColumns(this.name, this.table, this.#chosen);
    this.#replan();
    this.onChange(true);
  }

  /** An input has one column, so any other that had it passes through. */
  #choose(heading: Heading, key: string, given?: string): void {
    const slot = this.#slots.find((each) => each.key === key);
    const rivals = this.plan.columns.filter((column) => slot && overlap(column, slot));
    const cleared = rivals.map(({ index }): [string, ColumnChoice] => [
      this.table.headings[index]?.id ?? '',
      null,
    ]);
    const note = slot ? noteOf(heading, slot) : '';
    const unit = given ?? (slot && note && fitsUnit(slot.row, note) ? note : '');
    this.#take(Object.fromEntries([...cleared, [heading.id, slot ? { key, unit } : null]]));
  }

  #columnView(
    index: number,
    heading: Heading,
    sheet: ComputedSheet | undefined,
    values: object,
  ): TemplateResult {
    const { id } = heading;
    const column = this.#columnAt(index);
    const sample =
      this.table.rows.slice(0, 50).find(({ cells }) => !isBlank(cells[index]))?.cells[index] ?? '';
    const isUnused = sheet?.columns?.some((each) => each.index === index && !each.used);
    const status = isUnused ? 'unused' : id in this.#proposed ? 'proposed' : '';
    const option = (value: string, label: string, isChosen: boolean): TemplateResult =>
      html`<option value=${value} .selected=${live(isChosen)}>${label}</option>`;
    const inputs = this.#slots.map((slot) => option(slot.key, slotLabel(slot), slot.key === column?.key));
    const unitView = ({ row, key, unit }: Column): unknown => {
      const own = unitIn(engineOf(values), row);
      const others = row.ratio ? ['%'] : unitsLike(own);
      const units =
        unit && !others.some((other) => other === unit || spellsUnit(unit, other))
          ? [unit, ...others]
          : others;
      if (units.length === 0) return nothing;
      return html`<select aria-label=${`Unit of ${id}`} @change=${(event: Event) => this.#choose(heading, key, inputValue(event))}>
        ${unit && spellsUnit(unit, own) ? nothing : option('', own || '×1', unit === '')}${units.map((other) => option(other, other, other === unit || spellsUnit(unit, other)))}</select>`;
    };
    return html`<div class="column ${column ? 'read' : ''} ${status}">
      <p title=${id}><b>${id.slice(0, 80)}</b> <span class="hint">${sample.slice(0, 40)}</span></p>
      <div><select aria-label=${`Read ${id} as`} @change=${(event: Event) => this.#choose(heading, inputValue(event))}>${option('', 'Not read', !column)}${inputs}</select>${column ? unitView(column) : nothing}</div>
      ${status ? html`<p class="mark">${isUnused ? 'No row reads it' : 'Proposed'}</p>` : nothing}</div>`;
  }
}
