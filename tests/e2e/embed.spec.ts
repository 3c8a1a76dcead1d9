import { box, expect, host, openSection, pixels, press, SCRIPT, test } from './support.js';

const BLAST = '<hitlab-explosion sigma="5" max-distance="12"></hitlab-explosion>';

const isPainted = (canvas) =>
  canvas.evaluate((element) =>
    element.getContext('2d').getImageData(0, 0, element.width, element.height).data.some(Boolean),
  );

test('attributes and properties set inputs, and an event reports each result', async ({ page }) => {
  await host(
    page,
    `${BLAST}<script>var seen = []; addEventListener('hitlab-result', (event) => seen.push(event.detail));
    document.querySelector('hitlab-explosion').maxDamage = 200;</script>${SCRIPT}`,
  );
  const element = page.locator('hitlab-explosion');
  await expect(page.locator('#answer')).toHaveText('121.31');
  await element.evaluate((node) => node.setAttribute('distance', '0 m'));
  await expect(page.locator('#answer')).toHaveText('200.00');
  await box(page, 'Sigma').fill('7');
  expect(await element.evaluate((node) => [node.sigma, node.maxDistance, node.result.damage])).toEqual([
    7, 12, 200,
  ]);
  await box(page, 'Sigma').fill('0');
  const seen = await page.evaluate(() => globalThis.seen);
  expect(seen.map(({ calculator, input, result }) => [calculator, input.sigma, result.ok])).toEqual([
    ['explosion', 5, true],
    ['explosion', 5, true],
    ['explosion', 7, true],
    ['explosion', 0, false],
  ]);
  await press(page, 'Reset');
  await expect(box(page, 'Sigma')).toHaveValue('5');
  await expect(page).toHaveURL(/host\.html$/);
});

test('inputs that are left out take the default shot in the engine’s units', async ({ page }) => {
  await host(page, `${SCRIPT}<hitlab-projectile engine="unreal"></hitlab-projectile>`);
  const element = page.locator('hitlab-projectile');
  const shot = () => element.evaluate((node) => [node.speed, node.target]);
  // 90 - asin(980 * 3000 / 2000²) / 2
  await expect(page.locator('#answer')).toHaveText('66.35°');
  expect(await shot()).toEqual([2000, [3000, 0, 0]]);

  await box(page, 'Target x').fill('25');
  await element.evaluate((node) => node.setAttribute('engine', 'jolt'));
  expect(await shot()).toEqual([20, [25, 0, 0]]);
  await element.evaluate((node) => Object.assign(node, { speed: 20, engine: 'unreal' }).reset());
  expect(await shot()).toEqual([20, [3000, 0, 0]]);
  await element.evaluate((node) => Object.assign(node, { speed: undefined }));
  expect(await shot()).toEqual([2000, [3000, 0, 0]]);
});

test('panels, locks, the theme and CSS variables', async ({ page }) => {
  await host(
    page,
    `${SCRIPT}<hitlab-explosion panels="chart" theme="dark"></hitlab-explosion>
    <hitlab-impact lock="mass" style="--hitlab-accent: rgb(1, 2, 3)"></hitlab-impact>`,
  );
  const [chartOnly, locked] = [page.locator('hitlab-explosion'), page.locator('hitlab-impact')];
  await expect(chartOnly.locator('.dark canvas')).toBeVisible();
  await expect(chartOnly.locator('input, table, output, details, .views')).toHaveCount(0);
  await expect(box(locked, 'Target Mass')).not.toBeEditable();
  await expect(box(locked, 'Ray Magnitude')).toBeEditable();
  await expect(locked.locator('#answer')).toHaveCSS('color', 'rgb(1, 2, 3)');
});

test('a bad attribute shows a message, as text, until it is fixed', async ({ page }) => {
  await host(
    page,
    `${SCRIPT}<hitlab-explosion panels="chart graph" sigma="<b>x" maxdistance="3" class="a" data-v-1 health="-1"></hitlab-explosion>`,
  );
  await expect(page.getByRole('alert')).toHaveText([
    /panels can’t hold “graph”/,
    /no attribute “maxdistance”. Did you mean max-distance\?/,
    /attribute health is not valid/,
    /attribute sigma is not valid. “<b>x” is not a number/,
  ]);
  await page.locator('hitlab-explosion').evaluate((node) => node.removeAttribute('sigma'));
  await expect(page.locator('canvas')).toBeVisible();
});

test('it lays out by its container, ignores host CSS, and follows the host’s switch', async ({ page }) => {
  await host(
    page,
    `<style>html { font-size: 40px } body { letter-spacing: 9px; text-transform: uppercase; line-height: 5 }
    input, canvas, button { display: none !important } .night { color: #eee }</style>${SCRIPT}<div style="width: 400px">${BLAST}</div>`,
  );
  const sideBySide = async () =>
    (await page.locator('.inputs').boundingBox()).x < (await page.locator('.pictures').boundingBox()).x;
  await expect(box(page, 'Sigma')).toBeVisible();
  await expect(page.locator('#answer-label')).toHaveCSS('text-transform', 'none');
  await expect(page.locator('#answer-label')).toHaveCSS('font-size', '14px');
  expect(await sideBySide()).toBe(false);
  await page.locator('body > div').evaluate((div) => div.style.setProperty('width', '900px'));
  expect(await sideBySide()).toBe(true);
  await expect(page.locator('.root')).toHaveClass(/light/);
  await page.evaluate(() => document.body.classList.add('night'));
  await expect(page.locator('.root')).toHaveClass(/dark/);
  expect(
    await page.evaluate(() => [document.styleSheets.length, document.adoptedStyleSheets.length]),
  ).toEqual([1, 0]);
});

