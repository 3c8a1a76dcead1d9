import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { unitsOf } from '../../core/settings.js';
import { caught, ProjectFault } from '../../project/fault.js';
import type { Project } from '../../project/project.js';
import {
  checkedRule,
  keysFor,
  NAMED_LISTS,
  type Role,
  type Rule,
  type RuleMeasure,
  ruleRows,
} from '../../project/rule.js';
import { nameAt } from '../../review/pairs.js';
import { ruleSentence } from '../../review/rule-words.js';
import { exact, labelWithUnit } from '../../text/format.js';
import { parseNumber } from '../../text/number.js';
import { inputValue } from '../../ui/form/input-value.js';
import { button, option } from '../../ui/parts.js';

/** The form has no box for `at`, which is the same distance in From and To. */
type Box = Exclude<keyof Rule, 'at'>;

const NUMBERS = ['from', 'to', 'min', 'max'] as const;
const LIMIT_UNITS: Partial<Record<RuleMeasure, string>> = {
  shots: 'shots',
  time: 's',
  expectedTime: 's',
  sustainedDps: 'DPS',
  rank: '',
};

interface Actions {
  save(rule: Rule): void;
  cancel(): void;
  redraw(): void;
}

/** Writes one rule. Its text stays in the form until it makes a whole rule and is saved. */
export class RuleForm {
  readonly #texts: Partial<Record<Box, string>>;
  #showsFault = false;

  /** `original` is the rule that it replaces, if any. */
  constructor(
    readonly original: Rule | undefined,
    start: Rule,
    private readonly actions: Actions,
  ) {
    const { at, ...fields } = start;
    const entries = Object.entries({ ...fields, ...(at !== undefined && { from: at, to: at }) });
    this.#texts = Object.fromEntries(
      entries.map(([key, value]) => [key, typeof value === 'number' ? exact(value) : value]),
    );
  }

  view(project: Project): TemplateResult {
    const unit = unitsOf(project).length;
    const rule = caught(() => this.#rule(unit));
    const fault = rule instanceof ProjectFault && this.#showsFault ? rule : undefined;
    const submit = (event: Event): void => {
      event.preventDefault();
      if (!(rule instanceof ProjectFault)) {
        this.actions.save(rule);
        return;
      }
      this.#showsFault = true;
      this.actions.redraw();
      document.getElementById(`rule-${rule.path[0]}`)?.focus();
    };
    return html`<form class="rule-form" aria-label="Rule" novalidate @submit=${submit}>
      ${this.#boxes.map((key) => this.#boxView(key, project, fault?.path[0] === key))}
      <p id="rule-problem" class=${fault ? 'problem' : 'hint'} role="status">${rule instanceof ProjectFault ? (fault?.reason ?? nothing) : `${ruleSentence(rule, unit)}.`}</p>
      <div class="buttons"><button class="primary">Save rule</button>${button('Cancel', this.actions.cancel)}</div></form>`;
  }

  get #measure(): RuleMeasure {
    return this.#texts.measure as RuleMeasure;
  }

  get #boxes(): Box[] {
    const own = keysFor({ measure: this.#measure }).filter(
      (key): key is Box => !['at', 'name', 'measure'].includes(key),
    );
    return ['measure', ...own, 'name'];
  }

  #unitOf(key: Box, length: string): string {
    if (key === 'from' || key === 'to') return length;
    return key === 'min' || key === 'max' ? (LIMIT_UNITS[this.#measure] ?? length) : '';
  }

  /** It throws a `ProjectFault`. */
  #rule(length: string): Rule {
    const fields: Record<string, unknown> = {};
    for (const key of this.#boxes) {
      const text = this.#texts[key] ?? '';
      if (text.trim() === '') continue;
      const number = NUMBERS.some((each) => each === key)
        ? parseNumber(text, { unit: this.#unitOf(key, length) })
        : undefined;
      if (number?.ok === false) throw new ProjectFault([key], `${ruleRows[key].label}: ${number.reason}`);
      fields[key] = number ? number.value : text;
    }
    const { from, to, ...others } = fields;
    if (this.#boxes.includes('to') && to === undefined)
      throw new ProjectFault(
        ['to'],
        'Enter a distance in To. For a rule at a single distance, enter it in both From and To.',
      );
    return checkedRule([], to !== undefined && from === to ? { ...others, at: to } : fields);
  }

  #optionsFor(key: 'measure' | Role, project: Project): TemplateResult[] {
    const chosen = this.#texts[key] ?? '';
    if (key === 'measure')
      return (ruleRows.measure.choices ?? []).map((each) =>
        option(each.key, each.label, each.key === chosen),
      );
    const names = project[NAMED_LISTS[key]].map((_, index) => nameAt(project, NAMED_LISTS[key], index));
    const gone =
      chosen === '' || names.includes(chosen) ? [] : [option(chosen, `${chosen} (not in the project)`, true)];
    return [
      option('', `Each ${key}`, chosen === ''),
      ...gone,
      ...names.map((name) => option(name, name, name === chosen)),
    ];
  }

  #boxView(key: Box, project: Project, isAtFault: boolean): TemplateResult {
    const take = (event: Event): void => {
      this.#texts[key] = inputValue(event);
      this.actions.redraw();
    };
    const label =
      key === 'name'
        ? 'Name (optional)'
        : labelWithUnit({ label: ruleRows[key].label, unit: this.#unitOf(key, unitsOf(project).length) });
    const control =
      key === 'measure' || key in NAMED_LISTS
        ? html`<select id="rule-${key}" @change=${take}>${this.#optionsFor(key as 'measure' | Role, project)}</select>`
        : html`<input id="rule-${key}" type="text" inputmode=${key === 'name' ? 'text' : 'decimal'} autocomplete="off" aria-invalid=${isAtFault}
            aria-describedby="rule-problem" .value=${live(this.#texts[key] ?? '')} @input=${take}>`;
    return html`<div class=${['measure', 'projectile', 'name'].includes(key) ? 'whole' : ''}><label for="rule-${key}">${label}</label>${control}</div>`;
  }
}
