import {
  box,
  choose,
  clipboard,
  expect,
  expectAccessible,
  linked,
  openSection,
  openTab,
  press,
  saved,
  test,
} from './support.js';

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
  await expect.poll(() => linked(page.url()).view.views?.projectile.codeName).toBe('Mortar');
  await page.reload();
  await expect(panel.locator('pre')).toContainText('public static class Mortar');
  const [download] = await Promise.all([page.waitForEvent('download'), press(panel, 'Download code')]);
  expect(download.suggestedFilename()).toBe('Mortar.cs');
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

for (const tab of ['Impact', 'Explosion', 'Projectile', 'Weapons']) {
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