test('typing stays inside, and the host’s shortcuts still work', async ({ page }) => {
  await host(
    page,
    `${SCRIPT}${BLAST}<script>var keys = []; addEventListener('keydown', (event) => keys.push(event.key))</script>`,
  );
  for (const key of ['/', 's', 'Control+k']) await box(page, 'Sigma').press(key);
  await page.getByRole('button', { name: 'Reset' }).press('/');
  expect(await page.evaluate(() => globalThis.keys)).toEqual(['Control', 'k', '/']);
});

test('twenty elements and two scripts share one instance, and draw only when seen', async ({ page }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    globalThis.instances = 0;
    WebAssembly.instantiate = (...given) => ++globalThis.instances && instantiate(...given);
  });
  await host(page, `${SCRIPT}${BLAST.repeat(20)}${SCRIPT}`);
  await expect(page.locator('#answer')).toHaveText(Array(20).fill('60.65'));
  await expect.poll(() => isPainted(page.locator('canvas').first())).toBe(true);
  const last = page.locator('canvas').last();
  expect(await isPainted(last)).toBe(false);
  await last.scrollIntoViewIfNeeded();
  await expect.poll(() => isPainted(last)).toBe(true);
  expect(await page.evaluate(() => globalThis.instances)).toBe(1);
});

test('it survives a hidden tab and being moved, and is freed when removed', async ({ page }) => {
  await host(
    page,
    `${SCRIPT}<div hidden>${BLAST}<hitlab-projectile view="range"></hitlab-projectile><hitlab-impact></hitlab-impact></div><main></main>`,
  );
  await expect(page.locator('#answer')).toHaveCount(3);
  await page.evaluate(() => document.querySelector('div').removeAttribute('hidden'));
  await box(page, 'Sigma').fill('20');
  await press(page, 'Fire');
  await page.evaluate(() => document.querySelector('main').append(...document.querySelector('div').children));
  await expect(page.locator('#answer').first()).toHaveText('96.92');
  await page.locator('canvas').first().scrollIntoViewIfNeeded();
  await expect.poll(() => isPainted(page.locator('canvas').first())).toBe(true);

  await page.evaluate(async () => {
    const fresh = ['impact', 'explosion', 'projectile'].map((name) =>
      document.createElement(`hitlab-${name}`),
    );
    for (const element of fresh) {
      document.querySelector('main').replaceChildren(element);
      scrollTo(0, 0);
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
    document.querySelector('main').replaceChildren();
    globalThis.references = fresh.map((element) => new WeakRef(element));
  });
  await expect
    .poll(async () => {
      await page.requestGC();
      return page.evaluate(() => globalThis.references.filter((reference) => reference.deref()).length);
    })
    .toBe(0);
});

test('it works under a strict content security policy, on a page that isn’t UTF-8', async ({ page }) => {
  const headers = {
    'content-type': 'text/html; charset=windows-1252',
    'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
  };
  await page.route('**/hitlab.js', async (route) =>
    route.fulfill({ response: await route.fetch(), headers: { 'content-type': 'text/javascript' } }),
  );
  await host(
    page,
    `${SCRIPT}<hitlab-impact></hitlab-impact><hitlab-explosion view="map"></hitlab-explosion>`,
    headers,
  );
  const impact = page.locator('hitlab-impact');
  await expect(impact.locator('.formula')).toHaveText(
    '250 × (1 − 10 / 50) × cos 15° × (1 + 0.2) / 5 = 46.36',
  );
  await box(impact, 'Impact Angle').fill('60°');
  await expect(impact.locator('#answer')).toHaveText('24.00');
  await expect(impact.locator('#answer')).toHaveCSS('font-weight', '700');
  await expect.poll(() => isPainted(impact.locator('canvas'))).toBe(true);
  await openSection(page.locator('hitlab-explosion'), 'Edit the blast');
  await expect.poll(() => isPainted(page.locator('#damage-map'))).toBe(true);
});

test('a chart redrawn for the other theme looks as if it began in it', async ({ page }) => {
  await host(
    page,
    `${SCRIPT}<hitlab-explosion panels="chart" theme="dark"></hitlab-explosion><hitlab-explosion panels="chart"></hitlab-explosion>`,
  );
  const [dark, switched] = [page.locator('canvas').first(), page.locator('canvas').last()];
  await expect.poll(() => isPainted(switched)).toBe(true);
  await page
    .locator('hitlab-explosion')
    .last()
    .evaluate((node) => node.setAttribute('theme', 'dark'));
  await expect.poll(async () => (await pixels(switched)) === (await pixels(dark))).toBe(true);
});

test('a chart whose points moved looks as if it began with them', async ({ page }) => {
  const chart = (attributes) =>
    `<hitlab-explosion panels="chart" cutoff="5" ${attributes}></hitlab-explosion>`;
  await host(page, `${SCRIPT}${chart('sigma="0.5" distance="1"')}${chart('sigma="0.7" distance="2"')}`);
  const [fresh, moved] = [page.locator('canvas').first(), page.locator('canvas').last()];
  await expect.poll(() => isPainted(moved)).toBe(true);
  await page
    .locator('hitlab-explosion')
    .last()
    .evaluate((node) => Object.assign(node, { sigma: 0.5, distance: 1 }).sigma);
  await expect.poll(async () => (await pixels(moved)) === (await pixels(fresh))).toBe(true);
});
