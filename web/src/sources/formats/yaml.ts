// YAML, and Unity's assets, which are YAML under a header of Unity's own.
import type { ParsedNode, YAMLError, YAMLMap } from 'yaml';
import type { Libraries } from '../libraries.js';
import {
  type Branch,
  type Child,
  checkDepth,
  childrenCalled,
  insertion,
  type Literal,
  lineEndIn,
  listOf,
  type Node,
  type Scalar,
  SyntaxFault,
  scalar,
  type Tree,
} from '../tree.js';

const MOST_ALIASES = 20_000;
/** A merge key copies the other map's fields, so a chain of merges could otherwise make a small file huge. */
const MOST_MERGED_FIELDS = 1_000_000;

/** Text that no version of YAML reads as a number, a flag or a null. */
const SAFE_UNQUOTED = /^(?!(y|n|yes|no|on|off|true|false|null)$)[a-z_<]([\w <>.()/-]*[\w.)])?$/i;

function quoted(text: string): string {
  // JSON leaves these as they are, and YAML takes them for line breaks or refuses them.
  return JSON.stringify(text).replace(
    /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

const keyText = (key: string): string => (SAFE_UNQUOTED.test(key) ? key : quoted(key));

class TreeBuilder {
  readonly #anchors = new Map<string, Node>();
  #aliases = 0;
  #mergedFields = 0;

  constructor(
    private readonly text: string,
    private readonly yaml: Libraries['yaml'],
  ) {}

  /** `at` is the position to use for a value that has no characters. */
  nodeOf(given: ParsedNode | null, depth: number, at: number): Node {
    if (!given) return { ...scalar('', at, at), readOnly: 'It has no place for a value.' };
    const [start, end] = given.range;
    checkDepth(depth, start);
    if (this.yaml.isAlias(given)) return this.#aliased(given.source, start, end);
    let node: Node;
    if (this.yaml.isScalar(given)) {
      const isNull = given.type === 'PLAIN' && /^(~|null|Null|NULL)$/.test(given.source);
      const readOnly = given.type?.startsWith('BLOCK') ? 'It is a block of text.' : undefined;
      node = { ...scalar(isNull ? '' : given.source, start, end), readOnly };
    } else if (this.yaml.isMap(given)) {
      node = this.#mapOf(given as YAMLMap.Parsed, depth);
    } else {
      const items = given.items as ParsedNode[];
      node = listOf(
        items.map((item) => this.nodeOf(item, depth + 1, start)),
        start,
      );
    }
    if (given.anchor) this.#anchors.set(given.anchor, node);
    return node;
  }

  /** An alias shares its anchor's node and copies nothing, so that nested aliases take no more room than their text. */
  #aliased(anchor: string, start: number, end: number): Node {
    if (++this.#aliases > MOST_ALIASES)
      throw new SyntaxFault(`A file can have at most ${MOST_ALIASES} aliases.`, start);
    const node = this.#anchors.get(anchor);
    if (!node) throw new SyntaxFault('This alias refers to no anchor that is complete before it.', start);
    return node.kind === 'scalar' ? { ...scalar(node.text, start, end), copies: node.start } : node;
  }

  #mapOf({ items, range: [start], flow }: YAMLMap.Parsed, depth: number): Branch {
    const [children, bases]: [Child[], Node[]] = [[], []];
    for (const { key, value } of items) {
      const name = this.nodeOf(key, depth + 1, start);
      const node = this.nodeOf(value, depth + 1, name.start);
      if (name.kind !== 'scalar') continue;
      if (name.text !== '<<') children.push({ key: name.text, node });
      else for (const base of node.kind === 'list' ? node.children : [{ node }]) bases.push(base.node);
    }
    const taken = new Set(bases.length > 0 ? children.map(({ key }) => key) : []);
    for (const { key, node } of bases.flatMap((base) => this.#mergedFrom(base, start))) {
      if (!taken.has(key)) children.push({ key, node, isInherited: true });
      taken.add(key);
    }
    const last = items.at(-1)?.key?.range[0];
    return {
      kind: 'map',
      start,
      children,
      ...(last !== undefined && { add: this.#addingBefore(last, flow) }),
    };
  }

  #mergedFrom(base: Node, at: number): Child[] {
    if (base.kind !== 'map') throw new SyntaxFault('A merge key takes a map, or a list of maps.', at);
    this.#mergedFields += base.children.length;
    if (this.#mergedFields > MOST_MERGED_FIELDS)
      throw new SyntaxFault(`Merge keys can bring in at most ${MOST_MERGED_FIELDS} fields in one file.`, at);
    return base.children;
  }

  /** A new field goes before the last one, whose column is the map's indentation. */
  #addingBefore(keyStart: number, isFlow = false): NonNullable<Branch['add']> {
    return (key, literal) => {
      const { text } = this;
      const lineStart = Math.max(text.lastIndexOf('\n', keyStart), text.lastIndexOf('\r', keyStart)) + 1;
      const gap = isFlow ? ', ' : lineEndIn(text) + ' '.repeat(keyStart - lineStart);
      return insertion(keyStart, `${keyText(key)}: ${literal}${gap}`);
    };
  }
}

function written(source: string, { kind, text }: Literal, old: Scalar | undefined): string {
  const quote = old && source[old.start];
  let literal = kind === 'none' ? 'null' : text;
  if (kind === 'text' && quote === "'" && /^[ -~]*$/.test(text)) literal = `'${text.replaceAll("'", "''")}'`;
  else if (kind === 'text') literal = quote === '"' ? quoted(text) : keyText(text);
  if (!old || old.start < old.end) return literal;
  // An empty value has no spaces of its own to part it from its colon and from a comment.
  return `${source[old.start - 1] === ':' ? ' ' : ''}${literal}${source[old.end] === '#' ? ' ' : ''}`;
}

/** The library's messages don't name these two mistakes, and neither is visible in an editor. */
function causeOf({ message, pos: [at] }: YAMLError, text: string): string {
  const line = text.slice(text.lastIndexOf('\n', at) + 1, at + 200).split('\n', 1)[0] ?? '';
  if (/^ *\t/.test(line)) return 'This line is indented with a tab, and YAML allows only spaces.';
  return line.includes(':\u00a0')
    ? 'The space after this colon is a non-breaking one.'
    : `${message.slice(0, 200)}.`;
}

/** `parsed` has the same length as `text`, so that offsets in one hold for the other. */
function documentsIn(text: string, parsed: string, yaml: Libraries['yaml']): Node[] {
  // The failsafe schema leaves every value as text. Others would read the key `y` as true, and round Unity's file IDs.
  const options = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false } as const;
  const builder = new TreeBuilder(text, yaml);
  return [...yaml.parseAllDocuments(parsed.replace(/\r(?!\n)/g, '\n'), options)].map(
    ({ errors: [error], contents, range }) => {
      if (error?.code === 'RESOURCE_EXHAUSTION') checkDepth(Number.POSITIVE_INFINITY, error.pos[0]);
      if (error) throw new SyntaxFault(`This is not valid YAML. ${causeOf(error, text)}`, error.pos[0]);
      return builder.nodeOf(contents, 1, range[0]);
    },
  );
}

/** A file of several documents is read as a list of them. */
export function readYaml(text: string, { yaml }: Libraries): Tree {
  const documents = documentsIn(text, text, yaml).filter((node): node is Branch => node.kind !== 'scalar');
  const [only] = documents;
  return {
    top: only && documents.length === 1 ? only : listOf(documents, 0),
    write: (literal, old) => written(text, literal, old),
  };
}

const blank = (part: string): string => ' '.repeat(part.length);

export function readUnityAsset(text: string, { yaml }: Libraries): Tree {
  const standard = text
    .replace(/^%.*|(?<=^---) !u!.*/gm, blank)
    // Unity closes a text that ends in a line break with a quote in the first column, which YAML doesn't allow.
    .replace(/(?<![\r\n])[\r\n]+(?='\r?$)/gm, blank);
  const objects = documentsIn(text, standard, yaml).flatMap((node) =>
    node.kind === 'map' ? node.children : [],
  );
  const top: Branch = { kind: 'map', start: 0, children: objects };
  // An asset may hold further objects, and its own has this file ID.
  const ownStart = text.search(/^--- !u!114 &11400000\b/m);
  const scripts = childrenCalled(top, 'MonoBehaviour').map(({ node }) => node);
  const usual = scripts.find(({ start }) => start > ownStart);
  return {
    top,
    usual: usual?.kind === 'map' ? usual : undefined,
    isOneItem: true,
    write: (literal, old) => (literal.kind === 'none' ? undefined : written(text, literal, old)),
  };
}
