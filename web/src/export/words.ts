// How names and lines are written in code.

export const same = (name: string): string => name;
export const pascal = (name: string): string => name.replace(/./, (first) => first.toUpperCase());
export const snake = (name: string): string => name.replace(/(?<=[a-z\d])[A-Z]/g, '_$&').toLowerCase();
export const pascalOfConstant = (name: string): string => name.toLowerCase().split('_').map(pascal).join('');
export const camel = (constant: string): string =>
  pascalOfConstant(constant).replace(/./, (first) => first.toLowerCase());
/** A choice such as `least-speed` or `-y`, as LeastSpeed or NegativeY. */
export const pascalOfChoice = (key: string): string =>
  key.replace(/^-/, 'negative-').split('-').map(pascal).join('');

export const indented = (lines: string[], indent: string): string[] =>
  lines.map((line) => line && indent + line);

/** Control characters and the like, any of which might end a line or hide a part of it. */
export const UNPRINTABLE = /[\p{C}\p{Zl}\p{Zp}]/gu;

/** A string literal that holds any text. `escaped` writes one unprintable character. */
export function quoted(text: string, escaped: (character: string) => string): string {
  return `"${text.replace(/["\\]/g, '\\$&').replace(UNPRINTABLE, escaped)}"`;
}

export const hexOf = (character: string, digits = 0): string =>
  (character.codePointAt(0) ?? 0).toString(16).padStart(digits, '0');
