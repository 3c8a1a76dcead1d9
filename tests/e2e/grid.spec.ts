import {
  choose,
  clipboard,
  expect,
  expectAccessible,
  gridNames,
  openFile,
  openTab,
  press,
  test,
  withoutFileAccess,
} from './support.js';

const box = (scope, name) => scope.getByRole('textbox', { name, exact: typeof name === 'string' });

async function openGrid(page) {
  await page.goto('/#start=guns');
  const panel = page.getByRole('tabpanel');
  const [weapons, enemies] = [panel.locator('.grid').first(), panel.locator('.grid').last()];
  await expect(box(weapons, 'Damage of Rifle')).toBeVisible();
  return { panel, weapons, enemies };
}

async function paste(cell, text) {
  await cell.focus();
  await cell.evaluate((_, copied) => navigator.clipboard.writeText(copied), text);
  await cell.press('Control+v');
}

const column = (grid, label) =>
  box(grid, new RegExp(`^${label} of`)).evaluateAll((cells) => cells.map(({ value }) => value));

test('arrows, Enter and Tab move as in a spreadsheet, and typing replaces the cell', async ({ page }) => {
  const { panel, weapons, enemies } = await openGrid(page);
  await box(weapons, 'Damage of Rifle').click();
  for (const [key, name] of [
    ['ArrowDown', 'Damage of SMG'],
    ['ArrowRight', 'Fire Rate of SMG'],
    ['Enter', 'Fire Rate of Marksman'],
    ['Shift+Enter', 'Fire Rate of SMG'],
    ['Control+ArrowRight', 'Min Damage of SMG'],
    ['Tab', 'Name of Marksman'],
    ['Shift+Tab', 'Min Damage of SMG'],
    ['Control+ArrowLeft', 'Name of SMG'],
    ['Tab', 'Damage of SMG'],
  ]) {
    await page.keyboard.press(key);
    await expect(box(weapons, name), key).toBeFocused();
  }
  await page.keyboard.type('34');
  // Three shots at 900 rpm. The headline, the row, the enemy's row and the table all say so.
  await expect(panel.locator('#answer')).toHaveText('0.133');
  await expect(weapons.locator('.chosen .result').first()).toHaveText('0.133');
  await expect(enemies.locator('.chosen .result')).toHaveText('0.133');
  await expect(panel.locator('.tables [aria-current]')).toHaveText('0.133');
  await page.keyboard.press('Escape');
  await expect(box(weapons, 'Damage of SMG')).toHaveValue('22');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(enemies.getByRole('button', { name: /^Add row/ })).toBeFocused();
});

test('a bad cell keeps its text and names its weapon, and Ctrl+Z undoes a cell at a time', async ({
  page,
}) => {
  const { panel, weapons, enemies } = await openGrid(page);
  await box(enemies, 'Health of Grunt').fill('50');
  await box(weapons, 'Damage of SMG').fill('lots');
  await expect(weapons.locator('.problem')).toHaveText('SMG: Damage: “lots” is not a number.');
  await expect(weapons.locator('.stale')).toHaveCount(1);
  await expectAccessible(page);
  await page.keyboard.press('Control+z');
  await expect(panel.locator('.problem')).toHaveCount(0);
  await expect(box(enemies, 'Health of Grunt')).toHaveValue('50');
  await page.keyboard.press('Control+z');
  await expect(box(enemies, 'Health of Grunt')).toHaveValue('100');
});

test('rows are renamed, added and sorted, and stay put while they are edited', async ({ page }) => {
  const { panel, weapons } = await openGrid(page);
  await box(weapons, 'Name of SMG').fill('Rifle');
  await expect(weapons.locator('.problem')).toContainText('already called “Rifle”');
  await box(weapons, 'Name of SMG').fill('<b>Uzi');
  await page.keyboard.press('Enter');
  await expect(panel.locator('.tables tbody th').nth(1)).toHaveText('<b>Uzi');
  await press(weapons, 'Damage');
  await box(weapons, 'Damage of <b>Uzi').fill('99');
  await press(weapons, /^Add row/);
  await expect(box(weapons, 'Name of Weapon 4')).toBeFocused();
  expect(await gridNames(weapons)).toEqual(['<b>Uzi', 'Rifle', 'Marksman', 'Weapon 4']);
  await press(weapons, 'Damage');
  expect(await column(weapons, 'Damage')).toEqual(['99', '58', '27', '25']);
  await press(weapons, 'Damage');
  expect(await column(weapons, 'Damage')).toEqual(['27', '99', '58', '25']);
});

test('only the columns in use are shown, and another can be added', async ({ page }) => {
  const { weapons } = await openGrid(page);
  await expect(box(weapons, /^Pellets of/)).toHaveCount(0);
  await choose(weapons, 'Add a column of weapons', 'pellets');
  await box(weapons, 'Pellets of Rifle').fill('4');
  await expect(weapons.locator('.result').first()).toHaveText('0.000');
  await page.reload();
  await expect(box(weapons, 'Pellets of Rifle')).toHaveValue('4');
});

