import { html, type TemplateResult } from 'lit';
import { type Row, rowList } from '../../core/row.js';
import { tables } from '../../core/tables.js';
import type { DamagePoint, ExplosionFit, ExplosionInput, HitsToKill } from '../../core/types.js';
import { counted, exact, short } from '../../text/format.js';
import { clamp, rounded, roundStep, snap } from '../../text/rounding.js';
import { CurveHandles } from '../../ui/canvas/curve-handles.js';
import { type Gestures, isUnderFinger } from '../../ui/canvas/gestures.js';
import { axisTop, type ChartData, LineChart, lineStyleOf, type Series } from '../../ui/canvas/line-chart.js';
import type { Pixel, Point } from '../../ui/canvas/points.js';
import { ghostSeries } from '../../ui/element/ghost.js';
import type { Workspace } from '../../ui/element/workspace.js';
import { button, reasonView } from '../../ui/parts.js';
import type { ExplosionAnswer, FitAnswer } from './answer.js';
import { PinnedList } from './pinned-list.js';
import type { ExplosionValues } from './values.js';
import { lethalStat } from './wording.js';

function chartPoints(points: readonly DamagePoint[]): Point[] {
  return points.map(({ distance, damage }) => ({ x: distance, y: damage }));
}

/** The damage curve with its marks, and any further series, on axes that hold them all. */
function damageChart(
  { input, unit, result, curve }: ExplosionAnswer,
  further: readonly Series[] = [],
): ChartData {
  const points = chartPoints(curve.points);
  const all = [...points, ...further.flatMap((series) => series.points)];
  const xMax = Math.max(...all.map(({ x }) => x));
  const yMax = axisTop(Math.max(input.cutoff, ...all.map(({ y }) => y)));
  const series: Series[] = [
    { label: 'Damage', colour: 'accent', style: 'solid', points },
    {
      label: 'Max distance',
      colour: 'muted',
      style: 'guide',
      points: [0, yMax].map((y) => ({ x: curve.edge, y })),
    },
    {
      label: `At ${short(input.distance, 4)} ${unit}`,
      colour: 'text',
      style: 'dot',
      points: [{ x: input.distance, y: result.damage }],
    },
  ];
  if (input.cutoff > 0)
    series.push({
      label: 'Cutoff',
      colour: 'danger',
      style: 'dotted',
      points: [0, xMax].map((x) => ({ x, y: input.cutoff })),
    });
  return { xTitle: `Distance (${unit})`, yTitle: 'Damage', xMax, yMax, series: [...series, ...further] };
}

/** The parameter that a fit gives a value for. */
export function shapeRow({ field }: ExplosionFit): Row | undefined {
  return rowList(tables.ExplosionInput).find(({ key }) => key === field);
}

/** The damage curve in its three views: plain or compared, with kill bands, and with a goal to drag. */
export class DamageCharts {
  readonly #chart: LineChart;
  readonly #handles: CurveHandles;
  readonly #pins: PinnedList;

  constructor(private readonly workspace: Workspace<ExplosionValues, ExplosionAnswer>) {
    this.#chart = new LineChart(workspace, 'damage-chart');
    this.#handles = new CurveHandles(workspace, this.#chart, () => workspace.calculation.field('points'));
    this.#pins = new PinnedList(workspace);
  }

  view(answer: ExplosionAnswer): TemplateResult {
    if (answer.kills) return this.#killsView(answer, answer.kills);
    if (answer.fit) return this.#fitView(answer, answer.fit);
    const { workspace } = this;
    const { pinned, curve, input } = answer;
    const compared = pinned.map(
      ({ name, curve: { points } }, index): Series => ({
        label: name,
        ...lineStyleOf(index + 1),
        points: chartPoints(points),
      }),
    );
    const data = damageChart(answer, [...compared, ...this.#ghost()]);
    const isDrawn = input.model === 'curve' && !workspace.document.isLocked('points');
    const editable = isDrawn ? this.#handles.over(data, input.targetRadius) : undefined;
    const chart = this.#chart.view(editable?.data ?? data, {
      title: 'Damage against distance',
      summary: `Damage against distance, with the max distance at ${short(curve.edge)} ${answer.unit}. The table gives its values.`,
      controls: html`${editable?.removeButton}${this.#pins.pinButton(answer)}`,
      gestures: editable?.gestures,
    });
    return html`${chart}${this.#pins.pinsView()}`;
  }

