// npm run bench -- [section...]
import { main, ToolError } from './lib/errors.mjs';
import { build } from './steps/build.mjs';

const sections = [
  'compute',
  'flight',
  'fights',
  'export',
  'drag',
  'project',
  'grid',
  'sources',
  'review',
  'size',
  'open',
  'scale',
];

await main(async () => {
  const asked = process.argv.slice(2);
  const unknown = asked.find((name) => !sections.includes(name));
  if (unknown) throw new ToolError(`There is no section "${unknown}". Choose from: ${sections.join(', ')}.`);
  await build({ types: false });
  // Loaded late, because it needs the built package and the Playwright that the build installs.
  /** @type {{printReport: (sections: string[]) => Promise<void>}} */
  const { printReport } = await import(new URL('../tests/bench/report.mjs', import.meta.url).href);
  await printReport(asked.length > 0 ? asked : sections);
});
