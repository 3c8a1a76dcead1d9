import { build } from 'esbuild';
import { box, expect, host, openSection, press, test } from './support.js';

test('a new calculator needs only a descriptor and views, and may go without sheets and code', async ({
  page,
}) => {
  const { outputFiles } = await build({
    entryPoints: ['tests/e2e/new-calculator/crate.ts'],
    bundle: true,
    write: false,
    loader: { '.css': 'text' },
    define: { 'import.meta.url': '""' },
  });
  await host(
    page,
    '<hitlab-crate point="0 0.25" caption="AK/47~3b <b>" body="size:2,2,2" nailed></hitlab-crate>',
  );
  await page.addScriptTag({ content: outputFiles[0].text });
  await expect(page.locator('#answer-label')).toHaveText('AK/47; <b>');
  await expect(page.locator('#answer')).toHaveText('0.00');
  await expect(page.locator('.tools summary')).toHaveText(['How it works']);

  await openSection(page, 'The crate');
  await page.getByRole('checkbox', { name: 'Nailed down' }).uncheck();
  // 0.25 x 10 / 5, over (2² + 2²) / 12.
  await expect(page.locator('#answer')).toHaveText('-0.75');
  await box(page, 'Size x').fill('-1');
  await expect(page.getByRole('alert')).toContainText('Body: Each part of Size must be 0 or more.');
  await press(page, 'Undo');
  await box(page, 'Caption').fill('x'.repeat(31));
  await expect(box(page, 'Caption')).toHaveAccessibleDescription('Caption can have at most 30 characters.');
  await box(page, 'Caption').fill('1,000 "crates"');
  expect(
    await page.locator('hitlab-crate').evaluate((node) => [node.caption, node.nailed, node.body.size]),
  ).toEqual(['1,000 "crates"', false, [2, 2, 2]]);
});
