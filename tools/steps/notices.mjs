import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ToolError } from '../lib/errors.mjs';
import { rootDir } from '../lib/paths.mjs';

/** @typedef {{title: string, files: string[]}} Notice */

export const noticesFile = 'licenses.txt';

/** What Emscripten links into the WASM or writes around it, and where it keeps each licence. */
const runtimeLicences = {
  'Emscripten (runtime, embind and emmalloc)': 'LICENSE',
  'musl libc': 'system/lib/libc/musl/COPYRIGHT',
  'LLVM libc++': 'system/lib/libcxx/LICENSE.TXT',
  'LLVM libc++abi': 'system/lib/libcxxabi/LICENSE.TXT',
  'LLVM compiler-rt': 'system/lib/compiler-rt/LICENSE.TXT',
};

/** @param {string} dir */
function manifestIn(dir) {
  return JSON.parse(readFileSync(path.join(dir, 'package.json'), 'utf8'));
}

/**
 * The folders of the npm packages that have code in the output.
 * @param {import('esbuild').Metafile[]} metafiles
 */
function bundledPackages(metafiles) {
  const dirs = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([file]) => file.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return [...new Set(dirs)].sort().map((dir) => path.resolve(rootDir, dir));
}

/**
 * @param {string} dir
 * @returns {Notice}
 */
function packageNotice(dir) {
  const { name, version, license } = manifestIn(dir);
  const files = readdirSync(dir, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map((entry) => path.join(dir, entry.name));
  if (files.length === 0)
    throw new ToolError(`${name} is bundled, but ${dir} has no licence file to credit.`);
  return { title: `${name} ${version}${license ? ` (${license})` : ''}`, files: files.sort() };
}

/**
 * @param {string} root the folder that holds emcc.py
 * @returns {Notice[]}
 */
function runtimeNotices(root) {
  return Object.entries(runtimeLicences).map(([title, name]) => {
    // A package manager may move the top licence up a folder.
    const file = [root, path.dirname(root)].map((dir) => path.join(dir, name)).find(existsSync);
    if (file) return { title, files: [file] };
    throw new ToolError(
      `${root} has no ${name}, which ${noticesFile} needs. Set HITLAB_EMSCRIPTEN to conda or emsdk.`,
    );
  });
}

/** The first line of hitlab.js. */
export function banner() {
  const { version, license } = manifestIn(rootDir);
  return `/*! Hitlab ${version}, ${license} licence. Its licence and third-party notices are in ${noticesFile}. */`;
}

/**
 * The licences of Hitlab and of all that is inside hitlab.js.
 * @param {import('esbuild').Metafile[]} metafiles
 * @param {string} emscriptenRoot
 */
export function notices(metafiles, emscriptenRoot) {
  const all = [
    ...[rootDir, ...bundledPackages(metafiles)].map(packageNotice),
    ...runtimeNotices(emscriptenRoot),
  ];
  const rule = '='.repeat(78);
  const contents = all.map(({ title }) => `- ${title}`).join('\n');
  const sections = all.map(({ title, files }) =>
    [`${rule}\n${title}\n${rule}`, ...files.map((file) => readFileSync(file, 'utf8').trimEnd())].join('\n\n'),
  );
  return `${['The licences of Hitlab and of the software inside it', contents, ...sections].join('\n\n')}\n`;
}
