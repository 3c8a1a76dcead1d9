import { html, type TemplateResult } from 'lit';
import type { BlastTarget, Vec3 } from '../../core/types.js';
import { minus, plus, tidy } from '../../core/vector.js';
import { fixed, short } from '../../text/format.js';
import { rounded } from '../../text/rounding.js';
import { Board, drawObjects, objectPieces, type Piece, planePoint } from '../../ui/canvas/board.js';
import type { Pen } from '../../ui/canvas/pen.js';
import type { Plot } from '../../ui/canvas/plot.js';
import type { Pixel } from '../../ui/canvas/points.js';
import { Zoom } from '../../ui/canvas/zoom.js';
import type { Workspace } from '../../ui/element/workspace.js';
import { ListEditor } from '../../ui/form/list-editor.js';
import { ObjectEditor } from '../../ui/form/object-editor.js';
import type { ExplosionAnswer, MapAnswer } from './answer.js';
import { type ExplosionValues, SECTIONS } from './values.js';

const RINGS = 48;
const DEEPEST_SHADE = 0.7;

function drawTargets(pen: Pen, plot: Plot, { blast, damage, targets }: MapAnswer): void {
  const { accent, surface } = pen.palette;
  const center = plot.toPixel(planePoint(blast));
  targets.forEach(({ position, width }, index) => {
    const at = plot.toPixel(planePoint(position));
    const half = (width * plot.scale) / 2;
    pen.turned(
      at,
      Math.atan2(at.y - center.y, at.x - center.x),
      [
        [0, -half],
        [0, half],
      ],
      { stroke: accent, width: 4 },
    );
    pen.circle(at, 9, { fill: accent, stroke: surface, width: 1.5 });
    pen.text(String(index + 1), { x: at.x, y: at.y + 0.5 }, { colour: surface, bold: true });
    pen.label(fixed(damage.targets[index]?.damage ?? 0, 1), { x: at.x, y: at.y - 22 });
  });
}

function drawKey(pen: Pen, most: number): void {
  const [right, y] = [pen.width - 14, 30];
  pen.line(
    [
      { x: right - 80, y },
      { x: right, y },
    ],
    { stroke: pen.palette.surface, width: 12 },
  );
  for (let step = 0; step < 10; step++) {
    const x = right - 80 + 8 * step;
    pen.line(
      [
        { x, y },
        { x: x + 8, y },
      ],
      { stroke: pen.palette.second, width: 10, alpha: (DEEPEST_SHADE * (step + 0.5)) / 10 },
    );
  }
  pen.label(`Damage 0 to ${short(most, 4)}`, { x: right - 40, y: y - 15 });
}

/** The blast from above, with walls that cast shadows and targets that take their exposed share. */
export class DamageMap {
  readonly #board: Board;
  readonly #walls: ObjectEditor;
  readonly #targets: ListEditor<BlastTarget>;
  readonly #zoom: Zoom;

