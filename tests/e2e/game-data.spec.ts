// Opening a game's files, tuning them and writing them back.
import { strFromU8, unzipSync } from 'fflate';
import { fixturePath, game } from '../games.mjs';
import { workbookOf } from '../workbooks.mjs';
import {
  box,
  changeItem,
  choose,
  clipboard,
  expect,
  expectAccessible,
  FILE_URL,
  fileMenu,
  gridNames,
  host,
  openFile,
  openSection,
  openTab,
  press,
  rename,
  SCRIPT,
  saved,
  stat,
  test,
  withoutFileAccess,
} from './support.js';

const tab = (page) => page.getByRole('tabpanel');
const dialog = (page) => page.getByRole('dialog');
const damage = (page) => tab(page).locator('#weapons-damage');
const status = (page) => page.locator('#save-status');
const answer = (page, sentence) => dialog(page).getByRole('radio', { name: sentence }).check();
const expectAnnounced = (page, text) => expect(tab(page).locator('.status')).toContainText(text);
const save = (page) => fileMenu(page, 'Save');

test.describe('by upload and download', () => {
  test.beforeEach(({ context }) => withoutFileAccess(context));

  async function chooseFiles(page, action, paths) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), action()]);
    await chooser.setFiles(paths);
  }

  test('a YAML file is asked about, tuned and downloaded', async ({ page }) => {
    const text = game('yaml').files['weapons.yml'];
    await openTab(page, 'Impact');
    await openFile(page, text, 'weapons.yml');
    await expect(dialog(page).getByRole('button', { name: 'Use this data' })).toBeDisabled();
    await expectAccessible(page);
    await answer(page, 'Carbine fires 10 shots a second');
    await answer(page, 'Carbine’s Reload Time is 1.8 s');
    await press(dialog(page), 'Use this data');
    // Five shots of 24 take four gaps of 0.1 s.
    await expect(tab(page).locator('#answer')).toHaveText('0.400');
    await expect(status(page)).toContainText('Unsaved changes');

    await damage(page).fill('26');
    await save(page);
    await expect(dialog(page).locator('tbody tr')).toHaveText([
      /Carbine: damage.*weapons.yml, line 3.*24.*26/s,
    ]);
    await expectAccessible(page);
    const zip = unzipSync(await saved(page, () => press(dialog(page), 'Download 2 files')));
    expect(strFromU8(zip['weapons.yml'])).toBe(text.replace('damage:   24', 'damage:   26'));
    expect(JSON.parse(strFromU8(zip['hitlab.json'])).sources).toEqual(JSON.parse(game('yaml').text).sources);
    await expect(status(page)).toHaveText('Saved as hitlab.json');

    await press(tab(page), 'Undo');
    await save(page);
    expect(String(await saved(page, () => press(dialog(page), 'Download 1 file')))).toBe(text);
  });

  test('the libraries for the formats are loaded only when needed, on a page from disk too', async ({
    page,
  }) => {
    await openTab(page, 'Weapons', FILE_URL);
    await expect(page.locator('script[src*="sources"]')).toHaveCount(0);
    await openFile(page, game('yaml').files['weapons.yml'], 'weapons.yml');
    await expect(page.locator('#found-items')).toContainText('Carbine, Scatter and Beam');
  });

  test('a project file asks for its sources, and a folder gives them', async ({ page }) => {
    await openTab(page, 'Weapons');
    await openFile(page, game('unity').text);
    await expect(page.locator('#notices')).toContainText('reads Guns/*.asset');
    await chooseFiles(page, () => press(page, 'Choose those files…'), [
      fixturePath('games/unity/Guns/Scatter.asset'),
    ]);
    await expect(damage(page)).toHaveValue('11.5');
    await chooseFiles(page, () => fileMenu(page, 'Open folder…'), fixturePath('games/godot'));
    await expect(tab(page).locator('.items').first()).toContainText('From guns/Beam.tres');
  });

  test('ticks ask for the tick rate, which the form then leaves alone', async ({ page }) => {
    await openTab(page, 'Weapons');
    await openFile(page, game('ini').files['weapons.ini'], 'weapons.ini');
    await answer(page, 'once every 6 ticks');
    await answer(page, 'is 108 ticks');
    await expect(page.locator('#mapping-status')).toHaveText('1 question is still open.');
    await box(dialog(page), 'The game runs').fill('30');
    await press(dialog(page), 'Use this data');
    await expect(tab(page).locator('#answer')).toHaveText('0.800');
    await press(tab(page), 'Reset');
    await openSection(tab(page), 'Misses, headshots and ticks');
    await expect(box(tab(page), 'Tick Rate')).toHaveValue('30');
    await expect(box(tab(page), 'Tick Rate')).not.toBeEditable();
    await fileMenu(page, 'Game data…');
    await box(dialog(page), 'The game runs').fill('60');
    await press(dialog(page), 'Use this data');
    await expect(tab(page).locator('#answer')).toHaveText('0.400');
  });

  test('no winner is named from a rate that the file does not give', async ({ page }) => {
    await openTab(page, 'Weapons');
    await openFile(page, { Knife: { damage: 99 }, Gun: { damage: 20, rpm: 300 } }, 'guns.json');
    await expect(dialog(page)).toContainText('No field gives the Fire Rate of “Knife”');
    await press(dialog(page), 'Use this data');
    await expect(stat(tab(page), 'Fastest here')).toHaveText('Gun');
    await expect(tab(page).locator('.items').first()).toContainText('gives no Fire Rate');
  });

  test('a workbook gives its changed cells to paste, and stays unsaved', async ({ page }) => {
    await openTab(page, 'Weapons');
    await openFile(
      page,
      workbookOf({
        Notes: [['Read me']],
        Guns: [
          ['Gun', 'Damage', 'RPM'],
          ['A', 20, 600],
          ['B', 30, 300],
        ],
      }),
      'guns.xlsx',
    );
    await press(dialog(page), 'Use this data');
    await box(tab(page), 'Damage of A').fill('21');
    await page.keyboard.press('Enter');
    await page.keyboard.type('31.5');
    await save(page);
    await press(dialog(page), 'Copy B2:B3 of Guns');
    await expect.poll(() => clipboard(page)).toMatch(/^21\r?\n31\.5$/);
    await saved(page, () => press(dialog(page), 'Download 1 file'));
    await expect(status(page)).toContainText('Unsaved changes');
  });

  test('a bad file is named with its line, and the open project is unchanged', async ({ page }) => {
    await openTab(page, 'Weapons');
    await damage(page).fill('31');
    for (const [name, text, message] of [
      ['guns.json', '{\n"a": <b>}', 'guns.json, line 2'],
      ['guns.xml', '<guns/>', 'This is XML'],
      ['guns.lua', 'return {}', 'This is Lua'],
    ]) {
      await openFile(page, text, name);
      await expect(page.locator('#notices')).toContainText(message);
    }
    await expect(damage(page)).toHaveValue('31');
  });
});

