import type { Lab } from '../../core/lab.js';
import type { LabError } from '../../core/result.js';
import type { AimInput } from '../../core/types.js';
import { rounded } from '../../text/rounding.js';

/** As a share of the limit. This is enough to part the two arcs, and to survive an engine's usual damping. */
const MARGIN = 0.1;

/**
 * The value that the page offers for a target out of reach. The core's suggestion may lie right at the limit, where
 * the smallest change loses the shot again. A pitch comes with a margin of its own.
 */
export function offeredValue(
  lab: Lab,
  input: AimInput,
  { field, limit, suggestion }: LabError,
): number | undefined {
  if (limit === undefined || suggestion === undefined || field === 'pitch') return suggestion;
  const direction = suggestion < limit ? -1 : 1;
  const roomy = rounded(limit * (1 + direction * MARGIN), 3);
  if (direction * roomy <= direction * suggestion) return suggestion;
  const aim = lab.aim({ ...input, [field]: roomy });
  return aim.ok && !aim.warnings.some(({ code }) => code === 'speed-cap') ? roomy : suggestion;
}
