import type { FunctionSyntax, ParameterSyntax, Term, Typed } from './syntax.js';
import type { Statement } from './tree.js';
import type { Value } from './vectors.js';

/** What a name stands for. */
export type Meaning =
  | { kind: 'value'; value: Value; isConstant: boolean }
  | { kind: 'constant'; value: () => Value }
  | { kind: 'settings'; read: (key: string) => Value }
  | { kind: 'record'; isPublic: boolean; fields: Typed[] }
  | { kind: 'function'; parameters: ParameterSyntax[]; result: string }
  | { kind: 'inline'; syntax: FunctionSyntax };

/** Where an expression stands: its names, and the statements that have been written before it. */
export interface Place {
  scope: Scope;
  block: Statement[];
}

export class Scope {
  readonly #names = new Map<string, Meaning>();

  constructor(private readonly outer?: Scope) {}

  define(name: string, meaning: Meaning): void {
    this.#names.set(name, meaning);
  }

  find(name: string): Meaning | undefined {
    return this.#names.get(name) ?? this.outer?.find(name);
  }

  /** What the term stands for, if it is a plain name. */
  meaningOf(term: Term): Meaning | undefined {
    return term.kind === 'name' ? this.find(term.name) : undefined;
  }
}
