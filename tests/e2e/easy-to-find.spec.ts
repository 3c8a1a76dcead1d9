// What belongs together is shown together, and each message is about what the user is looking at.
import {
  box,
  choose,
  expect,
  host,
  openSection,
  openTab,
  press,
  rename,
  SCRIPT,
  stat,
  test,
} from './support.js';

async function gapBetween(upper, lower) {
  const [above, below] = [await upper.boundingBox(), await lower.boundingBox()];
  return below.y - above.y - above.height;
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 } });

  test('each mode’s own input is right under Mode', async ({ page }) => {
    const panel = await openTab(page, 'Projectile');
    for (const [mode, input] of Object.entries({
      apex: '#apex',
      time: '#time',
      fixed: '#speed',
      speed: '#speed',
    })) {
      await choose(panel, 'Mode', mode);
      const gap = await gapBetween(panel.locator('#mode'), panel.locator(input));
      expect(Math.abs(gap), mode).toBeLessThan(20);
    }
  });

  test('the comparison is right under Distance, with its names whole', async ({ page }) => {
    const panel = await openTab(page, 'Weapons');
    await rename(panel, 'weapon', 'Heavy Assault Rifle Mark Two');
    expect(Math.abs(await gapBetween(box(panel, /^Distance/), panel.locator('.tables')))).toBeLessThan(60);
    const name = panel.locator('.tables tbody th').first();
    expect(await name.evaluate((cell) => cell.scrollWidth <= cell.clientWidth)).toBe(true);
    await expect(panel.locator('#leaders')).toContainText('Heavy Assault Rifle Mark Two to');
  });

  test('every dummy’s damage shows without scrolling its table', async ({ page }) => {
    const panel = await openTab(page, 'Projectile');
    await press(panel, 'Grenade');
    const table = panel.getByRole('group', { name: 'Damage to the dummies' });
    await table.evaluate((node) => node.scrollIntoView({ block: 'center' }));
    await expect(table.locator('tbody tr')).toHaveCount(3);
    for (const damage of await table.locator('tbody td:nth-child(2)').all())
      await expect(damage).toBeInViewport({ ratio: 1 });
  });
});

test('an enemy’s fields are right under its picker', async ({ page }) => {
  const panel = await openTab(page, 'Weapons');
  await openSection(panel, 'Its health, armour and size');
  expect(await gapBetween(panel.locator('#enemy'), box(panel, 'Health'))).toBeLessThan(70);
});

test('warnings are about the chosen weapon, and the others’ are under Breakpoints', async ({ page }) => {
  await host(page, `${SCRIPT}<hitlab-weapons></hitlab-weapons>`);
  const flips = page.locator('[data-code="near-breakpoint"]');
  await expect(page.locator('#answer')).toBeVisible();
  await expect(flips).toHaveCount(0);
  await openSection(page, 'Breakpoints');
  await expect(flips).toHaveText([/^SMG against Heavy/]);
  await box(page, /^Damage/).fill('25.00001');
  await expect(page.locator('.pictures').locator(flips).first()).toHaveText(
    'Rifle against Light at 10 m: Under 0.01% less damage would kill in 5, not 4.',
  );
});

test('the fastest weapon is named past the end of the chart', async ({ page }) => {
  const panel = await openTab(page, 'Weapons');
  await box(panel, /^Chart Range/).fill('20');
  await box(panel, /^Distance/).fill('60');
  await expect(stat(panel, 'Fastest')).toHaveText('Sniper');
});

test('an empty Wanted Time leaves the goal of shots usable', async ({ page }) => {
  const panel = await openTab(page, 'Weapons');
  await openSection(panel, 'Solve backwards');
  await box(panel, /^Wanted Time/).fill('');
  await expect(panel.getByRole('group', { name: /^Least fire rate/ }).getByRole('button')).toBeDisabled();
  await press(panel.getByRole('group', { name: 'Least damage for 3 shots' }), 'Use');
  await expect(box(panel, /^Damage/)).toHaveValue('34');
});
