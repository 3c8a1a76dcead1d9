import {
  box,
  choose,
  drag,
  expect,
  expectLinked,
  findColour,
  host,
  openSection,
  openTab,
  openView,
  press,
  SCRIPT,
  spot,
  targetOf,
  test,
} from './support.js';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

test('typing, a preset and Reset are a step each, by button and by key', async ({ page }) => {
  const panel = await openTab(page, 'Impact');
  const mass = box(panel, 'Target Mass');
  await expect(button(panel, 'Undo')).toBeDisabled();
  await mass.selectText();
  await mass.pressSequentially('12.5');
  await press(panel, 'Pistol');
  await press(panel, 'Reset');
  for (const value of ['1', '12.5', '5']) {
    await press(panel, 'Undo');
    await expect(mass).toHaveValue(value);
  }
  await expect(button(panel, 'Undo')).toBeDisabled();
  for (const [key, value] of [
    ['Control+Shift+z', '12.5'],
    ['Control+y', '1'],
    ['Meta+z', '12.5'],
  ]) {
    await page.keyboard.press(key);
    await expect(mass).toHaveValue(value);
  }
  await expectLinked(page, 'impacts', { mass: 12.5 });
  await press(panel, 'Rifle');
  await expect(button(panel, 'Redo')).toBeDisabled();
});

test('a drag is one step, on a slider or a picture, and so is a nudge', async ({ page }) => {
  const [panel, canvas] = await openView(page, 'Impact', 'Scene');
  const values = () =>
    panel.locator('hitlab-impact').evaluate((node) => [node.magnitude, node.rayFrom, node.rayTo, node.angle]);
  const before = await values();
  const slider = panel.getByRole('slider', { name: 'Ray Magnitude' });
  const gestures = [
    async () => drag(page, await spot(slider, 0.25, 0.5), await spot(slider, 0.9, 0.5)),
    async () => {
      const [x, y] = await findColour(canvas, [0x17, 0x20, 0x2b]);
      await drag(page, [x, y], [x + 60, y - 10]);
    },
    () => canvas.press('ArrowDown'),
  ];
  for (const gesture of gestures) {
    await gesture();
    expect(await values()).not.toEqual(before);
    await page.keyboard.press('Control+z');
    expect(await values()).toEqual(before);
    await expect(button(panel, 'Scene')).toHaveAttribute('aria-pressed', 'true');
  }
});

test('an engine switch is undone whole, and the key works from the tab list', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await box(panel, 'Target y').fill('4');
  await choose(panel, 'Engine', 'unreal');
  await page.getByRole('tab', { name: 'Projectile' }).press('Control+z');
  await expect(box(panel, 'Speed (m/s)')).toHaveValue('20');
  expect(await targetOf(panel)).toEqual([30, 4, 0]);
});

test('a text box keeps its own undo', async ({ page }) => {
  const panel = await openTab(page, 'Impact');
  await press(panel, 'Pistol');
  const mass = box(panel, 'Target Mass');
  await mass.press('End');
  await mass.pressSequentially('00');
  await mass.press('Control+z');
  await expect(mass).toHaveValue('1');
  await mass.press('Control+z');
  await expect(box(panel, 'Ray Magnitude')).toHaveValue('50');
  await expect(panel.locator('#answer')).toHaveText('44.00');
});

test('Undo brings back bad text that Reset cleared, in an editor too', async ({ page }) => {
  const [panel] = await openView(page, 'Impact', 'Scene');
  await openSection(panel, 'Edit the ray');
  await box(panel, 'Size x').fill('wide');
  await press(panel, 'Reset');
  await expect(box(panel, 'Size x')).toHaveValue('2');
  await press(panel, 'Undo');
  await expect(box(panel, 'Size x')).toHaveValue('wide');
});

test('each embed undoes its own reader’s changes, and never the host’s', async ({ page }) => {
  await host(
    page,
    `${SCRIPT}<hitlab-explosion sigma="9"></hitlab-explosion><hitlab-projectile panels="chart"></hitlab-projectile>`,
  );
  const [blast, shot] = [page.locator('hitlab-explosion'), page.locator('hitlab-projectile')];
  await expect(button(blast, 'Undo')).toBeDisabled();
  await press(blast, 'Tight (sigma 5)');
  await blast.evaluate((node) => node.setAttribute('distance', '7'));
  await page.mouse.click(...(await spot(shot.locator('canvas'), 0.5, 0.5)));
  await press(shot, 'Undo');
  expect(await shot.evaluate((node) => node.target)).toEqual([30, 0, 0]);
  await page.keyboard.press('Control+Shift+z');
  expect(await shot.evaluate((node) => node.target)).not.toEqual([30, 0, 0]);

  await button(blast, 'Reset').press('Control+z');
  expect(await blast.evaluate((node) => [node.sigma, node.distance])).toEqual([9, 7]);
});
