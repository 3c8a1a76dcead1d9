import type { TemplateResult } from 'lit';
import { sameValue } from '../../core/row.js';
import type { SceneObject, Vec3 } from '../../core/types.js';
import type { Address } from '../../document/address.js';
import { snap } from '../../text/rounding.js';
import { type ObjectEditor, objectName } from '../form/object-editor.js';
import type { Host } from '../host.js';
import { Drawing } from './drawing.js';
import type { Gestures } from './gestures.js';
import type { Pen } from './pen.js';
import type { Framing } from './picture.js';
import { Plot } from './plot.js';
import type { Pixel, Point } from './points.js';

/** Something on a board that can be picked up. */
export interface Piece {
  address: Address;
  name: string;
  at: Point;
  /** Half its width and height; a piece without them is a handle. */
  half?: Point;
  move(to: Point): void;
}

export interface BoardContent {
  /** Earlier pieces are on top. */
  pieces: readonly Piece[];
  /** Further points to keep in view. */
  include?: readonly Point[];
  xTitle: string;
  yTitle: string;
  paint(pen: Pen, plot: Plot): void;
}

const GRAB_PIXELS = 16;

export function planePoint([x, y]: Readonly<Vec3>): Point {
  return { x, y };
}

function halfOf({ shape, size, radius }: SceneObject): Point {
  return shape === 'box' ? { x: size[0] / 2, y: size[1] / 2 } : { x: radius, y: radius };
}

export function objectPieces(editor: ObjectEditor): Piece[] {
  const { items, key } = editor;
  return items.map((object, index) => ({
    address: [key, index],
    name: objectName(object, index),
    at: planePoint(object.center),
    half: halfOf(object),
    move: ({ x, y }) => editor.change(index, { center: [x, y, object.center[2]] }),
  }));
}

function corners(at: Point, half: Point = { x: 0, y: 0 }): Point[] {
  return [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([x = 0, y = 0]) => ({ x: at.x + x * half.x, y: at.y + y * half.y }));
}

export function drawObjects(pen: Pen, plot: Plot, objects: readonly SceneObject[], fill: string): void {
  const ink = { fill, stroke: pen.palette.muted, width: 1.5 };
  for (const object of objects) {
    const at = planePoint(object.center);
    if (object.shape === 'sphere') pen.circle(plot.toPixel(at), object.radius * plot.scale, ink);
    else
      pen.polygon(
        corners(at, halfOf(object)).map((corner) => plot.toPixel(corner)),
        ink,
      );
  }
}

/** A flat scene in x and y whose pieces move by pointer or by keyboard. */
export class Board {
  readonly #host: Host;
  readonly #drawing: Drawing;
  readonly #plot = new Plot();
  /** From the pointer to the held piece, so that it doesn't jump when picked up. */
  #grip?: Point;

  constructor(host: Host, id: string) {
    this.#host = host;
    this.#drawing = new Drawing(host, id);
  }

  view(content: BoardContent, framing: Omit<Framing, 'gestures'>): TemplateResult {
    return this.#drawing.view((pen) => this.#paint(pen, content), {
      ...framing,
      gestures: this.#gestures(content.pieces),
    });
  }

  #paint(pen: Pen, { pieces, include = [], xTitle, yTitle, paint }: BoardContent): void {
    const plot = this.#plot;
    if (!this.#drawing.pressed)
      plot.fit([...pieces.flatMap(({ at, half }) => corners(at, half)), ...include], pen, 2);
    plot.draw(pen, xTitle, yTitle, () => {
      paint(pen, plot);
      const piece = pieces[this.#selectedIn(pieces)];
      if (!piece) return;
      const outline = corners(piece.at, this.#reach(piece, 5)).map((corner) => plot.toPixel(corner));
      pen.polygon(outline, { stroke: pen.palette.accent, dash: [3, 3] });
    });
  }

  #selectedIn(pieces: readonly Piece[]): number {
    const { current } = this.#host.selection;
    return Math.max(
      0,
      pieces.findIndex(({ address }) => sameValue(address, current)),
    );
  }

  #pieceAt(pieces: readonly Piece[], pixel: Pixel): Piece | undefined {
    const { x, y } = this.#plot.toWorld(pixel);
    return pieces.find((piece) => {
      const reach = this.#reach(piece, 8);
      return Math.abs(x - piece.at.x) <= reach.x && Math.abs(y - piece.at.y) <= reach.y;
    });
  }

  #reach({ half }: Piece, margin: number): Point {
    const extra = (half ? margin : GRAB_PIXELS) / this.#plot.scale;
    return { x: (half?.x ?? 0) + extra, y: (half?.y ?? 0) + extra };
  }

  #gestures(pieces: readonly Piece[]): Gestures {
    const plot = this.#plot;
    const move = (x: number, y: number, step: number): void =>
      pieces[this.#selectedIn(pieces)]?.move({ x: snap(x, step), y: snap(y, step) });
    const { selection } = this.#host;
    return {
      hint: `Drag anything to move it. Arrow keys move ${pieces[this.#selectedIn(pieces)]?.name ?? 'nothing'}; Enter picks the next.`,
      grabs: (at) => this.#pieceAt(pieces, at) !== undefined,
      press: (at) => {
        const { x, y } = plot.toWorld(at);
        const piece = this.#pieceAt(pieces, at);
        this.#grip = piece && { x: piece.at.x - x, y: piece.at.y - y };
        if (piece) selection.select(piece.address);
      },
      drag: (at) => {
        const { x, y } = plot.toWorld(at);
        if (this.#grip) move(x + this.#grip.x, y + this.#grip.y, plot.step(1));
      },
      nudge: (dx, dy) => {
        const { x = 0, y = 0 } = pieces[this.#selectedIn(pieces)]?.at ?? {};
        move(x + dx * plot.step(4), y + dy * plot.step(4), plot.step(4) / 100);
      },
      key: ({ key, shiftKey }) => {
        if (key !== 'Enter') return false;
        const next = pieces.at((this.#selectedIn(pieces) + (shiftKey ? -1 : 1)) % pieces.length);
        if (next) selection.select(next.address);
        this.#host.announce(`${next?.name} selected.`);
        return true;
      },
    };
  }
}
