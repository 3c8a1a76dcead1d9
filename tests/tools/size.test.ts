import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { MOST_BYTES } from '../bench/size.mjs';

test('hitlab.js has not grown past 550 KB gzipped by accident', () => {
  expect(gzipSync(readFileSync('dist/hitlab.js'), { level: 9 }).length).toBeLessThanOrEqual(MOST_BYTES);
});
