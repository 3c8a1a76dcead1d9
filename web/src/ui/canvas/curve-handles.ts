import type { DamagePoint } from '../../core/types.js';
import type { Field } from '../../document/field.js';
import { clamp, roundStep, snap } from '../../text/rounding.js';
import type { Host } from '../host.js';
import { button } from '../parts.js';
import type { View } from '../view.js';
import { type Gestures, isUnderFinger } from './gestures.js';
import type { ChartData, LineChart } from './line-chart.js';
import type { Pixel, Point } from './points.js';

type Axes = Pick<ChartData, 'xMax' | 'yMax'>;

export interface EditableCurve {
  data: ChartData;
  gestures: Gestures;
  removeButton: View;
}

/** Lets a chart's drawn curve be dragged, and given and relieved of points. */
export class CurveHandles {
  /** Held during a drag, or the axes would run from the pointer. */
  #axes: Axes = { xMax: 1, yMax: 1 };

  constructor(
    private readonly host: Host,
    private readonly chart: LineChart,
    private readonly field: () => Field<DamagePoint[]>,
  ) {}

  /** `shift` is how far to the right of its distance a point is drawn. */
  over(data: ChartData, shift: number): EditableCurve {
    if (!this.chart.pressed) this.#axes = { xMax: data.xMax, yMax: data.yMax };
    const handles = this.field().value.map(({ distance, damage }) => ({ x: distance + shift, y: damage }));
    const series: ChartData['series'] = [
      ...data.series,
      {
        label: 'Points',
        colour: 'accent',
        style: 'ring',
        points: handles.filter((_, index) => index !== this.#selected),
      },
      {
        label: 'Selected',
        colour: 'accent',
        style: 'dot',
        points: handles.slice(this.#selected, this.#selected + 1),
      },
    ];
    return {
      data: { ...data, ...this.#axes, series },
      gestures: this.#gestures(handles, shift),
      removeButton: button('Remove selected', () => this.#remove(), handles.length < 2),
    };
  }

  get #selected(): number {
    const { address, value } = this.field();
    return this.host.selection.indexIn(address[0], value.length);
  }

  #select(index: number): void {
    this.host.selection.select([this.field().address[0], index]);
  }

  #remove(): void {
    const field = this.field();
    if (field.value.length > 1) field.removeItem(this.#selected);
  }

  #gestures(handles: readonly Point[], shift: number): Gestures {
    const { xMax, yMax } = this.#axes;
    const [xStep, yStep] = [roundStep(xMax / 200), roundStep(yMax / 200)];
    const pointAt = ({ x, y }: Point): DamagePoint => ({
      distance: snap(clamp(x - shift, 0, xMax), xStep),
      damage: snap(clamp(y, 0, yMax), yStep),
    });
    const handleAt = (at: Pixel): number => {
      const pixels = handles.map((handle) => this.chart.pixelAt(handle));
      const gaps = pixels.map(({ x, y }) => Math.hypot(x - at.x, y - at.y));
      const nearest = gaps.indexOf(Math.min(...gaps));
      return pixels[nearest] && isUnderFinger(pixels[nearest], at) ? nearest : -1;
    };
    const add = (point: DamagePoint): void => {
      const field = this.field();
      if (field.value.length >= field.row.max) {
        this.host.announce(`A curve has at most ${field.row.max} points.`);
        return;
      }
      const index = field.value.findLastIndex(({ distance }) => distance <= point.distance) + 1;
      field.set([...field.value.slice(0, index), point, ...field.value.slice(index)]);
      this.#select(index);
    };
    // A point stays between its neighbours, so that the list keeps its order.
    const move = ({ distance, damage }: DamagePoint): void => {
      const [field, index] = [this.field(), this.#selected];
      const [before = 0, own = 0, after = xMax] = [-1, 0, 1].map(
        (step) => field.value[index + step]?.distance,
      );
      field.setItem(index, {
        distance: clamp(distance, Math.min(before, own), Math.max(after, own)),
        damage,
      });
    };
    return {
      hint: 'Drag a point, or press elsewhere to add one.',
      keys: 'Keys: arrows move it, Enter picks the next, Delete removes it.',
      grabs: (at) => handleAt(at) >= 0,
      press: (at) => (handleAt(at) >= 0 ? this.#select(handleAt(at)) : add(pointAt(this.chart.pointAt(at)))),
      drag: (at) => move(pointAt(this.chart.pointAt(at))),
      nudge: (dx, dy) => {
        const { x = 0, y = 0 } = handles[this.#selected] ?? {};
        move(pointAt({ x: x + dx * xStep, y: y + dy * yStep }));
      },
      key: ({ key }) => {
        if (key === 'Enter') this.#select((this.#selected + 1) % handles.length);
        if (key === 'Delete' || key === 'Backspace') this.#remove();
        return ['Enter', 'Delete', 'Backspace'].includes(key);
      },
    };
  }
}
