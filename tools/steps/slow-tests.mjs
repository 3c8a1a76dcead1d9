// The test files that `npm test` leaves to `npm run test:slow`. A new file is quick until it is listed here.

/** These start other languages' compilers or fake installers, or run thousands of searches. */
export const SLOW_VITEST = [
  'tests/tools/install.test.ts',
  'tests/tools/progress.test.ts',
  'tests/tools/routes.test.ts',
  'tests/web/export-godot.test.ts',
  'tests/web/export-grenade.test.ts',
  'tests/web/export-project.test.ts',
  'tests/web/export-run.test.ts',
  'tests/web/export-use.test.ts',
  'tests/web/extremes.test.ts',
  'tests/web/recorders.test.ts',
];

/** These go beyond the page's main paths: whole docs sites, long random orders, audits and older releases' links. */
export const SLOW_PLAYWRIGHT = [
  'accessibility.spec.ts',
  'generators.spec.ts',
  'idle.spec.ts',
  'manual.spec.ts',
  'out-of-order.spec.ts',
  'released.spec.ts',
  'released-stored.spec.ts',
];
