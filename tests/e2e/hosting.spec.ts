import { cpSync, readFileSync } from 'node:fs';
import { serve } from '../../tools/lib/static-server.mjs';
import { expect, FILE_URL, openTab, test } from './support.js';

const SUB_PATH = 'someone/my games/hitlab/v1/';

const licenceOf = (file) => readFileSync(file, 'utf8').trimEnd();

/** Serves a copy of dist/ that has nothing above it, so a path from the root is not found. */
const hosted = test.extend({
  site: async ({ page: _ }, use, testInfo) => {
    const root = testInfo.outputPath('host');
    cpSync('dist', `${root}/${SUB_PATH}`, { recursive: true, filter: (file) => !file.endsWith('types') });
    const server = await serve(root);
    await use(new URL(SUB_PATH, server.url).href);
    await server.close();
  },
});

async function expectWholePage(page, url) {
  for (const name of ['Explosion', 'Projectile', 'Impact']) {
    const panel = await openTab(page, name, url);
    await expect(panel.locator('#answer')).toHaveText(/\d/);
  }
  await expect(page).toHaveTitle(/^Hitlab: /);
  await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /explosion damage/);
  const iconWidth = await page.locator('link[rel=icon]').evaluate(async (link) => {
    const icon = Object.assign(new Image(), { src: link.href });
    await icon.decode();
    return icon.naturalWidth;
  });
  expect(iconWidth).toBeGreaterThan(0);
}

hosted('the page works under a deep sub-path, and asks for nothing outside it', async ({ page, site }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await expectWholePage(page, site);
  expect(requests).toEqual(expect.arrayContaining([`${site}hitlab-page.js`, `${site}page.css`]));
  expect(requests.filter((url) => url.startsWith('http') && !url.startsWith(site))).toEqual([]);
});

test('the page works from disk, with its title, description and icon', async ({ page }) => {
  await expectWholePage(page, FILE_URL);
});

hosted('the footer links to the licences of all that is bundled', async ({ page, site, request }) => {
  await page.goto(site);
  const url = await page.getByRole('link', { name: 'Licences' }).evaluate((link) => link.href);
  expect(url).toBe(`${site}licenses.txt`);
  const text = await (await request.get(url)).text();

  expect(text).toContain(licenceOf('LICENSE'));
  expect(text).toContain(licenceOf('node_modules/chart.js/LICENSE.md'));
  expect(text).toContain(licenceOf('node_modules/lit-html/LICENSE'));
  // Only Chart.js asks for this one, so no list of direct dependencies has it.
  expect(text).toContain(licenceOf('node_modules/@kurkle/color/LICENSE'));
  expect(text).toMatch(/Copyright .* Emscripten authors/);
  expect(text).toContain('musl as a whole is licensed under');
  expect(text).toContain('The libc++ library is dual licensed');
  expect(text).not.toMatch(/^- (esbuild|typescript|jolt-physics) /m);
});

test("the script's first line points to the notices", () => {
  const [firstLine] = readFileSync('dist/hitlab.js', 'utf8').split('\n', 1);
  expect(firstLine).toMatch(/^\/\*! Hitlab .* licenses\.txt\. \*\/$/);
});
