// docs/building.md says how each kind of code block is tested. Browser tests open the HTML, and package tests run the commands.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { load, readProject } from 'hitlab';
import { expect, test } from 'vitest';
import { listFiles } from '../../tools/lib/files.mjs';
import { emptyFolder } from '../game-repository.mjs';
import { BLOCKS, PAGES } from '../manual.mjs';

const read = (file) => readFileSync(file, 'utf8');

/** Other tests build or run these. */
const TESTED_FILES = ['examples', 'tests/sites', 'web/src/calculators/impact/export']
  .flatMap((folder) => listFiles(folder).map((file) => path.join(folder, file)))
  .map(read);

const isCopy = ({ text }) => TESTED_FILES.some((content) => content.includes(text));
const ofLanguage = (wanted) => BLOCKS.filter((block) => block.language === wanted && !isCopy(block));
const filesOf = (page) => BLOCKS.filter((block) => block.page === page && block.title);

test.each(ofLanguage('js'))('$name prints what its comments say', ({ page, text }) => {
  const folder = emptyFolder();
  mkdirSync(path.join(folder.root, 'node_modules'));
  symlinkSync(path.resolve('.'), path.join(folder.root, 'node_modules/hitlab'), 'junction');
  copyFileSync('docs/sample-log.txt', path.join(folder.root, 'sample-log.txt'));
  for (const file of filesOf(page)) folder.write(file.title, `${file.text}\n`);
  folder.write('sample.mjs', text);
  const env = { ...process.env, FORCE_COLOR: '0' };
  const printed = execFileSync(process.execPath, ['sample.mjs'], { cwd: folder.root, env, encoding: 'utf8' });
  const promised = [...text.matchAll(/^console\.log\(.*\); \/\/ (.*)$/gm)].map(([, comment]) => comment);
  expect(promised).not.toEqual([]);
  expect(printed.trimEnd().split('\n')).toEqual(promised);
});

test.each(ofLanguage('json'))('$name is a project that opens without a warning', async ({ page, text }) => {
  const files = Object.fromEntries(filesOf(page).map((file) => [file.title, file.text]));
  expect(readProject(await load(), text, { files })).toMatchObject({ ok: true, warnings: [] });
});

test('no block is of a kind that nothing tests', () => {
  // The one block of Lua is the output of an export, which export.test.ts compares.
  const tested = ['js', 'json', 'html', 'sh', 'text', 'lua'];
  const others = BLOCKS.filter((block) => !tested.includes(block.language) && !block.title && !isCopy(block));
  expect(others.map(({ name }) => name)).toEqual([]);
  expect(ofLanguage('lua')).toHaveLength(1);
});

test('the manual names each npm script, and no other', () => {
  const named = PAGES.flatMap((page) => [...read(page).matchAll(/npm (?:run ([\w:]+)|(start|test)\b)/g)]);
  const { prepare: _, ...scripts } = JSON.parse(read('package.json')).scripts;
  expect(new Set(named.map(([, script, builtIn]) => script ?? builtIn))).toEqual(
    new Set(Object.keys(scripts)),
  );
});

test('the README lists every page', () => {
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`](${page}) |`))).toEqual([]);
});
