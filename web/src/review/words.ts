// The wording that rules and effects share.
import { short } from '../text/format.js';

/** Gives a user's text, such as a name, as it is safe to show in one medium. */
export type Quote = (text: string) => string;

/** A sentence that can be written for any medium. */
export type Phrase = (quote: Quote) => string;

export const asItIs: Quote = (text) => text;

const FEWEST_DIGITS = 3;
const MOST_DIGITS = 12;

/** The fewest digits, from `least` up, with which these numbers don't read alike unless they are equal. */
export function digitsApart(numbers: readonly (number | undefined)[], least = FEWEST_DIGITS): number {
  const distinct = [...new Set(numbers)].filter((number) => number !== undefined);
  let digits = least;
  while (
    digits < MOST_DIGITS &&
    new Set(distinct.map((number) => short(number, digits))).size < distinct.length
  )
    digits++;
  return digits;
}

/** Such as "up to 30 m" or "from 5 to 30 m". Without `to`, it has no end. */
export function stretchWords(from: number, to: number | undefined, unit: string, least = 4): string {
  const digits = digitsApart([from, to], least);
  const [near, far] = [short(from, digits), to === undefined ? undefined : short(to, digits)];
  if (far === undefined) return from === 0 ? 'at any distance' : `beyond ${near} ${unit}`;
  if (from === to) return `at ${far} ${unit}`;
  return from === 0 ? `up to ${far} ${unit}` : `from ${near} to ${far} ${unit}`;
}
