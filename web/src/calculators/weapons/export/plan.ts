import { engineOf } from '../../../core/engines.js';
import type { Given } from '../../../core/given.js';
import type { Lab } from '../../../core/lab.js';
import type { Language } from '../../../core/language.js';
import { invalidInput, type Result } from '../../../core/result.js';
import { pick } from '../../../core/row.js';
import { describeType } from '../../../core/shapes.js';
import { tables } from '../../../core/tables.js';
import type { Enemy, Fight, Warning, Weapon } from '../../../core/types.js';
import { drawnCurveView } from '../../../export/drawn-curve.js';
import { hostFor, unitFactor, usage } from '../../../export/host.js';
import { withDefaults } from '../../../export/inputs.js';
import { hurtLine } from '../../../export/phrases.js';
import type { Plan } from '../../../export/plan.js';
import { rounded } from '../../../text/rounding.js';
import spread from './spread.mustache';
import template from './weapon.mustache';

/** The distance and the armour are only those of the check in the opening comment. */
export type WeaponCodeInput = Given<
  Weapon & Pick<Fight, 'distance' | 'engine'> & Pick<Enemy, 'armor' | 'flatArmor'> & { name: string }
>;

const PATTERN_IN_2D: Warning = {
  code: 'pattern-in-2d',
  message:
    'This pattern scatters along two axes, so its code takes 3D vectors. For a 2D game, choose the fan.',
};

function falloffView({ falloff, falloffEnd, points: given }: Weapon): object {
  if (falloff === 'exponential') return { exponential: true };
  if (falloff === 'linear' && falloffEnd !== undefined) return { linear: true };
  const points = falloff === 'linear' ? [] : given.map((point) => withDefaults(tables.DamagePoint, point));
  const { firstDamage, lines, sorted } = drawnCurveView(points);
  const last = sorted.at(-1);
  if (!last) return { drawn: { firstDamage: 'DAMAGE' } };
  // The farthest comes first, since the first test that holds decides.
  if (falloff === 'steps') return { drawn: { firstDamage, steps: sorted.slice(1).reverse() } };
  return { drawn: { firstDamage, last, lines: lines.reverse() } };
}

export function planWeapon(lab: Lab, chosen: WeaponCodeInput, language: Language): Result<Plan> {
  // Spreading alone would leave out getters and inherited fields, and picking alone would hide a misspelt one.
  const { name = 'a weapon', distance = 0, armor = 0, flatArmor = 0, engine: key, ...own } = chosen;
  if (typeof name !== 'string') return invalidInput('name', `Name must be text, not ${describeType(name)}.`);
  const given = { ...own, ...pick<Given<Weapon>>(tables.Weapon, chosen) };
  const kill = lab.timeToKill(
    given,
    { health: tables.Enemy.health.min, armor, flatArmor },
    { distance, engine: key },
  );
  if (!kill.ok && kill.error.code === 'invalid-input') return kill;
  const weapon = withDefaults(tables.Weapon, given);
  const engine = engineOf({ engine: key });
  const host = hostFor(language, engine);
  // A line break would end the comment.
  const label = name.slice(0, 200).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, ' ');
  const directHit = given.blast && lab.explosion({ ...given.blast, distance: 0 });
  const scatters = weapon.spread > 0 || weapon.bloom > 0;
  const isFlat = scatters && engine.dimensions === 2;
  const pattern = weapon.spreadPattern;
  const inPlane = isFlat && pattern === 'fan';
  const flat = inPlane && language !== 'cpp' && language !== 'typescript';
  const checked = armor > 0 || flatArmor > 0 ? [distance, armor, flatArmor] : [distance];
  return {
    ok: true,
    template,
    partials: { spread },
    constants: { ...weapon, blastDamage: directHit?.ok ? directHit.damage : undefined },
    unit: { usualName: 'Weapon', flat, isGodot: host.isGodot },
    header: ({ functionName, callName }) => [
      `Hitlab: the damage of ${label}, by the distance in ${engine.unit}.`,
      `Check: ${functionName('shotDamage', true)}(${checked.join(', ')}) gives ${rounded(kill.ok ? kill.damagePerShot : 0, 6)}.`,
      ...usage(`Use in ${host.engine.label}`, [
        hurtLine(language, `${callName('shotDamage')}(distance${unitFactor(host.engine, engine)})`),
      ]),
    ],
    view: {
      ends: weapon.maxRange !== undefined,
      ...falloffView(weapon),
      pierces: weapon.armorPenetration > 0,
      hasBlast: directHit !== undefined,
      scatters: scatters && {
        [pattern]: true,
        isRound: pattern !== 'square' && pattern !== 'fan',
        inPlane,
        flat,
      },
    },
    warnings: [
      ...(kill.ok
        ? kill.warnings.filter(({ code }) => code === 'no-falloff' || code === 'damage-rises')
        : []),
      ...(isFlat && !inPlane ? [PATTERN_IN_2D] : []),
    ],
  };
}