test.describe('in a folder that can be written', () => {
  const writeToDisk = (page, files) =>
    page.evaluate(async (entries) => {
      for (const [path, text] of entries) {
        let folder = await navigator.storage.getDirectory();
        const names = path.split('/');
        for (const name of names.slice(0, -1))
          folder = await folder.getDirectoryHandle(name, { create: true });
        const stream = await (await folder.getFileHandle(names.at(-1), { create: true })).createWritable();
        await stream.write(text);
        await stream.close();
      }
    }, Object.entries(files));
  const onDisk = (page, path) =>
    page.evaluate(async (names) => {
      let folder = await navigator.storage.getDirectory();
      for (const name of names.slice(0, -1)) folder = await folder.getDirectoryHandle(name);
      return (await (await folder.getFileHandle(names.at(-1))).getFile()).text();
    }, path.split('/'));

  async function openFolder(page, files) {
    // The browser's private file system replaces the disk, since a test can't work the real picker.
    await page.addInitScript(() => {
      globalThis.showDirectoryPicker = () => navigator.storage.getDirectory();
    });
    await openTab(page, 'Weapons');
    await writeToDisk(page, files);
    await fileMenu(page, 'Open folder…');
  }

  async function openGame(page, name) {
    await openFolder(page, { 'hitlab.json': game(name).text, ...game(name).files });
    await expect(status(page)).toHaveText('Saved as hitlab.json');
  }

  async function writeChanges(page) {
    await save(page);
    await press(dialog(page), /^Write/);
    await expect(status(page)).toHaveText('Saved as hitlab.json');
  }

  const JSON_GAME = game('json').files['weapons.json'];

  test('resources are found, their defaults are asked for, and a teammate gets the same numbers', async ({
    page,
  }) => {
    const { files } = game('godot');
    await openFolder(page, {
      ...files,
      'project.godot': '',
      'ui/theme.tres': '[resource]\nsize = 3',
      '.godot/gun.tres': '[resource]\ndamage = 1',
    });
    await answer(page, 'once every 0.05 seconds');
    await answer(page, 'Carbine’s Reload Time is 1.8 s');
    await box(dialog(page), 'Carbine has no “cooldown”').fill('0.1');
    await press(dialog(page), 'Use this data');
    await choose(tab(page), 'Weapon', 'Carbine');
    await tab(page).locator('#weapons-fireRate').fill('480');
    await press(tab(page), 'Add spread');
    await writeChanges(page);
    expect(await onDisk(page, 'guns/Carbine.tres')).toBe(`${files['guns/Carbine.tres']}cooldown = 0.125\n`);
    expect(JSON.parse(await onDisk(page, 'hitlab.json'))).toMatchObject({
      engine: 'godot',
      weapons: [{ name: 'Carbine', spread: 1.5 }],
    });

    const figures = await tab(page).locator('.tables td').allTextContents();
    await fileMenu(page, 'New');
    await fileMenu(page, 'Open folder…');
    await expect(tab(page).locator('.tables td')).toHaveText(figures);
  });

  test('the form, the grid and the file agree, through sorting, a bad value and undo', async ({ page }) => {
    await openGame(page, 'json');
    const grid = tab(page).locator('.grid');
    await press(grid, /^vs /);
    await box(grid, 'Damage of Carbine').fill('5');
    await expect(damage(page)).toHaveValue('5');
    expect(await gridNames(grid.first())).toEqual(['Carbine', 'Beam', 'Scatter']);
    await expect(grid.locator('.tuned')).toHaveCount(1);
    await box(grid, 'Damage of Beam').fill('lots');
    await expect(grid.first()).toContainText('“lots” is not a number');
    await save(page);
    await expect(dialog(page)).toBeHidden();
    await press(tab(page), 'Undo');
    await choose(tab(page), 'Weapon', 'Carbine');
    await damage(page).fill('25');
    await expect(box(grid, 'Damage of Carbine')).toHaveValue('25');
    await expectAccessible(page);
    await writeChanges(page);
    expect(await onDisk(page, 'weapons.json')).toBe(JSON_GAME.replace('24.0', '25.0'));
    expect(await onDisk(page, 'hitlab.json')).toBe(game('json').text);
    await expect(grid.locator('.tuned')).toHaveCount(0);
  });

  test('a teammate’s change on disk is told of and kept, even one made while the dialog is open', async ({
    page,
  }) => {
    await openGame(page, 'json');
    await damage(page).fill('26');
    const pulled = JSON_GAME.replace('11.5', '12.5');
    await writeToDisk(page, { 'weapons.json': pulled });
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(page.locator('#notices')).toContainText('weapons.json has changed on disk');
    await save(page);
    await expect(dialog(page)).toContainText('have changed since they were read, for “Scatter”');
    await writeToDisk(page, { 'weapons.json': pulled.replace('demo', 'fair') });
    await press(dialog(page), 'Write 1 file');
    await expect(dialog(page)).toBeVisible();
    expect(await onDisk(page, 'weapons.json')).toContain('24.0');
    await press(dialog(page), 'Write 1 file');
    await expectAnnounced(page, 'Saved to');
    expect(await onDisk(page, 'weapons.json')).toBe(pulled.replace('demo', 'fair').replace('24.0', '26.0'));
    await choose(tab(page), 'Weapon', 'Scatter');
    await expect(damage(page)).toHaveValue('12.5');
  });

  test('a project file that changed on disk is overwritten only when that is ticked', async ({ page }) => {
    await openGame(page, 'json');
    await damage(page).fill('26');
    await box(tab(page), /^Distance/).fill('33');
    const pulled = game('json').text.replace('"health": 100', '"health": 120');
    await writeToDisk(page, { 'hitlab.json': pulled });
    await save(page);
    await press(dialog(page), 'Write 1 file');
    await expectAnnounced(page, 'Saved to');
    expect(await onDisk(page, 'weapons.json')).toContain('26.0');
    expect(await onDisk(page, 'hitlab.json')).toBe(pulled);
    await save(page);
    await dialog(page).getByRole('checkbox').check();
    await press(dialog(page), 'Write 1 file');
    await expectAnnounced(page, 'Saved to hitlab.json');
    expect(await onDisk(page, 'hitlab.json')).toContain('"distance": 33');
  });

  test('after a reload the tuning is still there, and Save asks for the folder', async ({ page }) => {
    await openGame(page, 'yaml');
    await rename(tab(page), 'weapon', 'Mk: II');
    await damage(page).fill('26');
    await expect(status(page)).toContainText('Unsaved');
    await page.reload();
    await expect(page.locator('#notices')).toContainText('as it was last read');
    await save(page);
    await press(page.locator('[data-topic="file"]'), 'Open the folder…');
    await press(dialog(page), 'Write 1 file');
    await expect(status(page)).toHaveText('Saved as hitlab.json');
    expect(await onDisk(page, 'weapons.yml')).toBe(
      game('yaml').files['weapons.yml'].replace('Carbine', 'Mk: II').replace('24', '26'),
    );
  });

  test('another engine converts what is shown, and the game’s numbers stay in their own unit', async ({
    page,
  }) => {
    const project = {
      hitlab: 1,
      sources: [
        {
          as: 'weapons',
          files: 'a.csv',
          fields: { damage: 'damage', reach: 'maxRange' },
          values: { fireRate: 60, projectileSpeed: 30 },
        },
      ],
    };
    await openFolder(page, {
      'hitlab.json': JSON.stringify(project),
      'a.csv': 'damage,reach\n50,12.3456789\n',
    });
    await expect(damage(page)).toHaveValue('50');
    const time = await tab(page).locator('#answer').textContent();
    await choose(tab(page), 'Engine', 'unreal');
    await save(page);
    await expect(status(page)).toHaveText('Saved as hitlab.json');
    await fileMenu(page, 'Open folder…');
    await openSection(tab(page), 'Falloff and range');
    await expect(box(tab(page), /^Max Range \(/)).toHaveValue('1234.56789');
    await expect(tab(page).locator('#answer')).toHaveText(time);
    await box(tab(page), /^Max Range \(/).fill('2000');
    await writeChanges(page);
    expect(await onDisk(page, 'a.csv')).toBe('damage,reach\n50,20.0\n');
  });

  test('what can’t be written back is said when it is tried', async ({ page }) => {
    await openGame(page, 'godot');
    for (const action of ['Rename', 'Remove']) {
      await changeItem(tab(page), 'weapon', action);
      await expect(tab(page).locator('.status')).toContainText(
        `Beam comes from guns/Beam.tres. ${action} it there`,
      );
    }
    await damage(page).fill('10');
    await press(tab(page), 'Add weapon');
    await page.keyboard.press('Enter');
    await expect(tab(page)).toContainText('kept in the project file, and not in the game’s files');
    await save(page);
    await expect(dialog(page)).toContainText('only in the project file: “Weapon 4”');
  });

  test('enemies are added as a second source, and removed again', async ({ page }) => {
    await openFolder(page, {
      'hitlab.json': game('csv').text,
      ...game('csv').files,
      'data/enemies.yml': 'Imp: {hp: 40}\nOgre: {hp: 400}',
    });
    await expect(damage(page)).toHaveValue('24');
    await fileMenu(page, 'Game data…');
    await expect(page.locator('#other-findings')).toContainText('enemies in data/enemies.yml');
    await press(dialog(page), 'Add a source');
    await expect(page.locator('#mapping-status')).toHaveText('3 weapons and 2 enemies will be read.');
    await press(dialog(page), 'Use this data');
    await expect(tab(page).locator('#enemy option')).toHaveText(['Imp', 'Ogre', 'Grunt']);
    await fileMenu(page, 'Game data…');
    await press(dialog(page), 'Remove this source');
    await press(dialog(page), 'Use this data');
    await expect(tab(page).locator('#enemy option')).toHaveText(['Grunt']);
  });
});

test('an element says that it can’t read a project’s sources, and shows the lists that have none', async ({
  page,
}) => {
  const project = { ...JSON.parse(game('json').text), blasts: [{ name: 'Frag' }] };
  await page.route('**/hitlab.json', (route) => route.fulfill({ json: project }));
  await host(
    page,
    `${SCRIPT}<hitlab-weapons src="hitlab.json"></hitlab-weapons><hitlab-explosion src="hitlab.json"></hitlab-explosion>`,
  );
  await expect(page.locator('hitlab-weapons')).toContainText('reads its weapons from the game’s files');
  await expect(page.locator('hitlab-explosion #answer')).toBeVisible();
});
