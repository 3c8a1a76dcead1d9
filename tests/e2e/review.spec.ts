import { readFileSync } from 'node:fs';
import path from 'node:path';
import { compareProjects, load, readProject } from 'hitlab';
import {
  box,
  choose,
  clipboard,
  expect,
  expectAccessible,
  fileMenu,
  fillAll,
  host,
  linked,
  openFile,
  openSection,
  openTab,
  pixels,
  press,
  rename,
  SCRIPT,
  saved,
  stat,
  test,
  withoutFileAccess,
} from './support.js';

const ARENA = path.resolve('examples/arena');
const WEAPONS_CSV = readFileSync(`${ARENA}/data/weapons.csv`, 'utf8');
const GRUNT = { name: 'Grunt', health: 100 };
const FOUR_SHOTS = { weapon: 'Rifle', enemy: 'Grunt', to: 30, measure: 'shots', max: 4 };
const duel = (rifle, rules = [FOUR_SHOTS]) => ({
  hitlab: 1,
  weapons: [{ name: 'Rifle', damage: 26, ...rifle }],
  enemies: [GRUNT],
  rules,
});

test.beforeEach(({ context }) => withoutFileAccess(context));

async function toTab(page, name) {
  await page.getByRole('tab', { name }).click();
  return page.getByRole('tabpanel', { name });
}

async function pick(page, action, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), action()]);
  await chooser.setFiles(files);
}

async function openArena(page) {
  const weapons = await openTab(page, 'Weapons');
  await pick(page, () => fileMenu(page, 'Open folder…'), ARENA);
  await expect(page.getByLabel('Project name')).toHaveValue('Arena');
  return weapons;
}

async function openProject(page, project) {
  const weapons = await openTab(page, 'Weapons');
  await openFile(page, project);
  await expect(page.locator('#save-status')).toHaveText('Saved as hitlab.json');
  return weapons;
}

const damageIn = (panel) => panel.locator('#weapons-damage');
const alertOf = (page) => page.locator('#rule-alert');
const changesIn = (panel) => panel.locator('.changes li');
const asFile = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

test('a nerf breaks a rule at once, is reviewed, and is fixed', async ({ page }) => {
  const weapons = await openArena(page);
  await damageIn(weapons).fill('24');
  await expect(alertOf(page)).toContainText('Rifle needs 5 shots to kill Grunt at 0 m');
  await toTab(page, 'Impact');
  await expect(page.getByRole('tab', { name: /Review.*1 rule to check/ })).toBeVisible();
  await expectAccessible(page);
  await press(alertOf(page), 'Review');
  const review = page.getByRole('tabpanel', { name: 'Review' });
  await expect(review.locator('.effects')).toContainText(
    'SMG is now the fastest against Grunt from 8.227 to 15.79 m',
  );
  await expect(changesIn(review)).toHaveText(['Rifle: Damage 26 → 24']);
  await expect(alertOf(page)).toBeEmpty();
  await expectAccessible(page);

  await page.reload();
  await expect(changesIn(review)).toHaveText(['Rifle: Damage 26 → 24']);
  await press(review, 'Set Rifle’s damage to 25');
  await expect(review.locator('.verdict')).toHaveText(Array(5).fill('Holds'));
  await expect(changesIn(review)).toHaveText(['Rifle: Damage 26 → 25']);
  await press(review, 'Undo');
  await expect(review.locator('.verdict').first()).toHaveText('Broken');
});

test('the copied Markdown is the API’s, and saving starts the comparison again', async ({ page }) => {
  const lab = await load();
  await damageIn(await openProject(page, duel())).fill('19');
  const review = await toTab(page, 'Review');
  await press(review, 'Copy as Markdown');
  await expect(review.getByRole('status').last()).toHaveText('Markdown copied.');
  const text = String(await saved(page, () => fileMenu(page, /^Save( Ctrl\+S)?$/)));
  expect(await clipboard(page)).toBe(compareProjects(lab, duel(), readProject(lab, text).project).markdown);
  await expect(review).toContainText('Nothing has changed');
  await press(page, 'Copy link');
  expect(linked(await clipboard(page)).view.tab).toBe('review');
});

