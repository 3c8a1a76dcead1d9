import { labelWithUnit } from '../../text/format.js';
import { axisTop, type ChartData, lineStyleOf, type Series } from '../../ui/canvas/line-chart.js';
import type { Point } from '../../ui/canvas/points.js';
import { ghostSeries } from '../../ui/element/ghost.js';
import { type Contender, isAbridged, type WeaponsAnswer } from './answer.js';
import { leadName, measureOf } from './wording.js';

/** A legend of more lines than this can't be read, so any further winners are drawn alike. */
const MOST_NAMED_LINES = 12;
/** The core's lines are accurate only up to this multiple of the chart's highest time. */
const ACCURATE_HEIGHT = 1.59;
const GAP = { x: 0, y: Number.NaN };

function distanceLine({ line }: Pick<Contender, 'line'>): Point[] {
  return Array.from({ length: line.length / 2 }, (_, index) => {
    const [x = 0, y = 0] = [line[2 * index], line[2 * index + 1]];
    return { x, y: y < 0 ? Number.NaN : y };
  });
}

function chanceLine({ odds }: Contender, end: number): Point[] {
  const points = odds?.points ?? [];
  const steps = points.flatMap(({ time, chance }, index) => [
    { x: time, y: 100 * (points[index - 1]?.chance ?? 0) },
    { x: time, y: 100 * chance },
  ]);
  return [...steps, ...steps.slice(-1).map(({ x, y }) => ({ x: Math.max(x, end), y }))];
}

/** In a long list, styles go by the lines that are drawn, or two of those few could get the same colour. */
function styleOf(answer: WeaponsAnswer, index: number): ReturnType<typeof lineStyleOf> {
  if (!isAbridged(answer)) return lineStyleOf(index);
  const drawn = answer.contenders.filter(({ line }) => line.length > 0);
  return lineStyleOf(drawn.findIndex((each) => each.index === index));
}

function seriesOf(answer: WeaponsAnswer, lineOf: (contender: Contender) => Point[]): Series[] {
  const { contenders, weapon, leads } = answer;
  const winners = new Set(leads.map(({ weapons }) => contenders[weapons[0] ?? -1]));
  const priority = (contender: Contender): number =>
    contender.index === weapon.index ? 0 : winners.has(contender) ? 2 : 1;
  const drawn = contenders.filter(({ line }) => line.length > 0).sort((a, b) => priority(a) - priority(b));
  const named = new Set(drawn.slice(0, MOST_NAMED_LINES));
  const series = contenders
    .filter((contender) => named.has(contender))
    .map(
      (contender): Series => ({
        label: contender.name,
        ...styleOf(answer, contender.index),
        bold: contender.index === weapon.index,
        points: lineOf(contender),
      }),
    );
  const others = drawn.slice(MOST_NAMED_LINES);
  const points = others.flatMap((contender) => [
    ...lineOf(contender).map(({ x, y }) => ({ x, y, label: contender.name })),
    GAP,
  ]);
  return others.length > 0
    ? [...series, { label: `${others.length} other winners`, colour: 'border', style: 'thin', points }]
    : series;
}

function allHitSeries(answer: WeaponsAnswer): Series[] {
  const { allHitLine: line, weapon } = answer;
  if (line.length === 0) return [];
  const { colour } = styleOf(answer, weapon.index);
  return [{ label: `${weapon.name} if all hit`, colour, style: 'dotted', points: distanceLine({ line }) }];
}

function chosenIn(answer: WeaponsAnswer | undefined): Contender[] {
  return answer?.contenders.filter(({ index }) => index === answer.weapon.index) ?? [];
}

/** The present chart may be taller than the earlier one, so the line stops where it is no longer accurate. */
function earlierLine(contender: Contender, top: number): Point[] {
  return distanceLine(contender).map(({ x, y }) => ({ x, y: y > ACCURATE_HEIGHT * top ? Number.NaN : y }));
}

function chanceChart(answer: WeaponsAnswer, earlier: WeaponsAnswer | undefined): ChartData {
  const times = [...answer.contenders, ...chosenIn(earlier)].flatMap(({ odds, line }) =>
    line.length > 0 ? (odds?.kill.time90 ?? []) : [],
  );
  const xMax = axisTop(1.2 * Math.max(0, ...times));
  return {
    xTitle: 'Time (s)',
    yTitle: 'Chance of a kill by then (%)',
    xMax,
    yMax: 105,
    series: [
      ...seriesOf(answer, (contender) => chanceLine(contender, xMax)),
      ...chosenIn(earlier).map((each) =>
        ghostSeries(`${answer.weapon.name} earlier`, chanceLine(each, xMax)),
      ),
    ],
  };
}

/** `earlier` is the same view of an earlier version, whose chosen weapon is drawn as a ghost. */
export function weaponsChart(answer: WeaponsAnswer, earlier?: WeaponsAnswer): ChartData {
  if (answer.view === 'chance') return chanceChart(answer, earlier);
  const { title, unit } = measureOf(answer);
  const { leads, contenders, fight, range } = answer;
  const strip = leads.flatMap((lead) => {
    const first = contenders[lead.weapons[0] ?? -1];
    const colour = first && lead.weapons.length === 1 ? styleOf(answer, first.index).colour : 'muted';
    return first ? [{ ...lead, label: leadName(lead.weapons, answer), colour }] : [];
  });
  return {
    xTitle: `Distance (${answer.unit})`,
    yTitle: labelWithUnit({ label: title, unit }),
    xMax: range,
    yMax: axisTop(Math.max(answer.top, earlier?.top ?? 0)),
    series: [
      ...seriesOf(answer, distanceLine),
      ...allHitSeries(answer),
      ...chosenIn(earlier).map((each) =>
        ghostSeries(`${answer.weapon.name} earlier`, earlierLine(each, earlier?.top ?? 0)),
      ),
    ],
    strip,
    cursor: fight.distance,
  };
}
