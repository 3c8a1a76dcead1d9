// What makes a blast, for the calculator that tunes one and for the range that sets it off.
import { tables } from '../core/tables.js';
import type { Detonation, ExplosionInput } from '../core/types.js';
import { declareRows } from '../document/declare.js';

export type Knockback = Pick<Detonation, 'impulse' | 'lift'>;

export const knockbackRows = declareRows<Knockback>({
  impulse: { ...tables.Detonation.impulse, default: 500 },
  lift: { ...tables.Detonation.lift, default: 2 },
});

/** The API has no points until it is given some. A form needs a few to show. */
export const blastRows = declareRows<ExplosionInput>({
  ...tables.ExplosionInput,
  points: {
    ...tables.ExplosionInput.points,
    default: [
      { distance: 3, damage: 100 },
      { distance: 6, damage: 50 },
      { distance: 10, damage: 0 },
    ],
  },
});
