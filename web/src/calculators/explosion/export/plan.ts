import type { EngineProfile } from '../../../core/engine-profile.js';
import { engineOf } from '../../../core/engines.js';
import type { Given } from '../../../core/given.js';
import type { Lab } from '../../../core/lab.js';
import type { Language } from '../../../core/language.js';
import type { Result } from '../../../core/result.js';
import { pick } from '../../../core/row.js';
import { unitsOf } from '../../../core/settings.js';
import { tables } from '../../../core/tables.js';
import type { DamagePoint, ExplosionInput } from '../../../core/types.js';
import { AXES } from '../../../core/vector.js';
import { drawnCurveView } from '../../../export/drawn-curve.js';
import { hostFor } from '../../../export/host.js';
import { withDefaults } from '../../../export/inputs.js';
import type { Plan } from '../../../export/plan.js';
import type { Knockback } from '../../../project/items/blast.js';
import { rounded } from '../../../text/rounding.js';
import template from './explosion.mustache';
import { pushLines, useLines } from './use-lines.js';

export type ExplosionCodeInput = Given<ExplosionInput & Knockback>;

function largest(points: readonly DamagePoint[], key: keyof DamagePoint): number {
  return Math.max(...points.map((point) => point[key]));
}

function pushView(engine: EngineProfile, flat: boolean): object {
  const names = AXES.slice(0, flat ? 2 : 3);
  const up = engine.up === 'z' ? 'z' : 'y';
  return {
    axes: names.map((a) => ({ a, isUp: a === up })),
    up,
    upSign: engine.up === '-y' ? '-' : '+',
    squares: names.map((a) => `${a} * ${a}`).join(' + '),
    scaled: names.map((a) => `${a} * size`).join(', '),
  };
}

export function planExplosion(lab: Lab, chosen: ExplosionCodeInput, language: Language): Result<Plan> {
  // Spreading alone would leave out getters and inherited fields, and picking alone would hide a misspelt one.
  const { impulse = 0, lift = 0, ...own } = chosen;
  const given = { ...own, ...pick<Given<ExplosionInput>>(tables.ExplosionInput, chosen) };
  const result = lab.explosion(given);
  if (!result.ok) return result;
  const blast = lab.detonate(given, {}, { impulse, lift });
  if (!blast.ok) return blast;
  const input = withDefaults(tables.ExplosionInput, given);
  const { model, tail, distance } = input;
  const points = input.points.map((point) => withDefaults(tables.DamagePoint, point));
  const [gaussian, drawn] = [model === 'gaussian', model === 'curve'];
  const extent = drawn
    ? { maxDistance: largest(points, 'distance'), maxDamage: largest(points, 'damage') }
    : input;
  const engine = engineOf(input);
  const host = hostFor(language, engine);
  const pushes = impulse > 0 && extent.maxDamage > 0;
  const flat = host.engine.dimensions === 2 && language !== 'cpp' && language !== 'typescript';
  return {
    ok: true,
    template,
    constants: { ...input, ...extent, impulse, lift },
    unit: { usualName: 'Explosion', flat, isGodot: host.isGodot },
    header: (dialect) => [
      `Hitlab: ${drawn ? 'drawn' : model} blast damage in the open, by the distance between centres in ${engine.unit}.`,
      ...(pushes
        ? [
            `The knockback takes points in ${engine.unit}, with ${engine.up} up, and is in ${unitsOf(input).impulse}.`,
          ]
        : []),
      `Check: ${dialect.functionName('explosionDamage', true)}(${distance}) gives ${rounded(result.damage, 6)}.`,
      ...useLines(language, engine, host, dialect),
      ...(pushes ? pushLines(language, engine, host, dialect, flat) : []),
    ],
    view: {
      gaussian,
      drawn: drawn && drawnCurveView(points),
      hasCore: !gaussian && !drawn,
      radial: model === 'radial',
      ends: !gaussian || tail === 'cut',
      sized: input.targetRadius > 0,
      cutoff: input.cutoff > 0,
      spread: input.mu ? '(distance - MU) / SIGMA' : 'distance / SIGMA',
      tail: tail === 'smooth' ? 'damage' : 'MAX_DAMAGE',
      pushes: pushes && pushView(engine, flat),
    },
    warnings: result.warnings,
  };
}
