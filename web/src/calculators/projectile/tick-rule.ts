// A tick's rule as lines of code, for the page's loop and for exports.
import type { AimInput } from '../../core/types.js';

type Order = NonNullable<AimInput['order']>;
type DampingRule = NonNullable<AimInput['dampingRule']>;
export type TickWord = 'gravity' | 'half' | 'damp' | 'move';

/** How the code at hand spells the damping, the damped step and the tick, and what goes before a function. */
export interface RuleNames {
  c: string;
  h: string;
  dt: string;
  math: string;
  /** Whether to show that a share can't go below 0. */
  floors: boolean;
}

/** The share of the velocity that a step keeps. Nothing for a rule that has no damping. */
export function keptShare(rule: DampingRule, { c, h, dt, math, floors }: RuleNames): string | undefined {
  const floored = (share: string): string => (floors ? `${math}max(0, ${share})` : share);
  return {
    none: undefined,
    exponential: `${math}exp(-${c} * ${h})`,
    reciprocal: `1 / (1 + ${c} * ${h})`,
    linear: floored(`1 - ${c} * ${h}`),
    'share-per-second': `${math}pow(1 - ${c}, ${h})`,
    'share-per-tick': h === dt ? `1 - ${c}` : `${math}pow(1 - ${c}, ${h} / ${dt})`,
    'linear-per-frame': floored(`1 - 60 * ${c} * ${h}`),
    'kept-per-second': `${c} > 0 ? ${math}pow(${c}, ${h}) : 1`,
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