test('a broken rule opens at its worst case, where the tab gives the same figure', async ({ page }) => {
  const points = [
    [0, 26],
    [17.32, 24],
    [17.321, 26],
  ].map(([distance, damage]) => ({ distance, damage }));
  const project = duel({ falloff: 'steps', points }, [
    FOUR_SHOTS,
    { blast: 'Frag', enemy: 'Heavy', measure: 'lethalRadius', min: 3 },
  ]);
  project.weapons.unshift({ name: 'Pistol' });
  project.enemies.unshift({ name: 'Heavy', health: 110, armor: 0.2, flatArmor: 10 });
  const weapons = await openProject(page, {
    ...project,
    blasts: [
      { name: 'Other' },
      { name: 'Frag', model: 'radial', maxDamage: 200, innerRadius: 0, maxDistance: 8 },
    ],
  });
  await press(alertOf(page), 'Show');
  await expect(weapons.locator('#answer-label')).toContainText('Rifle against Grunt at 17.32 m');
  await expect(weapons.locator('#answer')).toHaveText('5');
  await press(await toTab(page, 'Review'), /^Show: Frag has a lethal radius of/);
  await expect(stat(page.getByRole('tabpanel', { name: 'Explosion' }), 'Lethal radius')).toHaveText(
    /^2(\.0+)? m/,
  );
});

test('it says when nothing fixes a rule, and which rule is in the way', async ({ page }) => {
  await openProject(page, duel({ damage: 24 }, [FOUR_SHOTS, { at: 10, measure: 'time', min: 0.35 }]));
  await expect((await toTab(page, 'Review')).locator('.broken')).toContainText(
    'No damage or fire rate of Rifle fixes this without breaking another rule. A damage of 25 would break “Each weapon kills each enemy in 0.35 s or more at 10 m”.',
  );
});

test('a rule is kept from the screen, follows a rename and an engine, and is an error without its weapon', async ({
  page,
}) => {
  const weapons = await openProject(page, {
    ...duel({}, []),
    weapons: [
      { name: 'Rifle', damage: 26, falloffStart: 25, falloffEnd: 65, minDamage: 18 },
      { name: 'SMG', damage: 9 },
    ],
  });
  await openSection(weapons, 'Keep this as a rule');
  await press(weapons, 'Keep this: Rifle kills Grunt in 4 shots up to 30 m');
  await expect(weapons.getByRole('button', { name: 'Kept: Rifle kills' })).toBeDisabled();
  await rename(weapons, 'weapon', '<b>Carbine</b>');
  await choose(weapons, 'Engine', 'unreal');
  const review = await toTab(page, 'Review');
  await expect(review.locator('.rule')).toContainText([
    'Holds <b>Carbine</b> kills Grunt in 4 shots up to 3000 cm.',
  ]);
  await expect(changesIn(review)).toContainText([
    'The engine',
    'A rule is added',
    'The weapon Rifle is now called <b>Carbine</b>',
  ]);
  await toTab(page, 'Weapons');
  await press(weapons, 'Change this weapon');
  await press(weapons, 'Remove');
  await expect(alertOf(page)).toContainText(/Rule can’t be checked.*There is no weapon called/s);
  await press(alertOf(page), 'Close');
  await expect(alertOf(page)).toBeEmpty();
  await expect(page.getByRole('tab', { name: /Review.*1 rule/ })).toBeVisible();
});

test('the form writes and edits a rule, and keeps what was typed when it refuses one', async ({ page }) => {
  await openProject(page, duel({}, []));
  const review = await toTab(page, 'Review');
  await press(review, 'Add a rule');
  await choose(review, 'Measure', 'time');
  await fillAll(review, { From: 10, To: 10, Min: 'soon' });
  await press(review, 'Save rule');
  await expect(box(review, 'Min (s)')).toBeFocused();
  await expectAccessible(page);
  await toTab(page, 'Impact');
  await toTab(page, 'Review');
  await expect(box(review, 'Min (s)')).toHaveValue('soon');
  await fillAll(review, { Min: 0.25 });
  await press(review, 'Save rule');
  await expect.poll(() => linked(page.url()).project.rules).toEqual([{ at: 10, measure: 'time', min: 0.25 }]);
  await press(review, /^Edit: Each weapon/);
  await fillAll(review, { Min: 0.5 });
  await press(review, 'Save rule');
  await expect(review.locator('.rule')).toContainText(['Broken']);
  await expect(review.getByRole('button', { name: 'Set Rifle’s fire rate to 360 rpm' })).toBeVisible();
  await press(review, /^Remove: Each weapon/);
  await expect(review.locator('.rule')).toHaveCount(0);
});

