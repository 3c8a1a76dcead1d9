import { expectAccessible, openTab, test } from './support.js';

for (const name of ['Impact', 'Explosion', 'Projectile', 'Weapons']) {
  for (const colorScheme of ['light', 'dark']) {
    test(`${name} passes axe, ${colorScheme}`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      const panel = await openTab(page, name);
      for (const summary of await panel.locator('summary').all()) await summary.click();
      await expectAccessible(page);
      await panel.getByRole('textbox').first().fill('1');
      await panel.locator('.inputs').getByRole('textbox').first().fill('oops');
      await expectAccessible(page);
    });
  }
}
