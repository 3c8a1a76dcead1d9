/** One export, as far as it decides how things are spelt. */
export interface Unit {
  /** The person's name for it, if they gave one. */
  name: string | undefined;
  /** Its name otherwise, such as "Aim". */
  usualName: string;
  /** Whether vectors have two parts. */
  flat: boolean;
  isGodot: boolean;
}

/** Its name is already spelt; its type is the notation's. */
export interface Variable {
  name: string;
  type: string;
}

export interface Argument extends Variable {
  /** The spelt value that it takes when it is left out. */
  fallback?: string | undefined;
  isUsed: boolean;
}

export interface Signature {
  name: string;
  isPublic: boolean;
  parameters: Argument[];
  result: string | undefined;
}

/** How a language spells the notation. Expressions and statements come to it already spelt. */
export interface Dialect {
  comment: string;
  indent: string;
  /** Ends a simple statement. */
  terminator: string;
  /** Ends a block, if anything does. */
  close: string | undefined;
  /** Goes before a vector's part to make it a double, where it isn't one already. */
  widening?: string;
  /** What stands between a `Sweep` and its arguments, where anything does. */
  invocation?: string;
  /** Operators and other words that differ from the notation's. */
  words: Readonly<Record<string, string>>;
  math(name: string): string;

  constantName(name: string): string;
  functionName(name: string, isPublic: boolean): string;
  /** A public function, as the game's code calls it. */
  callName(name: string): string;
  variableName(name: string): string;
  /** With its dot. `x`, `y` and `z` are a vector's. */
  member(name: string): string;
  /** The same, of a value that might have been null. */
  unwrapped(name: string): string;
  /** A record that a call may change. */
  byReference?(name: string): string;

  vector(parts: string[]): string;
  value(record: string, fields: [name: string, value: string][]): string;
  /** A record of zeros, or an empty list. */
  create(type: string): string;
  choose(condition: string, then: string, otherwise: string): string;

  constant(name: string, value: string, isNumber: boolean): string;
  record(name: string, fields: Variable[][], isPublic: boolean): string[];
  openFunction(signature: Signature): string[];
  declare(variable: Variable, value: string, changes: boolean): string;
  update(target: string, operator: string, value: string): string;
  guard(condition: string, statement: string): string;
  openIf(condition: string): string[];
  openElse(condition?: string): string[];
  openWhile(condition: string): string[];
  /** Counts from 0 to one less than `count`. */
  openLoop(index: string, count: string): string[];
  append(list: string, item: string): string;

  /** The whole file, around its spelt declarations. `publicNames` are those of the notation. */
  file(body: string[], publicNames: string[]): string[];
}

export const same = (name: string): string => name;
export const pascal = (name: string): string => name.replace(/./, (first) => first.toUpperCase());
export const snake = (name: string): string => name.replace(/(?<=[a-z\d])[A-Z]/g, '_$&').toLowerCase();
export const pascalOfConstant = (name: string): string => name.toLowerCase().split('_').map(pascal).join('');
export const indented = (lines: string[], indent: string): string[] =>
  lines.map((line) => line && indent + line);

/** What C++, C# and TypeScript have in common. */
export const C_FAMILY = {
  comment: '//',
  terminator: ';',
  close: '}',
  variableName: same,
  choose: (condition, then, otherwise) => `${condition} ? ${then} : ${otherwise}`,
  update: (target, operator, value) => `${target} ${operator}= ${value};`,
  guard: (condition, statement) => `if (${condition}) ${statement}`,
  openIf: (condition) => [`if (${condition}) {`],
  openElse: (condition) => [condition ? `} else if (${condition}) {` : '} else {'],
  openWhile: (condition) => [`while (${condition}) {`],
} satisfies Partial<Dialect>;
