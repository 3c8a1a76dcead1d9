// Shows speeds, accelerations and times per tick. Values themselves are always per second.
import { engineOf } from '../core/engines.js';
import { fixed, short, withUnit } from './format.js';

export type TimeUnit = 'seconds' | 'ticks';

/** A length per second, or per second squared. An impulse such as kg·px/s is left as the engine takes it. */
const RATE = /^[a-z]+\/s(²?)$/;
const NUMBER_WITH_UNIT = /(?<![\w./])(\d+(?:\.\d+)?(?:e-?\d+)?) ([a-z]+\/s²?|s)(?![\w/²])/g;

/** GameMaker's own speeds are all per step. */
export function usualTimeUnit(values: object): TimeUnit {
  return engineOf(values).key === 'gamemaker' ? 'ticks' : 'seconds';
}

/** How a tab counts time. Each `unit` that it is given is one in seconds, such as "s" or "px/s²". */
export class Clock {
  readonly tickRate: number;
  readonly countsTicks: boolean;

  /** Only a tab that has a `timeUnit` can be shown per tick. */
  constructor(values: object) {
    const { tickRate, timeUnit }: { tickRate?: number; timeUnit?: TimeUnit } = values;
    this.tickRate = tickRate ?? engineOf(values).tickRate;
    this.countsTicks = 'timeUnit' in values && (timeUnit ?? usualTimeUnit(values)) === 'ticks';
  }

  unit(unit: string): string {
    if (this.#powerOf(unit) === 0) return unit;
    return unit === 's' ? 'ticks' : unit.replace('/s', '/tick');
  }

  /** What a value is multiplied by to show it. */
  scale(unit: string): number {
    return this.tickRate ** this.#powerOf(unit);
  }

  /** `decimals` are those that suit seconds. A figure per tick gets as many more as keep it about as exact. */
  decimals(unit: string, decimals: number): number {
    const power = this.#powerOf(unit);
    return Math.max(0, decimals - (power > 0 ? 1 : 2 * power));
  }

  fixed(value: number, unit: string, decimals = 2): string {
    return fixed(value * this.scale(unit), this.decimals(unit, decimals));
  }

  /** Such as "0.60 s" or "36.0 ticks". */
  text(value: number, unit: string, decimals = 2): string {
    return withUnit(this.fixed(value, unit, decimals), this.unit(unit));
  }

  /** The same with significant digits, and no trailing zeros. */
  short(value: number, unit: string, digits = 6): string {
    return withUnit(short(value * this.scale(unit), digits), this.unit(unit));
  }

  /** A message of the core, with its figures in the current units. */
  reworded(message: string): string {
    if (!this.countsTicks) return message;
    return message.replace(NUMBER_WITH_UNIT, (_, number: string, unit: string) => {
      const digits = number.replace(/^[0.]+|\.|e.*/g, '').length;
      // A time with few digits was rounded, but a round speed is exact.
      return this.short(Number(number), unit, unit === 's' ? Math.max(3, digits) : 6);
    });
  }

  rewordedIn<Told extends { message: string }>(told: Told): Told {
    return { ...told, message: this.reworded(told.message) };
  }

  #powerOf(unit: string): number {
    if (!this.countsTicks) return 0;
    const rate = RATE.exec(unit);
    return unit === 's' ? 1 : rate ? -1 - (rate[1]?.length ?? 0) : 0;
  }
}
