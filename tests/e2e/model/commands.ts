// What a person does. Each command also holds what it alone promises.
import fc from 'fast-check';
import { load, readProject, writeProject } from 'hitlab';
import {
  changeItem,
  drag,
  expect,
  fileMenu,
  linked,
  openFile,
  press,
  saved,
  spot,
  typeName,
} from '../support.js';
import { expectSoundPage, projectOf, properties, readScreen } from './screen.js';

const lab = await load();

const TEXTS = ['0', '1', '2.5', '7', '12', '40', '-3', '175', '0.2', '1e13', 'x', '1,000'];
const ENGINES = ['ideal', 'unreal', 'godot', 'godot-2d', 'roblox', 'jolt', 'cocos', 'box2d'];
const NAMES = ['Frag', 'Rifle', 'AK/47; "Mk II" <b>', '__proto__', 'auto', '🔫 ~41', ''];
const share = fc.integer({ min: 15, max: 85 }).map((percent) => percent / 100);
const place = fc.tuple(share, share);

async function oneOf(locator, index) {
  return locator.nth(index % (await locator.count()));
}

/** So that every input is on screen. A switch of view or a step Back can bring a closed one. */
async function openInputSections(page) {
  await readScreen(page);
  const closed = page.getByRole('tabpanel').locator(':is(.inputs, .pictures) details:not([open]) > summary');
  while ((await closed.count()) > 0) await closed.first().dispatchEvent('click');
  await expect(page.getByRole('tabpanel').locator('details[open]:not(:has(.section))')).toHaveCount(0);
}

async function typeInto(panel, index, text) {
  const field = await oneOf(panel.getByRole('textbox'), index);
  const id = await field.evaluate((node) => node.id || node.ariaLabel);
  await field.fill(text);
  const { boxes } = await readScreen(panel.page());
  // Only an override that its engine doesn't use goes when it is cleared.
  expect(boxes[id] ?? '').toBe(text);
}

/** The noun of the list whose picker starts the tab, and that list's names. */
const pickerOf = (panel) =>
  panel
    .locator('.items select')
    .first()
    .evaluate(({ id, options }) => ({ noun: id, names: [...options].map(({ text }) => text) }));

async function giveName(panel, name, taken) {
  await typeName(panel, name);
  const isRefused = name === '' || taken.includes(name);
  await expect(panel.locator('.items input[aria-invalid="true"]')).toHaveCount(isRefused ? 1 : 0);
  if (isRefused) await panel.page().keyboard.press('Escape');
  else await expect(panel.locator('.items select').first().locator(':checked')).toHaveText(name);
}

/** The model keeps the file's text, unless the page says why it won't save. */
async function save(panel, model) {
  const page = panel.page();
  const { data } = await projectOf(page);
  const before = page.url();
  const hasFault =
    (await readScreen(page)).error !== undefined ||
    (await page.locator('[aria-invalid="true"]:visible').count()) > 0;
  if (hasFault || !readProject(lab, writeProject(data)).ok) {
    await fileMenu(page, 'Save');
    await expect(page.getByRole('tabpanel').locator('.status')).toContainText('Fix this first');
    return;
  }
  model.file = String(await saved(page, () => fileMenu(page, 'Save')));
  expect(JSON.parse(model.file)).toEqual(data);
  await expect(page.locator('#save-status')).toHaveText(/^Saved as/);
  if (linked(before)) expect(linked(page.url()).project).toEqual(data);
}

const storedProjects = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage).flatMap(([key, text]) =>
      key.startsWith('hitlab-project:') ? JSON.parse(text).project : [],
    ),
  );

/** Another browser tab opens the bare address and edits, and then this one does. Both edits must be stored. */
async function editInTwoTabs(panel, number) {
  const page = panel.page();
  const other = await page.context().newPage();
  await other.goto('/');
  for (const [tab, name] of [
    [other, `Theirs ${number}`],
    [page, `Ours ${number}`],
  ])
    await tab.getByRole('textbox', { name: 'Project name' }).fill(name);
  const both = await Promise.all([other, page].map(async (tab) => (await projectOf(tab)).data));
  await expect.poll(() => storedProjects(page)).toEqual(expect.arrayContaining(both));
  await other.close();
}

