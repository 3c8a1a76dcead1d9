import { html, nothing } from 'lit';
import type { FlightState, Vec3 } from '../../core/types.js';
import { dot, minus } from '../../core/vector.js';
import { Drawing } from '../../ui/canvas/drawing.js';
import type { Pen } from '../../ui/canvas/pen.js';
import { Plot } from '../../ui/canvas/plot.js';
import type { Point } from '../../ui/canvas/points.js';
import type { Host } from '../../ui/host.js';
import type { View } from '../../ui/view.js';
import type { Aimed } from './answer.js';
import { drawCannon, drawPath, drawShell, drawStretchNote, drawTarget } from './marks.js';
import { SidePlane } from './side-plane.js';
import { sidewaysStats } from './wording.js';

/** The shot from above, when it leaves the plane that the trajectory shows. */
export class AbovePicture {
  readonly #drawing: Drawing;
  readonly #plot = new Plot();

  constructor(host: Host) {
    this.#drawing = new Drawing(host, 'above');
  }

  view(aimed: Aimed | undefined, moment: FlightState | undefined): View {
    const figures = aimed ? sidewaysStats(aimed) : [];
    if (!aimed || figures.length === 0) return nothing;
    const summary = `From above. ${figures.map((figure) => figure.join(': ')).join('. ')}.`;
    return html`${this.#drawing.view((pen) => this.#paint(pen, aimed, moment), { title: 'From above', summary })}`;
  }

  #paint(pen: Pen, { input, engine, chosen, facts, lead }: Aimed, moment?: FlightState): void {
    const plane = new SidePlane(input, engine);
    // Seen from above, a shot that flies to the right has its own right below it.
    const isToRight = plane.point(input.target).x >= 0;
    const place = (position: Readonly<Vec3>): Point => ({
      x: plane.point(position).x,
      y: (isToRight ? -1 : 1) * dot(minus(position, input.origin), facts?.right ?? [0, 0, 0]),
    });
    const plot = this.#plot;
    const path = chosen.path.map(({ position }) => place(position));
    plot.fit(
      [...path, ...[input.origin, input.target, lead].map(place)],
      pen,
      2 / engine.metresPerUnit,
      true,
    );
    const pixel = (position: Readonly<Vec3>): Point => plot.toPixel(place(position));
    plot.draw(
      pen,
      `Horizontal distance (${engine.unit})`,
      `${isToRight ? 'Left' : 'Right'} of the line (${engine.unit})`,
      () => {
        const { accent, danger } = pen.palette;
        const pixels = path.map((point) => plot.toPixel(point));
        const [start, next = start] = [pixel(input.origin), pixels[1]];
        drawPath(pen, pixels, chosen.blocked ? danger : accent);
        drawCannon(pen, start, Math.atan2(next.y - start.y, next.x - start.x), 20);
        pen.line([pixel(input.target), pixel(lead)], { stroke: danger, width: 1.5, dash: [4, 4] });
        pen.circle(pixel(lead), 10, { stroke: danger, width: 1.5, dash: [3, 3] });
        drawTarget(pen, pixel(moment?.target ?? input.target));
        if (moment) drawShell(pen, pixel(moment.shot.position));
        drawStretchNote(pen, 'Width', plot.stretch);
      },
    );
  }
}
