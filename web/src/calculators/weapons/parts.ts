import { fromMetric } from '../../core/unit-conversion.js';
import { CADENCE, FALLOFF, type ItemSection, SPLASH, SPREAD } from './form-sections.js';
import { type NamedWeapon, namedWeaponRows, type WeaponsValues } from './values.js';

interface WeaponPart {
  noun: string;
  section: ItemSection;
  /** The values that it starts with. */
  values: Partial<NamedWeapon>;
}

/** The parts that a weapon hasn't got. `shows` tells whether the form already shows a section. */
export function absentParts(
  weapon: NamedWeapon,
  fight: WeaponsValues,
  shows: (section: ItemSection) => boolean,
): WeaponPart[] {
  const { falloffStart, falloffEnd } = fromMetric(
    namedWeaponRows,
    { falloffStart: 15, falloffEnd: 40 },
    fight,
  );
  const parts: (WeaponPart | false)[] = [
    weapon.falloff === 'linear' &&
      weapon.falloffEnd === undefined && {
        noun: 'falloff',
        section: FALLOFF,
        values: { falloffStart, falloffEnd, minDamage: weapon.damage / 2 },
      },
    weapon.magazine === undefined && {
      noun: 'magazine',
      section: CADENCE,
      values: { magazine: 30, reloadTime: 2 },
    },
    !shows(SPREAD) && { noun: 'spread', section: SPREAD, values: { spread: 1.5 } },
    // Only the user knows which of the project's blasts is meant.
    !shows(SPLASH) && { noun: 'splash', section: SPLASH, values: {} },
  ];
  return parts.filter((part) => part !== false);
}