const ACTIONS = {
  add: [
    fc.tuple(fc.boolean(), fc.constantFrom(...NAMES)),
    async (panel, [isCopy, name]) => {
      const { noun, names } = await pickerOf(panel);
      const isExample = (await panel.locator('.items').first().innerText()).includes('The project has no');
      await (isCopy ? changeItem(panel, noun, 'Duplicate') : press(panel, `Add ${noun}`));
      await giveName(panel, name, names);
      expect((await pickerOf(panel)).names).toHaveLength(names.length + (isExample && !isCopy ? 0 : 1));
    },
    2,
  ],
  rename: [
    fc.constantFrom(...NAMES),
    async (panel, name) => {
      const { noun, names } = await pickerOf(panel);
      const own = await panel.locator('.items select').first().locator(':checked').textContent();
      await changeItem(panel, noun, 'Rename');
      await giveName(
        panel,
        name,
        names.filter((other) => other !== own),
      );
    },
    1,
  ],
  remove: [
    fc.constant(),
    async (panel) => {
      const { noun, names } = await pickerOf(panel);
      if ((await panel.locator('.items').first().innerText()).includes('The project has no')) return;
      await changeItem(panel, noun, 'Remove');
      for (const confirm of await panel.getByRole('button', { name: 'Remove anyway' }).all())
        await confirm.click();
      expect((await pickerOf(panel)).names).toHaveLength(Math.max(1, names.length - 1));
    },
    1,
  ],
  save: [fc.constant(), (panel, _, model) => save(panel, model), 2],
  open: [
    fc.constant(),
    async (panel, _, { file = '{"hitlab":1,"engine":"godot","weapons":[{"name":"Carbine"}]}' }) => {
      const page = panel.page();
      const [before, { serial }] = [await storedProjects(page), await projectOf(page)];
      await openFile(page, file);
      await expect.poll(() => projectOf(page)).toEqual({ serial: serial + 1, data: JSON.parse(file) });
      expect(await storedProjects(page)).toEqual(expect.arrayContaining(before));
    },
    1,
  ],
  secondTab: [fc.nat(999), editInTwoTabs, 1],
  type: [
    fc.tuple(fc.nat(40), fc.constantFrom(...TEXTS)),
    (panel, [index, text]) => typeInto(panel, index, text),
    5,
  ],
  clear: [fc.nat(40), (panel, index) => typeInto(panel, index, ''), 1],
  part: [
    fc.nat(20),
    async (panel, index) => {
      const buttons = panel.getByRole('button', { name: /^Remove: / }).or(panel.locator('.add-part button'));
      if ((await buttons.count()) > 0) await (await oneOf(buttons, index)).click();
    },
    2,
  ],
  hover: [
    place,
    async (panel, at) => {
      const page = panel.page();
      await panel.locator('canvas').first().focus();
      const before = [await properties(page), page.url()];
      await page.mouse.move(...(await spot(panel.locator('canvas').first(), ...at)));
      expect([await properties(page), page.url()]).toEqual(before);
    },
    2,
  ],
  drag: [
    fc.tuple(place, place),
    async (panel, [from, to]) => {
      const [page, canvas] = [panel.page(), panel.locator('canvas').first()];
      const before = await properties(page);
      await drag(page, await spot(canvas, ...from), await spot(canvas, ...to));
      const after = await properties(page);
      if (JSON.stringify(after) === JSON.stringify(before)) return;
      await canvas.press('Control+z');
      expect(await properties(page)).toEqual(before);
      await canvas.press('Control+Shift+z');
      expect(await properties(page)).toEqual(after);
    },
    2,
  ],
  view: [
    fc.nat(11),
    async (panel, index) =>
      (await oneOf(panel.getByRole('group', { name: 'View' }).getByRole('button'), index)).click(),
    3,
  ],
  tab: [
    fc.constantFrom('Impact', 'Explosion', 'Projectile', 'Weapons'),
    (panel, name) => panel.page().getByRole('tab', { name }).click(),
    1,
  ],
  engine: [fc.constantFrom(...ENGINES), (panel, engine) => panel.locator('#engine').selectOption(engine), 1],
  mode: [
    fc.nat(20),
    async (panel, index) => {
      for (const select of await panel.locator('#mode, #model, .items select, #weapons-falloff').all())
        await select.selectOption({ index: index % (await select.locator('option').count()) });
    },
    1,
  ],
  undo: [
    fc.constantFrom('Control+z', 'Control+z', 'Control+Shift+z'),
    (panel, key) => panel.getByRole('button', { name: 'Reset', exact: true }).press(key),
    3,
  ],
  reset: [fc.constant(), (panel) => panel.getByRole('button', { name: 'Reset', exact: true }).click(), 1],
  back: [
    fc.constant(),
    (panel) =>
      panel.page().evaluate(async () => navigation.canGoBack && (await navigation.back().finished) && true),
    1,
  ],
  reload: [
    fc.constant(),
    async (panel) => {
      const [before, { data }] = [await properties(panel.page()), await projectOf(panel.page())];
      await panel.page().reload();
      await panel.locator('form').waitFor();
      expect((await projectOf(panel.page())).data).toEqual(data);
      const after = await properties(panel.page());
      for (const [index, { hasFault, values }] of before.entries())
        if (!hasFault) expect(after[index].values).toEqual(values);
    },
    1,
  ],
};

export const COMMANDS = Object.entries(ACTIONS).flatMap(([name, [argument, act, weight]]) =>
  Array(weight).fill(
    argument.map((given) => ({
      check: () => true,
      toString: () => `${name}(${JSON.stringify(given) ?? ''})`,
      async run(model, pages) {
        await act(pages.page.getByRole('tabpanel'), given, model);
        await openInputSections(pages.page);
        await expectSoundPage(pages);
      },
    })),
  ),
);
