// Figures that look plausible when they are wrong, each against its value from elsewhere.
import {
  box,
  cells,
  choose,
  expect,
  host,
  openSection,
  openTab,
  openView,
  press,
  SCRIPT,
  saved,
  stat,
  test,
} from './support.js';

async function open(page, tab, values) {
  const pairs = Object.entries(values).map(([key, value]) => `${tab}.${key}=${value}`);
  await page.goto(`/#v=1&tab=${tab}&${pairs.join('&')}&end=1`);
  return page.getByRole('tabpanel');
}

const headings = (panel) => panel.locator('.tables thead th');
const RIFLE = { speed: 850, drag: 0.001, target: '800,0,0', arc: 'low', 'table-from': 800, 'table-to': 800 };

test('the range card shows drop, holdover, wind drift and windage, and near-vertical arcs when asked', async ({
  page,
}) => {
  const panel = await open(page, 'projectile', { ...RIFLE, wind: '0,0,5' });
  await expect(headings(panel)).toHaveText([
    ...['Distance (m)', 'Drop (m)', 'Holdover (°)', 'Wind drift (m)', 'Windage (°)'],
    ...['Pitch (°)', 'Time (s)', 'Impact (m/s)'],
  ]);
  await expect(cells(panel, 0)).toHaveText([
    '800',
    '0.000',
    '0.000',
    '2.503',
    '-0.179',
    '0.57',
    '1.442',
    '381.9',
  ]);
  await openSection(panel, 'Table settings');
  await box(panel, 'Zeroed At').fill('100');
  await choose(panel, 'Angles In', 'mils');
  await panel.getByRole('checkbox', { name: 'Show near-vertical arcs' }).check();
  // 0.5305° is 9.43 mils, and 7.406 m at 800 m is the same angle.
  await expect(cells(panel, 0).nth(1)).toHaveText('7.406');
  await expect(cells(panel, 0).nth(2)).toHaveText('9.43');
  await page.reload();
  await expect(headings(panel).last()).toHaveText('High impact (m/s)');
});

test('the range table tells a search that gave up from a target out of reach', async ({ page }) => {
  const shot = { engine: 'jolt', 'tick-rate': 10000, drag: 1e-6, damping: 0, mode: 'angle', pitch: 45 };
  const panel = await open(page, 'projectile', { ...shot, 'table-from': 1000, 'table-to': 1000 });
  await expect(cells(panel, 0).nth(1)).toHaveText('?');
  await expect(panel.locator('.tables')).toContainText('the search gave up, so there may be a shot');
});

test('a fixed shot that falls short says where it lands', async ({ page }) => {
  const panel = await open(page, 'projectile', { mode: 'fixed', pitch: 0, origin: '0,1.5,0' });
  // It falls 1.5 m in 0.553 s, and so covers 11.06 of the 30 m.
  await expect(panel.locator('#answer-label')).toHaveText('Lands short by');
  await expect(panel.locator('#answer')).toHaveText('18.94');
  await box(panel, 'Pitch').fill('45');
  await expect(panel.locator('#answer-label')).toHaveText('Closest miss');
  await expect(stat(panel, 'Landing')).toHaveText('12.22 m long');
});

test('under a push and no gravity the direct shot is shown, and the backward one can be chosen', async ({
  page,
}) => {
  const panel = await open(page, 'projectile', { gravity: 0, acceleration: '15,0,0' });
  await expect(stat(panel, 'Velocity to set')).toHaveText('(20.0000, 0.0000, 0.0000)');
  await expect(panel.getByRole('button', { name: 'Direct, 1.07 s' })).toHaveAttribute('aria-pressed', 'true');
  await expect(headings(panel).last()).toHaveText('Later impact (m/s)');
  await press(panel, 'Backwards, 3.74 s');
  await expect(stat(panel, 'Velocity to set')).toHaveText('(-20.0000, 0.0000, 0.0000)');
});

test('a change of engine says what became of the shot, and why', async ({ page }) => {
  const panel = await open(page, 'projectile', { speed: 17.2, arc: 'low' });
  await choose(panel, 'Engine', 'godot');
  await expect(panel.locator('form')).toContainText(
    'There is now no shot, because here damping is 0.1, not 0',
  );
  await press(panel, /^Set Speed/);
  await choose(panel, 'Engine', 'unreal');
  await expect(panel.locator('form')).toContainText(
    /The pitch goes from \d+\.\d° to \d+\.\d°, because here damping is 0, not 0\.1/,
  );
  await expect(panel.locator('form')).not.toContainText('same arc');
});

