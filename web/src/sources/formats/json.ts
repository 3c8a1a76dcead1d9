import { type JSONVisitor, printParseErrorCode, visit } from 'jsonc-parser';
import { syntaxFault } from '../../project/json.js';
import {
  type Branch,
  checkDepth,
  insertion,
  listOf,
  type Node,
  SyntaxFault,
  scalar,
  type Tree,
} from '../tree.js';

/** A new field goes before the last one, so that no other line gains a comma. */
function addingBefore(text: string, keyStart: number): NonNullable<Branch['add']> {
  return (key, literal) => {
    const gap = /(\r\n?|\n)?[ \t]*$/.exec(text.slice(Math.max(0, keyStart - 200), keyStart))?.[0] ?? '';
    return insertion(keyStart, `${JSON.stringify(key)}: ${literal},${gap}`);
  };
}

/** Comments and trailing commas are allowed, as they are by most games' parsers. */
export function readJson(text: string): Tree {
  const root = listOf([], 0);
  const open = [root];
  let key = '';
  const append = (node: Node): void => {
    const { kind, children } = open.at(-1) ?? root;
    children.push({ key: kind === 'map' ? key : String(children.length), node });
  };
  const begin = (kind: Branch['kind']) => (start: number) => {
    checkDepth(open.length, start);
    const branch: Branch = { kind, start, children: [] };
    append(branch);
    open.push(branch);
  };
  const visitor: JSONVisitor = {
    onObjectBegin: begin('map'),
    onArrayBegin: begin('list'),
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onObjectProperty(name, start) {
      key = name;
      (open.at(-1) ?? root).add = addingBefore(text, start);
    },
    onLiteralValue(value, start, length) {
      const written =
        typeof value === 'string' ? value : value === null ? '' : text.slice(start, start + length);
      append(scalar(written, start, start + length));
    },
    onError(code, at) {
      throw new SyntaxFault(syntaxFault(text, printParseErrorCode(code), at), at);
    },
  };
  visit(text, visitor, { allowTrailingComma: true });
  const top = root.children[0]?.node;
  return {
    top: top && top.kind !== 'scalar' ? top : listOf([], 0),
    write: ({ kind, text: value }) =>
      kind === 'none' ? 'null' : kind === 'number' ? value : JSON.stringify(value),
  };
}
