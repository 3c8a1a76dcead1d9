// What is not read, or is read by assumption, is named.
import { runSheet } from 'hitlab';
import { expect, test } from 'vitest';
import { sheet as aimSheet } from '../../web/src/calculators/projectile/sheet.js';
import { resultLayout } from '../../web/src/sheets/results.js';
import { withoutNoise } from '../../web/src/text/csv.js';
import { lab } from './support.js';

const messagesOf = ({ warnings }, wanted) =>
  warnings.filter(({ code }) => code === wanted).map(({ message }) => message);

test.each([
  ['aim', 'speed,drag\n30,0.01', 'likely-input', '“drag” may be “quadratic drag”'],
  ['aim', 'speed,Wind X (m/s)\n30,4', 'likely-input', '“Wind X (m/s)” may be “wind velocity x”'],
  ['impact', 'mass,engine\n30,roblox', 'likely-input', '“engine” may be “units of engine”'],
  ['weapon', 'damage,RPM\n30,500', 'likely-input', '“RPM” may be “fire rate”'],
  ['weapon', 'damage,Spread\n30,4', 'likely-input', '“Spread” may be “spread”'],
  ['weapon', 'damage,Recoil,Notes\n30,4,good', 'unread-numbers', 'no result uses: “Recoil”.'],
  [
    'weapon',
    'damage,fire_rate\n30,1.4',
    'assumed-unit',
    '“fire_rate” names no unit, so it is read as rounds a minute',
  ],
])('a sheet for %s of %j gets the warning %s', (calculator, text, code, words) => {
  expect(messagesOf(runSheet(lab, calculator, text), code)).toEqual([expect.stringContaining(words)]);
});

test('a column that is mapped, passed through on purpose or names its unit gets no such warning', () => {
  const columns = { RPM: 'fireRate', Spread: null };
  for (const sheet of [
    runSheet(lab, 'weapon', 'damage,RPM,Spread\n30,500,4', { columns }),
    runSheet(lab, 'weapon', 'damage,Fire Rate (rpm)\n30,500'),
  ])
    expect(sheet.warnings.map(({ code }) => code)).toEqual(['missing-columns']);
});

test('a mass in kilograms is converted for a Roblox row', () => {
  const { rows } = runSheet(lab, 'impact', 'Units of Engine,mass (kg)\nroblox,43.904\nunity,43.904');
  expect(rows.map(({ input }) => input.mass)).toEqual([2, 43.904]);
});

test('a fixed shot that lands short says so beside its miss', () => {
  const { rows } = runSheet(lab, 'aim', 'mode,pitch,origin y\nfixed,0,1.5\nfixed,45,1.5\nfixed,10,0');
  expect(rows.map(({ result }) => messagesOf(result, 'lands-first'))).toEqual([
    [expect.stringContaining('18.94 m away')],
    [],
    [expect.stringContaining('16.05 m away')],
  ]);
});

test('a target whose metric defaults are read in other units gets a warning, and the same answer', () => {
  const target = { position: [300, 0, 0] };
  const blowsIn = (engine, given) => lab.detonate({ engine }, {}, { targets: [{ ...target, ...given }] });
  expect(messagesOf(blowsIn('unreal'), 'metric-default')).toEqual([expect.stringContaining('0.6 by 1.8 cm')]);
  expect(messagesOf(blowsIn('roblox', { width: 2, height: 5 }), 'metric-default')).toEqual([
    expect.stringContaining('70 RMU'),
  ]);
  expect(blowsIn('unreal', { width: 60, height: 180 }).warnings).toEqual([]);
  expect(blowsIn('unity').warnings).toEqual([]);
  expect(
    messagesOf(lab.blastDamage({ engine: 'unreal' }, {}, { targets: [target] }), 'metric-default'),
  ).toHaveLength(1);
});

test('saved figures lose the solver’s noise, and keep what is really small or large', () => {
  expect(withoutNoise(['Gun', 45.0000000000667, 4.07e-15, 123456789012345])).toEqual([
    'Gun',
    45,
    0,
    123456789012345,
  ]);
  expect(withoutNoise([2e-12, 4e-13])).toEqual([2e-12, 4e-13]);
  expect(withoutNoise([Math.PI])).toEqual([Math.PI]);
  const sheet = runSheet(lab, 'aim', 'mode,target x\nleast-speed,37');
  const [, pitch, , , , miss] = resultLayout(aimSheet, sheet).figuresOf(sheet.rows[0]);
  expect([pitch, miss]).toEqual([45, 0]);
});
