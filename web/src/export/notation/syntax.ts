// A notation file as the build parses it. docs/notation.md describes the notation.

export type BinaryOperator = '+' | '-' | '*' | '/' | '<' | '<=' | '>' | '>=' | '===' | '!==' | '&&' | '||';
/** What stands before the equals sign of an assignment. */
export type AssignOperator = '' | '+' | '-' | '*';

export type Term =
  | { kind: 'literal'; value: number | boolean | string | null }
  | { kind: 'name'; name: string }
  | { kind: 'member'; object: Term; name: string }
  | { kind: 'index'; list: Term; index: Term }
  | { kind: 'call'; callee: Term; args: Term[] }
  | { kind: 'unary'; operator: '-' | '!'; operand: Term }
  | { kind: 'binary'; operator: BinaryOperator; left: Term; right: Term }
  | { kind: 'conditional'; test: Term; consequent: Term; alternate: Term }
  | { kind: 'object'; fields: [name: string, value: Term][] };

export interface Located {
  line: number;
  /** The `//` lines above it, which exported code keeps. */
  comment?: string[] | undefined;
}

export type Step = Located &
  (
    | {
        kind: 'declare';
        name: string;
        isConstant: boolean;
        type?: string | undefined;
        value?: Term | undefined;
      }
    | { kind: 'assign'; target: Term; operator: AssignOperator; value: Term }
    | { kind: 'if'; test: Term; consequent: Step[]; alternate: Step[] }
    | { kind: 'while'; test: Term; body: Step[] }
    | { kind: 'for'; name: string; count: Term; body: Step[] }
    | { kind: 'return'; value?: Term | undefined }
    | { kind: 'break' }
    | { kind: 'call'; call: Term }
  );

export interface Typed {
  name: string;
  /** Such as `number`, `Shot?` for one that may be null, or `Vector[]`. */
  type: string;
}

export interface ParameterSyntax extends Typed {
  fallback?: Term | undefined;
  /** A public function has it only if its code reads it. */
  isOptional: boolean;
}

export interface FunctionSyntax extends Located {
  /** An arrow function is copied into each place that calls it. */
  kind: 'function' | 'inline';
  name: string;
  isPublic: boolean;
  /** Whether its comparisons have to be exact, which they are not by default in GML. */
  isExact: boolean;
  parameters: ParameterSyntax[];
  result: string;
  body: Step[];
}

export type Definition =
  | FunctionSyntax
  | (Located &
      (
        | { kind: 'constant'; name: string; value: Term }
        | { kind: 'record'; name: string; isPublic: boolean; fields: Typed[] }
        | { kind: 'if'; test: Term; consequent: Definition[]; alternate: Definition[] }
      ));

export interface NotationFile {
  file: string;
  definitions: Definition[];
}
