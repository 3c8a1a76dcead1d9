import { html, nothing, type TemplateResult } from 'lit';
import type { FlightState, TrajectoryPoint, Vec3 } from '../../core/types.js';
import { fixed, fixedDown, short } from '../../text/format.js';
import { snap } from '../../text/rounding.js';
import { Drawing } from '../../ui/canvas/drawing.js';
import { type Gestures, isUnderFinger } from '../../ui/canvas/gestures.js';
import { GHOST_ALPHA } from '../../ui/canvas/line-chart.js';
import type { Pen } from '../../ui/canvas/pen.js';
import { Plot } from '../../ui/canvas/plot.js';
import type { Pixel, Point } from '../../ui/canvas/points.js';
import type { Workspace } from '../../ui/element/workspace.js';
import type { Aimed, ProjectileAnswer } from './answer.js';
import {
  drawBurnout,
  drawCannon,
  drawCross,
  drawPath,
  drawShell,
  drawStretchNote,
  drawTarget,
} from './marks.js';
import { SidePlane } from './side-plane.js';
import type { ProjectileValues } from './values.js';
import { stopName, stopText, textbookMissText } from './wording.js';

function positions(path: readonly TrajectoryPoint[]): Vec3[] {
  return path.map(({ position }) => position);
}

/** A flight that is this many times as long as it is high would be drawn as a line. */
const FLAT = 25;

function isFlat(points: readonly Point[]): boolean {
  const span = (values: number[]): number => Math.max(...values) - Math.min(...values);
  const [width, height] = [span(points.map(({ x }) => x)), span(points.map(({ y }) => y))];
  return height > 1e-9 * width && width > FLAT * height;
}

function endingOf(aimed: Aimed): string {
  const { shot, free, stop } = aimed.chosen;
  const peak = `peaks at ${fixed((free?.whole ?? shot).apex)} ${aimed.engine.unit}`;
  const after = (time: number): string =>
    `after ${aimed.clock.fixed(time, 's')} ${aimed.clock.countsTicks ? 'ticks' : 'seconds'}`;
  if (stop) return ` and ${peak}. ${stopText(aimed)}`;
  if (!free) return `, ${peak} and arrives ${after(shot.time)}.`;
  const landing = free.lands ? `, ${peak} and lands ${after(free.whole.time)}` : '';
  return `${landing}. Its closest approach is ${after(free.closest.time)}.`;
}

function summaryOf({ aimed, engine: { unit }, reach }: ProjectileAnswer): string {
  if (!aimed) return 'Trajectory. The target is out of reach.';
  const range = reach?.maxRange === undefined ? '' : ` Maximum range ${fixedDown(reach.maxRange)} ${unit}.`;
  const textbook = aimed.textbook ? ` Textbook aim ${textbookMissText(aimed.textbook.shot, unit)}.` : '';
  return `Trajectory. The shot leaves at ${fixed(aimed.chosen.shot.pitch, 1)} degrees${endingOf(aimed)}${range}${textbook}`;
}

/** The shot from the side, with a target to click, drag or nudge. */
export class ArcPicture {
  readonly #drawing: Drawing;
  readonly #plot = new Plot();
  /** The plane is frozen during a drag, like the frame, so that the target stays under the pointer. */
  #plane?: SidePlane;
  #earlierPath: readonly TrajectoryPoint[] = [];

  constructor(private readonly workspace: Workspace<ProjectileValues, ProjectileAnswer>) {
    this.#drawing = new Drawing(workspace, 'trajectory');
  }

