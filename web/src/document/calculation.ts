import type { EngineKey } from '../core/engines.js';
import type { PageLab } from '../core/lab.js';
import { type Failure, invalidInput, type LabError, type Result } from '../core/result.js';
import { type Key, keysOf } from '../core/row.js';
import { addressOf, withValueAt } from '../project/address.js';
import type { OpenProject } from '../project/open-project.js';
import { CalculatorDocument, type DocumentRules } from './calculator-document.js';
import type { CommonValues, Descriptor } from './descriptor.js';
import { Field, type Problem } from './field.js';
import { nearestAnswer } from './stale-answer.js';

interface Solution<Values, Answer> {
  /** The values that were solved. */
  values: Values;
  subject: string;
  answer?: Answer;
  /** The core's refusal of values that contradict each other. The answer then comes from older or similar values. */
  rejection?: LabError;
  /** The latest values of this subject that the core accepted. */
  accepted?: Values | undefined;
}

/** A document, and all that is derived from it: the answer, each field, and what is wrong. */
export class Calculation<Values extends CommonValues, Answer> {
  readonly document: CalculatorDocument<Values>;
  #solution?: Solution<Values, Answer>;
  #implied?: { values: Values; implied: Partial<Values> };

  constructor(
    readonly lab: PageLab,
    readonly descriptor: Descriptor<Values, Answer>,
    project: OpenProject,
    host: Pick<DocumentRules<Values>, 'isLocked' | 'onChange'>,
  ) {
    this.document = new CalculatorDocument(project, {
      ...host,
      tab: descriptor,
      implied: (values) => this.implied(values),
    });
  }

  /**
   * The answer for the current view. While there is a `failure` it is stale, but it is kept because its picture holds
   * fields that the user may need to correct.
   */
  get answer(): Answer | undefined {
    return this.#solve().answer;
  }

  /** The problems of all visible fields, in the order of the rows. */
  get problems(): Problem[] {
    const { rejection } = this.#solve();
    const suspects = new Set(
      this.document.drafts.flatMap(({ address, problem }) => (problem ? [address[0]] : [])),
    );
    const problems = keysOf(this.descriptor.rows)
      .filter((key) => suspects.has(key) || this.#rejectionOf(key))
      .map((key) => this.field(key))
      .flatMap((field) => (field.hidden ? [] : (field.problem ?? [])));
    return rejection && problems.length === 0
      ? [{ address: [rejection.field], message: rejection.message }]
      : problems;
  }

  /** Why the answer is stale, if it is. */
  get failure(): Failure | undefined {
    const tools = this.descriptor.sections.filter(({ place }) => place === 'tools');
    const toolKeys: string[] = ['codeName', 'codeFunctions', ...tools.flatMap(({ keys }) => keys)];
    const problem = this.problems.find(({ address }) => !toolKeys.includes(address[0]));
    return problem && invalidInput(problem.address[0], problem.message);
  }

  /** The values, with the numbers that were typed out of range. This is what a host page is told. */
  get attempted(): Values {
    const faulty = this.problems.map(({ address }) => address[0]);
    return this.document.drafts
      .filter(
        ({ address, problem, attempted }) =>
          problem && attempted !== undefined && faulty.includes(address[0]),
      )
      .filter(({ address }) => address.length === 1 || Reflect.get(this.document.values, address[0]))
      .reduce(
        (values, { address, attempted }) => withValueAt(values, address, attempted),
        this.document.values,
      );
  }

  /** What the API returns for the values, without any preview. */
  get result(): Result<object> {
    return this.failure ?? this.descriptor.call.run(this.lab, this.document.values);
  }

  implied(values: Values): Partial<Values> {
    if (this.#implied?.values !== values)
      this.#implied = { values, implied: this.descriptor.implied?.(this.lab, values) ?? {} };
    return this.#implied.implied;
  }

  /** `rejection` is a tool's own error message for the value. */
  field<Name extends Key<Values>>(key: Name, rejection = this.#rejectionOf(key)): Field<Values[Name]> {
    const { document, descriptor } = this;
    const { shown } = document;
    const row = descriptor.rows[key];
    const isOffered = (choice: { key: string }): boolean =>
      choice.key === shown[key] || (descriptor.offers?.(row, choice.key, shown) ?? true);
    return new Field<Values[Name]>({
      owner: document,
      row: { ...row, choices: row.choices?.filter(isOffered) },
      address: [key],
      value: shown[key],
      siblings: shown,
      implied: row.default === undefined ? this.implied(document.values)[key] : undefined,
      rejection,
      rejectedAt: this.#rejectionOf(key) ? addressOf(this.#solve().rejection?.field ?? key) : undefined,
      choose: this.#chooser(key),
    });
  }

  /** How a choice is made, if it changes more than its own value. */
  #chooser<Name extends Key<Values>>(key: Name): ((value: Values[Name]) => void) | undefined {
    const { document, descriptor, lab } = this;
    if (key === 'engine' && descriptor.binding) return (engine) => document.chooseEngine(engine as EngineKey);
    const follow = descriptor.consequences?.[key];
    return (
      follow && ((value) => document.choose(key, (runStart) => follow(lab, value, document.values, runStart)))
    );
  }

  #rejectionOf(key: string): string | undefined {
    const { rejection } = this.#solve();
    return rejection?.field.split(/[[.]/)[0] === key ? rejection.message : undefined;
  }

  #solve(): Solution<Values, Answer> {
    const { shown: values, subject } = this.document;
    const last = this.#solution?.subject === subject ? this.#solution : undefined;
    if (last?.values === values) return last;
    const solve = (given: Values): Result<Answer> => this.descriptor.solve(this.lab, given, last?.answer);
    const result = solve(values);
    if (result.ok) {
      this.#solution = { values, subject, answer: result, accepted: this.document.values };
      return this.#solution;
    }
    const accepted = last?.accepted;
    const older = accepted && solve({ ...accepted, view: values.view });
    const answer = older?.ok ? older : nearestAnswer(this.descriptor.rows, values, result.error, solve);
    this.#solution = { values, subject, answer, accepted, rejection: result.error };
    return this.#solution;
  }
}
