import { workbookOf } from '../workbooks.mjs';
import {
  box,
  choose,
  expect,
  expectAccessible,
  host,
  openSection,
  openSheet,
  press,
  SCRIPT,
  saved,
  test,
} from './support.js';

test('a sheet is computed, sorted, opened and downloaded, and its names stay text', async ({ page }) => {
  const { panel, pick, names } = await openSheet(page, 'Impact');
  await box(panel, 'Ray Magnitude').fill('500');
  await pick(
    'name;mass;angle;restitution;distance;max distance\n=cmd();20;60;0,8;3;10\n<b>Bold</b>;5;15;0,2;10;50\nBad;0;0;0;0;1',
  );
  await expect(panel.locator('#sheet-summary')).toContainText('3 rows, 1 without a result');
  await expect(panel.locator('[data-code="missing-columns"]')).toContainText('the form’s value: magnitude.');
  await expectAccessible(page);
  await press(panel, 'force (N)');
  await press(panel, 'force (N)');
  await expect(names).toHaveText(['<b>Bold</b>', '=cmd()', 'Bad']);
  expect(String(await saved(page, () => press(panel, 'Save CSV: impact sheet')))).toContain(
    "\r\n'=cmd();20;60;0,8;3;10;15,75;315;\r\n",
  );
  await press(panel, '=cmd()');
  await expect(panel.locator('#answer')).toHaveText('15.75');
  await expect(panel.locator('#answer')).toBeInViewport();
});

test('a sheet can be pasted or dropped, and the template is one', async ({ page }) => {
  const { panel, pick, names, results } = await openSheet(page, 'Explosion');
  await page.evaluate(() => navigator.clipboard.writeText('name\tsigma\nPasted\t5'));
  await box(panel, 'Sheet').press('Control+v');
  await expect(results).toHaveText(['60.6531']);
  await page.evaluate(() => navigator.clipboard.writeText('name\tsigma\nSecond\t6'));
  await box(panel, 'Sheet').press('Control+v');
  await expect(names).toHaveText(['Second']);
  expect(String(await saved(page, () => press(panel, /^Save CSV: explosion/)))).toContain('Second,6,70.66');
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['name,sigma\nDropped,5'], 'blasts.csv'));
    return transfer;
  });
  await box(panel, 'Sheet').dispatchEvent('drop', { dataTransfer });
  await expect(names).toHaveText(['Dropped']);
  await pick(await saved(page, () => press(panel, 'Download a template')));
  await expect(names).toHaveText(['Example']);
  await pick('PK\x03\x04', 'blasts.xlsx');
  await expect(panel.locator('#sheet-problem')).toContainText('.xlsx');
});

test('a large sheet shows progress, can be cancelled, and is paged', async ({ page }) => {
  const { panel, pick, names } = await openSheet(page, 'Projectile');
  const sheet = (rows) =>
    `name,target x\n${Array.from({ length: rows }, (_, index) => `Shot ${index + 1},${1 + (index % 60)}`).join('\n')}`;
  await pick(sheet(299_000));
  await expect(panel.getByRole('progressbar')).toBeVisible();
  await panel.getByRole('button', { name: 'Cancel' }).press('Enter');
  await expect(panel.locator('#sheet-problem')).toHaveText('Cancelled.');
  await pick(sheet(5000));
  await press(panel, 'Next');
  await expect(names.first()).toHaveText('Shot 51');
  await press(panel, 'Show those first');
  await expect(names.first()).toHaveText('Shot 41');
});

const DATA_TABLE =
  '---,BaseDamage,DamageInnerRadius,DamageOuterRadius,MinimumDamage\nPlum,"120","1","9","10"';
const reading = (panel, name) => panel.getByRole('combobox', { name: `Read ${name} as` });

test('common names are proposed and marked, and a choice is kept for the next file', async ({ page }) => {
  const { panel, pick, results } = await openSheet(page, 'Explosion');
  await pick(DATA_TABLE);
  // Halfway from 120 to 10.
  await expect(results).toHaveText(['65']);
  await expect(panel.getByText('Proposed', { exact: true })).toHaveCount(4);
  await expect(panel.locator('[data-code="implied-model"]')).toContainText('radial');
  await expectAccessible(page);
  await choose(panel, 'Read MinimumDamage as', '');
  await choose(panel, 'Unit of DamageOuterRadius', 'km');
  await expect(results).toHaveText(['119.947']);

  await page.reload();
  await pick(DATA_TABLE.replace('"120"', '"240"'));
  await expect(results).toHaveText(['239.893']);
  await expect(reading(panel, 'MinimumDamage')).toHaveValue('');
  await press(panel, 'Accept the proposals');
  await expect(panel.getByText('Proposed', { exact: true })).toHaveCount(0);
});

test('a sheet of which nothing is used offers its columns, and the person says which is meant', async ({
  page,
}) => {
  const { panel, pick, results } = await openSheet(page, 'Projectile');
  await pick(',Moving,,Shooting,\nName,Speed,ADS,Speed,ADS\nWren,29,0.5,28,0.4');
  await expect(panel.locator('#sheet-problem')).toContainText('No column is used');
  await choose(panel, 'Read Moving Speed as', 'speed');
  await expect(results.first()).toHaveText('29');
  await choose(panel, 'Read Shooting Speed as', 'speed');
  await expect(results.first()).toHaveText('28');
  await expect(reading(panel, 'Moving Speed')).toHaveValue('');
});

test('on a phone, a wide sheet shows its name, result and error, and is fixed in place', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const { panel, pick, names, results } = await openSheet(page, 'Impact');
  const others = Array.from({ length: 30 }, (_, index) => `c${index}`);
  await pick(`id,${others},Name,Mass\n1,${others},Rifle,heavy\n2,${others},Cannon,1,000`);
  const error = panel.locator('.failed .note > div').first();
  await error.scrollIntoViewIfNeeded();
  for (const shown of [names.first(), results.first(), error])
    await expect(shown).toBeInViewport({ ratio: 1 });
  await box(panel, 'Fix Mass on line 2').fill('5');
  await page.keyboard.press('Enter');
  await expect(results.first()).toHaveText('46.3644');
  await box(panel, 'Fix line 3').fill(`2,${others},Cannon,1000`);
  await page.keyboard.press('Enter');
  await expect(panel.locator('#sheet-summary')).toHaveText('2 rows.');
  expect(String(await saved(page, () => press(panel, /^Save CSV: impact/)))).toContain(',Rifle,5,46.36');
});

test('a workbook opens on the sheet that names inputs, under a content security policy', async ({ page }) => {
  await host(page, `${SCRIPT}<hitlab-impact></hitlab-impact>`, {
    'content-security-policy': "script-src 'self' 'wasm-unsafe-eval'",
  });
  await openSection(page, 'Calculate a whole sheet');
  const many = Array.from({ length: 8000 }, (_, index) => [`Gun ${index}`, 250, 5]);
  const header = ['Name', 'Magnitude', 'Mass'];
  const buffer = workbookOf({
    Notes: [['Read me']],
    Guns: [header, ...many],
    Old: [header, ['Musket', 500, 5]],
  });
  await page.locator('#sheet-file').setInputFiles({ name: 'guns.xlsx', mimeType: '', buffer });
  await expect(page.locator('#sheet-summary')).toHaveText('8000 rows.');
  await choose(page, 'Sheet of the workbook', 'Old');
  await expect(page.locator('.sheet td.result').first()).toHaveText('92.7289');
});
