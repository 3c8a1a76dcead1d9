import type { FlightState, Scene, Vec3 } from '../../../core/types.js';
import { combine, dot, plus, times } from '../../../core/vector.js';
import { fixed, short } from '../../../text/format.js';
import type { Pen } from '../../../ui/canvas/pen.js';
import { Plot } from '../../../ui/canvas/plot.js';
import type { Pixel } from '../../../ui/canvas/points.js';
import type { ProjectileAnswer } from '../answer.js';
import type { Flight } from '../flight.js';
import { drawCannon, drawCross, drawPath, drawShell, drawTarget } from '../marks.js';
import { forwardOf } from '../wording.js';
import type { Cursor } from './cursor.js';
import type { Sighted, Viewpoint } from './viewpoint.js';

export interface RangeFrame {
  answer: ProjectileAnswer;
  scene: Scene;
  viewpoint: Viewpoint;
  cursor?: Cursor;
  moment?: FlightState;
  /** The object being edited. */
  selected?: number;
}

/** The stretches of a line whose points all pass a test. */
function runsOf(points: readonly Sighted[], passes: (point: Sighted) => boolean): Pixel[][] {
  const runs: Pixel[][] = [[]];
  for (const point of points) {
    if (passes(point)) runs.at(-1)?.push(point);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 1);
}

function drawLine(pen: Pen, points: readonly Sighted[], ink: Parameters<Pen['line']>[1]): void {
  for (const run of runsOf(points, ({ sight }) => sight >= 0)) pen.line(run, ink);
}

function onGround(point: Vec3, { ground = 0 }: Scene, up: Readonly<Vec3>): Vec3 {
  return plus(point, times(ground - dot(point, up), up));
}

function drawScene(pen: Pen, { scene, viewpoint, selected, answer }: RangeFrame): void {
  const chosen = answer.aimed?.chosen;
  const { accent, border, grid, muted, panel, surface } = pen.palette;
  const { projection } = viewpoint.camera;
  const shapes = viewpoint.shapes(scene);
  for (const line of shapes?.grid ?? [])
    pen.line(viewpoint.outline(line.outline), { stroke: border, alpha: 0.45 });
  if (projection === 'side') {
    const { y } = viewpoint.pixel(onGround([0, 0, 0], scene, viewpoint.up));
    pen.polygon(
      [
        { x: 0, y },
        { x: pen.width, y },
        { x: pen.width, y: y + 1e4 },
        { x: 0, y: y + 1e4 },
      ],
      { fill: grid, stroke: muted, alpha: 0.8 },
    );
  } else if (projection === 'perspective' && chosen) {
    const shadow = chosen.path.map(({ position }) => onGround(position, scene, viewpoint.up));
    drawLine(pen, viewpoint.project(shadow), { stroke: muted, dash: [2, 4], width: 1.5 });
  }
  for (const { outline, object, light } of shapes?.faces ?? []) {
    const corners = viewpoint.outline(outline);
    const isSelected = object === selected;
    pen.polygon(corners, { fill: light > 0.8 ? surface : panel });
    pen.polygon(corners, { fill: isSelected ? accent : muted, alpha: 0.5 - 0.35 * light });
    pen.polygon(corners, { stroke: isSelected ? accent : muted, width: isSelected ? 2 : 1 });
  }
  if (shapes?.gridStep)
    pen.text(
      `Grid: ${short(shapes.gridStep)} ${answer.engine.unit}`,
      { x: pen.width - 6, y: 12 },
      { align: 'right' },
    );
}

function drawFlight(pen: Pen, { scene, viewpoint, answer }: RangeFrame, flight: Flight): void {
  const { accent, danger } = pen.palette;
  const colour = flight.blocked ? danger : accent;
  const points = viewpoint.project(
    flight.path.map(({ position }) => position),
    scene,
  );
  drawLine(pen, points, { stroke: colour, width: 1.5, alpha: 0.4, dash: flight.blocked ? [4, 3] : [] });
  const end = points.at(-1);
  if (flight.blocked && end && end.sight >= 0) drawCross(pen, end, colour);
  if (flight !== answer.aimed?.chosen) return;
  for (const run of runsOf(points, ({ sight }) => sight > 0)) drawPath(pen, run, colour);
  if (flight.blocked && end && end.sight >= 0) pen.label('Blocked', { x: end.x, y: end.y - 18 }, colour);
}

