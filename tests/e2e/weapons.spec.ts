import {
  box,
  changeItem,
  choose,
  clipboard,
  expect,
  expectAccessible,
  host,
  openSection,
  openSheet,
  openTab,
  press,
  rename,
  SCRIPT,
  saved,
  stat,
  test,
  tuneSheet,
} from './support.js';

const NAME = 'AK/47; "Mk II" <b>';
const listed = (panel) => panel.locator('.tables tbody th');

test('each of the opening weapons leads somewhere, and each view has its figure', async ({ page }) => {
  const panel = await openTab(page, 'Weapons');
  await expect(panel.locator('canvas')).toHaveAccessibleName(
    /Fastest on average: Shotgun to 5.\d+ m, Launcher to 12 m, SMG to 17.\d+ m, Rifle to 40.\d+ m, Sniper to 80 m/,
  );
  // 28 damage at 600 rpm, 30 rounds, 2.2 s to reload.
  for (const [view, figure] of Object.entries({
    Shots: '4',
    Damage: '28.00',
    DPS: '164.7',
    Chance: '0.300',
    Time: '0.300',
  })) {
    await press(panel, view);
    await expect(panel.locator('#answer')).toHaveText(figure);
  }
  await choose(panel, 'Weapon', 'Shotgun');
  await box(panel, /^Distance/).fill('31');
  await expect(panel.locator('#answer')).toHaveText('No kill');
  await expect(panel.locator('[data-code="unreachable"]')).toContainText('max range of 30 m');
});

test('ticks round the fire rate, misses stretch the time, and a goal is solved and used', async ({
  page,
}) => {
  const panel = await openTab(page, 'Weapons');
  await openSection(panel, 'Misses, headshots and ticks');
  await box(panel, /^Fire Rate/).fill('666.6667');
  await box(panel, /^Tick Rate/).fill('60');
  await expect(panel.locator('#real-rate')).toContainText('600 rpm');
  await box(panel, /^Accuracy/).fill('80%');
  await expect(panel.locator('#answer')).toHaveText('0.400');
  await openSection(panel, 'Solve backwards');
  await openSection(panel, 'Breakpoints');
  await expectAccessible(page);
  await press(panel.getByRole('group', { name: 'Least damage for 3 shots' }), 'Use');
  await expect(box(panel, /^Damage/)).toHaveValue('34');
  await expect(stat(panel, 'Body shots')).toHaveText('3');
});

test('weapons are duplicated, hidden and removed, each in one step, and bad text stays with its own', async ({
  page,
}) => {
  const panel = await openTab(page, 'Weapons');
  await changeItem(panel, 'weapon', 'Duplicate');
  await box(panel, /^Damage/).fill('20');
  await expect(panel.locator('[data-code="outclassed"]')).toContainText(
    'Rifle copy never kills faster than Rifle',
  );
  await changeItem(panel, 'weapon', 'Hide from the comparison');
  await expect(listed(panel)).toHaveText(['Rifle', 'SMG', 'Shotgun', 'Sniper', 'Launcher']);
  await changeItem(panel, 'weapon', 'Show in the comparison');

  await box(panel, /^Damage/).fill('lots');
  await choose(panel, 'Weapon', 'SMG');
  await changeItem(panel, 'weapon', 'Remove');
  await press(panel, 'Show');
  await expect(box(panel, /^Damage/)).toBeFocused();
  await expect(box(panel, /^Damage/)).toHaveValue('lots');
  await box(panel, /^Damage/).fill('30');
  await expect(listed(panel)).toHaveText(['Rifle', 'Shotgun', 'Sniper', 'Launcher', 'Rifle copy']);

  await press(panel, 'Add weapon');
  await expect(listed(panel)).toHaveCount(6);
  await press(panel, 'Undo');
  await expect(panel.locator('#weapon option:checked')).toHaveText('Rifle copy');
  await expect(listed(panel)).toHaveCount(5);
});

test('a fault between a weapon’s fields is shown at its box', async ({ page }) => {
  const panel = await openTab(page, 'Weapons');
  await openSection(panel, 'Falloff and range');
  await box(panel, /^Falloff End/).fill('5');
  await choose(panel, 'Weapon', 'Sniper');
  await expect(panel.locator('.answer .notice')).toContainText('Rifle: Falloff End must be at least');
  await press(panel, 'Show');
  await expect(box(panel, /^Falloff End/)).toBeFocused();
});

test('a name stays text through a link, an embed, the results, a table, code and a sheet', async ({
  page,
}) => {
  const { panel, pick } = await openSheet(page, 'Weapons');
  await rename(panel, 'weapon', NAME);
  await page.reload();
  await expect(listed(panel).first()).toHaveText(NAME);
  await press(panel, 'Copy Results');
  await expect.poll(() => clipboard(page)).toContain(`${NAME} against Light`);
  expect(String(await saved(page, () => press(panel, /^Save CSV: Expected time/)))).toContain(
    '"AK/47; ""Mk II"" <b>",0.3',
  );
  await openSection(panel, 'Copy as code');
  await expect(panel.locator('pre')).toContainText(`the damage of ${NAME}, by`);

  const figures = await panel.locator('.tables td').allTextContents();
  const sheet = await saved(page, () => press(panel, 'Download the list'));
  await changeItem(panel, 'weapon', 'Remove');
  await pick(sheet);
  await tuneSheet(page);
  await expect(listed(panel).first()).toHaveText(NAME);
  await expect(panel.locator('.tables td')).toHaveText(figures);

  await press(page, 'Embed');
  const [snippet] = /<hitlab-weapons.*<\/hitlab-weapons>/.exec(
    await page.getByRole('dialog').getByRole('textbox').first().inputValue(),
  );
  await host(page, SCRIPT + snippet);
  await expect(listed(page).first()).toHaveText(NAME);
  await expect(page.locator('.tables td')).toHaveText(figures);
});

test('a designer’s long sheet becomes the list, and Back returns to the earlier project', async ({
  page,
}) => {
  const { panel, pick } = await openSheet(page, 'Weapons');
  await pick(
    `Weapon,BaseDamage,RPM,Mag Size\n${Array.from({ length: 2001 }, (_, index) => `Gun ${index},${20 + index},300,30`).join('\n')}`,
  );
  await tuneSheet(page);
  await expect(listed(panel)).toHaveCount(64);
  await expect(panel.locator('.tables')).toContainText('Rows 1 to 64 of 2001');
  await expect(panel.locator('#answer')).toHaveText('0.800');
  await expect(panel.locator('#sheet-summary')).toBeHidden();
  await page.goBack();
  await expect(listed(panel)).toHaveCount(5);
});
