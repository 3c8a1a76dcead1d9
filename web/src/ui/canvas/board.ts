import type { TemplateResult } from 'lit';
import { sameValue } from '../../core/row.js';
import type { SceneObject, Vec3 } from '../../core/types.js';
import type { Address } from '../../project/address.js';
import { snap } from '../../text/rounding.js';
import { halfSizeOf, type ObjectEditor, objectName } from '../form/object-editor.js';
import type { Host } from '../host.js';
import { Drawing } from './drawing.js';
import type { Gestures } from './gestures.js';
import type { Pen } from './pen.js';
import type { Framing } from './picture.js';
import { Plot } from './plot.js';
import type { Pixel, Point } from './points.js';
import type { Zoom } from './zoom.js';

/** Something on a board that can be picked up. */
export interface Piece {
  address: Address;
  name: string;
  at: Point;
  /** Half its width and height; a piece without them is a handle. */
  half?: Point;
  move(to: Point): void;
  /** Moves one corner. `side` is -1 or 1 along each axis. */
  stretch?(side: Point, to: Point, least: number): void;
}

export interface BoardContent {
  /** Earlier pieces are on top. */
  pieces: readonly Piece[];
  /** Further points to keep in view. */
  include?: readonly Point[];
  zoom?: Zoom;
  xTitle: string;
  yTitle: string;
  paint(pen: Pen, plot: Plot): void;
}

const GRAB_PIXELS = 16;
const OUTLINE_PIXELS = 5;
const HANDLE_PIXELS = 10;
const SIDES = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];

export function planePoint([x, y]: Readonly<Vec3>): Point {
  return { x, y };
}

const halfOf = (object: SceneObject): Point => planePoint(halfSizeOf(object));

export function objectPieces(editor: ObjectEditor): Piece[] {
  const { items, key } = editor;
  return items.map((object, index) => ({
    address: [key, index],
    name: objectName(object, index),
    at: planePoint(object.center),
    half: halfOf(object),
    move: ({ x, y }) => editor.change(index, { center: [x, y, object.center[2]] }),
    stretch: (side, { x, y }, least) => editor.stretch(index, [side.x, side.y, 0], [x, y, 0], least),
  }));
}

function corners(at: Point, half: Point = { x: 0, y: 0 }): Point[] {
  return SIDES.map(({ x, y }) => ({ x: at.x + x * half.x, y: at.y + y * half.y }));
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
    if (object.name)
      pen.label(
        object.name,
        plot.toPixel({ x: at.x, y: at.y + halfOf(object).y + 14 / plot.scale }),
        pen.palette.muted,
      );
  }
}

/** A flat scene in x and y whose pieces move by pointer or by keyboard. */
export class Board {
  readonly #host: Host;
  readonly #drawing: Drawing;
  /** The frame that holds everything, and the one shown. */
  readonly #fitted = new Plot();
  readonly #plot = new Plot();
  #height = 1;
  /** From the pointer to the held piece, so that it doesn't jump when picked up. */
  #grip?: Point;
  /** The corner by which it is held, if it is being resized. */
  #side?: Point;

  constructor(host: Host, id: string) {
    this.#host = host;
    this.#drawing = new Drawing(host, id);
  }

  view(content: BoardContent, framing: Omit<Framing, 'gestures'>): TemplateResult {
    return this.#drawing.view((pen) => this.#paint(pen, content), {
      ...framing,
      gestures: this.#gestures(content),
    });
  }

  #paint(pen: Pen, { pieces, include = [], zoom, xTitle, yTitle, paint }: BoardContent): void {
    const plot = this.#plot;
    if (!this.#drawing.pressed)
      this.#fitted.fit([...pieces.flatMap(({ at, half }) => corners(at, half)), ...include], pen, 2);
    plot.magnify(pen, this.#fitted, zoom?.values.zoom ?? 1, zoom?.values.pan ?? [0, 0, 0]);
    this.#height = pen.height;
    plot.draw(pen, xTitle, yTitle, () => {
      paint(pen, plot);
      const piece = pieces[this.#selectedIn(pieces)];
      if (!piece) return;
      const outline = this.#outline(piece);
      pen.polygon(outline, { stroke: pen.palette.accent, dash: [3, 3] });
      if (piece.stretch) for (const corner of outline) pen.handle(corner);
    });
  }

  #outline(piece: Piece): Pixel[] {
    return corners(piece.at, this.#reach(piece, OUTLINE_PIXELS)).map((corner) => this.#plot.toPixel(corner));
  }

  /** The selected piece's corner under a pixel. A small piece's middle is left for moving it. */
  #sideAt(pieces: readonly Piece[], pixel: Pixel): Point | undefined {
    const piece = pieces[this.#selectedIn(pieces)];
    if (!piece?.stretch) return undefined;
    const gapTo = ({ x, y }: Pixel): number => Math.hypot(x - pixel.x, y - pixel.y);
    const reach = Math.min(HANDLE_PIXELS, gapTo(this.#plot.toPixel(piece.at)));
    return SIDES[this.#outline(piece).findIndex((corner) => gapTo(corner) < reach)];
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

  #gestures({ pieces, zoom }: BoardContent): Gestures {
    const plot = this.#plot;
    const move = (x: number, y: number, step: number): void =>
      pieces[this.#selectedIn(pieces)]?.move({ x: snap(x, step), y: snap(y, step) });
    const { selection } = this.#host;
    return {
      hint: 'Drag anything to move it, or a corner to resize it.',
      keys: `Arrow keys move ${pieces[this.#selectedIn(pieces)]?.name ?? 'nothing'}; Enter picks the next.`,
      swipes: zoom !== undefined,
      grabs: (at) => (this.#sideAt(pieces, at) ?? this.#pieceAt(pieces, at)) !== undefined,
      press: (at) => {
        const { x, y } = plot.toWorld(at);
        const side = this.#sideAt(pieces, at);
        const piece = side ? pieces[this.#selectedIn(pieces)] : this.#pieceAt(pieces, at);
        const held = piece && side ? corners(piece.at, piece.half)[SIDES.indexOf(side)] : piece?.at;
        this.#side = side;
        this.#grip = held && { x: held.x - x, y: held.y - y };
        if (piece) selection.select(piece.address);
      },
      drag: (at, from) => {
        const [pointer, grip, step] = [plot.toWorld(at), this.#grip, plot.step(1)];
        if (!grip) return zoom?.shift((at.x - from.x) / this.#height, (at.y - from.y) / this.#height);
        const [x, y] = [pointer.x + grip.x, pointer.y + grip.y];
        if (this.#side)
          pieces[this.#selectedIn(pieces)]?.stretch?.(
            this.#side,
            { x: snap(x, step), y: snap(y, step) },
            step,
          );
        else move(x, y, step);
      },
      nudge: (dx, dy) => {
        const { x = 0, y = 0 } = pieces[this.#selectedIn(pieces)]?.at ?? {};
        move(x + dx * plot.step(4), y + dy * plot.step(4), plot.step(4) / 100);
      },
      key: ({ key, shiftKey }) => {
        if (key !== 'Enter') return zoom?.key(key) ?? false;
        const next = pieces.at((this.#selectedIn(pieces) + (shiftKey ? -1 : 1)) % pieces.length);
        if (next) selection.select(next.address);
        this.#host.announce(`${next?.name} selected.`);
        return true;
      },
    };
  }
}
