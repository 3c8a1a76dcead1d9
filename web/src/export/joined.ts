// Puts several named exports into one file, each in a scope of its own.
import type { Language } from '../core/language.js';
import { indented, pascal, snake } from './dialect.js';
import { LONGEST_NAME } from './name.js';

export interface NamedSource {
  name: string;
  source: string;
}

const linesOf = ({ source }: NamedSource): string[] => source.trimEnd().split('\n');
const isUsing = (line: string): boolean => line.startsWith('using ');

/** A named C++ export has its namespace already, and a GDScript one its prefix. */
const asTheyAre = (parts: readonly NamedSource[]): string[][] => parts.map(linesOf);

/** Each gives the file's blocks of lines. */
const JOINERS: Record<Language, (parts: readonly NamedSource[]) => string[][]> = {
  cpp: asTheyAre,
  gdscript: asTheyAre,
  csharp: (parts) => [
    [...new Set(parts.flatMap(linesOf).filter(isUsing))],
    ...parts.map(({ source }) =>
      source
        .replace(/^(using .*\n)+\n/m, '')
        .trimEnd()
        .split('\n'),
    ),
  ],
  typescript: (parts) =>
    parts.map((part) => [`export namespace ${part.name} {`, ...indented(linesOf(part), '  '), '}']),
  luau: (parts) => [
    ['local items = {}'],
    ...parts.map((part) => [`items.${part.name} = (function()`, ...indented(linesOf(part), '\t'), 'end)()']),
    ['return items'],
  ],
};

export function joinedSource(language: Language, parts: readonly NamedSource[]): string {
  return `${JOINERS[language](parts)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}

/** A unique name, such as WeaponAssaultRifle. `taken` holds earlier ones in snake case, since GDScript's must differ in that form too. */
export function scopeName(noun: string, name: string, taken: Set<string>): string {
  const words =
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .match(/[A-Za-z\d]+/g) ?? [];
  const wanted = [noun, ...words]
    .map(pascal)
    .join('')
    .slice(0, LONGEST_NAME - 6);
  let scope = words.length > 0 ? wanted : `${wanted}1`;
  for (let number = 2; taken.has(snake(scope)); number++) scope = `${wanted}_${number}`;
  taken.add(snake(scope));
  return scope;
}
