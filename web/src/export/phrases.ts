import type { Language } from '../core/language.js';
import type { Dialect } from './dialect.js';
import type { Host } from './host.js';

/** How a language writes the few statements of an export's opening comment. */
export interface Phrases {
  local(name: string, value: string): string;
  /** The lines run unless the named value is null. */
  ifSet(name: string, lines: string[]): string[];
  /** The same value, once it is known not to be null. */
  unwrap(name: string): string;
  /** To the export's vectors from the engine's, and back. */
  plain(vector: string): string;
  native(vector: string): string;
}

const inside = (lines: string[]): string[] => lines.map((line) => `\t${line}`);
const braced = (test: string) => (name: string, lines: string[]) => [
  `if (${name}${test}) {`,
  ...inside(lines),
  '}',
];

export function phrasesOf(language: Language, flat: boolean): Phrases {
  const unconverted = { plain: String, native: String, unwrap: String };
  const phrases: Record<Language, Phrases> = {
    csharp: {
      ...unconverted,
      local: (name, value) => `var ${name} = ${value};`,
      ifSet: braced(' != null'),
      unwrap: (name) => `${name}.Value`,
    },
    typescript: {
      ...unconverted,
      local: (name, value) => `const ${name} = ${value};`,
      ifSet: braced(''),
    },
    gdscript: {
      ...unconverted,
      local: (name, value) => `var ${name} = ${value}`,
      ifSet: (name, lines) => [`if ${name} != null:`, ...inside(lines)],
    },
    gml: {
      ...unconverted,
      local: (name, value) => `var ${name} = ${value};`,
      ifSet: braced(' != undefined'),
    },
    luau: {
      ...unconverted,
      local: (name, value) => `local ${name} = ${value}`,
      ifSet: (name, lines) => [`if ${name} then`, ...inside(lines), 'end'],
      native: (vector) => (flat ? `Vector3.new(${vector}.X, ${vector}.Y, 0)` : vector),
    },
    cpp: {
      local: (name, value) => `const auto ${name} = ${value};`,
      ifSet: braced(''),
      unwrap: (name) => `*${name}`,
      plain: (vector) => `plain(${vector})`,
      native: (vector) => `native(${vector})`,
    },
  };
  return phrases[language];
}

export function conversionLines({ conversions }: Host, dialect: Dialect): string[] {
  if (!conversions) return [];
  const vector = dialect.callName('Vec3d');
  return [
    `const auto plain = [](const auto& v) { return ${vector}{${conversions[0]}}; };`,
    `const auto native = [](${vector} v) { return ${conversions[1]}; };`,
  ];
}

/** Takes an amount off a character's health. */
export function hurtLine(language: Language, amount: string): string {
  const lines: Record<Language, string> = {
    csharp: `health -= (float)${amount};`,
    gdscript: `health -= ${amount}`,
    luau: `humanoid:TakeDamage(${amount})`,
    cpp: `health -= float(${amount});`,
    typescript: `health -= ${amount};`,
    gml: `hp -= ${amount};`,
  };
  return lines[language];
}
