import type { EngineProfile } from '../../../core/engine-profile.js';
import type { Lab } from '../../../core/lab.js';
import { rowList } from '../../../core/row.js';
import { tables } from '../../../core/tables.js';
import type { Warning, Weapon } from '../../../core/types.js';
import { CURVE_SETTINGS, curveSettings } from '../../../export/curve.js';
import curve from '../../../export/curve.notation';
import {
  ownSetting,
  type Program,
  type Setting,
  type Settings,
  settingOf,
  settingsFrom,
} from '../../../export/program.js';
import spread from './spread.notation';
import weapon from './weapon.notation';

type WeaponFacts = { hasBlast: boolean; scatters: boolean; inPlane: boolean };

const { points: _points, blast: _blast, ...rows } = tables.Weapon;

const CHANGES: Record<string, Partial<Setting>> = {
  maxRange: { off: Number.POSITIVE_INFINITY },
  falloffEnd: { off: Number.POSITIVE_INFINITY },
  armorPenetration: { off: 0 },
  burstDelay: { usual: 60 / rows.fireRate.default },
};

export const WEAPON_PROGRAM: Program<WeaponFacts> = {
  files: [curve, weapon, spread],
  item: 'weapon',
  settings: [
    // The game fires and reloads by fields that no function here reads.
    ...rowList(rows).map((row) => settingOf(row, { isData: true, ...CHANGES[row.key] })),
    ...CURVE_SETTINGS,
    ownSetting('blast', '', 'The name of the blast that each pellet sets off, if any.', { isData: true }),
    ownSetting('blastDamage', 0, 'What that blast adds to a direct hit, before armour.'),
  ],
  facts: { hasBlast: true, scatters: true, inPlane: false },
};

export function weaponSettings(lab: Lab, given: Weapon, blastName = ''): Settings {
  const { falloff, points, blast, fireRate, burstDelay = 60 / fireRate } = given;
  const directHit = blast && lab.explosion({ ...blast, distance: 0 });
  return settingsFrom(WEAPON_PROGRAM, {
    ...given,
    ...curveSettings(falloff === 'curve' || falloff === 'steps' ? points : []),
    burstDelay,
    blast: blastName,
    blastDamage: directHit?.ok ? directHit.damage : 0,
  });
}

export const scatters = ({ spread, bloom }: Weapon): boolean => spread > 0 || bloom > 0;

/** Only a fan stays in a 2D game's plane. */
export const leavesPlane = (each: Weapon, { dimensions }: EngineProfile): boolean =>
  dimensions === 2 && scatters(each) && each.spreadPattern !== 'fan';

export const PATTERN_IN_2D: Warning = {
  code: 'pattern-in-2d',
  message:
    'This pattern scatters along two axes, so its code takes 3D vectors. For a 2D game, choose the fan.',
};
