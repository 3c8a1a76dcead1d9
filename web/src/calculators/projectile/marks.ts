// The figures that every projectile picture shares. Angles are radians, clockwise on screen.
import type { Pen, Placement, Shape } from '../../ui/canvas/pen.js';
import type { Pixel } from '../../ui/canvas/points.js';

const MARKER_SPACING = 26;
const DART: Shape = [
  [6, 0],
  [-5, 4.5],
  [-2.5, 0],
  [-5, -4.5],
];

export function drawCannon(pen: Pen, at: Pixel, angle: number, barrel = 28): void {
  const { text, surface, muted } = pen.palette;
  pen.turned(
    at,
    angle,
    [
      [-7, -6],
      [barrel, -4],
      [barrel, 4],
      [-7, 6],
    ],
    { fill: text, stroke: surface },
  );
  pen.circle(at, 9, { fill: muted, stroke: surface, width: 1.5 });
  pen.circle(at, 2.5, { fill: surface });
}

export function drawTarget(pen: Pen, at: Pixel, alpha = 1): void {
  const { danger, surface } = pen.palette;
  pen.circle(at, 10, { fill: surface, stroke: danger, width: 2.5, alpha });
  pen.circle(at, 4, { fill: danger, alpha });
}

export function drawShell(pen: Pen, at: Pixel): void {
  pen.circle(at, 6, { fill: pen.palette.text, stroke: pen.palette.surface, width: 2 });
}

/** Where the motor stops. The label is below, since the peak's is above the arc. */
export function drawBurnout(pen: Pen, at: Pixel): void {
  const { second, surface } = pen.palette;
  pen.circle(at, 5, { fill: second, stroke: surface, width: 1.5 });
  pen.label('Motor stops', { x: at.x + 30, y: at.y + 18 }, second);
}

export function drawCross(pen: Pen, { x, y }: Pixel, colour: string): void {
  for (const slope of [-5, 5])
    pen.line(
      [
        { x: x - 5, y: y - slope },
        { x: x + 5, y: y + slope },
      ],
      { stroke: colour, width: 2.5 },
    );
}

/** A thin line with evenly spaced darts, each turned along the motion. */
export function drawPath(pen: Pen, path: readonly Pixel[], colour: string): void {
  pen.line(path, { stroke: colour, width: 1.5, alpha: 0.55 });
  const darts: Placement[] = [];
  let ahead = 1.6 * MARKER_SPACING;
  path.forEach((to, index) => {
    const from = path[index - 1] ?? to;
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const length = Math.hypot(dx, dy);
    // A segment that long is far outside the canvas.
    if (length > 5000) return;
    for (; ahead < length; ahead += MARKER_SPACING) {
      const x = from.x + (dx * ahead) / length;
      const y = from.y + (dy * ahead) / length;
      if (Math.min(x, y, pen.width - x, pen.height - y) > -MARKER_SPACING)
        darts.push({ x, y, angle: Math.atan2(dy, dx) });
    }
    ahead -= length;
  });
  pen.stamp(darts, DART, { fill: colour });
}

export function drawStretchNote(pen: Pen, what: string, stretch: number): void {
  if (stretch > 1) pen.label(`${what} stretched ${stretch}×`, { x: pen.width, y: 0 }, pen.palette.muted);
}
