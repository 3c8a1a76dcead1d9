import { rapier } from '../engines/rapier.mjs';
import {
  box,
  choose,
  clipboard,
  expect,
  expectAccessible,
  expectLinked,
  openSection,
  openTab,
  press,
  test,
} from './support.js';

const GAME = { origin: [0, 1, 0], velocity: [12, 10, 0], gravity: 9.81, tickRate: 60, damping: 0 };

function logOf(hidden = {}, bend = (row) => row) {
  const game = { ...GAME, ...hidden };
  const lines = rapier.path(game, 2).map(
    (row, tick) =>
      `hitlab ${tick / game.tickRate} ${bend(row)
        .map((part) => part.toFixed(4))
        .join(' ')}`,
  );
  return ['Level loaded', `hitlab velocity ${game.velocity.join(' ')}`, ...lines].join('\n');
}

async function openTool(page, log) {
  const panel = await openTab(page, 'Projectile');
  await choose(panel, 'Engine', 'rapier');
  await openSection(panel, 'My shot misses');
  if (log) await box(panel, 'Flight log').fill(log);
  return panel;
}

test('a gravity scale is found, taken into the form and its link, and undone', async ({ page }) => {
  const panel = await openTool(page, logOf({ gravityScale: 1.1 }));
  await expect(panel.locator('#differences')).toHaveText(
    'Gravity is 10.791, 1.1 times the setting. Is there a gravity scale?',
  );
  await expect(panel.locator('#log-count')).toHaveText('122 positions read, 1 line skipped.');
  await expectAccessible(page);
  await press(panel, 'Use the fitted settings');
  await expect(panel.locator('#verdict')).toContainText('confirmed for your game, to within');
  await expectLinked(page, 'projectiles', { gravity: 10.791 });
  await press(panel, 'Undo');
  await expect(panel.locator('#verdict')).toHaveText('Your game differs in one setting.');
  await press(panel, 'Copy Results');
  expect(await clipboard(page)).toContain('Is there a gravity scale?');
});

test('the recorder and the verdict follow the engine', async ({ page }) => {
  const panel = await openTool(page, logOf());
  await expect(panel.locator('#verdict')).toContainText('confirmed');
  await choose(panel, 'Engine', 'unity');
  await expect(panel.locator('#differences')).toContainText('It steps at 60 Hz, not 50.');
  await press(panel, 'Copy recorder');
  expect(await clipboard(page)).toContain('WaitForFixedUpdate');
});

test('a file is read, and a bad log keeps its text and drops the old verdict', async ({ page }) => {
  const panel = await openTool(page);
  const buffer = Buffer.from(logOf({ damping: 0.05 }));
  await panel.locator('#log-file').setInputFiles({ name: 'shot.log', mimeType: 'text/plain', buffer });
  await expect(panel.locator('#differences')).toHaveText('Damping is 0.05, not 0.');
  await box(panel, 'Flight log').fill('<b>speed 4.5</b>');
  await expect(panel.locator('#log-problem')).toContainText('line 1, “<b>speed 4.5</b>”');
  await expect(panel.locator('#verdict')).toHaveCount(0);
  await expect(box(panel, 'Flight log')).toHaveValue('<b>speed 4.5</b>');
});

test('a flight that curves aside offers no settings', async ({ page }) => {
  const panel = await openTool(
    page,
    logOf({}, ([x, y]) => [x, y, x ** 3 / 1000]),
  );
  await expect(panel.locator('#verdict')).toContainText('No rule fits this flight.');
  await expect(panel.locator('#recorded')).toBeVisible();
  await expect(panel.getByRole('button', { name: 'Use the fitted settings' })).toHaveCount(0);
});
