// A copy of the arena as a real git repository, in a path with spaces.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { rootDir } from '../tools/lib/paths.mjs';

/** The machine's own git settings, such as signing, must not reach these repositories. */
export const GIT_ENV = { ...process.env, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };

export function emptyFolder() {
  const root = mkdtempSync(path.join(tmpdir(), 'hitlab my game '));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
      cwd: root,
      env: GIT_ENV,
      stdio: 'pipe',
    });
  const read = (file) => readFileSync(path.join(root, file), 'utf8');
  const write = (file, content) => {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    writeFileSync(path.join(root, file), content);
  };
  const commit = () => {
    git('add', '--all');
    git('commit', '--quiet', '--message', 'Change the game');
  };
  return {
    root,
    git,
    read,
    write,
    commit,
    edit: (file, from, to) => write(file, read(file).replace(from, to)),
  };
}

export function arenaRepository(subfolder = '.') {
  const game = emptyFolder();
  cpSync(path.join(rootDir, 'examples', 'arena'), path.join(game.root, subfolder), { recursive: true });
  game.git('init', '--quiet');
  game.commit();
  return game;
}
