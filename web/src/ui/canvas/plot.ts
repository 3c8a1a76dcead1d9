import type { Vec3 } from '../../core/types.js';
import { clamp, roundStep } from '../../text/rounding.js';
import type { Pen } from './pen.js';
import type { Pixel, Point } from './points.js';
import { ticksBetween } from './ticks.js';

const MARGIN = { left: 62, right: 6, top: 6, bottom: 40 };
/** Room inside the axes for the cannon, the target and their labels. */
const PADDING = 34;
/** The least between two ticks: room for six characters. */
const TICK_PIXELS = { x: 50, y: 44 };
const MOST_STRETCH = 10_000;

/** The one transform between a plane in world units, y up, and pixels. */
export class Plot {
  /** Pixels in a unit. */
  scale = 1;
  /** How many times larger the scale is along y. */
  stretch = 1;
  #zero: Pixel = { x: 0, y: 0 };
  #width = 0;
  #height = 0;
  #ySign = 1;

  toPixel({ x, y }: Point): Pixel {
    return { x: this.#zero.x + x * this.scale, y: this.#zero.y - y * this.scale * this.stretch };
  }

  /** Pixels outside the axes count as on their edge. */
  toWorld({ x, y }: Pixel): Point {
    const inside = {
      x: Math.max(MARGIN.left, Math.min(this.#width - MARGIN.right, x)),
      y: Math.max(MARGIN.top, Math.min(this.#height - MARGIN.bottom, y)),
    };
    return {
      x: (inside.x - this.#zero.x) / this.scale,
      y: (this.#zero.y - inside.y) / this.scale / this.stretch,
    };
  }

  /** A round distance of about this many pixels. */
  step(pixels: number): number {
    return roundStep(pixels / this.scale);
  }

  /** The same along y. */
  stepUp(pixels: number): number {
    return this.step(pixels / this.stretch);
  }

  /** Takes a frame that was chosen elsewhere. With a `ySign` of -1, the y axis is numbered downwards. */
  place({ width, height }: Pen, zero: Pixel, scale: number, ySign: number): void {
    this.#width = width;
    this.#height = height;
    this.#zero = zero;
    this.#ySign = ySign;
    this.scale = scale;
  }

  /** Puts zero in the middle of the axes, with at least `reach` to each side. */
  centre(pen: Pen, reach: number): void {
    const [across, down] = [pen.width - MARGIN.left - MARGIN.right, pen.height - MARGIN.top - MARGIN.bottom];
    const zero = { x: MARGIN.left + across / 2, y: MARGIN.top + down / 2 };
    this.place(pen, zero, Math.max(1, Math.min(across, down)) / (2 * reach), 1);
  }

  /** Takes another plot's frame, magnified about the middle and shifted by shares of the height. */
  magnify(pen: Pen, fitted: Plot, zoom: number, [panX, panY]: Readonly<Vec3>): void {
    const zero = {
      x: pen.width / 2 + zoom * (fitted.#zero.x - pen.width / 2) + panX * pen.height,
      y: pen.height / 2 + zoom * (fitted.#zero.y - pen.height / 2) + panY * pen.height,
    };
    this.place(pen, zero, zoom * fitted.scale, 1);
  }

  /** Frames the points. A frame that still suits them is kept, so that the grid holds still during small edits.
   * With `stretches`, y is magnified until they fill much of the height. */
  fit(points: readonly Point[], { width, height }: Pen, leastSpan: number, stretches = false): void {
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const [left, right, low, high] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const room = {
      x: width - MARGIN.left - MARGIN.right - 2 * PADDING,
      y: height - MARGIN.top - MARGIN.bottom - 2 * PADDING,
    };
    const scale = Math.min(
      Math.max(20, room.x) / Math.max(leastSpan, right - left),
      Math.max(20, room.y) / Math.max(leastSpan / 3, high - low),
    );
    const fullStretch = room.y / scale / (high - low);
    const stretch = stretches && high > low ? clamp(roundStep(fullStretch / 2.5), 1, MOST_STRETCH) : 1;
    const [first, last] = [this.toPixel({ x: left, y: high }), this.toPixel({ x: right, y: low })];
    const slack = PADDING / 2;
    const inside =
      first.x > MARGIN.left + slack &&
      first.y > MARGIN.top + slack &&
      last.x < width - MARGIN.right - slack &&
      last.y < height - MARGIN.bottom - slack;
    const isAsLarge = this.scale > 0.75 * scale && this.stretch === stretch;
    if (inside && isAsLarge && width === this.#width && height === this.#height) return;
    this.#width = width;
    this.#height = height;
    this.scale = scale;
    this.stretch = stretch;
    this.#zero = {
      x: MARGIN.left + PADDING + (room.x - (right - left) * scale) / 3 - left * scale,
      y:
        height -
        MARGIN.bottom -
        PADDING -
        (room.y - (high - low) * scale * stretch) / 6 +
        low * scale * stretch,
    };
  }

  /** Draws the grid and axes, and then the content, clipped to them. */
  draw(pen: Pen, xTitle: string, yTitle: string, content: () => void): void {
    const { context, palette } = pen;
    const [left, right, top, bottom] = [
      MARGIN.left,
      pen.width - MARGIN.right,
      MARGIN.top,
      pen.height - MARGIN.bottom,
    ];
    const [from, to] = [this.toWorld({ x: left, y: bottom }), this.toWorld({ x: right, y: top })];
    const xAxis = ticksBetween(from.x, to.x, this.step(TICK_PIXELS.x));
    const [low, high] = this.#ySign > 0 ? [from.y, to.y] : [-to.y, -from.y];
    const yAxis = ticksBetween(low, high, this.stepUp(TICK_PIXELS.y));
    for (const { value, label } of xAxis.ticks) {
      const x = Math.round(this.toPixel({ x: value, y: 0 }).x) + 0.5;
      pen.line(
        [
          { x, y: top },
          { x, y: bottom },
        ],
        { stroke: value === 0 ? palette.border : palette.grid },
      );
      if (x + pen.measure(label) / 2 < pen.width) pen.text(label, { x, y: bottom + 12 });
    }
    for (const { value, label } of yAxis.ticks) {
      const y = Math.round(this.toPixel({ x: 0, y: this.#ySign * value }).y) + 0.5;
      pen.line(
        [
          { x: left, y },
          { x: right, y },
        ],
        { stroke: value === 0 ? palette.border : palette.grid },
      );
      pen.text(label, { x: left - 5, y }, { align: 'right' });
    }
    pen.text(xTitle + xAxis.note, { x: (left + right) / 2, y: pen.height - 9 });
    context.save();
    context.rotate(-Math.PI / 2);
    pen.text(yTitle + yAxis.note, { x: -(top + bottom) / 2, y: 8 });
    context.restore();

    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    content();
    context.restore();
  }
}
