// npm test runs the quick suites, npm run test:slow the others, and npm run test:all both.
// npm run test:<runner> runs all the tests of one runner, and passes its arguments on.
import { main, ToolError } from './lib/errors.mjs';
import { build } from './steps/build.mjs';
import { testCpp } from './steps/cpp-tests.mjs';
import { SLOW_VITEST } from './steps/slow-tests.mjs';
import { chromiumLaunchOptions } from './toolchain/chromium.mjs';
import { runPackage } from './toolchain/npm-packages.mjs';

/** @typedef {'cpp' | 'web' | 'e2e' | 'package'} Runner */

/** @type {Record<Runner, (args: string[]) => Promise<unknown>>} */
const RUNNERS = {
  cpp: testCpp,
  web: (args) => runPackage('vitest', 'vitest', ['run', ...args]),
  async e2e(args) {
    // Playwright's configuration asks again; asking first shows an install's progress and its errors plainly.
    await chromiumLaunchOptions();
    await runPackage('@playwright/test', 'playwright', ['test', ...args]);
  },
  package: (args) =>
    runPackage('vitest', 'vitest', ['run', '--config', 'tests/package/vitest.config.mjs', ...args]),
};

/** @type {[Runner, string[]][]} */
const QUICK = [
  ['cpp', ['--no-sanitizers']],
  ['web', SLOW_VITEST.map((file) => `--exclude=${file}`)],
  ['e2e', ['--project=quick']],
];

/** @type {[Runner, string[]][]} */
const SLOW = [
  ['cpp', ['--only-sanitizers']],
  ['web', SLOW_VITEST],
  ['e2e', ['--project=slow']],
  ['package', []],
];

const GROUPS = new Map([
  [undefined, QUICK],
  ['slow', SLOW],
  ['all', [...QUICK, ...SLOW]],
]);

await main(async () => {
  const [name, ...args] = process.argv.slice(2);
  const group = args.length === 0 ? GROUPS.get(name) : undefined;
  if (group) {
    await build({ types: true });
    for (const [runner, options] of group) await RUNNERS[runner](options);
    return;
  }
  const [, runner] = Object.entries(RUNNERS).find(([key]) => key === name) ?? [];
  if (!runner) {
    throw new ToolError(
      'Usage: npm test, npm run test:slow|test:all, or npm run test:cpp|test:web|test:e2e|test:package -- [arguments]',
    );
  }
  if (name !== 'cpp') await build({ types: false });
  await runner(args);
});
