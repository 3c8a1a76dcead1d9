import { load } from '../../dist/index.js';
import { runContests } from './contests.mjs';
import { duration, figure, holds, table } from './markdown.mjs';

const resultTable = (runtime, results) =>
  table(
    `Compute in ${runtime}`,
    ['Work', 'JavaScript baseline', 'Baseline', 'Hitlab', 'Speed-up', 'Target', 'Holds'],
    results.map(({ work, baseline, target, ours, theirs }) => [
      work,
      baseline,
      duration(theirs),
      duration(ours),
      `${figure(theirs / ours)}x`,
      ...(target ? [`${target}x`, holds(theirs / ours >= target)] : ['none', '']),
    ]),
  );

async function inBrowser() {
  const [hitlab, contests] = await Promise.all([import('/index.js'), import('/bench/contests.mjs')]);
  return contests.runContests(await hitlab.load());
}

export async function* measure({ withPage }) {
  yield resultTable('Node', await runContests(await load()));
  yield resultTable('Chromium', await withPage('blank.html', (page) => page.evaluate(inBrowser)));
}
