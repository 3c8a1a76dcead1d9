// Properties of the readers of numbers, attributes and links.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explosion } from '../../web/src/calculators/explosion/descriptor.js';
import { impact } from '../../web/src/calculators/impact/descriptor.js';
import { projectile } from '../../web/src/calculators/projectile/descriptor.js';
import { load } from '../../web/src/core/lab.js';
import { rowList } from '../../web/src/core/row.js';
import { checkValue } from '../../web/src/text/check-value.js';
import { kebab } from '../../web/src/text/format.js';
import { readFormat1 } from '../../web/src/text/link-format-1.js';
import { parseNumber } from '../../web/src/text/number.js';
import { readValue, writeValue } from '../../web/src/text/value-codec.js';
import { allowedValue } from './extreme-inputs.js';
import { writeFormat1 } from './format-1.js';
import { findNotFinite, forAll } from './properties.js';

// The core checks ranges.
await load();

const tables = new Map([
  ['impact', rowList(impact.rows)],
  ['explosion', rowList(explosion.rows)],
  ['projectile', rowList(projectile.rows)],
]);
const rows = [...tables.values()].flat();

const PIECES = [
  ...'0159.,-+e%f_’ \t\u00a0−１°[]():;/{}"',
  ...['000', '1e308', 'e-324', 'e999', 'NaN', 'Infinity', 'null', '0x1', 'kg', 'auto', 'none', '\ud800'],
  ...['shape:', 'center:', 'radius:', '__proto__:', '[{"radius":', '}]', 'sphere'],
];
const text = fc.oneof(
  { arbitrary: fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 8 }), weight: 4 },
  fc.string({ unit: fc.constantFrom(...'0123456789., '), maxLength: 70, size: 'medium' }),
  fc.string({ unit: 'binary' }),
);
const finite = fc.double({ noNaN: true, noDefaultInfinity: true });
const withoutNegativeZero = (value) => JSON.parse(JSON.stringify(value));

test('any text is a finite number or has a reason', () => {
  const rules = fc.record({
    unit: fc.constantFrom('', 'kg', 'Degrees'),
    ratio: fc.boolean(),
    decimal: fc.constantFrom(undefined, '.', ',', 'unknown'),
  });
  forAll(10_000, fc.tuple(text, rules), ([typed, given]) => {
    const { ok, value, reason } = parseNumber(typed, given);
    expect(ok ? Number.isFinite(value) && !Object.is(value, -0) : reason.length > 0).toBe(true);
    // What JavaScript reads as a decimal number means the same here, unless the point may group thousands.
    if (ok && (given.decimal ?? '.') === '.' && Number.isFinite(Number(typed)))
      expect(value).toBe(Number(typed) + 0);
  });
});

test('every double is read back exactly, with either decimal mark', () => {
  forAll(3000, finite, (number) => {
    for (const written of [String(number), number.toExponential(), ` ${number} kg`])
      expect(parseNumber(written, { unit: 'kg' }).value).toBe(number + 0);
    expect(parseNumber(String(number).replace('.', ','), { decimal: ',' }).value).toBe(number + 0);
  });
});

test('a number is read as each locale writes it', () => {
  const formats = ['en-US', 'de-DE', 'fr-FR', 'de-CH', 'sv-SE'].map(
    (locale) => new Intl.NumberFormat(locale, { maximumFractionDigits: 3 }),
  );
  forAll(
    2000,
    fc.tuple(fc.constantFrom(...formats), fc.integer(), fc.constantFrom(1, 10, 1000)),
    ([format, digits, scale]) => {
      expect(parseNumber(format.format(digits / scale), { decimal: format.format(0.5)[1] }).value).toBe(
        digits / scale,
      );
    },
  );
});

test('any attribute is a value that its field allows, or has a reason', () => {
  forAll(10_000, fc.tuple(fc.constantFrom(...rows), text), ([row, written]) => {
    const read = readValue(row, written);
    if (!read.ok) return expect(read.reason).not.toBe('');
    expect(findNotFinite(read.value, null)).toBeUndefined();
    expect(checkValue(row, read.value)).toEqual(read);
  });
});

const values = (table) =>
  fc.record(Object.fromEntries(table.map((row) => [row.key, allowedValue(row, true)])), { requiredKeys: [] });
const state = fc
  .record({
    tab: fc.constantFrom(...tables.keys()),
    values: fc.record(
      Object.fromEntries(
        [...tables].map(([name, table]) => [
          name,
          values(table).filter((given) => Object.keys(given).length > 0),
        ]),
      ),
    ),
  })
  .map(withoutNegativeZero);

test('every allowed value comes back from an attribute', () => {
  forAll(
    2000,
    fc
      .oneof(...rows.map((row) => fc.tuple(fc.constant(row), allowedValue(row, true))))
      .filter(([, value]) => value !== undefined),
    ([row, value]) => {
      expect(readValue(row, writeValue(value))).toEqual({ ok: true, value: withoutNegativeZero(value) });
    },
  );
});

test('every state comes back from its link, and a link that is cut short changes no value', () => {
  forAll(200, fc.tuple(state, fc.nat()), ([given, cut]) => {
    const link = writeFormat1(given);
    expect(readFormat1(new URL(`file:///page#${link}`).hash.slice(1), tables)).toEqual({
      ...given,
      problems: [],
    });
    const part = readFormat1(link.slice(0, 1 + (cut % link.lastIndexOf('&'))), tables);
    expect(part.problems).not.toEqual([]);
    for (const [name, kept] of Object.entries(part.values))
      for (const [key, value] of Object.entries(kept)) expect(value).toEqual(given.values[name][key]);
  });
});

test('each pair of any link is used or reported', () => {
  const keys = [...tables].flatMap(([name, table]) => table.map(({ key }) => `${name}.${kebab(key)}`));
  const key = fc.tuple(
    fc.constantFrom(...keys, '__proto__', 'constructor.name'),
    fc.constantFrom('', '', '.', '.x'),
  );
  const pair = fc
    .tuple(key, fc.oneof(text, fc.constant('1')))
    .map(([parts, value]) => `${parts.join('')}=${value.replaceAll('&', '')}`);
  forAll(
    3000,
    fc
      .array(pair, { maxLength: 3 })
      .map((pairs) => [...pairs, ...pairs.map((one) => one.replace(/(\.x?)?=/, '='))]),
    (pairs) => {
      const { values, problems } = readFormat1(['v=1', ...pairs, 'end=1'].join('&'), tables);
      expect(findNotFinite(values, null)).toBeUndefined();
      expect(Object.values(values).flatMap(Object.keys).length + problems.length).toBe(pairs.length);
    },
  );
});

test('a long run of spaces changes nothing in a vector', () => {
  const target = tables.get('projectile').find(({ key }) => key === 'target');
  const gap = ' '.repeat(49_000);
  expect(readValue(target, `(1${gap}2${gap}3 )`).value).toEqual([1, 2, 3]);
});
