// The headline, the figures and the table of the Spread view.
import type { ByPlace, ShotSpread } from '../../../core/page-types.js';
import { fixed, short } from '../../../text/format.js';
import type { TableData } from '../../../ui/panels/table.js';
import type { Stat } from '../../../ui/parts.js';
import type { WeaponsAnswer } from '../answer.js';
import { duelText, percentText, timeText } from '../wording.js';

export type Spread = NonNullable<WeaponsAnswer['spread']>;

const PLACES = { head: 'Head', body: 'Body', miss: 'Miss' };
const MOST_SHOWN_SHOTS = 8;

const inOrder = ({ head, body, miss }: ByPlace): number[] => [head, body, miss];

export function picturedShot({ shots, shot }: Spread): ShotSpread {
  return shots[shot - 1] as ShotSpread;
}

export function spreadFigure(
  answer: WeaponsAnswer,
  spread: Spread,
): [label: string, value: string, unit: string] {
  const which = spread.shots.length > 1 ? ` of shot ${spread.shot}` : '';
  return [`Hit chance${which}: ${duelText(answer)}`, percentText(1 - picturedShot(spread).atBody.miss), '%'];
}

export function spreadStats({ kill }: WeaponsAnswer, spread: Spread): Stat[] {
  const { atBody, spread: angle } = picturedShot(spread);
  const chances = inOrder(atBody).map(percentText);
  const stats = Object.values(PLACES).map((label, place): Stat => [label, `${chances[place]}%`]);
  stats.push(['Spread', `${short(angle, 4)}°`]);
  if (kill.ok && kill.expectedShots !== undefined && kill.expectedTime !== undefined)
    stats.push(
      ['Expected shots', fixed(kill.expectedShots)],
      ['Expected time', `${timeText(kill.expectedTime)} s`],
    );
  return stats;
}

export function spreadTable(answer: WeaponsAnswer, { shots, shot, silhouette }: Spread): TableData {
  const aimsAtHead = answer.fight.headshotShare > 0 && silhouette.headSize > 0;
  const labels = Object.values(PLACES);
  const rows = shots.map(({ spread, radius, atBody, atHead }, index) => [
    index + 1,
    spread,
    radius,
    ...[...inOrder(atBody), ...(aimsAtHead ? inOrder(atHead) : [])].map((chance) => 100 * chance),
  ]);
  return {
    caption: `Where a pellet lands: ${duelText(answer)}`,
    header: [
      'Shot',
      'Spread (°)',
      `Radius (${answer.unit})`,
      ...labels.map((label) => `${label} (%)`),
      ...(aimsAtHead ? labels.map((label) => `Aimed at head: ${label.toLowerCase()} (%)`) : []),
    ],
    rows,
    format: (value, column) => (column < 3 ? short(value, 3) : percentText(value / 100)),
    mostShown: MOST_SHOWN_SHOTS,
    current: { row: shot - 1 },
    note:
      answer.fight.accuracy < 1
        ? 'These figures are for shots that are aimed at the enemy. Accuracy says how many shots are.'
        : undefined,
  };
}
