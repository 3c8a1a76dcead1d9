import type { Lab, PageLab } from '../../core/lab.js';
import type { Comparison, Standing } from '../../core/page-types.js';
import { invalidInput, type LabError, type Result } from '../../core/result.js';
import { pick, type Rows } from '../../core/row.js';
import { unitsOf } from '../../core/settings.js';
import { tables } from '../../core/tables.js';
import type { Enemy, Fight, KillChance, TimeToKill, Weapon } from '../../core/types.js';
import { type ListKey, nameOf } from '../../project/project.js';
import type { Entry, WeaponsValues } from './values.js';

/** An item of a list, as the core takes it. */
export interface Listed<Input> {
  /** In the whole list, hidden items included. */
  index: number;
  name: string;
  input: Input;
}

export interface Contender extends Listed<Weapon>, Standing {
  /** In the view of chances, against the chosen enemy. */
  odds?: { kill: TimeToKill; points: KillChance[] };
}

export interface Duel {
  weapon: Weapon;
  enemy: Enemy;
  fight: Fight;
}

export interface WeaponsAnswer extends Pick<WeaponsValues, 'view'>, Omit<Comparison, 'standings'> {
  unit: string;
  fight: Fight;
  /** The chosen ones, and how that goes. */
  weapon: Listed<Weapon>;
  enemy: Listed<Enemy>;
  kill: Result<TimeToKill>;
  /** Those that are not hidden. A lead and a standing count in these lists. */
  contenders: Contender[];
  enemies: Listed<Enemy>[];
}

function listed<Input>(
  rows: Rows<Input>,
  items: readonly (Input & Entry)[],
  list: ListKey,
): (Listed<Input> & Entry)[] {
  return items.map((item, index) => ({
    index,
    name: nameOf(list, item, index),
    hidden: item.hidden,
    input: pick(rows, item),
  }));
}

export function duelOf(values: WeaponsValues): Duel {
  const [weapon, enemy] = [values.weapons[values.weapon - 1], values.enemies[values.enemy - 1]];
  return {
    weapon: weapon && pick(tables.Weapon, weapon),
    enemy: enemy && pick(tables.Enemy, enemy),
    fight: pick(tables.Fight, values),
  } as Duel;
}

/** Whether the line-up is so large that the core gave only some of its weapons a line. */
export function isAbridged({ contenders }: WeaponsAnswer): boolean {
  return contenders.some(({ line }) => line.length === 0);
}

/** A weapon's fault, under its name and its place in the whole list. */
function faultOf({ index, name }: Listed<Weapon>, { field, message }: LabError): Result<never> {
  return invalidInput(`weapons[${index}].${field.split('.').at(-1)}`, `${name}: ${message}`);
}

function oddsOf(lab: Lab, { weapon, enemy, fight }: Duel, isCharted: boolean): Contender['odds'] {
  const kill = lab.timeToKill(weapon, enemy, fight);
  const chances = isCharted ? lab.killChances(weapon, enemy, fight) : undefined;
  return kill.ok ? { kill, points: chances?.ok ? chances.points : [] } : undefined;
}

export function solveWeapons(lab: PageLab, values: WeaponsValues): Result<WeaponsAnswer> {
  const { view } = values;
  const chartRange = view === 'chance' ? undefined : values.chartRange;
  const [allWeapons, allEnemies] = [
    listed(tables.Weapon, values.weapons, 'weapons'),
    listed(tables.Enemy, values.enemies, 'enemies'),
  ];
  const [weapon, enemy] = [allWeapons[values.weapon - 1], allEnemies[values.enemy - 1]];
  if (!weapon)
    return invalidInput('weapon', `Weapon must be at most ${allWeapons.length}, the length of its list.`);
  if (!enemy)
    return invalidInput('enemy', `Enemy must be at most ${allEnemies.length}, the length of its list.`);
  const fight = pick(tables.Fight, values);
  const kill = lab.timeToKill(weapon.input, enemy.input, fight);
  if (!kill.ok && kill.error.code === 'invalid-input') return faultOf(weapon, kill.error);

  const [weapons, enemies] = [
    allWeapons.filter(({ hidden }) => !hidden),
    allEnemies.filter(({ hidden }) => !hidden),
  ];
  const lineup = {
    weapons: weapons.map(({ input }) => input),
    enemies: enemies.map(({ input }) => input),
    chartRange,
    chosen: weapon.hidden ? undefined : weapons.indexOf(weapon),
  };
  const comparison = lab.compareWeapons(
    { ...lineup, measure: view === 'chance' ? 'time' : view },
    enemy.input,
    fight,
  );
  if (!comparison.ok)
    return faultOf(weapons[Number(/\d+/.exec(comparison.error.field))] ?? weapon, comparison.error);
  const { standings, ...overview } = comparison;
  const contenders = weapons.flatMap((each, place) => {
    const standing = standings[place];
    const odds =
      view === 'chance'
        ? oddsOf(lab, { weapon: each.input, enemy: enemy.input, fight }, Boolean(standing?.line.length))
        : undefined;
    return standing ? [{ ...each, ...standing, odds }] : [];
  });
  return {
    ...overview,
    view,
    unit: unitsOf(fight).length,
    fight,
    weapon,
    enemy,
    kill,
    contenders,
    enemies,
  };
}
