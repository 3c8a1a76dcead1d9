// The notation's vector arithmetic, written out for each axis.
import { AXES } from '../../core/vector.js';
import { binary } from './simplify.js';
import type { BinaryOperator } from './syntax.js';
import { compound, type Expression } from './tree.js';

/** A `Vec` is one number for each axis. Those have 64 bits, which an engine's own `Vector` may not. */
export type Value = Expression | Expression[];

export const axisName = (name: string, axis: number): string => name + AXES[axis]?.toUpperCase();

export const isVector = (value: Value): boolean => Array.isArray(value) || value.type === 'Vector';

export function partsOf(value: Value, axes: number): Expression[] {
  if (Array.isArray(value)) return value;
  if (value.type !== 'Vector') throw new Error(`Expected a vector, not ${value.type}.`);
  if (value.kind === 'vector') return value.operands;
  return AXES.slice(0, axes).map((axis) => compound('axis', 'number', axis, value));
}

export function single(value: Value): Expression {
  if (Array.isArray(value)) throw new Error('Expected one value, not a Vec.');
  return value;
}

export function numeric(value: Value): Expression {
  const expression = single(value);
  if (expression.type !== 'number' && expression.type !== 'int')
    throw new Error(`Expected a number, not ${expression.type}.`);
  return expression;
}

/** Vectors add to vectors, and are scaled by numbers. */
export function arithmetic(operator: BinaryOperator, left: Value, right: Value, axes: number): Value {
  if (!isVector(left) && !isVector(right)) return binary(operator, numeric(left), numeric(right));
  if (operator === '+' || operator === '-') {
    const others = partsOf(right, axes);
    return partsOf(left, axes).map((part, axis) => binary(operator, part, others[axis] as Expression));
  }
  return operator === '*' && isVector(right)
    ? partsOf(right, axes).map((part) => binary(operator, numeric(left), part))
    : partsOf(left, axes).map((part) => binary(operator, part, numeric(right)));
}

export function dot(left: Expression[], right: Expression[]): Expression {
  return left
    .map((part, axis) => binary('*', part, right[axis] as Expression))
    .reduce((sum, term) => binary('+', sum, term));
}
