// Every box that an error names can be reached.
import { box, choose, expect, fillAll, openSection, openTab, openView, press, test } from './support.js';

for (const [tab, view, other, name, section] of [
  ['Explosion', 'Hits to kill', 'Curve', 'Health'],
  ['Explosion', 'Solve', 'Curve', 'Wanted Damage'],
  ['Explosion', 'Map', 'Curve', 'Blast x', 'Edit the blast'],
  ['Impact', 'Force against angle', 'Scene', 'Second Mass'],
]) {
  test(`an empty ${name} blocks only its own view, where it can be fixed`, async ({ page }) => {
    const [panel] = await openView(page, tab, view);
    if (section) await openSection(panel, section);
    await box(panel, name).fill('');
    await press(panel, other);
    await expect(panel.locator('.stale')).toHaveCount(0);
    await press(panel, view);
    await press(panel, 'Show');
    await expect(box(panel, name)).toBeFocused();
    await page.keyboard.type('3');
    await expect(panel.locator('.stale')).toHaveCount(0);
    await expect(box(panel, name)).toBeFocused();
  });
}

test('equal ray ends can be fixed after a reload', async ({ page }) => {
  await page.goto('/#v=1&tab=impact&impact.view=scene&impact.ray-to=0,1,0&end=1');
  const panel = page.getByRole('tabpanel');
  await expect(box(panel, 'Ray Towards x')).toHaveAccessibleDescription(/different point/);
  await box(panel, 'Ray Towards x').fill('4');
  await expect(panel.locator('.stale')).toHaveCount(0);
  await expect(box(panel, 'Ray Towards x')).toBeFocused();
});

test('an empty z stops neither a 2D engine nor a conversion', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await box(panel, 'Target z').fill('');
  await choose(panel, 'Engine', 'godot-2d');
  await expect(panel.locator('.stale')).toHaveCount(0);
  await choose(panel, 'Engine', 'unreal');
  await expect(box(panel, 'Target x')).toHaveValue('3000');
  await expect(box(panel, 'Target z')).toHaveAttribute('aria-invalid', 'true');
});

test('a value that a conversion takes out of range is named, and comes back', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await box(panel, 'Target x').fill('5e8');
  await choose(panel, 'Engine', 'unreal');
  await expect(box(panel, 'Target x')).toHaveAccessibleDescription(
    'Each part of Target must be at most 1e+9.',
  );
  await choose(panel, 'Engine', 'jolt');
  await expect(box(panel, 'Target x')).toHaveValue('500000000');
});

test('bad text in one object is kept while another is edited, and can be gone back to', async ({ page }) => {
  const [panel] = await openView(page, 'Projectile', 'Scene');
  await press(panel, 'Edit scene');
  await box(panel, 'Size x').fill('-1');
  await choose(panel, 'Object', '2');
  await fillAll(panel, { Radius: 3 });
  await press(panel, 'Edit scene');
  await press(panel, 'Show');
  await expect(box(panel, 'Size x')).toBeFocused();
  await expect(box(panel, 'Size x')).toHaveValue('-1');
});

test('arrow keys move the target that was chosen in the list', async ({ page }) => {
  const [panel, canvas] = await openView(page, 'Explosion', 'Map');
  await openSection(panel, 'Edit the blast');
  await choose(panel, 'Target', '1');
  await canvas.press('ArrowRight');
  await expect(box(panel, 'Position x')).not.toHaveValue('-6');
  await expect(box(panel, 'Blast x')).toHaveValue('0');
});
