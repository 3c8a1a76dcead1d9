import type { TemplateResult } from 'lit';
import { engineOf } from '../../../core/engines.js';
import type { TrajectoryPoint, Vec3 } from '../../../core/types.js';
import { dot, minus } from '../../../core/vector.js';
import { Drawing } from '../../../ui/canvas/drawing.js';
import type { Ink, Pen } from '../../../ui/canvas/pen.js';
import { Plot } from '../../../ui/canvas/plot.js';
import type { Pixel } from '../../../ui/canvas/points.js';
import type { Host } from '../../../ui/host.js';
import { drawCross } from '../marks.js';
import { SidePlane } from '../side-plane.js';
import type { Diagnosis } from './diagnosis.js';

const DOT_SPACING = 7;
const LEGEND = { left: 62, y: 14, sample: 16 };

interface Curve {
  name: string;
  ink: Ink;
  path: TrajectoryPoint[];
}

function drawDots(pen: Pen, pixels: readonly Pixel[]): void {
  let last: Pixel | undefined;
  for (const pixel of pixels) {
    if (last && Math.hypot(pixel.x - last.x, pixel.y - last.y) < DOT_SPACING) continue;
    pen.circle(pixel, 2, { fill: pen.palette.text });
    last = pixel;
  }
}

function drawLegend(pen: Pen, curves: readonly Curve[]): void {
  const { y, sample } = LEGEND;
  let x = LEGEND.left;
  for (const { name, ink } of [{ name: 'Your game', ink: undefined }, ...curves]) {
    const ends = [x, x + sample].map((end) => ({ x: end, y }));
    if (ink) pen.line(ends, ink);
    else
      drawDots(
        pen,
        [2, 9, 16].map((step) => ({ x: x + step - 1, y })),
      );
    pen.text(name, { x: x + sample + 4, y }, { align: 'left', colour: pen.palette.text });
    x += sample + pen.measure(name) + 14;
  }
}

/** A recorded flight from the side, over the predicted and the fitted one. */
export class LogPicture {
  readonly #drawing: Drawing;
  readonly #plot = new Plot();

  constructor(host: Host) {
    this.#drawing = new Drawing(host, 'recorded');
  }

  view(diagnosis: Diagnosis, summary: string): TemplateResult {
    return this.#drawing.view((pen) => this.#paint(pen, diagnosis), {
      title: 'Recorded flight',
      summary: `The recorded flight over the predicted one. ${summary}`,
    });
  }

  #paint(pen: Pen, { settings, fit, recorded, predicted, fitted }: Diagnosis): void {
    const engine = engineOf(settings);
    const [origin = settings.origin] = recorded;
    const reach = (point: Vec3): number => dot(minus(point, origin), minus(point, origin));
    const target =
      fitted.at(-1)?.position ?? recorded.reduce((far, each) => (reach(each) > reach(far) ? each : far));
    const plane = new SidePlane({ origin, target, up: settings.up }, engine);
    const plot = this.#plot;
    const framed = [...recorded, ...predicted.map(({ position }) => position)];
    plot.fit(
      framed.map((position) => plane.point(position)),
      pen,
      0.5 / engine.metresPerUnit,
    );
    const pixel = (position: Vec3): Pixel => plot.toPixel(plane.point(position));
    const { accent, third, danger } = pen.palette;
    const dashed = { stroke: third, width: 2, dash: [6, 4] };
    const band = { stroke: accent, width: 7, alpha: 0.4 };
    const differs = !fit.ok || fit.believedError !== fit.worstError;
    const curves: Curve[] = [
      { name: differs ? 'As fitted' : 'As set', ink: band, path: fitted },
      { name: 'As set', ink: dashed, path: differs ? predicted : [] },
    ].filter(({ path }) => path.length > 0);
    plot.draw(pen, `Horizontal distance (${engine.unit})`, `Height (${engine.unit})`, () => {
      for (const { path, ink } of curves)
        pen.line(
          path.map(({ position }) => pixel(position)),
          ink,
        );
      drawDots(pen, recorded.map(pixel));
      drawLegend(pen, curves);
      if (!fit.ok || !fit.collision) return;
      const hit = pixel(fit.collision);
      drawCross(pen, hit, danger);
      pen.label('Collision', { x: hit.x, y: hit.y + 18 }, danger, 1);
    });
  }
}
