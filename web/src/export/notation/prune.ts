// Removes all that the wanted functions don't need: functions, parameters, variables, fields and constants.
import { assignment, hasEffect, isTrivial, negated, not, rebuilt } from './simplify.js';
import {
  bareType,
  type Code,
  type Expression,
  type FunctionNode,
  isLiteral,
  literal,
  readsIn,
  type Statement,
  statementsIn,
  type Variable,
  walk,
} from './tree.js';

/** A variable, or the name of a private record's field. */
type Slot = Variable | string;

function slotOf(expression: Expression): Slot | undefined {
  if (expression.kind === 'variable') return expression.variable;
  return expression.kind === 'field' && expression.operands[0]?.type.endsWith('&')
    ? expression.name
    : undefined;
}

const slotsOf = (expressions: Expression[]): Set<Slot | undefined> => new Set(expressions.map(slotOf));
const endsBlock = ({ kind }: Statement): boolean => kind === 'return' || kind === 'break';

function calledFrom(functions: readonly FunctionNode[]): FunctionNode[] {
  const called = new Set(functions.filter(({ isPublic }) => isPublic));
  for (const { body } of called) {
    const names = new Set(readsIn(body).map((each) => each.kind === 'call' && each.name));
    for (const each of functions) if (names.has(each.name)) called.add(each);
  }
  return functions.filter((each) => called.has(each));
}

/** One round of removal. What it removes may leave more that is unused, so rounds are repeated. */
class Round {
  readonly #read: Set<Slot | undefined>;
  readonly #written: Set<Slot | undefined>;
  /** For each function, which of its parameters stay. */
  readonly #keeps: Map<string, boolean[]>;
  readonly #replaced = new Map<Variable, Expression>();
  removed = 0;

  constructor(private readonly functions: readonly FunctionNode[]) {
    const statements = functions.flatMap(({ body }) => statementsIn(body));
    const reads = functions.map(({ body }) => slotsOf(readsIn(body)));
    this.#read = new Set(reads.flatMap((each) => [...each]));
    this.#written = slotsOf(statements.flatMap((each) => (each.kind === 'assign' ? each.target : [])));
    this.#keeps = new Map(
      functions.map(({ name, isPublic, parameters }, index) => [
        name,
        parameters.map(
          ({ variable, isOptional }) => (isPublic && !isOptional) || reads[index]?.has(variable) === true,
        ),
      ]),
    );
  }

  run(): FunctionNode[] {
    return this.functions.map((each) => {
      const parameters = this.#kept(each.name, each.parameters);
      return { ...each, parameters, body: this.#block(each.body) };
    });
  }

  #kept<Item>(name: string, items: Item[]): Item[] {
    const kept = items.filter((_, index) => this.#keeps.get(name)?.[index]);
    this.removed += items.length - kept.length;
    return kept;
  }

  #expression(expression: Expression): Expression {
    if (expression.kind === 'variable') return this.#replaced.get(expression.variable) ?? expression;
    if (!('operands' in expression)) return expression;
    const slot = slotOf(expression);
    if (slot && !this.#written.has(slot)) {
      this.removed++;
      return literal(expression.type === 'boolean' ? false : 0);
    }
    const operands =
      expression.kind === 'call' ? this.#kept(expression.name, expression.operands) : expression.operands;
    return rebuilt(
      expression,
      operands.map((operand) => this.#expression(operand)),
    );
  }

  #block(block: readonly Statement[]): Statement[] {
    const statements = block.flatMap((statement) =>
      this.#statement(statement).map((each) => ({ ...each, comment: each.comment ?? statement.comment })),
    );
    const reached = statements.slice(0, statements.findIndex(endsBlock) + 1 || undefined);
    if (reached.length !== block.length) this.removed++;
    return reached;
  }

  #statement(statement: Statement): Statement[] {
    if (statement.kind === 'break') return [statement];
    if (statement.kind === 'return')
      return [{ ...statement, value: statement.value && this.#expression(statement.value) }];
    if (statement.kind === 'if') return this.#branch(statement);
    if (statement.kind === 'for') return this.#loop(statement);
    if (statement.kind === 'while')
      return [{ ...statement, test: this.#expression(statement.test), body: this.#block(statement.body) }];
    const value = this.#expression(statement.value);
    if (statement.kind === 'call') return [{ ...statement, value }];
    const slot = statement.kind === 'declare' ? statement.variable : slotOf(statement.target);
    if (!this.#read.has(slot) && !hasEffect(value)) return [];
    if (!this.#read.has(slot) && value.kind === 'call') return [{ kind: 'call', value }];
    if (statement.kind === 'assign') return assignment(statement.target, statement.operator, value);
    if (this.#written.has(slot) || !this.#isAlias(value)) return [{ ...statement, value }];
    this.#replaced.set(statement.variable, value);
    return [];
  }

  #isAlias(value: Expression): boolean {
    const size = negated(value) ?? value;
    return isTrivial(value) || (size.kind === 'variable' && !this.#written.has(size.variable));
  }

  #branch(statement: Extract<Statement, { kind: 'if' }>): Statement[] {
    const test = this.#expression(statement.test);
    const [consequent, alternate] = [this.#block(statement.consequent), this.#block(statement.alternate)];
    if (test.kind === 'literal') {
      this.removed++;
      return test.value ? consequent : alternate;
    }
    if (consequent.length > 0 || hasEffect(test)) return [{ ...statement, test, consequent, alternate }];
    return alternate.length > 0
      ? [{ ...statement, test: not(test), consequent: alternate, alternate: [] }]
      : [];
  }

  #loop(statement: Extract<Statement, { kind: 'for' }>): Statement[] {
    const [count, body] = [this.#expression(statement.count), this.#block(statement.body)];
    if (isLiteral(count, 0) || body.length === 0) return [];
    const isPlain =
      !this.#read.has(statement.variable) && !statementsIn(body).some(({ kind }) => kind === 'break');
    return isLiteral(count, 1) && isPlain ? body : [{ ...statement, count, body }];
  }
}

/** The wanted functions stay public, and any other that they call becomes private. */
export function pruned(code: Code, wanted: readonly string[]): Code {
  let functions = code.functions.map((each) => ({
    ...each,
    isPublic: each.isPublic && wanted.includes(each.name),
  }));
  for (let removed = 1; removed > 0; ) {
    const round = new Round(calledFrom(functions));
    functions = round.run();
    removed = round.removed;
  }
  functions = calledFrom(functions);
  const reads = functions.flatMap(({ body }) => readsIn(body));
  const names = new Set(reads.map((each) => each.kind === 'constant' && each.name));
  // A constant reads only those above it.
  for (const { name, value } of [...code.constants].reverse())
    if (names.has(name)) for (const each of walk(value)) names.add(each.kind === 'constant' && each.name);
  const [fields, types] = [slotsOf(reads), new Set(reads.map(({ type }) => bareType(type)))];
  for (const { result } of functions) types.add(bareType(result));
  const records = code.records
    .filter(({ name }) => types.has(name))
    .map((record) => {
      const groups = record.groups.map((group) =>
        group.filter(({ name }) => record.isPublic || fields.has(name)),
      );
      return { ...record, groups: groups.filter((group) => group.length > 0) };
    });
  return { constants: code.constants.filter(({ name }) => names.has(name)), records, functions };
}
