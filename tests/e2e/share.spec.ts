import { readFileSync } from 'node:fs';
import {
  box,
  choose,
  clipboard,
  expect,
  expectAccessible,
  FILE_URL,
  linked,
  openSection,
  openTab,
  press,
  spot,
  stat,
  test,
} from './support.js';

const stored = JSON.parse(readFileSync('tests/fixtures/stored-v1.json', 'utf8'));
const valuesOf = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('[role="tabpanel"]:not(#review-panel) > *')].map(
      ({ workspace }) => workspace.document.values,
    ),
  );

/** A stored answer is the form's. The map and the scene have headlines of their own, so they are checked and left. */
async function showFormsAnswer(scope) {
  await expect(scope.locator('#answer')).toBeVisible();
  for (const [picture, headline, chart] of [
    ['#damage-map', '20.00', 'Curve'],
    ['#ray-scene', '50.70', 'Force against angle'],
  ]) {
    if ((await scope.locator(picture).count()) === 0) continue;
    await expect(scope.locator('#answer')).toHaveText(headline);
    await press(scope, chart);
  }
}

for (const { name, fragment, answers, texts = [] } of stored.links) {
  test(`a version 1 link still opens whole: ${name}`, async ({ page }) => {
    await page.goto(`/#${fragment}`);
    for (const text of texts) await expect(page.getByRole('tabpanel')).toContainText(text);
    await expect(page.getByRole('tabpanel').locator('#answer')).toBeVisible();
    await expect(page.locator('#link-problems')).toBeEmpty();
    for (const [index, answer] of answers.entries()) {
      await page.getByRole('tab').nth(index).click();
      await showFormsAnswer(page.getByRole('tabpanel'));
      await expect(page.getByRole('tabpanel').locator('#answer')).toHaveText(answer);
    }
  });
}

for (const { markup, answer } of stored.snippets) {
  test(`a version 1 snippet still works: ${markup.slice(1, 18)}`, async ({ page }) => {
    await page.goto('/');
    await page
      .locator('main')
      .evaluate(
        (main, html) => main.replaceChildren(document.createRange().createContextualFragment(html)),
        markup,
      );
    await showFormsAnswer(page);
    await expect(page.locator('#answer')).toHaveText(answer);
    await expect(page.locator('.notice.error')).toHaveCount(0);
  });
}

test('Copy link and reload restore every tab, scene included', async ({ page }) => {
  const explosion = await openTab(page, 'Explosion', FILE_URL);
  await press(explosion, 'Pin to compare');
  await box(explosion, 'Sigma').fill('5');
  await page.getByRole('tab', { name: 'Projectile' }).click();
  const panel = page.getByRole('tabpanel');
  await choose(panel, 'Engine', 'roblox');
  await press(panel, 'Scene');
  await press(panel, 'Edit scene');
  await press(panel, 'Add sphere');
  await press(page, 'Copy link');
  const [link, values] = [await clipboard(page), await valuesOf(page)];
  expect(linked(link)).toMatchObject({ project: { engine: 'roblox' }, view: { tab: 'projectile' } });
  await expect(page).toHaveURL(link);
  await page.reload();
  await expect(panel.locator('canvas')).toHaveAccessibleName(/6 objects/);
  expect(await valuesOf(page)).toEqual(values);
});

test('a link keeps the open sections and the language of the code', async ({ page }) => {
  const panel = await openTab(page, 'Explosion');
  await openSection(panel, 'Tail and cutoff');
  await openSection(panel, 'Copy as code');
  await press(panel, 'Luau (Roblox)');
  await expect
    .poll(() => linked(page.url()).view)
    .toEqual({
      tab: 'explosion',
      views: { explosion: { language: 'luau' } },
      open: ['explosion.tail-and-cutoff', 'explosion.copy-as-code'],
    });
  const entries = await page.evaluate(() => history.length);
  await page.reload();
  await expect(box(panel, 'Cutoff')).toBeVisible();
  await expect(panel.locator('pre')).toContainText('local function explosionDamage');
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test('a link that gives only an engine opens with a shot in its units', async ({ page }) => {
  await page.goto('/#v=1&tab=projectile&projectile.engine=unreal&end=1');
  await expect(box(page.getByRole('tabpanel'), 'Target x')).toHaveValue('3000');
});

test('a long drag is one history entry, and Back undoes it', async ({ page }) => {
  await page.clock.install();
  const panel = await openTab(page, 'Projectile');
  await page.clock.runFor(2000);
  const before = await page.evaluate(() => history.length);
  await page.mouse.move(...(await spot(panel.locator('canvas'), 0.5, 0.7)));
  await page.mouse.down();
  for (const share of [0.45, 0.4, 0.35]) {
    await page.mouse.move(...(await spot(panel.locator('canvas'), share, 0.6)), { steps: 4 });
    await page.clock.runFor(2000);
  }
  await page.mouse.up();
  const dragged = await box(panel, 'Target x').inputValue();
  expect(await page.evaluate(() => history.length)).toBe(before + 1);
  await page.goBack();
  await expect(box(panel, 'Target x')).toHaveValue('30');
  await page.goForward();
  await expect(box(panel, 'Target x')).toHaveValue(dragged);
});

test('a link keeps a setting that is no longer the engine’s default', async ({ page }) => {
  await page.goto(
    '/#v=1&tab=projectile&projectile.engine=jolt&projectile.damping=0.2&projectile.gravity=9.81&end=1',
  );
  const panel = page.getByRole('tabpanel');
  await openSection(panel, 'Engine settings');
  await expect(box(panel, 'Damping')).toHaveValue('0.2');
  await expect(box(panel, 'Gravity')).toHaveValue('');
});

test('a damaged link says what it lost, as text, and keeps the rest', async ({ page }) => {
  await page.goto('/#v=1&tab=explosion&explosion.sigma=5&explosion.mu=<img src=x>&end=1');
  await expect(page.getByRole('tabpanel').locator('#answer')).toHaveText('60.65');
  await expect(page.locator('#link-problems')).toContainText(
    'Mu (explosion): “<img src=x>” is not a number.',
  );
  await expect(page.locator('#link-problems img')).toHaveCount(0);
});

test('both embed snippets carry the current values', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await choose(panel, 'Engine', 'godot');
  await choose(panel, 'Mode', 'time');
  await box(panel, 'Flight Time').fill('3');
  await box(panel, 'Target x').fill('40');
  await press(page, 'Embed');
  await expectAccessible(page);
  const snippets = [];
  for (const kind of ['script', 'iframe']) {
    await press(page, `Copy ${kind}`);
    await expect(page.getByRole('dialog')).toContainText(`${kind} snippet is copied`);
    snippets.push(await clipboard(page));
  }
  await page.route('**/host.html', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: `<link rel="icon" href="icon.svg">${snippets.join('')}`,
    }),
  );
  await page.goto('/host.html');
  const frame = page.frameLocator('iframe');
  for (const scope of [page, frame.getByRole('tabpanel')])
    await expect(stat(scope, 'Velocity to set')).toHaveText('(15.4479, 15.5421, 0.0000)');
  await expect(frame.getByRole('tablist')).toBeHidden();
  const before = await page.evaluate(() => history.length);
  await box(frame, 'Flight Time').fill('2');
  expect(await page.evaluate(() => history.length)).toBe(before);
});
