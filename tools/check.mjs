// npm run check: the quickest checks, for between edits.
import { main } from './lib/errors.mjs';
import { build } from './steps/build.mjs';
import { SLOW_VITEST } from './steps/slow-tests.mjs';
import { runPackage } from './toolchain/npm-packages.mjs';

/** Beside the slow files, these fly real engines or build the native library. */
const LEFT_OUT = [...SLOW_VITEST, '**/{export-engines,native,real-engines,flight-fit,grenade}.test.ts'];

await main(async () => {
  await build({ types: true });
  await runPackage('@biomejs/biome', 'biome', ['check', '--error-on-warnings']);
  await runPackage('vitest', 'vitest', ['run', ...LEFT_OUT.map((files) => `--exclude=${files}`)]);
});
