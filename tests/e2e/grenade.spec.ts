import {
  box,
  choose,
  clipboard,
  drag,
  expect,
  expectAccessible,
  findColour,
  host,
  linked,
  openSection,
  openTab,
  openView,
  pixels,
  press,
  SCRIPT,
  spot,
  stat,
  test,
} from './support.js';

const row = (panel, name) => panel.getByRole('row', { name: new RegExp(`^${name}`) }).locator('td');

test('a shell bounces, goes off with the Explosion tab’s curve, and throws the dummies', async ({ page }) => {
  const [panel, canvas] = await openView(page, 'Projectile', 'Scene');
  await press(panel, 'Bounce');
  await expect(row(panel, 'Hits the ground').first()).toHaveText('3.73');
  await expect(stat(panel, 'Goes off after')).toContainText('6.50 s');
  await press(panel, 'Explode');
  // 3.91 m from the blast: 100 exp(-3.91² / 800).
  await expect(row(panel, 'Dummy 1').first()).toHaveText('98.10');
  expect(Number(await row(panel, 'Dummy 1').nth(5).innerText())).toBeGreaterThan(1);
  await expect(row(panel, 'Dummy 3').nth(2)).toHaveText('0');
  await expectAccessible(page);

  const before = await pixels(canvas);
  await panel.getByRole('slider', { name: 'Time in flight' }).press('End');
  await expect(panel.locator('#readout')).toContainText('went off at (30.00, 0.00, 0.00)');
  expect(await pixels(canvas)).not.toBe(before);

  await page.getByRole('tab', { name: 'Explosion' }).click();
  await box(page.getByRole('tabpanel', { name: 'Explosion' }), /^Max Damage/).fill('200');
  await page.getByRole('tab', { name: 'Projectile' }).click();
  await expect(row(panel, 'Dummy 1').first()).toHaveText('196.21');
  await press(page, 'Copy link');
  const link = await clipboard(page);
  await page.goto('about:blank');
  await page.goto(link);
  await expect(row(panel, 'Dummy 1').first()).toHaveText('196.21');
});

test('an embed takes its blast as an attribute, and a ball is never called exact', async ({ page }) => {
  await host(
    page,
    `${SCRIPT}<hitlab-projectile view="range" on-hit="explode" explosion="model:curve;points:0:80,10:0"
    dummies="position:34,0.9,3;height:0" objects="none"></hitlab-projectile>`,
  );
  // 80 (1 - 5.08 / 10).
  await expect(stat(page, 'Most damage')).toHaveText('39.36, to Dummy 1');
  await press(page, 'Bounce');
  await openSection(page, 'Bounce and fuse');
  await choose(page, 'Contact', 'ball');
  await expect(page.locator('#contact-accuracy')).toContainText('never exact');
});

test('a new object lands beside the last, keeps its name as text, and is resized by a handle', async ({
  page,
}) => {
  const [panel, canvas] = await openView(page, 'Explosion', 'Map');
  const objects = () => panel.locator('hitlab-explosion').evaluate((node) => node.objects);
  await openSection(panel, 'Edit the blast');
  await press(panel, 'Add box');
  await press(panel, 'Add box');
  const [first, second] = (await objects()).slice(-2);
  expect(Math.abs(first.center[0] - second.center[0])).toBeGreaterThanOrEqual(first.size[0]);
  await box(panel, 'Name').fill('auto');
  await expect.poll(() => linked(page.url()).project.blasts[0].objects.at(-1).name).toBe('auto');
  await page.reload();
  expect((await objects()).at(-1).name).toBe('auto');

  await panel.locator('hitlab-explosion').evaluate((node) => {
    Object.assign(node, { targets: [], objects: [{ center: [0, 0, 0], size: [8, 8, 2] }], blast: [0, 0, 0] });
  });
  const [x, y] = await findColour(canvas, [0x53, 0x5f, 0x6e]);
  await page.mouse.click(x + 12, y + 12);
  await drag(page, [x - 8, y - 8], [x - 48, y - 8]);
  const [{ size }] = await objects();
  expect(size[0]).toBeGreaterThan(9);
  expect(size[1]).toBeCloseTo(8, 0);
});

test('a drawn curve is typed, dragged and added to, and gives kill bands and code', async ({ page }) => {
  const panel = await openTab(page, 'Explosion');
  const points = () => panel.locator('hitlab-explosion').evaluate((node) => node.points);
  await choose(panel, 'Model', 'curve');
  await box(panel, /^Distance/).fill('8');
  await expect(panel.locator('#answer')).toHaveText('25.00');
  await box(panel, 'Point 2 damage').fill('x');
  await expect(panel.getByRole('alert').filter({ hasText: 'item 2' })).toBeVisible();
  await box(panel, 'Point 2 damage').fill('80');
  await expect(panel.locator('#answer')).toHaveText('40.00');

  const canvas = panel.locator('canvas');
  await drag(page, await spot(canvas, 0.4, 0.7), await spot(canvas, 0.4, 0.6));
  expect(await points()).toHaveLength(4);
  await canvas.press('Delete');
  expect(await points()).toEqual([
    { distance: 3, damage: 100 },
    { distance: 6, damage: 80 },
    { distance: 10, damage: 0 },
  ]);

  await press(panel, 'Hits to kill');
  await box(panel, /Health/).fill('100');
  await expect(stat(panel, 'Lethal radius')).toContainText('3.00');
  await openSection(panel, 'Copy as code');
  await expect(panel.getByRole('group', { name: 'Code' })).toContainText(/explosionImpulse/i);
});

test('several curves are pinned, each with a name and its settings', async ({ page }) => {
  const panel = await openTab(page, 'Explosion');
  for (const sigma of ['5', '9']) {
    await box(panel, /^Sigma/).fill(sigma);
    await press(panel, 'Pin to compare');
  }
  await expect(panel.locator('.pin')).toContainText('Sigma 9');
  await choose(panel, 'Pinned curve', 'Pinned');
  await box(panel, 'Name').fill('<b>Frag');
  await expect(panel.getByRole('columnheader')).toHaveText(['Distance (m)', 'Damage', '<b>Frag', 'Pinned 2']);
  await press(panel, 'Use');
  await expect(box(panel, /^Sigma/)).toHaveValue('5');
});

test('the map zooms, and the knockback follows its worst-hit target', async ({ page }) => {
  const [panel, canvas] = await openView(page, 'Explosion', 'Map');
  const before = await pixels(canvas);
  await press(panel, 'Zoom in');
  expect(await pixels(canvas)).not.toBe(before);
  await openSection(panel, 'Knockback');
  const damage = Number(await panel.locator('#answer').innerText());
  expect(Number.parseFloat(await stat(panel, 'Impulse on it').innerText())).toBeCloseTo(5 * damage, 1);
});
