import type { Given } from '../../../core/given.js';
import type { Lab } from '../../../core/lab.js';
import type { Language } from '../../../core/language.js';
import type { Result } from '../../../core/result.js';
import { tables } from '../../../core/tables.js';
import type { ImpactInput } from '../../../core/types.js';
import { withDefaults } from '../../../export/inputs.js';
import type { Plan } from '../../../export/plan.js';
import { rounded } from '../../../export/source.js';
import { SYNTAX } from '../../../export/syntax.js';
import cpp from './templates/impact.cpp.mustache';
import csharp from './templates/impact.cs.mustache';
import gdscript from './templates/impact.gd.mustache';
import luau from './templates/impact.luau.mustache';
import typescript from './templates/impact.ts.mustache';
import { IMPULSE_LINES } from './use-lines.js';

export function planImpact(lab: Lab, input: Given<ImpactInput>, language: Language): Result<Plan> {
  const result = lab.impact(input);
  if (!result.ok) return result;
  const constants = withDefaults(tables.ImpactInput, input);
  const name = SYNTAX[language].functionName('impactImpulse');
  return {
    ok: true,
    template: { csharp, gdscript, luau, cpp, typescript }[language],
    header: [
      "Hitlab: the impulse of a ray's hit. The engine divides it by the body's mass.",
      `Check: ${name}(${constants.angle}, ${constants.distance}) gives ${rounded(result.impulse, 6)}.`,
      ...IMPULSE_LINES[language],
    ],
    constants,
    warnings: result.warnings,
  };
}
