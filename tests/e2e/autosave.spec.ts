// The browser's storage: where a person left off, recent projects, and two tabs.
import { readFileSync } from 'node:fs';
import {
  box,
  clipboard,
  expect,
  expectAccessible,
  FILE_URL,
  fileMenu,
  openSheet,
  openTab,
  press,
  test,
  tuneSheet,
} from './support.js';

const damage = (page) => box(page.getByRole('tabpanel'), /^Damage/);
const recent = (page) => page.locator('.recent .open');
const storedDamages = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith('hitlab-project:'))
      .map(([, text]) => JSON.parse(text).project.weapons[0].damage)
      .sort(),
  );

async function openBare(context, url = '/') {
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

test('the bare address opens where the work was left, from disk too', async ({ page, context }) => {
  for (const url of ['/', FILE_URL]) {
    const panel = await openTab(page, 'Weapons', url);
    await expect(page.locator('#save-status')).toHaveText('No changes');
    await damage(page).fill('31');
    await press(panel, 'Shots');
    await box(page, 'Project name').fill('Arena');
    await expect(page.locator('#save-status')).toHaveText('Unsaved changes, kept in this browser');
    const next = await openBare(context, url);
    await expect(next.locator('#answer-label').last()).toContainText('Shots to kill');
    await expect(damage(next)).toHaveValue('31');
    await expect(box(next, 'Project name')).toHaveValue('Arena');
    await expect(next.locator('#save-status')).toHaveText('Unsaved changes, kept in this browser');
    expect(new URL(next.url()).hash).toBe('');
  }
});

test('a link overwrites nothing, even when it is one’s own and is then edited', async ({ page, context }) => {
  await openTab(page, 'Weapons');
  await damage(page).fill('31');
  await press(page, 'Copy link');
  const other = await openBare(context, await clipboard(page));
  await expect(damage(other)).toHaveValue('31');
  expect(await storedDamages(page)).toEqual([31]);
  await damage(other).fill('47');
  await expect.poll(() => storedDamages(page)).toEqual([31, 47]);
  await expect(page.locator('#notices')).toBeEmpty();
});

test('New keeps the old project among the recent ones, and Back returns to it', async ({ page }) => {
  await openTab(page, 'Weapons');
  await box(page, 'Project name').fill('<i>Arena');
  await damage(page).fill('31');
  await fileMenu(page, 'New');
  await expect(damage(page)).toHaveValue('28');
  await expect(page.getByRole('tabpanel').getByRole('button', { name: 'Undo' })).toBeDisabled();
  await page.goBack();
  await expect(damage(page)).toHaveValue('31');
  await page.goForward();
  await damage(page).fill('47');

  await fileMenu(page, 'Recent projects…');
  await expect(recent(page)).toHaveText([/^Untitled project.*5 weapons, 3 enemies/, /^<i>Arena/]);
  await expectAccessible(page);
  await recent(page).last().click();
  await expect(damage(page)).toHaveValue('31');
  await fileMenu(page, 'Recent projects…');
  for (const action of ['Remove', 'Undo', 'Remove']) await press(page, `${action}: Untitled project`);
  expect(await storedDamages(page)).toEqual([31, 47]);
  await press(page.getByRole('dialog'), 'Close');
  await expect.poll(() => storedDamages(page)).toEqual([31]);
});

test('two tabs on one project each keep their work', async ({ page, context }) => {
  await openTab(page, 'Weapons');
  await damage(page).fill('30');
  const other = await openBare(context);
  await damage(other).fill('47');
  await expect(page.locator('#notices')).toContainText('another version of this project');
  // Looking around is no reason to make a copy.
  await press(page.getByRole('tabpanel'), 'Shots');
  expect(await storedDamages(page)).toEqual([47]);
  await damage(page).fill('31');
  await expect(page.locator('#notices')).toContainText('kept as a copy');
  await damage(other).fill('48');
  await expect.poll(() => storedDamages(page)).toEqual([31, 48]);
  for (const [tab, text] of [
    [page, '31'],
    [other, '48'],
  ]) {
    await tab.reload();
    await expect(damage(tab)).toHaveValue(text);
    await expect(tab.locator('#notices')).toBeEmpty();
  }
});

test('a tab that has been overtaken can take the newer version', async ({ page, context }) => {
  await openTab(page, 'Weapons');
  await damage(page).fill('30');
  await damage(await openBare(context)).fill('47');
  await press(page, 'Open that version');
  await expect(damage(page)).toHaveValue('47');
  await damage(page).fill('48');
  expect(await storedDamages(page)).toEqual([48]);
});

test('leaving by Back doesn’t wind the stored work back', async ({ page, context }) => {
  await page.clock.install();
  await openTab(page, 'Weapons');
  for (const text of ['31', '47']) {
    await page.clock.runFor(2000);
    await damage(page).fill(text);
  }
  for (const text of ['31', '28']) {
    await page.goBack();
    await expect(damage(page)).toHaveValue(text);
  }
  await expect(damage(await openBare(context))).toHaveValue('47');
});

test('a sheet that replaces the weapons leaves the earlier ones among the recent projects', async ({
  page,
}) => {
  const { pick } = await openSheet(page, 'Weapons');
  await damage(page).fill('31');
  await pick('Name,Damage,RPM\nCarbine,47,300\n');
  await tuneSheet(page);
  await expect.poll(() => storedDamages(page)).toEqual([31, 47]);
});

const BREAK_STORAGE = {
  full: () => {
    for (let size = 2 ** 22, index = 0; size >= 1; index++) {
      try {
        localStorage.setItem(`filler ${index}`, 'x'.repeat(size));
      } catch {
        size = Math.floor(size / 2);
      }
    }
  },
  refused: () => {
    Object.defineProperty(globalThis, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  },
};

for (const [name, breakStorage] of Object.entries(BREAK_STORAGE)) {
  test(`with storage ${name}, the page says so and keeps working`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    const panel = await openTab(page, 'Weapons');
    await damage(page).fill('50');
    await expect(panel.locator('#answer')).toHaveText('0.100');
    await expect(page.locator('#notices')).toContainText('storage is full or blocked');
    await expect(page.locator('#save-status')).toHaveText('Unsaved changes, not kept');
    await fileMenu(page, 'New');
    await fileMenu(page, 'Recent projects…');
    await recent(page).click();
    await expect(damage(page)).toHaveValue('50');
    await expect(page.locator('#save-status')).toHaveText('Unsaved changes, not kept');
  });
}

test('a stored project that can’t be read is reported, and left as it is', async ({ page }) => {
  const entry = JSON.stringify({ savedAt: 1, project: { hitlab: 7 } });
  await page.addInitScript(
    (text) => Object.assign(localStorage, { 'hitlab-project:1': text, 'hitlab-last-project': '1' }),
    entry,
  );
  await openTab(page, 'Weapons');
  await expect(page.locator('#notices')).toContainText('from a newer Hitlab (format 7)');
  await damage(page).fill('31');
  expect(await page.evaluate(() => localStorage['hitlab-project:1'])).toBe(entry);
});

test('a link that is cut short is refused, and one’s own project is shown', async ({ page, context }) => {
  await openTab(page, 'Weapons');
  await damage(page).fill('31');
  const other = await openBare(context, page.url().slice(0, -12));
  await expect(other.locator('#link-problems')).toContainText('This link can’t be opened. It was cut short.');
  await expect(damage(other)).toHaveValue('31');
  const frame = await openBare(context, page.url().replace('#', '?embed#').slice(0, -12));
  await expect(frame.locator('#link-problems')).toContainText('cut short');
  await expect(frame.locator('#answer')).toBeHidden();
});

for (const { name, items, label, answer } of JSON.parse(readFileSync('tests/fixtures/stored-v2.json', 'utf8'))
  .storage) {
  test(`a project that an earlier page stored still opens: ${name}`, async ({ page }) => {
    await page.addInitScript((stored) => Object.assign(localStorage, stored), items);
    await page.goto('/');
    await expect(page.getByRole('tabpanel').locator('#answer-label')).toHaveText(label);
    await expect(page.getByRole('tabpanel').locator('#answer')).toHaveText(answer);
  });
}
