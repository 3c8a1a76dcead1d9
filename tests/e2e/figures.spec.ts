// Each figure belongs to what is shown.
import {
  box,
  cells,
  choose,
  expect,
  fillAll,
  openSection,
  openTab,
  openView,
  press,
  stat,
  test,
} from './support.js';

test('the scene’s impulse and spin come from its hit', async ({ page }) => {
  const [panel] = await openView(page, 'Impact', 'Scene');
  await openSection(panel, 'Edit the ray');
  await openSection(panel, 'What to pass');
  const expectHit = async (impulse, spin) => {
    await expect(stat(panel, 'As an impulse')).toHaveText(`${impulse} N·s`);
    await expect(stat(panel, 'Change of spin')).toHaveText(`(0.00, 0.00, ${spin})`);
  };
  await expectHit('253.508', '-52.44');
  await expect(panel.locator('form')).toContainText('The scene uses its hit’s 7.106 instead.');
  await fillAll(panel, { 'Ray Towards x': 6, 'Ray Towards y': -2 });
  await expectHit('118.584', '53.03');
  await fillAll(panel, { 'Ray Towards y': 1, 'Centre x': 80 });
  await expectHit('0', '0.00');
  await expect(panel.locator('#answer')).toHaveText('0.00');
  await fillAll(panel, { 'Ray Towards y': 9 });
  await expect(panel.locator('#answer')).toHaveText('No hit');
  await expect(panel.locator('dd')).toHaveCount(0);
});

test('a fixed shot is followed to its landing', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await choose(panel, 'Mode', 'fixed');
  await fillAll(panel, { Speed: 40, Pitch: 45 });
  // 40² / (4 g), and 40 sqrt(2) / g.
  await expect(stat(panel, 'Peak')).toHaveText('40.77 m');
  await expect(stat(panel, 'Lands after')).toHaveText('5.766 s');
  await expect(stat(panel, 'Closest approach')).toHaveText('after 0.624 s');
  await panel.getByRole('slider', { name: 'Time in flight' }).press('End');
  await expect(panel.locator('#readout')).toContainText('5.77 s · position (163.10, 0.00, 0.00)');
});

test('a wall stops a shot in the Scene, and in Trajectory only once that is asked for', async ({ page }) => {
  const [panel] = await openView(page, 'Projectile', 'Scene');
  await choose(panel, 'Mode', 'fixed');
  await box(panel, 'Pitch').fill('23.685');
  const expectStopped = async () => {
    // The wall's face is at x = 15.85, where the shot is 3.28 m up.
    await expect(panel.locator('#answer')).toHaveText('14.53');
    await expect(panel.locator('canvas')).toHaveAccessibleName(/hits Box 2 after 0.87 s/);
  };
  await expectStopped();
  await press(panel, 'Trajectory');
  await expect(panel.locator('#answer')).toHaveText('0.00');
  await panel.getByRole('checkbox', { name: 'Scene obstacles' }).check();
  await expectStopped();
});

test('an unreachable target has no shot to fire or to call clear', async ({ page }) => {
  const [panel, canvas] = await openView(page, 'Projectile', 'Scene');
  await box(panel, 'Target x').fill('90');
  await expect(panel.getByRole('button', { name: 'Fire' })).toBeDisabled();
  await expect(canvas).toHaveAccessibleName('A scene with 5 objects. The target is out of reach.');
  await canvas.press('Enter');
  await expect(panel.locator('#readout')).toHaveText('There is no shot to fire.');
});

test('the map’s headline is its worst-hit target', async ({ page }) => {
  const [panel] = await openView(page, 'Explosion', 'Map');
  // 100 exp(-(6² + 5²) / (2 x 20²))
  await expect(panel.locator('.headline')).toHaveText(/Most damage, to Target 2\s+92.66/);
  await expect(box(panel, /^Distance/)).toBeHidden();
});

test('a curve that kills only in rings has no lethal radius', async ({ page }) => {
  await page.goto(
    '/#v=1&tab=explosion&explosion.view=kills&explosion.mu=5&explosion.sigma=1&explosion.tail=restart&end=1',
  );
  const panel = page.getByRole('tabpanel');
  // 5 ± sqrt(-2 ln 0.6), and from 10 to 10 - ln 0.6.
  await expect(stat(panel, 'One hit kills only')).toHaveText(
    'from 3.9893 to 6.0107 m and from 10.0000 to 10.5108 m',
  );
  await expect(stat(panel, 'Lethal radius')).toHaveCount(0);
});

