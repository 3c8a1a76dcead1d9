import { html, nothing, type TemplateResult } from 'lit';
import { unitsOf } from '../../core/settings.js';
import { withValueAt } from '../../project/address.js';
import { withRuleAdded, withRules } from '../../project/edits.js';
import { ProjectFault } from '../../project/fault.js';
import { MOST_RULES, type Rule } from '../../project/rule.js';
import { checkWarnings, type RuleOutcome } from '../../review/check.js';
import type { RuleResult } from '../../review/results.js';
import { ruleSentence } from '../../review/rule-words.js';
import { button, quietButton } from '../../ui/parts.js';
import type { View } from '../../ui/view.js';
import { BackgroundWork } from './background-work.js';
import { type Offers, offerSteps, offersView } from './fix-offers.js';
import type { PageParts } from './page-parts.js';
import { RuleForm } from './rule-form.js';
import { isSound, type RuleWatch } from './rule-watch.js';
import { showWorstCase } from './show-case.js';

/**
 * Searching for a fix checks the rules several times. If one check takes longer than this, the search waits until the
 * user asks for it.
 */
const SLOW_CHECK_MILLISECONDS = 1000;

function verdictOf(outcome: RuleOutcome | undefined): [className: string, label: string] {
  if (!outcome) return ['', 'Checking'];
  if (outcome instanceof ProjectFault) return ['broken', 'Error'];
  return outcome.holds ? ['holds', 'Holds'] : ['broken', 'Broken'];
}

/** The project's rules as sentences, each with its verdict, and the form that writes one. */
export class RulesCard {
  readonly #offers: BackgroundWork<Map<RuleResult, Offers>>;
  #askedFor?: readonly RuleOutcome[];
  /** Its numbers belong to one project in one engine's units. */
  #editing?: { form: RuleForm; serial: number; engine: string } | undefined;

  constructor(
    private readonly page: PageParts,
    private readonly watch: RuleWatch,
    private readonly redraw: () => void,
  ) {
    this.#offers = new BackgroundWork(redraw);
  }

  leave(): void {
    this.#offers.clear();
  }

  view(): TemplateResult {
    const { watch, page } = this;
    const { open } = page.current;
    const { project } = open.state;
    const { outcomes } = watch;
    if (!watch.isBusy && this.#wantsOffers)
      this.#offers.ask([outcomes], () => offerSteps(page.lab, project, outcomes));
    const form =
      this.#editing?.serial === open.serial && this.#editing.engine === project.engine
        ? this.#editing.form
        : undefined;
    const isNew = form !== undefined && !project.rules.some((rule) => rule === form.original);
    const rows = project.rules
      .map((rule) => ({ rule, outcome: watch.outcomeOf(rule) }))
      .sort((a, b) => Number(isSound(a.outcome)) - Number(isSound(b.outcome)))
      .map(({ rule, outcome }) =>
        rule === form?.original ? html`<li>${form.view(project)}</li>` : this.#ruleView(rule, outcome),
      );
    const add = (): void => this.#edit(undefined, { measure: 'shots', from: 0 });
    return html`<section class="card rules" aria-labelledby="rules-title" aria-busy=${watch.isBusy || this.#offers.isBusy}>
      <div class="card-head"><h2 id="rules-title" tabindex="-1">Rules</h2>
        ${button('Undo', () => open.undo(), !open.canUndo)}
        ${button('Add a rule', add, form !== undefined || project.rules.length >= MOST_RULES)}</div>
      ${isNew ? form.view(project) : nothing}
      ${watch.isSlow ? html`<p class="hint">Checking…</p>` : nothing}
      ${
        rows.length > 0
          ? html`<ul class=${watch.isSlow ? 'stale' : ''}>${rows}</ul>`
          : html`<p class="empty">A rule holds a part of the balance, such as “Rifle kills Grunt in 4 shots up to 30 m”. To make one from what you see, open “Keep this as a rule” on the Weapons, Explosion or Projectile tab.</p>`
      }
      ${checkWarnings(project).map(({ message }) => html`<p class="hint">${message}</p>`)}
    </section>`;
  }

  #ruleView(rule: Rule, outcome: RuleOutcome | undefined): TemplateResult {
    const { lab, current, tabs } = this.page;
    const { open } = current;
    const sentence = ruleSentence(rule, unitsOf(open.state.project).length);
    const result = outcome instanceof ProjectFault ? undefined : outcome;
    const [className, verdict] = verdictOf(outcome);
    const remove = (): void => {
      open.commit(
        withRules(
          open.state,
          open.state.project.rules.filter((each) => each !== rule),
        ),
      );
      tabs.announce('The rule is removed. Undo brings it back.');
      this.#focusTitle();
    };
    return html`<li class="rule ${className}"><span class="verdict">${verdict}</span>
      <div><p class="sentence">${rule.name ? html`<b>${rule.name}:</b> ` : nothing}${sentence}.</p>
        <p class="worst">${outcome instanceof ProjectFault ? outcome.reason : result && `${result.holds ? 'Closest' : 'Worst'} case: ${result.worstText}`}</p>
        ${result && !result.holds ? this.#offersView(result) : nothing}
        <div class="buttons">${result ? quietButton('Show', sentence, () => showWorstCase(lab, open, result)) : nothing}
          ${quietButton('Edit', sentence, () => this.#edit(rule, rule))}${quietButton('Remove', sentence, remove)}</div></div></li>`;
  }

  get #wantsOffers(): boolean {
    return this.watch.duration < SLOW_CHECK_MILLISECONDS || this.#askedFor === this.watch.outcomes;
  }

  #offersView(result: RuleResult): View {
    const { value } = this.#offers;
    if (result.weapon === undefined) return nothing;
    const ask = (): void => {
      this.#askedFor = this.watch.outcomes;
      this.redraw();
      this.#focusTitle();
    };
    if (!this.#wantsOffers) return html`<div class="buttons">${button('Find a fix', ask)}</div>`;
    if (value instanceof ProjectFault)
      return html`<p class="hint">Hitlab can’t search for a fix. ${value.reason}</p>`;
    const offers = this.watch.isBusy ? undefined : value?.get(result);
    return offers
      ? offersView(this.page.current.open, result, offers, () => this.#focusTitle())
      : html`<p class="hint">Searching for a fix…</p>`;
  }

  #edit(original: Rule | undefined, start: Rule): void {
    const { open } = this.page.current;
    const close = (): void => {
      this.#editing = undefined;
      this.redraw();
      this.#focusTitle();
    };
    const save = (rule: Rule): void => {
      const { state } = open;
      const index = original ? state.project.rules.indexOf(original) : -1;
      open.commit(
        index < 0
          ? withRuleAdded(state, rule)
          : withRules(state, withValueAt(state.project.rules, [index], rule)),
      );
      close();
    };
    const form = new RuleForm(original, start, { save, cancel: close, redraw: this.redraw });
    this.#editing = { form, serial: open.serial, engine: open.state.project.engine };
    this.redraw();
    document.getElementById('rule-measure')?.focus();
  }

  /** The button that was pressed is gone, and the keyboard would start again from the top of the page. */
  #focusTitle(): void {
    document.getElementById('rules-title')?.focus({ preventScroll: true });
  }
}
