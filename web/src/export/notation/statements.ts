// Turns the steps of the notation into statements. A branch that no item takes is left out.
import { type Context, Expressions } from './expressions.js';
import { type Place, Scope } from './scope.js';
import { assignment } from './simplify.js';
import type { Step, Term } from './syntax.js';
import { compound, type Expression, isSame, type Statement, variableRef, walk } from './tree.js';
import { axisName, single, type Value } from './vectors.js';

type Of<Kind extends Step['kind']> = Extract<Step, { kind: Kind }>;

/** A fault in a notation file. The first line that it passes is the one that it names. */
export class NotationError extends Error {}

export function atLine<Result>(line: number, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof NotationError || !(error instanceof Error)) throw error;
    throw new NotationError(`line ${line}: ${error.message}`);
  }
}

/** Declares a variable, or one for each axis of a vector, and gives what reads it. */
export function declared(name: string, value: Value, block: Statement[], type?: string): Value {
  if (Array.isArray(value))
    return value.map((part, axis) => single(declared(axisName(name, axis), part, block)));
  const variable = { name, type: type ?? (value.type === 'int' ? 'number' : value.type) };
  block.push({ kind: 'declare', variable, value });
  return variableRef(variable);
}

export class Statements {
  readonly expressions: Expressions;
  /** The type that the function being written returns. */
  result = 'void';

  constructor(context: Omit<Context, 'write'>) {
    this.expressions = new Expressions({ ...context, write: (steps, place) => this.#write(steps, place) });
  }

  block(steps: Step[], outer: Scope): Statement[] {
    const block: Statement[] = [];
    this.#write(steps, { scope: new Scope(outer), block });
    return block;
  }

  #write(steps: Step[], place: Place): void {
    for (const step of steps) {
      const start = place.block.length;
      atLine(step.line, () => this.#step(step, place));
      const comment = step.comment && [...step.comment];
      for (const statement of place.block.slice(start)) statement.comment ??= comment;
    }
  }

  #step(step: Step, place: Place): void {
    const { expressions } = this;
    const { scope, block } = place;
    if (step.kind === 'declare') this.#declare(step, place);
    else if (step.kind === 'assign') this.#assign(step, place);
    else if (step.kind === 'if') this.#branch(step, place);
    else if (step.kind === 'for') this.#loop(step, place);
    else if (step.kind === 'break') block.push({ kind: 'break' });
    else if (step.kind === 'while')
      block.push({ kind: 'while', test: this.#alone(step.test, place), body: this.block(step.body, scope) });
    else if (step.kind === 'return')
      block.push({ kind: 'return', value: step.value && expressions.typed(step.value, place, this.result) });
    else {
      const value = single(expressions.value(step.call, place));
      if (value.kind !== 'literal') block.push({ kind: 'call', value });
    }
  }

  /** A loop's test is worked out again in each round, so no statement may go before it. */
  #alone(test: Term, { scope }: Place): Expression {
    const block: Statement[] = [];
    const expression = this.expressions.typed(test, { scope, block }, 'boolean');
    if (block.length > 0) throw new Error('A loop’s test can’t call an inline function that has statements.');
    return expression;
  }

  #declare({ name, isConstant, type, value }: Of<'declare'>, place: Place): void {
    const { expressions } = this;
    const known = type && expressions.typeOf(type);
    const given = value && (type ? expressions.as(value, place, type) : expressions.value(value, place));
    if (!given && !/&$|\[\]$/.test(known ?? ''))
      throw new Error('Only a private record or a list may start empty.');
    const start = given ?? compound(known?.endsWith('&') ? 'record' : 'list', known ?? '', '');
    place.scope.define(name, { kind: 'value', value: declared(name, start, place.block, known), isConstant });
  }

  #assign({ target, operator, value }: Of<'assign'>, place: Place): void {
    const { expressions } = this;
    const meaning = place.scope.meaningOf(target);
    const assigned = expressions.value(target, place);
    const targets = [assigned].flat();
    const isWritable = (each: Expression): boolean =>
      each.kind === 'variable' ||
      (each.kind === 'field' && each.operands.some(({ type }) => type.endsWith('&')));
    if ((meaning?.kind === 'value' && meaning.isConstant) || !targets.every(isWritable))
      throw new Error('Only a variable, or a field of a private record, can be assigned.');
    let values = [expressions.as(value, place, operator === '*' ? 'number' : typeFor(assigned))].flat();
    const valueAt = (axis: number): Expression => values[axis] ?? (values[0] as Expression);
    // The axes are assigned in turn, so a later one must not see an earlier one's new value.
    const readsEarlier = (axis: number): boolean =>
      [...walk(valueAt(axis))].some((read) =>
        targets.slice(0, axis).some((earlier) => isSame(earlier, read)),
      );
    if (targets.some((_, axis) => readsEarlier(axis)))
      values = [declared('next', values, place.block)].flat();
    place.block.push(...targets.flatMap((each, axis) => assignment(each, operator, valueAt(axis))));
  }

  #branch(step: Of<'if'>, place: Place): void {
    const { scope, block } = place;
    const test = this.expressions.typed(step.test, place, 'boolean');
    if (test.kind === 'literal')
      block.push(...this.block(test.value ? step.consequent : step.alternate, scope));
    else
      block.push({
        kind: 'if',
        test,
        consequent: this.block(step.consequent, scope),
        alternate: this.block(step.alternate, scope),
      });
  }

  #loop({ name, count, body }: Of<'for'>, place: Place): void {
    const [variable, scope] = [{ name, type: 'int' }, new Scope(place.scope)];
    scope.define(name, { kind: 'value', value: variableRef(variable), isConstant: true });
    place.block.push({
      kind: 'for',
      variable,
      count: this.expressions.number(count, place),
      body: this.block(body, scope),
    });
  }
}

const typeFor = (value: Value): string => (Array.isArray(value) ? 'Vec' : value.type);
