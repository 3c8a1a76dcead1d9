import type { Lab } from '../../core/lab.js';
import type { Warning } from '../../core/types.js';
import { fixed, short } from '../../text/format.js';
import type { Stat } from '../../ui/parts.js';
import type { WeaponsAnswer } from './answer.js';

const MOST_LISTED = 3;

interface Measure {
  title: string;
  /** What the leader is. */
  best: string;
  unit: string;
  text(value: number): string;
}

const time = { title: 'Time to kill', best: 'Fastest', unit: 's', text: (value: number) => fixed(value, 3) };

const expectedTime = { ...time, title: 'Expected time to kill', best: 'Fastest on average' };

const MEASURES = {
  time,
  shots: { title: 'Shots to kill', best: 'Fewest shots', unit: '', text: (value) => short(value) },
  damage: { title: 'Damage per shot', best: 'Most damage', unit: '', text: fixed },
  dps: { title: 'Sustained DPS', best: 'Most DPS', unit: '', text: (value) => fixed(value, 1) },
} satisfies Record<string, Measure>;

export const timeText = time.text;

/** Whether chance plays a part in the comparison, or for the chosen weapon, which may be hidden from it. */
function dependsOnChance({ involvesChance, kill }: WeaponsAnswer): boolean {
  return involvesChance || (kill.ok && kill.expectedTime !== kill.time);
}

function measureFor(view: WeaponsAnswer['view'], involvesChance: boolean): Measure {
  if (view === 'chance' || view === 'spread' || (view === 'time' && involvesChance)) return expectedTime;
  const measure = MEASURES[view];
  return involvesChance ? { ...measure, title: `${measure.title} if all hit` } : measure;
}

/** What the chart, the table and the winners show. */
export function measureOf({ view, involvesChance }: WeaponsAnswer): Measure {
  return measureFor(view, involvesChance);
}

export function duelText({ weapon, enemy, fight, unit }: WeaponsAnswer): string {
  return `${weapon.name} against ${enemy.name} at ${short(fight.distance)} ${unit}`;
}

export function mainFigure(answer: WeaponsAnswer): [label: string, value: string, unit: string] {
  const { view, kill } = answer;
  const measure = measureFor(view, dependsOnChance(answer));
  const label = `${measure.title}: ${duelText(answer)}`;
  if (!kill.ok) return [label, 'No kill', ''];
  const figures: Partial<Record<typeof view, number>> = {
    time: kill.time,
    shots: kill.shots,
    damage: kill.damagePerShot,
    dps: kill.sustainedDps,
  };
  const value = measure === expectedTime ? kill.expectedTime : figures[view];
  return value === undefined ? [label, 'Unknown', ''] : [label, measure.text(value), measure.unit];
}

/** Such as 87.5, for a chance of 0.875. Only a sure thing reads as 0 or 100. */
export function percentText(chance: number): string {
  const text = fixed(100 * chance, 1);
  if (text === '0.0' && chance > 0) return '<0.1';
  return text === '100.0' && chance < 1 ? '>99.9' : text;
}

export function leadName(weapons: readonly number[], { contenders }: WeaponsAnswer): string {
  if (weapons.length > MOST_LISTED) return `${weapons.length} tie`;
  return weapons.map((place) => contenders[place]?.name).join(' = ');
}

export function killStats(answer: WeaponsAnswer): Stat[] {
  const { kill, view, leaders } = answer;
  const leader: Stat[] =
    leaders.length > 0 && view !== 'chance'
      ? [[`${measureOf(answer).best} here`, leadName(leaders, answer)]]
      : [];
  if (!kill.ok) return leader;
  const seconds = (value: number | undefined): string =>
    value === undefined ? 'unknown' : `${time.text(value)} s`;
  const byChance = dependsOnChance(answer) || view === 'chance';
  const isTimed = view === 'time' || view === 'chance';
  const items: (Stat | false)[] = [
    byChance && !isTimed && ['Expected time', seconds(kill.expectedTime)],
    byChance && ['90% dead by', seconds(kill.time90)],
    byChance && ['If all hit', seconds(kill.time)],
    !byChance && !isTimed && [time.title, seconds(kill.time)],
    kill.hitChance < 1 && ['Hit chance', `${percentText(kill.hitChance)}%`],
    view !== 'shots' && ['Body shots', short(kill.shots)],
    ['Headshots', kill.headshots === undefined ? 'no kill' : short(kill.headshots)],
    view !== 'damage' && [MEASURES.damage.title, fixed(kill.damagePerShot)],
    view !== 'dps' && [MEASURES.dps.title, fixed(kill.sustainedDps, 1)],
  ];
  return [...leader, ...items.filter((item) => item !== false)];
}

/** Why the chosen weapon can't kill, or what is odd about its inputs. */
export function ownWarnings({ kill }: WeaponsAnswer): Warning[] {
  return kill.ok ? kill.warnings.filter(({ code }) => code !== 'near-breakpoint') : [kill.error];
}

function firstFew<Item>(
  items: readonly Item[],
  code: string,
  words: (item: Item) => string,
  what: string,
): Warning[] {
  const more = items.length > MOST_LISTED ? [`${items.length - MOST_LISTED} more ${what}.`] : [];
  return [...items.slice(0, MOST_LISTED).map(words), ...more].map((message) => ({ code, message }));
}

/** Which of these weapons are outclassed, and which breakpoints of theirs a small change would flip. */
export function balanceWarnings(
  lab: Lab,
  { contenders, enemies, fight, involvesChance, range, unit, weapon }: WeaponsAnswer,
  whose: 'chosen' | 'others',
): Warning[] {
  const weapons = contenders.filter(({ index }) => (index === weapon.index) === (whose === 'chosen'));
  const beaten = firstFew(
    weapons.filter(({ beatenBy }) => beatenBy !== undefined),
    'outclassed',
    ({ name, beatenBy = 0 }) =>
      `${name} never kills faster than ${contenders[beatenBy]?.name}${involvesChance ? ' on average' : ''}: not against any enemy, up to ${short(range)} ${unit}.`,
    'are outclassed too',
  );
  const flips = firstFew(
    weapons.flatMap((contender) =>
      contender.nearFlips.map((place) => ({ contender, enemy: enemies[place] })),
    ),
    'near-breakpoint',
    ({ contender, enemy }) => {
      // Without its spread, no chances have to be worked out.
      const steady = { ...contender.input, spread: 0, bloom: 0 };
      const kill = lab.timeToKill(steady, enemy?.input, { distance: fight.distance, engine: fight.engine });
      const flip = kill.ok ? kill.warnings.find(({ code }) => code === 'near-breakpoint') : undefined;
      return `${contender.name} against ${enemy?.name} at ${short(fight.distance)} ${unit}: ${flip?.message}`;
    },
    'breakpoints are within 2% at this distance',
  );
  return [...beaten, ...flips];
}
