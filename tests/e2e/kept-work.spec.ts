// Nothing that a person has typed is lost or changed behind their back.
import {
  box,
  choose,
  drag,
  expect,
  expectLinked,
  findColour,
  linked,
  openSection,
  openTab,
  press,
  rename,
  spot,
  test,
} from './support.js';

const pointsOf = (panel) => panel.locator('hitlab-explosion').evaluate(({ points }) => points);

test('guns survive a look at the Manual', async ({ page }) => {
  const panel = await openTab(page, 'Weapons');
  await rename(panel, 'weapon', 'Carbine');
  await box(panel, /^Damage/).fill('34');
  await page.getByRole('link', { name: 'Manual' }).click();
  await page.getByRole('link', { name: 'Calculators' }).click();
  await expect(panel.locator('#answer-label')).toContainText('Carbine');
  await expect(box(panel, /^Damage/)).toHaveValue('34');
});

test('Reset keeps the engine, the names and the other items', async ({ page }) => {
  await openTab(page, 'Weapons');
  const panel = page.getByRole('tabpanel');
  await choose(panel, 'Engine', 'unreal');
  await box(panel, /^Damage/).fill('34');
  await choose(panel, 'Weapon', 'SMG');
  await box(panel, /^Damage/).fill('9');
  for (const name of ['Impact', 'Explosion', 'Projectile', 'Weapons']) {
    await page.getByRole('tab', { name }).click();
    await press(panel, 'Reset');
    await expect(panel.locator('#engine')).toHaveValue('unreal');
  }
  const { engine, weapons, blasts, projectiles } = linked(page.url()).project;
  expect([engine, weapons[0].damage, weapons[1].damage, blasts]).toEqual([
    'unreal',
    34,
    23,
    [{ name: 'Blast 1' }, expect.objectContaining({ name: 'Rocket', maxDistance: 400 })],
  ]);
  expect(projectiles[0].blast).toBe('Blast 1');
});

test('no explosion preset changes a typed distance', async ({ page }) => {
  const panel = await openTab(page, 'Explosion');
  await box(panel, /^Distance/).fill('3.5');
  for (const preset of await panel.locator('.presets button').all()) {
    await preset.click();
    await expect(preset).toHaveAttribute('aria-pressed', 'true');
    await expect(box(panel, /^Distance/)).toHaveValue('3.5');
  }
});

test('a drawn falloff starts from the typed damage, until its points are changed', async ({ page }) => {
  const panel = await openTab(page, 'Weapons');
  await openSection(panel, 'Falloff and range');
  await press(panel, 'Damage');
  for (const damage of ['60', '70']) {
    await choose(panel, 'Falloff', 'linear');
    await box(panel, /^Damage/).fill(damage);
    await choose(panel, 'Falloff', 'steps');
    await expect(panel.locator('#answer')).toHaveText(`${damage}.00`);
  }
  await box(panel, 'Point 1 damage').fill('55');
  await choose(panel, 'Falloff', 'linear');
  await choose(panel, 'Falloff', 'curve');
  await expect(box(panel, 'Point 1 damage')).toHaveValue('55');
});

test('a drawn blast starts from the typed damage and distance', async ({ page }) => {
  const panel = await openTab(page, 'Explosion');
  await box(panel, 'Max Damage').fill('60');
  await box(panel, 'Max Distance').fill('200');
  await choose(panel, 'Model', 'curve');
  expect(await pointsOf(panel)).toEqual([
    { distance: 60, damage: 60 },
    { distance: 120, damage: 30 },
    { distance: 200, damage: 0 },
  ]);
});

test('the first digit of a refused number is not kept, and the message offers a percentage', async ({
  page,
}) => {
  const panel = await openTab(page, 'Weapons');
  await choose(panel, 'Enemy', 'Armoured');
  await openSection(panel, 'Its health, armour and size');
  const armour = box(panel, /^Armour/);
  await armour.selectText();
  await armour.pressSequentially('15');
  await expect(armour).toHaveAccessibleDescription(/For a percentage, type 15%\./);
  await page.reload();
  await expect(armour).toHaveValue('0.3');
});

test('after a reload with a contradiction, the stale table has the person’s own guns', async ({ page }) => {
  const panel = await openTab(page, 'Weapons');
  await rename(panel, 'weapon', 'Carbine');
  await box(panel, /^Damage/).fill('50');
  await openSection(panel, 'Falloff and range');
  await box(panel, /^Falloff Start/).fill('90');
  await expectLinked(page, 'weapons', { falloffStart: 90 });
  await page.reload();
  // Two shots of 50 at 600 rpm are a tenth of a second apart.
  await expect(panel.locator('.tables.stale tbody tr').first()).toHaveText(/^Carbine0\.100/);
});

test.describe('on a drawn curve', () => {
  async function openCurve(page, points = '3:100,6:50,10:0') {
    await page.goto(
      `/#v=1&tab=explosion&explosion.model=curve&explosion.distance=8&explosion.points=${points}&end=1`,
    );
    const panel = page.getByRole('tabpanel');
    await expect(panel.locator('#answer')).toBeVisible();
    return [panel, panel.locator('canvas')];
  }
  const SELECTED = [0x0a, 0x62, 0xb8];

  test('the legend, the axis titles and the distance marker add no point', async ({ page }) => {
    const [panel, canvas] = await openCurve(page);
    const before = await pointsOf(panel);
    await canvas.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)));
    for (const place of [
      [0.5, 0.03],
      [0.5, 0.97],
      [0.015, 0.5],
    ]) {
      const [x, y] = await spot(canvas, ...place);
      await drag(page, [x, y], [x + 20, y]);
    }
    const marker = await canvas.evaluate((element) => {
      // The legend has a dot of the same colour, so the search starts below it.
      const { data, width } = element.getContext('2d').getImageData(0, 0, element.width, element.height);
      const isDark = (cell) => data[4 * cell] === 0x17 && data[4 * cell + 3] === 255;
      let cell = 60 * width;
      while (![0, 3, -3, 3 * width, -3 * width].every((step) => isDark(cell + step))) cell++;
      const { left, top } = element.getBoundingClientRect();
      return [left + (cell % width), top + Math.floor(cell / width)];
    });
    await page.mouse.click(...marker);
    expect(await pointsOf(panel)).toEqual(before);
    await page.mouse.click(...(await spot(canvas, 0.8, 0.4)));
    expect(await pointsOf(panel)).toHaveLength(4);
  });

  test('a warning doesn’t move the chart', async ({ page }) => {
    const [panel, canvas] = await openCurve(page);
    const before = await canvas.boundingBox();
    await box(panel, 'Point 2 damage').fill('150');
    await expect(panel.locator('[data-code]')).toBeVisible();
    expect((await canvas.boundingBox()).y).toBe(before.y);
  });

  test('a point that was typed out of order blocks no other', async ({ page }) => {
    const [panel, canvas] = await openCurve(page, '6:50,3:100,10:0');
    await findColour(canvas, SELECTED);
    for (let presses = 0; presses < 3; presses++) await canvas.press('Shift+ArrowRight');
    const points = await pointsOf(panel);
    expect(points.map(({ damage }) => damage)).toEqual([100, 50, 0]);
    expect(points[1].distance).toBeGreaterThan(6);
  });
});
