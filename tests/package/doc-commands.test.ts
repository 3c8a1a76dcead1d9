// Runs the manual's shell commands as they are written.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { rootDir } from '../../tools/lib/paths.mjs';
import { ensureNativeToolchain } from '../../tools/toolchain/native.mjs';
import { arenaRepository, emptyFolder, GIT_ENV } from '../game-repository.mjs';
import { BLOCKS } from '../manual.mjs';

/** Each of these commands is run by the file beside it, which holds the given text. */
const RUN_ELSEWHERE = {
  'npm start': ['tests/package/doc-commands.test.ts', "\ntest('npm start serves the page'"],
  'npm test': ['.ci/run', '\nnpm test\n'],
  'npm pack': ['tests/package/npm.test.ts', "npm(['pack'"],
  'npm install /path/to/hitlab/hitlab-0.1.0.tgz': ['tests/package/npm.test.ts', "['the tarball', tarball]"],
  'npm install git+file:///path/to/hitlab': ['tests/package/npm.test.ts', "['a git URL'"],
};

/** The arena with the Rifle's rule broken, as the README and the page on reviews describe it. */
function nerfedArena(subfolder) {
  const game = arenaRepository(subfolder);
  game.edit(path.join(subfolder, 'data/weapons.csv'), 'Rifle,26', 'Rifle,24');
  return game;
}

/** Where each page's commands run, if not in the checkout. */
const PLACES = {
  'README.md'() {
    const { root } = nerfedArena('examples/arena');
    for (const part of ['dist', 'package.json']) cpSync(part, path.join(root, part), { recursive: true });
    return { cwd: root };
  },
  'docs/review.md'() {
    const bin = emptyFolder();
    bin.write('hitlab', `#!/bin/sh\nexec "${process.execPath}" "${path.resolve('dist/cli.js')}" "$@"\n`);
    chmodSync(path.join(bin.root, 'hitlab'), 0o755);
    return { cwd: nerfedArena('.').root, env: { PATH: `${bin.root}${path.delimiter}${process.env.PATH}` } };
  },
  async 'docs/cpp.md'() {
    const { root } = emptyFolder();
    for (const part of ['CMakeLists.txt', 'LICENSE', 'cmake', 'cpp', 'examples'])
      cpSync(part, path.join(root, part), { recursive: true });
    const { env, options } = await ensureNativeToolchain();
    // The pinned compiler replaces the system's, which may be missing or too old.
    const option = (name) => options.find((each) => each.startsWith(`-D${name}=`))?.split('=')[1];
    const [compiler, runtime] = [option('CMAKE_CXX_COMPILER'), option('CMAKE_BUILD_RPATH')];
    const pinned = compiler && { CXX: compiler, LDFLAGS: `-Wl,-rpath,${runtime}` };
    return { cwd: root, env: { ...env, ...pinned, CMAKE_GENERATOR: 'Ninja' } };
  },
};

const linesOf = ({ text }) => text.split('\n').map((line) => line.split(/\s+# /));

test.each(BLOCKS.filter(({ language }) => language === 'sh'))(
  '$name runs',
  { timeout: 600_000 },
  async (block) => {
    const { cwd = rootDir, env } = (await PLACES[block.page]?.()) ?? {};
    for (const [command, comment = ''] of linesOf(block)) {
      const [file, text] = RUN_ELSEWHERE[command] ?? [];
      if (file) {
        expect(readFileSync(file, 'utf8'), command).toContain(text);
        continue;
      }
      const options = { cwd, env: { ...GIT_ENV, ...env }, encoding: 'utf8' };
      const { status, stdout, stderr } = spawnSync('bash', ['-c', command], options);
      expect(status, `${command}\n${stdout}${stderr}`).toBe(comment === 'exits with 1' ? 1 : 0);
      if (command === 'build/example/hit') expect(stdout.trim()).toBe(comment);
    }
  },
);

test('npm start serves the page', async () => {
  const server = spawn('npm', ['start'], {
    cwd: rootDir,
    env: { ...process.env, PORT: '0' },
    detached: true,
  });
  // npm starts the server as a child of its own, so the whole group has to be stopped.
  onTestFinished(() => process.kill(-server.pid));
  let output = '';
  while (!/Hitlab is at \S+ /.test(output)) output += await once(server.stdout, 'data');
  const page = await fetch(/Hitlab is at (\S+)/.exec(output)[1]);
  expect(await page.text()).toContain('<title>Hitlab');
});
