import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, expect as expectInPage } from '@playwright/test';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { listFiles } from '../../tools/lib/files.mjs';
import { rootDir } from '../../tools/lib/paths.mjs';
import { findProgram } from '../../tools/lib/programs.mjs';
import { run } from '../../tools/lib/run.mjs';
import { serve } from '../../tools/lib/static-server.mjs';
import { chromiumLaunchOptions } from '../../tools/toolchain/chromium.mjs';
import { runPackage } from '../../tools/toolchain/npm-packages.mjs';
import { arenaRepository, emptyFolder, GIT_ENV } from '../game-repository.mjs';

const outside = mkdtempSync(path.join(tmpdir(), 'hitlab-package-'));
afterAll(() => rmSync(outside, { recursive: true, force: true }));

// A git install takes this checkout's compiled core, unless the last commit's C++ differs from it.
const env = { HITLAB_CORE_FROM: rootDir };
const npm = (args: string[], cwd: string) =>
  run(findProgram(['npm']) ?? 'npm', args, { cwd, env, capture: true });

let packing: Promise<string> | undefined;
function tarball() {
  packing ??= npm(['pack', '--pack-destination', outside], rootDir).then(() =>
    path.join(outside, readdirSync(outside).find((name) => name.endsWith('.tgz')) ?? 'no tarball'),
  );
  return packing;
}

test('publint has nothing to say about the packed package', async () => {
  const report = await runPackage('publint', 'publint', ['run', await tarball(), '--strict'], {
    capture: true,
  });
  expect(report).toContain('All good!');
});

test('the manual’s job puts the comparison in the summary, and fails on a broken rule', async () => {
  const game = arenaRepository();
  game.write('tools/hitlab.tgz', readFileSync(await tarball()));
  game.edit('data/weapons.csv', 'Rifle,26', 'Rifle,24');
  game.commit();
  const runner = emptyFolder();
  const options = {
    cwd: game.root,
    env: {
      ...GIT_ENV,
      npm_config_prefer_offline: 'true',
      RUNNER_TEMP: runner.root,
      GITHUB_STEP_SUMMARY: path.join(runner.root, 'summary.md'),
    },
  };
  const { steps } = parse(game.read('.github/workflows/balance.yml')).jobs.balance;
  const scripts = steps.flatMap((step) => step.run ?? []);
  expect(scripts.map((script) => spawnSync('bash', ['-e', '-c', script], options).status)).toEqual([0, 0, 1]);
  expect(runner.read('summary.md')).toContain('Rifle needs more shots to kill Grunt');
});

test.each(['ci', 'install'])('npm %s in the checkout builds nothing', async (command) => {
  const env = { npm_command: command, npm_config_local_prefix: rootDir };
  expect(await run(process.execPath, ['tools/prepare.mjs'], { env, capture: true })).toBe('');
});

describe.each([
  ['the tarball', tarball],
  // This one installs the last commit, not the working tree.
  ['a git URL', async () => `git+${pathToFileURL(path.resolve(rootDir))}`],
])('installed from %s', (source, specifier) => {
  const project = path.join(outside, source);
  const inProject = { cwd: project, capture: true };
  const node = (code: string) => run(process.execPath, ['--input-type=module', '--eval', code], inProject);
  const tsc = (file: string, lib: string, module = 'nodenext', resolution = module) => {
    const options = ['--strict', '--noEmit', '--target', 'es2022', '--lib', lib];
    const modules = ['--module', module, '--moduleResolution', resolution];
    return runPackage('typescript', 'tsc', [...options, ...modules, file], inProject);
  };

  beforeAll(async () => {
    cpSync(path.join(rootDir, 'tests', 'package', 'consumer'), project, { recursive: true });
    await npm(['install', '--no-audit', '--prefer-offline', await specifier()], project);
  });

  test('holds the built page and its notices, and no sources', () => {
    const installed = path.join(project, 'node_modules', 'hitlab');
    expect(readdirSync(installed).sort()).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);
    expect(listFiles(path.join(installed, 'dist'))).toEqual(
      expect.arrayContaining(['index.html', 'hitlab.js', 'page.css', 'icon.svg', 'licenses.txt']),
    );
    expect(existsSync(path.join(project, 'node_modules', 'esbuild'))).toBe(false);
  });

  test('computes in Node', async () => {
    const force = await node(`import { load } from 'hitlab';
      console.log((await load()).impact({ magnitude: 250, mass: 5 }).force);`);
    expect(Number(force)).toBeCloseTo(46.364, 3);
  });

  test('has the command, which checks a game in a path with spaces', async () => {
    const game = arenaRepository();
    const command = path.join(project, 'node_modules', '.bin', 'hitlab');
    expect(await run(command, ['check'], { cwd: game.root, capture: true })).toBe('All 5 rules hold.\n');
  });

  test('lets a server import the elements', async () => {
    expect(await node(`import 'hitlab/elements'; console.log(typeof document, typeof window);`)).toBe(
      'undefined undefined\n',
    );
  });

  test('bundles with Vite, and the bundle runs in Chromium', async () => {
    await runPackage('vite', 'vite', ['build'], { ...inProject, env: { NODE_ENV: 'production' } });
    const server = await serve(path.join(project, 'dist'));
    onTestFinished(() => server.close());
    const browser = await chromium.launch(await chromiumLaunchOptions());
    onTestFinished(() => browser.close());

    const page = await browser.newPage();
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(server.url);
    await expectInPage(page.locator('#force')).toHaveText('46.364', { timeout: 30_000 });
    await expectInPage(page.locator('hitlab-impact #answer')).toHaveText(/^46\.[34]/, { timeout: 30_000 });
    expect(errors).toEqual([]);
  });

  test('has types that compile strictly, and those of the API need no DOM', async () => {
    expect(await tsc('api.ts', 'es2022')).toBe('');
    expect(await tsc('elements.ts', 'es2022,dom', 'esnext', 'bundler')).toBe('');
  });

  test("has types that refuse a misspelt field, and hide Emscripten's own", async () => {
    const report = await tsc('mistakes.ts', 'es2022,dom').catch((error) => error.message);
    expect(report.match(/error TS.*/g)).toEqual([
      expect.stringContaining("no exported member 'MainModule'"),
      expect.stringContaining("'magnitud' does not exist"),
      expect.stringContaining("'maxDistanse' does not exist"),
    ]);
  });
});
