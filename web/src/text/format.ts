// No thousands separators and always a decimal point, so that what is shown can be pasted into code.

/** A set number of decimals; exponents only where digits would run on. */
export function fixed(value: number, decimals = 2): string {
  if (Math.abs(value) >= 1e9) return value.toExponential(3);
  const text = value.toFixed(decimals);
  return Number(text) === 0 ? text.replace('-', '') : text;
}

function withExponent(value: number, digits: number): string {
  return value.toExponential(digits - 1).replace(/\.?0+e/, 'e');
}

/** Up to `digits` significant digits, with no trailing zeros. Whole digits are never rounded away. */
export function short(value: number, digits = 6): string {
  const size = Math.abs(value);
  if (size >= 1e9) return withExponent(value, digits);
  return String(size >= 10 ** digits ? Math.round(value) : Number(value.toPrecision(digits)));
}

export function vectorText(vector: readonly number[], decimals = 2): string {
  return `(${vector.map((part) => fixed(part, decimals)).join(', ')})`;
}

export function withUnit(text: string, unit: string): string {
  return unit === 'Degrees' ? `${text}°` : `${text} ${unit}`.trimEnd();
}

/** Like `withUnit`, but a unit such as °/s also follows its number without a space. */
export function withSymbol(text: string, unit: string): string {
  return unit.startsWith('°') ? text + unit : withUnit(text, unit);
}

/** Such as "1 shot" or "3 shots". */
export function counted(count: number | string, noun: string): string {
  return `${count} ${noun}${String(count) === '1' ? '' : 's'}`;
}

export function labelWithUnit({ label, unit }: { label: string; unit: string }): string {
  return unit ? `${label} (${unit})` : label;
}

/** A limit that is still met when typed back: `fixed`, but never above the value. */
export function fixedDown(value: number, decimals = 2): string {
  const scale = 10 ** decimals;
  // The margin forgives the arithmetic's own error, so that 59.999999999999993 stays 60.
  return fixed(Math.floor(value * scale + Math.abs(value * scale) * 1e-12) / scale, decimals);
}

export function fixedUp(value: number, decimals = 2): string {
  return fixed(-Number(fixedDown(-value, decimals)), decimals);
}

/** Every digit, as a box or a link holds it. */
export function exact(value: number): string {
  return String(value).replace('+', '');
}

const MOST_NAMES_IN_WORDS = 4;

/** Such as "A, B and C", or "A, B, C and 9 more". */
export function listInWords(names: readonly string[]): string {
  const shown =
    names.length > MOST_NAMES_IN_WORDS ? [...names.slice(0, 3), `${names.length - 3} more`] : names;
  return [shown.slice(0, -1).join(', '), shown.at(-1)].filter(Boolean).join(' and ');
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function kebab(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
