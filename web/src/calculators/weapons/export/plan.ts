import { engineOf } from '../../../core/engines.js';
import type { Given } from '../../../core/given.js';
import type { Lab } from '../../../core/lab.js';
import type { Language } from '../../../core/language.js';
import { invalidInput, type Result } from '../../../core/result.js';
import { pick } from '../../../core/row.js';
import { describeType } from '../../../core/shapes.js';
import { tables } from '../../../core/tables.js';
import type { Enemy, Fight, Weapon } from '../../../core/types.js';
import type { Dialect } from '../../../export/dialect.js';
import { hasFlatVectors, hostFor, unitFactor, usage } from '../../../export/host.js';
import { changedFields, withDefaults } from '../../../export/inputs.js';
import { hurtLine } from '../../../export/phrases.js';
import type { Plan, Wants } from '../../../export/plan.js';
import { inCodeTime, secondIn } from '../../../export/steps.js';
import { UNPRINTABLE } from '../../../export/words.js';
import { rounded } from '../../../text/rounding.js';
import { leavesPlane, PATTERN_IN_2D, scatters, WEAPON_PROGRAM, weaponSettings } from './program.js';

/** The distance and the armour are only those of the check in the opening comment. */
export type WeaponCodeInput = Given<
  Weapon & Pick<Fight, 'distance' | 'engine'> & Pick<Enemy, 'armor' | 'flatArmor'> & { name: string }
>;

export function planWeapon(
  lab: Lab,
  chosen: WeaponCodeInput,
  language: Language,
  wants: Wants,
): Result<Plan> {
  // Spreading the input would miss getters and inherited fields, and picking its known keys would hide a mistyped one.
  // So both are done.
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
  const label = name.slice(0, 200).replace(UNPRINTABLE, ' ');
  const inPlane = engine.dimensions === 2 && !leavesPlane(weapon, engine);
  const facts = { hasBlast: weapon.blast !== undefined, scatters: scatters(weapon), inPlane };
  const items = [
    inCodeTime(WEAPON_PROGRAM, weaponSettings(lab, weapon), secondIn(language, engine.tickRate)),
  ];
  const checked = armor > 0 || flatArmor > 0 ? [distance, armor, flatArmor] : [distance];
  const checkAndUse = ({ functionName, callName, variableName }: Dialect): string[] => [
    `Check: ${functionName('shotDamage', true)}(${checked.join(', ')}) gives ${rounded(kill.ok ? kill.damagePerShot : 0, 6)}.`,
    ...(host.hasLines
      ? usage(`Use in ${host.engine.label}`, [
          hurtLine(
            language,
            `${callName('shotDamage')}(${variableName('distance')}${unitFactor(host.engine, engine)})`,
          ),
        ])
      : []),
  ];
  return {
    ok: true,
    sections: [{ program: WEAPON_PROGRAM, facts, flat: inPlane && hasFlatVectors(language), items }],
    usualName: 'Weapon',
    isGodot: host.isGodot,
    title: `the damage of ${label}, by the distance in ${engine.unit}.${language === 'gml' && facts.scatters ? ` Times are in steps of 1/${engine.tickRate} s.` : ''}`,
    input: {
      name: label,
      engine: key,
      distance,
      ...changedFields({ ...tables.Enemy, ...tables.Weapon }, { armor, flatArmor, ...weapon }),
    },
    header: (dialect) => (wants('shotDamage') ? checkAndUse(dialect) : []),
    warnings: [
      ...(kill.ok
        ? kill.warnings.filter(({ code }) => code === 'no-falloff' || code === 'damage-rises')
        : []),
      ...(leavesPlane(weapon, engine) ? [PATTERN_IN_2D] : []),
    ],
  };
}
