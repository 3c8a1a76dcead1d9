import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';

const gzippedSize = () => gzipSync(readFileSync('dist/hitlab.js'), { level: 9 }).length;

// A known miss, which docs/performance.md explains. This turns red once the target is met.
test.fails('hitlab.js meets its target of 350 KB gzipped, with the WASM inside', () => {
  expect(gzippedSize()).toBeLessThanOrEqual(350_000);
});

test('hitlab.js does not grow past 390 KB gzipped', () => {
  expect(gzippedSize()).toBeLessThanOrEqual(390_000);
});
