import { html, nothing, render, type TemplateResult } from 'lit';
import { namesIn, renameProblem, withNewItem, withRenamed } from '../../project/edits.js';
import { itemLimitMessage, kindOf, type ListKey, mostItems } from '../../project/project.js';
import { chosenIndex, type State, withChosen } from '../../project/state.js';
import { capitalised } from '../../text/format.js';
import { clamp } from '../../text/rounding.js';
import { shortcutLetter } from '../element/keys.js';
import { inputValue } from '../form/input-value.js';
import type { Host } from '../host.js';
import { option, quietButton } from '../parts.js';
import { gridText, pasteInto } from './grid-clipboard.js';
import { firstInputColumn, type GridData, numberFields } from './grid-data.js';
import { movedBy, type Position } from './grid-keys.js';
import {
  firstDrawnRow,
  gridTable,
  isDrawn,
  ROW_HEIGHT,
  type TableState,
  VISIBLE_ROWS,
} from './grid-table.js';
import { RowOrder } from './row-order.js';

/** Choosing an item solves the whole list again, so it waits until the focus rests on a row. */
const CHOICE_MILLISECONDS = 200;

/** A list's items as a spreadsheet. Its cells are the form's own fields, so the two can't disagree. */
export class ItemGrid {
  /** The grid renders into this by itself, so that scrolling doesn't redraw the rest of the calculator. */
  readonly #root = Object.assign(document.createElement('div'), { className: 'grid' });
  readonly #order = new RowOrder();
  /** The columns that the user has added or typed in. They stay even while they hold only defaults. */
  readonly #keptKeys = new Set<string>();
  #grid?: TableState;
  #serial = -1;
  #active: Position = { row: 0, column: 0 };
  #renaming?: TableState['renaming'];
  /** The state from before the first key that was typed into the focused cell. */
  #beforeTyping?: State | undefined;
  #pasteReport = '';
  #choiceTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: Host,
    private readonly list: ListKey,
  ) {}

  view(data: GridData): HTMLElement {
    const { list, host } = this;
    const { state, serial } = host.project;
    if (serial !== this.#serial) this.#startAgain(serial);
    const names = namesIn(state.project, list);
    const chosen = chosenIndex(state, list);
    const hasNewChoice = chosen !== this.#grid?.chosen;
    this.#order.fit(names.length);
    this.#grid = {
      ...data,
      project: state.project,
      list,
      names,
      chosen,
      columns: numberFields(data.field, 0).filter(
        ({ row: { key } }) => data.usedKeys.includes(key) || this.#keptKeys.has(key),
      ),
      order: this.#order,
      active: this.#active,
      sortBy: (heading, valueAt) => {
        this.#order.sortBy(heading, valueAt);
        this.#showRow(0);
      },
    };
    this.#draw();
    if (hasNewChoice) this.#showRow(this.#order.indices.indexOf(chosen));
    return this.#root;
  }

  get #scroller(): HTMLElement | null {
    return this.#root.querySelector('.scroll');
  }

  #startAgain(serial: number): void {
    [this.#serial, this.#renaming, this.#pasteReport] = [serial, undefined, ''];
    this.#active = { row: 0, column: 0 };
    this.#order.reset();
    this.#keptKeys.clear();
  }

  readonly #draw = (): void => {
    const grid = this.#grid;
    if (!grid) return;
    const { row, column } = this.#active;
    grid.active = { row, column: Math.min(column, this.#columnCount - 1) };
    grid.renaming = this.#renaming;
    const problem = this.#renaming?.problem ?? grid.field.problem?.message;
    const first = firstDrawnRow(this.#scroller?.scrollTop ?? 0, grid.names.length);
    // Removing a focused cell would drop the focus, and would force a layout of the half-drawn table, which moves the scroll.
    const focusedRow = this.#root.querySelector<HTMLElement>('[data-row]:focus-within')?.dataset.row;
    if (focusedRow && !isDrawn(Number(focusedRow), first)) this.#scroller?.focus({ preventScroll: true });
    render(
      html`<div class="grid-title"><b>${capitalised(this.list)}</b> <span class="hint">${grid.caption}</span>${this.#actionsView(grid)}</div>
      <div class="scroll ${grid.isStale ? 'stale' : ''}" tabindex="-1" @scroll=${this.#draw} @keydown=${this.#key} @focusin=${this.#enterCell}
        @focusout=${this.#takeName} @beforeinput=${this.#startTyping} @input=${this.#typeName} @paste=${this.#paste}>${gridTable(grid, first)}</div>
      ${problem ? html`<p class="problem" id=${`${this.list}-grid-problem`}>${problem}</p>` : nothing}
      <p class="hint exit" role="status" tabindex="-1">${this.#pasteReport || nothing}</p>`,
      this.#root,
    );
  };

  #actionsView(grid: TableState): TemplateResult {
    const { host, list } = this;
    const copy = quietButton('Copy', `All ${list}`, () => void host.copy('Grid', () => gridText(grid)));
    if (grid.field.locked) return html`<span class="icons">${copy}</span>`;
    const unused = numberFields(grid.field, 0).filter(
      ({ row }) => !grid.columns.some((each) => each.row.key === row.key),
    );
    const addColumn = (event: Event): void => {
      this.#keptKeys.add(inputValue(event));
      host.requestUpdate();
    };
    return html`<span class="icons">${quietButton('Add row', `a new ${kindOf(list).noun}`, () => void this.#addRow())}
      <select aria-label=${`Add a column of ${list}`} ?disabled=${unused.length === 0} @change=${addColumn}>
        ${option('', 'Add column', true)}${unused.map(({ row }) => option(row.key, row.label, false))}</select>${copy}</span>`;
  }

  get #columnCount(): number {
    return (this.#grid?.columns.length ?? 0) + firstInputColumn(this.#grid);
  }

  /** The index of the item in the active row. */
  get #index(): number {
    return this.#order.indices[this.#active.row] ?? 0;
  }

  async #addRow(): Promise<void> {
    const { host, list } = this;
    const { state } = host.project;
    if (state.project[list].length >= mostItems(list)) return host.announce(itemLimitMessage(list));
    const next = withNewItem(state, list);
    host.project.commit(this.#grid?.isChoiceLocked ? { ...next, chosen: state.chosen } : next);
    await host.element.updateComplete;
    this.#focus({ row: Infinity, column: 0 });
  }

  #showRow(row: number): void {
    const scroller = this.#scroller;
    if (scroller) {
      const headHeight = scroller.querySelector('thead')?.offsetHeight ?? 0;
      const lowest = (row + 1) * ROW_HEIGHT + headHeight - scroller.clientHeight;
      scroller.scrollTop = Math.min(row * ROW_HEIGHT, Math.max(lowest, scroller.scrollTop));
    }
    this.#draw();
  }

  #focus(wanted: Position): void {
    const row = clamp(wanted.row, 0, this.#order.indices.length - 1);
    const column = clamp(wanted.column, 0, this.#columnCount - 1);
    this.#showRow(row);
    const cell = this.#root.querySelectorAll<HTMLInputElement>(`[data-row="${row}"] input`)[column];
    cell?.focus();
    cell?.select();
  }

  #choose(): void {
    clearTimeout(this.#choiceTimer);
    const { project } = this.host;
    if (!this.#grid?.isChoiceLocked && this.#index !== chosenIndex(project.state, this.list))
      project.commit(withChosen(project.state, this.list, this.#index));
  }

  readonly #enterCell = ({ target }: FocusEvent): void => {
    const line = (target as Element).closest<HTMLElement>('[data-row]');
    if (!line || !(target instanceof HTMLInputElement)) return;
    this.#active = {
      row: Number(line.dataset.row),
      column: [...line.querySelectorAll('input')].indexOf(target),
    };
    this.#beforeTyping = undefined;
    target.select();
    clearTimeout(this.#choiceTimer);
    // A tick adds a weapon to the chart, and should not also replace the chosen one.
    if (target.type === 'text')
      this.#choiceTimer = setTimeout(() => target.matches(':focus') && this.#choose(), CHOICE_MILLISECONDS);
    this.#draw();
  };

  readonly #startTyping = (): void => {
    this.#choose();
    this.#beforeTyping ??= this.host.project.state;
    this.#pasteReport = '';
    const column = this.#grid?.columns[this.#active.column - firstInputColumn(this.#grid)];
    if (column) this.#keptKeys.add(column.row.key);
  };

  readonly #typeName = (event: Event): void => {
    if (!(event.target as Element).matches('.name')) return;
    const [index, text] = [this.#index, inputValue(event)];
    const isSame = text.trim() === this.#grid?.names[index];
    const problem = isSame
      ? undefined
      : renameProblem(this.host.project.state.project, this.list, index, text.trim());
    this.#renaming = { index, text, problem };
    this.#draw();
  };

  /** A refused name stays in its cell with its message, until it is corrected or cancelled. */
  readonly #takeName = (): void => {
    const typed = this.#renaming;
    if (!typed || typed.problem) return;
    this.#renaming = undefined;
    const { project } = this.host;
    project.commit(withRenamed(project.state, this.list, typed.index, typed.text.trim()));
  };

  /** Escape takes back what was typed into the cell. With nothing to take back, it leaves the grid. */
  #cancel(): void {
    const { project } = this.host;
    if (this.#renaming) this.#renaming = undefined;
    else if (this.#beforeTyping && this.#beforeTyping !== project.state) project.undo();
    else this.#root.querySelector<HTMLElement>('.exit')?.focus();
    this.#beforeTyping = undefined;
    this.#draw();
  }

  readonly #key = (event: KeyboardEvent): void => {
    const cell = event.target;
    if (cell instanceof HTMLButtonElement) return;
    const isUndo = shortcutLetter(event) === 'z';
    if (event.key === 'Escape' || (isUndo && this.#renaming)) {
      event.preventDefault();
      this.#cancel();
      return;
    }
    if (isUndo) [this.#beforeTyping, this.#pasteReport] = [undefined, ''];
    if (event.key === 'F2' && cell instanceof HTMLInputElement && cell.type === 'text')
      cell.setSelectionRange(cell.value.length, cell.value.length);
    const size = { rows: this.#order.indices.length, columns: this.#columnCount, pageRows: VISIBLE_ROWS };
    const next = movedBy(event, this.#active, size);
    if (!next) return;
    event.preventDefault();
    this.#takeName();
    this.host.project.endTyping();
    this.#focus(next);
  };

  readonly #paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    // The browser pastes a single value into the cell by itself.
    if (!this.#grid || this.#grid.field.locked || !/[\t\r\n]/.test(text)) return;
    event.preventDefault();
    [this.#renaming, this.#beforeTyping] = [undefined, undefined];
    this.#pasteReport = pasteInto(this.#grid, this.host.project, text);
    this.#draw();
  };
}
