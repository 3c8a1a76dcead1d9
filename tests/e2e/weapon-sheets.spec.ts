// The sheet panel as a batch tool for fights.
import { readFileSync } from 'node:fs';
import { fixturePath } from '../games.mjs';
import { box, choose, expect, openSheet, press, test } from './support.js';

const timeOf = (panel, name) =>
  panel.locator('.sheet:not(.stale) tbody tr', { hasText: name }).locator('td.result').first();

test('the unit of a rate is asked for before any result, and the answer is kept', async ({ page }) => {
  const { panel, pick, results } = await openSheet(page, 'Weapons');
  const sheet = 'name,damage,pellets,fire_rate\nPump,11,8,1.4';
  await pick(sheet);
  await expect(panel.getByRole('group', { name: 'Unit of the rate' })).toBeVisible();
  await expect(results).toHaveCount(0);
  await press(panel, 'Pump fires 1.4 shots a second');
  await expect(timeOf(panel, 'Pump')).toHaveText('0.714286');
  await pick(sheet.replace('1.4', '2'));
  await expect(timeOf(panel, 'Pump')).toHaveText('0.5');
});

test('a cooldown is proposed with its unit left open, and a sheet without a rate is asked for one', async ({
  page,
}) => {
  const { panel, pick, results } = await openSheet(page, 'Weapons');
  await pick('Weapon,damage,cooldown\nBow,25,0.125');
  await press(panel, 'Accept the proposals');
  await press(panel, /once every 0.125 seconds/);
  await expect(timeOf(panel, 'Bow')).toHaveText('0.375');
  await pick('name,damage\nSling,50');
  await expect(results).toHaveCount(0);
  await box(panel, 'Fire Rate of every row').fill('120');
  await expect(timeOf(panel, 'Sling')).toHaveText('0.5');
});

test('an edited cell stays with its row through sorting, Calculate and more typing', async ({ page }) => {
  const { panel, names } = await openSheet(page, 'Weapons');
  const text = 'name,damage,fire rate (rpm)\nA,50,60\nB,25,60';
  await box(panel, 'Sheet').fill(text);
  await press(panel, 'Calculate sheet');
  await press(panel.locator('.sheet'), 'time to kill (s)');
  await box(panel, 'damage on line 2').fill('10');
  await page.keyboard.press('Enter');
  await expect(names).toHaveText(['B', 'A']);
  await expect(box(panel, 'damage on line 3')).toHaveValue('25');
  await press(panel, 'Calculate sheet');
  await expect(timeOf(panel, 'A')).toHaveText('9');
  await box(panel, 'Sheet').fill(`${text}\nC,100,60`);
  await press(panel, 'Calculate sheet');
  await expect(names).toHaveCount(3);
  await expect(box(panel, 'damage on line 2')).toHaveValue('10');
});

test('a sheet’s metres stay metres when the engine changes', async ({ page }) => {
  const { panel, pick } = await openSheet(page, 'Weapons');
  await pick('name,damage,fire rate (rpm),projectile speed\nSlow,100,60,20');
  await expect(timeOf(panel, 'Slow')).toHaveText('0.5');
  await choose(panel, 'Engine', 'unreal');
  await expect(panel.getByRole('combobox', { name: 'Unit of projectile speed' })).toHaveValue('m/s');
  await expect(timeOf(panel, 'Slow')).toHaveText('0.5');
  await choose(panel, 'Unit of projectile speed', 'cm/s');
  await expect(timeOf(panel, 'Slow')).toHaveText('50');
});

test('a row opens with its own enemy and distance, and replaces no weapon', async ({ page }) => {
  const { panel, pick } = await openSheet(page, 'Weapons');
  await pick(readFileSync(fixturePath('workbooks/percent.xlsx')), 'percent.xlsx');
  await press(panel.locator('.sheet'), 'SMG');
  await expect(panel.locator('#answer')).toHaveText('1.822');
  await expect(box(panel, /^Distance \(m\)/)).toHaveValue('5');
  await expect(panel.locator('#weapon option')).toHaveCount(6);
});

test('a workbook opens on its visible sheet', async ({ page }) => {
  const { panel, pick } = await openSheet(page, 'Weapons');
  await pick(readFileSync(fixturePath('workbooks/hidden-sheet.xlsx')), 'guns.xlsx');
  await expect(panel.locator('#workbook-sheet option').last()).toContainText('(hidden)');
  await expect(panel.locator('#workbook-sheet')).toHaveValue('0');
});
