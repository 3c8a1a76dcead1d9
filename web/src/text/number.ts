import { type Parsed, quote, refuse } from './parsed.js';
import { narrowed } from './spelling.js';
import { convertUnit, namesUnit } from './units.js';

export interface NumberRules {
  /** The field's own unit, which may follow the number. */
  unit?: string;
  /** Whether a number in another unit of its kind is converted. Only where `unit` is known to be the engine's. */
  converts?: boolean;
  /** Lets such a unit count ticks or frames. */
  tickRate?: number;
  /** Whether a percentage is allowed. */
  ratio?: boolean;
  /** The decimal mark, where the source is known to use one. It settles `1,000` and `1.000`; `unknown` refuses both. */
  decimal?: '.' | ',' | 'unknown';
}

const LONGEST_NUMBER_TEXT = 64;

const NUMBER = /^([+-]?)\s*([\d.,](?:[\d.,'’_\s]*[\d.,])?)(e[+-]?\d+)?\s*(.*)$/s;
const GROUPED = /^[1-9]\d{0,2}([.,'’_\s])\d{3}(?:\1\d{3})*$/;

/** Lower case, with every minus and full-width form as ASCII. */
function plainLetters(text: string): string {
  return narrowed(text)
    .replace(/[−–‒﹣]/g, '-')
    .toLowerCase();
}

function readDigits(digits: string, decimal: NumberRules['decimal']): Parsed<string> | undefined {
  const [, head, mark, tail] = /^([1-9]\d{0,2})([.,])(\d{3})$/.exec(digits) ?? [];
  if (mark && (decimal === 'unknown' || (mark === ',' && !decimal))) {
    const small = String(Number(`${head}.${tail}`));
    // Where a point could group thousands too, a fourth decimal shows that it doesn't.
    const clear = decimal === 'unknown' && /\.\d{3}$/.test(small) ? `${small}0` : small;
    return refuse(
      `${quote(digits)} is ambiguous: it could mean ${head}${tail} or ${small}. Write ${head}${tail} or ${clear}.`,
    );
  }
  if (mark) return { ok: true, value: mark === (decimal ?? '.') ? `${head}.${tail}` : `${head}${tail}` };
  if (GROUPED.test(digits)) return { ok: true, value: digits.replace(/\D/g, '') };
  const [, whole = '', point = '', fraction = ''] = /^(.*?)(?:([.,])(\d*))?$/s.exec(digits) ?? [];
  const wholeIsSound = /^\d*$/.test(whole) || (GROUPED.test(whole) && !(point && whole.includes(point)));
  if (!wholeIsSound || whole + fraction === '') return undefined;
  return { ok: true, value: `${whole.replace(/\D/g, '')}.${fraction}` };
}

/** Reads a number as people type or paste it. What has two readings is refused, never guessed. */
export function parseNumber(
  typed: string,
  { unit = '', converts = false, tickRate, ratio = false, decimal }: NumberRules = {},
): Parsed<number> {
  const text = typed.trim();
  if (text === '') return refuse('Enter a number.');
  if (text.length > LONGEST_NUMBER_TEXT)
    return refuse(`A number can have at most ${LONGEST_NUMBER_TEXT} characters.`);

  const [, sign, digits, exponent = '', suffix = ''] = NUMBER.exec(plainLetters(text)) ?? [];
  const mantissa = digits === undefined ? undefined : readDigits(digits, decimal);
  if (!mantissa) return refuse(`${quote(text)} is not a number.`);
  if (!mantissa.ok) return mantissa;

  const percent = suffix === '%';
  if (percent && !ratio) return refuse('A percentage has no meaning here. Enter a plain number.');
  const isOtherUnit = suffix !== '' && suffix !== 'f' && !percent && !namesUnit(suffix, unit);
  if (isOtherUnit && !(converts && convertUnit(1, suffix, unit, tickRate))) {
    if (!/^[\p{L}°]/u.test(suffix) || /^e[+-]?$/.test(suffix))
      return refuse(`${quote(text)} is not a number.`);
    return refuse(
      unit
        ? `${quote(suffix)} is not this field’s unit, which is ${unit}.`
        : `This field has no unit, so remove ${quote(suffix)}.`,
    );
  }

  // Shifting the exponent keeps 7% the same double as 0.07.
  const power = Math.max(-9999, Math.min(9999, Number(exponent.slice(1)))) - (percent ? 2 : 0);
  const written = Number(`${sign}${mantissa.value}e${power}`);
  const value = isOtherUnit ? (convertUnit(written, suffix, unit, tickRate) ?? written) : written;
  if (!Number.isFinite(value)) return refuse(`${quote(text)} is too large.`);
  if (value === 0 && /[1-9]/.test(mantissa.value)) return refuse(`${quote(text)} is too close to 0.`);
  return { ok: true, value: value + 0 };
}
