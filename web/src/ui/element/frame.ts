import { html, nothing, svg, type TemplateResult } from 'lit';
import type { CommonValues } from '../../document/descriptor.js';
import { CODE, GRID, GUIDE, KEEP, SHEET } from '../../document/tool-sections.js';
import { hasRules } from '../../review/proposals.js';
import { ItemEditor } from '../form/item-editor.js';
import { listBar } from '../form/list-picker.js';
import { codeView } from '../panels/code-panel.js';
import { keepView } from '../panels/keep-panel.js';
import { reportText } from '../panels/report.js';
import { tableView } from '../panels/table.js';
import { button, iconButton, segmented } from '../parts.js';
import { SheetPanel } from '../sheet/sheet-panel.js';
import type { View } from '../view.js';
import type { Embedding } from './embedding.js';
import { InputForm } from './input-form.js';
import type { Panel } from './settings.js';
import { starterLine } from './starter-line.js';
import type { Views } from './views.js';
import type { Workspace } from './workspace.js';

function arrowIcon(path: string): TemplateResult {
  return html`<svg viewBox="0 0 16 16" width="16" height="16" aria-hidden="true">${svg`<path d=${path}></path>`}</svg>`;
}

/** The cards that every calculator has, around its own views. */
export class Frame<Values extends CommonValues, Answer> {
  readonly #sheet?: SheetPanel<Values>;
  readonly #items?: ItemEditor;
  readonly #form: InputForm<Values, Answer>;

  constructor(
    private readonly workspace: Workspace<Values, Answer>,
    private readonly views: Views<Values, Answer>,
    private readonly embedding: Embedding<Values>,
    private readonly reset: () => void,
  ) {
    const { calculation } = workspace;
    const { sheet, binding } = calculation.descriptor;
    this.#items = binding && workspace.isOnPage ? new ItemEditor(workspace, binding.list) : undefined;
    this.#form = new InputForm(workspace, views);
    this.#sheet = sheet && new SheetPanel(workspace, calculation, sheet);
  }

  /** Faults that the current panels would not reveal. */
  notices(): string[] {
    const { calculation, document } = this.workspace;
    const error = calculation.failure?.error;
    const refusals = document.drafts.flatMap(({ fromHost, problem, address }) =>
      fromHost && problem && address[0] !== error?.field ? [problem] : [],
    );
    return error && !this.workspace.settings.shows('answer') ? [...refusals, error.message] : refusals;
  }

