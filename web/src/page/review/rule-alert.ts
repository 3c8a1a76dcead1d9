import { html, nothing, render } from 'lit';
import { unitsOf } from '../../core/settings.js';
import { ProjectFault } from '../../project/fault.js';
import type { Rule } from '../../project/rule.js';
import { REVIEW_TAB } from '../../project/state.js';
import { ruleSentence } from '../../review/rule-words.js';
import { button, iconButton } from '../../ui/parts.js';
import type { PageParts } from './page-parts.js';
import type { RuleWatch } from './rule-watch.js';
import { showWorstCase } from './show-case.js';

/** Tells of a broken rule on the calculators' tabs. It floats, so that nothing moves under a drag when it appears. */
export class RuleAlert {
  /**
   * The broken rules that were shown when the alert was closed. It opens again for any other rule, or for one that
   * breaks again.
   */
  #dismissed: Rule[] = [];
  /** The broken rules, with the most recently broken first. */
  #latestFirst: Rule[] = [];

  constructor(
    private readonly page: PageParts,
    private readonly watch: RuleWatch,
    private readonly container: HTMLElement,
  ) {
    // The page leaves room under its end, and keeps its own messages above the alert.
    new ResizeObserver(() =>
      document.documentElement.style.setProperty('--_alert-height', `${container.offsetHeight}px`),
    ).observe(container);
  }

  draw(): void {
    const { lab, current } = this.page;
    const { open } = current;
    const { troubles, isSlow } = this.watch;
    const rules = troubles.map(({ rule }) => rule);
    const older = this.#latestFirst.filter((rule) => rules.includes(rule));
    this.#latestFirst = [...rules.filter((rule) => !older.includes(rule)), ...older];
    this.#dismissed = this.#dismissed.filter((rule) => rules.includes(rule));
    const latest = this.#latestFirst.find((rule) => !this.#dismissed.includes(rule));
    const first = open.state.tab === REVIEW_TAB ? undefined : troubles.find(({ rule }) => rule === latest);
    if (!first) {
      render(nothing, this.container);
      return;
    }
    const { rule, outcome } = first;
    const result = outcome instanceof ProjectFault ? undefined : outcome;
    const dismiss = (): void => {
      this.#dismissed = rules;
      this.draw();
    };
    const review = (): void => {
      open.showTab(REVIEW_TAB);
      document.getElementById('rules-title')?.focus();
    };
    render(
      html`<div>
        <p class=${isSlow ? 'stale' : ''}><b>${result ? 'Broken rule' : 'Rule can’t be checked'}:</b> ${result?.ruleText ?? `${ruleSentence(rule, unitsOf(open.state.project).length)}.`}
          <span class="worst">${outcome instanceof ProjectFault ? outcome.reason : outcome.worstText}</span></p>
        <div class="buttons">${result ? button('Show', () => showWorstCase(lab, open, result)) : nothing}
          ${button(troubles.length > 1 ? `Review all ${troubles.length}` : 'Review', review)}${iconButton('Close', '×', dismiss)}</div></div>`,
      this.container,
    );
  }
}
