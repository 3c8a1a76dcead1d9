import type { Chart } from 'chart.js';
import type { Pen } from './pen.js';

/** A labelled stretch of the x axis, shaded behind the curves. */
export interface Band {
  from: number;
  to: number;
  label: string;
}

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
