import type { Chart } from 'chart.js';
import type { Palette } from './palette.js';
import type { Pen } from './pen.js';

/** A labelled stretch of the x axis, shaded behind the curves. */
export interface Band {
  from: number;
  to: number;
  label: string;
  colour?: Exclude<keyof Palette, 'font'>;
}

export const STRIP_HEIGHT = 20;

export function drawBands(pen: Pen, { chartArea: area, scales }: Chart, bands: readonly Band[]): void {
  const pixel = (x: number): number => Math.min(area.right, scales.x?.getPixelForValue(x) ?? 0);
  bands.forEach(({ from, to, label }, index) => {
    const [left, right] = [pixel(from), pixel(to)];
    const x = (left + right) / 2;
    if (right > left)
      pen.line(
        [
          { x, y: area.top },
          { x, y: area.bottom },
        ],
        { stroke: pen.palette.third, width: right - left, alpha: index % 2 ? 0.07 : 0.17 },
      );
    const fitting = [label, label.split(' ')[0] ?? ''].find((text) => pen.measure(text) + 4 < right - left);
    if (fitting) pen.text(fitting, { x, y: area.top + 10 }, { colour: pen.palette.text });
  });
}

export function drawStrip(pen: Pen, { chartArea: area, scales }: Chart, bands: readonly Band[]): void {
  const y = area.top - STRIP_HEIGHT / 2 - 5;
  for (const { from, to, label, colour = 'muted' } of bands) {
    const [left = 0, right = 0] = [from, to].map((x) => scales.x?.getPixelForValue(x));
    pen.context.fillStyle = pen.palette[colour];
    pen.context.fillRect(left, y - STRIP_HEIGHT / 2, Math.max(1, right - left - 1), STRIP_HEIGHT);
    // A cut name could be taken for another, so a name that doesn't fit is left to the legend's colour.
    if (pen.measure(label) + 3 < right - left)
      pen.text(label, { x: (left + right) / 2, y }, { colour: pen.palette.surface });
  }
}

export function drawCursor(pen: Pen, { chartArea: area, scales }: Chart, at: number): void {
  const x = scales.x?.getPixelForValue(at) ?? 0;
  if (x <= area.right + 1)
    pen.line(
      [
        { x, y: area.top - 5 },
        { x, y: area.bottom },
      ],
      { stroke: pen.palette.muted, width: 1.5 },
    );
}
