import { declareRows } from '../../core/declare.js';
import { defaultsOf, keysOf, pick, sameValue } from '../../core/row.js';
import { tables } from '../../core/tables.js';
import type { Enemy, Fight, TimeToKill, Weapon } from '../../core/types.js';
import { weaponInput } from '../../project/items/arsenal.js';
import { nameRow } from '../../project/items/kind.js';
import { withOwnNames } from '../../project/names.js';
import { NEEDED } from '../../project/source.js';
import { WEAPON_NAMES } from '../../sheets/common-names.js';
import type { ListSheet, SheetSpec } from '../../sheets/sheet-spec.js';
import { accept, all, type Parsed, refuse } from '../../text/parsed.js';
import { duelOf } from './answer.js';
import { blastOf } from './named-blasts.js';
import { type BlastCells, blastColumnRows, blastIn, cellsOf, withBlastsOf } from './sheet-blasts.js';
import { type NamedWeapon, namedWeaponRows, rows, type WeaponsValues } from './values.js';

type WeaponRow = { name?: string | undefined } & Omit<Weapon, 'blast'> & BlastCells & Enemy & Fight;

const { blast: _blast, ...weaponColumnRows } = tables.Weapon;

const sheetRows = declareRows<WeaponRow>({
  name: nameRow,
  ...weaponColumnRows,
  ...blastColumnRows,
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
  return { ...defaultsOf(namedWeaponRows), ...pick(weaponColumnRows, row), ...flat, name };
}

/** The lists with a sheet's weapons after those that are kept. */
function appended(
  kept: readonly NamedWeapon[],
  inputs: readonly WeaponRow[],
  form: WeaponsValues,
): Parsed<Partial<WeaponsValues>> {
  if (kept.length + inputs.length > rows.weapons.max)
    return refuse(`The list is full, at ${rows.weapons.max} weapons.`);
  const added = withOwnNames('weapons', [...kept, ...inputs.map(listItem)]).slice(kept.length);
  const { blasts, names } = withBlastsOf(
    inputs.map((input, index) => ({ name: added[index]?.name ?? '', blast: blastIn(input, form.engine) })),
    form.blasts,
    kept.map(({ blast }) => blast),
  );
  if (blasts.length > rows.blasts.max) return refuse(`A project can have at most ${rows.blasts.max} blasts.`);
  return accept({
    weapons: [...kept, ...added.map((weapon, index) => ({ ...weapon, blast: names[index] }))],
    weapon: kept.length + 1,
    ...(!sameValue(blasts, form.blasts) && { blasts }),
  });
}

/** The list may have numbered a name that the sheet repeats or leaves out. */
function isListed(listed: NamedWeapon, row: WeaponRow, { blasts, engine }: WeaponsValues): boolean {
  const item = listItem(row);
  const [own, given] = [blastOf(listed, blasts), blastIn(row, engine)];
  return (
    (listed.name?.startsWith(item.name ?? '') ?? true) &&
    sameValue(weaponInput(listed), weaponInput(item)) &&
    sameValue(own && cellsOf(own), given && cellsOf(given))
  );
}

/** Chooses an enemy that has the row's numbers, and adds one if there is none. */
function withEnemyOf(row: WeaponRow, { enemies, enemy }: WeaponsValues): Parsed<Partial<WeaponsValues>> {
  const wanted = pick(tables.Enemy, row);
  const matches = (index: number): boolean =>
    sameValue(enemies[index] && pick(tables.Enemy, enemies[index]), wanted);
  const known = [enemy - 1, ...enemies.keys()].find(matches);
  if (known !== undefined) return accept({ enemy: known + 1 });
  if (enemies.length >= rows.enemies.max) return refuse(`The list is full, at ${rows.enemies.max} enemies.`);
  const added = withOwnNames('enemies', [...enemies, { ...wanted, hidden: false, name: undefined }]).slice(
    -1,
  );
  return accept({ enemies: [...enemies, ...added], enemy: enemies.length + 1 });
}

const list: ListSheet<WeaponRow, WeaponsValues> = {
  key: 'weapons',
  columnDefaults(values) {
    const { enemy, fight } = duelOf(values);
    return { ...enemy, ...fight };
  },
  inputsOf: ({ weapons, blasts, engine }) =>
    weapons.map((weapon) => {
      const blast = blastOf(weapon, blasts);
      return { ...defaultsOf(sheetRows), ...weapon, ...(blast && cellsOf(blast)), engine };
    }),
  holding: (inputs, form) => appended([], inputs, form),
  opening(input, form) {
    const known = form.weapons.findIndex((weapon) => isListed(weapon, input, form));
    const weapon = known >= 0 ? accept({ weapon: known + 1 }) : appended(form.weapons, [input], form);
    const changes = all([weapon, withEnemyOf(input, form)]);
    return changes.ok ? accept(Object.assign(pick(tables.Fight, input), ...changes.value)) : changes;
  },
};

function weaponOf(row: WeaponRow): Weapon {
  const { engine } = row;
  const blast = blastIn(row, engine);
  return weaponInput(row, blast && { ...blast, distance: 0, engine });
}

export const sheet: SheetSpec<WeaponRow, TimeToKill> = {
  rows: sheetRows,
  convertsUnits: true,
  needs: NEEDED.weapons,
  implies: { key: 'falloff', choices: ['linear', 'exponential', 'curve'] },
  synonyms: WEAPON_NAMES,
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
    ...keysOf(sheetRows).filter((key) => sheetRows[key].since === 3),
  ],
  notInTemplate: [
    ...Object.keys(tables.Enemy),
    'distance',
    'tickRate',
    'accuracy',
    'headshotShare',
    'missDistance',
  ],
  compute: (lab, row) => lab.timeToKill(weaponOf(row), pick(tables.Enemy, row), pick(tables.Fight, row)),
  headings: () => ['time to kill (s)', 'shots', 'damage per shot', 'sustained DPS', 'expected time (s)'],
  figures: ({ time, shots, damagePerShot, sustainedDps, expectedTime }) => [
    time,
    shots,
    damagePerShot,
    sustainedDps,
    expectedTime ?? '',
  ],
  list,
  remark: (row) =>
    row['blast.maxDistance'] && !blastIn(row, row.engine)
      ? 'Without a Blast Max Damage, it has no blast.'
      : undefined,
};