  view(): TemplateResult {
    const { workspace, views } = this;
    const { settings } = workspace;
    const { answer, failure } = workspace.calculation;
    const card = (panel: Panel, name: string, content: (answer: Answer) => unknown): View => {
      const view = answer && settings.shows(panel) ? content(answer) : nothing;
      return view === nothing ? nothing : html`<div class="${name} ${failure ? 'stale' : ''}">${view}</div>`;
    };
    const table = (shown: Answer): View => {
      const data = views.table?.(shown);
      return data ? tableView(workspace, data) : nothing;
    };
    const headline =
      (): View => html`<div class="answer card">${card('answer', 'figures', (shown) => views.answer(shown))}
      ${this.#undoView()}<div role="alert">${this.#failureView()}</div></div>`;
    const lead = this.#form.leadView();
    const tables = card('table', 'tables card', table);
    // A grid already shows the table's figures next to those inputs.
    const isTableFirst =
      lead !== nothing &&
      workspace.calculation.descriptor.leadsToTable &&
      !workspace.sections.open.includes(GRID);
    const { canUndo, canRedo } = workspace.project;
    const picker = settings.shows('inputs') ? this.#pickerView() : nothing;
    const { narrow } = workspace.surroundings;
    return html`${starterLine(workspace)}<div class="calculator ${workspace.document.previewing ? 'previewing' : ''}">
      ${narrow && picker !== nothing ? html`<div class="picker card">${picker}</div>` : nothing}
      ${settings.shows('answer') ? headline() : nothing}
      ${card('answer', 'explanation', (shown) => views.explanation(shown))}
      ${lead}${isTableFirst ? tables : nothing}
      ${card('chart', `pictures card ${settings.shows('views') ? '' : 'bare'}`, (shown) => html`${this.#viewSwitch()}${views.pictures(shown)}`)}
      ${settings.shows('inputs') ? this.#formView(narrow ? nothing : picker) : nothing}
      ${isTableFirst ? nothing : tables}
      ${card('tools', 'tools card', (shown) => this.#toolsView(shown))}
      <p class="status" role="status">${workspace.status || nothing}</p>
    </div>${!settings.shows('answer') && (canUndo || canRedo) ? this.#undoView() : nothing}`;
  }

  /** An embed of a project file offers that file's items to choose from, and no way to change the list. */
  #pickerView(): unknown {
    const fileItems = this.embedding.fileItems();
    const ofFile = fileItems
      ? html`<div class="items">${listBar({ ...fileItems, most: Number.POSITIVE_INFINITY, controls: nothing })}</div>`
      : nothing;
    return this.views.picker?.() ?? this.#items?.view() ?? ofFile;
  }

  #undoView(): TemplateResult {
    const { project } = this.workspace;
    return html`<span class="undo icons">
      ${iconButton('Undo', arrowIcon('M6 3 2.5 6.5 6 10M2.5 6.5H10a3.5 3.5 0 0 1 0 7H8'), () => project.undo(), !project.canUndo)}
      ${iconButton('Redo', arrowIcon('m10 3 3.5 3.5L10 10m3.5-3.5H6a3.5 3.5 0 0 0 0 7h2'), () => project.redo(), !project.canRedo)}</span>`;
  }

  #failureView(): View {
    const { workspace } = this;
    const { settings } = workspace;
    const { failure, problems, descriptor } = workspace.calculation;
    const problem = problems.find(({ address }) => address[0] === failure?.error.field);
    if (!problem) return nothing;
    const [key] = problem.address;
    const hasBox =
      !settings.isLocked(key) &&
      settings.shows(descriptor.call.keys.some((main) => main === key) ? 'inputs' : 'chart');
    return html`<p class="notice error">Out of date. ${problem.message}${hasBox ? button('Show', () => void workspace.reveal(problem)) : nothing}</p>`;
  }

  #viewSwitch(): View {
    const field = this.workspace.calculation.field('view');
    if (field.locked || !this.workspace.settings.shows('views')) return nothing;
    return html`<div class="views">${segmented('View', field.row.choices ?? [], field.value, (view) => field.take(view))}</div>`;
  }

  #toolsView(answer: Answer): unknown {
    const { workspace, views } = this;
    const { code, binding } = workspace.calculation.descriptor;
    const list = workspace.isOnPage ? binding?.list : undefined;
    const sheet = this.#sheet;
    return [
      views.tools?.(answer),
      list && hasRules(list)
        ? workspace.section(KEEP, () => keepView(workspace, workspace.calculation, list))
        : nothing,
      code && workspace.section(CODE, () => codeView(workspace, workspace.calculation, code)),
      sheet && workspace.section(SHEET, () => sheet.view()),
      workspace.section(GUIDE, () => views.guide()),
    ];
  }

  #formView(picker: unknown): TemplateResult {
    const { workspace, views } = this;
    const { calculation } = workspace;
    const { title, calculateLabel } = calculation.descriptor;
    const submit = (event: Event): void => {
      event.preventDefault();
      const { answer, failure, problems } = calculation;
      if (failure && problems[0]) void workspace.reveal(problems[0]);
      else if (answer) workspace.announce(views.report(answer)[0]?.join(': ') ?? '');
    };
    const report = (): string => {
      const { answer } = calculation;
      return answer
        ? reportText(calculation, workspace.sections.open, views.report(answer), views.table?.(answer))
        : '';
    };
    return html`<form class="inputs card" aria-label=${`${title} inputs`} novalidate @submit=${submit}>
      ${picker}${this.#form.view()}
      <div class="actions">
        ${calculateLabel ? html`<button class="primary">${calculateLabel}</button>` : nothing}
        ${button('Reset', this.reset)}
        ${button('Copy Results', () => void workspace.copy('Results', report), calculation.failure !== undefined)}
      </div>
    </form>`;
  }
}
