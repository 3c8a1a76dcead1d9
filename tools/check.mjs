// npm run check: the quickest checks, for between edits.
import { main } from './lib/errors.mjs';
import { build } from './steps/build.mjs';
import { runPackage } from './toolchain/npm-packages.mjs';

/** These start other languages' compilers, real engines, installers or thousands of searches. */
const SLOW = [
  'export-{run,use,engines}',
  'extremes',
  'native',
  'real-engines',
  'recorders',
  'flight-fit',
  'grenade',
  'install',
  'routes',
];

await main(async () => {
  await build({ types: true });
  await runPackage('@biomejs/biome', 'biome', ['check', '--error-on-warnings']);
  await runPackage('vitest', 'vitest', ['run', ...SLOW.map((name) => `--exclude=**/${name}.test.ts`)]);
});
