import { readFileSync } from 'node:fs';
import {
  box,
  choose,
  clipboard,
  expect,
  expectAccessible,
  openSection,
  openTab,
  press,
  test,
} from './support.js';

async function saved(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return readFileSync(await download.path());
}

async function openSheet(page, tab) {
  const panel = await openTab(page, tab);
  await openSection(panel, 'Calculate a whole sheet');
  const pick = (content, name = 'weapons.csv') =>
    panel.locator('#sheet-file').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });
  return { panel, pick, names: panel.locator('.sheet tbody td:nth-of-type(1)') };
}

test('code follows the engine and the form, and copies', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await choose(panel, 'Engine', 'godot');
  await openSection(panel, 'Copy as code');
  await box(panel, /^Speed/).fill('23.5');
  await expect(panel.locator('pre')).toContainText(/23\.5.*func launch_velocity/s);
  await press(panel, 'Copy code');
  await expect.poll(() => clipboard(page)).toBe(await panel.locator('pre').textContent());
  await press(panel, /^TypeScript/);
  expect(String(await saved(page, () => press(panel, 'Download code')))).toContain('function launchVelocity');
});

test('a name for the code is checked, kept in the link, and names the download', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await openSection(panel, 'Copy as code');
  await box(panel, 'Name in Code').fill('my mortar');
  await expect(panel.locator('#codeName-problem')).toContainText('not an identifier');
  await expect(panel.locator('pre, .stale')).toHaveCount(0);
  await expectAccessible(page);
  await box(panel, 'Name in Code').fill('Mortar');
  await expect(page).toHaveURL(/code-name=Mortar/);
  await page.reload();
  await expect(panel.locator('pre')).toContainText('public static class Mortar');
  const [download] = await Promise.all([page.waitForEvent('download'), press(panel, 'Download code')]);
  expect(download.suggestedFilename()).toBe('Mortar.cs');
});

test('a sheet is computed, sorted, opened and downloaded, and its names stay text', async ({ page }) => {
  const { panel, pick, names } = await openSheet(page, 'Impact');
  await box(panel, 'Ray Magnitude').fill('500');
  await pick(
    'name;mass;angle;restitution;distance;max distance\n=cmd();20;60;0,8;3;10\n<b>Bold</b>;5;15;0,2;10;50\nBad;0;0;0;0;1',
  );
  await expect(panel.locator('#sheet-summary')).toContainText('3 rows, 1 without a result');
  await expect(panel.locator('[data-code="missing-columns"]')).toContainText('the form’s value: magnitude.');
  await expectAccessible(page);
  await press(panel, 'Result: force (N)');
  await press(panel, 'Result: force (N)');
  await expect(names).toHaveText(['<b>Bold</b>', '=cmd()', 'Bad']);
  expect(String(await saved(page, () => press(panel, 'Save CSV: impact sheet')))).toContain(
    "\r\n'=cmd();20;60;0,8;3;10;15,75;315;\r\n",
  );
  await press(panel, 'Open line 2');
  await expect(panel.locator('#answer')).toHaveText('15.75');
  await expect(panel.locator('#answer')).toBeInViewport();
});

test('a sheet can be pasted or dropped, and the template is one', async ({ page }) => {
  const { panel, pick, names } = await openSheet(page, 'Explosion');
  await page.evaluate(() => navigator.clipboard.writeText('name\tsigma\nPasted\t5'));
  await box(panel, 'Sheet').press('Control+v');
  await expect(panel.locator('.sheet tbody td')).toHaveText(['Pasted', '5', '60.6531', '']);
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
});

test('a table copies for a spreadsheet and saves as CSV', async ({ page }) => {
  const panel = await openTab(page, 'Explosion');
  await press(panel, 'Copy: Damage by distance');
  await expect
    .poll(() => clipboard(page))
    .toMatch(/^Distance \(m\)\tDamage\r?\n0\t100\r?\n1\t99\.8750780924581/);
  expect(String(await saved(page, () => press(panel, /^Save CSV/)))).toMatch(
    /^\ufeffDistance \(m\),Damage\r\n0,100\r\n/,
  );
});

for (const tab of ['Impact', 'Explosion', 'Projectile']) {
  test(`every picture of ${tab} saves as a PNG`, async ({ page }) => {
    const panel = await openTab(page, tab);
    for (const view of await panel.getByRole('group', { name: 'View' }).getByRole('button').all()) {
      await view.click();
      const png = await saved(page, () => press(panel, /^Save PNG/));
      expect(png.toString('latin1', 1, 4)).toBe('PNG');
      expect(png.readUInt32BE(16)).toBe(await panel.locator('canvas').evaluate(({ width }) => width));
      expect(png.length).toBeGreaterThan(8000);
    }
  });
}
