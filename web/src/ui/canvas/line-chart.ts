import {
  Chart,
  type ChartDataset,
  type ChartOptions,
  Legend,
  type LegendItem,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from 'chart.js';
import { color } from 'chart.js/helpers';
import type { TemplateResult } from 'lit';
import { short } from '../../text/format.js';
import { roundStep } from '../../text/rounding.js';
import { type Band, drawBands, drawCursor, drawStrip, STRIP_HEIGHT } from './bands.js';
import type { Palette } from './palette.js';
import { Pen } from './pen.js';
import { type Framing, Picture } from './picture.js';
import type { Pixel, Point, Size } from './points.js';
import { tickFormat } from './ticks.js';

export interface Series {
  label: string;
  /** One whose y is NaN leaves a gap. One with a label of its own is read out under that. */
  points: readonly (Point & { label?: string })[];
  colour: Exclude<keyof Palette, 'font'>;
  /** Series differ in more than colour, for those who can't tell the colours apart. */
  style: 'solid' | 'dashed' | 'guide' | 'dotted' | 'thin' | 'ghost' | 'dot' | 'ring';
  bold?: boolean;
  /** In place of the style's own. */
  dash?: number[];
}

export interface ChartData {
  xTitle: string;
  yTitle: string;
  xMax: number;
  yMax: number;
  series: readonly Series[];
  bands?: readonly Band[];
  /** Drawn in a row above the curves. */
  strip?: readonly Band[];
  /** An x to mark with a line. */
  cursor?: number;
}

const MOST_TICKS = 10;

/** An earlier curve is wide and faint, so that it shows on both sides of one that covers it. */
export const GHOST_ALPHA = 0.4;

const DASHES: Partial<Record<Series['style'], number[]>> = { dashed: [8, 5], guide: [5, 4], dotted: [2, 3] };

const WIDTHS: Partial<Record<Series['style'], number>> = { guide: 1.5, dotted: 1.5, thin: 1, ghost: 7 };

const LINE_COLOURS = ['accent', 'second', 'third', 'danger', 'text'] as const;
const LINE_DASHES = [[], [8, 5], [2, 4], [14, 4, 3, 4], [18, 6], [5, 3], [10, 3, 2, 3, 2, 3]];

/** For one of many lines. Both colour and dashes differ from each neighbour's, and 35 in a row are unlike. */
export function lineStyleOf(index: number): Pick<Series, 'colour' | 'style' | 'dash'> {
  const colour = LINE_COLOURS[index % LINE_COLOURS.length] ?? 'accent';
  return { colour, style: 'solid', dash: LINE_DASHES[index % LINE_DASHES.length] };
}

/** A round top for the y axis, with some room above the data. Coarse steps keep it still for most of a drag. */
export function axisTop(highest: number): number {
  const top = 1.08 * (highest || 1);
  const step = roundStep(top / 6);
  return step * Math.ceil(top / step);
}

function datasetOf(
  { label, points, colour, style, dash, bold }: Series,
  palette: Palette,
): ChartDataset<'line', Point[]> {
  const marker = style === 'dot' || style === 'ring';
  return {
    label,
    data: [...points],
    borderColor: style === 'ghost' ? color(palette[colour]).alpha(GHOST_ALPHA).rgbString() : palette[colour],
    backgroundColor: style === 'ring' ? palette.surface : palette[colour],
    borderWidth: bold ? 4 : (WIDTHS[style] ?? 2.5),
    spanGaps: !points.some(({ y }) => Number.isNaN(y)),
    borderDash: dash ?? DASHES[style] ?? [],
    pointRadius: marker ? 5.5 : 0,
    pointHoverRadius: marker ? 6.5 : 4,
    order: marker ? 0 : style === 'thin' || style === 'ghost' ? 2 : 1,
    clip: marker ? false : undefined,
  };
}

/** Chart.js's own entries, each as a piece of its line or as its marker. */
function legendItems(chart: Chart, series: readonly Series[]): LegendItem[] {
  return Chart.defaults.plugins.legend.labels
    .generateLabels(chart)
    .map((item): LegendItem => {
      const { style = 'solid', dash } = series[item.datasetIndex ?? 0] ?? {};
      return {
        ...item,
        pointStyle: style === 'dot' || style === 'ring' ? 'circle' : 'line',
        lineDash: (dash ?? DASHES[style])?.map((length) => length / 2),
      };
    })
    .sort((a, b) => (a.datasetIndex ?? 0) - (b.datasetIndex ?? 0));
}

function optionsOf(data: ChartData, palette: Palette, readsOut: boolean): ChartOptions<'line'> {
  const font = { family: palette.font, size: 12 };
  const axis = (title: string, max: number) => {
    // Chart.js picks a round step itself, which is never finer than this one.
    const { label, note } = tickFormat(0, max, roundStep(max / MOST_TICKS) || 1);
    return {
      type: 'linear',
      min: 0,
      max,
      title: { display: true, text: title + note, color: palette.muted, font },
      ticks: {
        color: palette.muted,
        font,
        minRotation: 0,
        maxRotation: 0,
        maxTicksLimit: MOST_TICKS,
        includeBounds: false,
        callback: (value: string | number) => label(Number(value)),
      },
      grid: { color: palette.grid },
      border: { color: palette.border },
    } as const;
  };
  return {
    animation: false,
    responsive: false,
    maintainAspectRatio: false,
    parsing: false,
    layout: { padding: { right: 8 } },
    events: readsOut ? ['mousemove', 'mouseout', 'touchstart', 'touchmove'] : [],
    interaction: { mode: 'nearest', intersect: false },
    scales: {
      x: axis(data.xTitle, data.xMax),
      y: axis(data.yTitle, data.yMax),
      // An axis without ticks, which keeps room for the strip.
      ...(data.strip && {
        strip: {
          type: 'linear',
          axis: 'x',
          position: 'top',
          ticks: { display: false },
          grid: { display: false },
          border: { display: false },
          afterFit: (scale: { height: number }) => Object.assign(scale, { height: STRIP_HEIGHT + 6 }),
        },
      }),
    },
    plugins: {
      legend: {
        // A curve that a click had hidden would still be in the table and the summary.
        onClick: () => {},
        labels: {
          color: palette.text,
          font,
          usePointStyle: true,
          boxHeight: 9,
          padding: 12,
          generateLabels: (chart) => legendItems(chart, data.series),
        },
      },
      tooltip: {
        enabled: readsOut,
        bodyFont: font,
        displayColors: false,
        callbacks: {
          title: () => '',
          label: ({ dataset, parsed, raw }) =>
            `${(raw as Series['points'][number]).label ?? dataset.label}: ${short(parsed.y ?? 0, 5)} at ${short(parsed.x ?? 0, 4)}`,
        },
      },
    },
  };
}

/** A Chart.js line chart, made when first seen and destroyed with its canvas. */
export class LineChart extends Picture {
  #chart?: Chart<'line', Point[]>;
  #data?: ChartData;
  /** Tooltips are off where the pointer drags something, since they would draw the chart twice for each move. */
  #readsOut = true;
  #palette?: Palette;

  view(data: ChartData, framing: Framing): TemplateResult {
    this.#data = data;
    this.#readsOut = !framing.gestures;
    return this.figure(framing);
  }

  pointAt({ x, y }: Pixel): Point {
    const scales = this.#chart?.scales;
    return { x: scales?.x?.getValueForPixel(x) ?? 0, y: scales?.y?.getValueForPixel(y) ?? 0 };
  }

  /** Whether a pixel is between the axes, and not on the legend, a title or the labels. */
  isOnPlot({ x, y }: Pixel): boolean {
    const { left = 0, right = 0, top = 0, bottom = 0 } = this.#chart?.chartArea ?? {};
    return x >= left && x <= right && y >= top && y <= bottom;
  }

  pixelAt({ x, y }: Point): Pixel {
    const scales = this.#chart?.scales;
    return { x: scales?.x?.getPixelForValue(x) ?? 0, y: scales?.y?.getPixelForValue(y) ?? 0 };
  }

  protected draw(canvas: HTMLCanvasElement, palette: Palette, { width, height }: Size): void {
    const data = this.#data;
    if (!data) return;
    this.#palette = palette;
    const options = optionsOf(data, palette, this.#readsOut);
    const datasets = data.series.map((series) => datasetOf(series, palette));
    const chart = this.#chart;
    if (!chart) {
      // A new chart takes its canvas's size.
      Object.assign(canvas, { width, height });
      this.#chart = this.#create(canvas, datasets, options);
      return;
    }
    // Keeping the dataset objects lets Chart.js keep their elements.
    chart.data.datasets = datasets.map((dataset, index) =>
      Object.assign(chart.data.datasets[index] ?? {}, dataset),
    );
    chart.options = options;
    const resized =
      chart.width !== width || chart.height !== height || chart.currentDevicePixelRatio !== devicePixelRatio;
    if (resized) chart.resize(width, height);
    // Not update('none'), which keeps the points' old colours.
    chart.update();
  }

  protected override release(): void {
    this.#chart?.destroy();
    this.#chart = undefined;
  }

  #create(
    canvas: HTMLCanvasElement,
    datasets: ChartDataset<'line', Point[]>[],
    options: ChartOptions<'line'>,
  ): Chart<'line', Point[]> {
    Chart.register(LineController, LineElement, PointElement, LinearScale, Legend, Tooltip);
    const paintBands = (chart: Chart): void => {
      if (!this.#palette) return;
      chart.ctx.save();
      const pen = new Pen(chart.ctx, this.#palette, chart.width, chart.height);
      const { bands = [], strip = [], cursor } = this.#data ?? {};
      drawBands(pen, chart, bands);
      drawStrip(pen, chart, strip);
      if (cursor !== undefined) drawCursor(pen, chart, cursor);
      chart.ctx.restore();
    };
    // Laying out and first painting take a task each; together they would block a phone's page.
    let laidOut = false;
    setTimeout(() => {
      laidOut = true;
      this.#chart?.render();
    });
    const overlays = { id: 'overlays', beforeRender: () => laidOut, beforeDatasetsDraw: paintBands };
    return new Chart(canvas, { type: 'line', data: { datasets }, options, plugins: [overlays] });
  }
}