test('it compares with a link, a project file, a folder or an older data file', async ({ page }) => {
  const weapons = await openArena(page);
  await damageIn(weapons).fill('30');
  await expect.poll(() => linked(page.url()).project.weapons[0].damage).toBe(30);
  const link = page.url();
  await damageIn(weapons).fill('24');
  const review = await toTab(page, 'Review');
  await press(review, 'Link…');
  for (const [text, problem] of [
    ['https://example.com/', 'holds no project'],
    [link.slice(0, -40), 'cut short'],
  ]) {
    await box(review, 'Link to the earlier version').fill(text);
    await press(review, 'Compare');
    await expect(review.getByRole('alert')).toContainText(problem);
  }
  await box(review, 'Link to the earlier version').fill(link);
  await press(review, 'Compare');
  await expect(changesIn(review)).toHaveText(['Rifle: Damage 30 → 24']);

  await pick(
    page,
    () => press(review, 'Files…'),
    asFile('weapons.csv', WEAPONS_CSV.replace('Rifle,26', 'Rifle,21')),
  );
  await expect(changesIn(review)).toHaveText(['Rifle: Damage 21 → 24']);
  await pick(page, () => press(review, 'Files…'), `${ARENA}/hitlab.json`);
  await expect(page.locator('#notices')).toContainText('Choose its folder');
  await expect(review.locator('#compared-with')).toHaveText('Compared with weapons.csv.');
  await pick(page, () => press(review, 'Folder…'), ARENA);
  await expect(changesIn(review)).toHaveText(['Rifle: Damage 26 → 24']);
  await pick(page, () => press(review, 'Files…'), asFile('old.json', JSON.stringify(duel())));
  await expect(review.locator('.changes')).toContainText('The weapon SMG is added');
  await fileMenu(page, 'New');
  await expect(review).toContainText('Nothing has changed');
});

test('a box to fix, or values that contradict each other, are not passed over', async ({ page }) => {
  const weapons = await openProject(page, duel({ falloffStart: 30, falloffEnd: 60 }));
  await damageIn(weapons).fill('');
  await expect(await toTab(page, 'Review')).toContainText(
    'Rifle has an invalid value, which the review leaves out.',
  );
  await damageIn(await toTab(page, 'Weapons')).fill('26');
  await openSection(weapons, 'Falloff and range');
  await fillAll(weapons, { 'Falloff End': 5 });
  await expect(alertOf(page)).toContainText('Rifle: Falloff End must be at least');
  const review = await toTab(page, 'Review');
  await expect(review.locator('.comparison')).toContainText('Fix this first: weapon “Rifle”');
  await expect(review.getByRole('button', { name: 'Copy as Markdown' })).toBeDisabled();
});

for (const [tab, id, value] of [
  ['Impact', 'magnitude', '60'],
  ['Explosion', 'maxDamage', '70'],
  ['Projectile', 'speed', '19'],
  ['Weapons', 'weapons-damage', '17'],
]) {
  test(`${tab} draws the earlier curve only while it is asked for and differs`, async ({ page }) => {
    const panel = await openTab(page, tab);
    const [canvas, ghost] = [panel.locator('canvas').first(), panel.getByLabel('Show the earlier curve')];
    await expect(ghost).toBeHidden();
    await panel.locator(`#${id}`).fill(value);
    const alone = await pixels(canvas);
    await ghost.check();
    await expect.poll(() => pixels(canvas)).not.toBe(alone);
    await saved(page, () => fileMenu(page, /^Save( Ctrl\+S)?$/));
    await expect(ghost).toBeHidden();
    await expect.poll(() => pixels(canvas)).toBe(alone);
  });
}

test('a change of engine or distance is no earlier curve, and an effect opens its own', async ({ page }) => {
  const weapons = await openProject(page, duel({ falloffEnd: 50, minDamage: 10 }, []));
  const ghost = weapons.getByLabel('Show the earlier curve');
  await choose(weapons, 'Engine', 'unreal');
  await fillAll(weapons, { Distance: 500 });
  await expect(ghost).toBeHidden();
  await damageIn(weapons).fill('20');
  await press(await toTab(page, 'Review'), /^Show: Rifle needs more shots/);
  await expect(ghost).toBeChecked();
  await expect(weapons.getByRole('button', { name: 'Shots', exact: true })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
});

test('embeds have no review', async ({ page }) => {
  await openProject(page, duel({ damage: 5 }));
  await toTab(page, 'Review');
  await page.goto(`/?embed${new URL(page.url()).hash}`);
  await expect(page.locator('#answer').first()).toBeVisible();
  await expect(alertOf(page)).toBeEmpty();
  await host(page, `${SCRIPT}<hitlab-weapons></hitlab-weapons>`);
  await damageIn(page).fill('11');
  await expect(page.getByText(/earlier curve|Keep this/)).toHaveCount(0);
});

test('on a phone, the tabs, the alert and the review fit the screen', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await damageIn(await openArena(page)).fill('24');
  await press(alertOf(page), 'Review');
  await press(page, 'Add a rule');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
