import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { BLOCKS } from '../manual.mjs';
import {
  box,
  choose,
  expect,
  expectAccessible,
  expectLinked,
  host,
  openSection,
  openTab,
  press,
  SCRIPT,
  test,
} from './support.js';

test('every link of the manual leads to a file, and to a heading in it', () => {
  for (const name of readdirSync('dist/manual').filter((file) => file.endsWith('.html'))) {
    const links = readFileSync(`dist/manual/${name}`, 'utf8').matchAll(/<\w+ [^<>]*(?:href|src)="([^":]*)"/g);
    for (const [, address] of links) {
      const [file, heading] = address.split('#');
      const target = path.join('dist/manual', file || name);
      expect(existsSync(target), `${name}: ${address}`).toBe(true);
      if (heading && !heading.includes('='))
        expect(readFileSync(target, 'utf8'), `${name}: ${address}`).toContain(`id="${heading}"`);
    }
  }
});

test('the manual has live calculators, and fits a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/');
  await page.getByRole('link', { name: 'Manual' }).click();
  await page.getByRole('link', { name: 'Weapons', exact: true }).click();
  await expect(page.locator('hitlab-weapons #answer')).toHaveText('4');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);
});

test('each link of the recipes opens its starter', async ({ page }) => {
  await page.goto('/manual/recipes.html');
  const links = await page.locator('a[href*="#start="]').evaluateAll((all) => all.map(({ href }) => href));
  expect(links).toHaveLength(6);
  for (const link of links) {
    await page.goto('about:blank');
    await page.goto(link);
    await expect(page.getByRole('tabpanel').locator('#task')).toContainText('Try this');
    await expect(page.locator('#link-problems')).toBeEmpty();
  }
});

test('the manual’s sample log shows the damping that the manual says', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await choose(panel, 'Engine', 'unity');
  await box(panel, 'Speed').fill('30');
  await openSection(panel, 'My shot misses');
  await panel.locator('textarea').first().fill(readFileSync('dist/manual/sample-log.txt', 'utf8'));
  await press(panel, 'Use the fitted settings');
  await expectLinked(page, 'projectiles', { damping: 0.3 });
  await expect(panel.locator('#unreachable')).toHaveCount(0);
});

for (const { name, text } of BLOCKS.filter(({ language }) => language === 'html')) {
  test(`the calculators of ${name} give a result`, async ({ page }) => {
    await host(page, text.includes(SCRIPT) ? text : SCRIPT + text);
    await expect(page.locator('#answer')).toHaveText(text.match(/<hitlab-/g).map(() => /\d/));
    await expect(page.locator('.notice.error')).toHaveCount(0);
    // 100 exp(-5² / 50).
    if (text.includes('document.title')) await expect(page).toHaveTitle('60.7 damage');
  });
}

test('the example links of the page on projects open whole', async ({ page }) => {
  const fragments = readFileSync('docs/projects.md', 'utf8').match(/#(start|v)=[^`<]+(?=`)/g);
  expect(fragments).toHaveLength(2);
  for (const fragment of fragments) {
    await page.goto('about:blank');
    await page.goto(`/${fragment}`);
    await expect(page.getByRole('tabpanel').locator('#answer')).toHaveText(/\d/);
    await expect(page.locator('#link-problems')).toBeEmpty();
  }
});

test('a browser imports index.js without a bundler', async ({ page }) => {
  await host(
    page,
    `<script type="module">
      import { load, runSheet } from './index.js';
      document.body.textContent = runSheet(await load(), 'weapon', 'damage\\n30').rows[0].result.shots;
    </script>`,
  );
  await expect(page.locator('body')).toHaveText('4');
});

test('the embed dialog previews the panels and locks that its snippets hold', async ({ page }) => {
  await openTab(page, 'Impact');
  await press(page, 'Embed');
  const dialog = page.getByRole('dialog');
  const preview = dialog.getByRole('group', { name: 'Preview' });
  await expect(preview.locator('canvas')).toBeVisible();
  await dialog.getByRole('checkbox', { name: 'Picture' }).uncheck();
  await dialog.getByRole('checkbox', { name: 'Target Mass' }).check();
  await expect(preview.locator('canvas')).toBeHidden();
  await expect(box(preview, 'Target Mass')).not.toBeEditable();
  await expect(dialog.locator('#script-snippet')).toHaveValue(
    /panels="answer inputs views table tools" lock="mass"/,
  );
  await expect(dialog.locator('#iframe-snippet')).toHaveValue(/lock=mass#/);
});

test('a record attribute takes kebab-case names', async ({ page }) => {
  await host(
    page,
    '<script src="hitlab.js"></script><hitlab-explosion pinned="max-damage:70;maxDistance:9"></hitlab-explosion>',
  );
  await expect(page.locator('#answer')).toBeVisible();
  expect(await page.locator('hitlab-explosion').evaluate(({ pinned }) => pinned)).toMatchObject([
    { maxDamage: 70, maxDistance: 9 },
  ]);
});
