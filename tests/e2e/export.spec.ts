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

test('ticking fewer functions gives the closed form, and a reload keeps the ticks', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await choose(panel, 'Engine', 'unity');
  await openSection(panel, 'Copy as code');
  await expect(panel.locator('pre')).toContainText('SolveShot');
  await press(panel, 'Only what this shot needs');
  await expect(panel.locator('pre')).not.toContainText('SolveShot');
  expect((await panel.locator('pre').innerText()).split('\n').length).toBeLessThan(70);
  await expectAccessible(page);
  await page.reload();
  await panel.getByRole('checkbox', { name: 'launchVelocity' }).uncheck();
  await expect(panel.getByText('Tick at least one function.')).toBeVisible();
  await panel.getByRole('checkbox', { name: 'previewPoints' }).check();
  await expect(panel.locator('pre')).toContainText('PreviewPoints');
});

test('a bouncing shot exports as a whole grenade, with the blast that it sets off', async ({ page }) => {
  await box(await openTab(page, 'Explosion'), /^Max Damage/).fill('137');
  await page.getByRole('tab', { name: 'Projectile' }).click();
  const panel = page.getByRole('tabpanel', { name: 'Projectile' });
  await choose(panel, 'Engine', 'godot');
  await press(panel, 'Scene');
  await press(panel, 'Bounce');
  await openSection(panel, 'Copy as code');
  await press(panel, 'Whole grenade');
  await expect(panel.locator('pre')).toContainText(/func throw_at.*MAX_DAMAGE: float = 137/s);
  await press(panel, /^Luau/);
  await expect(panel.getByText(/is written in gdscript/)).toBeVisible();
});

test('Godot’s damping says what to type, given that the project adds 0.1', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await choose(panel, 'Engine', 'godot');
  await openSection(panel, 'Engine settings');
  await box(panel, /Damping/).fill('0.3');
  await expect(panel.locator('#godot-damping')).toContainText(
    /type 0\.2 into Linear Damp.*Replace and type 0\.3/,
  );
  await box(panel, /Damping/).fill('0');
  await expect(panel.locator('#godot-damping')).toHaveText('In Godot, set Damp Mode to Replace and type 0.');
});

test('the File menu exports the whole project as it is on screen', async ({ page }) => {
  const panel = await openTab(page, 'Explosion');
  await box(panel, /^Max Damage/).fill('137');
  await press(page, 'File');
  await press(page, 'Export code…');
  const source = String(await saved(page, () => press(page, 'TypeScript')));
  expect(source).toMatch(/export const weapons.*export const blasts.*maxDamage: 137/s);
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