  constructor(private readonly workspace: Workspace<ExplosionValues, ExplosionAnswer>) {
    const { calculation } = workspace;
    this.#board = new Board(workspace, 'damage-map');
    this.#zoom = new Zoom(workspace.document);
    this.#walls = new ObjectEditor(workspace, () => calculation.field('objects'));
    this.#targets = new ListEditor<BlastTarget>(workspace, () => calculation.field('targets'), {
      noun: 'Target',
      name: (_, index) => `Target ${index + 1}`,
    });
  }

  view(answer: ExplosionAnswer, map: MapAnswer): TemplateResult {
    const { objects: walls, targets } = map;
    const { edge } = answer.curve;
    const paint = (pen: Pen, plot: Plot): void => {
      const { muted, second, surface, text } = pen.palette;
      const center = plot.toPixel(planePoint(map.blast));
      const most = Math.max(...answer.curve.points.map(({ damage }) => damage));
      this.#drawDamage(pen, plot, answer, map, most);
      pen.circle(center, edge * plot.scale, { stroke: muted, dash: [5, 4] });
      drawObjects(pen, plot, walls, muted);
      drawTargets(pen, plot, map);
      pen.circle(center, 9, { fill: surface, stroke: text, width: 2 });
      pen.circle(center, 4.5, { fill: second });
      drawKey(pen, most);
    };
    // A blast far wider than its scene would shrink the walls and targets to a dot.
    const extent = Math.max(
      0,
      ...[...walls.map(({ center }) => center), ...targets.map(({ position }) => position)].map((point) =>
        Math.hypot(...minus(point, map.blast)),
      ),
    );
    const framed = extent > 0 && edge > 3 * extent ? 1.5 * extent : edge;
    const picture = this.#board.view(
      {
        pieces: this.#pieces(),
        include: [-framed, framed].map((reach) => planePoint(plus(map.blast, [reach, reach, 0]))),
        zoom: this.#zoom,
        xTitle: `x (${answer.unit})`,
        yTitle: `y (${answer.unit})`,
        paint,
      },
      {
        title: 'Damage map',
        summary: `The blast from above, with ${walls.length} walls. The table gives the damage to its ${targets.length} targets.`,
        controls: this.#zoom.buttons(() => this.workspace.document.edit({ zoom: 1, pan: [0, 0, 0] })),
      },
    );
    const near = (x: number, y: number): Vec3 => tidy(plus(map.blast, [x * framed, y * framed, 0]));
    const editors = (): unknown => [
      html`<div class="columns">${this.workspace.fields('blast')}</div>`,
      this.#walls.objectsView(rounded(framed / 5, 1), () => near(-0.5, 0)),
      this.#targets.view(
        this.#targets.addButton('Add target', () => ({
          position: near(0.5, 0.5),
          width: rounded(framed / 10, 1),
        })),
      ),
    ];
    return html`${picture}${this.workspace.section(SECTIONS.map, editors)}`;
  }

  #pieces(): Piece[] {
    const blast = this.workspace.calculation.field('blast');
    return [
      {
        address: blast.address,
        name: 'the blast',
        at: planePoint(blast.value),
        move: ({ x, y }) => blast.set([x, y, blast.value[2]]),
      },
      ...this.#targets.items.map(
        ({ position }, index): Piece => ({
          address: ['targets', index],
          name: `Target ${index + 1}`,
          at: planePoint(position),
          move: ({ x, y }) => this.#targets.change(index, { position: [x, y, position[2]] }),
        }),
      ),
      ...objectPieces(this.#walls),
    ];
  }

  /** Rings of colour, as deep as the damage, with each shadow cut out of them. */
  #drawDamage(
    pen: Pen,
    plot: Plot,
    { input, curve }: ExplosionAnswer,
    { blast, objects }: MapAnswer,
    most: number,
  ): void {
    const { lab } = this.workspace;
    const { context, palette, width, height } = pen;
    const cornerAt = (pixel: Pixel): Vec3 => [plot.toWorld(pixel).x, plot.toWorld(pixel).y, blast[2]];
    const area = { blast, from: cornerAt({ x: 0, y: 0 }), to: cornerAt({ x: width, y: height }) };
    const center = plot.toPixel(planePoint(blast));
    const farthest = Math.hypot(Math.max(center.x, width - center.x), Math.max(center.y, height - center.y));
    const radius = Math.min(farthest / plot.scale, curve.reach ?? Number.POSITIVE_INFINITY);
    const distances = [
      ...curve.points.map(({ distance }) => distance).filter((distance) => distance < radius),
      ...Array.from({ length: RINGS + 1 }, (_, ring) => (radius * ring) / RINGS),
    ].sort((a, b) => a - b);
    const [rings, cover] = [
      lab.explosionBatch(input, distances),
      lab.levelShadows({ objects, up: 'z' }, area),
    ];
    if (!rings.ok || !cover.ok || most === 0 || radius === 0) return;
    const gradient = context.createRadialGradient(
      center.x,
      center.y,
      0,
      center.x,
      center.y,
      radius * plot.scale,
    );
    for (const [index, distance] of distances.entries()) {
      const percent = (100 * DEEPEST_SHADE * (rings.damage[index] ?? 0)) / most;
      gradient.addColorStop(
        Math.min(1, distance / radius),
        `color-mix(in srgb, ${palette.second} ${Math.min(100, percent).toFixed(2)}%, transparent)`,
      );
    }
    context.save();
    for (const { corners } of cover.shadows)
      pen.exclude(corners.map((corner) => plot.toPixel(planePoint(corner))));
    pen.circle(center, radius * plot.scale, { fill: gradient });
    context.restore();
  }
}
