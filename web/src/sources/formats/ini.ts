// The libraries for INI don't say where a value stands, which writing it back needs.
import { type Branch, insertion, lineEndIn, SyntaxFault, scalar, type Tree } from '../tree.js';

const COMMENT = /^(;|#|\/\/|$)/;
/** A value in quotes, or all up to a comment. A # or // starts one only after a space, so that a colour or a link is kept. */
const VALUE = /^(?:"[^"]*"|'[^']*')(?=\s*(?:;|#|\/\/|$))|^.*?(?=;|\s#|\s\/\/|$)/;
const SAFE_UNQUOTED = /^[^\s;#"'=[/]([^;#"'=/\p{Cc}]*[^\s;#"'=/\\])?$/u;

function written(text: string, wasQuoted: boolean): string | undefined {
  if (!wasQuoted && SAFE_UNQUOTED.test(text) && !/\p{Cc}|\\$/u.test(text)) return text;
  // INI has no escapes that all of its readers agree on.
  return /["\\\p{Cc}\u2028\u2029]/u.test(text) ? undefined : `"${text}"`;
}

export function readIni(text: string): Tree {
  const top: Branch = { kind: 'map', start: 0, children: [], ignoresCase: true };
  let section = top;
  const addsAfter = (end: number, indent: string, equals: string): void => {
    section.add = (key, literal) => insertion(end, lineEndIn(text) + indent + key + equals + literal);
  };
  for (const { 0: line, index: start } of text.matchAll(/[^\r\n]+/g)) {
    const content = line.trim();
    if (COMMENT.test(content)) continue;
    if (content.startsWith('[')) {
      if (!content.includes(']')) throw new SyntaxFault('This section’s name has no closing ].', start);
      section = { kind: 'map', start, children: [], ignoresCase: true };
      top.children.push({ key: content.slice(1, content.indexOf(']')).trim(), node: section });
      addsAfter(start + line.length, '', '=');
      continue;
    }
    const sign = line.indexOf(line.includes('=') ? '=' : ':');
    const key = line.slice(0, Math.max(0, sign)).trim();
    if (key === '')
      throw new SyntaxFault('Expected a section in [ ], a comment, or a key with = and its value.', start);
    const rest = line.slice(sign + 1);
    const value = (VALUE.exec(rest.trimStart())?.[0] ?? '').trimEnd();
    const offset = line.length - rest.trimStart().length;
    const bare = /^(["']).*\1$/.test(value) ? value.slice(1, -1) : value;
    section.children.push({ key, node: scalar(bare, start + offset, start + offset + value.length) });
    const keyStart = line.indexOf(key);
    addsAfter(
      start + line.length,
      line.slice(0, keyStart),
      line[sign - 1] === ' ' ? ` ${line[sign]} ` : `${line[sign]}`,
    );
  }
  return {
    top,
    write: ({ kind, text: value }, old) =>
      kind === 'text' ? written(value, old !== undefined && text[old.start] === '"') : value,
  };
}
