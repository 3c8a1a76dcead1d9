import { short } from '../../text/format.js';

export interface Ticks extends Pick<TickFormat, 'note'> {
  ticks: { value: number; label: string }[];
}

const MOST_TICKS = 200;

export interface TickFormat {
  label(value: number): string;
  /** For the axis's title: the offset and the factor that keep the labels short. */
  note: string;
}

/** For ticks that are `step` apart, between two values. No label has more than six characters. */
export function tickFormat(low: number, high: number, step: number): TickFormat {
  const decade = 10 ** Math.floor(Math.log10(step) + 1e-9);
  const farthest = Math.max(Math.abs(low), Math.abs(high));
  const offset = farthest >= 1000 * decade ? 100 * decade * Math.round(low / decade / 100) : 0;
  const largest = Math.max(Math.abs(low - offset), Math.abs(high - offset));
  const factor = largest >= 1e4 || decade < 0.01 ? 1000 ** Math.floor(Math.log10(10 * decade) / 3 + 1e-9) : 1;
  return {
    label: (value) => short(Math.round((value - offset) / decade) * (decade / factor) + 0),
    note: `${offset ? `, from ${short(offset, 15)}` : ''}${factor === 1 ? '' : `, × ${short(factor)}`}`,
  };
}

/** The multiples of a step between two values. */
export function ticksBetween(low: number, high: number, step: number): Ticks {
  const first = Math.ceil(low / step);
  const { label, note } = tickFormat(low, high, step);
  const length = Math.min(MOST_TICKS, Math.floor(high / step) - first + 1);
  const values = Array.from({ length }, (_, index) => (first + index) * step);
  return { ticks: values.map((value) => ({ value, label: label(value) })), note };
}