  #ghost(): Series[] {
    const earlier = this.workspace.ghost.answer;
    return earlier ? [ghostSeries('Earlier', chartPoints(earlier.curve.points))] : [];
  }

  #killsView(answer: ExplosionAnswer, kills: HitsToKill): TemplateResult {
    const data = damageChart(answer, this.#ghost());
    const bands = kills.bands.map(({ hits, from, to = data.xMax }) => ({
      from,
      to,
      label: counted(hits, 'hit'),
    }));
    return this.#chart.view(
      { ...data, bands },
      {
        title: 'Hits to kill',
        summary: `The damage curve in bands of hits to kill. ${lethalStat(kills, answer.unit).join(': ')}. The table gives the bands.`,
        controls: html`<div class="row">${this.workspace.fields('health')}</div>`,
      },
    );
  }

  #fitView(answer: ExplosionAnswer, { goal, shape, curve }: FitAnswer): TemplateResult {
    const { workspace } = this;
    const { document } = workspace;
    // The axes follow the edited curve alone, so that they hold still under a drag.
    const data = damageChart(answer, this.#ghost());
    const at = { x: goal.wantedDistance, y: goal.wantedDamage };
    const series: Series[] = [
      ...data.series,
      { label: 'Solved', colour: 'second', style: 'dashed', points: chartPoints(curve?.points ?? []) },
      {
        label: 'Goal',
        colour: 'second',
        style: 'ring',
        points: at.x <= data.xMax && at.y <= data.yMax ? [at] : [],
      },
    ];
    const chart = this.#chart.view(
      { ...data, series },
      {
        title: 'Solve backwards',
        summary: `The damage curve and a goal of ${short(at.y)} damage at ${short(at.x)} ${answer.unit}.`,
        gestures: this.#goalGestures(at, data.xMax, data.yMax),
      },
    );
    const label = (shape.ok && shapeRow(shape)?.label) || '';
    const outcome = shape.ok
      ? html`<p id="fit">needs ${label} <b>${exact(shape.value)}</b>.</p>${button(`Use this ${label.toLowerCase()}`, () => document.edit({ [shape.field]: shape.value }), document.isLocked(shape.field))}`
      : [
          reasonView(shape.error),
          answer.input.model === 'curve' ? this.#addGoalButton(answer.input, at) : '',
        ];
    return html`${chart}<div class="row">${workspace.fields('wantedDamage', 'wantedDistance')}${outcome}</div>`;
  }

  #addGoalButton({ points, targetRadius }: ExplosionInput, { x, y }: Point): TemplateResult {
    const field = this.workspace.calculation.field('points');
    const distance = rounded(Math.max(0, x - targetRadius), 12);
    const others = points.filter((point) => point.distance !== distance);
    const add = (): void =>
      field.set([...others, { distance, damage: y }].sort((a, b) => a.distance - b.distance));
    return button('Add this point', add, field.locked || others.length >= field.row.max);
  }

  #goalGestures(goal: Point, xMax: number, yMax: number): Gestures {
    const [xStep, yStep] = [roundStep(xMax / 200), roundStep(yMax / 200)];
    const place = ({ x, y }: Point): void =>
      this.workspace.document.edit({
        wantedDistance: snap(clamp(x, 0, xMax), xStep),
        wantedDamage: snap(clamp(y, 0, yMax), yStep),
      });
    const follow = (at: Pixel): void => place(this.#chart.pointAt(at));
    return {
      hint: 'Drag the goal, or press where it should be.',
      keys: 'Arrow keys move it.',
      grabs: (at) => isUnderFinger(this.#chart.pixelAt(goal), at),
      press: follow,
      drag: follow,
      nudge: (dx, dy) => place({ x: goal.x + dx * xStep, y: goal.y + dy * yStep }),
    };
  }
}
