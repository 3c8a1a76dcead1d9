import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { engineOf } from '../../core/engines.js';
import type { Values as Input } from '../../core/parameter.js';
import { guarded } from '../../core/refusal.js';
import type { Result } from '../../core/result.js';
import { sameValue } from '../../core/row.js';
import { converted } from '../../core/unit-conversion.js';
import type { Calculation } from '../../document/calculation.js';
import { apiNameOf, type CommonValues } from '../../document/descriptor.js';
import { weigherFor } from '../../sheets/columns.js';
import type { ComputedRow } from '../../sheets/computed-sheet.js';
import { findHeader } from '../../sheets/header.js';
import { templateRows } from '../../sheets/results.js';
import { sheetSteps } from '../../sheets/run.js';
import type { ListSheet, SheetSpec } from '../../sheets/sheet-spec.js';
import { tableSteps } from '../../sheets/table.js';
import { valuesFrom } from '../../text/check-value.js';
import { accept, refuse } from '../../text/parsed.js';
import { downloadCsv } from '../download.js';
import { inputValue } from '../form/input-value.js';
import type { Host } from '../host.js';
import { dropZone } from '../panels/drop-zone.js';
import { button, option, warningList } from '../parts.js';
import { CellEdits } from './cell-edits.js';
import { ColumnMapper } from './column-mapper.js';
import { sheetAsSource } from './sheet-as-source.js';
import { SheetQuestions } from './sheet-questions.js';
import { type Page, pagesOf } from './sheet-source.js';
import { SheetTable } from './sheet-table.js';
import { SlicedRun } from './sliced-run.js';

/** A long sheet would otherwise start again at every move of a slider. */
const FOLLOW_MILLISECONDS = 150;

/** What the user gave, and as much as has been made of it. */
interface Loaded {
  source: string | File;
  pages: Page[];
  page: number;
  mapper?: ColumnMapper;
  questions?: SheetQuestions;
  computed?: { table: SheetTable; values: object; taken: string[]; isCurrent: boolean };
}

/** Takes a table by drop, file or paste, and keeps its results in step with the form's values that it uses. */
export class SheetPanel<Values extends CommonValues> implements ReactiveController {
  #text = '';
  #source?: string | File;
  #loaded?: Loaded;
  readonly #edits = new CellEdits();
  #run?: SlicedRun;
  #message?: string;
  /** The serial number of the project that was shown when the sheet was offered as the next one's source. */
  #handedOverIn?: number;
  #followTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: Host,
    private readonly calculation: Calculation<Values, unknown>,
    private readonly spec: SheetSpec,
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    if (this.#handedOverIn !== undefined && this.#handedOverIn !== this.host.project.serial) this.#clear();
  }

