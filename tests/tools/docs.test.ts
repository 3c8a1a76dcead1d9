import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { docPages } from '../../tools/steps/doc-tables.mjs';

test.each(await docPages())(
  'the tables in $file match the declarations (npm run docs)',
  ({ current, wanted }) => {
    expect(current).toBe(wanted);
  },
);

const read = (file) => readFileSync(file, 'utf8');

test('the manual shows the workflow that is linted and run', () => {
  expect(read('docs/review.md')).toContain(
    `\`\`\`yaml\n${read('examples/arena/.github/workflows/balance.yml')}\`\`\``,
  );
});

test('no page suggests a command that would fetch the name hitlab from a registry', () => {
  const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((file) =>
    file.endsWith('.md'),
  );
  const fetches = /\b(npx|bunx|dlx|exec|install|add|i)( -\S+)* hitlab(?![\w/.-])/;
  expect(pages.filter((file) => fetches.test(read(file)))).toEqual([]);
});
