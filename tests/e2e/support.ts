import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { inflateSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { LINK_DICTIONARY } from '../../web/src/project/link-dictionary.js';

export { expect };

export const FILE_URL = pathToFileURL('dist/index.html').href;

/** Fails any test whose page logs an error or asks for anything from another host. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on(
      'request',
      (request) =>
        /^(file:|data:|blob:|http:\/\/127\.0\.0\.1)/.test(request.url()) || faults.push(request.url()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },
  permissions: ['clipboard-read', 'clipboard-write'],
  viewport: { width: 1366, height: 768 },
});

export async function openTab(page, name, url = '/') {
  await page.goto(url);
  await page.getByRole('tab', { name }).click();
  const panel = page.getByRole('tabpanel', { name });
  await expect(panel.locator('#answer')).toBeVisible();
  return panel;
}

export const box = (scope, name) => scope.getByRole('textbox', { name });
export const press = (scope, name) =>
  scope.getByRole('button', { name, exact: typeof name === 'string' }).click();
export const choose = (scope, name, value) =>
  scope.getByRole('combobox', { name, exact: true }).selectOption(value);

/** A part that the item hasn't got is added, and its starting values are undone, which leaves its section open. */
export async function openSection(scope, title) {
  const opener = scope
    .locator('summary', { hasText: title })
    .or(scope.locator(`.add-part [title*="${title}"]`));
  const part = await opener.first().getAttribute('aria-label');
  await opener.first().click();
  if (part && part !== 'Add splash') await press(scope, 'Undo');
}

export const stat = (scope, label) =>
  scope.locator('dt', { hasText: new RegExp(`^${label}`) }).locator('+ dd');
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
export const pixels = (canvas) =>
  canvas.evaluate(async (element) => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    return element.toDataURL();
  });

/** A page position from shares of the canvas's width and height. */
export async function spot(canvas, x, y) {
  await canvas.scrollIntoViewIfNeeded();
  const area = await canvas.boundingBox();
  return [area.x + x * area.width, area.y + y * area.height];
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 5 });
  await page.mouse.up();
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

export const SCRIPT = '<script src="hitlab.js"></script>';

/** Opens a page of someone else's, beside Hitlab's files. */
export async function host(page, body, headers = {}) {
  await page.route('**/host.html', (route) =>
    route.fulfill({
      headers: { 'content-type': 'text/html; charset=utf-8', ...headers },
      body: `<!doctype html><link rel="icon" href="icon.svg"><body>${body}`,
    }),
  );
  await page.goto('/host.html');
}

export async function openView(page, tab, view) {
  const panel = await openTab(page, tab);
  await press(panel, view);
  return [panel, panel.locator('canvas')];
}

export async function fillAll(scope, values) {
  for (const [name, text] of Object.entries(values))
    await box(scope, new RegExp(`^${name}`)).fill(String(text));
}

export const cells = (panel, row) => panel.locator('tbody tr').nth(row).locator('th, td');

export const targetOf = (panel) =>
  Promise.all(['x', 'y', 'z'].map(async (axis) => Number(await box(panel, `Target ${axis}`).inputValue())));

/** The middle of everything drawn in one opaque colour, which is how a person finds a handle. */
export async function findColour(canvas, colour, radius = 3) {
  await canvas.scrollIntoViewIfNeeded();
  return canvas.evaluate(
    async (element, [red, green, blue, far]) => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      const { data, width } = element.getContext('2d').getImageData(0, 0, element.width, element.height);
      const matches = (cell) =>
        data[4 * cell] === red &&
        data[4 * cell + 1] === green &&
        data[4 * cell + 2] === blue &&
        data[4 * cell + 3] === 255;
      // Only a filled shape has the colour a few pixels away on every side; text and lines don't.
      const cell = Array.from({ length: data.length / 4 }, (_, index) => index).find((index) =>
        [0, far, -far, far * width, -far * width, 2 * width + 2, -2 * width - 2].every((step) =>
          matches(index + step),
        ),
      );
      const { left, top } = element.getBoundingClientRect();
      return [left + (cell % width), top + Math.floor(cell / width)];
    },
    [...colour, radius],
  );
}

export async function saved(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return readFileSync(await download.path());
}

export async function openSheet(page, tab) {
  const panel = await openTab(page, tab);
  await openSection(panel, 'Calculate a whole sheet');
  const pick = (content, name = 'weapons.csv') =>
    panel.locator('#sheet-file').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });
  return {
    panel,
    pick,
    names: panel.locator('.sheet tbody th'),
    results: panel.locator('.sheet:not(.stale) td.result'),
  };
}

/** Makes a weapon sheet's rows the items of a project, where its columns leave nothing to ask. */
export async function tuneSheet(page) {
  await press(page.getByRole('tabpanel'), 'Tune these weapons');
  await press(page.getByRole('dialog'), 'Use this data');
}

/** What a format 2 link holds, as Node's own zlib unpacks it. */
export function linked(address) {
  const packed = new URLSearchParams(new URL(address).hash.slice(1)).get('p');
  const dictionary = Buffer.from(LINK_DICTIONARY);
  return packed && JSON.parse(String(inflateSync(Buffer.from(packed, 'base64url'), { dictionary })));
}

/** The address bar's link comes to hold this, as the first item of a list. */
export const expectLinked = (page, list, item) =>
  expect.poll(() => linked(page.url())?.project[list][0]).toMatchObject(item);

/** Chooses an action from the menu beside a picker. */
export async function changeItem(scope, noun, action) {
  await press(scope, `Change this ${noun}`);
  await press(scope.getByRole('group', { name: `Change this ${noun}` }), action);
}

/** Fills in the box for a name, which Add, Duplicate and Rename open. */
export async function typeName(scope, name) {
  const input = scope.locator('.items input');
  await input.fill(name);
  await input.press('Enter');
}

export async function rename(scope, noun, name) {
  await changeItem(scope, noun, 'Rename');
  await typeName(scope, name);
}

export async function fileMenu(page, action) {
  await press(page, 'File');
  await press(page.getByRole('group', { name: 'File' }), action);
}

/** As in Firefox and Safari, where a file is uploaded and downloaded. */
export const withoutFileAccess = (context) =>
  context.addInitScript(() => {
    delete globalThis.showOpenFilePicker;
    delete globalThis.showSaveFilePicker;
  });

export async function openFile(page, content, name = 'hitlab.json') {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), fileMenu(page, 'Open…')]);
  const buffer = Buffer.from(
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  );
  await chooser.setFiles({ name, mimeType: 'application/json', buffer });
}

/** The names in the rows that a grid has drawn. */
export const gridNames = (grid) =>
  grid.locator('input.name').evaluateAll((boxes) => boxes.map(({ value }) => value));
