import { strFromU8, unzipSync } from 'fflate';
import {
  box,
  choose,
  expect,
  expectAccessible,
  fileMenu,
  gridNames,
  openTab,
  press,
  saved,
  stat,
  test,
  withoutFileAccess,
} from './support.js';

const jobs = (page) => page.getByRole('navigation', { name: 'Start with a job' });

async function start(page, label) {
  await page.goto('/');
  await press(jobs(page), label);
  const panel = page.getByRole('tabpanel');
  await expect(panel.locator('#task')).toContainText('Try this');
  return panel;
}

/** A slider only repeats the box beside it, so it doesn't count. */
const inputsInView = (panel) =>
  panel
    .locator('input:not([type="range"], .grid *), select:not(.grid *)')
    .evaluateAll(
      (all) =>
        all.filter((each) => each.checkVisibility() && each.getBoundingClientRect().top < innerHeight).length,
    );

const showsCode = (code) => async (panel) => {
  await press(panel.locator('#task'), 'Copy as code');
  await expect(panel.locator('pre', { hasText: 'Hitlab:' })).toContainText(code);
  await expect(panel.getByRole('button', { name: 'Copy code' })).toBeInViewport();
};

const STARTERS = {
  'Balance guns': {
    async task(panel) {
      await expect(stat(panel, 'Fastest here')).toHaveText('SMG');
      await box(panel, 'Falloff Start of SMG').fill('10');
      // At 20 m the SMG now deals 22 - 11 / 3, so it needs 6 shots: five gaps at 900 rpm.
      await expect(panel.locator('.grid tbody tr').nth(1).locator('.result').first()).toHaveText('0.333');
      await expect(stat(panel, 'Fastest here')).toHaveText('Rifle');
    },
    async next(panel) {
      await press(panel.locator('#task'), 'Keep this as a rule');
      await panel.locator('button.keep').first().click();
      await expect(panel.locator('button.keep').first()).toContainText('Kept');
    },
  },
  'Throw a grenade': {
    async task(panel) {
      await box(panel, 'Friction').fill('0.7');
      await expect(stat(panel, 'Most damage')).toHaveText(/^[7-9]\d\.\d+, to Dummy 1$/);
    },
    next: showsCode(/func step_bounce/),
  },
  'Aim a turret': {
    async task(panel) {
      await box(panel, /^Speed/).fill('45');
      await expect(panel.locator('#answer')).toHaveText(/^[4-7]\.\d+°$/);
    },
    next: showsCode(/func solve_shot\(/),
  },
  'Fire a rocket': {
    async task(panel) {
      await expect(stat(panel, 'Motor stops')).toBeVisible();
      await box(panel, /^Burn Time/).fill('2');
      await expect(stat(panel, 'Motor stops')).toHaveCount(0);
    },
    next: showsCode(/THRUST/),
  },
  'Tune a jump': {
    async task(panel) {
      await box(panel, /^Time Down/).fill('0.3');
      await press(panel, 'Use this jump');
      await expect(stat(panel, 'Flight time')).toHaveText('0.800 s');
      await expect(stat(panel, 'Peak$')).toHaveText('2.00 m');
    },
    next: showsCode(/FALL_GRAVITY/),
  },
};

for (const [size, viewport, colorScheme] of [
  ['desktop', { width: 1366, height: 768 }, 'light'],
  ['phone', { width: 360, height: 740 }, 'dark'],
]) {
  test.describe(`on a ${size}`, () => {
    test.use({ viewport, colorScheme });

    for (const [label, { task, next }] of Object.entries(STARTERS)) {
      test(`“${label}” goes from a first visit to its result in Godot`, async ({ page }) => {
        const panel = await start(page, label);
        expect(await inputsInView(panel)).toBeLessThanOrEqual(16);
        await choose(panel, 'Engine', 'godot');
        await expect(panel.locator('.notice')).toHaveCount(0);
        await task(panel);
        await expect(panel.locator('#task')).toContainText('Done.');
        await expectAccessible(page);
        await next(panel);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
      });
    }

    test('“Open my game’s files” goes from an example file to that file, tuned', async ({
      page,
      context,
    }) => {
      await withoutFileAccess(context);
      await page.goto('/');
      await press(jobs(page), 'Open my game’s files');
      await press(page, 'Try an example');
      await press(page.getByRole('dialog'), 'Use this data');
      const panel = page.getByRole('tabpanel');
      await expect(jobs(page)).toBeHidden();
      await expect(page.locator('.notice')).toHaveCount(0);
      await box(panel, /^Damage of Pistol/).fill('25');
      expect(await gridNames(panel.locator('.grid').first())).toEqual(['Pistol', 'Carbine', 'Revolver']);
      await fileMenu(page, 'Save');
      const zip = unzipSync(await saved(page, () => press(page.getByRole('dialog'), 'Download 2 files')));
      expect(strFromU8(zip['weapons.csv'])).toContain('Pistol,25,480,12,30,15\nCarbine,27,');
    });
  });
}

for (const name of ['Impact', 'Explosion', 'Projectile', 'Weapons']) {
  test(`the first screen of ${name} has at most 16 inputs`, async ({ page }) => {
    expect(await inputsInView(await openTab(page, name))).toBeLessThanOrEqual(16);
  });
}

test('the jobs are offered on a first visit and by New, and a starter never costs earlier work', async ({
  page,
}) => {
  const impact = await openTab(page, 'Impact');
  await box(impact, 'Target Mass').fill('7');
  await press(jobs(page), 'Aim a turret');
  await page.goBack();
  await expect(box(impact, 'Target Mass')).toHaveValue('7');
  await page.goto('/');
  await expect(box(impact, 'Target Mass')).toHaveValue('7');
  await expect(jobs(page)).toBeHidden();
  await choose(impact, 'Engine', 'unreal');
  await fileMenu(page, 'New');
  await press(jobs(page), 'Aim a turret');
  await expect(box(page.getByRole('tabpanel'), 'Speed (cm/s)')).toHaveValue('2200');
});

test('a starter survives a reload, Reset and a bad value, and closes into the whole form', async ({
  page,
}) => {
  const panel = await start(page, 'Aim a turret');
  await box(panel, /^Speed/).fill('45');
  await page.reload();
  await expect(panel.locator('#task')).toContainText('Done.');
  await box(panel, /^Speed/).fill('');
  await expect(panel.locator('#task')).toContainText('Try this');
  await press(panel, 'Reset');
  await expect(box(panel, /^Speed/)).toHaveValue('22');
  // An edited starter is converted like any project, and keeps the edit.
  await box(panel, /^Speed/).fill('30');
  await choose(panel, 'Engine', 'unreal');
  await expect(box(panel, /^Speed/)).toHaveValue('3000');
  await press(panel, 'Close the starter and show all inputs');
  await expect(box(panel, 'Origin x')).toBeVisible();
});

test('a part is added and removed in one step each', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await press(panel, 'Add drag');
  await expect(box(panel, /^Quadratic Drag/)).toHaveValue('0.002');
  await expect(panel.locator('#answer')).not.toHaveText('66.31°');
  await press(panel, 'Remove: drag');
  await expect(panel.locator('#answer')).toHaveText('66.31°');
  await press(panel, 'Add bounce');
  await expect(box(panel, /^Fuse/)).toBeVisible();
  await expect(stat(panel, 'Bounces')).toHaveText(/^[1-9]/);

  await page.getByRole('tab', { name: 'Weapons' }).click();
  const weapons = page.getByRole('tabpanel');
  await press(weapons, 'Add weapon');
  await page.keyboard.press('Enter');
  await press(weapons, 'Add magazine');
  await expect(box(weapons, /^Magazine/)).toHaveValue('30');
  await press(weapons, 'Undo');
  await expect(box(weapons, /^Magazine/)).toHaveValue('');
});
