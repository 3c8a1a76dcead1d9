import { expect, test } from 'vitest';
import { fixed, fixedDown, fixedUp, short } from '../../web/src/text/format.js';
import { parseNumber } from '../../web/src/text/number.js';

test.each([
  ['0,8', {}, 0.8],
  ['0,125', {}, 0.125],
  ['1e3', {}, 1000],
  ['1.5E-2', {}, 0.015],
  ['1 000', {}, 1000],
  ['1\u202f000,5', {}, 1000.5],
  ["1'000", {}, 1000],
  ['1,000,000', {}, 1e6],
  ['1,000.5', {}, 1000.5],
  ['1.000,5', {}, 1000.5],
  ['1.000', {}, 1],
  ['1234,567', {}, 1234.567],
  [' 5 ', {}, 5],
  ['+.5', {}, 0.5],
  ['5.', {}, 5],
  ['−3', {}, -3],
  ['－２５．５', {}, -25.5],
  ['-0', {}, 0],
  ['15°', { unit: 'Degrees' }, 15],
  ['15 deg', { unit: 'Degrees' }, 15],
  ['5 kg', { unit: 'kg' }, 5],
  ['9.81 m/s^2', { unit: 'm/s²' }, 9.81],
  ['70 studs/s', { unit: 'stud/s' }, 70],
  ['800 m', { unit: 'cm', converts: true }, 80_000],
  ['90 km/h', { unit: 'm/s', converts: true }, 25],
  ['100 mph', { unit: 'm/s', converts: true }, 44.704],
  ['14 m', { unit: 'stud', converts: true }, 50],
  ['32 ft/s^2', { unit: 'm/s²', converts: true }, 9.7536],
  ['60Hz', { unit: 'Hz' }, 60],
  ['80%', { ratio: true }, 0.8],
  ['7 %', { ratio: true }, 0.07],
  ['9.81f', {}, 9.81],
  ['1,000', { decimal: ',' }, 1],
  ['1,000', { decimal: '.' }, 1000],
  ['1.000', { decimal: ',' }, 1000],
])('reads %j', (text, rules, value) => {
  expect(parseNumber(text, rules)).toEqual({ ok: true, value });
});

test.each([
  ['1,000', {}, 'could mean 1000 or 1'],
  ['', {}, 'Enter a number'],
  ['  ', {}, 'Enter a number'],
  ['abc', {}, 'not a number'],
  ['NaN', {}, 'not a number'],
  ['Infinity', {}, 'not a number'],
  ['.', {}, 'not a number'],
  ['-', {}, 'not a number'],
  ['1e', {}, 'not a number'],
  ['1.2.3', {}, 'not a number'],
  ['1 2', {}, 'not a number'],
  ['1,00,0', {}, 'not a number'],
  ['5-3', {}, 'not a number'],
  ['5²', {}, 'not a number'],
  ['0x10', {}, 'no unit'],
  ['5 lb', { unit: 'kg' }, 'unit, which is kg'],
  ['5 cm', { unit: 'm' }, 'unit, which is m'],
  ['5 m', { unit: 'm/s', converts: true }, 'unit, which is m/s'],
  ['80%', {}, 'percentage'],
  ['1e999', {}, 'too large'],
  ['1e-999', {}, 'too close to 0'],
  ['1'.repeat(65), {}, 'at most 64'],
])('refuses %j', (text, rules, cause) => {
  expect(parseNumber(text, rules)).toEqual({ ok: false, reason: expect.stringContaining(cause) });
});

test('shown numbers have no negative zero and no lost whole digits', () => {
  expect([fixed(-0.001), fixed(46.364), fixed(2e12)]).toEqual(['0.00', '46.36', '2.000e+12']);
  expect([short(0.1 + 0.2), short(123456.7, 3), short(2e12)]).toEqual(['0.3', '123457', '2e+12']);
});

test.each([
  ['1,000', undefined, [1000, 1]],
  ['1,500', undefined, [1500, 1.5]],
  ['1,125', undefined, [1125, 1.125]],
  ['1.125', 'unknown', [1125, 1.125]],
  ['2.000', 'unknown', [2000, 2]],
])('both ways out of an ambiguous %s can be typed', (text, decimal, values) => {
  const ways = /Write (\S+) or (\S+)\.$/.exec(parseNumber(text, { decimal }).reason).slice(1);
  expect(ways.map((way) => parseNumber(way, { decimal }).value)).toEqual(values);
  expect(ways[1]).not.toMatch(/00$/);
});

test('a limit is rounded to the side that still holds', () => {
  expect([fixedDown(6.55469, 4), fixedUp(6.55461, 4), fixedDown(60 - 1e-14), fixedUp(0.1 + 0.2)]).toEqual([
    '6.5546',
    '6.5547',
    '60.00',
    '0.30',
  ]);
});
