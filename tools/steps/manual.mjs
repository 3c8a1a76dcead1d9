// The README and docs/ as the pages of dist/manual.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { rootDir, webDir } from '../lib/paths.mjs';

const docsDir = path.join(rootDir, 'docs');

/**
 * From a link between files of the checkout to one between built pages.
 * @param {string} href
 */
function builtAddress(href) {
  if (/^[a-z]+:/.test(href)) return href;
  return href
    .replace(/^docs\//, '')
    .replace(/^LICENSE$/, '../licenses.txt')
    .replace(/^\.\.\/dist\//, '../')
    .replace(/^\.\.\/README/, 'index')
    .replace(/^([\w-]+)\.md/, '$1.html');
}

/** @param {string} markdown */
async function toHtml(markdown) {
  const [{ Marked, Renderer }, { gfmHeadingId }] = await Promise.all([
    import('marked'),
    import('marked-gfm-heading-id'),
  ]);
  const marked = new Marked(gfmHeadingId(), {
    walkTokens(token) {
      if (token.type === 'link' || token.type === 'image') token.href = builtAddress(token.href);
    },
    renderer: {
      // An example of markup is followed by the calculators that it makes.
      code(token) {
        const elements = token.lang === 'html' ? (token.text.match(/<hitlab-.*?<\/hitlab-\w+>/gs) ?? []) : [];
        const live = token.text.includes('<div>') ? [] : elements;
        return (
          Renderer.prototype.code.call(this, token).replace('<pre>', '<pre tabindex="0">') + live.join('\n')
        );
      },
      table(token) {
        return `<div class="wide" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>`;
      },
    },
  });
  return marked.parse(markdown);
}

/** @returns {Promise<[string, string | Uint8Array][]>} each file's path in dist/, and its content */
export async function manualFiles() {
  const frame = readFileSync(path.join(webDir, 'manual.html'), 'utf8');
  const sources = [
    ['index.md', path.join(rootDir, 'README.md')],
    ...readdirSync(docsDir).map((name) => [name, path.join(docsDir, name)]),
  ];
  /** @type {[string, string | Uint8Array][]} */
  const files = [];
  for (const [name = '', file = ''] of sources) {
    const content = readFileSync(file);
    if (!name.endsWith('.md')) {
      files.push([path.join('manual', name), content]);
      continue;
    }
    const body = await toHtml(content.toString());
    const title = /<h1.*?>(.*?)<\/h1>/.exec(body)?.[1] ?? '';
    files.push([
      path.join('manual', builtAddress(name)),
      frame.replace('{title}', () => title).replace('{body}', () => body),
    ]);
  }
  return files;
}
