// Weapons, enemies, and the fight in which they are compared.
import { declareRows, engineFirst, pageRow } from '../../core/declare.js';
import { keysOf, pick, type Row } from '../../core/row.js';
import { tables } from '../../core/tables.js';
import type { Enemy, ExplosionInput, Fight, Weapon } from '../../core/types.js';
import { blastNameRow, type InEngine, type Kind, unitRules, type WithEngine } from './kind.js';

export interface Hideable {
  hidden: boolean;
}

/** Where the API takes a blast itself, a project and an element take its name. */
export interface WeaponValues extends Omit<Weapon, 'blast'>, Hideable {
  blast?: string | undefined;
}

export interface WeaponItem extends WeaponValues, InEngine {}

export interface EnemyItem extends Enemy, Hideable, InEngine {}

export interface FightSettings extends WithEngine<Fight> {
  chartRange?: number | undefined;
  wantedShots: number;
  wantedTime: number;
  step: number;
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

export const weaponRows = declareRows<WeaponValues>({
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
  blast: {
    ...whenEmpty(blastNameRow, 'none'),
    help: 'The name of a blast. Each pellet that hits adds that blast’s damage at distance 0.',
  },
  hidden,
});

export function weaponInput(weapon: Omit<Weapon, 'blast'>, blast?: ExplosionInput): Weapon {
  return pick(tables.Weapon, { ...weapon, blast });
}

export const enemyRows = declareRows<Enemy & Hideable>({ ...tables.Enemy, hidden });

export const weaponKind: Kind<WeaponItem> = {
  ...unitRules(declareRows<WeaponItem>({ engine, ...weaponRows })),
  noun: 'weapon',
  inputs: keysOf(tables.Weapon),
  run: (lab, item) => lab.timeToKill(weaponInput(item)),
};

export const enemyKind: Kind<EnemyItem> = {
  ...unitRules(declareRows<EnemyItem>({ engine, ...enemyRows })),
  noun: 'enemy',
  inputs: keysOf(tables.Enemy),
  run: (lab, item) => lab.timeToKill({}, pick(tables.Enemy, item), { engine: item.engine }),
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
      missDistance: whenEmpty(fightRows.missDistance, 'harmless'),
      chartRange: {
        ...Lineup.chartRange,
        readWhen: [{ key: 'view', choices: ['chance', 'spread'], negated: true }],
      },
      wantedShots: { ...KillGoal.wantedShots, help: 'The most body shots that it may take.', default: 3 },
      wantedTime: { ...KillGoal.wantedTime, default: 0.25 },
      step: {
        ...KillGoal.step,
        label: 'In Steps Of',
        help: 'Each answer is a multiple of this.',
        default: 1,
      },
    }),
  ),
  noun: 'fight',
  inputs: keysOf(fightRows),
};
