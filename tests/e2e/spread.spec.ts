import {
  box,
  cells,
  choose,
  expect,
  expectAccessible,
  fillAll,
  host,
  openSection,
  openSheet,
  openTab,
  pixels,
  press,
  rename,
  SCRIPT,
  saved,
  stat,
  test,
  tuneSheet,
} from './support.js';

const answer = (scope) => scope.locator('#answer');

test('the headline, the table and the winner all give the expected time, and say so', async ({ page }) => {
  const panel = await openTab(page, 'Weapons');
  await press(panel, 'Add weapon');
  await page.keyboard.press('Enter');
  await fillAll(panel, { Damage: 100, 'Fire Rate': 60 });
  await expect(stat(panel, 'Fastest on average here')).toHaveText('Weapon 6');
  await press(panel, 'Add spread');
  await choose(panel, 'Spread Pattern', 'fan');
  // Half of this fan is on a body 0.6 m wide, at 10 m. So it takes two shots on average, a second apart.
  await box(panel, /^Spread/).fill(String((2 * Math.atan(0.03) * 180) / Math.PI));
  await expect(panel.locator('.headline')).toContainText('Expected time to kill');
  await expect(answer(panel)).toHaveText('1.000');
  await expect(stat(panel, 'Hit chance')).toHaveText('50.0%');
  await expect(stat(panel, '90% dead by')).toHaveText('3.000 s');
  await expect(stat(panel, 'If all hit')).toHaveText('0.000 s');
  await expect(stat(panel, 'Fastest on average here')).toHaveText('Launcher');
  await expect(cells(panel, 5)).toHaveText(['Weapon 6', '1.000', /\d/, /\d/, '3.000', '0.000']);
  await press(panel, 'Shots');
  await expect(panel.locator('.headline')).toContainText('Shots to kill if all hit');
});

test('the picture follows the distance and the shot of the magazine', async ({ page }) => {
  const panel = await openTab(page, 'Weapons');
  await press(panel, 'Spread');
  const canvas = panel.locator('canvas');
  const near = await pixels(canvas);
  await box(panel, /^Distance/).fill('40');
  const far = await pixels(canvas);
  expect(far).not.toBe(near);
  await expect(answer(panel)).toHaveText('100.0');

  // Each shot adds 0.2°, and a tenth of a second takes 0.1° back.
  await panel.getByRole('slider', { name: /^Shot/ }).fill('8');
  await expect(stat(panel, 'Spread')).toHaveText('1°');
  const [radius, half] = [40 * Math.tan(Math.PI / 180), 0.3];
  const strip = 2 * (half * Math.sqrt(radius ** 2 - half ** 2) + radius ** 2 * Math.asin(half / radius));
  await expect(stat(panel, 'Body')).toHaveText(`${((100 * strip) / (Math.PI * radius ** 2)).toFixed(1)}%`);
  expect(await pixels(canvas)).not.toBe(far);
  await expectAccessible(page);

  await choose(panel, 'Weapon', 'Shotgun');
  await expect(panel.getByRole('slider', { name: /^Shot/ })).toHaveCount(0);
  await expect(stat(panel, 'Spread')).toHaveText('4°');
});

test('a weapon follows its blast through an edit, a rename, a reload and an embed', async ({ page }) => {
  const panel = await openTab(page, 'Weapons');
  await choose(panel, 'Weapon', 'Launcher');
  await expect(stat(panel, 'Damage per shot')).toHaveText('110.00');
  await page.getByRole('tab', { name: 'Explosion' }).click();
  const blasts = page.getByRole('tabpanel', { name: 'Explosion' });
  await choose(blasts, 'Blast', 'Rocket');
  await box(blasts, /^Max Damage/).fill('40');
  await rename(blasts, 'blast', 'Squib');
  await page.getByRole('tab', { name: 'Weapons' }).click();
  await expect(stat(panel, 'Damage per shot')).toHaveText('60.00');
  await openSection(panel, 'Splash and penetration');
  await expect(panel.locator('#weapon-blast option:checked')).toHaveText('Squib');
  await page.reload();
  await expect(stat(panel, 'Damage per shot')).toHaveText('60.00');

  await press(page, 'Embed');
  const [snippet] = /<hitlab-weapons.*<\/hitlab-weapons>/.exec(
    await page.getByRole('dialog').getByRole('textbox').first().inputValue(),
  );
  await host(page, SCRIPT + snippet);
  await expect(stat(page, 'Damage per shot')).toHaveText('60.00');
});

test('an element names a blast that it was not given', async ({ page }) => {
  await host(page, `${SCRIPT}<hitlab-weapons weapons='[{"name":"Tube","blast":"Frag"}]'></hitlab-weapons>`);
  await expect(page.locator('.answer .notice')).toContainText('Tube: There is no blast called “Frag”');
});

test('a bare element keeps the samples without spread', async ({ page }) => {
  await host(page, `${SCRIPT}<hitlab-weapons></hitlab-weapons>`);
  await expect(page.locator('canvas')).toHaveAccessibleName(
    /Fastest: Shotgun to 8.261 m, SMG to 17.7\d m, Rifle to 64.\d+ m, Sniper to 80 m/,
  );
});

test('a sheet’s spread and splash are proposed, and reach the list', async ({ page }) => {
  const { panel, pick } = await openSheet(page, 'Weapons');
  await pick('Name,Damage,Fire Rate (rpm),Spread,Splash Damage,Splash Radius\nTube,10,60,2,50,3');
  await tuneSheet(page);
  await expect(stat(panel, 'Damage per shot')).toHaveText('60.00');
  await openSection(panel, 'Spread and bloom');
  await expect(panel.locator('#weapons-spread')).toHaveValue('2');
  expect(String(await saved(page, () => press(panel, 'Download the list')))).toMatch(/blast max damage/);
});
