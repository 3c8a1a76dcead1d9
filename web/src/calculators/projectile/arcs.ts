import type { ShotChoice } from '../../core/types.js';

type Arc = ShotChoice['arc'];

export const ARCS: readonly Arc[] = ['low', 'second', 'third', 'high'];

export function arcKey(index: number, count: number): Arc {
  return (index < count - 1 && ARCS[index]) || 'high';
}

/** An arc that doesn't exist falls to the latest shot. */
export function pickArc<Item>(items: readonly Item[], arc: Arc): Item | undefined {
  return items[ARCS.indexOf(arc)] ?? items.at(-1);
}
