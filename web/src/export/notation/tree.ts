// The typed tree that every language is printed from. It has no vector arithmetic and no inline function left.
import type { AssignOperator, BinaryOperator, Typed } from './syntax.js';

export type Scalar = number | boolean | string | null;

/** Two variables may have one name until `nameVariables` has run, so they are told apart by identity. */
export type Variable = Typed;

export interface Literal {
  kind: 'literal';
  type: string;
  value: Scalar;
}

/** `name` is the operator, or the function, field or axis. It is empty for the other kinds. */
export interface Compound {
  kind:
    | 'binary'
    | 'negate'
    | 'not'
    | 'conditional'
    | 'math'
    | 'call'
    | 'sweep'
    | 'field'
    | 'axis'
    | 'index'
    | 'length'
    | 'push'
    | 'vector'
    | 'record'
    | 'list';
  type: string;
  name: string;
  operands: Expression[];
}

export type Expression =
  | Literal
  | Compound
  | { kind: 'variable'; type: string; variable: Variable }
  | { kind: 'constant'; type: string; name: string; value: Scalar | readonly number[] | undefined };

/** The statements that come from one line of the notation share one comment, which is printed once. */
export type Statement = { comment?: string[] | undefined } & (
  | { kind: 'declare'; variable: Variable; value: Expression }
  | { kind: 'assign'; target: Expression; operator: AssignOperator; value: Expression }
  | { kind: 'if'; test: Expression; consequent: Statement[]; alternate: Statement[] }
  | { kind: 'while'; test: Expression; body: Statement[] }
  | { kind: 'for'; variable: Variable; count: Expression; body: Statement[] }
  | { kind: 'return'; value?: Expression | undefined }
  | { kind: 'break' }
  | { kind: 'call'; value: Expression }
);

export interface Parameter {
  variable: Variable;
  fallback?: Expression | undefined;
  isOptional: boolean;
}

interface Declared {
  name: string;
  comment: string[];
}

export interface ConstantNode extends Declared {
  value: Expression;
}

export interface RecordNode extends Declared {
  /** A public record is a result. A private one is a function's working state, and is passed by reference. */
  isPublic: boolean;
  /** The fields of one group were one vector. */
  groups: Typed[][];
}

export interface FunctionNode extends Declared {
  isPublic: boolean;
  isExact: boolean;
  parameters: Parameter[];
  result: string;
  body: Statement[];
}

export interface Code {
  constants: ConstantNode[];
  records: RecordNode[];
  functions: FunctionNode[];
}

export const COMPARISONS: readonly BinaryOperator[] = ['<', '<=', '>', '>=', '===', '!=='];

/** A type without the mark that it may be null, or is passed by reference. */
export const bareType = (type: string): string => type.replace(/[?&]$/, '');

export function literal(value: Scalar, type: string = value === null ? 'null' : typeof value): Literal {
  // Adding 0 turns a negative zero into a plain one.
  return { kind: 'literal', type, value: typeof value === 'number' ? value + 0 : value };
}

export function compound(
  kind: Compound['kind'],
  type: string,
  name: string,
  ...operands: Expression[]
): Compound {
  return { kind, type, name, operands };
}

export const variableRef = (variable: Variable): Expression => ({
  kind: 'variable',
  type: variable.type,
  variable,
});

export const isLiteral = (expression: Expression, value: Scalar): boolean =>
  expression.kind === 'literal' && expression.value === value;

/** The expression and all those inside it. */
export function* walk(expression: Expression): Generator<Expression> {
  yield expression;
  if ('operands' in expression) for (const operand of expression.operands) yield* walk(operand);
}

export function blocksOf(statement: Statement): Statement[][] {
  if (statement.kind === 'if') return [statement.consequent, statement.alternate];
  return 'body' in statement ? [statement.body] : [];
}

export function statementsIn(block: readonly Statement[]): Statement[] {
  return block.flatMap((statement) => [statement, ...blocksOf(statement).flatMap(statementsIn)]);
}

/** What a statement reads. Assigning to a field reads its record, but not the field. */
function operandsOf(statement: Statement): Expression[] {
  if (statement.kind === 'assign')
    return [...('operands' in statement.target ? statement.target.operands : []), statement.value];
  if ('test' in statement) return [statement.test];
  if (statement.kind === 'for') return [statement.count];
  return 'value' in statement && statement.value ? [statement.value] : [];
}

export function readsIn(block: readonly Statement[]): Expression[] {
  return statementsIn(block).flatMap((statement) => operandsOf(statement).flatMap((each) => [...walk(each)]));
}

export function isSame(a: Expression, b: Expression): boolean {
  if (a.kind === 'literal') return isLiteral(b, a.value);
  if (a.kind === 'variable') return b.kind === 'variable' && a.variable === b.variable;
  if (a.kind === 'constant') return b.kind === 'constant' && a.name === b.name;
  return (
    'operands' in b &&
    a.kind === b.kind &&
    a.name === b.name &&
    a.operands.every((operand, index) => isSame(operand, b.operands[index] ?? literal(null)))
  );
}
