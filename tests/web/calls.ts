import { CALLS as SINGLE_CALLS } from '#generated/schema.js';

/** The table of each argument of every call of the lab. A number stands for a flat array of items of that size. */
export const CALLS = {
  ...SINGLE_CALLS,
  screenPoints: SINGLE_CALLS.screenPoints.with(-1, 3),
  fitFlight: SINGLE_CALLS.fitFlight.with(-1, 4),
  explosionBatch: ['ExplosionInput', 1],
  aimBatch: ['AimInput', 3],
};
