import { startedModule } from './module.js';
import type { Row } from './row.js';

/** In the order of `Quantity` in validate.hpp. Any other kind is a number. */
const QUANTITIES: readonly Row['kind'][] = ['number', 'vector', 'list', 'text'];

/** Why a number, a vector's part, or the length of a list or text is outside the row's limits, in the core's words. */
export function rangeProblem({ kind, label, min, max }: Row, amount: number): string | undefined {
  // A project has tens of thousands of values, and only a fault needs the core's words.
  if (amount >= min && amount <= max) return undefined;
  const quantity = Math.max(0, QUANTITIES.indexOf(kind));
  return startedModule().rangeProblem(quantity, amount, label, min, max) || undefined;
}
