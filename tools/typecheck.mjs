// npm run typecheck: strict tsc on web/src and tools.
import { main } from './lib/errors.mjs';
import { withBuildLock } from './steps/build.mjs';
import { buildWasm } from './steps/wasm.mjs';
import { runPackage } from './toolchain/npm-packages.mjs';

await main(async () => {
  // The sources import types that are generated from the C++.
  await withBuildLock(buildWasm);
  for (const project of ['tsconfig.json', 'tsconfig.cli.json', 'tsconfig.tools.json']) {
    await runPackage('typescript', 'tsc', ['--project', project]);
  }
});
