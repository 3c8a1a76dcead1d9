import Mustache from 'mustache';
import type { Lab } from '../core/lab.js';
import type { Language } from '../core/language.js';
import type { Result } from '../core/result.js';
import type { Warning } from '../core/types.js';
import type { CodeSpec } from './code-spec.js';
import { type Dialect, snake, type Unit } from './dialect.js';
import { cpp } from './dialects/cpp.js';
import { csharp } from './dialects/csharp.js';
import { gdscript } from './dialects/gdscript.js';
import { luau } from './dialects/luau.js';
import { typescript } from './dialects/typescript.js';
import { refuseClash, refuseName } from './name.js';
import type { Plan } from './plan.js';
import { neededDeclarations } from './program.js';
import { Translator } from './translator.js';

const DIALECTS: Record<Language, (unit: Unit) => Dialect> = { csharp, gdscript, luau, cpp, typescript };

function notationOf({ template, partials, view, constants }: Plan): string {
  const settings = Object.entries(constants)
    .filter(([, value]) => typeof value !== 'object')
    .map(([key, value]) => `const ${snake(key).toUpperCase()} = ${value};`);
  // This is code, so nothing is escaped as HTML.
  return [...settings, Mustache.render(template, view ?? {}, partials, { escape: String })].join('\n');
}

export function writeSource(
  lab: Lab,
  spec: Pick<CodeSpec<unknown>, 'plan'>,
  input: object,
  language: Language,
  name: string | undefined,
): Result<{ source: string; warnings: Warning[] }> {
  const badName = refuseName(name);
  if (badName) return badName;
  const plan = spec.plan(lab, input, language);
  if (!plan.ok) return plan;
  const program = neededDeclarations(notationOf(plan));
  const clash = refuseClash(name, program);
  if (clash) return clash;
  const dialect = DIALECTS[language]({ ...plan.unit, name });
  const header = plan.header(dialect).map((line) => `${dialect.comment} ${line}`);
  const code = new Translator(program, dialect, plan.unit.flat ? 2 : 3).file();
  return { ok: true, source: `${[...header, '', ...code].join('\n')}\n`, warnings: plan.warnings };
}
