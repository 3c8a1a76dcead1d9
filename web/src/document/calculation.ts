import type { PageLab } from '../core/lab.js';
import { type Failure, invalidInput, type LabError, type Result } from '../core/result.js';
import { defaultsOf, type Key, keysOf } from '../core/row.js';
import { addressOf, withValueAt } from './address.js';
import { CalculatorDocument, type DocumentRules } from './calculator-document.js';
import type { CommonValues, Descriptor } from './descriptor.js';
import { Field, type Problem } from './field.js';

interface Solution<Values, Answer> {
  /** What it was derived from. */
  values: Values;
  answer?: Answer;
  /** A fault between values, each of which is in range. The answer is then that of older ones. */
  rejection?: LabError;
}

/** A document, and all that is derived from it: the answer, each field, and what is wrong. */
export class Calculation<Values extends CommonValues, Answer> {
  readonly document: CalculatorDocument<Values>;
  #solution?: Solution<Values, Answer>;
  /** The latest values that the core accepted. */
  #accepted?: Values;
  #implied?: { values: Values; implied: Partial<Values> };

  constructor(
    readonly lab: PageLab,
    readonly descriptor: Descriptor<Values, Answer>,
    host: Pick<DocumentRules<Values>, 'isLocked' | 'onChange'>,
  ) {
    const { rows } = descriptor;
    this.document = new CalculatorDocument(
      { ...host, rows, implied: (values) => this.implied(values) },
      defaultsOf(rows),
    );
  }

  /** For the view on show. While there is a `failure` it is stale, but its picture still holds the boxes to mend. */
  get answer(): Answer | undefined {
    return this.#solve().answer;
  }

  /** Of every field on show, in the order of the rows. */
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
    const toolKeys: string[] = ['codeName', ...tools.flatMap(({ keys }) => keys)];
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

  /** `rejection` is a tool's own complaint of the value. */
  field<Name extends Key<Values>>(key: Name, rejection = this.#rejectionOf(key)): Field<Values[Name]> {
    const { document, descriptor, lab } = this;
    const { shown } = document;
    const row = descriptor.rows[key];
    const follow = descriptor.consequences?.[key];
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
      choose:
        follow &&
        ((value) => document.choose(key, (runStart) => follow(lab, value, document.values, runStart))),
    });
  }

  #rejectionOf(key: string): string | undefined {
    const { rejection } = this.#solve();
    return rejection?.field.split(/[[.]/)[0] === key ? rejection.message : undefined;
  }

  #solve(): Solution<Values, Answer> {
    const values = this.document.shown;
    if (this.#solution?.values === values) return this.#solution;
    const solve = (given: Values): Result<Answer> =>
      this.descriptor.solve(this.lab, given, this.#solution?.answer);
    const result = solve(values);
    if (result.ok) {
      this.#accepted = this.document.values;
      this.#solution = { values, answer: result };
      return this.#solution;
    }
    const standIns = [this.#accepted, defaultsOf(this.descriptor.rows)].flatMap((older) =>
      older ? solve({ ...older, view: values.view }) : [],
    );
    this.#solution = { values, answer: standIns.find((standIn) => standIn.ok), rejection: result.error };
    return this.#solution;
  }
}
