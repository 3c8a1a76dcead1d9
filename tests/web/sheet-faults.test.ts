import { readFileSync } from 'node:fs';
import { readWorkbook, runSheet } from 'hitlab';
import { describe, expect, test } from 'vitest';
import { fixturePath, game } from '../games.mjs';
import { said } from './source-support.js';
import { lab } from './support.js';

const workbook = (name) => readWorkbook(readFileSync(fixturePath(`workbooks/${name}.xlsx`)));
const run = (text, columns?) => runSheet(lab, 'weapon', text, { columns });

describe('a workbook', () => {
  test('gives a percentage as it is shown', async () => {
    const { rows } = run((await workbook('percent')).sheets[0].text, { RPM: 'fireRate' });
    // 150 health takes 17 hits of 18 through 50% armour. At 60% they take 17 / 0.6 shots, with one gap fewer, at 15 a second.
    expect(rows[1].result.shots).toBe(17);
    expect(rows[1].result.expectedTime).toBeCloseTo((17 / 0.6 - 1) / 15, 4);
  });

  test('gives a merged cell to each row that it covers', async () => {
    const { rows } = run((await workbook('merged-cells')).sheets[0].text, {
      RPM: 'fireRate',
      Mag: 'magazine',
      Reload: 'reloadTime',
    });
    // Four shots from a magazine of three take two gaps of 0.1 s and a reload of 2 s.
    for (const { result } of rows) expect(result.time).toBeCloseTo(2.2, 9);
    expect(rows).toHaveLength(2);
  });

  test('marks its hidden sheet, and leaves out its chart sheet', async () => {
    expect((await workbook('hidden-sheet')).sheets.map(({ hidden }) => hidden)).toEqual([true, undefined]);
    expect((await workbook('chart-sheet')).sheets).toHaveLength(1);
  });

  test('fails each row whose shared formula has no value', async () => {
    const { rows } = run((await workbook('shared-formula')).sheets[0].text);
    expect(rows.map(({ result }) => result.error.message)).toEqual(
      Array(2).fill(expect.stringContaining('column “Magazine”')),
    );
  });

  test('warns of formulas that give 0 where it asks to be recalculated', async () => {
    expect(said(await workbook('placeholder-zero'), 'not-calculated')).toContain('D2');
    expect((await workbook('percent')).warnings).toEqual([]);
  });
});

test('a rate is read in its mapped unit', () => {
  expect(
    run('damage,pellets,fire_rate\n11,8,1.4', { fire_rate: { key: 'fireRate', unit: 'Hz' } }).rows[0].result
      .time,
  ).toBeCloseTo(1 / 1.4, 9);
  expect(
    run('damage,fire_rate\n25,0.125', { fire_rate: { key: 'fireRate', unit: 's' } }).rows[0].result.time,
  ).toBeCloseTo(0.375, 9);
});

test.each(['cooldown', 'attack_speed'])('%s is pointed out as a likely rate', (heading) => {
  expect(said(run(`damage,${heading}\n25,2`), 'likely-input')).toContain(`“${heading}” may be “fire rate”`);
});

test('an accuracy that is no chance passes through', () => {
  const sheet = run('damage,accuracy\n25,6.0\n25,0.5\n25,4');
  expect(sheet.rows.map(({ input }) => input.accuracy)).toEqual([1, 1, 1]);
  expect(said(sheet, 'own-column')).toContain('“accuracy” holds no chance');
  expect(run('damage,accuracy\n25,0.5\n25,80').rows.map(({ result }) => result.ok)).toEqual([true, false]);
});

test('0 or -1 is no burst, pellets, speed or magazine, and a burst delay of 0 stays 0', () => {
  const { rows } = run(
    'damage,burst,pellets,projectile speed,magazine,burst delay\n25,0,0,0,-1,\n25,2,1,,,0',
  );
  expect(rows.map(({ result }) => result.time)).toEqual([expect.closeTo(0.3, 9), expect.closeTo(0.2, 9)]);
});

test('a falloff without a minimum is pointed out, and a minimum may be a share', () => {
  const text = 'floor,damage,falloff start,falloff end,distance\n40%,30,10,20,50';
  expect(said(run(text), 'no-minimum')).toContain('falls to 0');
  const mapped = run(text, { floor: { key: 'minDamage', unit: 'share' } });
  expect([mapped.rows[0].result.damagePerShot, said(mapped, 'no-minimum')]).toEqual([12, '']);
});

test('a missing column is said to take the default, unless a value is given for it', () => {
  const message = said(runSheet(lab, 'weapon', 'damage\n25', { values: { health: 50 } }), 'missing-columns');
  expect(message).toMatch(/the form’s value: health\. .*the default: fire rate/);
});

test('an INI file is not read as a table', () => {
  expect(run(game('ini').files['weapons.ini']).error.message).toContain('This is an INI file');
});