test('a solved value that is typed back meets its goal', async ({ page }) => {
  const [panel] = await openView(page, 'Explosion', 'Solve');
  await choose(panel, 'Model', 'radial');
  await fillAll(panel, { 'Inner Radius': 3, 'At Distance': 6, Distance: 6 });
  await box(panel, 'Exponent').fill(await panel.locator('#fit b').textContent());
  await press(panel, 'Hits to kill');
  await box(panel, 'Health').fill('100');
  await expect(stat(panel, 'Hits to kill')).toHaveText('2');
});

test('a sheet follows the form’s values that it uses, and says when its text has moved on', async ({
  page,
}) => {
  const panel = await openTab(page, 'Explosion');
  await openSection(panel, 'Calculate a whole sheet');
  await box(panel, 'Sheet').fill('name,sigma\nGrenade,5');
  await press(panel, 'Calculate sheet');
  const damage = panel.locator('.sheet:not(.stale) td.result');
  await expect(damage).toHaveText('60.6531');
  await box(panel, 'Max Damage').fill('200');
  await expect(damage).toHaveText('121.306');
  await box(panel, 'Sheet').fill('name,sigma\nGrenade,6');
  await expect(panel.locator('#sheet-summary')).toContainText('Out of date');
  await expect(panel.getByRole('button', { name: 'Save CSV: explosion sheet' })).toBeHidden();
});

test('a tough target has a table, and so has all of a pinned curve', async ({ page }) => {
  const [panel] = await openView(page, 'Explosion', 'Hits to kill');
  await box(panel, 'Health').fill('1000');
  // 20 sqrt(2 ln 1.1)
  await expect(cells(panel, 1)).toHaveText(['11', '0.0001', '8.7320']);

  await press(panel, 'Curve');
  await choose(panel, 'Model', 'radial');
  await press(panel, 'Quake rocket');
  await box(panel, 'Max Distance').fill('160');
  await press(panel, 'Pin to compare');
  await press(panel, 'Linear (Unity, Source)');
  await expect(panel.getByRole('row', { name: '160 0.00 40.00' })).toBeVisible();
  await expect(panel.getByRole('row', { name: '5 50.00 117.50' })).toBeVisible();
});

test('an engine switch says what it converted and what overrides the new engine', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await choose(panel, 'Mode', 'time');
  await choose(panel, 'Engine', 'roblox');
  await expect(panel.locator('#engine-note')).toContainText('Flight Time from 2 s to 0.8452 s');
  await choose(panel, 'Engine', 'jolt');
  await expect(box(panel, 'Flight Time')).toHaveValue('2');

  await openSection(panel, 'Engine settings');
  await box(panel, 'Damping').fill('0.3');
  await choose(panel, 'Engine', 'godot');
  await expect(panel.locator('#engine-note')).toHaveText(
    'Your own settings override this engine’s: Damping.',
  );
  await expect(panel.locator('.override')).toHaveText('Overrides the engine’s 0.1.');
  await expect(panel.locator('summary', { hasText: 'Engine settings' })).toContainText('1 changed');
  await choose(panel, 'Engine', 'roblox');
  await expect(panel.locator('.override')).toHaveText('This engine doesn’t use it.');
});

test('on the page, yaw is from the engine’s own forward, and a stored link keeps its own', async ({
  page,
}) => {
  const panel = await openTab(page, 'Projectile');
  for (const [engine, label, yaw] of [
    ['godot', '−Z', '-90.00°'],
    ['roblox', '−Z', '-90.00°'],
    ['jolt', '.Z', '90.00°'],
  ]) {
    await choose(panel, 'Engine', engine);
    await expect(stat(panel, `Yaw from ${label}`)).toHaveText(yaw);
  }
  await page.goto('/#v=1&tab=projectile&projectile.engine=godot&end=1');
  await expect(stat(panel, 'Yaw')).toHaveText('-90.00°');
  await page.goto('/#v=1&tab=projectile&projectile.engine=godot&projectile.forward=auto&end=1');
  await expect(stat(panel, 'Yaw from .Z')).toHaveText('90.00°');
});
