import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/package/*.test.ts'],
    // Installing from git may compile the WASM from nothing, on every core.
    fileParallelism: false,
    hookTimeout: 900_000,
    testTimeout: 120_000,
  },
});
