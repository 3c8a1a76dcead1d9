// Turns a plan into one file of code.
import type { Lab } from '../core/lab.js';
import type { Language } from '../core/language.js';
import { type Failure, invalidInput, type Result } from '../core/result.js';
import type { Warning } from '../core/types.js';
import { quote } from '../text/parsed.js';
import type { Planner } from './code-spec.js';
import type { Dialect, Unit } from './dialect.js';
import { cpp } from './dialects/cpp.js';
import { csharp } from './dialects/csharp.js';
import { gdscript } from './dialects/gdscript.js';
import { gml } from './dialects/gml.js';
import { luau } from './dialects/luau.js';
import { typescript } from './dialects/typescript.js';
import { refuseClash, refuseName } from './name.js';
import { pruned } from './notation/prune.js';
import type { Code } from './notation/tree.js';
import type { Plan } from './plan.js';
import { printCode } from './print-code.js';
import { printTable, tableName } from './print-table.js';
import { compileSection } from './section.js';
import { UNPRINTABLE } from './words.js';

const DIALECTS: Record<Language, (unit: Unit) => Dialect> = { csharp, gdscript, luau, cpp, typescript, gml };

export interface CodeOptions {
  /** An identifier, so that several exports can live in one project. */
  name?: string | undefined;
  /** The functions to write, by their names in TypeScript. Default: all that the input has. */
  only?: readonly string[] | undefined;
}

export interface Exported {
  source: string;
  warnings: Warning[];
}

const publicNames = (codes: readonly Code[]): string[] =>
  codes.flatMap(({ functions }) => functions.flatMap(({ name, isPublic }) => (isPublic ? name : [])));

/** GDScript refuses a mix of tabs and spaces, so its lines of use have tabs alone. */
function commentLine({ comment }: Dialect, language: Language, line: string): string {
  const [, tabs = '', text = ''] = /^(\t*)(.*)$/s.exec(line) ?? [];
  const start = language === 'gdscript' ? tabs || ' ' : ` ${'  '.repeat(tabs.length)}`;
  // A line break in a name would end the comment. In the call that makes the file again, the escape means the same.
  return (
    comment +
    start +
    text.replace(UNPRINTABLE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`)
  );
}

/** `again` says how to make the same file. */
export function printPlan(
  plan: Plan,
  codes: readonly Code[],
  language: Language,
  name: string | undefined,
  again: string,
): string {
  const { sections, usualName, isGodot, script } = plan;
  const dialectOf = (flat: boolean): Dialect =>
    DIALECTS[language]({ name: script ? undefined : name, usualName, flat, isGodot });
  const printed = sections.map((section, index) => {
    const [dialect, code] = [dialectOf(section.flat), codes[index] as Code];
    return {
      ...printCode(dialect, code),
      ...(section.names ? printTable(dialect, section, code) : { types: [], table: [] }),
    };
  });
  const blocks = (['types', 'table', 'constants', 'records', 'functions'] as const).flatMap((part) =>
    printed.flatMap((each) => each[part]),
  );
  // Two calculators may need the same helper.
  const body = [...new Set(blocks.map((lines) => lines.join('\n')))].filter(Boolean).join('\n\n').split('\n');
  const dialect = dialectOf(sections.some(({ flat }) => flat));
  const header = [`Hitlab: ${plan.title}`, `To make it again: ${again}`, ...plan.header(dialect)];
  const file = script
    ? script.wrap(body, name ?? usualName).trimEnd()
    : dialect.file(body, publicNames(codes), sections.filter(({ names }) => names).map(tableName)).join('\n');
  return `${header.map((line) => commentLine(dialect, language, line)).join('\n')}\n\n${file}\n`;
}

/** The code of every section, with all of its public functions. */
export function wholeCodes({ sections }: Plan): Code[] {
  return sections.map(compileSection).map((code) => pruned(code, publicNames([code])));
}

function refuseOnly(only: unknown): Failure | undefined {
  const isList = Array.isArray(only) && only.length > 0 && only.every((name) => typeof name === 'string');
  return only === undefined || isList
    ? undefined
    : invalidInput('only', 'The option only must list the name of at least one function.');
}

/** The names of all the functions that the plan's input has. */
export const offeredBy = ({ sections }: Plan): string[] => publicNames(sections.map(compileSection));

/** `calculator` is the API's name for it, or `grenade`. */
export function writeSource(
  lab: Lab,
  calculator: string,
  planner: Planner,
  input: object,
  language: Language,
  { name, only }: CodeOptions,
): Result<Exported> {
  const refusal = refuseName(name) ?? refuseOnly(only);
  if (refusal) return refusal;
  const plan = planner(lab, input, language, (wanted) => only?.includes(wanted) ?? true);
  if (!plan.ok) return plan;
  const whole = plan.sections.map(compileSection);
  const offered = publicNames(whole);
  const unknown = only?.find((wanted) => !offered.includes(wanted));
  if (unknown !== undefined)
    return invalidInput(
      'only',
      `This input has no function ${quote(unknown)}. Its functions are ${offered.join(', ')}.`,
    );
  const codes = whole.map((code) => pruned(code, plan.script?.functions ?? only ?? offered));
  const options = name || only ? [{ name, only }] : [];
  const call = plan.script ? 'exportGrenade(lab, ' : `exportCode(lab, "${calculator}", `;
  const again = `${call}${[plan.input, language, ...options].map((each) => JSON.stringify(each)).join(', ')})`;
  return (
    refuseClash(name, codes) ?? {
      ok: true,
      source: printPlan(plan, codes, language, name, again),
      warnings: plan.warnings,
    }
  );
}
