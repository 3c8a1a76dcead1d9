// Weapons, enemies, and the fight in which they are compared.
import { declareRows, engineFirst, pageRow } from '../../core/declare.js';
import { keysOf, pick, type Row } from '../../core/row.js';
import { tables } from '../../core/tables.js';
import type { Enemy, Fight, Weapon } from '../../core/types.js';
import { blastNameRow, type InEngine, type Kind, unitRules, type WithEngine } from './kind.js';

export interface Hideable {
  hidden: boolean;
}

export interface WeaponItem extends Weapon, Hideable, InEngine {
  blast?: string | undefined;
}

export interface EnemyItem extends Enemy, Hideable, InEngine {}

export interface FightSettings extends WithEngine<Fight> {
  chartRange?: number | undefined;
  wantedShots: number;
  wantedTime: number;
}

const { engine } = engineFirst(tables.Fight);
const hidden = pageRow({
  kind: 'flag',
  label: 'Hidden',
  help: 'Left out of the comparison.',
  default: false,
});

const whenEmpty = <Value>(row: Row<Value>, empty: string): Row<Value> => ({ ...row, empty });
const { falloffEnd, burstDelay, magazine, projectileSpeed, maxRange, points } = tables.Weapon;

export const weaponRows = declareRows<Weapon & Hideable>({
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
  hidden,
});

export const enemyRows = declareRows<Enemy & Hideable>({ ...tables.Enemy, hidden });

export const weaponKind: Kind<WeaponItem> = {
  ...unitRules(declareRows<WeaponItem>({ engine, ...weaponRows, blast: blastNameRow })),
  noun: 'weapon',
  inputs: [...keysOf(tables.Weapon), 'blast'],
  run: (lab, item) => lab.timeToKill(pick(tables.Weapon, item)),
};

export const enemyKind: Kind<EnemyItem> = {
  ...unitRules(declareRows<EnemyItem>({ engine, ...enemyRows })),
  noun: 'enemy',
  inputs: keysOf(tables.Enemy),
};

const { Lineup, KillGoal, Fight: fightRows } = tables;

export const fightKind: Kind<FightSettings> = {
  ...unitRules(
    declareRows<FightSettings>({
      engine,
      distance: { ...fightRows.distance, default: 10 },
      accuracy: fightRows.accuracy,
      headshotShare: fightRows.headshotShare,
      tickRate: whenEmpty(fightRows.tickRate, 'none'),
      chartRange: { ...Lineup.chartRange, readWhen: [{ key: 'view', choices: ['chance'], negated: true }] },
      wantedShots: { ...KillGoal.wantedShots, help: 'The most body shots that it may take.', default: 3 },
      wantedTime: { ...KillGoal.wantedTime, default: 0.25 },
    }),
  ),
  noun: 'fight',
  inputs: keysOf(fightRows),
};
