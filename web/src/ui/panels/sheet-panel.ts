import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { engineOf } from '../../core/engines.js';
import { sameValue } from '../../core/row.js';
import { converted } from '../../core/unit-conversion.js';
import type { Calculation } from '../../document/calculation.js';
import type { CommonValues } from '../../document/descriptor.js';
import { valuesFrom } from '../../document/stored.js';
import type { ComputedRow } from '../../sheets/computed-sheet.js';
import type { SheetSource } from '../../sheets/decode.js';
import { templateRows } from '../../sheets/results.js';
import type { SheetSpec } from '../../sheets/sheet-spec.js';
import { downloadCsv } from '../download.js';
import type { Host } from '../host.js';
import { button, warningList } from '../parts.js';
import { dropZone } from './drop-zone.js';
import { SheetRun } from './sheet-run.js';
import { SheetTable } from './sheet-table.js';

/** A long sheet would otherwise start again at every move of a slider. */
const FOLLOW_MILLISECONDS = 150;

/** A computed sheet, and what it was computed from. */
interface Computed {
  table: SheetTable;
  source: SheetSource | File;
  content: SheetSource;
  values: object;
  taken: string[];
}

/** Takes a table by drop, file or paste, and keeps its results in step with the form's values that it uses. */
export class SheetPanel<Values extends CommonValues> implements ReactiveController {
  #text = '';
  #source?: SheetSource | File;
  #run?: SheetRun;
  #computed?: Computed;
  #message?: string;
  #followTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly host: Host,
    private readonly calculation: Calculation<Values, unknown>,
    private readonly spec: SheetSpec,
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    clearTimeout(this.#followTimer);
    const computed = this.#computed;
    const isOnShow = (): boolean => this.host.element.renderRoot.querySelector('#sheet-file') !== null;
    if (computed && !this.#run && !this.#message && this.#lagsBehindForm(computed) && isOnShow())
      this.#followTimer = setTimeout(() => this.#start(computed.source, computed), FOLLOW_MILLISECONDS);
  }

  hostDisconnected(): void {
    clearTimeout(this.#followTimer);
    this.#cancel();
  }

  view(): TemplateResult {
    const start = (source: SheetSource | File | undefined): void => {
      if (source === undefined) return;
      this.#source = source;
      void this.#start(source);
    };
    const type = (text: string, isPaste: boolean): void => {
      this.#source = this.#text = text;
      if (isPaste) start(text);
      this.host.requestUpdate();
    };
    const { descriptor, document, failure } = this.calculation;
    const saveTemplate = (): void => {
      if (this.host.mayTake('The template'))
        downloadCsv(`${descriptor.call.name} template`, templateRows(this.spec, document.values));
    };
    const computed = this.#computed;
    const stale =
      !computed ||
      failure !== undefined ||
      computed.source !== this.#source ||
      this.#lagsBehindForm(computed);
    const zone = dropZone(this.host, {
      id: 'sheet-file',
      label: 'Sheet',
      placeholder:
        'Drop a CSV file here, or paste cells from a spreadsheet: a header, then one weapon or shot a row.',
      text: this.#text,
      actions: [
        button('Calculate sheet', () => start(this.#source), !this.#source),
        button('Download a template', saveTemplate),
      ],
      take: start,
      type,
    });
    return html`${zone}
      ${this.#run ? html`<div class="row"><progress aria-label="Sheet progress" value=${this.#run.progress}></progress>${button('Cancel', () => this.#cancel())}</div>` : nothing}
      ${this.#message ? html`<p class="notice error" id="sheet-problem" role="alert">${this.#message}</p>` : nothing}
      ${warningList(computed?.table.sheet.warnings ?? [])}${computed?.table.view((row) => this.#open(row), stale)}`;
  }

  #lagsBehindForm({ values, taken }: Computed): boolean {
    const current = this.calculation.document.values;
    return taken.some((key) => !sameValue(Reflect.get(values, key), Reflect.get(current, key)));
  }

  #open({ input = {}, line }: ComputedRow): void {
    const { document } = this.calculation;
    const { convertsUnits, rows } = this.spec;
    const given = convertsUnits ? converted(rows, input, engineOf(input), engineOf(document.values)) : input;
    document.edit(valuesFrom(this.calculation, given, document.values));
    this.host.element.scrollIntoView({ block: 'start' });
    this.host.announce(`Line ${line} is in the calculator.`);
  }

  #cancel(): void {
    if (!this.#run) return;
    this.#run.cancelled = true;
    this.#run = undefined;
    this.#message = 'Cancelled.';
    this.host.requestUpdate();
  }

  /** `earlier` stays on show, as stale, while the same sheet is computed again. */
  async #start(source: SheetSource | File, earlier?: Computed): Promise<void> {
    const { host, spec } = this;
    const { lab, descriptor } = this.calculation;
    const { values } = this.calculation.document;
    this.#cancel();
    const run = new SheetRun(() => host.requestUpdate());
    [this.#run, this.#computed, this.#message] = [run, earlier, undefined];
    host.requestUpdate();
    const outcome = await run.compute(lab, spec, earlier?.content ?? source, values);
    if (!outcome || run.cancelled) return;
    this.#run = undefined;
    if (outcome.ok) {
      const table = new SheetTable(host, descriptor.call.name, spec, outcome.sheet, earlier?.table);
      this.#computed = { table, source, content: outcome.content, values, taken: outcome.taken };
    } else {
      this.#message = outcome.error.message;
    }
    host.requestUpdate();
  }
}
