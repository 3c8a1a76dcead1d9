import { cpSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { rootDir } from '../../tools/lib/paths.mjs';
import { run } from '../../tools/lib/run.mjs';
import { installLibrary } from '../../tools/steps/cpp-tests.mjs';
import { ensureNativeToolchain } from '../../tools/toolchain/native.mjs';
import { RELEASES } from '../released/releases.js';

const outside = mkdtempSync(path.join(tmpdir(), 'hitlab-cmake-'));
const [staged, prefix] = ['staged', 'prefix'].map((name) => path.join(outside, name));

beforeAll(async () => {
  await installLibrary(staged);
  // An installed copy must work after it has been moved.
  renameSync(staged, prefix);
});
afterAll(() => rmSync(outside, { recursive: true, force: true }));

async function buildAndRun(project, program) {
  const { cmake, ninja, options, env } = await ensureNativeToolchain();
  const [source, build] = ['source', 'build'].map((name) => path.join(outside, path.basename(project), name));
  cpSync(project, source, { recursive: true });
  const quietly = { env, capture: true };
  const settings = ['-GNinja', `-DCMAKE_MAKE_PROGRAM=${ninja}`, ...options, `-DCMAKE_PREFIX_PATH=${prefix}`];
  await run(cmake, ['-S', source, '-B', build, ...settings], quietly);
  await run(cmake, ['--build', build], quietly);
  return (await run(path.join(build, program), [], quietly)).trim();
}

test.each(RELEASES)('a program that uses every header of %s builds, and its checks hold', async (release) => {
  expect(await buildAndRun(path.join(rootDir, 'tests', 'released', release), 'released')).toBe('done');
});
