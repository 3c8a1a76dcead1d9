import type { Typed } from './notation/syntax.js';
import { same } from './words.js';

/** The settings of one export that decide how its code is written. */
export interface Unit {
  /** The user's name for it, if they gave one. */
  name: string | undefined;
  /** Its name otherwise, such as "Aim". */
  usualName: string;
  /** Whether vectors have two parts. */
  flat: boolean;
  isGodot: boolean;
}

/** Its name is the language's, and its type is the notation's. */
export interface Argument extends Typed {
  /** The value that it takes when it is left out. */
  fallback?: string | undefined;
  isUsed: boolean;
}

export interface Signature {
  name: string;
  isPublic: boolean;
  isExact: boolean;
  parameters: Argument[];
  result: string;
}

export interface DataField extends Typed {
  comment: string;
  /** What a new record holds. */
  fallback: string;
}

/** A project's items of one kind. */
export interface DataTable {
  /** Such as `weapons`, whose record is `Weapon`. */
  name: string;
  record: string;
  /** Each name is a string literal. */
  items: { name: string; values: [field: string, value: string][] }[];
}

/** How one language writes each part of the tree. It is given the inner parts as text. */
export interface Dialect {
  comment: string;
  /** Starts the comment above a public function or a record, where that differs. */
  docComment?: string;
  indent: string;
  /** Ends a simple statement. */
  terminator: string;
  /** Ends a block, if anything does. */
  close: string | undefined;
  /** Makes a double of a whole number or a vector's part, where those have types of their own. */
  widened?(value: string): string;
  /** Whether arithmetic on two parts of vectors would keep only 32 bits. */
  hasFloatVectors?: boolean;
  /** Whether a conditional needs brackets inside another one. */
  bracketsConditionals?: boolean;
  /** Operators, `null` and `Infinity`, where they differ from the notation's. */
  words: Readonly<Record<string, string>>;
  /** `isCount` is set where the number stands beside whole ones. */
  number(value: number, isCount: boolean): string;
  text(value: string): string;
  choice(type: string, key: string): string;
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
  /** An argument that the call may change. */
  byReference?(name: string): string;
  /** What is called to use a `Sweep` of this name. */
  sweep?(name: string): string;

  vector(parts: string[]): string;
  value(record: string, fields: [name: string, value: string][]): string;
  /** A private record of zeros, or an empty list of vectors. */
  create(type: string): string;
  numbers(items: string[]): string;
  item(list: string, index: string): string;
  length(list: string): string;
  append(list: string, item: string): string;
  choose(condition: string, consequent: string, alternate: string): string;

  constant(constant: Typed, value: string, isLiteral: boolean): string;
  record(name: string, groups: Typed[][], isPublic: boolean): string[];
  choices(type: string, keys: readonly string[]): string[];
  dataRecord(name: string, fields: DataField[]): string[];
  table(table: DataTable): string[];
  /** The body is not indented yet. */
  function(signature: Signature, body: string[]): string[];
  declare(variable: Typed, value: string, changes: boolean): string;
  guard(condition: string, statement: string): string;
  openIf(condition: string): string[];
  openElse(condition?: string): string[];
  openWhile(condition: string): string[];
  /** Counts from 0 to one less than `count`. */
  openLoop(index: Argument, count: string, isWhole: boolean): string[];

  /** Wraps the declarations in the language's file header and footer. The public names are the notation's. */
  file(body: string[], functions: string[], tables: string[]): string[];
}

/** Whole numbers past a billion get an exponent, since they would overflow an integer literal. */
export const plainNumber = (value: number): string =>
  Math.abs(value) >= 1e9 ? value.toExponential().replace('+', '') : String(value);

export const zeroOf = (type: string): string => (type === 'boolean' ? 'false' : '0');

/** What C++, C#, GML and TypeScript have in common. */
export const C_FAMILY = {
  comment: '//',
  terminator: ';',
  close: '}',
  number: plainNumber,
  variableName: same,
  item: (list, index) => `${list}[${index}]`,
  choose: (condition, consequent, alternate) => `${condition} ? ${consequent} : ${alternate}`,
  guard: (condition, statement) => `if (${condition}) ${statement}`,
  openIf: (condition) => [`if (${condition}) {`],
  openElse: (condition) => [condition ? `} else if (${condition}) {` : '} else {'],
  openWhile: (condition) => [`while (${condition}) {`],
} satisfies Partial<Dialect>;

export const EQUALITY = { '===': '==', '!==': '!=' };
