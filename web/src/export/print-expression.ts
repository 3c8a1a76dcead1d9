// Prints an expression with just the brackets that its tree needs.
import type { Dialect } from './dialect.js';
import type { Code, Compound, Expression, Literal, Variable } from './notation/tree.js';

const [CONDITIONAL, OR, AND, COMPARISON, SUM, PRODUCT, UNARY, ATOM] = [1, 2, 3, 4, 5, 6, 7, 8];
const LEVELS: Record<string, number> = {
  '||': OR,
  '&&': AND,
  '+': SUM,
  '-': SUM,
  '*': PRODUCT,
  '/': PRODUCT,
};

function levelOf(expression: Expression): number {
  if (expression.kind === 'binary') return LEVELS[expression.name] ?? COMPARISON;
  if (expression.kind === 'conditional') return CONDITIONAL;
  // -a * b means the same whichever is done first.
  if (expression.kind === 'negate') return PRODUCT;
  return expression.kind === 'not' ? UNARY : ATOM;
}

export const isWhole = (expression: Expression): boolean =>
  expression.type === 'int' || (expression.kind === 'literal' && Number.isInteger(expression.value));

/** Whether a typed language works it out in whole numbers, or in the 32 bits of a vector's part. */
function isNarrow(expression: Expression, dialect: Dialect): boolean {
  if (expression.kind !== 'conditional' && expression.kind !== 'negate')
    return isWhole(expression) || (expression.kind === 'axis' && dialect.hasFloatVectors === true);
  return expression.operands
    .slice(expression.kind === 'conditional' ? 1 : 0)
    .every((each) => isNarrow(each, dialect));
}

export class ExpressionPrinter {
  constructor(
    private readonly dialect: Dialect,
    private readonly code: Code,
    private readonly names: ReadonlyMap<Variable, string> = new Map(),
  ) {}

  nameOf(variable: Variable): string {
    return this.dialect.variableName(this.names.get(variable) ?? variable.name);
  }

  /** It gets brackets if it binds less tightly than `least`. */
  print(expression: Expression, least = CONDITIONAL, isCount = false): string {
    const text = this.#text(expression, isCount);
    return levelOf(expression) < least ? `(${text})` : text;
  }

  /** As the right side of a comparison or the left of a sum, as a loop's count is. */
  count(expression: Expression): string {
    return this.print(expression, SUM, isWhole(expression));
  }

  #text(expression: Expression, isCount: boolean): string {
    if (expression.kind === 'literal') return this.#literal(expression, isCount);
    if (expression.kind === 'variable') return this.nameOf(expression.variable);
    if (expression.kind === 'constant') return this.dialect.constantName(expression.name);
    return this.#compound(expression);
  }

  #word(word: string): string {
    return this.dialect.words[word] ?? word;
  }

  #literal({ type, value }: Literal, isCount: boolean): string {
    if (typeof value === 'string')
      return type === 'string' ? this.dialect.text(value) : this.dialect.choice(type, value);
    return typeof value === 'number' && Number.isFinite(value)
      ? this.dialect.number(value, isCount)
      : this.#word(String(value));
  }

  #compound(expression: Compound): string {
    const { dialect } = this;
    const { kind, name, type, operands } = expression;
    const [first, second, third] = operands as [Expression, Expression, Expression];
    const all = (): string[] => operands.map((operand) => this.print(operand));
    switch (kind) {
      case 'binary':
        return this.#binary(name, first, second);
      case 'negate':
        return `-${this.print(first, PRODUCT)}`;
      case 'not':
        return this.#word('!') + this.print(first, ATOM);
      case 'conditional':
        return dialect.choose(
          this.print(first, OR),
          this.print(second, OR),
          this.print(third, dialect.bracketsConditionals ? OR : CONDITIONAL),
        );
      case 'math':
        return dialect.math(name) + (operands.length > 0 ? `(${all().join(', ')})` : '');
      case 'call':
        return this.#call(name, operands);
      case 'sweep':
        return `${(dialect.sweep ?? String)(this.print(first))}(${all().slice(1).join(', ')})`;
      case 'field':
      case 'axis':
        return (
          this.print(first) + (first.type.endsWith('?') ? dialect.unwrapped(name) : dialect.member(name))
        );
      case 'index':
        return dialect.item(this.print(first), this.count(second));
      case 'length':
        return dialect.length(this.print(first));
      case 'push':
        return dialect.append(this.print(first), this.print(second));
      case 'vector':
        return dialect.vector(all());
      case 'list':
        return type === 'number[]' ? dialect.numbers(all()) : dialect.create(type);
      case 'record':
        return operands.length > 0 ? this.#record(type, all()) : dialect.create(type);
    }
  }

  #binary(operator: string, left: Expression, right: Expression): string {
    const level = LEVELS[operator] ?? COMPARISON;
    // Languages disagree on a chain of comparisons, and compilers warn of an "and" inside an "or".
    const isStrict = level === COMPARISON || (level === OR && levelOf(left) === AND);
    const isCount = operator !== '/' && (left.type === 'int' || right.type === 'int');
    const losesDigits = operator === '/' || left.kind === 'axis' || right.kind === 'axis';
    const { widened } = this.dialect;
    const start =
      widened && level >= SUM && losesDigits && [left, right].every((each) => isNarrow(each, this.dialect))
        ? widened(this.print(left, ATOM))
        : this.print(left, isStrict ? Math.max(level, AND) + 1 : level, isCount);
    return `${start} ${this.#word(operator)} ${this.print(right, Math.max(level, AND) + 1, isCount)}`;
  }

  #call(name: string, operands: Expression[]): string {
    const { functionName, byReference = String } = this.dialect;
    const callee = this.code.functions.find((each) => each.name === name);
    const list = operands.map((operand) =>
      operand.type.endsWith('&') ? byReference(this.print(operand)) : this.print(operand),
    );
    return `${functionName(name, callee?.isPublic === true)}(${list.join(', ')})`;
  }

  #record(name: string, values: string[]): string {
    const fields = this.code.records.find((record) => record.name === name)?.groups.flat() ?? [];
    return this.dialect.value(
      name,
      fields.map((field, index) => [field.name, values[index] ?? '']),
    );
  }
}
