import {
  box,
  cells,
  choose,
  expect,
  expectAccessible,
  expectLinked,
  fillAll,
  openSection,
  openTab,
  press,
  stat,
  test,
} from './support.js';

test('a script in Godot is aimed without the body’s damping, and its loop is shown', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await choose(panel, 'Engine', 'godot');
  await expect(panel.locator('#evidence')).toContainText('For a RigidBody3D');
  await choose(panel, 'Shot Moved By', 'script');
  await fillAll(panel, { Speed: 25, 'Target x': 40 });
  await press(panel, /Low arc/);
  await expect(stat(panel, 'Pitch')).toHaveText('19.65°');

  await openSection(panel, 'Engine settings');
  await choose(panel, 'Step Order', 'move-gravity-damp');
  await expect(panel.locator('#loop')).toHaveText(/^x \+= v \* dt\s+v \+= gravity \* dt/);
  // Bisecting a tick-by-tick flight gives 19.196°.
  await expect(stat(panel, 'Pitch')).toHaveText('19.20°');
});

test('a terminal speed gives the drag, and a cross wind is shown from above and survives a reload', async ({
  page,
}) => {
  const panel = await openTab(page, 'Projectile');
  await openSection(panel, 'Drag and wind');
  await box(panel, 'Terminal Speed').fill('50');
  await press(panel, 'Set Quadratic Drag to 0.003924');
  await expect(panel.locator('#above')).toBeHidden();
  await box(panel, 'Wind Velocity z').fill('6');
  await expect(stat(panel, 'Aim off the target')).toHaveText(/^\d\.\d\d° left$/);
  await expect(panel.locator('#above')).toHaveAccessibleName(/From above/);
  await expectAccessible(page);

  const answer = await panel.locator('#answer').textContent();
  await expectLinked(page, 'projectiles', { wind: [0, 0, 6] });
  await page.reload();
  await expect(panel.locator('#answer')).toHaveText(answer);
});

test('every preset hits in a metre, a centimetre and a pixel engine', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  for (const engine of ['unity', 'unreal', 'phaser']) {
    await choose(panel, 'Engine', engine);
    for (const name of ['Mortar', 'Grenade', 'Arrow', 'Sniper', 'Rocket', 'Jump pad']) {
      await press(panel, name);
      await expect(panel.getByRole('button', { name, exact: true })).toHaveAttribute('aria-pressed', 'true');
      await expect(panel.locator('.stale, #unreachable, [data-code="steep-arc"]')).toHaveCount(0);
    }
  }
});

test('a sniper’s near-vertical arc gets a warning, and a length in another unit is converted', async ({
  page,
}) => {
  const panel = await openTab(page, 'Projectile');
  await choose(panel, 'Engine', 'unreal');
  await fillAll(panel, { Speed: '3060 km/h', 'Target x': '800 m' });
  await expect(panel.locator('#speed-converted')).toHaveText('Read as 85000 cm/s.');
  await expect(panel.locator('[data-code="steep-arc"]').first()).toContainText('89.7°');
  await press(panel, /Low arc/);
  await expect(stat(panel, 'Pitch')).toHaveText('0.31°');
  await expect(panel.locator('[data-code="steep-arc"]')).toHaveCount(0);
});

test('the range table follows its settings, in degrees or mils', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await openSection(panel, 'Table settings');
  await fillAll(panel, { From: 30, 'To ': 50, 'Step ': 20 });
  await expect(cells(panel, 0)).toHaveText([
    '30',
    '0.000',
    '0.000',
    '23.69',
    '1.638',
    '20.0',
    '66.31',
    '3.734',
    '20.0',
  ]);
  await expect(cells(panel, 1).nth(3)).toHaveText('–');
  await choose(panel, 'Angles In', 'mils');
  await expect(cells(panel, 0).nth(3)).toHaveText('421.1');
  await box(panel, /^Step /).fill('0.001');
  await expect(panel.locator('figure.table')).toContainText('200');
  await expect(panel.locator('tbody tr')).toHaveCount(0);
});

test('an engine that takes velocity by the tick is given it so', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await choose(panel, 'Engine', 'minecraft-arrow');
  await fillAll(panel, { Speed: 60, 'Target x': 60 });
  await press(panel, /Low arc/);
  // 3 blocks a tick at 10.8176°.
  await expect(stat(panel, 'Velocity to set \\(block a tick')).toHaveText('(2.94669, 0.56305, 0.00000)');
});
