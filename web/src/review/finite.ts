import { isRecord } from '../core/shapes.js';

/** A copy without the fields that are infinite or undefined, at any depth, as a published result must be. */
export function withoutInfinities<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(withoutInfinities) as Value;
  if (!isRecord(value)) return value;
  const kept = Object.entries(value).filter(([, field]) => field !== undefined && field !== Infinity);
  return Object.fromEntries(kept.map(([key, field]) => [key, withoutInfinities(field)])) as Value;
}
