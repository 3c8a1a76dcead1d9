import { load } from 'hitlab';
import { CSS_VARIABLES, PANELS } from '../released/f82f73d/elements.mjs';
import { RELEASES } from '../released/releases.js';
import { box, expect, host, SCRIPT, test } from './support.js';

const camel = (name) => name.replace(/-./g, (part) => part[1].toUpperCase());

const surfaces = await Promise.all(
  RELEASES.map(async (release) => {
    const { ELEMENTS } = await import(`../released/${release}/elements.mjs`);
    return Object.entries(ELEMENTS).map(([name, surface]) => ({ release, name, ...surface }));
  }),
);

for (const { release, name, call, attributes, view, sections } of surfaces.flat()) {
  const tag = `hitlab-${name}`;

  test(`${tag} keeps the attributes, properties and events of ${release}`, async ({ page }) => {
    const locked = [...new Set(attributes.map(([attribute]) => attribute))].join(' ');
    await host(
      page,
      `<script>var seen = []; addEventListener('hitlab-result', ({ detail }) => seen.push(detail))</script>
      ${SCRIPT}<${tag} id="a" lock="all ${locked}" theme="light"></${tag}><${tag} id="b"></${tag}>`,
    );
    await expect(page.locator('#answer')).toHaveCount(2);
    for (const [attribute, text, value] of attributes) {
      const held = await page.evaluate(
        ([attribute, property, text, value]) => {
          const [a, b] = document.querySelectorAll('#a, #b');
          a.setAttribute(attribute, text);
          b[property] = value;
          return [a[property], b[property]];
        },
        [attribute, camel(attribute), text, value],
      );
      expect(held, attribute).toMatchObject([value, value]);
    }
    await expect(page.locator('.notice.error')).toHaveCount(0);
    const [detail, result] = await page.evaluate(() => [
      globalThis.seen.at(-1),
      document.querySelector('#b').result,
    ]);
    const lab = await load();
    const { input } = detail;
    const args = name === 'weapons' ? [input.weapon, input.enemy, input.fight] : [input];
    expect(detail).toEqual({ calculator: call, input, result: lab[call](...args) });
    expect(result).toEqual(detail.result);
    expect(result.ok).toBe(true);
  });

  if (Object.keys(sections).length === 0) continue;
  test(`links keep the sections that ${name} had in ${release}`, async ({ page }) => {
    for (const [id, content] of Object.entries(sections)) {
      await page.goto(`/#v=1&tab=${name}&${name}.view=${view}&open=${name}.${id}&end=1`);
      await expect(page.locator(`${tag} details[open]`)).toHaveCount(1);
      await expect(page.locator(`${tag} details[open] ${content}`).first()).toBeVisible();
    }
  });
}

test('hitlab-input fires for a reader’s change and for reset(), and not for the host’s', async ({ page }) => {
  await host(
    page,
    `<script>var inputs = 0; addEventListener('hitlab-input', () => inputs++)</script>${SCRIPT}<hitlab-impact mass="2"></hitlab-impact>`,
  );
  const element = page.locator('hitlab-impact');
  await box(page, 'Target Mass').fill('9');
  await element.evaluate((node) => Object.assign(node, { angle: 3 }).angle);
  expect(await page.evaluate(() => globalThis.inputs)).toBe(1);
  await element.evaluate((node) => node.reset());
  expect(await element.evaluate((node) => [globalThis.inputs, node.mass, node.angle])).toEqual([2, 2, 3]);
});

test('each panel can be shown alone', async ({ page }) => {
  await host(page, `${SCRIPT}<hitlab-explosion></hitlab-explosion>`);
  for (const [panels, content] of Object.entries(PANELS)) {
    await page
      .locator('hitlab-explosion')
      .evaluate((node, panels) => void Object.assign(node, { panels }), panels);
    await expect(page.locator(content).first()).toBeVisible();
    await expect(page.locator(panels === 'answer' ? 'form' : '#answer')).toHaveCount(0);
  }
});

test('every CSS variable reaches its place', async ({ page }) => {
  const style = CSS_VARIABLES.map(([name, value]) => `--hitlab-${name}: ${value}`).join(';');
  await host(page, `${SCRIPT}<hitlab-explosion style="width: 400px; ${style}"></hitlab-explosion>`);
  for (const [, value, selector, property] of CSS_VARIABLES)
    await expect(page.locator(selector)).toHaveCSS(property, value);
});
