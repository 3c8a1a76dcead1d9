import type { EngineProfile } from '../../core/engine-profile.js';
import { defaultsOf, type Row } from '../../core/row.js';
import { tables } from '../../core/tables.js';
import type { Enemy, Fight, Weapon } from '../../core/types.js';
import { codeRows, declareRows, engineFirst, pageRow, viewRow } from '../../document/declare.js';
import type { CommonValues, Section } from '../../document/descriptor.js';

/** What an item of either list has, beside its numbers. */
export interface Entry {
  name?: string | undefined;
  hidden: boolean;
}

export type NamedWeapon = Weapon & Entry;
export type NamedEnemy = Enemy & Entry;

export interface WeaponsValues extends CommonValues, Fight {
  engine: EngineProfile['key'];
  view: 'time' | 'shots' | 'damage' | 'dps' | 'chance';
  weapons: NamedWeapon[];
  enemies: NamedEnemy[];
  /** The chosen one of each list, from 1. */
  weapon: number;
  enemy: number;
  chartRange?: number | undefined;
  wantedShots: number;
  wantedTime: number;
}

export const nameRow = { ...tables.SceneObject.name, addedLater: false };

const entryRows = declareRows<Entry>({
  name: nameRow,
  hidden: pageRow({ kind: 'flag', label: 'Hidden', help: 'Left out of the comparison.', default: false }),
});

const whenEmpty = <Value>(row: Row<Value>, empty: string): Row<Value> => ({ ...row, empty });
const { falloffEnd, burstDelay, magazine, projectileSpeed, maxRange, points } = tables.Weapon;

export const weaponRows = declareRows<NamedWeapon>({
  ...entryRows,
  ...tables.Weapon,
  falloffEnd: whenEmpty(falloffEnd, 'none'),
  burstDelay: whenEmpty(burstDelay, 'none'),
  magazine: whenEmpty(magazine, 'endless'),
  projectileSpeed: whenEmpty(projectileSpeed, 'instant'),
  maxRange: whenEmpty(maxRange, 'none'),
  // A form hides the damage of a drawn curve, so it must never be without points.
  points: {
    ...points,
    min: 1,
    default: [
      { distance: 10, damage: 25 },
      { distance: 40, damage: 15 },
    ],
  },
});

export const enemyRows = declareRows<NamedEnemy>({ ...entryRows, ...tables.Enemy });

/** Its other kinds of falloff start out much like its linear one. */
function example(
  name: string,
  given: Partial<Weapon> & Pick<Weapon, 'damage' | 'falloffStart' | 'minDamage'> & { falloffEnd: number },
): NamedWeapon {
  const { damage, falloffStart, minDamage, falloffEnd: end } = given;
  const curve = [
    { distance: falloffStart, damage },
    { distance: end, damage: minDamage },
  ];
  return { ...defaultsOf(weaponRows), name, points: curve, rangeModifier: 0.9, ...given };
}

const WEAPONS = [
  example('Rifle', {
    damage: 28,
    fireRate: 600,
    falloffStart: 25,
    falloffEnd: 70,
    minDamage: 15,
    magazine: 30,
    reloadTime: 2.2,
  }),
  example('SMG', {
    damage: 23,
    fireRate: 900,
    falloffStart: 12,
    falloffEnd: 35,
    minDamage: 11,
    magazine: 32,
    reloadTime: 1.8,
  }),
  example('Shotgun', {
    damage: 15,
    pellets: 8,
    fireRate: 90,
    headshotMultiplier: 1.25,
    falloffStart: 5,
    falloffEnd: 20,
    minDamage: 3.5,
    magazine: 6,
    reloadTime: 3,
    maxRange: 30,
  }),
  example('Sniper', {
    damage: 96,
    fireRate: 135,
    headshotMultiplier: 2.5,
    falloffStart: 60,
    falloffEnd: 70,
    minDamage: 92,
    magazine: 5,
    reloadTime: 2.8,
    projectileSpeed: 900,
  }),
];

const ENEMIES = [
  { name: 'Light', health: 100 },
  { name: 'Armoured', health: 100, armor: 0.3 },
  { name: 'Heavy', health: 250, flatArmor: 2 },
].map((given): NamedEnemy => ({ ...defaultsOf(enemyRows), ...given }));

const choiceOf = (label: string, list: Row): Row<number> =>
  pageRow({
    kind: 'integer',
    label,
    help: 'Its place in the list, from 1.',
    min: 1,
    max: list.max,
    default: 1,
  });

const { Lineup, KillGoal, Fight: fightRows } = tables;

export const rows = declareRows<WeaponsValues>({
  engine: engineFirst(fightRows).engine,
  weapons: { ...Lineup.weapons, fields: weaponRows, min: 1, default: WEAPONS },
  weapon: choiceOf('Weapon', Lineup.weapons),
  enemies: { ...Lineup.enemies, fields: enemyRows, min: 1, default: ENEMIES },
  enemy: choiceOf('Enemy', Lineup.enemies),
  distance: { ...fightRows.distance, default: 10 },
  accuracy: fightRows.accuracy,
  headshotShare: fightRows.headshotShare,
  tickRate: whenEmpty(fightRows.tickRate, 'none'),
  view: viewRow({ time: 'Time', shots: 'Shots', damage: 'Damage', dps: 'DPS', chance: 'Chance' }, 'time'),
  chartRange: { ...Lineup.chartRange, readWhen: [{ key: 'view', choices: ['chance'], negated: true }] },
  wantedShots: { ...KillGoal.wantedShots, help: 'The most body shots that it may take.', default: 3 },
  wantedTime: { ...KillGoal.wantedTime, default: 0.25 },
  ...codeRows,
});

export const SECTIONS = {
  luck: {
    id: 'misses-headshots-and-ticks',
    title: 'Misses, headshots and ticks',
    place: 'inputs',
    keys: ['accuracy', 'headshotShare', 'tickRate'],
  },
  breakpoints: { id: 'breakpoints', title: 'Breakpoints', place: 'tools', keys: [] },
  backwards: {
    id: 'solve-backwards',
    title: 'Solve backwards',
    place: 'tools',
    keys: ['wantedShots', 'wantedTime'],
  },
} as const satisfies Record<string, Section<keyof WeaponsValues>>;

export const weaponName = ({ name }: Pick<Entry, 'name'>, index: number): string =>
  name?.trim() || `Weapon ${index + 1}`;
export const enemyName = ({ name }: Pick<Entry, 'name'>, index: number): string =>
  name?.trim() || `Enemy ${index + 1}`;