function drawCursor(pen: Pen, viewpoint: Viewpoint, { point, frame }: Cursor): void {
  const { danger } = pen.palette;
  const radius = viewpoint.camera.distance / 32;
  const place = (forward: number, side: number, up = 0): Vec3 =>
    combine(
      (axis) =>
        point[axis] +
        radius * (forward * frame.forward[axis] + side * frame.side[axis] + up * frame.up[axis]),
    );
  const ring = Array.from({ length: 24 }, (_, step) =>
    place(Math.cos((step * Math.PI) / 12), Math.sin((step * Math.PI) / 12)),
  );
  pen.polygon(viewpoint.project(ring), { stroke: danger, width: 2.5 });
  pen.polygon(viewpoint.project([place(0.8, 0), place(-0.5, 0.5), place(-0.2, 0), place(-0.5, -0.5)]), {
    fill: danger,
  });
  pen.line(viewpoint.project([point, place(0, 0, 1.2)]), { stroke: danger, width: 1.5 });
}

function drawGun(pen: Pen, { answer: { input, aimed }, viewpoint }: RangeFrame): void {
  const base = viewpoint.pixel(input.origin);
  if (base.sight < 0) return;
  const toward = (direction: Readonly<Vec3>): Pixel => {
    const tip = viewpoint.pixel(
      plus(input.origin, times(viewpoint.camera.distance / 16 / (Math.hypot(...direction) || 1), direction)),
    );
    return { x: tip.x - base.x, y: tip.y - base.y };
  };
  const barrel = toward(aimed?.chosen.shot.muzzleVelocity ?? [1, 0, 0]);
  if (viewpoint.camera.projection === 'top' && aimed) {
    const forward = toward(forwardOf(input, aimed.engine));
    const [from, to] = [Math.atan2(forward.y, forward.x), Math.atan2(barrel.y, barrel.x)];
    const turn = Math.atan2(Math.sin(to - from), Math.cos(to - from));
    const around = (angle: number, radius: number): Pixel => ({
      x: base.x + radius * Math.cos(angle),
      y: base.y + radius * Math.sin(angle),
    });
    const { third } = pen.palette;
    pen.line([base, around(from, 56)], { stroke: third, dash: [4, 3], width: 1.5 });
    pen.line(
      Array.from({ length: 17 }, (_, step) => around(from + (turn * step) / 16, 36)),
      { stroke: third, width: 2 },
    );
    pen.label(`Yaw ${fixed(aimed.chosen.shot.yaw, 1)}°`, around(from + turn / 2, 66), third);
  }
  drawCannon(
    pen,
    base,
    Math.atan2(barrel.y, barrel.x),
    Math.min(34, Math.max(12, Math.hypot(barrel.x, barrel.y))),
  );
}

function drawContent(pen: Pen, frame: RangeFrame): void {
  const { answer, viewpoint, cursor, moment } = frame;
  drawScene(pen, frame);
  for (const flight of answer.aimed?.flights ?? []) drawFlight(pen, frame, flight);
  drawGun(pen, frame);
  const target = viewpoint.pixel(moment?.target ?? answer.input.target);
  if (cursor) drawCursor(pen, viewpoint, cursor);
  const moving = answer.input.targetVelocity.some((part) => part !== 0);
  if (target.sight >= 0 && (!cursor || moving)) drawTarget(pen, target);
  if (target.sight >= 0 && answer.unreachable)
    pen.label('Out of reach', { x: target.x, y: target.y + 24 }, pen.palette.danger, 1);
  const shell = moment && viewpoint.pixel(moment.shot.position);
  if (shell && shell.sight >= 0) drawShell(pen, shell);
}

export function paintRange(pen: Pen, frame: RangeFrame): void {
  const { viewpoint, answer } = frame;
  const { projection, distance, focus } = viewpoint.camera;
  if (projection === 'perspective') {
    drawContent(pen, frame);
    return;
  }
  // The flat views get axes: see where the camera puts a step along each.
  const middle = viewpoint.pixel(focus);
  const [alongX, alongY, alongZ] = (
    [
      [distance, 0, 0],
      [0, distance, 0],
      [0, 0, distance],
    ] as const
  ).map((step) => viewpoint.pixel(plus(focus, step))) as [Sighted, Sighted, Sighted];
  const scale = (alongX.x - middle.x) / distance;
  const isY = Math.abs(alongY.y - middle.y) > Math.abs(alongZ.y - middle.y);
  const sign = Math.sign(middle.y - (isY ? alongY : alongZ).y);
  const plot = new Plot();
  plot.place(
    pen,
    { x: middle.x - focus[0] * scale, y: middle.y + sign * focus[isY ? 1 : 2] * scale },
    scale,
    sign,
  );
  plot.draw(pen, `x (${answer.engine.unit})`, `${isY ? 'y' : 'z'} (${answer.engine.unit})`, () =>
    drawContent(pen, frame),
  );
}
