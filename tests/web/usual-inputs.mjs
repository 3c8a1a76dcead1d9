import fc from 'fast-check';

const between = (min, max) => fc.noBias(fc.nat(9973)).map((step) => min + ((max - min) * step) / 9973);

const SPEED_LIMITS = ['maxSpeed', 'maxFallSpeed'];
/** Most shots have none of these, and with several at once few shots reach their target. */
const RARE = [...SPEED_LIMITS, 'gravityScale', 'thrust', 'burnTime', 'fallGravityScale'];

/** Values of the size that games use. */
function usualValue(lab, row) {
  if (row.choices) return fc.constantFrom(...row.choices.map(({ key }) => key));
  if (row.kind === 'record') return usualInput(lab, row.items);
  if (row.items) return fc.array(usualInput(lab, row.items), { minLength: 1, maxLength: 4 });
  if (row.kind === 'text') return fc.constant('Name');
  if (row.kind === 'integer') return fc.integer({ min: row.min, max: 8 });
  if (SPEED_LIMITS.includes(row.key)) return between(10, 80);
  const { min, max } = row.slider ?? { min: Math.max(row.min, -8), max: Math.min(row.max, 12) };
  const number = between(min, max);
  return row.kind === 'vector' ? fc.tuple(number, number, number) : number;
}

function usualInput(lab, table) {
  if (typeof table === 'number') return fc.array(between(0, 30), { minLength: 9, maxLength: 9 });
  const field = (row) =>
    RARE.includes(row.key)
      ? fc.oneof({ arbitrary: fc.constant(undefined), weight: 7 }, usualValue(lab, row))
      : fc.option(usualValue(lab, row), { nil: undefined, freq: 3 });
  return fc.record(Object.fromEntries(lab.parameters[table].map((row) => [row.key, field(row)])));
}

/** Seeded argument lists for a call that takes these tables. */
export function usualArguments(lab, tables, count) {
  const list = fc.tuple(...tables.map((table) => usualInput(lab, table)));
  return fc.sample(fc.noBias(list), { seed: 1, numRuns: count });
}
