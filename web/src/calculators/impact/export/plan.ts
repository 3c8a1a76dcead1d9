import { engineOf } from '../../../core/engines.js';
import type { Given } from '../../../core/given.js';
import type { Lab } from '../../../core/lab.js';
import type { Language } from '../../../core/language.js';
import type { Result } from '../../../core/result.js';
import { unitsOf } from '../../../core/settings.js';
import { tables } from '../../../core/tables.js';
import type { ImpactInput } from '../../../core/types.js';
import { hostFor } from '../../../export/host.js';
import { withDefaults } from '../../../export/inputs.js';
import type { Plan } from '../../../export/plan.js';
import { rounded } from '../../../text/rounding.js';
import template from './impact.mustache';
import { useLines } from './use-lines.js';

export function planImpact(lab: Lab, input: Given<ImpactInput>, language: Language): Result<Plan> {
  const result = lab.impact(input);
  if (!result.ok) return result;
  const constants = withDefaults(tables.ImpactInput, input);
  const { angle, distance } = constants;
  const engine = engineOf(constants);
  const host = hostFor(language, engine);
  return {
    ok: true,
    template,
    constants,
    unit: { usualName: 'Impact', flat: false, isGodot: host.isGodot },
    header: (dialect) => [
      `Hitlab: the impulse of a ray's hit in ${unitsOf(constants).impulse}, with lengths in ${engine.unit}. The engine divides it by the body's mass.`,
      `Check: ${dialect.functionName('impactImpulse', true)}(${angle}, ${distance}) gives ${rounded(result.impulse, 6)}.`,
      ...useLines(language, engine, host, dialect),
    ],
    warnings: result.warnings,
  };
}
