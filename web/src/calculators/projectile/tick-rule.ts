// A tick's rule as lines of code, for the loop that the page shows.
import type { AimInput } from '../../core/types.js';

type Order = NonNullable<AimInput['order']>;
type DampingRule = NonNullable<AimInput['dampingRule']>;
export type TickWord = 'gravity' | 'half' | 'damp' | 'move';

/**
 * The share of the velocity that a step of `h` keeps, where c is the damping and dt the tick. It gives undefined
 * without damping.
 */
export function keptShare(rule: DampingRule, h: string): string | undefined {
  return {
    none: undefined,
    exponential: `exp(-c * ${h})`,
    reciprocal: `1 / (1 + c * ${h})`,
    linear: `max(0, 1 - c * ${h})`,
    'share-per-second': `pow(1 - c, ${h})`,
    'share-per-tick': h === 'dt' ? '1 - c' : `pow(1 - c, ${h} / dt)`,
    'linear-per-frame': `max(0, 1 - 60 * c * ${h})`,
    'kept-per-second': `c > 0 ? pow(c, ${h}) : 1`,
  }[rule];
}

/** What each sub-step does, and what the tick does after them. */
export function tickWords(order: Exclude<Order, 'continuous'>): { repeated: TickWord[]; after: TickWord[] } {
  if (order === 'sub-steps-then-damp') return { repeated: ['gravity', 'move'], after: ['damp'] };
  if (order === 'verlet') return { repeated: ['half', 'move', 'half', 'damp'], after: [] };
  return {
    repeated: order.split('-').map((word) => (word === 'damp' || word === 'move' ? word : 'gravity')),
    after: [],
  };
}
