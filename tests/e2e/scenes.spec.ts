import {
  box,
  cells,
  choose,
  drag,
  expect,
  expectAccessible,
  fillAll,
  findColour,
  openSection,
  openTab,
  openView,
  pixels,
  press,
  spot,
  stat,
  test,
} from './support.js';

const number = async (scope, name) => Number(await box(scope, name).inputValue());

for (const [tab, view] of [
  ['Impact', 'Scene'],
  ['Explosion', 'Hits to kill'],
  ['Explosion', 'Solve'],
  ['Explosion', 'Map'],
  ['Projectile', 'Scene'],
]) {
  test(`${tab}’s ${view} passes axe and fits a phone`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    const [panel] = await openView(page, tab, view);
    if (tab === 'Projectile') await press(panel, 'Edit scene');
    for (const summary of await panel.locator('.pictures summary').all()) await summary.click();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}

test.describe('impact', () => {
  test('dragging or nudging the ray fills the form', async ({ page }) => {
    const [panel, canvas] = await openView(page, 'Impact', 'Scene');
    await canvas.press('ArrowDown');
    const angle = await number(panel, 'Impact Angle');
    expect(angle).toBeLessThan(9.9);
    expect(await number(panel, 'Raycast Distance')).toBeCloseTo(7 / Math.cos((angle * Math.PI) / 180), 2);

    const [x, y] = await findColour(canvas, [0x17, 0x20, 0x2b]);
    await drag(page, [x, y], [x + 60, y - 10]);
    expect(await number(panel, 'Raycast Distance')).toBeLessThan(6.5);
    await canvas.press('Enter');
    await expect(panel.locator('.status')).toHaveText('Box 1 selected.');
  });

  test('an off-centre hit shows its speed and spin', async ({ page }) => {
    const [panel] = await openView(page, 'Impact', 'Scene');
    await openSection(panel, 'Edit the ray');
    await fillAll(panel, {
      'Ray From y': 0.25,
      'Ray Towards y': 0.25,
      'Centre x': 2,
      'Centre y': 0,
      'Size x': 1,
      'Size y': 1,
      'Size z': 1,
    });
    await press(panel, 'Fill the form from this hit');
    await fillAll(panel, { 'Ray Magnitude': 20, 'Target Mass': 10, Coefficient: 0, 'Max Effective': 3 });
    await expect(stat(panel, 'Change of velocity')).toHaveText('(1.00, 0.00, 0.00)');
    await expect(stat(panel, 'Change of spin')).toHaveText('(0.00, 0.00, -1.50)');
    await box(panel, 'Size x').fill('-1');
    await expect(box(panel, 'Size x')).toHaveAccessibleDescription('Each part of Size must be 0 or more.');
  });

  test('engine values, and solving backwards', async ({ page }) => {
    const panel = await openTab(page, 'Impact');
    await fillAll(panel, { 'Ray Magnitude': 10, 'Impact Angle': 0, Coefficient: 0, 'Raycast Distance': 0 });
    await openSection(panel, 'What to pass');
    await expect(stat(panel, 'As a force')).toHaveText('500 N');
    await expect(stat(panel, 'As a velocity')).toHaveText('2 m/s');
    await openSection(panel, 'Solve backwards');
    await box(panel, 'Wanted Force').fill('40');
    await press(panel, 'Use this magnitude');
    await expect(panel.locator('#answer')).toHaveText('40.00');
    await expect(stat(panel, 'At 0°')).toHaveText('up to 25.00 m');
    await expect(stat(panel, 'At 0 m')).toHaveText('up to 60.00°');
    await box(panel, 'Impact Angle').fill('90');
    await expect(panel.locator('#reason')).toContainText('only grazes');
  });
});

test.describe('explosion', () => {
  test('the display never suggests fewer hits than it takes', async ({ page }) => {
    const [panel] = await openView(page, 'Explosion', 'Hits to kill');
    await fillAll(panel, { Health: 40, 'Max Damage': 7.996, Distance: 0 });
    await expect(panel.locator('#answer')).toHaveText('7.996');
    await expect(stat(panel, 'Hits to kill')).toHaveText('6');
    await choose(panel, 'Model', 'radial');
    await fillAll(panel, {
      Health: 100,
      'Max Damage': 350,
      'Max Distance': 40,
      'Inner Radius': 0,
      Exponent: 7,
    });
    await expect(stat(panel, 'Lethal radius')).toHaveText('6.5546 m');
    await expect(cells(panel, 0)).toHaveText(['1', '0.0000', '6.5546']);
    await press(panel, 'Quake rocket');
    await box(panel, /^Distance/).fill('2.125');
    await expect(panel.locator('#answer')).toHaveText('80.00');
  });

  test('a goal is typed, dragged or nudged, and gives a sigma or a reason', async ({ page }) => {
    const [panel, canvas] = await openView(page, 'Explosion', 'Solve');
    // 8 / sqrt(2 ln 2) is 6.794574, and anything less deals under 50.
    await expect(panel.locator('#fit')).toHaveText('needs Sigma 6.79458.');
    await drag(page, await spot(canvas, 0.5, 0.5), await spot(canvas, 0.35, 0.65));
    const damage = await number(panel, 'Wanted Damage');
    expect(damage).toBeLessThan(40);
    await canvas.press('ArrowUp');
    await expect(box(panel, 'Wanted Damage')).toHaveValue(String(damage + 1));
    await press(panel, 'Use this sigma');
    await box(panel, /^Distance/).fill(await box(panel, 'At Distance').inputValue());
    await expect(panel.locator('#answer')).toHaveText((damage + 1).toFixed(2));
    await box(panel, 'Wanted Damage').fill('150');
    await expect(panel.locator('#reason')).toContainText('stays below 100');
  });

  test('a pinned curve stays while the other is edited', async ({ page }) => {
    const panel = await openTab(page, 'Explosion');
    await press(panel, 'Pin to compare');
    await box(panel, 'Sigma').fill('5');
    await expect(cells(panel, 5)).toHaveText(['5', '60.65', '96.92']);
    await press(panel, 'Remove pinned curve');
    await expect(cells(panel, 5)).toHaveCount(2);
  });

  test('walls shade targets, and everything on the map moves', async ({ page }) => {
    const [panel, canvas] = await openView(page, 'Explosion', 'Map');
    await choose(panel, 'Model', 'radial');
    await press(panel, 'Linear (Unity, Source)');
    await openSection(panel, 'Edit the blast');
    await fillAll(panel, {
      'Centre x': 2,
      'Centre y': -0.75,
      'Size x': 0,
      'Size y': 2,
      'Position x': 4,
      'Position y': 0,
      Width: 3,
    });
    await expect(cells(panel, 0)).toHaveText(['1', '4.00', '33', '20.00']);

    const [x, y] = await findColour(canvas, [0xb3, 0x4f, 0x00]);
    await drag(page, [x, y], [x - 40, y]);
    expect(await number(panel, 'Blast x')).toBeLessThan(-1);
    await canvas.press('Enter');
    await canvas.press('Shift+ArrowUp');
    expect(await number(panel, 'Position y')).toBeGreaterThan(0.5);
    for (let step = 0; step < 3; step++) await canvas.press('Enter');
    await canvas.press('ArrowRight');
    expect(await number(panel, 'Centre x')).toBeGreaterThan(2);
    await press(panel, 'Add target');
    await expect(panel.locator('tbody tr')).toHaveCount(4);
  });
});

test.describe('range', () => {
  test('a blocked arc is marked, and a clear one offered', async ({ page }) => {
    const [panel] = await openView(page, 'Projectile', 'Scene');
    await press(panel, /Low arc/);
    await expect(panel.locator('#blocked')).toContainText('blocked by Box 2');
    await panel.getByRole('slider', { name: 'Time in flight' }).press('End');
    await expect(panel.locator('#readout')).toContainText('position (15.85,');
    await press(panel, 'Use the clear high arc');
    await expect(panel.locator('#blocked')).toBeHidden();

    await choose(panel, 'Mode', 'time');
    await box(panel, 'Flight Time').fill('1');
    await press(panel, /Lob it/);
    await expect(panel.locator('#blocked')).toBeHidden();
    await expect(box(panel, 'Peak Height')).toHaveValue(/^5\.\d$/);
  });

  for (const camera of ['3D', 'Side', 'Top']) {
    test(`${camera}: pointing tries an aim, and a click or Enter fires`, async ({ page }) => {
      const [panel, canvas] = await openView(page, 'Projectile', 'Scene');
      await press(panel, camera);
      const at = await spot(canvas, 0.42, 0.72);
      await page.mouse.move(...at);
      await expect(box(panel, 'Target x')).not.toHaveValue('30');
      await page.mouse.move(5, 5);
      await expect(box(panel, 'Target x')).toHaveValue('30');

      await page.mouse.click(...at);
      await page.mouse.move(5, 5);
      await press(panel, 'Stop');
      const x = await number(panel, 'Target x');
      expect(x).toBeLessThan(25);
      await canvas.press('Shift+ArrowRight');
      await expect.poll(() => number(panel, 'Target x')).toBeGreaterThan(x);
      await canvas.press('Enter');
      await expect(panel.getByRole('button', { name: 'Stop' })).toBeVisible();
    });
  }

  test('the camera moves by drag and by keys, without moving the target', async ({ page }) => {
    const [panel, canvas] = await openView(page, 'Projectile', 'Scene');
    const seen = new Set([await pixels(canvas)]);
    await drag(page, await spot(canvas, 0.5, 0.1), await spot(canvas, 0.6, 0.15));
    await page.mouse.move(5, 5);
    seen.add(await pixels(canvas));
    for (const key of ['d', 'w', '+']) {
      await canvas.press(key);
      seen.add(await pixels(canvas));
    }
    expect(seen.size).toBe(5);
    await expect(box(panel, 'Target x')).toHaveValue('30');
  });

  test('objects are added, moved, resized and removed', async ({ page }) => {
    const [panel, canvas] = await openView(page, 'Projectile', 'Scene');
    await press(panel, 'Top');
    await press(panel, 'Edit scene');
    await press(panel, 'Add sphere');
    await expect(canvas).toHaveAccessibleName(/6 objects/);
    await fillAll(panel, { 'Centre x': 19, 'Centre y': 10, 'Centre z': -1, Radius: 4 });
    await drag(page, await spot(canvas, 0.52, 0.46), await spot(canvas, 0.45, 0.46));
    const x = await number(panel, 'Centre x');
    expect(x).toBeLessThan(17);
    await expect(box(panel, 'Centre y')).toHaveValue('10');
    await canvas.press('ArrowLeft');
    expect(await number(panel, 'Centre x')).toBeLessThan(x);
    await press(panel, 'Larger');
    await expect(box(panel, 'Radius')).toHaveValue('5');
    await choose(panel, 'Engine', 'godot-2d');
    await choose(panel, 'Engine', 'unreal');
    await expect(box(panel, 'Radius')).toHaveValue('500');
    await expect(box(panel, 'Centre y')).toHaveValue('-100');
    await press(panel, 'Remove object');
    await expect(canvas).toHaveAccessibleName(/5 objects/);
  });
});
