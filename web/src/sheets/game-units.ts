// Units whose size depends on the game: its tick, a weapon's own damage, or how it measures a cone.
import { engineOf } from '../core/engines.js';
import type { Values } from '../core/parameter.js';
import type { Row } from '../core/row.js';
import { accept, type Parsed, refuse } from '../text/parsed.js';

interface GameUnit {
  fits(row: Row): boolean;
  /** The number in the row's own unit. `values` are those beside it. */
  convert(number: number, row: Row, values: Values): Parsed<number>;
}

/** A shot always has ticks, which are its engine's unless it gives a rate. A fight has them only if it does. */
function withTickRate(values: Values, convert: (tickRate: number) => number): Parsed<number> {
  const tickRate = values.tickRate ?? ('mode' in values ? engineOf(values).tickRate : undefined);
  return typeof tickRate === 'number'
    ? accept(convert(tickRate))
    : refuse('It counts ticks, and the fight has no Tick Rate.');
}

const GAME_UNITS: Readonly<Record<string, GameUnit>> = {
  ticks: {
    fits: ({ unit }) => unit === 's' || unit === 'rpm',
    convert: (ticks, { unit }, values) =>
      withTickRate(values, (rate) => (unit === 'rpm' ? (60 * rate) / ticks : ticks / rate)),
  },
  'per-tick': {
    fits: ({ unit }) => unit === 'm/s' || unit === 'm/s²',
    convert: (amount, { unit }, values) =>
      withTickRate(values, (rate) => amount * rate ** (unit === 'm/s' ? 1 : 2)),
  },
  'full-angle': {
    fits: ({ unit }) => unit.startsWith('°'),
    convert: (angle) => accept(angle / 2),
  },
  share: {
    fits: ({ key }) => key.endsWith('minDamage'),
    convert: (share, { key }, values) =>
      accept(share * Number(values[key.replace('min', 'max')] ?? values.damage ?? 0)),
  },
};

export function gameUnit(unit: string): GameUnit | undefined {
  return Object.hasOwn(GAME_UNITS, unit) ? GAME_UNITS[unit] : undefined;
}

export function gameUnitsFor(row: Row): string[] {
  return Object.keys(GAME_UNITS).filter((unit) => GAME_UNITS[unit]?.fits(row));
}

/** Games write 0 or -1 for a part that a weapon hasn't got. */
export function meansNone({ key }: Row, value: unknown): boolean {
  return (
    (value === 0 || value === -1) &&
    ['magazine', 'burst', 'pellets', 'projectileSpeed', 'maxRange'].includes(key)
  );
}