  hostUpdated(): void {
    clearTimeout(this.#followTimer);
    const isOnShow = (): boolean => this.host.element.renderRoot.querySelector('#sheet-file') !== null;
    if (!this.#run && !this.#message && this.#lagsBehindForm() && isOnShow())
      this.#followTimer = setTimeout(() => this.#compute(), FOLLOW_MILLISECONDS);
  }

  hostDisconnected(): void {
    clearTimeout(this.#followTimer);
    this.#cancel();
  }

  view(): TemplateResult {
    const { document, failure } = this.calculation;
    const { source, mapper, questions, computed, pages, page = 0 } = this.#loaded ?? {};
    const stale =
      !computed?.isCurrent || failure !== undefined || source !== this.#source || this.#lagsBehindForm();
    const zone = dropZone(this.host, {
      id: 'sheet-file',
      label: 'Sheet',
      placeholder:
        'Drop a CSV or .xlsx file here, or paste cells from a spreadsheet: a header, then one weapon or shot a row.',
      text: this.#text,
      actions: [
        button(
          'Calculate sheet',
          () => void (mapper && source === this.#source ? this.#compute() : this.#load(this.#source ?? '')),
          !this.#source,
        ),
        button(this.spec.list ? 'Download the list' : 'Download a template', () => this.#saveTemplate()),
      ],
      take: (given) => {
        this.#text = '';
        this.#edits.clear();
        void this.#load(given);
      },
      type: (text, isPaste) => {
        this.#source = this.#text = text;
        if (isPaste) this.#edits.clear();
        if (isPaste) void this.#load(text);
        this.host.requestUpdate();
      },
    });
    return html`${zone}${this.#pagesView()}${mapper?.view(computed?.table.sheet, document.values)}
      ${this.#message ? html`<p class="notice error" id="sheet-problem" role="alert">${this.#message}</p>` : nothing}
      ${questions?.view(document.values)}${warningList([...(pages?.[page]?.warnings ?? []), ...(computed?.table.sheet.warnings ?? [])])}
      ${mapper ? this.#tuneView(stale) : nothing}${computed?.table.view(stale)}
      ${this.#progressView()}`;
  }

  /** It is hidden and not removed, so that Cancel keeps the focus when reading gives way to calculating. */
  #progressView(): unknown {
    return html`<div ?hidden=${!this.#run}><div class="row">
      <progress aria-label="Sheet progress" value=${this.#run?.progress ?? 0}></progress>${button('Cancel', () => this.#cancel())}</div></div>`;
  }

  get #name(): string {
    return apiNameOf(this.calculation.descriptor);
  }

  get #columnDefaults(): object {
    const { values } = this.calculation.document;
    return this.spec.list
      ? { ...this.spec.list.columnDefaults(values), ...this.#loaded?.questions?.values }
      : values;
  }

  #pagesView(): unknown {
    const loaded = this.#loaded;
    if (!loaded || loaded.pages.length < 2) return nothing;
    const choose = (event: Event): void =>
      void this.#read({ source: loaded.source, pages: loaded.pages, page: Number(inputValue(event)) });
    return html`<div class="row"><div class="field choice"><label for="workbook-sheet">Sheet of the workbook</label><select id="workbook-sheet" @change=${choose}>
      ${loaded.pages.map(({ name, hidden }, index) => option(String(index), hidden ? `${name} (hidden)` : name, index === loaded.page))}</select></div></div>`;
  }

  #saveTemplate(): void {
    const { values } = this.calculation.document;
    const { list } = this.spec;
    if (this.host.mayExport('The sheet'))
      downloadCsv(
        `${this.#name} ${list ? 'list' : 'template'}`,
        templateRows(this.spec, ...(list?.inputsOf(values) ?? [values])),
      );
  }

  #lagsBehindForm(): boolean {
    const { values = {}, taken = [] } = this.#loaded?.computed ?? {};
    const current = this.#columnDefaults;
    return taken.some((key) => !sameValue(Reflect.get(values, key), Reflect.get(current, key)));
  }

  #inFormUnits(input: Input): Input {
    const { convertsUnits, rows } = this.spec;
    return convertsUnits
      ? converted(rows, input, engineOf(input), engineOf(this.calculation.document.values))
      : input;
  }

  #open({ input = {}, line }: ComputedRow): void {
    const { document } = this.calculation;
    const given = this.#inFormUnits(input);
    const { list } = this.spec;
    const changes = list
      ? list.opening(given, document.values)
      : accept(valuesFrom(this.calculation.descriptor.rows, given, document.values));
    if (!changes.ok) {
      this.host.announce(`${changes.reason} Remove one to open line ${line}.`);
      return;
    }
    document.edit(changes.value);
    this.host.element.scrollIntoView({ block: 'start' });
    this.host.announce(`Line ${line} is in the calculator.`);
  }

  #fix({ line }: ComputedRow, cells: string[]): void {
    const row = this.#loaded?.mapper?.table.rows.find((each) => each.line === line);
    if (row) this.#edits.set(row, cells);
    void this.#compute();
  }

