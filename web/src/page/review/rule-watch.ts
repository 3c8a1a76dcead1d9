import type { PageLab } from '../../core/lab.js';
import { ProjectFault } from '../../project/fault.js';
import type { OpenProject } from '../../project/open-project.js';
import type { Project } from '../../project/project.js';
import type { Rule } from '../../project/rule.js';
import { checkSteps, type RuleOutcome } from '../../review/check.js';
import { BackgroundWork } from './background-work.js';

interface Checked {
  rules: readonly Rule[];
  outcomes: readonly RuleOutcome[];
}

const NO_RULES: Checked = { rules: [], outcomes: [] };

/** A rule that is still being checked counts as sound. */
export const isSound = (outcome: RuleOutcome | undefined): boolean =>
  !outcome || (!(outcome instanceof ProjectFault) && outcome.holds);

function* checked(lab: PageLab, project: Project): Generator<number, Checked> {
  return { rules: project.rules, outcomes: yield* checkSteps(lab, project) };
}

/** Checks the project's rules again after every change. */
export class RuleWatch {
  readonly #work: BackgroundWork<Checked>;
  #serial: number;

  constructor(
    private readonly lab: PageLab,
    private readonly open: OpenProject,
    onChange: () => void,
  ) {
    this.#work = new BackgroundWork(onChange);
    this.#serial = open.serial;
    open.subscribe(() => this.#check());
    this.#check();
  }

  /** If so, the outcomes are those from before the latest change. */
  get isBusy(): boolean {
    return this.#work.isBusy;
  }

  get isSlow(): boolean {
    return this.#work.isSlow;
  }

  /** How long the latest check took, in milliseconds. */
  get duration(): number {
    return this.#work.duration;
  }

  get outcomes(): readonly RuleOutcome[] {
    return this.#checked.outcomes;
  }

  /** The rules that are broken or can't be checked. */
  get troubles(): { rule: Rule; outcome: RuleOutcome }[] {
    const { rules, outcomes } = this.#checked;
    return outcomes.flatMap((outcome, index) =>
      isSound(outcome) ? [] : { rule: rules[index] as Rule, outcome },
    );
  }

  outcomeOf(rule: Rule): RuleOutcome | undefined {
    const { rules, outcomes } = this.#checked;
    return outcomes[rules.indexOf(rule)];
  }

  get #checked(): Checked {
    const { value = NO_RULES } = this.#work;
    const { rules } = this.open.state.project;
    return value instanceof ProjectFault ? { rules, outcomes: rules.map(() => value) } : value;
  }

  #check(): void {
    const { serial, state } = this.open;
    if (serial !== this.#serial || state.project.rules.length === 0) this.#work.clear();
    this.#serial = serial;
    if (state.project.rules.length > 0)
      this.#work.ask([state.project], () => checked(this.lab, state.project));
  }
}
