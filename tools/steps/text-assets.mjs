import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { webDir } from '../lib/paths.mjs';
import { OLDEST_BROWSERS } from '../toolchain/versions.mjs';

/**
 * Whether importing `file` gives its text: style sheets, templates and parsed notation files.
 * @param {string} file
 */
export function isTextAsset(file) {
  const parts = path.relative(webDir, file).split(path.sep);
  return parts[0] === 'src' && /\.(css|mustache|notation)$/.test(file);
}

/** @param {string} file */
export async function loadTextAsset(file) {
  const text = await readFile(file, 'utf8');
  if (file.endsWith('.notation')) {
    const { parseNotation } = await import('./notation.mjs');
    return JSON.stringify(parseNotation(path.basename(file), text));
  }
  if (!file.endsWith('.css')) return text;
  const { transform } = await import('esbuild');
  const { code, warnings } = await transform(text, {
    loader: 'css',
    minify: true,
    target: OLDEST_BROWSERS,
    sourcefile: file,
  });
  for (const { text, location } of warnings) console.warn(`${file}:${location?.line}: ${text}`);
  return code.trimEnd();
}
