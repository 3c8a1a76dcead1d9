import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureLighthouse } from '../../tools/toolchain/lighthouse.mjs';
import { duration, figure, holds, table } from './markdown.mjs';
import { median } from './timing.mjs';

const RUNS = 3;

const score = (name) => (report) => Math.round(100 * report.categories[name].score);
const metric = (name) => (report) => report.audits[name].numericValue;
const ROWS = [
  ['Performance', score('performance'), figure, '90 or more', (value) => value >= 90],
  ['Accessibility', score('accessibility'), figure, '100', (value) => value === 100],
  ['Cumulative layout shift', metric('cumulative-layout-shift'), figure, '0', (value) => value === 0],
  ['First contentful paint', metric('first-contentful-paint'), duration],
  ['Largest contentful paint', metric('largest-contentful-paint'), duration],
  ['Total blocking time', metric('total-blocking-time'), (value) => `${Math.round(value)} ms`],
  ['Time to interactive', metric('interactive'), duration],
];

/** One Lighthouse report, with its default mobile settings, from a browser of its own. */
export async function audit(url, { executablePath, args }) {
  const { resolve } = createRequire(path.join(await ensureLighthouse(), 'package.json'));
  const { default: lighthouse } = await import(pathToFileURL(resolve('lighthouse')));
  const { launch } = await import(pathToFileURL(resolve('chrome-launcher')));
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const chrome = await launch({
    chromePath: executablePath,
    chromeFlags: ['--headless', ...args, ...asRoot],
  });
  try {
    const onlyCategories = ['performance', 'accessibility'];
    const { lhr } = await lighthouse(url, { port: chrome.port, onlyCategories, enableErrorReporting: false });
    if (lhr.runtimeError) throw new Error(`Lighthouse failed: ${lhr.runtimeError.message}`);
    return lhr;
  } finally {
    await chrome.kill();
  }
}

export async function* measure({ url, launchOptions }) {
  const reports = [];
  while (reports.length < RUNS) reports.push(await audit(url, launchOptions));
  yield table(
    `Opening the page (Lighthouse ${reports[0].lighthouseVersion}, mobile)`,
    ['Measure', 'Runs', 'Median', 'Target', 'Holds'],
    ROWS.map(([name, read, format, target, isMet]) => {
      const values = reports.map(read);
      const verdict = target ? [target, holds(isMet(median(values)))] : ['none', ''];
      return [name, values.map(format).join(', '), format(median(values)), ...verdict];
    }),
  );
}
