import type { Given } from '../../../core/given.js';
import type { Lab } from '../../../core/lab.js';
import type { Language } from '../../../core/language.js';
import type { Result } from '../../../core/result.js';
import { tables } from '../../../core/tables.js';
import type { ExplosionInput } from '../../../core/types.js';
import { withDefaults } from '../../../export/inputs.js';
import type { Plan } from '../../../export/plan.js';
import { rounded } from '../../../export/source.js';
import { SYNTAX } from '../../../export/syntax.js';
import cpp from './templates/explosion.cpp.mustache';
import csharp from './templates/explosion.cs.mustache';
import gdscript from './templates/explosion.gd.mustache';
import luau from './templates/explosion.luau.mustache';
import typescript from './templates/explosion.ts.mustache';
import { DAMAGE_LINES } from './use-lines.js';

export function planExplosion(lab: Lab, input: Given<ExplosionInput>, language: Language): Result<Plan> {
  const result = lab.explosion(input);
  if (!result.ok) return result;
  const constants = withDefaults(tables.ExplosionInput, input);
  const { model, tail, distance } = constants;
  const gaussian = model === 'gaussian';
  const { functionName, constantName } = SYNTAX[language];
  const name = functionName('explosionDamage');
  return {
    ok: true,
    template: { csharp, gdscript, luau, cpp, typescript }[language],
    header: [
      `Hitlab: ${model} blast damage, by the distance between centres.`,
      `Check: ${name}(${distance}) gives ${rounded(result.damage, 6)}.`,
      'Use:',
      `  ${DAMAGE_LINES[language]}`,
    ],
    constants,
    view: {
      gaussian,
      radial: model === 'radial',
      ends: !gaussian || tail === 'cut',
      sized: constants.targetRadius > 0,
      cutoff: constants.cutoff > 0,
      spread: constants.mu
        ? `(distance - ${constantName('mu')}) / ${constantName('sigma')}`
        : `distance / ${constantName('sigma')}`,
      tail: tail === 'smooth' ? 'damage' : constantName('maxDamage'),
    },
    warnings: result.warnings,
  };
}
