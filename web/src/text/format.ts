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

let compact: Intl.NumberFormat | undefined;

/** A chart's round tick, in few enough letters to stay clear of its neighbours on a phone. */
export function tickText(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e15 || (size > 0 && size < 1e-3)) return withExponent(value, 3);
  if (size < 1e4) return short(value, 4);
  // Made late, since it loads locale data that most pages never need.
  compact ??= new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
  return compact.format(value);
}

export function vectorText(vector: readonly number[], decimals = 2): string {
  return `(${vector.map((part) => fixed(part, decimals)).join(', ')})`;
}

export function withUnit(text: string, unit: string): string {
  return unit === 'Degrees' ? `${text}°` : `${text} ${unit}`.trimEnd();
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

export function kebab(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
