import type { TemplateResult } from 'lit';
import type { Palette } from './palette.js';
import { Pen } from './pen.js';
import { type Framing, Picture } from './picture.js';
import type { Size } from './points.js';

/** A canvas that a function paints, sharp on dense screens. */
export class Drawing extends Picture {
  #paint?: (pen: Pen) => void;

  view(paint: (pen: Pen) => void, framing: Framing): TemplateResult {
    this.#paint = paint;
    return this.figure(framing);
  }

  protected draw(canvas: HTMLCanvasElement, palette: Palette, { width, height }: Size): void {
    const context = canvas.getContext('2d');
    if (!context) return;
    const [columns, rows] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
    if (canvas.width !== columns || canvas.height !== rows)
      Object.assign(canvas, { width: columns, height: rows });
    context.setTransform(columns / width, 0, 0, rows / height, 0, 0);
    context.clearRect(0, 0, width, height);
    this.#paint?.(new Pen(context, palette, width, height));
  }
}
