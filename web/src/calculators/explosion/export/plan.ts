import { engineOf } from '../../../core/engines.js';
import type { Given } from '../../../core/given.js';
import type { Lab } from '../../../core/lab.js';
import type { Language } from '../../../core/language.js';
import type { Result } from '../../../core/result.js';
import { pick } from '../../../core/row.js';
import { unitsOf } from '../../../core/settings.js';
import { tables } from '../../../core/tables.js';
import type { ExplosionInput } from '../../../core/types.js';
import { hasFlatVectors, hostFor } from '../../../export/host.js';
import { changedFields, withDefaults } from '../../../export/inputs.js';
import type { Plan, Wants } from '../../../export/plan.js';
import { inCodeTime, secondIn, unitInCode } from '../../../export/steps.js';
import type { Knockback } from '../../../project/items/blast.js';
import { rounded } from '../../../text/rounding.js';
import { BLAST_PROGRAM, blastSettings } from './program.js';
import { pushLines, useLines } from './use-lines.js';

export type ExplosionCodeInput = Given<ExplosionInput & Knockback>;

export function planExplosion(
  lab: Lab,
  chosen: ExplosionCodeInput,
  language: Language,
  wants: Wants,
): Result<Plan> {
  // Spreading the input would miss getters and inherited fields, and picking its known keys would hide a mistyped one.
  // So both are done.
  const { impulse = 0, lift = 0, ...own } = chosen;
  const given = { ...own, ...pick<Given<ExplosionInput>>(tables.ExplosionInput, chosen) };
  const result = lab.explosion(given);
  if (!result.ok) return result;
  const blast = lab.detonate(given, {}, { impulse, lift });
  if (!blast.ok) return blast;
  const input = withDefaults(tables.ExplosionInput, given);
  const { model, distance } = input;
  const engine = engineOf(input);
  const host = hostFor(language, engine);
  const pushes = impulse > 0;
  const flat = host.engine.dimensions === 2 && hasFlatVectors(language) && engine.up !== 'z';
  const items = [
    inCodeTime(
      BLAST_PROGRAM,
      blastSettings({ ...input, impulse, lift }),
      secondIn(language, engine.tickRate),
    ),
  ];
  const [showsDamage, showsPush] = [wants('explosionDamage'), pushes && wants('explosionImpulse')];
  return {
    ok: true,
    sections: [{ program: BLAST_PROGRAM, facts: { pushes, up: engine.up }, flat, items }],
    usualName: 'Explosion',
    isGodot: host.isGodot,
    title: `${model === 'curve' ? 'drawn' : model} blast damage in the open, by the distance between centres in ${engine.unit}.`,
    input: changedFields({ ...tables.ExplosionInput, ...tables.Detonation }, { ...input, impulse, lift }),
    header: (dialect) => [
      ...(showsPush
        ? [
            `The knockback takes points in ${engine.unit}, with ${engine.up} up, and is in ${unitInCode(unitsOf(input).impulse, language)}.`,
          ]
        : []),
      ...(showsDamage
        ? [
            `Check: ${dialect.functionName('explosionDamage', true)}(${distance}) gives ${rounded(result.damage, 6)}.`,
          ]
        : []),
      ...(showsDamage && host.hasLines ? useLines(language, engine, host, dialect) : []),
      ...(showsPush && host.hasLines ? pushLines(language, engine, host, dialect, flat) : []),
    ],
    warnings: result.warnings,
  };
}
