import type { DamagePoint } from '../core/types.js';

export interface DrawnCurveView {
  /** Nearest first. */
  sorted: DamagePoint[];
  firstDamage: number;
  /** Two points at one distance have no line between them. */
  lines: { from: DamagePoint; to: DamagePoint }[];
}

export function drawnCurveView(points: readonly DamagePoint[]): DrawnCurveView {
  const sorted = [...points].sort((a, b) => a.distance - b.distance);
  const lines = sorted.flatMap((to, index) => {
    const from = sorted[index - 1];
    return from && from.distance < to.distance ? [{ from, to }] : [];
  });
  return { sorted, firstDamage: sorted[0]?.damage ?? 0, lines };
}
