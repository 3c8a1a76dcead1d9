import type { Vec3 } from '../../../core/types.js';
import { combine, dot, plus, times } from '../../../core/vector.js';
import { fixed } from '../../../text/format.js';
import type { Pen } from '../../../ui/canvas/pen.js';
import { Plot } from '../../../ui/canvas/plot.js';
import type { Pixel } from '../../../ui/canvas/points.js';
import type { FlownShot } from '../flown-shot.js';
import { drawBurnout, drawCannon, drawCross, drawPath, drawShell, drawTarget } from '../marks.js';
import { forwardOf } from '../wording.js';
import type { Cursor } from './cursor.js';
import { drawAt, drawLine, runsOf, type SceneFrame } from './frame.js';
import { drawBlast, dummyPositions } from './paint-blast.js';
import { drawScene } from './paint-scene.js';
import type { Sighted, Viewpoint } from './viewpoint.js';

function drawFlight(pen: Pen, frame: SceneFrame, flight: FlownShot): void {
  const { scene, viewpoint, answer } = frame;
  const { accent, danger } = pen.palette;
  const isChosen = flight === answer.aimed?.chosen;
  const aftermath = isChosen ? answer.aimed?.aftermath : undefined;
  // A shell that bounces or explodes is meant to hit things.
  const blocked = flight.blocked && !aftermath;
  const colour = blocked ? danger : accent;
  const points = viewpoint.project(
    (aftermath?.bouncing?.points ?? flight.path).map(({ position }) => position),
    scene,
  );
  drawLine(pen, points, { stroke: colour, width: 1.5, alpha: 0.4, dash: blocked ? [4, 3] : [] });
  const end = points.at(-1);
  if (blocked && end && end.sight >= 0) drawCross(pen, end, colour);
  if (!isChosen) return;
  for (const run of runsOf(points, ({ sight }) => sight > 0)) drawPath(pen, run, colour);
  const burnout = aftermath?.bouncing ? aftermath.burnoutPoint : answer.aimed?.facts?.burnoutPoint;
  if (burnout) drawAt(pen, frame, burnout, (at) => drawBurnout(pen, at));
  if (blocked && end && end.sight >= 0) pen.label('Blocked', { x: end.x, y: end.y - 18 }, colour);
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

function drawGun(pen: Pen, { answer: { input, aimed }, viewpoint }: SceneFrame, base: Pixel): void {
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

function drawContent(pen: Pen, frame: SceneFrame): void {
  const { answer, viewpoint, cursor, moment } = frame;
  const dummies = dummyPositions(frame);
  drawScene(pen, frame, dummies);
  for (const flight of answer.aimed?.flights ?? []) drawFlight(pen, frame, flight);
  drawAt(pen, frame, answer.input.origin, (base) => drawGun(pen, frame, base));
  const targetPoint = moment?.target ?? answer.input.target;
  const target = viewpoint.pixel(targetPoint);
  if (cursor) drawCursor(pen, viewpoint, cursor);
  const moving = answer.input.targetVelocity.some((part) => part !== 0);
  if (!cursor || moving) drawAt(pen, frame, targetPoint, (at) => drawTarget(pen, at));
  if (answer.aimed?.aftermath) drawBlast(pen, frame, answer.aimed.aftermath, dummies);
  if (target.sight >= 0 && answer.unreachable)
    pen.label('Out of reach', { x: target.x, y: target.y + 24 }, pen.palette.danger, 1);
  if (moment && moment.sinceBlast === undefined)
    drawAt(pen, frame, moment.shot.position, (at) => drawShell(pen, at));
}

export function paintShot(pen: Pen, frame: SceneFrame): void {
  const { viewpoint, answer } = frame;
  const { projection, distance, focus, bearing } = viewpoint.camera;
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
  const rightwards: Vec3 = [alongX.x - middle.x, alongY.x - middle.x, alongZ.x - middle.x];
  const scale = Math.hypot(...rightwards) / distance;
  // A turned side view is numbered from the cannon.
  const left =
    bearing === 0 ? middle.x - dot(focus, rightwards) / distance : viewpoint.pixel(answer.input.origin).x;
  const isY = Math.abs(alongY.y - middle.y) > Math.abs(alongZ.y - middle.y);
  const sign = Math.sign(middle.y - (isY ? alongY : alongZ).y);
  const plot = new Plot();
  plot.place(pen, { x: left, y: middle.y + sign * focus[isY ? 1 : 2] * scale }, scale, sign);
  plot.draw(
    pen,
    `${bearing === 0 ? 'x' : 'Along the shot'} (${answer.engine.unit})`,
    `${isY ? 'y' : 'z'} (${answer.engine.unit})`,
    () => drawContent(pen, frame),
  );
}
