import { box, expect, findColour, openView, spot, targetOf, test } from './support.js';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

/** A real finger, which the browser may take for a scroll. `during` runs after each move. */
async function swipe(page, [x, y], [dx, dy], during = async () => {}) {
  const client = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => client.send('Input.dispatchTouchEvent', { type, touchPoints });
  await send('touchStart', [{ x, y }]);
  for (let step = 1; step <= 10; step++) {
    await send('touchMove', [{ x: x + (dx * step) / 10, y: y + (dy * step) / 10 }]);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await during();
  }
  await send('touchEnd', []);
}

for (const [tab, view] of [
  ['Projectile', 'Trajectory'],
  ['Projectile', 'Scene'],
  ['Explosion', 'Solve'],
  ['Explosion', 'Map'],
  ['Impact', 'Scene'],
]) {
  test(`a swipe over ${tab}’s ${view} picture scrolls, and changes nothing`, async ({ page }) => {
    const [, canvas] = await openView(page, tab, view);
    const start = await spot(canvas, 0.25, 0.25);
    const [link, scrolled] = await page.evaluate(() => [location.hash, scrollY]);
    await swipe(page, start, [0, -120]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled + 50);
    expect(await page.evaluate(() => location.hash)).toBe(link);
  });
}

test('a finger on the target drags it, and a notice doesn’t move the picture meanwhile', async ({ page }) => {
  await page.goto('/#v=1&tab=projectile&projectile.target=38,0,0&end=1');
  const panel = page.getByRole('tabpanel');
  const canvas = panel.locator('canvas');
  await expect(box(panel, 'Target x')).toHaveValue('38');
  const start = await findColour(canvas, [0xb3, 0x20, 0x2f], 2);
  const place = await canvas.boundingBox();
  await swipe(page, start, [0, -90], async () => expect(await canvas.boundingBox()).toEqual(place));
  expect((await targetOf(panel))[1]).toBeGreaterThan(8);
  await expect(panel.getByRole('button', { name: /^Set Speed/ })).toBeInViewport({ ratio: 1 });
});

test('a sideways swipe turns the scene’s camera', async ({ page }) => {
  const [panel, canvas] = await openView(page, 'Projectile', 'Scene');
  await swipe(page, await spot(canvas, 0.2, 0.3), [100, 0]);
  expect(await panel.locator('hitlab-projectile').evaluate((node) => [node.azimuth, node.target])).toEqual([
    -68,
    [30, 0, 0],
  ]);
});
