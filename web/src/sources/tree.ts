// What every format is read into: maps and lists of values, each of which knows where it stands in the text.
import type { Warning } from '../core/types.js';
import type { NumberRules } from '../text/number.js';

/** Real data is a few levels deep. The limit keeps the readers' recursion off the end of the stack. */
const DEEPEST_NESTING = 64;

export interface Scalar {
  kind: 'scalar';
  /** Without its quotes. It is empty for a null or an empty cell. */
  text: string;
  /** The characters that hold it, with any quotes. */
  start: number;
  end: number;
  /** For a YAML alias, the start of the value that it repeats. */
  copies?: number;
  /** Why its characters can't be replaced, if they can't. */
  readOnly?: string | undefined;
  /** Whether the format says that the game holds it as a whole number. */
  isInteger?: boolean;
  /** The unit that its column's heading names. */
  unit?: string | undefined;
  /** A cell that a short row leaves out stands at the row's end, and needs this many delimiters before it. */
  padding?: number;
}

export interface Child {
  /** In a list, its index. */
  key: string;
  node: Node;
  /** Whether a YAML merge key brought it in from another map. */
  isInherited?: boolean;
}

export interface Edit {
  start: number;
  end: number;
  text: string;
  /** How many of the text's first characters are delimiters that lengthen a short row. */
  padding?: number | undefined;
}

export interface Branch {
  kind: 'map' | 'list';
  start: number;
  children: Child[];
  /** Gives it a field that it hasn't got. `literal` is the value as the format writes it. */
  add?(key: string, literal: string): Edit;
  /** Whether `Damage` and `damage` are one key, as they are in INI. */
  ignoresCase?: boolean;
  /** Why it can't be read as an item, if it can't. */
  problem?: string | undefined;
}

export type Node = Scalar | Branch;

export interface Literal {
  kind: 'number' | 'text' | 'none';
  text: string;
}

export interface Tree {
  top: Branch;
  /** Where the items are by default, if that is not the top. */
  usual?: Branch | undefined;
  /** Whether the format holds one item a file, unless the source says where its items are. */
  isOneItem?: boolean;
  /** The value as the format writes it in place of `old`, or nothing if the format can't hold it. */
  write(literal: Literal, old: Scalar | undefined): string | undefined;
  table?: TableRules;
}

/** What only a table has. */
export interface TableRules {
  /** The decimal mark that its numbers show beyond doubt, and the one that a new number gets. */
  decimal: NumberRules['decimal'];
  mark: '.' | ',';
  /** The key of the column that a mapping names. */
  columnOf(name: string): string;
  notices: Warning[];
}

/** Thrown by a reader. `at` is an offset in the text. */
export class SyntaxFault {
  constructor(
    readonly reason: string,
    readonly at?: number,
  ) {}
}

export function checkDepth(depth: number, at: number): void {
  if (depth > DEEPEST_NESTING)
    throw new SyntaxFault(`Lists and maps can be nested at most ${DEEPEST_NESTING} deep.`, at);
}

export function scalar(text: string, start: number, end: number): Scalar {
  return { kind: 'scalar', text, start, end };
}

export function listOf(nodes: readonly Node[], start: number): Branch {
  return { kind: 'list', start, children: nodes.map((node, index) => ({ key: String(index), node })) };
}

export function insertion(at: number, text: string): Edit {
  return { start: at, end: at, text };
}

export function lineEndIn(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

/** Games that build an item from a list of components say what each one is in such a field. */
const LABEL_FIELDS = ['type', '$type', 'name', 'id'];

/** What a path may call a map in a list, in place of its index, which can differ from item to item. */
export function labelOf(node: Node): string | undefined {
  const labels = LABEL_FIELDS.map((field) =>
    node.kind === 'map' ? childrenCalled(node, field)[0]?.node : undefined,
  );
  return labels.find((label): label is Scalar => label?.kind === 'scalar' && /^\D/.test(label.text))?.text;
}

const indices = new WeakMap<Branch, Map<string, Child[]>>();

export const foldedKey = ({ ignoresCase }: Branch, key: string): string =>
  ignoresCase ? key.toLowerCase() : key;

function indexOf(branch: Branch): Map<string, Child[]> {
  const { kind, children } = branch;
  const index = new Map<string, Child[]>();
  const add = (key: string, child: Child): void =>
    void (index.get(key)?.push(child) ?? index.set(key, [child]));
  for (const child of children) {
    add(foldedKey(branch, child.key), child);
    const label = kind === 'list' ? labelOf(child.node) : undefined;
    if (label) add(label, child);
  }
  return index;
}

/** There is more than one where a file gives a field twice. */
export function childrenCalled(branch: Branch, key: string): readonly Child[] {
  if (!indices.has(branch)) indices.set(branch, indexOf(branch));
  return indices.get(branch)?.get(foldedKey(branch, key)) ?? [];
}

/** The map or list that holds the last step of a path, or that would hold it. */
export interface Place {
  parent: Branch;
  key: string;
  children: readonly Child[];
}

/** A key may itself hold dots, as "Max. Damage" does, so each step takes the longest key that fits. */
export function placeAt(parent: Branch, path: string): Place | undefined {
  const children = childrenCalled(parent, path);
  if (children.length > 0 || !path.includes('.')) return { parent, key: path, children };
  for (let dot = path.lastIndexOf('.'); dot > 0; dot = path.lastIndexOf('.', dot - 1)) {
    const key = path.slice(0, dot);
    const steps = childrenCalled(parent, key);
    // If a name occurs twice, it is not known which one the game reads, so the caller gets both.
    if (steps.length > 1) return { parent, key, children: steps };
    const node = steps[0]?.node;
    if (node && node.kind !== 'scalar') return placeAt(node, path.slice(dot + 1));
  }
  return undefined;
}

export function nodeAt(parent: Branch, path: string): Node | undefined {
  return placeAt(parent, path)?.children[0]?.node;
}
