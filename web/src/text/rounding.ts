/** The smallest 1, 2 or 5 times a power of ten that is at least `size`. */
export function roundStep(size: number): number {
  const decade = 10 ** Math.floor(Math.log10(size));
  return ([1, 2, 5].find((factor) => factor * decade >= size) ?? 10) * decade;
}

export function rounded(value: number, digits: number): number {
  return Number(value.toPrecision(digits));
}

export function snap(value: number, step: number): number {
  return rounded(Math.round(value / step) * step, 12) + 0;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** A copy with every number in it rounded to the digits that fit in a text box. */
export function inBoxDigits<Value extends object>(value: Value): Value {
  return JSON.parse(JSON.stringify(value), (_, part) =>
    typeof part === 'number' ? rounded(part, Math.abs(part) < 1 ? 6 : 7) : part,
  );
}
