import { steppedPath } from '../web/stepper.js';
import {
  box,
  choose,
  clipboard,
  expect,
  expectAccessible,
  expectLinked,
  fillAll,
  findColour,
  host,
  openSection,
  openTab,
  press,
  SCRIPT,
  stat,
  test,
} from './support.js';

test('a rocket’s picture marks where its motor stops, and a mode without meaning says so', async ({
  page,
}) => {
  const panel = await openTab(page, 'Projectile');
  await press(panel, 'Rocket');
  await expect(stat(panel, 'Motor stops')).toHaveText('after 0.600 s');
  await findColour(panel.locator('canvas').first(), [0xb3, 0x4f, 0x00]);
  await openSection(panel, 'Motor and top speed');
  await expectAccessible(page);
  await box(panel, /^Burn Time/).fill('');
  await expect(stat(panel, 'Motor stops')).toHaveCount(0);
  await choose(panel, 'Mode', 'least-speed');
  await expect(panel.locator('#unreachable')).toContainText('There is no slowest launch');
});

test('a jump’s height and two times give its gravities, which one click takes and undo returns', async ({
  page,
}) => {
  const panel = await openTab(page, 'Projectile');
  await box(panel, 'Target x').fill('4');
  await openSection(panel, 'Design a jump');
  await expect(box(panel, /^Time Up/)).toHaveAttribute('placeholder', '0.4');
  await expect(stat(panel, 'Gravity coming down')).toHaveText('25.0000 m/s² (× 1)');
  await choose(panel, 'Shot Moved By', 'script');
  await fillAll(panel, { 'Time Up': '24 frames', 'Time Down': 0.3, 'Run Speed': 10 });
  await expect(stat(panel, 'Gravity going up')).toHaveText('25.0000 m/s²');
  // In units of what gravity adds in one tick, 2 m is 288, and the 18 ticks down cover 9 + 153 times the scale.
  await expect(stat(panel, 'Gravity coming down')).toContainText(`(× ${((288 - 9) / 153).toFixed(4)})`);
  await expect(stat(panel, 'Longest level gap')).toHaveText('7.00 m');
  await press(panel, 'Use this jump');
  await expect(stat(panel, 'Peak$')).toHaveText('2.00 m');
  await expect(stat(panel, 'Flight time')).toHaveText('0.700 s');
  await expect(panel.locator('[data-code]')).toHaveCount(0);
  await press(panel, 'Undo');
  await expect(box(panel, /^Speed/)).toHaveValue('20');
});

test('a stored jump that has only its whole time keeps it', async ({ page }) => {
  await host(
    page,
    `${SCRIPT}<hitlab-projectile target="4,0,0" jump-height="2" jump-time="1"></hitlab-projectile>`,
  );
  await openSection(page, 'Design a jump');
  await expect(box(page, /^Jump Time/)).toHaveValue('1');
  await expect(stat(page, 'Gravity going up')).toHaveText('16.0000 m/s²');
});

test('GameMaker is shown and typed per tick, and its project stays per second', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await choose(panel, 'Engine', 'gamemaker');
  await openSection(panel, 'Engine settings');
  await fillAll(panel, { 'Speed \\(px/tick': 12, 'Gravity \\(px/tick²': 0.5, 'Target x': 200 });
  await expectLinked(page, 'projectiles', { speed: 720, gravity: 1800 });
  await expect(stat(panel, 'Speed')).toHaveText('12.0000 px/tick');
  await expect(stat(panel, 'Flight time')).toContainText('ticks');
  await press(panel, 'Copy Results');
  expect(await clipboard(page)).toContain('Speed (px/tick): 12');
  expect(await clipboard(page)).not.toMatch(/px\/s|\d s\b/);

  await box(panel, 'Target x').fill('900');
  await expect(panel.locator('#unreachable')).toContainText('A speed of 12 px/tick is too slow');
  await press(panel, /^Set Speed to 2\d\.\d+ px\/tick/);
  await expect(panel.locator('#unreachable')).toHaveCount(0);
  await press(panel, 'Undo');

  await press(panel, 'Per second');
  await expect(box(panel, /^Speed \(px\/s/)).toHaveValue('720');
  await page.reload();
  await expect(box(panel, /^Gravity \(px\/s²/)).toHaveValue('1800');
});

test('a number typed per tick is converted, and its text goes once it would mean another', async ({
  page,
}) => {
  const panel = await openTab(page, 'Projectile');
  await choose(panel, 'Engine', 'godot-2d');
  await box(panel, /^Speed/).fill('40 px a tick');
  await expect(panel.locator('#speed-converted')).toHaveText('Read as 2400 px/s, at 60 ticks a second.');
  await openSection(panel, 'Engine settings');
  await box(panel, /^Tick Rate/).fill('30');
  await expect(box(panel, /^Speed \(/)).toHaveValue('2400');
  await press(panel, 'Per tick');
  await expect(box(panel, /^Speed \(/)).toHaveValue('80');
  await panel.getByRole('slider', { name: 'Speed slider', exact: true }).fill('100');
  await expectLinked(page, 'projectiles', { speed: 3000 });

  const weapons = await openTab(page, 'Weapons');
  await box(weapons, /^Fire Rate/).fill('6 frames');
  await expect(weapons.locator('#weapons-fireRate-converted')).toContainText('Read as 600 rpm');
});

test('a platformer’s log in frames reveals its heavier fall, which one click takes', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await choose(panel, 'Engine', 'gamemaker');
  await openSection(panel, 'My shot misses');
  const path = steppedPath(
    { engine: 'gamemaker', gravity: 1800, fallGravityScale: 2, maxFallSpeed: 840 },
    [240, -720, 0],
    80,
  );
  const log = path.map(([x, y], frame) => `frame ${frame} (${x.toFixed(3)}, ${y.toFixed(3)})`);
  await box(panel, 'Flight log').fill(['velocity (4, -12)', ...log].join('\n'));
  await expect(panel.locator('#differences li')).toHaveText([
    /^Gravity is 0\.5,/,
    'It falls with 2 times the gravity that it rises with.',
    'Its fall is limited to 14 px/tick.',
  ]);
  await press(panel, 'Use the fitted settings');
  await expect(panel.locator('#verdict')).toContainText('No setting differs');
});

test('a blast says how high it lifts a target, and solves for a rocket jump', async ({ page }) => {
  const panel = await openTab(page, 'Explosion');
  await openSection(panel, 'Knockback');
  await fillAll(panel, { Distance: 0, Gravity: 20, 'Wanted Rise': 2.5 });
  // 2.5 m against 20 m/s² takes 10 m/s, for 70 kg.
  await press(panel, 'Set Impulse to 700 N·s');
  await expect(stat(panel, 'Rise')).toHaveText('2.50 m');
  await box(panel, /^Gravity/).fill('0');
  await expect(panel.locator('#rocket-jump')).toContainText('Without gravity');
});
