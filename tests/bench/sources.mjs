// Reading a game's own files, and writing one change back.
import { load, readProject, writeSources } from 'hitlab';
import { GAMES, gameOf } from '../games.mjs';
import { duration, holds, table } from './markdown.mjs';
import { median } from './timing.mjs';

const RUNS = 5;
const MOST_MILLISECONDS = 1000;
/** Ten times the items may take this many times as long, and still count as linear. */
const MOST_RATIO = 15;

const arsenal = (length) =>
  Array.from({ length }, (_, index) => ({
    name: `Gun ${index}`,
    damage: 15 + ((index * 7) % 400) / 10,
    gap: (50 + ((index * 13) % 700)) / 1000,
    clip: 20 + (index % 23),
    reload: 2,
  }));

function timed(work) {
  const start = performance.now();
  const result = work();
  if (!result.ok) throw new Error(result.error.message);
  return { result, time: performance.now() - start };
}

/** Runs in the page. It ends once the Weapons tab has drawn the dropped game. */
async function timeDrop(files) {
  const dataTransfer = new DataTransfer();
  for (const [path, text] of Object.entries(files))
    dataTransfer.items.add(new File([text], path.split('/').at(-1)));
  const start = performance.now();
  document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  const headline = () =>
    document.querySelector('hitlab-weapons')?.shadowRoot?.querySelector('.answer')?.textContent;
  while (!headline()?.includes('Gun 0')) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

export async function* measure({ withPage }) {
  const lab = await load();
  const rows = [];
  for (const format of GAMES) {
    const games = [1000, 10_000].map((length) => gameOf(format, arsenal(length)));
    const reads = Array.from({ length: RUNS }, () =>
      games.map(({ text, files }) => timed(() => readProject(lab, text, { files }))),
    );
    const [small, large] = games.map((_, size) => median(reads.map((run) => run[size].time)));
    const [{ text, files }, { project }] = [games[0], reads[0][0].result];
    project.weapons[500].damage += 1;
    const write = median(
      Array.from({ length: RUNS }, () => timed(() => writeSources(lab, project, { files })).time),
    );
    const onPage = await withPage('', async (page) => {
      await page.getByRole('tab', { name: 'Weapons' }).click();
      await page.locator('hitlab-weapons #answer').waitFor();
      return page.evaluate(timeDrop, { 'hitlab.json': text, ...files });
    });
    const ratio = large / small;
    const isMet = Math.max(small, onPage) < MOST_MILLISECONDS && ratio <= MOST_RATIO;
    rows.push([
      format,
      duration(small),
      duration(large),
      ratio.toFixed(1),
      duration(write),
      duration(onPage),
      holds(isMet),
    ]);
  }
  yield table(
    `Sources: 1,000 weapons are read within ${duration(MOST_MILLISECONDS)}, and 10,000 in at most ${MOST_RATIO} times as long`,
    [
      'Format',
      'Read 1,000',
      'Read 10,000',
      'Ratio',
      'Write one change of 1,000',
      'Drop 1,000 on the page',
      'Holds',
    ],
    rows,
  );
}
