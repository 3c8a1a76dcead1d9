// Builds expressions in their simplest form, so that what an export doesn't use leaves no trace in its code.
import { rounded } from '../../text/rounding.js';
import type { AssignOperator, BinaryOperator } from './syntax.js';
import {
  COMPARISONS,
  type Compound,
  compound,
  type Expression,
  isLiteral,
  isSame,
  literal,
  type Scalar,
  type Statement,
  walk,
} from './tree.js';

/** The members of `Math` that every language has, with the number of arguments that each takes. */
export const MATH: Readonly<Record<string, number>> = {
  ...{ PI: 0, abs: 1, ceil: 1, cos: 1, exp: 1, floor: 1, log: 1, sin: 1, sqrt: 1, tan: 1 },
  ...{ atan2: 2, max: 2, min: 2, pow: 2 },
};

const OPERATIONS: Record<BinaryOperator, (a: number, b: number) => Scalar> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '===': (a, b) => a === b,
  '!==': (a, b) => a !== b,
  '&&': (a, b) => a && b,
  '||': (a, b) => a || b,
};

/** Its value, if it is made of literals and constants alone. */
export function knownValue(expression: Expression): Scalar | undefined {
  if (expression.kind === 'variable') return undefined;
  if (!('operands' in expression))
    return Array.isArray(expression.value) ? undefined : (expression.value as Scalar);
  const { kind, name, operands } = expression;
  const [list] = operands;
  if (kind === 'length')
    return list?.kind === 'constant' && Array.isArray(list.value) ? list.value.length : undefined;
  if (kind !== 'binary' && kind !== 'negate' && kind !== 'math') return undefined;
  const values = operands.map(knownValue);
  if (values.includes(undefined)) return undefined;
  const [a = 0, b = 0] = values as number[];
  if (kind === 'negate') return -a;
  if (kind === 'binary') return OPERATIONS[name as BinaryOperator](a, b);
  return name === 'PI' ? Math.PI : Reflect.get(Math, name)(...values);
}

/** Whether it may change a record, or call the game's own code. */
export function hasEffect(expression: Expression): boolean {
  const isWorkingState = ({ type }: Expression): boolean => type.endsWith('&') || type === 'Sweep';
  return [...walk(expression)].some(
    (each) =>
      each.kind === 'push' ||
      ((each.kind === 'call' || each.kind === 'sweep') && each.operands.some(isWorkingState)),
  );
}

/** The x of a -x. */
export function negated(expression: Expression): Expression | undefined {
  if (expression.kind === 'literal') return Number(expression.value) < 0 ? negate(expression) : undefined;
  return expression.kind === 'negate' ? expression.operands[0] : undefined;
}

export function negate(operand: Expression): Expression {
  if (operand.kind === 'literal') return literal(-Number(operand.value));
  if (operand.kind === 'binary' && operand.name === '-') {
    const [left, right] = operand.operands as [Expression, Expression];
    return binary('-', right, left);
  }
  return negated(operand) ?? compound('negate', operand.type, '', operand);
}

export function not(operand: Expression): Expression {
  if (operand.kind === 'literal') return literal(!operand.value);
  if (operand.kind === 'binary' && (operand.name === '===' || operand.name === '!=='))
    return { ...operand, name: operand.name === '===' ? '!==' : '===' };
  return (operand.kind === 'not' && operand.operands[0]) || compound('not', 'boolean', '', operand);
}

function sum(operator: '+' | '-', left: Expression, right: Expression): Expression | undefined {
  if (isLiteral(right, 0)) return left;
  if (isLiteral(left, 0)) return operator === '+' ? right : negate(right);
  if (operator === '-' && isSame(left, right) && !hasEffect(left)) return literal(0);
  const positive = negated(right);
  return positive && binary(operator === '+' ? '-' : '+', left, positive);
}

function product(operator: '*' | '/', left: Expression, right: Expression): Expression | undefined {
  if (isLiteral(right, 1)) return left;
  if (operator === '*' && isLiteral(left, 1)) return right;
  const isZero = isLiteral(left, 0) || (operator === '*' && isLiteral(right, 0));
  if (isZero && !hasEffect(left) && !hasEffect(right)) return literal(0);
  // A minus sign moves to the front, where a sum can take it over.
  const [ofLeft, ofRight] = [negated(left), negated(right)];
  if (ofLeft) return negate(binary(operator, ofLeft, right));
  return ofRight && negate(binary(operator, left, ofRight));
}

