import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import { utf8fromString } from '@exodus/bytes/utf8.js';
import { utf16fromString } from '@exodus/bytes/utf16.js';
import type { ProjectSource } from '../project/read.js';
import { textOf } from '../sheets/decode.js';

const BYTE_ORDER_MARK = '\ufeff';

const ENCODERS: ((text: string) => Uint8Array)[] = [
  utf8fromString,
  (text) => utf16fromString(text, 'uint8-le'),
  (text) => utf16fromString(text, 'uint8-be'),
  windows1252fromString,
];

/** Without any byte order mark. */
export function decoded(content: ProjectSource): string {
  const text = textOf(content, 'file');
  return text.startsWith(BYTE_ORDER_MARK) ? text.slice(1) : text;
}

function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

/** An encoder throws for a letter that its encoding lacks. */
function encoded(encode: (text: string) => Uint8Array, text: string): Uint8Array | undefined {
  try {
    return encode(text);
  } catch {
    return undefined;
  }
}

/**
 * Gives new text in the same form as `content`, whose own text is `text`. For bytes it uses the encoding that turns the
 * old text back into exactly those bytes, so no other byte can change. It gives nothing where that can't be done.
 */
export function encoderLike(
  content: ProjectSource,
  text: string,
): (changed: string) => string | Uint8Array | undefined {
  if (typeof content === 'string')
    return (changed) => content.slice(0, content.length - text.length) + changed;
  const bytes = ArrayBuffer.isView(content) ? content : new Uint8Array(content);
  for (const encode of ENCODERS) {
    for (const mark of ['', BYTE_ORDER_MARK]) {
      const again = encoded(encode, mark + text);
      if (again && sameBytes(again, bytes)) return (changed) => encoded(encode, mark + changed);
    }
  }
  return () => undefined;
}
