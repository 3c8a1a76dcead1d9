import { sameValue } from '../core/row.js';
import type { DamagePoint } from '../core/types.js';

export interface CurveChoice {
  wasDrawn: boolean;
  isDrawn: boolean;
  points: DamagePoint[];
  /** The points that stand for the typed damage and distances. */
  typed: DamagePoint[];
  /** The default points, and any others that nobody has drawn. */
  untouched: readonly [DamagePoint[], ...DamagePoint[][]];
}

/** A drawn curve starts from the typed numbers, and goes on following them until somebody moves one of its points. */
export function pointsAfter({ wasDrawn, isDrawn, points, typed, untouched }: CurveChoice): DamagePoint[] {
  if (isDrawn && !wasDrawn && untouched.some((each) => sameValue(each, points))) return typed;
  return wasDrawn && !isDrawn && sameValue(points, typed) ? untouched[0] : points;
}
