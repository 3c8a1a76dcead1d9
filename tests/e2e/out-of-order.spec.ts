import fc from 'fast-check';
import { COMMANDS } from './model/commands.js';
import { test, withoutFileAccess } from './support.js';

// HITLAB_SEED and HITLAB_RUNS (a factor) search further.
const { HITLAB_SEED = 1, HITLAB_RUNS = 1 } = process.env;

for (const [index, start] of [
  'impact&impact.view=scene',
  'explosion',
  'projectile',
  'projectile&projectile.view=range',
  'weapons',
].entries()) {
  test(`from ${start}, any order of use keeps figures true, links whole and errors in reach`, async ({
    page,
    context,
  }) => {
    test.setTimeout(300_000 * Number(HITLAB_RUNS));
    await withoutFileAccess(context);
    const mirror = await context.newPage();
    await mirror.goto('/');
    await mirror.locator('form').waitFor();
    const setUp = async () => {
      await page.goto('about:blank');
      await page.goto(`/#v=1&tab=${start}&end=1`);
      await page.locator('form').waitFor();
      return { model: {}, real: { page, mirror } };
    };
    await fc.assert(
      fc.asyncProperty(fc.noBias(fc.commands(COMMANDS, { maxCommands: 40, size: 'max' })), (commands) =>
        fc.asyncModelRun(setUp, commands),
      ),
      {
        seed: Number(HITLAB_SEED) + 1000 * index,
        numRuns: 3 * Number(HITLAB_RUNS),
        endOnFailure: true,
        includeErrorInReport: true,
      },
    );
  });
}
