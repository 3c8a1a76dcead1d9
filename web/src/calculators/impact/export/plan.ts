import { engineOf } from '../../../core/engines.js';
import type { Given } from '../../../core/given.js';
import type { Lab } from '../../../core/lab.js';
import type { Language } from '../../../core/language.js';
import type { Result } from '../../../core/result.js';
import { unitsOf } from '../../../core/settings.js';
import { tables } from '../../../core/tables.js';
import type { ImpactInput } from '../../../core/types.js';
import { hostFor } from '../../../export/host.js';
import { changedFields, withDefaults } from '../../../export/inputs.js';
import type { Plan } from '../../../export/plan.js';
import { settingsFrom } from '../../../export/program.js';
import { inCodeTime, secondIn, unitInCode } from '../../../export/steps.js';
import { rounded } from '../../../text/rounding.js';
import { IMPACT_PROGRAM } from './program.js';
import { useLines } from './use-lines.js';

export function planImpact(lab: Lab, input: Given<ImpactInput>, language: Language): Result<Plan> {
  const result = lab.impact(input);
  if (!result.ok) return result;
  const constants = withDefaults(tables.ImpactInput, input);
  const { angle, distance } = constants;
  const engine = engineOf(constants);
  const host = hostFor(language, engine);
  const second = secondIn(language, engine.tickRate);
  const items = [inCodeTime(IMPACT_PROGRAM, settingsFrom(IMPACT_PROGRAM, constants), second)];
  return {
    ok: true,
    sections: [{ program: IMPACT_PROGRAM, facts: {}, flat: false, items }],
    usualName: 'Impact',
    isGodot: host.isGodot,
    title: `the impulse of a ray's hit in ${unitInCode(unitsOf(constants).impulse, language)}, with lengths in ${engine.unit}. The engine divides it by the body's mass.`,
    input: changedFields(tables.ImpactInput, constants),
    header: (dialect) => [
      `Check: ${dialect.functionName('impactImpulse', true)}(${angle}, ${distance}) gives ${rounded(result.impulse / second, 6)}.`,
      ...(host.hasLines ? useLines(language, engine, host, dialect) : []),
    ],
    warnings: result.warnings,
  };
}
