import { VIEWS } from './gestures.mjs';
import { holds, table } from './markdown.mjs';
import { median, percentile } from './timing.mjs';
import { scriptTimePerMove } from './trace.mjs';

const MOVES = 100;
const MOVES_PER_LAP = 40;
const MOST_MILLISECONDS = 8;

async function openView(page, { tab, buttons = [], engine, values = {} }) {
  await page.getByRole('tab', { name: tab }).click();
  const panel = page.getByRole('tabpanel', { name: tab });
  await panel.locator('> *').evaluate((element, given) => void Object.assign(element, given), values);
  if (engine) await panel.getByRole('combobox', { name: 'Engine', exact: true }).selectOption(engine);
  for (const name of buttons) await panel.getByRole('button', { name, exact: true }).click();
  await panel.locator('canvas').waitFor();
  // Marks the moves that change what is shown: the others are cheap, and would flatter the figures.
  await panel.locator('.calculator').evaluate((calculator) => {
    const mark = () => window.changes?.fill(true, -1);
    addEventListener('pointermove', () => window.changes?.push(false), true);
    addEventListener('hitlab-input', mark);
    // A preview fires no event, but it changes the figures.
    new MutationObserver(mark).observe(calculator, { subtree: true, characterData: true });
  });
  return panel;
}

/** Moves the mouse in a figure of eight, one move a frame, and returns the script time of each update. */
async function perform(page, panel, { name, locate, hovers }) {
  const { start, swing } = await locate(panel);
  await page.mouse.move(...start);
  if (!hovers) await page.mouse.down();
  await page.evaluate(() => {
    window.changes = [];
  });
  const moves = await scriptTimePerMove(page, async () => {
    for (let move = 1; move <= MOVES; move++) {
      const turn = (2 * Math.PI * move) / MOVES_PER_LAP;
      await page.mouse.move(start[0] + swing[0] * Math.sin(turn), start[1] + swing[1] * Math.sin(2 * turn));
    }
  });
  const changes = await page.evaluate(() => window.changes);
  if (!hovers) await page.mouse.up();
  if (changes.length !== moves.length) throw new Error(`The trace of the ${name} lost some moves.`);
  const updates = moves.filter((_, index) => changes[index]);
  if (updates.length < MOVES / 2)
    throw new Error(`Only ${updates.length} moves of the ${name} changed anything.`);
  return updates;
}

/** The updates of each of a view's gestures. */
function performAll(withPage, path, view) {
  return withPage(path, async (page) => {
    const panel = await openView(page, view);
    const all = [];
    for (const gesture of view.gestures) all.push(await perform(page, panel, gesture));
    return all;
  });
}

const milliseconds = (time) => `${time.toFixed(1)} ms`;
const timesOf = (updates, key) => updates.map((update) => update[key]);

export async function* measure({ withPage }) {
  const [rows, races, ratios] = [[], [], []];
  for (const view of VIEWS) {
    const own = await performAll(withPage, '', view);
    const baseline = process.env.HITLAB_BASELINE && (await performAll(withPage, 'baseline/index.html', view));
    for (const [index, updates] of own.entries()) {
      const names = [view.name, view.gestures[index].name];
      const [clock, cpu] = ['clock', 'cpu'].map((key) => timesOf(updates, key));
      const [slow, { mostMilliseconds = MOST_MILLISECONDS }] = [percentile(cpu, 0.95), view];
      const times = [median(clock), slow, percentile(clock, 0.95)].map(milliseconds);
      rows.push([
        ...names,
        updates.length,
        ...times,
        `${mostMilliseconds} ms`,
        holds(slow <= mostMilliseconds),
      ]);
      if (!baseline) continue;
      const [now, before] = [median(cpu), median(timesOf(baseline[index], 'cpu'))];
      ratios.push(now / before);
      races.push([...names, milliseconds(before), milliseconds(now), `${(now / before).toFixed(2)}x`]);
    }
  }
  yield table(
    'Dragging',
    ['View', 'Gesture', 'Updates', 'Median', '95%, CPU', '95%', 'Target', 'Holds'],
    rows,
  );
  if (races.length > 0)
    yield table(
      'Dragging, beside the baseline (median CPU time)',
      ['View', 'Gesture', 'Baseline', 'This build', 'Ratio'],
      [...races, ['All', 'the median ratio', '', '', `${median(ratios).toFixed(2)}x`]],
    );
}
