// Godot's text resources, in the formats of Godot 3 and 4.
import { AXES } from '../../core/vector.js';
import { quote } from '../../text/parsed.js';
import {
  type Branch,
  type Child,
  checkDepth,
  insertion,
  lineEndIn,
  listOf,
  type Node,
  nodeAt,
  SyntaxFault,
  scalar,
  type Tree,
} from '../tree.js';

const SPACE = /\s*(?:;[^\r\n]*)?/y;
const STRING = /[&^@]?"[^"\\]*(?:\\.[^"\\]*)*"/sy;
const NUMBER = /-?\d+\.?\d*(?:e[+-]?\d+)?|-inf/iy;
const WORD = /[A-Za-z_]\w*/y;
const PROPERTY = /[^\s="[\]]+/y;
const REST_OF_LINE = /[^\r\n]*/y;
const ESCAPES: Record<string, string> = { b: '\b', t: '\t', n: '\n', f: '\f', r: '\r' };

function unquoted(literal: string): string {
  return literal
    .slice(literal.indexOf('"') + 1, -1)
    .replace(/\\(u[\da-fA-F]{4}|U0[\da-fA-F]{5}|.)/gs, (_, code: string) =>
      code.length > 1 ? String.fromCodePoint(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
    );
}

function textAt(branch: Branch, key: string): string {
  const node = nodeAt(branch, key);
  return node?.kind === 'scalar' ? node.text : '';
}

class ResourceReader {
  #at = 0;
  readonly #subResources = new Map<string, Branch>();

  constructor(private readonly text: string) {}

  /** Every section, under its tag. */
  sections(): Child[] {
    const sections: Child[] = [];
    while (this.#skipSpace() < this.text.length) {
      const start = this.#at;
      this.#expect('[');
      const tag = this.#match(WORD) ?? this.#fail('the name of a section');
      const attributes = this.#properties(start, ']');
      this.#expect(']');
      const section = this.#properties(start, '[');
      sections.push({ key: tag, node: section });
      if (tag === 'sub_resource') this.#subResources.set(textAt(attributes, 'id'), section);
    }
    return sections;
  }

  #properties(start: number, closer: string): Branch {
    const children: Child[] = [];
    let end = this.#at;
    while (this.#skipSpace() < this.text.length && this.text[this.#at] !== closer) {
      const key = this.#string() ?? this.#match(PROPERTY) ?? this.#fail('the name of a property');
      this.#expect('=');
      const node = this.#value(1);
      // Godot always writes a float property with a point or an exponent.
      if (node.kind === 'scalar') node.isInteger = /^-?\d+$/.test(this.text.slice(node.start, node.end));
      children.push({ key, node });
      end = this.#at;
    }
    const add: Branch['add'] = (key, literal) => {
      REST_OF_LINE.lastIndex = end;
      const lineEnd = end + (REST_OF_LINE.exec(this.text)?.[0].length ?? 0);
      return insertion(
        lineEnd,
        `${lineEndIn(this.text)}${/^[\w/]+$/.test(key) ? key : JSON.stringify(key)} = ${literal}`,
      );
    };
    return { kind: 'map', start, children, add };
  }

  #value(depth: number): Node {
    const start = this.#skipSpace();
    checkDepth(depth, start);
    if (this.#takes('[')) return listOf(this.#values(']', depth), start);
    if (this.#takes('{')) return this.#dictionary(start, depth);
    const plain = this.#string() ?? this.#match(NUMBER);
    if (plain !== undefined) return scalar(plain, start, this.#at);
    const word = this.#match(WORD) ?? this.#fail('a value');
    if (/^(true|false|null|nil|inf|inf_neg|nan)$/.test(word))
      return scalar(/^n(ul|i)l$/.test(word) ? '' : word, start, this.#at);
    if (this.#takes('[')) this.#skipTypes(depth);
    this.#expect('(');
    if (word === 'Object') this.#match(WORD) && this.#takes(',');
    return this.#constructed(word, this.#values(')', depth), start);
  }

  /** The types of `Array[float]` or `Dictionary[String, ExtResource("1")]`. */
  #skipTypes(depth: number): void {
    do {
      if (!this.#match(WORD)) this.#fail('a type');
      if (this.#takes('(')) this.#values(')', depth);
    } while (this.#takes(','));
    this.#expect(']');
  }

  /** Keys and their values come in turn, so one list serves for arrays, dictionaries and arguments. */
  #values(closer: string, depth: number): Node[] {
    const values: Node[] = [];
    while (!this.#takes(closer)) {
      values.push(this.#value(depth + 1));
      if (this.#takes(',') || this.#takes(':')) continue;
      this.#expect(closer);
      break;
    }
    return values;
  }

  #dictionary(start: number, depth: number): Branch {
    const values = this.#values('}', depth);
    if (values.length % 2 === 1) throw new SyntaxFault('A key of this dictionary has no value.', start);
    const children = values.flatMap((key, index) =>
      index % 2 === 0 && key.kind === 'scalar' ? { key: key.text, node: values[index + 1] as Node } : [],
    );
    return { kind: 'map', start, children };
  }

  #constructed(type: string, values: Node[], start: number): Node {
    const [first] = values;
    if (first && (type === 'Array' || type === 'Dictionary')) return first;
    if (/^Vector[23]i?$/.test(type))
      return { kind: 'map', start, children: values.map((node, axis) => ({ key: AXES[axis] ?? '', node })) };
    if (type === 'ExtResource')
      return { ...listOf([], start), problem: 'It is in another file, which needs a source of its own.' };
    if (type !== 'SubResource') return listOf(values, start);
    const resource = first?.kind === 'scalar' && this.#subResources.get(first.text);
    if (!resource) throw new SyntaxFault('No sub_resource above has this id.', start);
    return resource;
  }

  #skipSpace(): number {
    for (let before = -1; before < this.#at; this.#at += SPACE.exec(this.text)?.[0].length ?? 0)
      before = SPACE.lastIndex = this.#at;
    return this.#at;
  }

  #match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#skipSpace();
    const found = pattern.exec(this.text)?.[0];
    this.#at += found?.length ?? 0;
    return found;
  }

  #string(): string | undefined {
    const literal = this.#match(STRING);
    if (literal === undefined && this.text[this.#at] === '"')
      throw new SyntaxFault('This text has no closing quote.', this.#at);
    return literal && unquoted(literal);
  }

  #takes(letter: string): boolean {
    const isNext = this.text[this.#skipSpace()] === letter;
    if (isNext) this.#at++;
    return isNext;
  }

  #expect(letter: string): void {
    if (!this.#takes(letter)) this.#fail(`“${letter}”`);
  }

  #fail(expected: string): never {
    const next = this.#match(REST_OF_LINE);
    throw new SyntaxFault(
      `Expected ${expected}, but ${next ? `found ${quote(next)}` : 'the file ends'}.`,
      this.#at,
    );
  }
}

export function readTres(text: string): Tree {
  const top: Branch = { kind: 'map', start: 0, children: new ResourceReader(text).sections() };
  const usual = nodeAt(top, 'resource');
  if (usual?.kind !== 'map') throw new SyntaxFault('It has no [resource] section.');
  return {
    top,
    usual,
    isOneItem: true,
    write({ kind, text: value }, old) {
      if (kind !== 'text') return kind === 'number' ? value : undefined;
      return `${old && text[old.start] === '&' ? '&' : ''}"${value.replace(/["\\]/g, '\\$&')}"`;
    },
  };
}
