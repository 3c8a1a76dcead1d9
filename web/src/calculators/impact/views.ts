import { html, nothing, type TemplateResult } from 'lit';
import { type Units, unitsOf } from '../../core/settings.js';
import type { Impact, ImpactTable, Warning } from '../../core/types.js';
import { fixed, short } from '../../text/format.js';
import { axisTop, LineChart } from '../../ui/canvas/line-chart.js';
import { ghostSeries } from '../../ui/element/ghost.js';
import type { Views } from '../../ui/element/views.js';
import type { Workspace } from '../../ui/element/workspace.js';
import type { TableData } from '../../ui/panels/table.js';
import { headline, type Stat, stats, warningList, warningStats } from '../../ui/parts.js';
import { type ChartAnswer, formValues, type ImpactAnswer, missesAll } from './answer.js';
import { impactGuide } from './guide.js';
import { ImpactTools } from './impact-tools.js';
import { RayScene, rayStats } from './ray-scene.js';
import styles from './styles.css';
import { type ImpactValues, SECTIONS } from './values.js';

function forceLabel({ ray, input }: ImpactAnswer): string {
  return `${ray ? 'Force of the ray’s hit' : 'Calculated Impact Force'} (${unitsOf(input).force})`;
}

function warningsOf({ result, ray }: ImpactAnswer): Warning[] {
  return [...result.warnings, ...(ray?.response?.warnings ?? [])];
}

function factors(result: Impact): Stat[] {
  return [
    ['Effective Ray Magnitude', fixed(result.effectiveMagnitude)],
    ['Attenuation Factor', fixed(result.attenuation, 4)],
    ['Impact Angle Factor', fixed(result.angleFactor, 4)],
    ['Restitution Factor', fixed(result.restitutionFactor, 4)],
    ['Mass Inverse Factor', fixed(result.inverseMass, 4)],
  ];
}

function formula({ input, result }: ImpactAnswer): string {
  const fade = `1 − ${short(input.distance)} / ${short(input.maxDistance)}`;
  const attenuation = result.attenuation > 0 ? `(${fade})` : `max(0, ${fade})`;
  return `${short(input.magnitude)} × ${attenuation} × cos ${short(input.angle)}° × (1 + ${short(input.restitution)}) / ${short(input.mass)} = ${fixed(result.force)}`;
}

function variationTable({ masses, rows, currentRow, currentColumn }: ImpactTable, units: Units): TableData {
  // Converted masses are long, and their headings would push the table off its card.
  const space = units.mass === 'kg' ? '\u00a0' : ' ';
  return {
    caption: `Force (${units.force}) by magnitude and mass`,
    header: ['Ray', ...masses.map((mass) => `${short(mass, 4)}${space}${units.mass}`)],
    rows: rows.map(({ magnitude, forces }) => [magnitude, ...forces]),
    format: (value, column) => (column === 0 ? short(value) : fixed(value)),
    current: { row: currentRow, column: currentColumn + 1 },
  };
}

export class ImpactViews implements Views<ImpactValues, ImpactAnswer> {
  static readonly styles = styles;
  readonly #chart: LineChart;
  readonly #scene: RayScene;
  readonly #tools: ImpactTools;

  constructor(private readonly workspace: Workspace<ImpactValues, ImpactAnswer>) {
    this.#chart = new LineChart(workspace, 'force-chart');
    this.#scene = new RayScene(workspace);
    this.#tools = new ImpactTools(workspace);
  }

  afterField(key: keyof ImpactValues): unknown {
    const { calculation, document } = this.workspace;
    const hit = calculation.answer?.ray?.hit;
    if (!hit?.hit || (key !== 'distance' && key !== 'angle') || document.values[key] === formValues(hit)[key])
      return nothing;
    return html`<p class="hint">The scene uses its hit’s ${formValues(hit)[key]} instead.</p>`;
  }

