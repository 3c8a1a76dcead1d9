// Prints constants, records and functions in one language.
import type { Dialect } from './dialect.js';
import {
  type Code,
  type FunctionNode,
  readsIn,
  type Statement,
  statementsIn,
  type Variable,
} from './notation/tree.js';
import { nameVariables } from './notation/variable-names.js';
import { ExpressionPrinter, isWhole } from './print-expression.js';
import { indented } from './words.js';

/** A name in backticks is written as the language has it. */
function commentLines(dialect: Dialect, lines: readonly string[], marker = dialect.comment): string[] {
  const translated = (_: string, word: string): string =>
    word === 'null' ? (dialect.words[word] ?? word) : `\`${dialect.variableName(word)}\``;
  return lines.map((line) => `${marker} ${line.replace(/`(\w+)`/g, translated)}`);
}

class FunctionPrinter {
  readonly #expressions: ExpressionPrinter;
  readonly #read: Set<Variable | false>;
  readonly #assigned: Set<Variable | false>;

  constructor(
    private readonly dialect: Dialect,
    code: Code,
    private readonly node: FunctionNode,
  ) {
    this.#expressions = new ExpressionPrinter(
      dialect,
      code,
      nameVariables(
        node,
        code.functions.map(({ name }) => name),
      ),
    );
    this.#read = new Set(readsIn(node.body).map((each) => each.kind === 'variable' && each.variable));
    this.#assigned = new Set(
      statementsIn(node.body).map(
        (each) => each.kind === 'assign' && each.target.kind === 'variable' && each.target.variable,
      ),
    );
  }

  lines(): string[] {
    const { dialect } = this;
    const { name, isPublic, isExact, parameters: given, result, body, comment } = this.node;
    const parameters = given.map(({ variable, fallback }, index) => {
      // Only the last parameters can be left out, and only by the game's own calls.
      const mayBeLeftOut = isPublic && given.slice(index).every((later) => later.fallback);
      return {
        ...this.#argument(variable),
        fallback: mayBeLeftOut ? fallback && this.#expressions.print(fallback) : undefined,
      };
    });
    return [
      ...commentLines(dialect, comment, isPublic ? dialect.docComment : undefined),
      ...dialect.function(
        { name: dialect.functionName(name, isPublic), isPublic, isExact, parameters, result },
        this.#block(body),
      ),
    ];
  }

  #argument(variable: Variable): Variable & { isUsed: boolean } {
    return {
      name: this.#expressions.nameOf(variable),
      type: variable.type,
      isUsed: this.#read.has(variable),
    };
  }

  #block(block: readonly Statement[]): string[] {
    return block.flatMap((statement, index) => {
      const isFirst = block.findIndex(({ comment }) => comment === statement.comment) === index;
      return [
        ...commentLines(this.dialect, (isFirst && statement.comment) || []),
        ...this.#statement(statement),
      ];
    });
  }

  #inner(block: readonly Statement[]): string[] {
    return indented(this.#block(block), this.dialect.indent);
  }

  #statement(statement: Statement): string[] {
    const { dialect } = this;
    const [expressions, end] = [this.#expressions, dialect.terminator];
    const closing = dialect.close ? [dialect.close] : [];
    switch (statement.kind) {
      case 'declare': {
        const { variable, value } = statement;
        return [
          dialect.declare(this.#argument(variable), expressions.print(value), this.#assigned.has(variable)),
        ];
      }
      case 'assign':
        return [
          `${expressions.print(statement.target)} ${statement.operator}= ${expressions.print(statement.value)}${end}`,
        ];
      case 'call':
        return [expressions.print(statement.value) + end];
      case 'break':
        return [`break${end}`];
      case 'return':
        return [statement.value ? `return ${expressions.print(statement.value)}${end}` : `return${end}`];
      case 'while':
        return [
          ...dialect.openWhile(expressions.print(statement.test)),
          ...this.#inner(statement.body),
          ...closing,
        ];
      case 'for': {
        const { variable, count, body } = statement;
        return [
          ...dialect.openLoop(this.#argument(variable), expressions.count(count), isWhole(count)),
          ...this.#inner(body),
          ...closing,
        ];
      }
      case 'if': {
        const { test, consequent, alternate } = statement;
        const [line, ...more] = this.#block(consequent);
        const isGuard =
          more.length === 0 && alternate.length === 0 && !/^(if|declare)$/.test(consequent[0]?.kind ?? '');
        if (line && isGuard) return [dialect.guard(expressions.print(test), line)];
        return [
          ...dialect.openIf(expressions.print(test)),
          ...this.#inner(consequent),
          ...this.#otherwise(alternate),
          ...closing,
        ];
      }
    }
  }

  #otherwise(block: readonly Statement[]): string[] {
    const [only, other] = block;
    if (!only) return [];
    if (other || only.kind !== 'if' || only.comment)
      return [...this.dialect.openElse(), ...this.#inner(block)];
    return [
      ...this.dialect.openElse(this.#expressions.print(only.test)),
      ...this.#inner(only.consequent),
      ...this.#otherwise(only.alternate),
    ];
  }
}

function constantLines(dialect: Dialect, code: Code): string[] {
  const expressions = new ExpressionPrinter(dialect, code);
  return code.constants.flatMap(({ name, comment, value }, index) => [
    ...(comment === code.constants[index - 1]?.comment ? [] : commentLines(dialect, comment)),
    dialect.constant(
      { name: dialect.constantName(name), type: value.kind === 'list' ? value.type : 'number' },
      expressions.print(value),
      value.kind === 'literal',
    ),
  ]);
}

/** Gives blocks of lines, which the file separates with empty lines. Some blocks may be empty. */
export function printCode(dialect: Dialect, code: Code): Record<keyof Code, string[][]> {
  return {
    constants: [constantLines(dialect, code)],
    records: code.records.map(({ name, comment, groups, isPublic }) => {
      const lines = dialect.record(name, groups, isPublic);
      return lines.length > 0 ? [...commentLines(dialect, comment), ...lines] : [];
    }),
    functions: code.functions.map((node) => new FunctionPrinter(dialect, code, node).lines()),
  };
}
