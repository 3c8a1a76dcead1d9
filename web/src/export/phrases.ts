import type { Language } from '../core/language.js';
import type { Dialect } from './dialect.js';
import type { Host } from './host.js';

/** How a language writes the few statements of an export's opening comment. */
export interface Phrases {
  local(name: string, value: string): string;
  ifShot(lines: string[]): string[];
  /** To the export's vectors from the engine's, and back. */
  plain(vector: string): string;
  native(vector: string): string;
}

const inside = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
const braced = (condition: string) => (lines: string[]) => [`if (${condition}) {`, ...inside(lines), '}'];

export function phrasesOf(language: Language, flat: boolean): Phrases {
  const unconverted = { plain: String, native: String };
  const phrases: Record<Language, Phrases> = {
    csharp: {
      ...unconverted,
      local: (name, value) => `var ${name} = ${value};`,
      ifShot: braced('shot != null'),
    },
    typescript: {
      ...unconverted,
      local: (name, value) => `const ${name} = ${value};`,
      ifShot: braced('shot'),
    },
    gdscript: {
      ...unconverted,
      local: (name, value) => `var ${name} = ${value}`,
      ifShot: (lines) => ['if shot != null:', ...lines.map((line) => `\t${line}`)],
    },
    luau: {
      local: (name, value) => `local ${name} = ${value}`,
      ifShot: (lines) => ['if shot then', ...inside(lines), 'end'],
      plain: String,
      native: (vector) => (flat ? `Vector3.new(${vector}.X, ${vector}.Y, 0)` : vector),
    },
    cpp: {
      local: (name, value) => `const auto ${name} = ${value};`,
      ifShot: braced('shot'),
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
  };
  return lines[language];
}
