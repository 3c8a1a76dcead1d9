import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { docPages } from '../../tools/steps/doc-tables.mjs';
import { PAGES } from '../manual.mjs';

test.each(await docPages())(
  'the tables in $file match the declarations (npm run docs)',
  ({ current, wanted }) => {
    expect(current).toBe(wanted);
  },
);

const read = (file) => readFileSync(file, 'utf8');

test('no page suggests a command that would fetch the name hitlab from a registry', () => {
  const fetches = /\b(npx|bunx|dlx|exec|install|add|i)( -\S+)* hitlab(?![\w/.-])/;
  expect(PAGES.filter((file) => fetches.test(read(file)))).toEqual([]);
});
