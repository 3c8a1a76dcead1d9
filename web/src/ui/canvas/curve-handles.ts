import { sameValue } from '../../core/row.js';
import type { DamagePoint } from '../../core/types.js';
import type { Field } from '../../document/field.js';
import { clamp, roundStep, snap } from '../../text/rounding.js';
import type { Host } from '../host.js';
import { button } from '../parts.js';
import type { View } from '../view.js';
import { type Gestures, isUnderFinger } from './gestures.js';
import type { ChartData, LineChart } from './line-chart.js';
import type { Pixel, Point } from './points.js';

const MARKER_PIXELS = 10;

type Axes = Pick<ChartData, 'xMax' | 'yMax'>;

export interface EditableCurve {
  data: ChartData;
  gestures: Gestures;
  removeButton: View;
}

/** Lets the user drag, add and remove the points of a drawn curve. */
export class CurveHandles {
  /** The axes are frozen during a drag, or they would rescale under the pointer. */
  #axes: Axes = { xMax: 1, yMax: 1 };
  /** False after a press that was neither on a point nor on free space, so that its drag moves nothing. */
  #holdsPoint = false;

  constructor(
    private readonly host: Host,
    private readonly chart: LineChart,
    private readonly field: () => Field<DamagePoint[]>,
  ) {}

  /** `shift` is how far to the right of its distance a point is drawn. */
  over(data: ChartData, shift: number): EditableCurve {
    if (!this.chart.pressed) this.#axes = { xMax: data.xMax, yMax: data.yMax };
    const handles = this.field().value.map(({ distance, damage }) => ({ x: distance + shift, y: damage }));
    const markers = data.series.flatMap(({ style, points }) => (style === 'dot' ? points : []));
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
      gestures: this.#gestures(handles, markers, shift),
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

  /** Makes these the curve's points, nearest first, and selects one of them. */
  #putInOrder(points: readonly DamagePoint[], selected: DamagePoint | undefined): void {
    const sorted = [...points].sort((a, b) => a.distance - b.distance);
    if (sameValue(sorted, this.field().value)) return;
    this.field().set(sorted);
    if (selected) this.#select(sorted.indexOf(selected));
  }

  #remove(): void {
    const field = this.field();
    if (field.value.length > 1) field.removeItem(this.#selected);
  }

  #gestures(handles: readonly Point[], markers: readonly Point[], shift: number): Gestures {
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
    const add = (point: DamagePoint): boolean => {
      const field = this.field();
      if (field.value.length >= field.row.max) {
        this.host.announce(`A curve has at most ${field.row.max} points.`);
        return false;
      }
      this.#putInOrder([...field.value, point], point);
      return true;
    };
    const isFree = (at: Pixel): boolean =>
      this.chart.isOnPlot(at) &&
      markers
        .map((marker) => this.chart.pixelAt(marker))
        .every(({ x, y }) => Math.hypot(x - at.x, y - at.y) > MARKER_PIXELS);
    const press = (at: Pixel): void => {
      const index = handleAt(at);
      if (index >= 0) this.#select(index);
      this.#holdsPoint = index >= 0 || (isFree(at) && add(pointAt(this.chart.pointAt(at))));
    };
    // A point stays between its neighbours on the chart, whatever the order in which they were typed.
    const move = ({ distance, damage }: DamagePoint): void => {
      this.#putInOrder(this.field().value, this.field().value[this.#selected]);
      const [field, index] = [this.field(), this.#selected];
      const [before = 0, own = 0, after = Math.max(xMax, own)] = [-1, 0, 1].map(
        (step) => field.value[index + step]?.distance,
      );
      field.setItem(index, { distance: clamp(distance, before, after), damage });
    };
    return {
      hint: 'Drag a point, or press elsewhere to add one.',
      keys: 'Keys: arrows move it, Enter picks the next, Delete removes it.',
      grabs: (at) => handleAt(at) >= 0,
      press,
      drag: (at) => void (this.#holdsPoint && move(pointAt(this.chart.pointAt(at)))),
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
