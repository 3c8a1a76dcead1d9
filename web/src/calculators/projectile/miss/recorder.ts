// The lines that log one flight from a game. Each prints "hitlab", then "velocity" or a time, then x, y and z.
import Mustache from 'mustache';
import type { EngineProfile } from '../../../core/engine-profile.js';
import { engineOf } from '../../../core/engines.js';
import type { AimInput } from '../../../core/types.js';
import { type Host, hostFor } from '../../../export/host.js';
import godot from './recorders/godot.mustache';
import roblox from './recorders/roblox.mustache';
import unity from './recorders/unity.mustache';
import unreal from './recorders/unreal.mustache';

type Language = EngineProfile['language'];

export const RECORDED_SECONDS = 3;

/** For the engines that step their bodies themselves, and offer no place just before a step. */
const TEMPLATES: Partial<Record<AimInput['engine'], string>> = {
  unity,
  'unity-2d': unity,
  godot,
  'godot-2d': godot,
  roblox,
  unreal,
  'unreal-chaos': unreal,
};

/** How a language writes the recorder's few statements. */
interface Phrases {
  comment: string;
  clock: string;
  declaration: string;
  advance: string;
  /** `label` is text, or without one the time is printed. */
  printIf(condition: string, vector: string, label?: string): string;
}

function phrasesOf(language: Language, { engine, conversions }: Host): Phrases {
  const z = (part: string): string => (engine.dimensions === 2 ? '0' : part);
  const braced = {
    comment: '//',
    clock: 'logTime',
    declaration: 'double logTime = 0;',
    advance: 'logTime += dt;',
  };
  const printf = (format: string, values: string): string =>
    engine.key.startsWith('unreal')
      ? `UE_LOG(LogTemp, Display, TEXT("${format}"), ${values});`
      : `std::printf("${format}\\n", ${values});`;
  const phrases: Record<Language, Phrases> = {
    csharp: {
      ...braced,
      printIf: (condition, v, label = '{logTime:F9}') =>
        `if (${condition}) Debug.Log(System.FormattableString.Invariant($"hitlab ${label} {${v}.x:G9} {${v}.y:G9} ${z(`{${v}.z:G9}`)}"));`,
    },
    cpp: {
      ...braced,
      printIf: (condition, v, label) =>
        `if (const auto v = ${v}; ${condition})\n  ${printf(`hitlab ${label ?? '%.9f'} %.9f %.9f %.9f`, `${label ? '' : 'logTime, '}${conversions?.[0]}`)}`,
    },
    typescript: {
      ...braced,
      declaration: 'let logTime = 0;',
      printIf: (condition, v, label) =>
        `if (${condition}) console.log('hitlab', ${label ? `'${label}'` : 'logTime'}, ...${v});`,
    },
    gdscript: {
      comment: '#',
      clock: 'log_time',
      declaration: 'var log_time := 0.0',
      advance: 'log_time += dt',
      printIf: (condition, v, label) =>
        `if ${condition}: print("hitlab ${label ?? '%.9f'} %.9f %.9f %.9f" % [${label ? '' : 'log_time, '}${v}.x, ${v}.y, ${z(`${v}.z`)}])`,
    },
    luau: {
      comment: '--',
      clock: 'logTime',
      declaration: 'local logTime = 0',
      advance: 'logTime = logTime + dt',
      printIf: (condition, v, label) =>
        `if ${condition} then print("hitlab", ${label ? `"${label}"` : 'logTime'}, ${v}.X, ${v}.Y, ${v}.Z) end`,
    },
  };
  return phrases[language];
}

function beforeEachStep(
  { comment, clock, declaration, advance, printIf }: Phrases,
  { position, velocity, readVelocity = [] }: Pick<Host, 'position' | 'velocity' | 'readVelocity'>,
): string {
  return [
    `${comment} Beside the shot:`,
    declaration,
    '',
    `${comment} From the launch on, before each step of dt seconds:`,
    ...readVelocity,
    printIf(`${clock} == 0`, velocity, 'velocity'),
    printIf(`${clock} < ${RECORDED_SECONDS}`, position),
    advance,
  ].join('\n');
}

export interface Recorder {
  source: string;
  /** False where Hitlab knows none of the engine's calls, and the lines are a pattern to follow. */
  isNative: boolean;
}

export function recorderFor(input: Pick<AimInput, 'engine' | 'motion'>): Recorder {
  const engine = engineOf(input);
  const isKnown = hostFor(engine.language, engine).engine.key === engine.key;
  const language = isKnown ? engine.language : 'typescript';
  const host = hostFor(language, engine);
  const phrases = phrasesOf(language, host);
  if (!isKnown || input.motion === 'script')
    return {
      source: beforeEachStep(phrases, { position: 'position', velocity: 'velocity' }),
      isNative: isKnown,
    };
  const template = TEMPLATES[engine.key];
  const view = { ...host, flat: engine.dimensions === 2, seconds: RECORDED_SECONDS };
  // This is code, so nothing is escaped as HTML.
  const source = template
    ? Mustache.render(template, view, {}, { escape: String })
    : beforeEachStep(phrases, host);
  return { source: source.trimEnd(), isNative: true };
}
