import type { Lab } from '../../core/lab.js';
import type { Cell } from '../../text/csv.js';
import { fixed, labelWithUnit, short } from '../../text/format.js';
import type { TableData } from '../../ui/panels/table.js';
import { NO_KILL, showsExpected, UNKNOWN, type WeaponsAnswer } from './answer.js';
import { leadName, measureOf, timeText } from './wording.js';

const TOO_LONG = 'not known';
const MOST_SHOWN_WEAPONS = 64;
const MOST_BREAKPOINTS = 500;

export function cellOf(value: number): Cell {
  return value === UNKNOWN ? TOO_LONG : value === NO_KILL ? 'no kill' : value;
}

function oddsTable({ contenders, enemy, fight, unit, weapon }: WeaponsAnswer): TableData {
  const rows = contenders.map(({ name, odds }): Cell[] => [
    name,
    ...(odds
      ? [odds.kill.time, odds.kill.expectedTime ?? TOO_LONG, odds.kill.time90 ?? TOO_LONG]
      : Array(3).fill(cellOf(NO_KILL))),
  ]);
  return {
    caption: `Time to kill ${enemy.name} at ${short(fight.distance)} ${unit}`,
    header: ['Weapon', 'All body hits (s)', 'Expected (s)', '90% by (s)'],
    rows,
    format: timeText,
    mostShown: MOST_SHOWN_WEAPONS,
    current: { row: contenders.findIndex(({ index }) => index === weapon.index) },
  };
}

export function weaponsTable(answer: WeaponsAnswer): TableData {
  if (answer.view === 'chance') return oddsTable(answer);
  const { contenders, enemies, weapon, enemy, fight, unit } = answer;
  const measure = measureOf(answer);
  const isExpected = showsExpected(answer);
  const rows = contenders.map(({ name, cells, time90, allHitTime }) => [
    name,
    ...[...cells, ...(isExpected ? [time90, allHitTime] : [])].map(cellOf),
  ]);
  const column = enemies.findIndex(({ index }) => index === enemy.index);
  return {
    caption: `${labelWithUnit({ label: measure.title, unit: measure.unit })} at ${short(fight.distance)} ${unit}`,
    header: [
      'Weapon',
      ...enemies.map(({ name }) => name),
      ...(isExpected ? [`90%: ${enemy.name}`, `All hit: ${enemy.name}`] : []),
    ],
    rows,
    format: (value) => measure.text(value),
    mostShown: MOST_SHOWN_WEAPONS,
    current: {
      row: contenders.findIndex(({ index }) => index === weapon.index),
      column: column < 0 ? -1 : column + 1,
    },
    note: rows.some((row) => row.includes(TOO_LONG, 1))
      ? 'Some fights are too long, or too many, to work out here. Choose that weapon and enemy to see more.'
      : undefined,
  };
}

export function breakpointTable(
  lab: Lab,
  { contenders, weapon, enemy, fight, involvesChance, unit }: WeaponsAnswer,
): TableData {
  const chosenFirst = [...contenders].sort(
    (a, b) => Number(b.index === weapon.index) - Number(a.index === weapon.index),
  );
  const solved = chosenFirst.map(({ name, input }) => ({
    name,
    result: lab.killRanges(input, enemy.input, fight),
  }));
  const rows = solved.flatMap(({ name, result }) =>
    result.ok
      ? result.ranges.map(({ shots, from, to, time }): Cell[] => [name, shots, from, to ?? 'any', time])
      : [],
  );
  const cut = solved.filter(
    ({ result }) => result.ok && result.warnings.some(({ code }) => code === 'ranges-cut'),
  );
  const notes = [
    cut.length > 0 && `Longer fights are not listed for ${cut.map(({ name }) => name).join(', ')}.`,
    rows.length > MOST_BREAKPOINTS &&
      `Only the first ${MOST_BREAKPOINTS} of ${rows.length} are listed. Hide some weapons.`,
  ];
  return {
    caption: `Breakpoints against ${enemy.name}${involvesChance ? ', if all hit' : ''}`,
    header: ['Weapon', 'Shots', `From (${unit})`, `To (${unit})`, 'Time at its start (s)'],
    rows: rows.slice(0, MOST_BREAKPOINTS),
    format: (value, column) => (column === 1 ? short(value) : fixed(value, column === 4 ? 3 : 2)),
    note: notes.filter(Boolean).join(' '),
  };
}

export function leadsText(answer: WeaponsAnswer): string {
  const { leads, unit } = answer;
  return leads
    .map((lead) => `${leadName(lead.weapons, answer) || 'none'} to ${short(lead.to, 4)} ${unit}`)
    .join(', ');
}
