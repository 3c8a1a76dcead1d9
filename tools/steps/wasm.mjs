import { cpSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { ToolError } from '../lib/errors.mjs';
import { hashOfFiles, readIfPresent, writeIfChanged } from '../lib/files.mjs';
import { buildDir, generatedDir, rootDir } from '../lib/paths.mjs';
import { step } from '../lib/progress.mjs';
import { run } from '../lib/run.mjs';
import { ensureEmscripten } from '../toolchain/emscripten.mjs';
import { cached } from './cached.mjs';
import { compile, configure } from './cmake.mjs';
import { generatedModules } from './generated-modules.mjs';

const wasmDir = path.join(buildDir, 'wasm');

/** Where configuring writes the header that gathers every call. */
export const wasmIncludeDir = path.join(wasmDir, 'include');

export async function configureWasm() {
  const emscripten = await step('2/4 Fetching the compiler', 30, ensureEmscripten);
  // --emit-tsd runs the tsc that it finds on PATH.
  const PATH = [path.join(rootDir, 'node_modules', '.bin'), emscripten.env.PATH].join(path.delimiter);
  const toolchain = { ...emscripten, env: { ...emscripten.env, PATH } };
  await configure(toolchain, wasmDir, ['-DCMAKE_BUILD_TYPE=Release']);
  return toolchain;
}

async function readSchema() {
  const output = await run(process.execPath, [path.join(wasmDir, 'hitlab-schema.cjs')], { capture: true });
  try {
    return JSON.parse(output);
  } catch (error) {
    throw new ToolError(`${output}\nThe program in cpp/schema did not print JSON: ${error}`);
  }
}

/** All that decides what is in build/generated. */
const CORE_SOURCES = [
  ...['cpp', 'cmake', 'CMakeLists.txt'],
  ...['tools/steps/wasm.mjs', 'tools/steps/generated-modules.mjs', 'tools/toolchain/versions.mjs'],
];
const STAMP_FILE = 'sources.sha256';

/**
 * Takes the compiled core from the checkout that HITLAB_CORE_FROM names, if it was made from the same sources.
 * @param {string} stamp
 */
function copyBuiltCore(stamp) {
  const checkout = process.env.HITLAB_CORE_FROM;
  const built = checkout && path.resolve(checkout, path.relative(rootDir, generatedDir));
  if (!built || built === generatedDir || readIfPresent(path.join(built, STAMP_FILE)) !== stamp) return false;
  cpSync(built, generatedDir, { recursive: true });
  return true;
}

/** Compiles the C++, writes what TypeScript imports as `#generated/...`, and returns the Emscripten used. */
export async function buildWasm() {
  const stamp = hashOfFiles(rootDir, CORE_SOURCES);
  if (copyBuiltCore(stamp)) return ensureEmscripten();
  rmSync(path.join(generatedDir, STAMP_FILE), { force: true });
  const emscripten = await configureWasm();
  await step('3/4 Compiling the core', 110, () => compile(emscripten, wasmDir));
  const read = (/** @type {string} */ name) => readFileSync(path.join(wasmDir, name), 'utf8');
  // embind also takes byte arrays for a string, which would leak into every public type.
  const types = read('hitlab-wasm.d.ts')
    .replace(/^type EmbindString = .*\r?\n/m, '')
    // It marks every optional field as one, but for text.
    .replaceAll(': EmbindString | undefined', '?: string | undefined')
    .replaceAll('EmbindString', 'string');
  writeIfChanged(path.join(generatedDir, 'hitlab-wasm.js'), read('hitlab-wasm.js'));
  writeIfChanged(path.join(generatedDir, 'hitlab-wasm.d.ts'), types);
  const packed = await cached(
    'wasm',
    readFileSync(path.join(wasmDir, 'hitlab-wasm.wasm')),
    async (binary) => {
      // Zopfli writes ordinary gzip, 5% smaller.
      const { gzipAsync } = await import('@gfx/zopfli');
      return Buffer.from(await gzipAsync(binary, { numiterations: 10 })).toString('base64');
    },
  );
  writeIfChanged(
    path.join(generatedDir, 'hitlab-binary.ts'),
    `export const packedWasm: string = '${packed}';\n`,
  );
  for (const [name, source] of Object.entries(generatedModules(await readSchema())))
    writeIfChanged(path.join(generatedDir, name), source);
  writeIfChanged(path.join(generatedDir, STAMP_FILE), stamp);
  return emscripten;
}
