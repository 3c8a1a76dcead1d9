import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { distDir } from '../../tools/lib/paths.mjs';
import { count, holds, table } from './markdown.mjs';

/** A guard against bundling something by accident, and no target to optimise for. */
export const MOST_BYTES = 550_000;

export async function* measure() {
  const script = readFileSync(path.join(distDir, 'hitlab.js'));
  const { length } = gzipSync(script, { level: 9 });
  yield table(
    'Size',
    ['File', 'Bytes', 'With gzip -9', 'Ceiling', 'Holds'],
    [
      [
        '`hitlab.js`',
        count(script.length),
        count(length),
        `${count(MOST_BYTES)} at most`,
        holds(length <= MOST_BYTES),
      ],
    ],
  );
}
