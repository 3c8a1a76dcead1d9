// What each release's own page wrote: links, snippets, frames and column choices.
import { RELEASES, recorded } from '../released/releases.js';
import { MAPPED_SHEET, shownBy } from '../released/shown.mjs';
import { expect, host, openSheet, SCRIPT, test, tuneSheet } from './support.js';

const stored = RELEASES.flatMap((release) =>
  recorded(release, 'stored.jsonl').map((entry) => ({ release, ...entry })),
);

for (const { release, name, tab, fragment, markup, frame, shown } of stored.filter(({ shown }) => shown)) {
  test(`a link of ${release} opens whole: ${name}`, async ({ page }) => {
    await page.goto(`/#${fragment}`);
    await expect(page.getByRole('tab', { name: tab })).toHaveAttribute('aria-selected', 'true');
    for (const [each, expected] of Object.entries(shown)) {
      await page.getByRole('tab', { name: each }).click();
      expect(await shownBy(page.getByRole('tabpanel').locator(`hitlab-${each}`))).toMatchObject(expected);
    }
    await expect(page.locator('#link-problems')).toBeEmpty();
  });

  test(`the snippets of ${release} give the same answer: ${name}`, async ({ page }) => {
    await host(page, `${SCRIPT}${markup}<iframe src="index.html${frame.replaceAll('&', '&amp;')}"></iframe>`);
    for (const scope of [page, page.frameLocator('iframe').getByRole('tabpanel')]) {
      await expect(scope.locator('#answer')).toHaveText(shown[tab].answer);
      await expect(scope.locator('.notice.error')).toHaveCount(0);
    }
  });
}

for (const { release, storage } of stored.filter(({ storage }) => storage)) {
  test(`the column choices that ${release} stored are still used`, async ({ page }) => {
    await page.addInitScript((items) => Object.assign(localStorage, items), storage);
    const { panel, pick, results } = await openSheet(page, 'Weapons');
    await pick(MAPPED_SHEET.buffer);
    // 24 damage kills 100 health in five shots, with four gaps of 125 ms between them.
    await expect(results.first()).toHaveText('0.5');
    await tuneSheet(page);
    await expect(panel.locator('#answer')).toHaveText('0.500');
  });
}
