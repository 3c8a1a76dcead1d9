// Writes a value as a number in a field's own unit, and in the style of the field's other numbers.
import { accept, type Parsed, refuse } from '../text/parsed.js';
import { rounded } from '../text/rounding.js';
import { type CellContext, numberIn } from './cell-values.js';
import type { Cell } from './records.js';

const DIGITS = /^[+-]?[\d.,](?:[\d.,'’_ \u00a0\u202f]*[\d.,])?(?:e[+-]?\d+)?/i;

export interface NumberStyle extends CellContext {
  /** The decimal mark of a new number. */
  mark: '.' | ',';
  /** The text that is replaced, or for a new field another item's. */
  model: string;
  /** Whether any item writes this field without a decimal mark, and whether any writes it with a fraction. */
  hasBare: boolean;
  hasFraction: boolean;
}

export interface NumberText {
  text: string;
  /** What the user should know of it. */
  note?: string | undefined;
}

const plain = (number: number): string =>
  number.toLocaleString('en-US', { useGrouping: false, maximumSignificantDigits: 17 });

/** Keeps the decimals of `24.0` and `1.50`, which tell some parsers that the number is a float. */
export function styled(number: number, { model, mark, decimal, hasBare }: NumberStyle): string {
  const [digits = ''] = DIGITS.exec(model) ?? [];
  const decimals = /^[^.,]*([.,])(\d*)$/.exec(digits);
  const own = decimals?.[1] === mark ? (decimals[2] ?? '') : undefined;
  const least = own?.endsWith('0') ? own.length : Number(digits !== '' && !hasBare);
  const [whole = '', fraction = ''] = plain(number).split('.');
  let padded = fraction.padEnd(least, '0');
  // Where a mark may also group thousands, a fourth decimal shows that this one doesn't.
  if (padded.length === 3 && /^-?[1-9]\d{0,2}$/.test(whole) && (mark === ',' || decimal === 'unknown'))
    padded += '0';
  return whole + (padded && mark + padded) + (digits && model.slice(digits.length));
}

/** `direction` is 1 to round up, -1 to round down and 0 for the nearest. */
function roundedTowards(number: number, digits: number, direction: number): number {
  const near = rounded(number, digits);
  const isOnItsSide = direction * (near - number) >= -1e-14 * Math.abs(number);
  return isOnItsSide
    ? near
    : rounded(near + direction * 10 ** (Math.floor(Math.log10(number)) - digits + 1), digits);
}

/** The shortest number that reads back as `value`. */
export function numberText(cell: Cell, value: number, style: NumberStyle): Parsed<NumberText> {
  const read = (number: number): number => {
    const parsed = numberIn(cell, styled(number, style), style);
    return parsed.ok ? parsed.value : Number.NaN;
  };
  // A field's number is proportional to the value, or inversely so if it is the gap between shots. Reading 1 and 2 tells which.
  const [one, two] = [read(1), read(2)];
  const isGap = two < one;
  const exact = isGap ? one / value : value / one;
  if (!Number.isFinite(exact)) return refuse('It has no value in the field’s unit.');

  if (cell.unit === 'ticks' && !style.hasFraction) {
    const ticks = Math.ceil(exact * (1 - 1e-9));
    const note =
      read(ticks) === value
        ? undefined
        : `It is rounded up to ${ticks} whole ticks, as the fight already rounds it.`;
    return accept({ text: styled(ticks, style), note });
  }
  // A time of whole ticks that came out longer in its last digit would make the game wait one more tick.
  const { unit } = cell.key.row;
  const shorter = unit === 'rpm' && !isGap ? 1 : unit === 'rpm' || unit === 's' ? -1 : 0;
  const candidates = Array.from({ length: 17 }, (_, index) => roundedTowards(exact, index + 1, shorter));
  const number = candidates.find((each) => read(each) === value) ?? rounded(exact, 15);
  if (Number.isInteger(number)) return accept({ text: styled(number, style) });
  if (cell.scalar?.isInteger)
    return refuse(`The game holds it as a whole number, and would not keep ${plain(rounded(number, 6))}.`);
  const isFirstFraction = style.hasBare && !style.hasFraction;
  const note = isFirstFraction
    ? 'This field has held only whole numbers. Check that the game reads a fraction there.'
    : undefined;
  return accept({ text: styled(number, style), note });
}
