import Mustache from 'mustache';
import type { Lab } from '../core/lab.js';
import type { Language } from '../core/language.js';
import type { Result } from '../core/result.js';
import type { Warning } from '../core/types.js';
import type { CodeSpec } from './code-spec.js';
import type { Plan } from './plan.js';
import { SYNTAX } from './syntax.js';

export const rounded = (value: number, digits: number): number => Number(value.toPrecision(digits));

function fill({ template, view }: Plan, constants: string[]): string {
  // This is code, so nothing is escaped as HTML.
  return Mustache.render(
    template,
    { ...view, constants, hasConstants: constants.length > 0 },
    {},
    { escape: String },
  );
}

export function writeSource(
  lab: Lab,
  spec: Pick<CodeSpec<unknown>, 'plan'>,
  input: object,
  language: Language,
): Result<{ source: string; warnings: Warning[] }> {
  const plan = spec.plan(lab, input, language);
  if (!plan.ok) return plan;
  const { comment, constantName, declare } = SYNTAX[language];
  const used = new Set(fill(plan, []).split(/\W+/));
  const declarations = Object.entries(plan.constants)
    .filter(([name]) => used.has(constantName(name)))
    .map(([name, value]) => declare(constantName(name), Number(value)));
  const header = plan.header.map((line) => `${comment} ${line}\n`).join('');
  return { ok: true, source: `${header}\n${fill(plan, declarations)}`, warnings: plan.warnings };
}
