// While values contradict each other, the pictures still need an answer, since some hold the fields that must be
// corrected.
import type { LabError, Result } from '../core/result.js';
import { type Row, type Rows, rowList, sameValue } from '../core/row.js';
import { addressOf, valueAt, withValueAt } from '../project/address.js';
import { defaultIn } from './engine-units.js';

const MOST_TRIES = 40;
const NEVER_RESET = ['engine', 'view', 'name'];

/**
 * The values with one field reset to its default, once for each field of the refused record. The refused field comes
 * first.
 */
function* withOneDefault<Values extends object>(
  rows: Rows<Values>,
  values: Values,
  { field }: LabError,
): Generator<Values> {
  const address = addressOf(field);
  const parent = address.slice(0, -1);
  const siblings = parent.reduce(
    (fields: Readonly<Record<string, Row>> | undefined, step) =>
      typeof step === 'string' ? fields?.[step]?.fields : fields,
    rows,
  );
  const isRefused = ({ key }: Row): number => Number(key === address.at(-1));
  for (const row of rowList(siblings).sort((a, b) => isRefused(b) - isRefused(a))) {
    const [place, usual] = [[...parent, row.key], defaultIn(row, values)];
    if (!NEVER_RESET.includes(row.key) && !sameValue(valueAt(values, place), usual))
      yield withValueAt(values, place, usual);
  }
}

/** The answer for the user's values, with as few of them reset to their defaults as it takes to get one. */
export function nearestAnswer<Values extends object, Answer>(
  rows: Rows<Values>,
  given: Values,
  refusal: LabError,
  solve: (values: Values) => Result<Answer>,
): Answer | undefined {
  let [error, candidates] = [refusal, withOneDefault(rows, given, refusal)];
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const { done, value } = candidates.next();
    if (done) return undefined;
    const result = solve(value);
    if (result.ok) return result;
    if (result.error.field !== error.field)
      [error, candidates] = [result.error, withOneDefault(rows, value, result.error)];
  }
  return undefined;
}
