import { defineConfig } from '@playwright/test';
import { SLOW_PLAYWRIGHT } from './tools/steps/slow-tests.mjs';
import { chromiumLaunchOptions } from './tools/toolchain/chromium.mjs';

// Playwright empties its output folder at the start, so runs at the same time each need their own.
// Workers load this file again and inherit the name.
process.env.HITLAB_E2E_RUN ??= String(process.pid);

export default defineConfig({
  testDir: 'tests/e2e',
  projects: [
    { name: 'quick', testMatch: '**/*.spec.ts', testIgnore: SLOW_PLAYWRIGHT },
    { name: 'slow', testMatch: SLOW_PLAYWRIGHT },
  ],
  outputDir: `build/e2e/${process.env.HITLAB_E2E_RUN}`,
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 60_000,
  use: {
    baseURL: process.env.HITLAB_E2E_URL,
    launchOptions: await chromiumLaunchOptions(),
    screenshot: 'only-on-failure',
  },
  webServer: {
    command: 'node tools/serve-for-tests.mjs',
    // Playwright puts the named group into the workers' environment.
    wait: { stdout: /Serving (?<hitlab_e2e_url>\S+)/ },
  },
});
