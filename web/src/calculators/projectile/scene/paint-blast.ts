import type { Vec3 } from '../../../core/types.js';
import { plus, times } from '../../../core/vector.js';
import { fixed } from '../../../text/format.js';
import type { Pen, Shape } from '../../../ui/canvas/pen.js';
import type { Aftermath } from '../grenade/aftermath.js';
import { drawAt, drawLine, type SceneFrame } from './frame.js';

const MOST_MARKED_BOUNCES = 20;
const STAR: Shape = Array.from({ length: 16 }, (_, index) => {
  const [radius, angle] = [index % 2 ? 4.5 : 11, (index * Math.PI) / 8];
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
});

export function dummyPositions({ answer, moment }: SceneFrame): Vec3[] {
  return answer.dummies.map(({ position }, index) => moment?.dummies?.[index] ?? position);
}

/** The blast is drawn before the shot is fired. During playback, it appears only once the shot has gone off. */
export function drawBlast(
  pen: Pen,
  frame: SceneFrame,
  aftermath: Aftermath,
  positions: readonly Vec3[],
): void {
  const { viewpoint, moment } = frame;
  const { accent, second, surface } = pen.palette;
  const { point, edge, flash, dummies, targets, bouncing } = aftermath;
  for (const bounce of bouncing?.bounces.slice(0, MOST_MARKED_BOUNCES) ?? [])
    drawAt(pen, frame, bounce.point, (at) =>
      pen.circle(at, 3.5, { fill: surface, stroke: accent, width: 2 }),
    );
  if (moment && moment.sinceBlast === undefined) return;

  const [center, radius] = [viewpoint.pixel(point), edge * viewpoint.scaleAt(point)];
  const spread = Math.min(1, (moment?.sinceBlast ?? flash) / flash);
  if (center.sight >= 0) {
    pen.circle(center, radius * Math.sqrt(spread), { fill: second, alpha: 0.07 + 0.6 * (1 - spread) });
    pen.circle(center, radius, { stroke: second, dash: [5, 4], alpha: 0.7 });
  }
  drawAt(pen, frame, point, (at) => pen.turned(at, 0, STAR, { fill: second, stroke: surface }));
  for (const [index, { points, blow }] of dummies.entries()) {
    const target = targets[index];
    if (!target) continue;
    drawLine(pen, viewpoint.project(points.map(({ position }) => position)), {
      stroke: second,
      dash: [3, 3],
      width: 1.5,
    });
    const head = viewpoint.pixel(
      plus(positions[index] ?? target.position, times(target.height / 2, viewpoint.up)),
    );
    if (head.sight >= 0 && head.x >= 0 && head.x <= pen.width)
      pen.callout(`${index + 1}: ${fixed(blow.damage, blow.damage < 10 && blow.damage > 0 ? 1 : 0)}`, head);
  }
}
