import type { Palette } from './palette.js';
import type { Pixel } from './points.js';

/** In pixels. Labels keep clear of a plot's vertical axis. */
const AXIS_WIDTH = 56;

export interface Ink {
  stroke?: string;
  fill?: string | CanvasGradient;
  width?: number;
  dash?: number[];
  alpha?: number;
}

export interface Lettering {
  colour?: string;
  align?: CanvasTextAlign;
  bold?: boolean;
}

/** The corners of a polygon that points along +x. */
export type Shape = readonly (readonly [number, number])[];

export interface Placement extends Pixel {
  /** Radians, clockwise on screen. */
  angle: number;
}

/** Draws on a canvas in CSS pixels. */
export class Pen {
  #labels: { left: number; right: number; y: number }[] = [];

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly palette: Palette,
    readonly width: number,
    readonly height: number,
  ) {}

  line(points: readonly Pixel[], ink: Ink): void {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x, y);
    this.#paint(ink);
  }

  polygon(points: readonly Pixel[], ink: Ink): void {
    this.line([...points, ...points.slice(0, 1)], ink);
  }

  /** Several polygons as one, so that a see-through ink is no darker where they overlap. */
  union(polygons: readonly (readonly Pixel[])[], ink: Ink): void {
    const context = this.context;
    context.beginPath();
    for (const corners of polygons) {
      const turn = corners.reduce((sum, to, index) => {
        const from = corners.at(index - 1) ?? to;
        return sum + from.x * to.y - from.y * to.x;
      }, 0);
      // Outlines that run opposite ways would cancel.
      (turn < 0 ? [...corners].reverse() : corners).forEach(({ x, y }, index) => {
        context[index === 0 ? 'moveTo' : 'lineTo'](x, y);
      });
      context.closePath();
    }
    this.#paint(ink);
  }

  /** Keeps all that follows out of a polygon, until the context is restored. */
  exclude(corners: readonly Pixel[]): void {
    const context = this.context;
    context.beginPath();
    for (const { x, y } of corners) context.lineTo(x, y);
    context.closePath();
    context.rect(0, 0, this.width, this.height);
    context.clip('evenodd');
  }

  /** A square to take hold of. */
  handle(at: Pixel): void {
    this.turned(
      at,
      0,
      [
        [-4, -4],
        [4, -4],
        [4, 4],
        [-4, 4],
      ],
      { fill: this.palette.surface, stroke: this.palette.accent, width: 2 },
    );
  }

  circle({ x, y }: Pixel, radius: number, ink: Ink): void {
    this.context.beginPath();
    this.context.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
    this.#paint(ink);
  }

  turned(at: Pixel, angle: number, shape: Shape, ink: Ink): void {
    this.stamp([{ ...at, angle }], shape, ink);
  }

  /** One shape in many places, painted at once. */
  stamp(places: readonly Placement[], shape: Shape, ink: Ink): void {
    const context = this.context;
    context.beginPath();
    for (const { x, y, angle } of places) {
      const cos = Math.cos(angle);
      const sin = Math.sin(angle);
      shape.forEach((corner, index) => {
        context[index === 0 ? 'moveTo' : 'lineTo'](
          x + corner[0] * cos - corner[1] * sin,
          y + corner[0] * sin + corner[1] * cos,
        );
      });
      context.closePath();
    }
    this.#paint(ink);
  }

  arrow(from: Pixel, to: Pixel, colour: string, width = 2): void {
    this.line([from, to], { stroke: colour, width });
    this.turned(
      to,
      Math.atan2(to.y - from.y, to.x - from.x),
      [
        [2, 0],
        [-9, 5],
        [-9, -5],
      ],
      { fill: colour },
    );
  }

  text(
    text: string,
    { x, y }: Pixel,
    { colour = this.palette.muted, align = 'center', bold = false }: Lettering = {},
  ): void {
    const context = this.context;
    context.font = `${bold ? '600 ' : ''}12px ${this.palette.font}`;
    context.textAlign = align;
    context.textBaseline = 'middle';
    context.fillStyle = colour;
    context.fillText(text, x, y);
  }

  measure(text: string): number {
    this.context.font = `12px ${this.palette.font}`;
    return this.context.measureText(text).width;
  }

  /** Text over a drawing: outlined, kept inside the canvas, and moved off earlier labels in the `away` direction. */
  label(text: string, at: Pixel, colour = this.palette.text, away = -1, left = AXIS_WIDTH): Pixel {
    const context = this.context;
    context.font = `600 12px ${this.palette.font}`;
    const half = context.measureText(text).width / 2 + 3;
    const x = Math.max(half + left, Math.min(this.width - half - 4, at.x));
    let y = Math.max(12, Math.min(this.height - 8, at.y));
    const clashes = (other: { left: number; right: number; y: number }): boolean =>
      Math.abs(other.y - y) < 14 && other.left < x + half && other.right > x - half;
    for (let tries = 0; tries < 4 && this.#labels.some(clashes); tries++) y += 15 * (y < 30 ? 1 : away);
    this.#labels.push({ left: x - half, right: x + half, y });
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.lineWidth = 4;
    context.lineJoin = 'round';
    context.strokeStyle = this.palette.surface;
    context.strokeText(text, x, y);
    this.text(text, { x, y }, { colour, bold: true });
    return { x, y };
  }

  /** A label with a line to its subject, since it may have been moved off another label. */
  callout(text: string, subject: Pixel): void {
    const { x, y } = this.label(text, { x: subject.x, y: subject.y - 16 }, this.palette.text, -1, 0);
    this.line([subject, { x, y: y + Math.sign(subject.y - y) * 7 }], { stroke: this.palette.text });
  }

  faintly(alpha: number, draw: () => void): void {
    this.context.globalAlpha = alpha;
    draw();
    this.context.globalAlpha = 1;
  }

  #paint({ stroke, fill, width = 1, dash = [], alpha = 1 }: Ink): void {
    const context = this.context;
    const outerAlpha = context.globalAlpha;
    context.globalAlpha = alpha * outerAlpha;
    if (fill) {
      context.fillStyle = fill;
      context.fill();
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width;
      context.lineJoin = 'round';
      context.setLineDash(dash);
      context.stroke();
      context.setLineDash([]);
    }
    context.globalAlpha = outerAlpha;
  }
}