test.describe('a block from a spreadsheet', () => {
  test('fills the sorted rows, adds what is left over, and is one step to undo', async ({ page }) => {
    const { weapons } = await openGrid(page);
    await press(weapons, 'Damage');
    await paste(box(weapons, 'Damage of Rifle'), '30,5\t1.200\r\n60\t\n70\t90\r\n');
    await expect(weapons.getByRole('status')).toHaveText('Pasted 3 rows. Added 1.');
    expect(await gridNames(weapons)).toEqual(['SMG', 'Rifle', 'Marksman', 'Weapon 4']);
    expect(await column(weapons, 'Damage')).toEqual(['22', '30.5', '60', '70']);
    expect(await column(weapons, 'Fire Rate')).toEqual(['900', '1200', '170', '90']);
    await page.keyboard.press('Control+z');
    await expect.poll(() => column(weapons, 'Damage')).toEqual(['27', '22', '58']);
  });

  test('with headings and names goes by those, and says what it left out', async ({ page }) => {
    const { weapons, enemies } = await openGrid(page);
    await paste(box(weapons, 'Damage of Marksman'), 'Magazine\tName\tPrice\n20\tSMG\t5\n5\tRifle\t9');
    await expect(weapons.getByRole('status')).toContainText('No input is called “Price”');
    expect(await column(weapons, 'Magazine')).toEqual(['5', '20', '']);
    await paste(box(enemies, 'Name of Heavy'), 'Tank\t400\t35%\n\t\t\nBoss\tmany\t0');
    await expect(enemies.locator('.problem')).toHaveText('Boss: Health: “many” is not a number.');
    expect(await gridNames(enemies)).toEqual(['Grunt', 'Tank', 'Boss']);
    expect(await column(enemies, 'Armour')).toEqual(['0', '0.35', '0']);
  });

  test('that doesn’t fit changes nothing', async ({ page }) => {
    const { panel, weapons } = await openGrid(page);
    for (const [cell, text, cause] of [
      ['Min Damage of Rifle', '1\t2', 'It has 2 columns, and there is room for 1'],
      ['Name of Rifle', 'A,1\nB,2', 'separated by commas'],
      ['Name of Rifle', 'A\t1\nA\t2', 'two lines for “A”'],
      ['Damage of Rifle', '1\n'.repeat(10_001), 'at most 10000 weapons'],
      ['Damage of Rifle', 'x\n'.repeat(60), '60 cells can’t be read'],
    ]) {
      await paste(box(weapons, cell), text);
      await expect(weapons.getByRole('status')).toContainText(cause);
    }
    await expect(panel.getByRole('button', { name: 'Undo' })).toBeDisabled();
  });

  test('that Copy gave restores the same numbers', async ({ page }) => {
    const { panel, weapons } = await openGrid(page);
    await box(weapons, 'Name of SMG').fill('=SUM("a")');
    await page.keyboard.press('Enter');
    const figures = await panel.locator('.tables td').allTextContents();
    await press(weapons, 'Copy: All weapons');
    await expect.poll(() => clipboard(page)).toContain('Falloff Start (m)');
    const copied = await clipboard(page);
    await box(weapons, 'Damage of Rifle').fill('5');
    await paste(box(weapons, 'Damage of Marksman'), copied);
    await expect(weapons.getByRole('status')).toHaveText('Pasted 3 rows.');
    await expect(panel.locator('.tables td')).toHaveText(figures);
  });
});

test('of 1,000 weapons it draws a screenful, and the chart shows the chosen, the ticked and the winners', async ({
  page,
  context,
}) => {
  await withoutFileAccess(context);
  const panel = await openTab(page, 'Weapons');
  const guns = Array.from({ length: 1000 }, (_, index) => ({
    name: `Gun ${index}`,
    damage: 30,
    fireRate: 100 + index,
  }));
  await openFile(page, { hitlab: 1, weapons: guns });
  await press(panel, 'All in a grid');
  const weapons = panel.locator('.grid').first();
  await box(weapons, 'Damage of Gun 0').press('Control+ArrowDown');
  await expect(box(weapons, 'Damage of Gun 999')).toBeFocused();
  await expect(box(weapons, 'Damage of Gun 999')).toBeInViewport({ ratio: 1 });
  expect((await gridNames(weapons)).length).toBeLessThan(30);
  await page.keyboard.press('PageUp');
  await expect(panel.locator('#answer-label')).toContainText('Gun 989');
  await weapons.getByRole('checkbox', { name: 'Chart Gun 995' }).check();
  const charted = () =>
    page
      .locator('hitlab-weapons')
      .evaluate(({ workspace }) =>
        workspace.calculation.answer.contenders.flatMap(({ name, line }) => (line.length > 0 ? name : [])),
      );
  await expect.poll(charted).toEqual(['Gun 989', 'Gun 995', 'Gun 999']);
  await weapons.locator('.scroll').evaluate((scroller) => scroller.scrollTo(0, 500 * 30));
  await expect(box(weapons, 'Name of Gun 500')).toBeInViewport({ ratio: 1 });
});
