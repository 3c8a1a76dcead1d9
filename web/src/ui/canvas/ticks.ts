import { short } from '../../text/format.js';

export interface Ticks {
  ticks: { value: number; label: string }[];
  /** For the axis's title: the offset and the factor that keep the labels short. */
  note: string;
}

const MOST_TICKS = 200;

/** The multiples of a step between two values. No label has more than six characters. */
export function ticksBetween(low: number, high: number, step: number): Ticks {
  const first = Math.ceil(low / step);
  const counts = Array.from(
    { length: Math.min(MOST_TICKS, Math.floor(high / step) - first + 1) },
    (_, index) => first + index,
  );
  const decade = 10 ** Math.floor(Math.log10(step) + 1e-9);
  const farthest = Math.max(Math.abs(low), Math.abs(high));
  const offset = farthest >= 1000 * decade ? 100 * decade * Math.round(low / decade / 100) : 0;
  const largest = Math.max(Math.abs(low - offset), Math.abs(high - offset));
  const factor = largest >= 1e4 || decade < 0.01 ? 1000 ** Math.floor(Math.log10(10 * decade) / 3 + 1e-9) : 1;
  return {
    ticks: counts.map((count) => ({
      value: count * step,
      label: short(Math.round((count * step - offset) / decade) * (decade / factor) + 0),
    })),
    note: `${offset ? `, from ${short(offset, 15)}` : ''}${factor === 1 ? '' : `, × ${short(factor)}`}`,
  };
}
