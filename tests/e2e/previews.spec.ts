import { box, choose, drag, expect, openView, press, spot, targetOf, test } from './support.js';

async function hover(page, canvas, x = 0.42, y = 0.72) {
  await page.mouse.move(...(await spot(canvas, x, y)), { steps: 2 });
}

for (const way of ['reload', 'Back']) {
  test(`turning the camera keeps a typed target, through ${way}`, async ({ page }) => {
    const [panel, canvas] = await openView(page, 'Projectile', 'Scene');
    await box(panel, 'Target x').fill('28');
    await canvas.focus();
    await hover(page, canvas);
    await expect(box(panel, 'Target x')).not.toHaveValue('28');
    await drag(page, await spot(canvas, 0.42, 0.72), await spot(canvas, 0.6, 0.75));
    await page.mouse.move(5, 5);
    // A page without an icon of its own would make the browser ask for /favicon.ico, and log a 404.
    if (way === 'Back') await page.goto('about:blank');
    await (way === 'Back' ? page.goBack() : page.reload());
    expect(await targetOf(panel)).toEqual([28, 0, 0]);
  });
}

test('a hover reaches no value, event, link or history', async ({ page }) => {
  const [panel, canvas] = await openView(page, 'Projectile', 'Scene');
  const traces = () =>
    panel
      .locator('hitlab-projectile')
      .evaluate((node) => [node.target, node.result, location.hash, history.length, globalThis.events]);
  await page.evaluate(() => {
    globalThis.events = 0;
    for (const type of ['hitlab-result', 'hitlab-input']) addEventListener(type, () => globalThis.events++);
  });
  const before = await traces();
  await hover(page, canvas);
  await expect(panel.locator('#answer')).not.toHaveText('66.31°');
  expect(await traces()).toEqual(before);
});

test('what is typed or chosen under a resting pointer stays', async ({ page }) => {
  const [panel, canvas] = await openView(page, 'Projectile', 'Scene');
  await hover(page, canvas);
  await box(panel, 'Target x').fill('25');
  await box(panel, 'Target y').pressSequentially('5');
  await hover(page, canvas, 0.43);
  await box(panel, 'Target y').fill('5');
  await page.mouse.move(5, 5);
  expect(await targetOf(panel)).toEqual([25, 5, 0]);

  await canvas.focus();
  await hover(page, canvas);
  await choose(panel, 'Engine', 'unreal');
  await page.mouse.move(5, 5);
  expect(await targetOf(panel)).toEqual([2500, 0, 500]);
});

test('a move of the mouse doesn’t cancel a flight', async ({ page }) => {
  const [panel, canvas] = await openView(page, 'Projectile', 'Scene');
  const [x, y] = await spot(canvas, 0.42, 0.72);
  await page.mouse.click(x, y);
  await page.mouse.move(x + 1, y);
  await expect(panel.getByRole('slider', { name: 'Time in flight' })).toHaveValue('200', { timeout: 10_000 });
});

test('arrow keys go on from a target that has been retyped', async ({ page }) => {
  const [panel, canvas] = await openView(page, 'Projectile', 'Scene');
  await press(panel, 'Top');
  await canvas.press('ArrowRight');
  await box(panel, 'Target x').fill('5');
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  await canvas.press('ArrowRight');
  const [x] = await targetOf(panel);
  expect(x).toBeGreaterThan(5);
  expect(x).toBeLessThan(7);
});
