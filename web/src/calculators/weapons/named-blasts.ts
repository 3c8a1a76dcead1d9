// A weapon in the tab names its blast, and the core takes the blast itself.
import { type Failure, invalidInput } from '../../core/result.js';
import { pick } from '../../core/row.js';
import { tables } from '../../core/tables.js';
import type { Weapon } from '../../core/types.js';
import { weaponInput } from '../../project/items/arsenal.js';
import { nameRow } from '../../project/items/kind.js';
import { nameOf } from '../../project/project.js';
import { quote } from '../../text/parsed.js';
import type { NamedBlast, NamedWeapon, WeaponsValues } from './values.js';

export function blastNames(blasts: readonly NamedBlast[]): string[] {
  return blasts.map((blast, index) => nameOf('blasts', blast, index));
}

export function blastOf({ blast }: NamedWeapon, blasts: readonly NamedBlast[]): NamedBlast | undefined {
  return blast === undefined ? undefined : blasts[blastNames(blasts).indexOf(blast)];
}

export function resolvedWeapon(weapon: NamedWeapon, { blasts, engine }: WeaponsValues): Weapon {
  const blast = blastOf(weapon, blasts);
  return weaponInput(weapon, blast && pick(tables.ExplosionInput, { ...blast, distance: 0, engine }));
}

/** Finds a weapon that names an unknown blast. A project can't have one, but an element's host page can. */
export function missingBlast({ weapons, blasts }: WeaponsValues): Failure | undefined {
  const index = weapons.findIndex((weapon) => weapon.blast !== undefined && !blastOf(weapon, blasts));
  const weapon = weapons[index];
  return (
    weapon &&
    invalidInput(
      `weapons[${index}].blast`,
      `${nameOf('weapons', weapon, index)}: There is no blast called ${quote(weapon.blast ?? '', nameRow.max)}.`,
    )
  );
}
