import { engineOf } from '../../../core/engines.js';
import type { Given } from '../../../core/given.js';
import type { Lab } from '../../../core/lab.js';
import type { Language } from '../../../core/language.js';
import type { Result } from '../../../core/result.js';
import { tables } from '../../../core/tables.js';
import type { ExplosionInput } from '../../../core/types.js';
import { hostFor } from '../../../export/host.js';
import { withDefaults } from '../../../export/inputs.js';
import type { Plan } from '../../../export/plan.js';
import { rounded } from '../../../text/rounding.js';
import template from './explosion.mustache';
import { useLines } from './use-lines.js';

export function planExplosion(lab: Lab, input: Given<ExplosionInput>, language: Language): Result<Plan> {
  const result = lab.explosion(input);
  if (!result.ok) return result;
  const constants = withDefaults(tables.ExplosionInput, input);
  const { model, tail, distance } = constants;
  const gaussian = model === 'gaussian';
  const engine = engineOf(constants);
  const host = hostFor(language, engine);
  return {
    ok: true,
    template,
    constants,
    unit: { usualName: 'Explosion', flat: false, isGodot: host.isGodot },
    header: (dialect) => [
      `Hitlab: ${model} blast damage, by the distance between centres in ${engine.unit}.`,
      `Check: ${dialect.functionName('explosionDamage', true)}(${distance}) gives ${rounded(result.damage, 6)}.`,
      ...useLines(language, engine, host, dialect),
    ],
    view: {
      gaussian,
      radial: model === 'radial',
      ends: !gaussian || tail === 'cut',
      sized: constants.targetRadius > 0,
      cutoff: constants.cutoff > 0,
      spread: constants.mu ? '(distance - MU) / SIGMA' : 'distance / SIGMA',
      tail: tail === 'smooth' ? 'damage' : 'MAX_DAMAGE',
    },
    warnings: result.warnings,
  };
}
