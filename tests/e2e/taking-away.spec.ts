// What leaves the page is what is on screen.
import { box, clipboard, expect, host, openTab, openView, press, SCRIPT, test } from './support.js';

test('a snippet holds the values of views that are not shown', async ({ page }) => {
  const [panel] = await openView(page, 'Explosion', 'Hits to kill');
  await box(panel, 'Health').fill('175');
  await press(panel, 'Curve');
  await press(page, 'Embed');
  const snippet = await page.locator('#script-snippet').inputValue();
  await host(page, SCRIPT + snippet.split('\n')[1]);
  await press(page, 'Hits to kill');
  await expect(box(page, 'Health')).toHaveValue('175');
});

for (const [fragment, lines] of [
  [
    'explosion&explosion.view=kills&explosion.health=175',
    ['Health: 175', 'Hits to kill: 2', 'Hits to kill by distance'],
  ],
  ['explosion&explosion.view=map', ['2\t7.81\t100\t92.66', 'Position (-6, 5, 0), Width 2']],
  ['explosion&explosion.pinned=sigma:5', ['5\t96.92\t60.65', 'Pinned Curve: Model Gaussian']],
  ['explosion&explosion.view=solve', ['Solved Sigma: 6.79458', 'Wanted Damage: 50']],
  ['impact&impact.view=scene', ['Change of spin (rad/s): (0.00, 0.00, -52.44)', 'Ray Towards (m): (4, 1.7)']],
  [
    'impact&open=impact.solve-backwards',
    ['Wanted Force (N): 100', 'Ray Magnitude for the wanted force: 539.207'],
  ],
  [
    'projectile&projectile.view=range&projectile.arc=low',
    ['This arc is blocked by Box 2 after 0.87 s.', 'Arc: Low'],
  ],
]) {
  test(`Copy Results holds all of ${fragment}`, async ({ page }) => {
    await page.goto(`/#v=1&tab=${fragment}&end=1`);
    await press(page.getByRole('tabpanel'), 'Copy Results');
    for (const line of lines) await expect.poll(() => clipboard(page)).toContain(line);
  });
}

test('nothing is copied or saved while a box is bad, and the page says why', async ({ page }) => {
  const panel = await openTab(page, 'Explosion');
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await page.evaluate(() => navigator.clipboard.writeText('untouched'));
  await box(panel, 'Sigma').fill('wide');
  for (const [name, what] of [
    ['Copy link', 'The link'],
    ['Embed', 'The snippet'],
    [/^Save CSV/, 'The table'],
    [/^Copy: /, 'Table'],
    [/^Save PNG/, 'The picture'],
  ]) {
    await press(page, name);
    await expect(panel.locator('.status')).toHaveText(
      `${what} would be out of date. Fix this first: Sigma: “wide” is not a number.`,
    );
    await expect(box(panel, 'Sigma')).toBeFocused();
  }
  await expect(page.getByRole('dialog')).toBeHidden();
  expect([downloads, await clipboard(page)]).toEqual([[], 'untouched']);

  await page.getByRole('tab', { name: 'Impact' }).click();
  await press(page, 'Copy link');
  await expect(page.getByRole('tabpanel').locator('.status')).toContainText(
    'Blast 1 has an invalid value, which the link leaves out.',
  );
});

test('a reload just after typing keeps every digit', async ({ page }) => {
  const panel = await openTab(page, 'Impact');
  for (const text of ['1250', '1.23456789']) {
    await box(panel, 'Ray Magnitude').selectText();
    await page.keyboard.type(text);
    // From the page itself, since a reload by the driver can overtake the page's last word to the browser.
    await Promise.all([page.waitForEvent('load'), page.evaluate(() => location.reload())]);
    await expect(box(panel, 'Ray Magnitude')).toHaveValue(text);
  }
});
