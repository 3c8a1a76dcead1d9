import { html, type TemplateResult } from 'lit';
import type { BlastTarget, Vec3 } from '../../core/types.js';
import { plus, tidy } from '../../core/vector.js';
import { fixed, short } from '../../text/format.js';
import { clamp, rounded } from '../../text/rounding.js';
import { Board, drawObjects, objectPieces, type Piece, planePoint } from '../../ui/canvas/board.js';
import type { Pen } from '../../ui/canvas/pen.js';
import type { Plot } from '../../ui/canvas/plot.js';
import type { Workspace } from '../../ui/element/workspace.js';
import { ListEditor } from '../../ui/form/list-editor.js';
import { ObjectEditor } from '../../ui/form/object-editor.js';
import type { ExplosionAnswer, MapAnswer } from './answer.js';
import { type ExplosionValues, SECTIONS } from './values.js';

const CELL_PIXELS = 3;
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
  #cells?: HTMLCanvasElement;

  constructor(private readonly workspace: Workspace<ExplosionValues, ExplosionAnswer>) {
    const { calculation } = workspace;
    this.#board = new Board(workspace, 'damage-map');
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
    const picture = this.#board.view(
      {
        pieces: this.#pieces(),
        include: [-edge, edge].map((reach) => planePoint(plus(map.blast, [reach, reach, 0]))),
        xTitle: `x (${answer.unit})`,
        yTitle: `y (${answer.unit})`,
        paint,
      },
      {
        title: 'Damage map',
        summary: `The blast from above, with ${walls.length} walls. The table gives the damage to its ${targets.length} targets.`,
      },
    );
    const near = (x: number, y: number): Vec3 => tidy(plus(map.blast, [x * edge, y * edge, 0]));
    const editors = (): unknown => [
      html`<div class="columns">${this.workspace.fields('blast')}</div>`,
      this.#walls.objectsView(rounded(edge / 5, 1), () => near(-0.5, 0)),
      this.#targets.view(
        this.#targets.addButton('Add target', () => ({
          position: near(0.5, 0.5),
          width: rounded(edge / 10, 1),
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

  #drawDamage(
    pen: Pen,
    plot: Plot,
    { input, curve }: ExplosionAnswer,
    { blast, objects }: MapAnswer,
    most: number,
  ): void {
    const [topLeft, bottomRight] = [
      plot.toWorld({ x: 0, y: 0 }),
      plot.toWorld({ x: pen.width, y: pen.height }),
    ];
    const reach = curve.reach ?? Number.POSITIVE_INFINITY;
    const from = { x: Math.max(topLeft.x, blast[0] - reach), y: Math.min(topLeft.y, blast[1] + reach) };
    const to = { x: Math.min(bottomRight.x, blast[0] + reach), y: Math.max(bottomRight.y, blast[1] - reach) };
    const [first, last] = [plot.toPixel(from), plot.toPixel(to)];
    const count = (pixels: number): number => clamp(Math.ceil(pixels / CELL_PIXELS), 1, 512);
    const [columns, rows] = [count(last.x - first.x), count(last.y - first.y)];
    const map = this.workspace.lab.damageMap(
      input,
      { objects, up: 'z' },
      { blast, from: [from.x, from.y, 0], to: [to.x, to.y, 0], columns, rows },
    );
    this.#cells ??= document.createElement('canvas');
    const cells = Object.assign(this.#cells, { width: columns, height: rows }).getContext('2d');
    if (!map.ok || !cells || most === 0) return;
    // Damage becomes opacity, and the theme's colour is poured through it.
    const image = cells.createImageData(columns, rows);
    const { data } = image;
    const { damage } = map;
    const opacity = (255 * DEEPEST_SHADE) / most;
    for (let cell = 0; cell < damage.length; cell++) data[4 * cell + 3] = opacity * (damage[cell] ?? 0);
    cells.putImageData(image, 0, 0);
    cells.globalCompositeOperation = 'source-in';
    cells.fillStyle = pen.palette.second;
    cells.fillRect(0, 0, columns, rows);
    pen.context.drawImage(this.#cells, first.x, first.y, last.x - first.x, last.y - first.y);
  }
}
