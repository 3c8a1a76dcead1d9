// Strict JSON, with the place of each fault.

import { findNodeAtLocation, type JSONVisitor, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { lineFinder } from '../text/lines.js';
import { type Path, ProjectFault } from './fault.js';

/** A project's own data is six levels deep. The limit keeps a parser's recursion off the end of the stack. */
export const DEEPEST_JSON = 32;

const SYNTAX_FAULTS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: 'A comma is missing before this.',
  ColonExpected: 'A colon is missing after the field’s name.',
  CloseBraceExpected: 'A closing } is missing. The file may have been cut short.',
  CloseBracketExpected: 'A closing ] is missing. The file may have been cut short.',
  PropertyNameExpected:
    'A field’s name in double quotes is missing. JSON allows no comma after the last field.',
  ValueExpected: 'A value is missing. JSON allows no comma after the last item.',
  InvalidCommentToken: 'JSON has no comments, and saving would lose them.',
  UnexpectedEndOfString: 'The text has no closing quote on this line.',
  EndOfFileExpected: 'There is more text after the end of the data.',
};

export function syntaxFault(text: string, code: ReturnType<typeof printParseErrorCode>, at: number): string {
  if (/^(<{7}|={7}|>{7})/.test(text.slice(at, at + 7)))
    return 'This is a merge conflict that has not been resolved.';
  return (
    SYNTAX_FAULTS[code] ??
    'This is not valid JSON. Text goes in double quotes, and a number is written as 0.5.'
  );
}

/** Throws a `ProjectFault`. `JSON.parse` alone gives no line, and takes the last of two fields with one name. */
export function parseJson(text: string): unknown {
  const open: Set<string>[] = [];
  const begin = (at: number): void => {
    if (open.push(new Set()) > DEEPEST_JSON)
      throw new ProjectFault([], `Lists and objects can be nested at most ${DEEPEST_JSON} deep.`, at);
  };
  const visitor: JSONVisitor = {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onObjectProperty(key, at, _length, _line, _column, parent) {
      const keys = open.at(-1);
      if (keys?.has(key)) throw new ProjectFault([...parent(), key], 'This field is given twice.', at);
      keys?.add(key);
    },
    onError(code, at) {
      throw new ProjectFault([], syntaxFault(text, printParseErrorCode(code), at), at);
    },
  };
  visit(text, visitor, { disallowComments: true });
  return JSON.parse(text);
}

/** The line of a fault, from 1. For a value that is left out, it is the line of the nearest thing around it. */
export function lineOf(text: string, { path, at }: ProjectFault): number {
  return lineFinder(text)(at ?? offsetOf(text, path));
}

function offsetOf(text: string, path: Path): number {
  const root = parseTree(text);
  for (let depth = path.length; root && depth >= 0; depth--) {
    const node = findNodeAtLocation(root, path.slice(0, depth));
    if (node) return (node.parent?.type === 'property' ? node.parent : node).offset;
  }
  return 0;
}
