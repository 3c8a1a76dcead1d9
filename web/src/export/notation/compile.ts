// Turns notation files into typed code for given settings.
import { camel } from '../words.js';
import type { Context } from './expressions.js';
import { Scope } from './scope.js';
import { isTrivial, knownValue } from './simplify.js';
import { atLine, declared, NotationError, Statements } from './statements.js';
import type { Definition, FunctionSyntax, NotationFile, ParameterSyntax } from './syntax.js';
import {
  type Code,
  type ConstantNode,
  type Expression,
  type Parameter,
  type Statement,
  variableRef,
} from './tree.js';
import { axisName, single, type Value } from './vectors.js';

type Of<Kind extends Definition['kind']> = Extract<Definition, { kind: Kind }>;

/** Where the code finds what it is tuned to. */
export interface Bindings extends Pick<Context, 'axes' | 'item' | 'mayBe'> {
  /** By the name that stands before the dot, as `weapon` does in `weapon.damage`. */
  settings: Record<string, (key: string) => Value>;
  /** The settings that are named constants. */
  constants: ConstantNode[];
}

class Compiler {
  readonly #globals = new Scope();
  readonly #statements: Statements;
  readonly #code: Omit<Code, 'constants'> = { records: [], functions: [] };
  /** Those that follow from the settings, in the order of their definitions. */
  readonly #derived: Map<string, ConstantNode>[] = [];
  /** A constant that depends on the item is a variable at the top of each function that reads it. */
  #opening: Statement[] = [];
  #known = new Map<string, Value>();

  constructor(private readonly bindings: Bindings) {
    this.#statements = new Statements({ ...bindings, globals: this.#globals });
    for (const [name, read] of Object.entries(bindings.settings))
      this.#globals.define(name, { kind: 'settings', read });
  }

  get code(): Code {
    return {
      ...this.#code,
      constants: [...this.bindings.constants, ...this.#derived.flatMap((each) => [...each.values()])],
    };
  }

  define(definitions: readonly Definition[]): void {
    for (const definition of definitions)
      atLine(definition.line, () => {
        [this.#opening, this.#known] = [[], new Map()];
        if (definition.kind === 'constant') this.#constant(definition);
        else if (definition.kind === 'record') this.#record(definition);
        else if (definition.kind === 'if') this.#either(definition);
        else if (definition.kind === 'inline')
          this.#globals.define(definition.name, { kind: 'inline', syntax: definition });
        else this.#function(definition);
      });
  }

  #either({ test, consequent, alternate }: Of<'if'>): void {
    const holds = knownValue(
      this.#statements.expressions.typed(test, { scope: this.#globals, block: [] }, 'boolean'),
    );
    if (holds !== false) this.define(consequent);
    if (holds !== true) this.define(alternate);
  }

  #constant({ name, value: term, comment = [] }: Of<'constant'>): void {
    const nodes = new Map<string, ConstantNode>();
    const named = (key: string, local: string, value: Expression): Expression => {
      if (isTrivial(value) || (value.kind === 'literal' && comment.length === 0)) return value;
      const known = knownValue(value);
      if (known === undefined) return single(declared(local, value, this.#opening));
      nodes.set(key, { name: key, comment, value });
      return { kind: 'constant', type: 'number', name: key, value: known };
    };
    const work = (): Value => {
      const value = this.#statements.expressions.value(term, { scope: this.#globals, block: this.#opening });
      if (!Array.isArray(value)) return named(name, camel(name), value);
      return value.map((part, axis) => named(axisName(`${name}_`, axis), axisName(camel(name), axis), part));
    };
    const value = (): Value => {
      const known = this.#known.get(name) ?? work();
      this.#known.set(name, known);
      return known;
    };
    // Working it out before its own name is defined checks that it reads only what stands above it.
    value();
    this.#derived.push(nodes);
    this.#globals.define(name, { kind: 'constant', value });
  }

  #expanded(name: string, type: string): { name: string; type: string }[] {
    if (type !== 'Vec') return [{ name, type: this.#statements.expressions.typeOf(type) }];
    return Array.from({ length: this.bindings.axes }, (_, axis) => ({
      name: axisName(name, axis),
      type: 'number',
    }));
  }

  #record({ name, isPublic, fields, comment = [] }: Of<'record'>): void {
    this.#code.records.push({
      name,
      comment,
      isPublic,
      groups: fields.map((field) => this.#expanded(field.name, field.type)),
    });
    this.#globals.define(name, { kind: 'record', isPublic, fields });
  }

  #parameters({ name, type, fallback, isOptional }: ParameterSyntax, scope: Scope): Parameter[] {
    const variables = this.#expanded(name, type);
    const reads = variables.map(variableRef);
    scope.define(name, {
      kind: 'value',
      value: type === 'Vec' ? reads : (reads[0] as Expression),
      isConstant: false,
    });
    const usual = fallback && this.#statements.expressions.typed(fallback, { scope, block: [] }, type);
    return variables.map((variable) => ({ variable, fallback: usual, isOptional }));
  }

  #function({
    name,
    isPublic,
    isExact,
    parameters: written,
    result,
    body: steps,
    comment = [],
  }: FunctionSyntax): void {
    const { item } = this.bindings;
    const scope = new Scope(this.#globals);
    const parameters = [
      ...(item?.kind === 'variable' ? [{ variable: item.variable, isOptional: false }] : []),
      ...written.flatMap((parameter) => this.#parameters(parameter, scope)),
    ];
    this.#statements.result = this.#statements.expressions.typeOf(result);
    const body = this.#statements.block(steps, scope);
    this.#code.functions.push({
      name,
      comment,
      isPublic,
      isExact,
      parameters,
      result,
      body: [...this.#opening, ...body],
    });
    this.#globals.define(name, { kind: 'function', parameters: written, result });
  }
}

/** Each file may use what the files before it define. */
export function compile(files: readonly NotationFile[], bindings: Bindings): Code {
  const compiler = new Compiler(bindings);
  for (const { file, definitions } of files) {
    try {
      compiler.define(definitions);
    } catch (error) {
      throw error instanceof NotationError ? new NotationError(`${file}, ${error.message}`) : error;
    }
  }
  return compiler.code;
}
