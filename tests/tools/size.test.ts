import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';

test('hitlab.js is at most 350 KB gzipped, with the WASM inside', () => {
  expect(gzipSync(readFileSync('dist/hitlab.js'), { level: 9 }).length).toBeLessThanOrEqual(350_000);
});