test('a change of engine quotes no miss from below the ground, and takes no refusal for no shot', async ({
  page,
}) => {
  const panel = await open(page, 'projectile', { mode: 'fixed', pitch: 0, origin: '0,1.5,0' });
  await choose(panel, 'Engine', 'godot');
  await expect(panel.locator('form')).toContainText(
    'The shot takes another path, because here damping is 0.1',
  );
  // At 20 Hz, this drag would take too much of the speed in one tick.
  await open(page, 'projectile', { speed: 500, drag: 0.02 });
  await choose(panel, 'Engine', 'minecraft-arrow');
  await expect(panel.locator('.notice.error')).toContainText('unstable');
  await expect(panel.locator('form')).not.toContainText(/no shot|same arc/);
});

test('Impact’s force for one tick follows the engine, unless a tick rate is typed', async ({ page }) => {
  const panel = await openTab(page, 'Impact');
  await openSection(panel, 'What to pass to your engine');
  // The impulse is 231.822 N·s, on 5 kg. A conversion rounds each input to six digits.
  for (const [engine, rate, force] of [
    ['godot', '60', '13909.3 N'],
    ['roblox', '240', /^9051\.[78]\d RMU·stud\/s²$/],
    ['matter', '60', '1.39093 kg·px/ms²'],
  ]) {
    await choose(panel, 'Engine', engine);
    await expect(box(panel, 'Tick Rate')).toHaveValue(rate);
    await expect(stat(panel, 'As a force')).toHaveText(force);
  }
  await expect(stat(panel, 'As a velocity change')).toHaveText('77.2741 px per 1/60 s');
  await expect(stat(panel, 'As an impulse')).toHaveCount(0);
  await box(panel, 'Tick Rate').fill('30');
  await choose(panel, 'Engine', 'godot');
  await expect(box(panel, 'Tick Rate')).toHaveValue('30');
  await press(panel, 'Use 60 Hz');
  await expect(stat(panel, 'As a force')).toHaveText('13909.3 N');
});

test('in Box2D, the ray spins a disc', async ({ page }) => {
  const panel = await open(page, 'impact', { engine: 'box2d', view: 'scene', 'ray-to': '6,-0.4,0' });
  await expect(stat(panel, 'Change of spin')).toHaveText('-50.66');
});

test('Roblox’s masses and impulses are in its own unit of mass, on every tab', async ({ page }) => {
  const [explosion] = await openView(page, 'Explosion', 'Curve');
  await openSection(explosion, 'Knockback');
  await choose(explosion, 'Engine', 'roblox');
  // 70 kg and 500 N·s, over 21.952 kg and 0.28 m.
  await expect(box(explosion, 'Target Mass (RMU)')).toHaveValue('3.18878');
  await expect(box(explosion, 'Impulse (RMU·stud/s)')).toHaveValue('81.3463');
  await page.getByRole('tab', { name: 'Impact' }).click();
  const impact = page.getByRole('tabpanel');
  await expect(impact.locator('#answer')).toHaveText('165.59');
  await box(impact, 'Target Mass (RMU)').fill('43.904 kg');
  await expect(stat(impact, 'Mass Inverse Factor')).toHaveText('0.5000');
});

test('an embed for Roblox takes its engine’s tick rate, and a mass in kilograms', async ({ page }) => {
  await host(page, `${SCRIPT}<hitlab-impact engine="roblox" mass="21.952 kg"></hitlab-impact>`);
  await expect(page.locator('#answer')).toBeVisible();
  expect(await page.locator('hitlab-impact').evaluate(({ mass, tickRate }) => [mass, tickRate])).toEqual([
    1, 240,
  ]);
});

test('a dummy’s mass in kilograms is converted too', async ({ page }) => {
  await host(
    page,
    `${SCRIPT}<hitlab-projectile engine="roblox" dummies="mass:43.904 kg"></hitlab-projectile>`,
  );
  await expect(page.locator('#answer')).toBeVisible();
  expect(await page.locator('hitlab-projectile').evaluate(({ dummies }) => dummies[0].mass)).toBe(2);
});

test('the Quake rocket has a radius of a few metres', async ({ page }) => {
  const panel = await openTab(page, 'Explosion');
  await press(panel, 'Quake rocket');
  await expect(box(panel, 'Max Distance')).toHaveValue('4.25');
  await expect(panel.locator('#answer')).toHaveText('80.00');
});

test('the check in a weapon’s code is the damage shown', async ({ page }) => {
  const panel = await open(page, 'weapons', { weapon: 3, enemy: 2, distance: 6 });
  await openSection(panel, 'Copy as code');
  await expect(stat(panel, 'Damage per shot')).toHaveText('79.71');
  await expect(panel.locator('pre')).toContainText('ShotDamage(6, 0.3, 0) gives 79.7067.');
});

test('a saved table has no rounding noise', async ({ page }) => {
  const csvOf = async (panel) => String(await saved(page, () => press(panel, 'Save CSV: Aim by distance')));
  const slowest = await csvOf(await open(page, 'projectile', { mode: 'least-speed' }));
  expect(slowest.match(/^\d+,45,/gm)).toHaveLength(8);
  expect(await csvOf(await open(page, 'projectile', { mode: 'speed' }))).toMatch(/^30,0,0,/m);
});
