import { html, nothing, type TemplateResult } from 'lit';
import { engineOf } from '../../core/engines.js';
import { sameValue } from '../../core/row.js';
import type { ImpulseResponse, SceneObject, Vec3 } from '../../core/types.js';
import { minus, plus, times } from '../../core/vector.js';
import { fixed, vectorText } from '../../text/format.js';
import { roundStep, snap } from '../../text/rounding.js';
import { Board, drawObjects, objectPieces, type Piece, planePoint } from '../../ui/canvas/board.js';
import type { Pen } from '../../ui/canvas/pen.js';
import type { Plot } from '../../ui/canvas/plot.js';
import type { Workspace } from '../../ui/element/workspace.js';
import { ObjectEditor, objectName } from '../../ui/form/object-editor.js';
import { button, type Stat, stats } from '../../ui/parts.js';
import { castRay, formValues, type ImpactAnswer, type RayAnswer } from './answer.js';
import { type ImpactValues, SECTIONS } from './values.js';

function drawResponse(
  pen: Pen,
  plot: Plot,
  body: SceneObject,
  { velocityChange: [vx, vy], angularVelocityChange: [, , spin] }: ImpulseResponse,
  unit: string,
): void {
  const { third, second } = pen.palette;
  const center = plot.toPixel(planePoint(body.center));
  const speed = Math.hypot(vx, vy);
  if (speed > 0) {
    const tip = { x: center.x + (70 * vx) / speed, y: center.y - (70 * vy) / speed };
    pen.arrow(center, tip, third, 3);
    pen.label(`${fixed(speed)} ${unit}/s`, { x: tip.x + 10, y: tip.y - 16 }, third);
  }
  if (Math.abs(spin) < 0.005) return;
  const arc = Array.from({ length: 16 }, (_, step) => {
    const angle = Math.PI / 2 - Math.sign(spin) * (step - 7.5) * 0.26;
    return { x: center.x + 20 * Math.cos(angle), y: center.y + 20 * Math.sin(angle) };
  });
  pen.line(arc, { stroke: second, width: 2 });
  pen.arrow(arc[14] ?? center, arc[15] ?? center, second);
  pen.label(`${fixed(spin)} rad/s`, { x: center.x, y: center.y + 34 }, second, 1);
}

function paint(pen: Pen, plot: Plot, { from, to, hit, response, objects, unit }: RayAnswer): void {
  const { accent, muted, panel, surface, text } = pen.palette;
  const pixel = (point: Vec3) => plot.toPixel(planePoint(point));
  drawObjects(pen, plot, objects, panel);
  pen.line([pixel(from), pixel(plus(from, times(100, minus(to, from))))], {
    stroke: accent,
    dash: [2, 5],
    alpha: hit.hit ? 0.4 : 1,
  });
  if (hit.hit) {
    const at = pixel(hit.point);
    pen.line([at, pixel(plus(hit.point, times(56 / plot.scale, hit.normal)))], {
      stroke: muted,
      dash: [4, 3],
      width: 1.5,
    });
    pen.arrow(pixel(from), at, accent, 2.5);
    pen.label(
      `${fixed(hit.distance)} ${unit}, ${fixed(hit.angle, 1)}°`,
      { x: at.x - 56, y: at.y - 18 },
      accent,
    );
  }
  const body = objects[hit.object ?? -1];
  if (body && response) drawResponse(pen, plot, body, response, unit);
  pen.circle(pixel(from), 8, { fill: text });
  pen.circle(pixel(to), 7, { fill: surface, stroke: accent, width: 3 });
}

function struckText({ hit, objects, unit }: RayAnswer): string {
  const body = objects[hit.object ?? -1];
  return body
    ? `${objectName(body, hit.object ?? 0)} at ${fixed(hit.distance)} ${unit} and ${fixed(hit.angle, 1)}°`
    : 'nothing';
}

export function rayStats(ray: RayAnswer): Stat[] {
  const { response, facts, dimensions } = ray;
  if (!response || !facts) return [];
  const { spin, spinUnit } = facts;
  // A spin per 1/60 s is a small number.
  const decimals = Math.hypot(...spin) < 0.5 * Math.hypot(...response.angularVelocityChange) ? 4 : 2;
  return [
    ['The ray hits', struckText(ray)],
    [`Change of velocity (${ray.unit}/s)`, vectorText(response.velocityChange.slice(0, dimensions))],
    [`Change of spin (${spinUnit})`, dimensions === 2 ? fixed(spin[2], decimals) : vectorText(spin)],
  ];
}

/** A ray to drag onto boxes and spheres. A move fills the form's distance and angle from its hit. */
export class RayScene {
  readonly #board: Board;
  readonly #editor: ObjectEditor;

  constructor(private readonly workspace: Workspace<ImpactValues, ImpactAnswer>) {
    this.#board = new Board(workspace, 'ray-scene');
    this.#editor = new ObjectEditor(workspace, () => workspace.calculation.field('objects'));
  }

  view(ray: RayAnswer): TemplateResult {
    const { workspace } = this;
    const picture = this.#board.view(
      {
        pieces: this.#pieces(),
        xTitle: `x (${ray.unit})`,
        yTitle: `y (${ray.unit})`,
        paint: (pen, plot) => paint(pen, plot, ray),
      },
      {
        title: 'Scene',
        summary: `A ray that hits ${struckText(ray)}.`,
        controls: html`<div class="row">${workspace.fields('pushAlong')}</div>`,
      },
    );
    const { distance, angle } = workspace.document.values;
    const differs = ray.hit.hit && !sameValue({ distance, angle }, formValues(ray.hit));
    const offer = button('Fill the form from this hit', () => workspace.document.edit(formValues(ray.hit)));
    const size = roundStep(1 / engineOf(workspace.document.values).metresPerUnit);
    const beside = (from: number): number => snap(from + 2 * size, size / 2);
    return html`${picture}<div class="row wide">${stats(rayStats(ray))}${differs ? offer : nothing}</div>
      ${workspace.section(SECTIONS.scene, () => [
        html`<div class="columns">${workspace.fields('rayFrom', 'rayTo')}</div>`,
        this.#editor.objectsView(size, () => [beside(ray.from[0]), beside(ray.from[1]), 0]),
      ])}`;
  }

  #pieces(): Piece[] {
    const { lab, document, calculation } = this.workspace;
    const handle = (name: string, key: 'rayFrom' | 'rayTo'): Piece => {
      const field = calculation.field(key);
      return {
        address: field.address,
        name,
        at: planePoint(field.value),
        move: ({ x, y }) => field.set([x, y, field.value[2]]),
      };
    };
    const pieces = [
      handle('the ray’s aim', 'rayTo'),
      handle('the ray’s start', 'rayFrom'),
      ...objectPieces(this.#editor),
    ];
    return pieces.map((piece) => ({
      ...piece,
      move: (point) => {
        piece.move(point);
        const hit = castRay(lab, document.values);
        if (hit.ok && hit.hit) document.edit(formValues(hit));
      },
    }));
  }
}
