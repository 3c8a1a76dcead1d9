// The engine that exported code is pasted into, and its calls.
import type { EngineProfile } from '../core/engine-profile.js';
import { engineOf } from '../core/engines.js';
import type { Language } from '../core/language.js';
import { rounded } from '../text/rounding.js';
import { CPP_CALLS } from './hosts/cpp.js';
import type { CallsByEngine, EngineCalls } from './hosts/engine-calls.js';
import { CSHARP_CALLS, GDSCRIPT_CALLS, GML_CALLS, LUAU_CALLS } from './hosts/scripts.js';
import { TYPESCRIPT_CALLS } from './hosts/typescript.js';

export interface Host extends EngineCalls {
  engine: EngineProfile;
  isGodot: boolean;
  /** False where the calls are those of an engine that the game can't be using. */
  hasLines: boolean;
}

const CALLS: Record<Language, CallsByEngine> = {
  csharp: CSHARP_CALLS,
  gdscript: GDSCRIPT_CALLS,
  luau: LUAU_CALLS,
  cpp: CPP_CALLS,
  typescript: TYPESCRIPT_CALLS,
  gml: GML_CALLS,
};

/** A game in one of these has no other engine beside it, so another engine's lines would only mislead. */
const SELF_CONTAINED: readonly EngineProfile['key'][] = ['gamemaker', 'avian'];

export const usualLanguage = ({ key, language }: EngineProfile): Language =>
  key === 'gamemaker' ? 'gml' : language;

/** C++ and TypeScript have vectors of their own, which always have three parts. */
export const hasFlatVectors = (language: Language): boolean =>
  language !== 'cpp' && language !== 'typescript';

/** The engine itself if it is scripted in this language, or else the language's usual one. */
export function hostFor(language: Language, { key, dimensions }: EngineProfile): Host {
  const hosts = CALLS[language].map((calls) => {
    const engine = engineOf(calls);
    return {
      ...calls,
      engine,
      isGodot: engine.key.startsWith('godot'),
      hasLines: engine.key === key || !SELF_CONTAINED.includes(key),
    };
  });
  const own = hosts.find(({ engine }) => engine.key === key);
  return own ?? hosts.find(({ engine }) => engine.dimensions === dimensions) ?? (hosts[0] as Host);
}

function factorText(factor: number): string {
  if (factor === 1) return '';
  const isInverse = String(rounded(1 / factor, 9)).length < String(rounded(factor, 9)).length;
  return isInverse ? ` / ${rounded(1 / factor, 9)}` : ` * ${rounded(factor, 9)}`;
}

/** Turns lengths or speeds of one engine into another's, in a line of code. Empty if their units are the same. */
export function unitFactor(from: EngineProfile, to: EngineProfile): string {
  return factorText(from.metresPerUnit / to.metresPerUnit);
}

/** The same for an impulse, which changes with the unit of mass too. */
export function impulseFactor(from: EngineProfile, to: EngineProfile): string {
  return factorText((from.metresPerUnit * from.kilogramsPerUnit) / (to.metresPerUnit * to.kilogramsPerUnit));
}

/** A heading of the opening comment, and its lines of code. Each tab at the start of a line is one level of indentation. */
export function usage(heading: string, lines: readonly string[]): string[] {
  return [`${heading}:`, ...lines.map((line) => `\t${line}`)];
}
