import {
  box,
  choose,
  expect,
  fileMenu,
  openFile,
  openSection,
  openTab,
  press,
  saved,
  test,
  withoutFileAccess,
} from './support.js';

const ARENA = `{
  "hitlab": 1,
  "engine": "unreal",
  "weapons": [
    { "name": "Carbine", "damage": 34, "fireRate": 300 },
    { "name": "Pistol", "damage": 20 }
  ],
  "enemies": [
    { "name": "Grunt" }
  ]
}
`;
const damage = (page) => box(page.getByRole('tabpanel'), /^Damage/);
const status = (page) => page.locator('#save-status');

test.describe('by upload and download', () => {
  test.beforeEach(({ context }) => withoutFileAccess(context));

  test('a file is opened, looked at, tuned and saved, and only the tuned line differs', async ({ page }) => {
    await openTab(page, 'Impact');
    await openFile(page, ARENA, 'arena.json');
    const panel = page.getByRole('tabpanel');
    // Three shots of 34 at 300 rpm.
    await expect(panel.locator('#answer')).toHaveText('0.400');
    for (const name of ['Impact', 'Explosion', 'Projectile', 'Weapons']) {
      await page.getByRole('tab', { name }).click();
      for (const view of await panel.getByRole('group', { name: 'View' }).getByRole('button').all())
        await view.click();
      await openSection(panel, 'Copy as code');
      await press(panel, 'Luau (Roblox)');
    }
    await choose(panel, 'Weapon', 'Pistol');
    await expect(status(page)).toHaveText('Saved as arena.json');
    await damage(page).fill('21');
    await expect(status(page)).toContainText('Unsaved changes');
    const text = await saved(page, () => damage(page).press('Control+s'));
    expect(String(text)).toBe(ARENA.replace('20', '21'));
    await expect(status(page)).toHaveText('Saved as arena.json');
    await press(panel, 'Undo');
    await page.reload();
    await expect(status(page)).toContainText('Unsaved changes');
  });

  test('a faulty file is refused with its line and field, and the open project is untouched', async ({
    page,
  }) => {
    await openTab(page, 'Weapons');
    await damage(page).fill('31');
    for (const [text, message] of [
      [
        ARENA.replace('"damage": 20', '"<b>damge": 20'),
        'Line 6, weapon “Pistol”, <b>damge: There is no such field.',
      ],
      [ARENA.replace('"hitlab": 1', '"hitlab": 2'), 'Line 2, hitlab: This project is from a newer Hitlab'],
      [ARENA.slice(0, 120), 'Line 6: The text has no closing quote'],
    ]) {
      await openFile(page, text);
      await expect(page.locator('#notices')).toContainText(message);
      await expect(damage(page)).toHaveValue('31');
    }
  });

  test('a dropped file opens, and the earlier project stays among the recent ones', async ({ page }) => {
    await openTab(page, 'Weapons');
    await damage(page).fill('31');
    for (let drops = 0; drops < 2; drops++) {
      const dataTransfer = await page.evaluateHandle((text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], 'hitlab.json'));
        return transfer;
      }, ARENA);
      await page.locator('h1').dispatchEvent('drop', { dataTransfer });
      await expect(damage(page)).toHaveValue('34');
    }
    await fileMenu(page, 'Recent projects…');
    await expect(page.locator('.recent .open')).toHaveText([/^hitlab.json/, /^Untitled project/]);
  });

  test('a project that could not be opened again is not saved, and its fault is shown', async ({ page }) => {
    await openTab(page, 'Explosion');
    const panel = page.getByRole('tabpanel');
    await choose(panel, 'Model', 'radial');
    await box(panel, 'Max Distance').fill('1');
    await press(panel, 'Add blast');
    await page.getByRole('tab', { name: 'Impact' }).click();
    await fileMenu(page, 'Save');
    await expect(panel.locator('.status')).toContainText(
      'Nothing was saved. Fix this first: blast “Blast 1”, innerRadius',
    );
    await expect(box(panel, 'Max Distance')).toHaveValue('1');
  });
});

test.describe('in place', () => {
  // A test can't answer the system's dialog, so the pickers give real handles from the origin's private file system.
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      globalThis.handleOf = async (name) =>
        (await navigator.storage.getDirectory()).getFileHandle(name, { create: true });
      globalThis.showOpenFilePicker = async () => [await globalThis.handleOf('hitlab.json')];
      globalThis.showSaveFilePicker = () => globalThis.handleOf('copy.json');
    }),
  );
  const read = (page, name = 'hitlab.json') =>
    page.evaluate(
      (file) =>
        globalThis
          .handleOf(file)
          .then((handle) => handle.getFile())
          .then((found) => found.text())
          .catch(() => ''),
      name,
    );
  const write = (page, text) =>
    page.evaluate(async (content) => {
      const stream = await (await globalThis.handleOf('hitlab.json')).createWritable();
      await stream.write(content);
      await stream.close();
    }, text);

  async function openAndTune(page, text) {
    await openTab(page, 'Weapons');
    await write(page, text);
    await fileMenu(page, 'Open…');
    await expect(damage(page)).toHaveValue('34');
    await damage(page).fill('35');
  }

  test('Save writes the same file with its own line ends, and Save As another', async ({ page }) => {
    const windows = ARENA.replaceAll('\n', '\r\n');
    await openAndTune(page, windows);
    await page.keyboard.press('Control+s');
    await expect(status(page)).toHaveText('Saved as hitlab.json');
    expect(await read(page)).toBe(windows.replace('34', '35'));
    await damage(page).fill('36');
    await fileMenu(page, 'Save As…');
    await expect(status(page)).toHaveText('Saved as copy.json');
    expect([await read(page), await read(page, 'copy.json')]).toEqual(
      ['35', '36'].map((text) => windows.replace('34', text)),
    );
  });

  test('a file that changed on disk is not overwritten unasked', async ({ page }) => {
    await openAndTune(page, ARENA);
    const theirs = ARENA.replace('20', '22');
    await write(page, theirs);
    await fileMenu(page, 'Save');
    await expect(page.locator('#notices')).toContainText('has changed on disk');
    expect(await read(page)).toBe(theirs);
    await press(page, 'Overwrite it');
    await expect.poll(() => read(page)).toBe(ARENA.replace('34', '35'));
  });
});
