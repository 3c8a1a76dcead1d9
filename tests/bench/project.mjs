// Opening a large project, and working in it.
import { load, readProject, writeProject } from 'hitlab';
import { count, duration, holds, table } from './markdown.mjs';
import { median } from './timing.mjs';

const RUNS = 5;
const MOST_MILLISECONDS = 1000;

const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** Every gun is different, as in a real arsenal. */
export function projectText(weapons, others) {
  return writeProject({
    hitlab: 1,
    weapons: times(weapons, (index) => ({
      name: `Gun ${index}`,
      damage: 15 + ((index * 7) % 400) / 10,
      fireRate: 300 + ((index * 130) % 701),
      falloffStart: 5 + (index % 20),
      falloffEnd: 30 + ((index * 3) % 41),
      minDamage: 8 + (index % 7),
      magazine: 20 + (index % 23),
      reloadTime: 2,
    })),
    enemies: times(others, (index) => ({ name: `Enemy ${index}`, health: 100 + 5 * index })),
    blasts: times(others, (index) => ({ name: `Blast ${index}`, sigma: 1 + index })),
    projectiles: times(others, (index) => ({
      name: `Shot ${index}`,
      speed: 20 + index,
      blast: `Blast ${index}`,
    })),
    impacts: times(others, (index) => ({ name: `Impact ${index}`, mass: 1 + index })),
  });
}

/** Runs in the page. It ends once the Weapons tab shows this text and a frame has been drawn after that. */
async function shown(text) {
  const root = () => document.querySelector('hitlab-weapons')?.shadowRoot;
  while (!root()?.querySelector('.answer')?.textContent.includes(text))
    await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => setTimeout(resolve))));
  return performance.now();
}

async function timeOnPage(page, text) {
  await page.getByRole('tab', { name: 'Weapons' }).click();
  await page.evaluate(shown, 'Rifle');
  await page.evaluate(`globalThis.shown = ${shown}`);
  const drop = await page.evaluate(async (content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], 'hitlab.json'));
    const start = performance.now();
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    return (await globalThis.shown('Gun 0')) - start;
  }, text);
  const keystroke = await page.evaluate(async () => {
    const input = document.querySelector('hitlab-weapons').shadowRoot.querySelector('#weapons-damage');
    const start = performance.now();
    input.value = '500';
    input.dispatchEvent(new Event('input'));
    return (await globalThis.shown('0.000')) - start;
  });
  await page.goto(new URL(page.url()).origin);
  return { drop, keystroke, visit: await page.evaluate(shown, 'Gun 0') };
}

export async function* measure({ withPage }) {
  const lab = await load();
  const rows = [];
  for (const [weapons, others, hasTarget] of [
    [1000, 3, true],
    [1000, 100, true],
    [2000, 200, false],
  ]) {
    const text = projectText(weapons, others);
    const runs = [];
    while (runs.length < RUNS) {
      const start = performance.now();
      if (!readProject(lab, text).ok) throw new Error('The project was refused.');
      runs.push({
        read: performance.now() - start,
        ...(await withPage('', (page) => timeOnPage(page, text))),
      });
    }
    const [read, drop, visit, keystroke] = ['read', 'drop', 'visit', 'keystroke'].map((key) =>
      median(runs.map((run) => run[key])),
    );
    const verdict = hasTarget
      ? ['opens in 1 s', holds(Math.max(drop, visit) <= MOST_MILLISECONDS)]
      : ['none', ''];
    rows.push([count(weapons), count(others), ...[read, drop, visit, keystroke].map(duration), ...verdict]);
  }
  yield table(
    'A large project',
    [
      'Weapons',
      'Each other list',
      '`readProject`',
      'A dropped file',
      'A later visit',
      'A keystroke',
      'Target',
      'Holds',
    ],
    rows,
  );
}
