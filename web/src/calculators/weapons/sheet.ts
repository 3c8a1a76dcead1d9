import { declareRows } from '../../core/declare.js';
import { defaultsOf, pick, sameValue } from '../../core/row.js';
import { tables } from '../../core/tables.js';
import type { Enemy, Fight, TimeToKill, Weapon } from '../../core/types.js';
import { nameRow } from '../../project/items/kind.js';
import { withOwnNames } from '../../project/names.js';
import type { ListSheet, SheetSpec } from '../../sheets/sheet-spec.js';
import { duelOf } from './answer.js';
import { type NamedWeapon, namedWeaponRows, rows, type WeaponsValues } from './values.js';

type WeaponRow = { name?: string | undefined } & Weapon & Enemy & Fight;

const sheetRows = declareRows<WeaponRow>({
  name: nameRow,
  ...tables.Weapon,
  ...tables.Enemy,
  ...tables.Fight,
});

function listItem(row: WeaponRow): NamedWeapon {
  const name = row.name && [...row.name].slice(0, nameRow.max).join('');
  const points = row.points.length > 0 ? row.points : namedWeaponRows.points.default;
  const isDrawn = row.falloff === 'curve' || row.falloff === 'steps';
  // A drawn falloff without points is no falloff, and the list's own points would make it one.
  const flat =
    isDrawn && row.points.length === 0 ? { points: [{ distance: 0, damage: row.damage }] } : { points };
  return { ...defaultsOf(namedWeaponRows), ...pick(tables.Weapon, row), ...flat, name };
}

const list: ListSheet<WeaponRow, WeaponsValues> = {
  standIns(values) {
    const { enemy, fight } = duelOf(values);
    return { ...enemy, ...fight };
  },
  inputsOf: ({ weapons, engine }) =>
    weapons.map((weapon) => ({ ...defaultsOf(sheetRows), ...weapon, engine })),
  most: rows.weapons.max,
  holding: (inputs) => ({ weapons: withOwnNames('weapons', inputs.map(listItem)), weapon: 1 }),
  opening(input, { weapons }) {
    const item = listItem(input);
    const known = weapons.findIndex((weapon) => sameWeapon(weapon, item));
    if (known >= 0) return { weapon: known + 1 };
    return weapons.length < rows.weapons.max
      ? { weapons: withOwnNames('weapons', [...weapons, item]), weapon: weapons.length + 1 }
      : undefined;
  },
};

/** The list may have numbered a name that the sheet repeats or leaves out. */
function sameWeapon(listed: NamedWeapon, row: NamedWeapon): boolean {
  const hasName = listed.name?.startsWith(row.name ?? '') ?? true;
  return hasName && sameValue(pick(tables.Weapon, listed), pick(tables.Weapon, row));
}

export const sheet: SheetSpec<WeaponRow, TimeToKill> = {
  rows: sheetRows,
  convertsUnits: true,
  implies: { key: 'falloff', choices: ['linear', 'exponential', 'curve'] },
  synonyms: {
    name: /^(weapon|gun|item|display|row)(name|id)?$/,
    damage: /^(base|max(imum)?|body|bullet|close|near)?(damage|dmg)(max|(per)?(shot|pellet|bullet))?$/,
    fireRate: /^(rpm|rof|rateoffire|firingrate|(rounds|shots)perminute)$/,
    'fireRate in Hz': /^(rps|(rounds|shots)persec(ond)?)$/,
    'fireRate in s': /^(cycletime|(fire|shot|refire)(delay|interval|time)|timebetweenshots)$/,
    pellets: /^(num)?(pellets?|bullets|projectiles)(count|pershot)?$/,
    headshotMultiplier: /^(head(shot)?|hs)(damage)?(mult(i|iplier)?|mod(ifier)?)$/,
    minDamage: /^(min(imum)?|far)(damage|dmg)$|^(damage|dmg)min$/,
    falloffStart: /^(damage)?(fall|drop)off(start|begin|min|near)(range|distance)?$/,
    falloffEnd: /^(damage)?(fall|drop)off(end|max|far)(range|distance)?$/,
    burst: /^burst(size|count|length)$/,
    magazine: /^(mag(azine)?|clip)(size|capacity)?$/,
    reloadTime: /^reload(speed|duration)?$/,
    projectileSpeed: /^(proj(ectile)?|muzzle|bullet|shot)(speed|velocity)$|^velocity$/,
    maxRange: /^range$/,
  },
  // One sheet holds weapons of every kind, and each leaves out what it hasn't got.
  mayBeEmpty: [
    'pellets',
    'headshotMultiplier',
    'falloff',
    'falloffStart',
    'minDamage',
    'rangeModifier',
    'points',
    'burst',
    'reloadTime',
  ],
  notInTemplate: [...Object.keys(tables.Enemy), 'distance', 'tickRate', 'accuracy', 'headshotShare'],
  compute: (lab, row) =>
    lab.timeToKill(pick(tables.Weapon, row), pick(tables.Enemy, row), pick(tables.Fight, row)),
  headings: () => ['time to kill (s)', 'shots', 'damage per shot', 'sustained DPS', 'expected time (s)'],
  figures: ({ time, shots, damagePerShot, sustainedDps, expectedTime }) => [
    time,
    shots,
    damagePerShot,
    sustainedDps,
    expectedTime ?? '',
  ],
  list,
};
