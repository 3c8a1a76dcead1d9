import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { ToolError } from '../lib/errors.mjs';
import { listFiles, writeIfChanged } from '../lib/files.mjs';
import { distDir, rootDir, webDir } from '../lib/paths.mjs';
import { OLDEST_BROWSERS } from '../toolchain/versions.mjs';
import { cached } from './cached.mjs';
import { manualFiles } from './manual.mjs';
import { banner, notices, noticesFile } from './notices.mjs';
import { isTextAsset, loadTextAsset } from './text-assets.mjs';

/** @type {import('esbuild').Plugin} */
const textAssets = {
  name: 'text-assets',
  setup(build) {
    build.onLoad({ filter: /\.(css|mustache|notation)$/ }, async ({ path: file }) =>
      isTextAsset(file) ? { contents: await loadTextAsset(file), loader: 'text' } : undefined,
    );
  },
};

/**
 * Node 20's TextDecoder reads Windows-1252 as Latin-1, which loses ’ and €. So the package holds ensure-string,
 * linked to a decoder that follows the standard.
 * @type {import('esbuild').Plugin}
 */
const standardDecoder = {
  name: 'standard-decoder',
  setup(build) {
    const decoder = "import { TextDecoder } from '@exodus/bytes/encoding-lite.js';";
    build.onLoad({ filter: /ensure-string/ }, ({ path: file }) => ({
      contents: decoder + readFileSync(file, 'utf8'),
    }));
  },
};

/** @param {import('esbuild').BuildOptions} options */
async function bundle(options) {
  const { build } = await import('esbuild');
  try {
    return await build({
      absWorkingDir: rootDir,
      outdir: distDir,
      bundle: true,
      minify: true,
      target: ['es2022', ...OLDEST_BROWSERS],
      plugins: [textAssets],
      // The module only uses its address to find a .wasm file, and here the WASM is inside it.
      define: { 'import.meta.url': '""' },
      ...options,
      write: false,
      metafile: true,
    });
  } catch (error) {
    // esbuild has already printed the errors that it lists.
    if (error instanceof Error && 'errors' in error) throw new ToolError('Bundling failed.');
    throw error;
  }
}

/**
 * A classic script is decoded in its host page's encoding, so only ASCII is safe. esbuild leaves regular
 * expressions and tagged templates unescaped; an escape there means the same, except to `String.raw`.
 * @param {string} code
 */
function toAscii(code) {
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/**
 * Papa Parse keeps its worker's source in a string, and tools that sniff for " global." take the whole script for
 * CommonJS. An escaped space leaves the string the same.
 * @param {string} code
 */
function escapeWorkerText(code) {
  return code.replace(' global.IS_PAPA_WORKER=true; ', '\\x20global.IS_PAPA_WORKER=true; ');
}

/**
 * Terser finds another 12 KB of gzipped code that nothing uses, mostly in Chart.js.
 * @param {string} code
 */
async function shrink(code) {
  const { minify } = await import('terser');
  return (await minify(code, { ecma: 2020, compress: { passes: 2 } })).code ?? '';
}

/**
 * Bundles a module of the page's source, and imports it here.
 * @param {string} entry
 */
async function importSource(entry) {
  const { outputFiles } = await bundle({ entryPoints: [entry], format: 'esm' });
  return import(
    `data:text/javascript;base64,${Buffer.from(outputFiles[0]?.contents ?? []).toString('base64')}`
  );
}

/** The schema is made from the page's own rows. */
async function projectSchemaText() {
  const { projectSchema } = await importSource('web/src/project/json-schema.ts');
  return `${JSON.stringify(projectSchema(), null, 2)}\n`;
}

/** Bundling has checked the syntax of the notation files. This checks their names and types. */
async function checkNotationFiles() {
  const { checkNotation } = await importSource('web/src/calculators/check-notation.ts');
  try {
    checkNotation();
  } catch (error) {
    throw new ToolError(error instanceof Error ? error.message : String(error));
  }
}

/**
 * Writes everything in dist/ but the types, and removes what earlier builds left. Returns the script's gzipped size.
 * @param {string} emscriptenRoot where the licences of the WASM's runtime are
 */
export async function buildBundles(emscriptenRoot) {
  await checkNotationFiles();
  const [modules, scripts] = await Promise.all([
    // Splitting gives the entry points one copy of the loader, and so one WASM instance.
    bundle({
      entryPoints: { index: 'web/src/index.ts', elements: 'web/src/elements.ts', cli: 'web/src/cli/main.ts' },
      format: 'esm',
      splitting: true,
      // Only the elements and the command need these. All else is inside, so that a browser can import index.js as it is.
      external: ['lit', 'chart.js', 'node:*'],
      plugins: [textAssets, standardDecoder],
    }),
    bundle({
      entryPoints: {
        hitlab: 'web/src/elements.ts',
        'hitlab-page': 'web/src/page.ts',
        'hitlab-sources': 'web/src/source-libraries.ts',
      },
      format: 'iife',
      banner: { js: banner() },
    }),
  ]);

  /** @type {Map<string, string | Uint8Array>} */
  const files = new Map([['index.html', readFileSync(path.join(webDir, 'index.html'))]]);
  const publicDir = path.join(webDir, 'public');
  for (const file of listFiles(publicDir)) files.set(file, readFileSync(path.join(publicDir, file)));
  for (const output of modules.outputFiles) files.set(path.relative(distDir, output.path), output.contents);
  for (const output of scripts.outputFiles)
    files.set(
      path.relative(distDir, output.path),
      toAscii(escapeWorkerText(await cached(path.basename(output.path), output.text, shrink))),
    );
  for (const [file, content] of await manualFiles()) files.set(file, content);
  files.set('hitlab.schema.json', await projectSchemaText());
  files.set(noticesFile, notices([scripts.metafile, modules.metafile], emscriptenRoot));

  for (const [file, content] of files) writeIfChanged(path.join(distDir, file), content);
  for (const file of listFiles(distDir)) {
    if (!files.has(file) && !file.startsWith(`types${path.sep}`)) rmSync(path.join(distDir, file));
  }

  return gzipSync(readFileSync(path.join(distDir, 'hitlab.js')), { level: 9 }).length;
}
