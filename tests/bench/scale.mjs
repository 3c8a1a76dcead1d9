import { fileURLToPath } from 'node:url';
import { run } from '../../tools/lib/run.mjs';
import { count, duration, figure, holds, megabytes, table } from './markdown.mjs';
import { mountTable } from './mounts.mjs';
import { timeSheetOnPage, timeSortAndSave } from './page-sheet.mjs';

const BATCH_SIZES = [1, 1e3, 1e5, 1e6, 1e7];
const RESULT_BYTES = { explosionBatch: 8, aimBatch: 33 };
/** Linear allows each item this many times its cost at the size before, since larger arrays leave the caches. */
const LINEAR_SLACK = 2;
const SPARE_BYTES = 5e6;
const SHEET_MILLISECONDS = 5000;

async function probe(...args) {
  const script = fileURLToPath(new URL('probe.mjs', import.meta.url));
  return JSON.parse(
    await run(process.execPath, ['--expose-gc', script, ...args.map(String)], { capture: true }),
  );
}

async function batchTable() {
  const rows = [];
  for (const [call, bytes] of Object.entries(RESULT_BYTES)) {
    let previous = Number.POSITIVE_INFINITY;
    for (const size of BATCH_SIZES) {
      const { time, peak, wasm } = await probe('batch', call, size);
      const isLinear = time / size <= LINEAR_SLACK * previous && peak <= bytes * size + SPARE_BYTES;
      previous = time / size;
      rows.push([
        `\`${call}\``,
        count(size),
        duration(time),
        duration(time / size),
        megabytes(peak),
        megabytes(wasm),
        'linear',
        holds(isLinear),
      ]);
    }
    const tooMany = BATCH_SIZES.at(-1) + 1;
    const { time } = await probe('refusal', call, tooMany);
    rows.push([
      `\`${call}\``,
      count(tooMany),
      duration(time),
      '',
      '',
      '',
      'refused in 1 ms',
      holds(time <= 1),
    ]);
  }
  return table(
    'Batch sizes',
    ['Call', 'Items', 'Time', 'Each', 'Peak memory added', 'WASM memory', 'Target', 'Holds'],
    rows,
  );
}

async function sheetTables(withPage) {
  const [inNode, onPage] = [[], []];
  for (const calculator of ['impact', 'aim']) {
    const { time: small } = await probe('sheet', calculator, 1e4);
    const { time: large } = await probe('sheet', calculator, 1e5);
    const isMet = large < SHEET_MILLISECONDS && large / small <= 15;
    inNode.push([
      calculator,
      duration(small),
      duration(large),
      `${figure(large / small)}x`,
      'under 5 s, 15x at most',
      holds(isMet),
    ]);
    const { time, longestTask } = await withPage('', (page) => timeSheetOnPage(page, calculator, 1e5));
    onPage.push([
      calculator,
      longestTask ? duration(longestTask) : 'under 50 ms',
      duration(time),
      'under 5 s',
      holds(time < SHEET_MILLISECONDS),
    ]);
  }
  return [
    table('`runSheet` in Node', ['Sheet', '10,000 rows', '100,000 rows', 'Ratio', 'Target', 'Holds'], inNode),
    table('100,000 rows on the page', ['Sheet', 'Longest task', 'Time', 'Target', 'Holds'], onPage),
  ];
}

async function largeSheetTable(withPage) {
  const longest = await withPage('', async (page) => {
    await timeSheetOnPage(page, 'impact', 299_999);
    return timeSortAndSave(page);
  });
  const [small, large] = [await probe('workbook', 1e4), await probe('workbook', 1e5)];
  const growth = (name, key, format) => [
    name,
    `${format(small[key])} to ${format(large[key])}`,
    '15x at most',
    holds(large[key] <= 15 * small[key]),
  ];
  return table(
    'Large sheets',
    ['Work', 'Measured', 'Target', 'Holds'],
    [
      [
        'Longest task in sorting and saving 300,000 rows',
        longest ? duration(longest) : 'under 50 ms',
        '200 ms',
        holds(longest <= 200),
      ],
      growth('Reading and computing a workbook of 10,000 and 100,000 rows', 'time', duration),
      growth('The memory that their results hold', 'heap', megabytes),
    ],
  );
}

async function logTable() {
  const rows = [];
  let previous = Number.POSITIVE_INFINITY;
  for (const size of [1e3, 1e4, 1e5, 3e5]) {
    const { read, fit } = await probe('log', size);
    rows.push([
      count(size),
      duration(read),
      duration(fit),
      'linear',
      holds(read / size <= LINEAR_SLACK * previous),
    ]);
    previous = read / size;
  }
  return table('A flight log', ['Lines', 'Read', 'Fit', 'Target', 'Holds'], rows);
}

async function callTable() {
  const { before, after } = await probe('calls', 1e6);
  const row = (name, key, slack) => [
    name,
    megabytes(before[key]),
    megabytes(after[key]),
    'flat',
    holds(after[key] - before[key] <= slack),
  ];
  return table(
    'A million single calls',
    ['Memory', 'Before', 'After', 'Target', 'Holds'],
    [row('JS heap', 'heap', 1e6), row('WASM', 'wasm', 0)],
  );
}

export async function* measure({ withPage }) {
  yield await batchTable();
  yield* await sheetTables(withPage);
  yield await largeSheetTable(withPage);
  yield await logTable();
  yield await callTable();
  yield await mountTable(withPage);
}
