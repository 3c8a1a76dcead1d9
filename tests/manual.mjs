// The code blocks of the README and the manual.
import { readdirSync, readFileSync } from 'node:fs';
import { marked } from 'marked';

export const PAGES = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((file) =>
  file.endsWith('.md'),
);

export const BLOCKS = PAGES.flatMap((page) => {
  const blocks = [];
  marked.walkTokens(marked.lexer(readFileSync(page, 'utf8')), ({ type, lang = '', text }) => {
    if (type !== 'code') return;
    const [language, title] = [lang.split(' ')[0], /title="(.*)"/.exec(lang)?.[1]];
    blocks.push({ page, language, title, text, name: `${page}, block ${blocks.length + 1}` });
  });
  return blocks;
});
