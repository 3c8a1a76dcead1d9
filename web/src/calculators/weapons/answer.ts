import type { Lab, PageLab } from '../../core/lab.js';
import type { Comparison, Lineup, SpreadPicture, Standing } from '../../core/page-types.js';
import { invalidInput, type LabError, type Result } from '../../core/result.js';
import { pick } from '../../core/row.js';
import { unitsOf } from '../../core/settings.js';
import { tables } from '../../core/tables.js';
import type { Enemy, Fight, KillChance, TimeToKill, Weapon } from '../../core/types.js';
import { type ListKey, nameOf } from '../../project/project.js';
import { missingBlast, resolvedWeapon } from './named-blasts.js';
import type { Entry, WeaponsValues } from './values.js';

/** These special values mark a missing result in the core's lines and cells. */
export const NO_KILL = -1;
export const UNKNOWN = -2;

/** An item of a list, as the core takes it. */
export interface Listed<Input> {
  /** In the whole list, hidden items included. */
  index: number;
  name: string;
  input: Input;
}

export interface Contender extends Listed<Weapon>, Standing {
  /** The chances of a kill against the chosen enemy. Only the Chance view has them. */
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
  /** The chosen weapon and enemy, and the result of their fight. */
  weapon: Listed<Weapon>;
  enemy: Listed<Enemy>;
  kill: Result<TimeToKill>;
  /** The weapons and enemies that are not hidden. The indices in a lead or a standing refer to these lists. */
  contenders: Contender[];
  enemies: Listed<Enemy>[];
  /** Only the Spread view has this. `shot` is the pictured shot, counted from 1. */
  spread?: SpreadPicture & { shot: number };
}

function listed<Item extends Entry, Input>(
  list: ListKey,
  items: readonly Item[],
  inputOf: (item: Item) => Input,
): (Listed<Input> & Entry)[] {
  return items.map((item, index) => ({
    index,
    name: nameOf(list, item, index),
    hidden: item.hidden,
    input: inputOf(item),
  }));
}

export function duelOf(values: WeaponsValues): Duel {
  const [weapon, enemy] = [values.weapons[values.weapon - 1], values.enemies[values.enemy - 1]];
  return {
    weapon: weapon && resolvedWeapon(weapon, values),
    enemy: enemy && pick(tables.Enemy, enemy),
    fight: pick(tables.Fight, values),
  } as Duel;
}

/** Whether the chart, the table and the winners are of expected times. */
export function showsExpected({ view, involvesChance }: WeaponsAnswer): boolean {
  return view === 'time' && involvesChance;
}

/** Whether the line-up is so large that the core gave only some of its weapons a line. */
export function isAbridged({ contenders }: WeaponsAnswer): boolean {
  return contenders.some(({ line }) => line.length === 0);
}

/** The fault of a weapon or an enemy, under its name and its place in the whole list. */
function faultOf({ field, message }: LabError, weapon: Listed<Weapon>, enemy: Listed<Enemy>): Result<never> {
  const key = field.split('.').at(-1) ?? '';
  if (/\bblast\./.test(field))
    return invalidInput(`weapons[${weapon.index}].blast`, `${weapon.name}’s blast: ${message}`);
  const [list, { index, name }] = key in tables.Enemy ? ['enemies', enemy] : ['weapons', weapon];
  return invalidInput(`${list}[${index}].${key}`, `${name}: ${message}`);
}

function spreadOf(lab: PageLab, { weapon, enemy, fight }: Duel, shot: number): WeaponsAnswer['spread'] {
  const picture = lab.spreadPicture(weapon, enemy, fight, { shot });
  return picture.ok ? { ...picture, shot: Math.min(shot, picture.shots.length) } : undefined;
}

function oddsOf(lab: Lab, { weapon, enemy, fight }: Duel, isCharted: boolean): Contender['odds'] {
  const kill = lab.timeToKill(weapon, enemy, fight);
  const chances = isCharted ? lab.killChances(weapon, enemy, fight) : undefined;
  return kill.ok ? { kill, points: chances?.ok ? chances.points : [] } : undefined;
}

export function solveWeapons(lab: PageLab, values: WeaponsValues): Result<WeaponsAnswer> {
  const { view } = values;
  const isByDistance = view !== 'chance' && view !== 'spread';
  const missing = missingBlast(values);
  if (missing) return missing;
  const [allWeapons, allEnemies] = [
    listed('weapons', values.weapons, (each) => resolvedWeapon(each, values)),
    listed('enemies', values.enemies, (each) => pick(tables.Enemy, each)),
  ];
  const [weapon, enemy] = [allWeapons[values.weapon - 1], allEnemies[values.enemy - 1]];
  if (!weapon)
    return invalidInput('weapon', `Weapon must be at most ${allWeapons.length}, the length of its list.`);
  if (!enemy)
    return invalidInput('enemy', `Enemy must be at most ${allEnemies.length}, the length of its list.`);
  const fight = pick(tables.Fight, values);
  const kill = lab.timeToKill(weapon.input, enemy.input, fight);
  if (!kill.ok && kill.error.code === 'invalid-input') return faultOf(kill.error, weapon, enemy);

  const [weapons, enemies] = [
    allWeapons.filter(({ hidden }) => !hidden),
    allEnemies.filter(({ hidden }) => !hidden),
  ];
  const charted = weapons.filter(({ name }) => values.charted.some((each) => each.name === name));
  const lineup: Lineup = {
    weapons: weapons.map(({ input }) => input),
    enemies: enemies.map(({ input }) => input),
    measure: isByDistance ? view : 'time',
    chartRange: isByDistance ? values.chartRange : undefined,
    chosen: weapon.hidden ? undefined : weapons.indexOf(weapon),
    chosenEnemy: enemy.hidden ? undefined : enemies.indexOf(enemy),
    charted: charted.slice(0, tables.Lineup.charted.max).map((each) => ({ index: weapons.indexOf(each) })),
  };
  const comparison = lab.compareWeapons(lineup, enemy.input, fight);
  if (!comparison.ok) {
    const place = Number(/\d+/.exec(comparison.error.field));
    return faultOf(comparison.error, weapons[place] ?? weapon, enemies[place] ?? enemy);
  }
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
    spread: view === 'spread' ? spreadOf(lab, duelOf(values), values.shot) : undefined,
  };
}
