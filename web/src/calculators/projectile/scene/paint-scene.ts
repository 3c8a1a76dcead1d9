import type { SceneObject, Vec3 } from '../../../core/types.js';
import { short } from '../../../text/format.js';
import type { Pen } from '../../../ui/canvas/pen.js';
import type { Pixel } from '../../../ui/canvas/points.js';
import { drawAt, drawLine, onGround, type SceneFrame } from './frame.js';
import { solidsOf } from './solids.js';

const SHADE = '#000';

/** Lit from above and the left, as the boxes are. */
function roundShading({ context }: Pen, rim: readonly Pixel[]): CanvasGradient {
  const [xs, ys] = [rim.map(({ x }) => x), rim.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const radius = (Math.max(...xs) - left) / 2;
  const [x, y] = [left + 0.7 * radius, top + 0.6 * radius];
  const shading = context.createRadialGradient(x, y, 0, x, y, 1.5 * radius);
  shading.addColorStop(0, '#fff5');
  shading.addColorStop(0.45, '#0000');
  shading.addColorStop(1, '#0007');
  return shading;
}

function drawGround(pen: Pen, { scene, viewpoint, answer }: SceneFrame, objects: SceneObject[]): void {
  const { border, grid, muted, panel } = pen.palette;
  const { projection } = viewpoint.camera;
  if (projection === 'side') {
    const { y } = viewpoint.pixel(onGround(viewpoint.camera.focus, scene, viewpoint.up));
    const below = [
      { x: 0, y },
      { x: pen.width, y },
      { x: pen.width, y: y + 1e4 },
      { x: 0, y: y + 1e4 },
    ];
    pen.polygon(below, { fill: grid, stroke: muted, alpha: 0.8 });
    return;
  }
  const { floor = [], grid: lines = [], shadows = [] } = viewpoint.shapes({ ...scene, objects }) ?? {};
  for (const { outline } of floor) pen.polygon(viewpoint.outline(outline), { fill: panel });
  for (const { outline } of lines) pen.line(viewpoint.outline(outline), { stroke: border, alpha: 0.45 });
  pen.union(
    shadows.map(({ outline }) => viewpoint.outline(outline)),
    { fill: SHADE, alpha: 0.2 },
  );
  const flown = answer.aimed?.aftermath?.bouncing?.points ?? answer.aimed?.chosen.path ?? [];
  const trace = flown.map(({ position }) => onGround(position, scene, viewpoint.up));
  if (projection === 'perspective')
    drawLine(pen, viewpoint.project(trace), { stroke: muted, dash: [2, 4], width: 1.5 });
}

/** The ground, the objects, and the dummies at these positions. */
export function drawScene(pen: Pen, frame: SceneFrame, dummyPositions: Vec3[]): void {
  const { scene, viewpoint, selected, answer } = frame;
  const { accent, muted, second, surface, text, third } = pen.palette;
  const objects = solidsOf(scene.objects, answer.dummies, viewpoint.up, dummyPositions);
  drawGround(pen, frame, objects);
  const { faces = [], gridStep = 0 } = viewpoint.shapes({ ...scene, objects }) ?? {};
  for (const { outline, object = 0, light } of faces) {
    const corners = viewpoint.outline(outline);
    const [isDummy, isRound] = [object >= scene.objects.length, objects[object]?.shape === 'sphere'];
    const colour = isDummy ? second : isRound ? accent : third;
    pen.polygon(corners, { fill: surface });
    pen.polygon(corners, { fill: colour, alpha: isDummy ? 0.85 : 0.4 });
    pen.polygon(
      corners,
      isRound ? { fill: roundShading(pen, corners) } : { fill: SHADE, alpha: 0.45 * (1 - light) },
    );
    pen.polygon(corners, object === selected ? { stroke: text, width: 2 } : { stroke: colour });
  }
  for (const { name, center } of scene.objects)
    if (name)
      drawAt(pen, { ...frame, scene: { ...scene, objects: [] } }, center, (at) => pen.label(name, at, muted));
  if (gridStep)
    pen.text(
      `Grid: ${short(gridStep)} ${answer.engine.unit}`,
      { x: pen.width - 6, y: 12 },
      { align: 'right' },
    );
}