  #tuneView(isStale: boolean): unknown {
    const { list } = this.spec;
    const { host, calculation } = this;
    if (!list || calculation.document.isLocked(list.key)) return nothing;
    const hint = host.isOnPage
      ? 'They open as a project of their own, and Save writes your changes back to the sheet.'
      : 'They replace the list above.';
    return html`<div class="row">${button(`Tune these ${list.key}`, () => this.#tune(list), isStale && !host.isOnPage)}<span class="hint">${hint}</span></div>`;
  }

  /** The panel drops the sheet, so that the project holds the only copy of its values. */
  #tune(list: ListSheet): void {
    const { source, pages, page, mapper, questions, computed } = this.#loaded ?? {};
    const { host, calculation } = this;
    if (!source || !mapper) return;
    if (host.isOnPage) {
      const given = {
        source,
        worksheet: pages?.[page ?? 0]?.name ?? '',
        isEdited: !this.#edits.isEmpty,
        values: questions?.values,
      };
      this.#handedOverIn = host.project.serial;
      host.project.onSourceFile?.(...sheetAsSource(list.key, given, mapper));
      return;
    }
    const inputs = (computed?.table.sheet.rows ?? []).flatMap(({ input, result }) =>
      input && (result.ok || result.error.code === 'unreachable') ? [this.#inFormUnits(input)] : [],
    );
    const held =
      inputs.length > 0 ? list.holding(inputs, calculation.document.values) : refuse('No row has a result.');
    if (held.ok) {
      calculation.document.edit(held.value);
      this.#clear();
    }
    host.announce(
      held.ok
        ? 'The sheet’s valid rows are now the list. Undo brings the old one back.'
        : `${held.reason} So the list is unchanged.`,
    );
  }

  #clear(): void {
    [this.#text, this.#source, this.#loaded, this.#handedOverIn] = ['', undefined, undefined, undefined];
    this.#edits.clear();
  }

  #cancel(): void {
    if (!this.#run) return;
    this.#run.cancelled = true;
    this.#run = undefined;
    this.#message = 'Cancelled.';
    this.host.requestUpdate();
  }

  /**
   * This cancels any earlier work. It gives undefined if it is cancelled or refused, and a refusal becomes the panel's
   * message.
   */
  async #work<Value>(
    start: (run: SlicedRun) => Promise<Result<{ value: Value }> | undefined>,
  ): Promise<Value | undefined> {
    this.#cancel();
    const run = new SlicedRun(() => this.host.requestUpdate());
    [this.#run, this.#message] = [run, undefined];
    this.host.requestUpdate();
    const outcome = await start(run);
    if (!outcome || run.cancelled) return undefined;
    this.#run = undefined;
    this.#message = outcome.ok ? undefined : outcome.error.message;
    this.host.requestUpdate();
    return outcome.ok ? outcome.value : undefined;
  }

  #finish<Value>(steps: Generator<number, Value>): Promise<Value | undefined> {
    return this.#work((run) => run.finish(steps));
  }

  async #load(source: string | File): Promise<void> {
    [this.#source, this.#loaded, this.#handedOverIn] = [source, undefined, undefined];
    const pages = await this.#work(async () => {
      const read = await pagesOf(source);
      return read.ok ? { ok: true, value: read.pages } : read;
    });
    if (!pages) return;
    const weigh = weigherFor(this.spec);
    const namesInputs = ({ text, hidden }: Page): boolean => {
      if (hidden) return false;
      const found = guarded(() => findHeader(String(text), weigh));
      return 'header' in found && found.header.cells.filter((cell) => weigh(cell) > 0).length > 1;
    };
    await this.#read({
      source,
      pages,
      page: pages.length > 1 ? Math.max(0, pages.findIndex(namesInputs)) : 0,
    });
  }

  async #read(loaded: Loaded): Promise<void> {
    this.#loaded = loaded;
    const table = await this.#finish(
      tableSteps(loaded.pages[loaded.page]?.text ?? '', weigherFor(this.spec)),
    );
    if (!table) return;
    this.#edits.applyTo(table);
    loaded.mapper = new ColumnMapper(
      this.host.isOnPage ? this.#name : undefined,
      this.spec,
      table,
      engineOf(this.calculation.document.values),
      (recompute) => (recompute ? void this.#compute() : this.host.requestUpdate()),
    );
    loaded.questions = new SheetQuestions(this.spec, loaded.mapper, () => void this.#compute());
    await this.#compute();
  }

  /** The earlier results stay shown, as stale, meanwhile. */
  async #compute(): Promise<void> {
    const { host, spec } = this;
    const loaded = this.#loaded;
    if (!loaded?.mapper) return;
    loaded.mapper.follow(engineOf(this.calculation.document.values));
    if (loaded.questions?.areOpen) {
      this.#cancel();
      [loaded.computed, this.#message] = [undefined, undefined];
      host.requestUpdate();
      return;
    }
    const { table, plan } = loaded.mapper;
    const [earlier, values, { lab }, name] = [
      loaded.computed,
      this.#columnDefaults,
      this.calculation,
      this.#name,
    ];
    if (earlier) earlier.isCurrent = false;
    const actions = {
      open: (row: ComputedRow) => this.#open(row),
      fix: (row: ComputedRow, cells: string[]) => this.#fix(row, cells),
      // Sorting old results must not stop the new ones.
      work: async <Value>(steps: Generator<number, Value>) =>
        loaded.computed?.isCurrent ? this.#finish(steps) : undefined,
    };
    function* steps(): Generator<number, NonNullable<Loaded['computed']>> {
      const { sheet, taken } = yield* sheetSteps(lab, spec, table, plan, values);
      const shown = new SheetTable(host, name, spec, sheet, actions);
      if (earlier) yield* shown.followSteps(earlier.table);
      return { table: shown, values, taken, isCurrent: true };
    }
    const computed = await this.#finish(steps());
    if (!computed) return;
    loaded.computed = computed;
    host.requestUpdate();
  }
}
