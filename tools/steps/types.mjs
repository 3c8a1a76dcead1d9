import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { hashOfFiles, listFiles, readIfPresent, writeIfChanged } from '../lib/files.mjs';
import { buildDir, distDir, generatedDir, rootDir } from '../lib/paths.mjs';
import { runPackage } from '../toolchain/npm-packages.mjs';

const emittedDir = path.join(buildDir, 'types');
const typesDir = path.join(distDir, 'types');

/**
 * Marks the input fields that joined after a release as optional, so that an older caller's whole input compiles.
 * @param {string} declarations
 */
function withLaterFieldsOptional(declarations) {
  /** @type {Record<string, string[]>} */
  const later = JSON.parse(readFileSync(path.join(generatedDir, 'later-fields.json'), 'utf8'));
  return declarations.replace(/^export type (\w+) = \{.*?^\}/gms, (type, name) =>
    type.replace(/^( +)(\w+):/gm, (field, indent, key) =>
      later[name]?.includes(key) ? `${indent}${key}?:` : field,
    ),
  );
}

/**
 * Copies a declaration file into dist/types. Imports that point outside the package become relative.
 * @param {string} source
 * @param {string} name
 */
function publish(source, name) {
  const depth = name.split(path.sep).length - 1;
  const generated = `${depth === 0 ? './' : '../'.repeat(depth)}generated/`;
  const text = readFileSync(source, 'utf8')
    .replaceAll('../../web/src/', '../')
    .replaceAll('#generated/', generated);
  writeIfChanged(path.join(typesDir, name), withLaterFieldsOptional(text));
}

/** Checks the TypeScript sources and writes dist/types, which resolves with nothing else of the checkout. */
export async function buildTypes() {
  const inputs = [
    'web/src',
    'build/generated',
    'tsconfig.json',
    'package-lock.json',
    'tools/steps/types.mjs',
  ];
  const [stampFile, stamp] = [path.join(emittedDir, 'inputs.sha256'), hashOfFiles(rootDir, inputs)];
  if (readIfPresent(stampFile) === stamp && existsSync(typesDir)) return;
  rmSync(emittedDir, { recursive: true, force: true });
  const emit = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--outDir', emittedDir];
  await runPackage('typescript', 'tsc', ['--project', 'tsconfig.json', ...emit]);

  rmSync(typesDir, { recursive: true, force: true });
  const sources = path.join(emittedDir, 'web', 'src');
  for (const file of listFiles(sources)) publish(path.join(sources, file), file);
  const generated = path.join(emittedDir, 'build', 'generated');
  for (const file of listFiles(generated)) publish(path.join(generated, file), path.join('generated', file));
  publish(path.join(generatedDir, 'hitlab-wasm.d.ts'), path.join('generated', 'hitlab-wasm.d.ts'));
  writeIfChanged(stampFile, stamp);
}
