import { expect, openTab, press, test } from './support.js';

const QUIET_MILLISECONDS = 400;

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const request = window.requestAnimationFrame;
    window.framesRequested = 0;
    window.requestAnimationFrame = (callback) => {
      window.framesRequested++;
      return request(callback);
    };
  }),
);

const framesRequested = (page) => page.evaluate(() => window.framesRequested);

/** The last action may still have a frame to finish, but a loop never leaves a quiet spell. */
async function expectIdle(page) {
  await expect(async () => {
    const before = await framesRequested(page);
    await page.waitForTimeout(QUIET_MILLISECONDS);
    expect(await framesRequested(page)).toBe(before);
  }).toPass({ timeout: 5000 });
}

for (const [tab, views] of [
  ['Impact', ['Scene']],
  ['Explosion', ['Hits to kill', 'Solve', 'Map']],
  ['Projectile', ['Scene']],
]) {
  test(`${tab} requests no frames while idle`, async ({ page }) => {
    const panel = await openTab(page, tab);
    await panel.locator('canvas').hover();
    await expectIdle(page);
    for (const view of views) {
      await press(panel, view);
      await expectIdle(page);
    }
  });
}

for (const view of [undefined, 'Scene']) {
  test(`frames stop once Fire has finished in the ${view ?? 'chart'}`, async ({ page }) => {
    const panel = await openTab(page, 'Projectile');
    if (view) await press(panel, view);
    const before = await framesRequested(page);
    await press(panel, 'Fire');
    await expect(panel.getByRole('slider', { name: 'Time in flight' })).toHaveValue('200', {
      timeout: 10_000,
    });
    expect(await framesRequested(page)).toBeGreaterThan(before);
    await expectIdle(page);
  });
}