function logical(operator: '&&' | '||', left: Expression, right: Expression): Expression | undefined {
  const decides = operator === '||';
  if (left.kind === 'literal') return left.value === decides ? left : right;
  if (isLiteral(right, !decides)) return left;
  return isLiteral(right, decides) && !hasEffect(left) ? right : undefined;
}

function comparison(plain: Compound): Expression | undefined {
  const value = knownValue(plain);
  if (value !== undefined) return literal(value);
  // A limit that is not set is infinite.
  const isUnlimited = plain.operands.slice(1).some((right) => isLiteral(right, Number.POSITIVE_INFINITY));
  return isUnlimited && plain.name === '>' ? literal(false) : undefined;
}

export function binary(operator: BinaryOperator, left: Expression, right: Expression): Expression {
  const isWhole = ({ type, ...rest }: Expression): boolean =>
    type === 'int' || (rest.kind === 'literal' && Number.isInteger(rest.value));
  if (operator === '&&' || operator === '||')
    return logical(operator, left, right) ?? compound('binary', 'boolean', operator, left, right);
  const type = operator !== '/' && isWhole(left) && isWhole(right) ? 'int' : 'number';
  const plain = compound('binary', type, operator, left, right);
  if (COMPARISONS.includes(operator)) return comparison(plain) ?? { ...plain, type: 'boolean' };
  if (left.kind === 'literal' && right.kind === 'literal')
    return literal(rounded(Number(knownValue(plain)), 15));
  // a + (b - c) needs no brackets, and nor does a * (b / c).
  const regroups = operator === '+' ? ['+', '-'] : operator === '*' ? ['*', '/'] : [];
  if (right.kind === 'binary' && regroups.includes(right.name)) {
    const [first, second] = right.operands as [Expression, Expression];
    return binary(right.name as BinaryOperator, binary(operator, left, first), second);
  }
  if (operator === '+' || operator === '-') return sum(operator, left, right) ?? plain;
  return product(operator === '*' ? '*' : '/', left, right) ?? plain;
}

export function conditional(test: Expression, consequent: Expression, alternate: Expression): Expression {
  if (test.kind === 'literal') return test.value ? consequent : alternate;
  if (isSame(consequent, alternate) && !hasEffect(test)) return consequent;
  const type = consequent.type === 'int' ? 'number' : consequent.type;
  return compound('conditional', type, '', test, consequent, alternate);
}

export function math(name: string, operands: Expression[]): Expression {
  const plain = compound('math', 'number', name, ...operands);
  const [first, second] = operands;
  if (!first) return plain;
  const value = operands.every(({ kind }) => kind === 'literal') ? knownValue(plain) : undefined;
  if (Number.isInteger(value)) return literal(Number(value));
  if (name === 'pow' && second && (isLiteral(first, 1) || isLiteral(second, 0))) return literal(1);
  if (name === 'pow' && second && isLiteral(second, 1)) return first;
  const [a, b] = name === 'sqrt' && first.kind === 'binary' && first.name === '*' ? first.operands : [];
  return a && b && isSame(a, b) ? math('abs', [a]) : plain;
}

/** The same expression with other operands. */
export function rebuilt(expression: Compound, operands: Expression[]): Expression {
  const [first, second, third] = operands as [Expression, Expression, Expression];
  if (expression.kind === 'binary') return binary(expression.name as BinaryOperator, first, second);
  if (expression.kind === 'negate') return negate(first);
  if (expression.kind === 'not') return not(first);
  if (expression.kind === 'conditional') return conditional(first, second, third);
  return expression.kind === 'math' ? math(expression.name, operands) : { ...expression, operands };
}

/** It gives undefined for an assignment that changes nothing. */
export function assignment(target: Expression, operator: AssignOperator, value: Expression): Statement[] {
  const changesNothing = operator ? isLiteral(value, operator === '*' ? 1 : 0) : isSame(target, value);
  if (changesNothing) return [];
  if (!operator && value.kind === 'binary') {
    const [left, right] = value.operands as [Expression, Expression];
    const shorter = (['+', '-', '*'] as const).find((each) => each === value.name);
    if (shorter && isSame(target, left)) return assignment(target, shorter, right);
  }
  const positive = (operator === '+' || operator === '-') && negated(value);
  return positive
    ? assignment(target, operator === '+' ? '-' : '+', positive)
    : [{ kind: 'assign', target, operator, value }];
}

/** Whether a name for it would say no more than it does itself. */
export function isTrivial(expression: Expression): boolean {
  const size = negated(expression) ?? expression;
  return (
    size.kind === 'constant' ||
    (size.kind === 'literal' && [0, 1, true, false].some((value) => value === size.value))
  );
}
