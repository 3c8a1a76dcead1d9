// What a person does. Each command also holds what it alone promises.
import fc from 'fast-check';
import { drag, expect, spot } from '../support.js';
import { expectSoundPage, properties, readScreen } from './screen.js';

const TEXTS = ['0', '1', '2.5', '7', '12', '40', '-3', '175', '0.2', '1e13', 'x', '1,000'];
const ENGINES = ['ideal', 'unreal', 'godot', 'godot-2d', 'roblox', 'jolt', 'cocos', 'box2d'];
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

const ACTIONS = {
  type: [
    fc.tuple(fc.nat(40), fc.constantFrom(...TEXTS)),
    (panel, [index, text]) => typeInto(panel, index, text),
    5,
  ],
  clear: [fc.nat(40), (panel, index) => typeInto(panel, index, ''), 1],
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
      for (const select of await panel.locator('#mode, #model, #weapon, #weapons-falloff').all())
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
      const before = await properties(panel.page());
      await panel.page().reload();
      await panel.locator('form').waitFor();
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
      async run(_model, pages) {
        await act(pages.page.getByRole('tabpanel'), given);
        await openInputSections(pages.page);
        await expectSoundPage(pages);
      },
    })),
  ),
);
