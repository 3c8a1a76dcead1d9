import { box, choose, expect, openSection, openTab, press, test } from './support.js';

const engineIn = (panel) => panel.getByRole('combobox', { name: 'Engine', exact: true });

test('one engine serves every tab, in its units, and undo takes it back everywhere', async ({ page }) => {
  const explosion = await openTab(page, 'Explosion');
  const damage = await explosion.locator('#answer').textContent();
  await choose(explosion, 'Engine', 'roblox');
  // A stud is 0.28 m.
  await expect(box(explosion, 'Max Distance (stud)')).toHaveValue('35.7143');
  await expect(explosion.locator('#answer')).toHaveText(damage);
  await openSection(explosion, 'Copy as code');
  await expect(explosion.locator('pre')).toContainText('local MAX_DISTANCE = 35.7143');

  await page.getByRole('tab', { name: 'Impact' }).click();
  const panel = page.getByRole('tabpanel');
  await expect(engineIn(panel)).toHaveValue('roblox');
  await choose(panel, 'Engine', 'unreal');
  await expect(box(panel, 'Ray Magnitude')).toHaveValue('25000');
  await expect(panel.locator('.answer')).toContainText('kg·cm/s²');
  await press(panel, 'Pistol');
  await expect(box(panel, 'Raycast Distance (cm)')).toHaveValue('500');

  await page.getByRole('tab', { name: 'Projectile' }).click();
  await expect(box(panel, 'Target x')).toHaveValue('3000');
  await page.getByRole('tab', { name: 'Explosion' }).click();
  await expect(box(panel, 'Max Distance (cm)')).toHaveValue('1000');
  // The one history undoes the preset first, and shows the tab where it was chosen.
  await press(panel, 'Undo');
  await expect(box(panel, 'Raycast Distance (cm)')).toHaveValue('1000');
  await press(panel, 'Undo');
  await page.getByRole('tab', { name: 'Projectile' }).click();
  await expect(engineIn(panel)).toHaveValue('roblox');
});

test('a link whose tabs differ in their engine opens as it was made', async ({ page }) => {
  await page.goto('#v=1&tab=explosion&explosion.max-distance=12&projectile.engine=roblox&end=1');
  const panel = page.getByRole('tabpanel');
  await expect(box(panel, 'Max Distance (m)')).toHaveValue('12');
  await box(panel, 'Sigma').fill('4');
  await page.getByRole('tab', { name: 'Projectile' }).click();
  await expect(engineIn(panel)).toHaveValue('roblox');
});

test('a link to one tab starts the others on its engine', async ({ page }) => {
  await page.goto('#v=1&tab=projectile&projectile.engine=unreal&end=1');
  await page.getByRole('tab', { name: 'Explosion' }).click();
  await expect(box(page.getByRole('tabpanel'), 'Max Distance (cm)')).toHaveValue('1000');
});

test('a sheet is in the form’s units, unless its header says metres', async ({ page }) => {
  const panel = await openTab(page, 'Impact');
  await choose(panel, 'Engine', 'unreal');
  await openSection(panel, 'Calculate a whole sheet');
  const pick = (text) =>
    panel
      .locator('#sheet-file')
      .setInputFiles({ name: 'guns.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
  // Both are half of the form's max distance.
  await pick('magnitude,angle,restitution,distance\n100,0,0,2500');
  await expect(panel.locator('.sheet')).toContainText('force (kg·cm/s²)');
  await expect(panel.locator('.sheet:not(.stale) td.result')).toHaveText(['10', '50']);
  await pick('magnitude,angle,restitution,distance (m)\n100,0,0,25');
  await expect(panel.locator('.sheet')).toContainText('force (N)');
  await expect(panel.locator('.sheet:not(.stale) td.result')).toHaveText(['10', '50']);
  await panel.getByTitle('Open line 2').click();
  await expect(box(panel, 'Raycast Distance (cm)')).toHaveValue('2500');
});