  view(answer: ProjectileAnswer, moment: FlightState | undefined): TemplateResult {
    const { document, ghost } = this.workspace;
    this.#earlierPath = ghost.answer?.aimed?.chosen.path ?? [];
    const gestures = document.isLocked('target') ? undefined : this.#gestures(answer);
    return this.#drawing.view((pen) => this.#paint(pen, answer, moment), {
      title: 'Trajectory',
      summary: summaryOf(answer),
      controls: document.isLocked('view') ? nothing : html`${this.workspace.fields('obstacles')}`,
      gestures,
    });
  }

  #gestures({ input }: ProjectileAnswer): Gestures {
    const place = (x: number, y: number, pixels: number): void => {
      if (this.#plane)
        this.workspace.document.edit({
          target: this.#plane.position({
            x: snap(x, this.#plot.step(pixels)),
            y: snap(y, this.#plot.stepUp(pixels)),
          }),
        });
    };
    const moveTo = (at: Pixel): void => {
      const { x, y } = this.#plot.toWorld(at);
      place(x, y, 1);
    };
    return {
      hint: 'Drag the target, or press where it should be.',
      keys: 'Arrow keys move it.',
      grabs: (at) => isUnderFinger(this.#pixel(input.target), at),
      press: moveTo,
      drag: moveTo,
      nudge: (dx, dy) => {
        const { x, y } = this.#plane?.point(input.target) ?? { x: 0, y: 0 };
        place(x + dx * this.#plot.step(6), y + dy * this.#plot.stepUp(6), 0.06);
      },
    };
  }

  #pixel(position: Readonly<Vec3>): Pixel {
    return this.#plot.toPixel(this.#plane?.point(position) ?? { x: 0, y: 0 });
  }

  #paint(pen: Pen, answer: ProjectileAnswer, moment?: FlightState): void {
    const { input, engine } = answer;
    const aimed = answer.aimed ?? answer.lastAimed;
    if (!this.#drawing.pressed || !this.#plane) this.#frame(pen, answer);
    this.#plot.draw(
      pen,
      `Horizontal distance (${engine.unit})`,
      `Height above origin (${engine.unit})`,
      () => {
        this.#paintEnvelope(pen, answer);
        this.#paintGhost(pen);
        if (aimed) this.#paintFlights(pen, aimed, answer.unreachable !== undefined);
        const barrel = (aimed && this.#plane?.direction(aimed.chosen.shot.muzzleVelocity)) ?? { x: 1, y: 1 };
        drawCannon(pen, this.#pixel(input.origin), Math.atan2(-barrel.y * this.#plot.stretch, barrel.x));
        this.#paintTarget(pen, answer, moment);
        if (moment) drawShell(pen, this.#pixel(moment.shot.position));
        drawStretchNote(pen, 'Height', this.#plot.stretch);
      },
    );
  }

  #frame(pen: Pen, { input, engine, reach, ...answer }: ProjectileAnswer): void {
    const aimed = answer.aimed ?? answer.lastAimed;
    const plane = new SidePlane(input, engine);
    const paths = aimed ? [aimed.chosen.path, aimed.textbook?.path ?? [], this.#earlierPath] : [];
    const points = [input.origin, input.target, ...paths.flatMap(positions)].map((position) =>
      plane.point(position),
    );
    const span = Math.max(...points.map(({ x, y }) => Math.max(Math.abs(x), Math.abs(y))));
    // The other arcs and the maximum range are framed only if the chosen shot stays readable.
    const extras = [
      ...(aimed?.flights.flatMap(({ shot }) => [shot.apexPoint, shot.hitPoint]) ?? []),
      ...(reach?.maxRangePoint ? [reach.maxRangePoint] : []),
    ];
    const near = extras
      .map((position) => plane.point(position))
      .filter(({ x, y }) => Math.abs(x) < 2.5 * span && Math.abs(y) < 1.5 * span);
    this.#plane = plane;
    const stretches = aimed !== undefined && isFlat(points);
    this.#plot.fit(stretches ? points : [...points, ...near], pen, 2 / engine.metresPerUnit, stretches);
  }

  #paintGhost(pen: Pen): void {
    const pixels = positions(this.#earlierPath).map((position) => this.#pixel(position));
    const label = pixels[Math.floor(0.7 * pixels.length)];
    if (!label) return;
    pen.line(pixels, { stroke: pen.palette.muted, width: 7, alpha: GHOST_ALPHA });
    pen.label('Earlier', { x: label.x, y: label.y - 16 }, pen.palette.muted);
  }

  #paintEnvelope(pen: Pen, { reach, engine }: ProjectileAnswer): void {
    if (!reach) return;
    const { third } = pen.palette;
    pen.line(
      reach.envelope.map((position) => this.#pixel(position)),
      { stroke: third, width: 1.5, dash: [2, 4] },
    );
    if (!reach.maxRangePoint) return;
    const at = this.#pixel(reach.maxRangePoint);
    if (at.x < 0 || at.x > pen.width || this.#plot.stretch > 1) return;
    pen.turned(
      at,
      0,
      [
        [5, 0],
        [0, 5],
        [-5, 0],
        [0, -5],
      ],
      { fill: third },
    );
    const text = `Max range ${short(Number(fixedDown(Math.abs(reach.maxRange ?? 0))), 12)} ${engine.unit} at ${fixed(reach.bestPitch ?? 0, 1)}°`;
    // Without room beside the mark, the label would lie across the arcs.
    const width = pen.measure(text);
    const fits = at.x + 0.8 * width < pen.width;
    pen.label(text, fits ? { x: at.x + 0.6 * width, y: at.y - 16 } : { x: pen.width, y: 0 }, third);
  }

  #paintFlights(pen: Pen, aimed: Aimed, outdated: boolean): void {
    const { flights, chosen, textbook, engine } = aimed;
    const { accent, danger, second, muted, surface } = pen.palette;
    const pixels = (path: readonly TrajectoryPoint[]): Pixel[] =>
      path.map(({ position }) => this.#pixel(position));
    const colour = outdated ? muted : chosen.blocked ? danger : accent;
    for (const { path } of flights)
      if (path !== chosen.path && this.#plot.stretch === 1)
        pen.line(pixels(path), { stroke: outdated ? muted : accent, width: 1.5, alpha: 0.45 });
    if (textbook && !outdated) {
      const { shot } = textbook;
      const [end, target] = [this.#pixel(shot.landingPoint ?? shot.missPoint), this.#pixel(shot.targetPoint)];
      pen.line(pixels(textbook.path), { stroke: second, width: 2, dash: [7, 5] });
      pen.line([end, target], { stroke: second, width: 3 });
      drawCross(pen, end, second);
      pen.label(
        `Textbook aim ${textbookMissText(shot, engine.unit)}`,
        { x: (end.x + target.x) / 2, y: Math.max(end.y, target.y) + 22 },
        second,
        1,
      );
    }
    drawPath(pen, pixels(chosen.path), colour);
    if (outdated) return;
    const { apex, apexTime, apexPoint, time } = chosen.free?.whole ?? chosen.shot;
    // A flight that ends in mid-climb has not reached its peak.
    if (apexTime > 0 && apexTime < time) {
      const peak = this.#pixel(apexPoint);
      pen.circle(peak, 4, { fill: surface, stroke: colour, width: 2 });
      pen.label(`Peak ${fixed(apex)} ${engine.unit}`, { x: peak.x, y: peak.y - 16 }, colour);
    }
    if (aimed.facts?.burnoutPoint) drawBurnout(pen, this.#pixel(aimed.facts.burnoutPoint));
    if (chosen.stop) {
      const end = this.#pixel(chosen.stop.point);
      drawCross(pen, end, colour);
      pen.label(`Hits ${stopName(aimed)}`, { x: end.x, y: end.y - 18 }, colour);
    }
  }

  #paintTarget(
    pen: Pen,
    { input, aimed, unreachable, engine }: ProjectileAnswer,
    moment?: FlightState,
  ): void {
    const { danger } = pen.palette;
    const start = this.#pixel(input.target);
    const lead = aimed && this.#pixel(aimed.lead);
    if (lead && [...input.targetVelocity, ...input.targetAcceleration].some(Boolean)) {
      pen.line([start, lead], { stroke: danger, width: 1.5, dash: [4, 4] });
      pen.circle(lead, 10, { stroke: danger, width: 1.5, dash: [3, 3] });
      pen.label('Lead point', { x: lead.x, y: lead.y - 22 }, danger);
    }
    const closest = input.mode === 'fixed' ? aimed?.chosen.free?.closest : undefined;
    if (closest && lead) {
      const nearest = this.#pixel(closest.hitPoint);
      pen.line([nearest, lead], { stroke: danger, width: 1.5 });
      pen.label(`Miss ${fixed(closest.miss)} ${engine.unit}`, { x: lead.x, y: lead.y + 22 }, danger, 1);
    }
    if (unreachable) pen.label('Out of reach', { x: start.x, y: start.y + 22 }, danger, 1);
    if (moment) drawTarget(pen, start, 0.3);
    drawTarget(pen, moment ? this.#pixel(moment.target) : start);
  }
}
