import { box, choose, expect, openSection, openTab, press, stat, test } from './support.js';

test('changing the engine converts the shot to its units and axes', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await box(panel, 'Target y').fill('4');
  await choose(panel, 'Engine', 'unreal');
  await expect(box(panel, 'Speed (cm/s)')).toHaveValue('2000');
  await expect(box(panel, 'Target z')).toHaveValue('400');
  await expect(panel.locator('#evidence')).toContainText('Inferred, not flown');

  await choose(panel, 'Engine', 'godot-2d');
  await expect(box(panel, 'Target y')).toHaveValue('-400');
  await expect(box(panel, 'Target z')).toBeHidden();
  await choose(panel, 'Engine', 'jolt');
  await expect(box(panel, 'Target x')).toHaveValue('30');
  await expect(panel.locator('#evidence')).toContainText('Flown in the real engine');
});

test('the default shot works in all 22 engines and all 7 modes', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  for (const [name, count] of [
    ['Engine', 22],
    ['Mode', 7],
  ]) {
    const select = panel.getByRole('combobox', { name, exact: true });
    await expect(select.locator('option')).toHaveCount(count);
    for (let index = 0; index < count; index++) {
      await select.selectOption({ index });
      await expect(panel.locator('#answer')).toHaveText(/^\d+\.\d\d/);
      await expect(panel.locator('.stale, #unreachable')).toHaveCount(0);
    }
  }
});

test('engine settings change the aim, and the textbook miss is given', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await choose(panel, 'Engine', 'jolt');
  await choose(panel, 'Mode', 'angle');
  await box(panel, 'Target x').fill('40.775');
  await expect(panel.locator('canvas')).toHaveAccessibleName(/Textbook aim lands 3\.8\d? m short/);

  await choose(panel, 'Engine', 'unity');
  await choose(panel, 'Mode', 'time');
  await box(panel, 'Target x').fill('20');
  await openSection(panel, 'Engine settings');
  await expect(box(panel, 'Tick Rate')).toHaveAttribute('placeholder', '50');
  await box(panel, 'Damping').fill('0,5');
  await expect(stat(panel, 'Velocity to set')).toHaveText('(15.9330, 11.5242, 0.0000)');
});

test('a moving target offers all four intercepts, and the scrubber reads the flight', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await openSection(panel, 'Moving target');
  await openSection(panel, 'Engine settings');
  for (const [name, text] of [
    ['Gravity', '10'],
    ['Target x', '1'],
    ['Target y', '100'],
    ['Target Velocity y', '−80'],
  ])
    await box(panel, name).fill(text);
  await expect(panel.getByRole('group', { name: 'Arc' }).getByRole('button')).toHaveCount(4);
  await press(panel, /^-88.6°/);
  await panel.getByRole('slider', { name: 'Time in flight' }).press('End');
  await expect(panel.locator('#readout')).toHaveText(
    '2.00 s · position (1.00, -59.97, 0.00) · velocity (0.50, -39.99, 0.00) · pitch -89.3°',
  );
});

test('a shot over the speed cap gets a warning', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await choose(panel, 'Engine', 'box2d');
  await box(panel, /^Speed/).fill('130');
  await expect(panel.locator('[data-code="speed-cap"]').first()).toContainText('caps speed at 120');
});

test('a bad value doesn’t stop the others converting, and an old default doesn’t stick', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await openSection(panel, 'Engine settings');
  await box(panel, 'Damping').fill('0');
  await box(panel, /^Speed \(/).fill('-1');
  await choose(panel, 'Engine', 'godot-2d');
  await expect(box(panel, 'Target x')).toHaveValue('3000');
  await expect(box(panel, /^Speed \(/)).toHaveValue('-1');
  await expect(box(panel, 'Damping')).toHaveValue('');
});
