import { box, choose, drag, expect, openTab, pixels, press, spot, stat, targetOf, test } from './support.js';

test('each mode shows only its own inputs', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await press(panel, /Low arc/);
  await expect(stat(panel, 'Pitch')).toHaveText('23.69°');

  await box(panel, 'Target x').fill('10');
  await box(panel, 'Target y').fill('8');
  await choose(panel, 'Mode', 'angle');
  await expect(box(panel, /^Speed/)).toBeHidden();
  await box(panel, 'Pitch').fill('60°');
  await expect(panel.locator('#answer')).toHaveText('14.51');
  await expect(stat(panel, 'Velocity to set')).toHaveText('(7.2544, 12.5649, 0.0000)');
  await expect(stat(panel, 'Flight time')).toHaveText('1.378 s');

  await choose(panel, 'Mode', 'apex');
  await expect(stat(panel, 'Peak')).toHaveText('11.00 m');
  await box(panel, 'Peak Height').fill('15');
  await expect(stat(panel, 'Peak')).toHaveText('15.00 m');
  await box(panel, 'Peak Height').fill('');
  await expect(stat(panel, 'Peak')).toHaveText('11.00 m');

  await choose(panel, 'Mode', 'fixed');
  await expect(panel.locator('#answer-label')).toHaveText('Closest miss');
});

test('an unreachable target keeps the last aim and offers a speed with a margin', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await box(panel, 'Target x').fill('50');
  await expect(panel.locator('#unreachable')).toContainText('at least 22.1472 m/s');
  await expect(panel.locator('.stale #answer')).toHaveText('66.31°');
  await press(panel, 'Set Speed to 24.4 m/s');
  await expect(panel.locator('#unreachable')).toBeHidden();
  await expect(box(panel, /^Speed/)).toHaveValue('24.4');
});

test('the target follows the mouse and the arrow keys', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  const canvas = panel.locator('canvas');
  await drag(page, await spot(canvas, 0.6, 0.7), await spot(canvas, 0.45, 0.5));
  const [x, y] = await targetOf(panel);
  expect(x).toBeLessThan(30);
  expect(y).toBeGreaterThan(3);
  await canvas.press('ArrowRight');
  await canvas.press('ArrowDown');
  const [right, down] = await targetOf(panel);
  expect(right).toBeGreaterThan(x);
  expect(down).toBeLessThan(y);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, deviceScaleFactor: 2, viewport: { width: 360, height: 740 } });

  test('a tap moves the target, on a canvas as dense as the screen', async ({ page }) => {
    const panel = await openTab(page, 'Projectile');
    const canvas = panel.locator('canvas');
    await page.touchscreen.tap(...(await spot(canvas, 0.5, 0.5)));
    await expect(box(panel, 'Target y')).not.toHaveValue('0');
    expect(await canvas.evaluate(({ width, clientWidth }) => width / clientWidth)).toBe(2);
  });
});

test('Fire flies the shell to the target', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await press(panel, /Low arc/);
  const before = await pixels(panel.locator('canvas'));
  await press(panel, 'Fire');
  await expect(panel.getByRole('button', { name: 'Freeze' })).toBeVisible();
  await expect(panel.locator('#readout')).toContainText('1.64 s · position (30.00, 0.00, 0.00)');
  await expect(panel.getByRole('button', { name: 'Fire' })).toBeVisible();
  expect(await pixels(panel.locator('canvas'))).not.toBe(before);
});

test('with reduced motion, Fire goes straight to the hit', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const panel = await openTab(page, 'Projectile');
  await press(panel, 'Fire');
  expect(await panel.locator('#readout').textContent()).toContain('position (30.00, 0.00, 0.00)');
});
