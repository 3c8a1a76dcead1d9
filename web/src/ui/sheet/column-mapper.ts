import { html, nothing, type TemplateResult } from 'lit';
import type { EngineProfile } from '../../core/engine-profile.js';
import { engineOf } from '../../core/engines.js';
import { guarded } from '../../core/refusal.js';
import { unitIn } from '../../core/settings.js';
import { AXES } from '../../core/vector.js';
import { measuredRow } from '../../project/source-keys.js';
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
import { gameUnitsFor } from '../../sheets/game-units.js';
import { type Heading, isBlank } from '../../sheets/header.js';
import { type Column, fitsUnit, type Slot } from '../../sheets/headings.js';
import { proposeColumns } from '../../sheets/proposals.js';
import { isResult } from '../../sheets/results.js';
import type { SheetSpec } from '../../sheets/sheet-spec.js';
import type { Table } from '../../sheets/table.js';
import { namesUnit, unitsLike } from '../../text/units.js';
import { inputValue } from '../form/input-value.js';
import { button, option } from '../parts.js';
import { rememberColumns, rememberedColumns } from './column-memory.js';

/** Past this many, the columns that are not read are folded away. */
const MOST_OPEN_COLUMNS = 10;

export const slotLabel = ({ row, part }: Slot): string =>
  `${row.label}${part === undefined ? '' : ` ${AXES[part]}`}`;

/** What each column of one table is read as: by its name, by a proposal, or by the user's choice. */
export class ColumnMapper {
  #chosen: ColumnMap;
  #proposed: ColumnMap = {};
  #showsAll = false;
  /** A column that the user has just mapped to the fire rate, and whose unit is not yet chosen. */
  #justChosen?: string;
  /** The engine whose units the sheet's numbers are in, if the form's engine has changed since. */
  #readIn?: EngineProfile;
  plan: ColumnPlan = { columns: [], notices: [] };
  readonly #slots: Slot[];

  constructor(
    /** The calculator that the choices are remembered for. An embed remembers none. */
    private readonly name: string | undefined,
    private readonly spec: SheetSpec,
    readonly table: Table,
    /** The form's engine when the sheet was loaded. */
    private readonly engine: EngineProfile,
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

  /** The column of rates whose unit is neither in its heading nor among the user's choices, if there is one. */
  get unsettled(): Column | undefined {
    return this.plan.columns.find(({ row, unit, index }) => {
      const id = this.table.headings[index]?.id ?? '';
      return (
        row.unit === 'rpm' && unit === '' && (!Object.hasOwn(this.#chosen, id) || id === this.#justChosen)
      );
    });
  }

  /** The columns that the user has said are not to be read. */
  get declined(): string[] {
    return Object.keys(this.#chosen).filter((id) => this.#chosen[id] === null);
  }

  answer({ index, key }: Column, unit: string): void {
    this.#choose(this.table.headings[index] as Heading, key, unit);
  }

  /** The sheet's numbers don't change with the form's engine, so they stay in the units in which they were first read. */
  follow(engine: EngineProfile): void {
    const readIn = engine.key === this.engine.key ? undefined : this.engine;
    if (readIn === this.#readIn) return;
    this.#readIn = readIn;
    this.#replan();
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
        ${hasProposals ? button('Accept the proposals', () => this.#acceptProposals()) : nothing}</div>
      <div class="mapping" role="group" aria-label="Columns">${shown.map(([index, heading]) => this.#columnView(index, heading, sheet, values))}</div>
      ${shown.length < entries.length ? html`<div>${button(`Show the ${entries.length - shown.length} columns that are not read`, showAll)}</div>` : nothing}`;
  }

  #columnAt(index: number): Column | undefined {
    return this.plan.columns.find((column) => column.index === index);
  }

  #replan(): undefined {
    this.#proposed = proposeColumns(this.spec, this.table, this.#chosen);
    const plan = planColumns(this.spec, this.table, { ...this.#proposed, ...this.#chosen });
    const readIn = plan.columns.some(({ key }) => key === 'engine') ? undefined : this.#readIn;
    const withUnit = (column: Column): Column => {
      const row = measuredRow(column);
      const dependsOnEngine = row.lengthPower || row.scalesWithMass;
      return readIn && dependsOnEngine && !column.unit ? { ...column, unit: unitIn(readIn, row) } : column;
    };
    this.plan = { ...plan, columns: plan.columns.map(withUnit) };
  }

  #acceptProposals(): void {
    this.#justChosen = this.table.headings[this.unsettled?.index ?? -1]?.id;
    this.#take(this.#proposed);
  }

  #take(choices: ColumnMap): void {
    this.#chosen = { ...this.#chosen, ...choices };
    if (this.name) {
      const settled = Object.entries(this.#chosen).filter(([id]) => id !== this.#justChosen);
      rememberColumns(this.name, this.table, Object.fromEntries(settled));
    }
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
    if (slot?.row.unit === 'rpm')
      this.#justChosen = given === undefined && unit === '' ? heading.id : undefined;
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
    const inputs = this.#slots.map((slot) => option(slot.key, slotLabel(slot), slot.key === column?.key));
    const unitView = ({ row, key, unit }: Column): unknown => {
      const own = unitIn(engineOf(values), row);
      const others = [...(row.ratio ? ['%'] : unitsLike(own)), ...gameUnitsFor(row)];
      const units =
        unit && !others.some((other) => other === unit || namesUnit(unit, other))
          ? [unit, ...others]
          : others;
      if (units.length === 0 || column === this.unsettled) return nothing;
      return html`<select aria-label=${`Unit of ${id}`} @change=${(event: Event) => this.#choose(heading, key, inputValue(event))}>
        ${unit && namesUnit(unit, own) ? nothing : option(this.#readIn && row.lengthPower ? own : '', own || '×1', unit === '')}${units.map((other) => option(other, other, other === unit || namesUnit(unit, other)))}</select>`;
    };
    return html`<div class="column ${column ? 'read' : ''} ${status}">
      <p title=${id}><b>${id.slice(0, 80)}</b> <span class="hint">${sample.slice(0, 40)}</span></p>
      <div><select aria-label=${`Read ${id} as`} @change=${(event: Event) => this.#choose(heading, inputValue(event))}>${option('', 'Not read', !column)}${inputs}</select>${column ? unitView(column) : nothing}</div>
      ${status ? html`<p class="mark">${isUnused ? 'No row reads it' : 'Proposed'}</p>` : nothing}</div>`;
  }
}
