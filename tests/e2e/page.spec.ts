import { box, expect, FILE_URL, openSection, openTab, test } from './support.js';

const FIRST_ANSWERS = { Impact: '46.36', Explosion: '96.92', Projectile: '66.31°', Weapons: '0.300' };

for (const [name, answer] of Object.entries(FIRST_ANSWERS)) {
  test(`${name} works from disk`, async ({ page }) => {
    const panel = await openTab(page, name, FILE_URL);
    await expect(panel.locator('#answer')).toHaveText(answer);
  });

  test(`${name} has its inputs, answer and picture on the first screen`, async ({ page }) => {
    const panel = await openTab(page, name);
    for (const part of ['#answer', 'canvas', '.inputs'])
      await expect(panel.locator(part)).toBeInViewport({ ratio: 1 });
  });

  test(`${name} fits a phone, and keeps the answer in view while editing`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    const panel = await openTab(page, name);
    for (const part of [panel.locator('#answer'), panel.getByRole('textbox').first()])
      await expect(part).toBeInViewport({ ratio: 1 });
    await panel.locator('.inputs').getByRole('textbox').last().click();
    await expect(panel.locator('#answer')).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test(`${name} explains itself as a game model`, async ({ page }) => {
    const panel = await openTab(page, name);
    await openSection(panel, 'How it works');
    await expect(panel.locator('.prose')).toContainText(/not (an )?engineering/);
  });
}

test('tabs follow the keyboard and keep what was typed', async ({ page }) => {
  const impact = await openTab(page, 'Impact');
  await box(impact, 'Target Mass').fill('1,000');
  await page.getByRole('tab', { name: 'Impact' }).focus();
  for (const [key, name] of [
    ['ArrowLeft', 'Review'],
    ['ArrowRight', 'Impact'],
    ['End', 'Review'],
    ['ArrowLeft', 'Weapons'],
    ['Home', 'Impact'],
  ]) {
    await page.keyboard.press(key);
    await expect(page.getByRole('tab', { selected: true })).toHaveText(name);
    await expect(page.getByRole('tab', { selected: true })).toBeFocused();
  }
  await expect(box(impact, 'Target Mass')).toHaveValue('1,000');
});

test('the theme button darkens the calculators, and is remembered', async ({ page }) => {
  const panel = await openTab(page, 'Impact');
  await page.getByRole('button', { name: 'Switch between light and dark' }).click();
  await expect(panel.locator('.root')).toHaveClass(/dark/);
  await page.reload();
  await expect(panel.locator('.root')).toHaveClass(/dark/);
});

test('the page says so when WebAssembly is missing', async ({ page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto('/');
  await expect(page.getByRole('tabpanel').getByRole('alert')).toContainText('could not start WebAssembly');
});
