import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { PageLab } from '../../core/lab.js';
import { contradictionIn, faultText } from '../../project/check.js';
import { ProjectFault } from '../../project/fault.js';
import type { Project } from '../../project/project.js';
import { comparisonSteps } from '../../review/compare.js';
import { NO_EFFECTS } from '../../review/markdown.js';
import type { Effect, ProjectComparison } from '../../review/results.js';
import { copyText } from '../../ui/clipboard.js';
import { inputValue } from '../../ui/form/input-value.js';
import { button, quietButton } from '../../ui/parts.js';
import type { View } from '../../ui/view.js';
import { pickFiles, pickFolder } from '../game-data/pickers.js';
import { BackgroundWork } from './background-work.js';
import type { EarlierVersion } from './earlier-version.js';
import type { PageParts } from './page-parts.js';
import { showEffect } from './show-case.js';

const FIRST_LINES = 12;
const MORE_LINES = 100;

function* checkedComparison(
  lab: PageLab,
  before: Project,
  after: Project,
): Generator<number, ProjectComparison> {
  for (const [project, opening] of [
    [after, 'Fix this first'],
    [before, 'The earlier version has a fault'],
  ] as const) {
    const fault = contradictionIn(lab, project);
    if (fault) throw new ProjectFault([], `${opening}: ${faultText(fault, project)}`);
  }
  return yield* comparisonSteps(lab, before, after);
}

/** What has changed since the earlier version, and what a player will notice of it. */
export class ComparisonCard {
  readonly #work: BackgroundWork<ProjectComparison>;
  readonly #shown = { effects: FIRST_LINES, changes: FIRST_LINES };
  /** The link's box, while it is open. */
  #link?: { text: string; problem?: string | undefined } | undefined;

  constructor(
    private readonly page: PageParts,
    private readonly earlier: EarlierVersion,
    private readonly redraw: () => void,
  ) {
    this.#work = new BackgroundWork(redraw);
  }

  /** A comparison that is out of sight costs nothing. */
  leave(): void {
    this.#work.clear();
  }

  view(): TemplateResult {
    const { lab, current, tabs } = this.page;
    const [before, after] = [this.earlier.project, current.open.state.project];
    this.#work.ask([before, after], () => checkedComparison(lab, before, after));
    const { value, isBusy, isSlow } = this.#work;
    const comparison = value instanceof ProjectFault ? undefined : value;
    const copy = async (): Promise<void> => {
      const copied = await copyText(comparison?.markdown ?? '', document.body);
      tabs.announce(copied ? 'Markdown copied.' : 'The browser did not allow copying.');
    };
    const leftOut = tabs.leftOut('review');
    return html`<section class="card comparison" aria-labelledby="changes-title" aria-busy=${isBusy}>
      <div class="card-head"><h2 id="changes-title">Changes</h2>
        ${button('Copy as Markdown', () => void copy(), isBusy || !comparison)}</div>
      ${this.#sourceView()}
      ${leftOut ? html`<p class="problem">${leftOut}</p>` : nothing}
      ${isSlow ? html`<p class="hint">Comparing…</p>` : nothing}
      <div class=${isSlow ? 'stale' : ''}>${value instanceof ProjectFault ? html`<p class="problem">${value.reason}</p>` : comparison && this.#resultView(comparison)}</div>
    </section>`;
  }

  #sourceView(): TemplateResult {
    const { earlier } = this;
    const openLink = (): void => {
      this.#link = this.#link ? undefined : { text: '' };
      this.redraw();
      document.getElementById('earlier-link')?.focus();
    };
    return html`<p id="compared-with">Compared with ${earlier.label}.</p>
      <div class="buttons" role="group" aria-label="Compare with"><span class="hint">Compare with</span>
        ${button('Files…', () => void earlier.chooseFiles(pickFiles))}
        ${button('Folder…', () => void earlier.chooseFiles(pickFolder))}
        <button type="button" aria-expanded=${this.#link !== undefined} @click=${openLink}>Link…</button>
        ${earlier.isChosen ? button('Last opened or saved', () => earlier.reset()) : nothing}</div>
      ${this.#linkView()}`;
  }

  #linkView(): View {
    const link = this.#link;
    if (!link) return nothing;
    const submit = (event: Event): void => {
      event.preventDefault();
      link.problem = this.earlier.chooseLink(link.text);
      if (!link.problem) this.#link = undefined;
      this.redraw();
    };
    const type = (event: Event): void => void Object.assign(link, { text: inputValue(event) });
    return html`<form class="buttons link" @submit=${submit}>
        <input id="earlier-link" type="text" aria-label="Link to the earlier version" placeholder="Paste a Hitlab link" autocomplete="off" spellcheck="false"
          aria-invalid=${link.problem !== undefined} aria-describedby="link-problem" .value=${live(link.text)} @input=${type}>
        <button>Compare</button></form>
      <p id="link-problem" class="problem" role="alert">${link.problem ?? nothing}</p>`;
  }

  #resultView({ effects, changes, warnings }: ProjectComparison): TemplateResult {
    const notes = warnings.map(({ message }) => html`<p class="problem">${message}</p>`);
    if (changes.length === 0)
      return html`<p class="empty">Nothing has changed. Tune something on another tab, and what a player will notice is listed here.</p>${notes}`;
    const effectView = (effect: Effect): TemplateResult =>
      html`<li><span>${effect.text}</span>
        ${quietButton('Show', effect.text, () => showEffect(this.page.current.open, effect))}</li>`;
    return html`<h3>What a player will notice</h3>
      ${effects.length > 0 ? this.#listView('effects', effects, effectView) : html`<p class="empty">${NO_EFFECTS}</p>`}
      <h3>What was changed</h3>${this.#listView('changes', changes, ({ text }) => html`<li>${text}</li>`)}${notes}`;
  }

  #listView<Line>(
    key: 'effects' | 'changes',
    lines: readonly Line[],
    lineView: (line: Line) => TemplateResult,
  ): TemplateResult {
    const rest = lines.length - this.#shown[key];
    const showMore = (): void => {
      this.#shown[key] += MORE_LINES;
      this.redraw();
    };
    return html`<ul class=${key}>${lines.slice(0, this.#shown[key]).map(lineView)}</ul>
      ${rest > 0 ? button(rest > MORE_LINES ? `Show ${MORE_LINES} of ${rest} more` : `Show ${rest} more`, showMore) : nothing}`;
  }
}
