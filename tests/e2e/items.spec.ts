// Named items, their references, and the one engine and undo history that they share.
import {
  box,
  changeItem,
  choose,
  expect,
  expectAccessible,
  linked,
  openSection,
  openTab,
  openView,
  press,
  rename,
  stat,
  test,
  typeName,
} from './support.js';

const options = (panel, noun) => panel.locator(`select#${noun} option`);
const showTab = (page, name) => page.getByRole('tab', { name }).click();

for (const [tab, noun, label, field] of [
  ['Impact', 'impact', 'Impact', 'Target Mass'],
  ['Explosion', 'blast', 'Blast', 'Sigma'],
  ['Projectile', 'projectile', 'Projectile', /^Speed/],
  ['Weapons', 'weapon', 'Weapon', /^Damage/],
]) {
  test(`each ${noun} keeps its own values and its own bad text`, async ({ page }) => {
    const panel = await openTab(page, tab);
    await rename(panel, noun, 'First');
    await box(panel, field).fill('31');
    await changeItem(panel, noun, 'Duplicate');
    await typeName(panel, '<b>Second');
    await expect(box(panel, field)).toHaveValue('31');
    await box(panel, field).fill('oops');
    await press(panel, `Add ${noun}`);
    await typeName(panel, 'Third');
    await box(panel, field).fill('47');

    for (const [name, text] of [
      ['First', '31'],
      ['<b>Second', 'oops'],
      ['Third', '47'],
    ]) {
      await choose(panel, label, { label: name });
      await expect(box(panel, field)).toHaveValue(text);
    }
    await choose(panel, label, { label: 'First' });
    await changeItem(panel, noun, 'Remove');
    if (noun === 'blast') await press(panel, 'Remove anyway');
    await choose(panel, label, { label: '<b>Second' });
    await expect(box(panel, field)).toHaveValue('oops');
    await press(panel, 'Undo');
    await expect(box(panel, field)).toHaveValue('31');
  });
}

test('a name that is empty, taken or too long is refused, and Escape keeps the old one', async ({ page }) => {
  const panel = await openTab(page, 'Weapons');
  await changeItem(panel, 'weapon', 'Rename');
  for (const [text, problem] of [
    [' ', 'Each weapon needs a name.'],
    ['SMG ', 'Another weapon is already called “SMG”.'],
    ['x'.repeat(61), 'Name can have at most 60 characters.'],
  ]) {
    await typeName(panel, text);
    await expect(box(panel, 'Weapon name')).toHaveValue(text);
    await expect(box(panel, 'Weapon name')).toHaveAccessibleDescription(problem);
  }
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(options(panel, 'weapon')).toHaveText(['Rifle', 'SMG', 'Shotgun', 'Sniper', 'Launcher']);
  await expect(panel.locator('#weapon')).toBeFocused();
});

test('a projectile names its blast through a rename, and is named before the blast is removed', async ({
  page,
}) => {
  await openTab(page, 'Explosion');
  const panel = page.getByRole('tabpanel');
  await press(panel, 'Add blast');
  await typeName(panel, 'Frag');
  await box(panel, 'Max Distance').fill('4');
  await showTab(page, 'Projectile');
  await press(panel, 'Scene');
  await press(panel, 'Explode');
  await expect(panel.locator('#aftermath')).toContainText('max distance 10 m');
  await choose(panel, 'Blast', { label: 'Frag' });
  await expect(panel.locator('#aftermath')).toContainText('max distance 4 m');

  await showTab(page, 'Explosion');
  await rename(panel, 'blast', 'Frag Mk II');
  expect(linked(page.url()).project.projectiles[0].blast).toBe('Frag Mk II');
  await changeItem(panel, 'blast', 'Remove');
  await expect(panel.locator('#remove-blast')).toContainText('Projectile 1 uses Frag Mk II.');
  await press(panel, 'Keep it');
  await expect(options(panel, 'blast')).toHaveCount(3);
  await changeItem(panel, 'blast', 'Remove');
  await press(panel, 'Remove anyway');
  await showTab(page, 'Projectile');
  await expect(panel.locator('#blast option:checked')).toHaveText('None chosen: the default blast');
  await press(panel, 'Undo');
  await expect(options(panel, 'blast')).toHaveText(['Blast 1', 'Rocket', 'Frag Mk II']);
  expect(linked(page.url()).project.projectiles[0].blast).toBe('Frag Mk II');
});

test('an empty list shows an example, which joins the project only when it is changed', async ({ page }) => {
  const panel = await openTab(page, 'Impact');
  await changeItem(panel, 'impact', 'Remove');
  await expect(panel.locator('.items')).toContainText('The project has no impacts.');
  await press(panel, 'Scene');
  expect(linked(page.url()).project.impacts).toBeUndefined();
  await box(panel, 'Target Mass').fill('7');
  expect(linked(page.url()).project.impacts).toEqual([{ name: 'Impact 1', mass: 7 }]);
});

test('an engine converts the items that are out of sight too', async ({ page }) => {
  const panel = await openTab(page, 'Explosion');
  await box(panel, 'Max Distance').fill('4');
  await press(panel, 'Add blast');
  await typeName(panel, 'Frag');
  await choose(panel, 'Engine', 'unreal');
  await choose(panel, 'Blast', { label: 'Blast 1' });
  await expect(box(panel, 'Max Distance (cm)')).toHaveValue('400');
});

test('a stale figure is never another item’s', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await box(panel, /^Speed/).fill('1');
  await expect(panel.locator('.stale #answer')).toHaveText('66.31°');
  await press(panel, 'Add projectile');
  await box(panel, /^Speed/).fill('40');
  await choose(panel, 'Projectile', { label: 'Projectile 1' });
  await expect(panel.locator('#unreachable')).toBeVisible();
  await expect(panel.locator('#answer')).toHaveCount(0);
});

test('the menu beside a picker works from the keyboard', async ({ page }) => {
  const panel = await openTab(page, 'Weapons');
  await panel.getByRole('button', { name: 'Change this enemy' }).press('Enter');
  await expectAccessible(page);
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(box(panel, 'Enemy name')).toBeFocused();
  await page.keyboard.type('Brute');
  await page.keyboard.press('Enter');
  await expect(panel.locator('#answer-label')).toContainText('against Brute');
});

test('a grenade and the dummies that it throws are played back to where the table says', async ({ page }) => {
  const [panel] = await openView(page, 'Projectile', 'Scene');
  await press(panel, 'Bounce');
  await openSection(panel, 'Bounce and fuse');
  await box(panel, /^Fuse/).fill('5');
  const point = await stat(panel, 'Goes off at').innerText();
  await panel.getByRole('slider', { name: 'Time in flight' }).press('End');
  await expect(panel.locator('#readout')).toContainText(`went off at ${point}`);
});