  answer(answer: ImpactAnswer): unknown {
    return missesAll(answer)
      ? headline(forceLabel(answer), 'No hit', '')
      : headline(forceLabel(answer), fixed(answer.result.force), unitsOf(answer.input).force);
  }

  explanation(answer: ImpactAnswer): unknown {
    if (missesAll(answer)) return html`<p class="hint">The ray hits nothing. Drag it onto an object.</p>`;
    const facts = this.workspace.lab.pushFacts({ engine: answer.input.engine });
    const advice =
      facts.ok && !facts.takesImpulse
        ? `This engine has no impulse call, so see “${SECTIONS.engine.title}”.`
        : html`An engine’s impulse call divides again, so pass it <b>${fixed(answer.result.impulse)}</b> instead.`;
    return html`${stats(factors(answer.result))}
      <p class="formula"><code>${formula(answer)}</code></p>
      <p class="hint">This force is already divided by mass. ${advice}</p>
      ${warningList(warningsOf(answer))}`;
  }

  pictures(answer: ImpactAnswer): unknown {
    if (answer.ray) return this.#scene.view(answer.ray);
    return answer.chart ? [this.#chartView(answer, answer.chart), this.workspace.ghost.view()] : nothing;
  }

  table({ chart, input }: ImpactAnswer): TableData | undefined {
    return chart && variationTable(chart.table, unitsOf(input));
  }

  tools(answer: ImpactAnswer): unknown {
    return this.#tools.view(answer);
  }

  guide(): unknown {
    return impactGuide();
  }

  report(answer: ImpactAnswer): Stat[] {
    const { result, ray } = answer;
    if (missesAll(answer)) return [[forceLabel(answer), 'No hit']];
    return [
      [forceLabel(answer), fixed(result.force)],
      [`Impulse to pass to an engine (${unitsOf(answer.input).impulse})`, fixed(result.impulse)],
      ...factors(result),
      ['Formula', formula(answer)],
      ...(ray ? rayStats(ray) : []),
      ...this.#tools.report(answer),
      ...warningStats(warningsOf(answer)),
    ];
  }

  #chartView(
    { input, result }: ImpactAnswer,
    { curve: { points }, comparisonMass }: ChartAnswer,
  ): TemplateResult {
    const { force: unit, mass: massUnit } = unitsOf(input);
    const [mass, second] = [`${short(input.mass)} ${massUnit}`, `${short(comparisonMass)} ${massUnit}`];
    const earlier = this.workspace.ghost.answer?.chart?.curve.points;
    const ghost = earlier?.map(({ angle, force }) => ({ x: angle, y: force }));
    return this.#chart.view(
      {
        xTitle: 'Impact angle (degrees)',
        yTitle: `Force (${unit})`,
        xMax: 90,
        yMax: axisTop(Math.max(points[0]?.force ?? 0, points[0]?.comparisonForce ?? 0, ghost?.[0]?.y ?? 0)),
        series: [
          {
            label: mass,
            colour: 'accent',
            style: 'solid',
            points: points.map(({ angle, force }) => ({ x: angle, y: force })),
          },
          {
            label: second,
            colour: 'second',
            style: 'dashed',
            points: points.map(({ angle, comparisonForce }) => ({ x: angle, y: comparisonForce })),
          },
          { label: 'This hit', colour: 'text', style: 'dot', points: [{ x: input.angle, y: result.force }] },
          ...(ghost ? [ghostSeries('Earlier', ghost)] : []),
        ],
      },
      {
        title: 'Force against angle',
        summary: `Force against angle. Head-on it is ${fixed(points[0]?.force ?? 0)} ${unit} for ${mass} and ${fixed(points[0]?.comparisonForce ?? 0)} ${unit} for ${second}; both fall to 0 at 90 degrees.`,
        controls: html`<div class="row">${this.workspace.fields('comparisonMass')}</div>`,
      },
    );
  }
}
