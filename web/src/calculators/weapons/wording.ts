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

export const MEASURES: Record<WeaponsAnswer['view'], Measure> = {
  time,
  shots: { title: 'Shots to kill', best: 'Fewest shots', unit: '', text: (value) => short(value) },
  damage: { title: 'Damage per shot', best: 'Most damage', unit: '', text: fixed },
  dps: { title: 'Sustained DPS', best: 'Most DPS', unit: '', text: (value) => fixed(value, 1) },
  chance: { ...time, title: 'Expected time to kill' },
};

export function mainFigure({
  view,
  kill,
  weapon,
  enemy,
  fight,
  unit,
}: WeaponsAnswer): [label: string, value: string, unit: string] {
  const measure = MEASURES[view];
  const label = `${measure.title}: ${weapon.name} against ${enemy.name} at ${short(fight.distance)} ${unit}`;
  if (!kill.ok) return [label, 'No kill', ''];
  const value = {
    time: kill.time,
    shots: kill.shots,
    damage: kill.damagePerShot,
    dps: kill.sustainedDps,
    chance: kill.expectedTime,
  }[view];
  return value === undefined ? [label, 'Unknown', ''] : [label, measure.text(value), measure.unit];
}

export function leadName(weapons: readonly number[], { contenders }: WeaponsAnswer): string {
  if (weapons.length > MOST_LISTED) return `${weapons.length} tie`;
  return weapons.map((place) => contenders[place]?.name).join(' = ');
}

export function killStats(answer: WeaponsAnswer): Stat[] {
  const { kill, fight, view, leaders } = answer;
  const leader: Stat[] =
    leaders.length > 0 && view !== 'chance'
      ? [[`${MEASURES[view].best} here`, leadName(leaders, answer)]]
      : [];
  if (!kill.ok) return leader;
  const seconds = (value: number | undefined): string =>
    value === undefined ? 'unknown' : `${time.text(value)} s`;
  const isChancy = fight.accuracy < 1 || fight.headshotShare > 0 || view === 'chance';
  const items: (Stat | false)[] = [
    view !== 'time' && [time.title, seconds(kill.time)],
    view !== 'shots' && ['Body shots', short(kill.shots)],
    ['Headshots', kill.headshots === undefined ? 'no kill' : short(kill.headshots)],
    view !== 'damage' && [MEASURES.damage.title, fixed(kill.damagePerShot)],
    view !== 'dps' && [MEASURES.dps.title, fixed(kill.sustainedDps, 1)],
    isChancy && view !== 'chance' && ['Expected time', seconds(kill.expectedTime)],
    isChancy && ['90% dead by', seconds(kill.time90)],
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

/** Weapons that nobody would pick, and breakpoints that a small change would flip. The chosen weapon's come first. */
export function balanceWarnings(
  lab: Lab,
  { contenders, enemies, fight, range, unit, weapon }: WeaponsAnswer,
): Warning[] {
  const ordered = [...contenders].sort(
    (a, b) => Number(b.index === weapon.index) - Number(a.index === weapon.index),
  );
  const beaten = firstFew(
    ordered.filter(({ beatenBy }) => beatenBy !== undefined),
    'outclassed',
    ({ name, beatenBy = 0 }) =>
      `${name} never kills faster than ${contenders[beatenBy]?.name}: not against any enemy, up to ${short(range)} ${unit}.`,
    'are outclassed too',
  );
  const flips = firstFew(
    ordered.flatMap((contender) =>
      contender.nearFlips.map((place) => ({ contender, enemy: enemies[place] })),
    ),
    'near-breakpoint',
    ({ contender, enemy }) => {
      const kill = lab.timeToKill(contender.input, enemy?.input, { distance: fight.distance });
      const flip = kill.ok ? kill.warnings.find(({ code }) => code === 'near-breakpoint') : undefined;
      return `${contender.name} against ${enemy?.name} at ${short(fight.distance)} ${unit}: ${flip?.message}`;
    },
    'breakpoints are within 2% at this distance',
  );
  return [...beaten, ...flips];
}
