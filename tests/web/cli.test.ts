import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { checkProject, compareProjects } from 'hitlab';
import { describe, expect, test } from 'vitest';
import { loadTypeScript } from '../export-tools.mjs';
import { arenaRepository, emptyFolder, GIT_ENV } from '../game-repository.mjs';
import { fixturePath, GAMES } from '../games.mjs';
import { readArena } from './review-support.js';
import { lab } from './support.js';

const CLI = path.resolve('dist/cli.js');
const NERF = ['data/weapons.csv', 'Rifle,26', 'Rifle,24'];
const nerfed = () => readArena((_, text) => text.replace(NERF[1], NERF[2])).project;

function hitlab({ root }, ...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    cwd: root,
    env: GIT_ENV,
    encoding: 'utf8',
  });
  expect(stderr).not.toMatch(/^\s+at |node:internal/m);
  return { status, stdout, stderr };
}

const refusal = (message) => ({ status: 2, stdout: '', stderr: expect.stringContaining(message) });

test('--version and --help', () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(hitlab(emptyFolder(), '--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  expect(hitlab(emptyFolder(), '--help').stdout.match(/(?<=^ {2}hitlab )[a-z]+/gm)).toEqual([
    'init',
    'check',
    'diff',
    'diff',
    'export',
  ]);
});

test.each([
  [[], 'A command is needed'],
  [['chek'], 'Did you mean check?'],
  [['constructor'], 'There is no command'],
  [['check', '--fast'], "Unknown option '--fast'"],
  [['check', '--since', 'HEAD'], 'check has no option --since'],
  [['check'], 'hitlab.json: There is no such file'],
  [['check', 'a', 'b'], 'Usage: hitlab check'],
  [['diff', 'a'], 'Usage: hitlab diff'],
  [['export'], '--language must be one of: csharp'],
  [['init'], 'Usage: hitlab init'],
  [['init', 'guns.csv'], 'guns.csv: There is no such file'],
  [['init', '../guns.csv'], 'outside this folder'],
  [['init', '.', '--engine', 'source'], '--engine must be one of'],
])('%j is refused', (args, message) => {
  expect(hitlab(emptyFolder(), ...args)).toEqual(refusal(message));
});

test('the README’s example prints what it says', () => {
  const game = arenaRepository();
  game.edit(...NERF);
  const printed = hitlab(game, 'check').stdout + hitlab(game, 'diff', '--since', 'HEAD').stdout;
  const [, shown] = /```text\n(.*?)```/s.exec(readFileSync('README.md', 'utf8'));
  for (const line of shown.split('\n').filter(Boolean)) expect(printed).toContain(`${line}\n`);
});

describe('check', () => {
  test('passes, then prints the broken rule with its worst case, as the API has it', () => {
    const game = arenaRepository();
    expect(hitlab(game, 'check')).toEqual({ status: 0, stdout: 'All 5 rules hold.\n', stderr: '' });
    game.edit(...NERF);
    const printed =
      'Broken: Rifle kills Grunt in 4 shots or fewer up to 30 m.\n  Worst case: Rifle needs 5 shots to kill Grunt at 0 m.\n\n1 of 5 rules is broken.\n';
    expect(hitlab(emptyFolder(), 'check', game.root)).toEqual({ status: 1, stdout: printed, stderr: '' });
    const { status, stdout } = hitlab(game, 'check', 'hitlab.json', '--json');
    expect([status, JSON.parse(stdout)]).toEqual([1, checkProject(lab, nerfed())]);
  });

  test.each([
    [
      ['data/weapons.csv', 'Rifle,', 'Carbine,'],
      'hitlab.json, line 32, rules[0].weapon: There is no weapon called “Rifle”',
    ],
    [['hitlab.json', '"max": 4 }', '"max": 4, }'], 'hitlab.json, line 32: A field’s name'],
    [['data/enemies.yaml', 'health: 100', 'health: [100'], 'data/enemies.yaml, line '],
    [['data/weapons.csv', 'SMG,19', 'SMG,l9'], 'data/weapons.csv, line 3'],
    [['hitlab.json', 'data/weapons.csv', '../weapons.csv'], 'sources[0].files'],
    [['hitlab.json', 'data/weapons.csv', 'guns/*.csv'], 'guns/*.csv'],
  ])('after the edit %j, it names the file and line', (edit, message) => {
    const game = arenaRepository();
    game.edit(...edit);
    expect(hitlab(game, 'check')).toEqual(refusal(message));
  });

  test('reads no file through a link that leaves the folder', () => {
    const game = arenaRepository('game');
    game.write('other.csv', game.read('game/data/weapons.csv'));
    rmSync(path.join(game.root, 'game/data/weapons.csv'));
    symlinkSync('../../other.csv', path.join(game.root, 'game/data/weapons.csv'));
    expect(hitlab(game, 'check', 'game')).toEqual(
      refusal('game/data/weapons.csv: It is a link to a file outside'),
    );
  });

  test('prints a name as text, on a line that it doesn’t start', () => {
    const [game, name] = [emptyFolder(), '::error::\u001b[2J\r\n::x\u009b'];
    game.write(
      'hitlab.json',
      JSON.stringify({
        hitlab: 1,
        weapons: [{ name }],
        enemies: [{ name }],
        rules: [{ name, at: 1, measure: 'shots', max: 1 }],
      }),
    );
    const [plain, json] = [hitlab(game, 'check').stdout, hitlab(game, 'check', '--json').stdout];
    for (const output of [plain, json]) expect(output).not.toMatch(/[^\n\P{Cc}]|^\s*::/mu);
    expect(JSON.parse(json).results[0].weapon).toBe(name);
  });
});

describe('diff', () => {
  test('reads the sources at the revision too, in a folder below the repository’s top', () => {
    const game = arenaRepository('my arena');
    game.git('tag', 'a;b$(date>x)');
    expect(hitlab(game, 'diff', 'my arena', '--since', 'HEAD').stdout).toContain('No input has changed.');
    game.edit(`my arena/${NERF[0]}`, NERF[1], NERF[2]);
    game.commit();
    const expected = compareProjects(lab, readArena().project, nerfed());
    expect(hitlab(game, 'diff', 'my arena/hitlab.json', '--since', 'HEAD^')).toEqual({
      status: 0,
      stdout: expected.markdown,
      stderr: '',
    });
    expect(
      JSON.parse(
        hitlab({ root: path.join(game.root, 'my arena') }, 'diff', '--json', '--since=a;b$(date>x)').stdout,
      ),
    ).toEqual(expected);
    expect(hitlab(game, 'diff', path.resolve('examples/arena'), 'my arena').stdout).toBe(expected.markdown);
    expect(String(game.git('status', '--porcelain'))).toBe('');
  });

  test('finds the files of a pattern as the revision has them', () => {
    const game = emptyFolder();
    const sources = [{ as: 'weapons', files: 'guns/**/*.json', fields: { hit: 'damage', rpm: 'fireRate' } }];
    game.write('hitlab.json', JSON.stringify({ hitlab: 1, sources }));
    game.write('guns/old/Épée “1”.json', '{ "hit": 30, "rpm": 60 }');
    game.write('guns/Bow.json', '{ "hit": 70, "rpm": 20 }');
    game.git('init', '--quiet');
    game.commit();
    game.git('mv', 'guns/Bow.json', 'guns/Longbow.json');
    game.git('rm', '-r', '--quiet', 'guns/old');
    expect(
      JSON.parse(hitlab(game, 'diff', '--since', 'HEAD', '--json').stdout).changes.map(({ text }) => text),
    ).toEqual(['The weapon Bow is now called Longbow', 'The weapon Épée “1” is removed']);
  });

  test('takes a large file’s content from git’s filter', () => {
    const game = arenaRepository();
    game.write('.git/kept.csv', game.read(NERF[0]));
    game.write('.gitattributes', '*.csv filter=large\n');
    game.git('config', 'filter.large.smudge', 'cat .git/kept.csv');
    game.write(NERF[0], 'version https://git-lfs.github.com/spec/v1\n');
    game.commit();
    game.write(NERF[0], game.read('.git/kept.csv').replace(NERF[1], NERF[2]));
    expect(hitlab(game, 'diff', '--since', 'HEAD').stdout).toContain('Rifle: Damage 26 → 24');
  });

  test('compares the game’s files in the change that first adds the project', () => {
    const game = arenaRepository();
    game.git('rm', '--cached', '--quiet', 'hitlab.json');
    game.git('commit', '--quiet', '--message', 'Before the project');
    game.edit(...NERF);
    expect(hitlab(game, 'diff', '--since', 'HEAD').stdout).toMatch(/Damage 26 → 24.*has no project file/s);
  });

  test('names a revision, a repository or an earlier file that is at fault', () => {
    const game = arenaRepository();
    for (const revision of ['nowhere', '--output=x', 'HEAD..HEAD', ''])
      expect(hitlab(game, 'diff', `--since=${revision}`)).toEqual(refusal('git knows no revision'));
    game.edit('hitlab.json', '"godot"', '"gdoot"');
    game.commit();
    game.edit('hitlab.json', '"gdoot"', '"godot"');
    expect(hitlab(game, 'diff', '--since', 'HEAD')).toEqual(refusal('HEAD:hitlab.json, line 4, engine'));
    rmSync(path.join(game.root, '.git'), { recursive: true });
    expect(hitlab(game, 'diff', '--since', 'HEAD')).toEqual(refusal('not a git repository'));
  });
});

describe('init', () => {
  test('proposes the arena’s sources, and overwrites nothing', () => {
    const game = arenaRepository();
    const before = game.read('hitlab.json');
    expect(hitlab(game, 'init', 'data')).toEqual(refusal('overwrites nothing'));
    expect(game.read('hitlab.json')).toBe(before);
    rmSync(path.join(game.root, 'hitlab.json'));
    expect(
      hitlab(game, 'init', 'data/weapons.csv', 'data/*.{yaml,json}', '--engine', 'godot').stdout,
    ).not.toContain('Still to decide');
    game.write('earlier.json', before);
    const { effects, changes } = JSON.parse(
      hitlab(game, 'diff', 'earlier.json', 'hitlab.json', '--json').stdout,
    );
    expect([effects, changes.filter(({ list }) => ['weapons', 'enemies', 'blasts'].includes(list))]).toEqual([
      [],
      [],
    ]);
  });

  test('leaves a unit open, and lists lines that settle it', () => {
    const game = emptyFolder();
    game.write('guns.csv', 'name,damage,fire_rate\nPump,88,1.4\n');
    game.write('notes.json', '{ "volume": "loud" }');
    const { status, stdout } = hitlab(game, 'init', 'guns.csv', 'notes.json');
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/The engine.*The unit of “fire_rate”.*The enemies.*What notes.json holds/s),
    ]);
    game.edit(
      'hitlab.json',
      '"sources"',
      '"enemies": [{ "name": "Imp" }], "rules": [{ "at": 0, "measure": "time", "max": 1 }], "sources"',
    );
    expect(hitlab(game, 'check')).toEqual(refusal('every one lacks an input'));
    game.edit(
      'hitlab.json',
      '"damage": "damage"',
      `"damage": "damage", ${/1.4 shots a second: (.*)/.exec(stdout)[1]}`,
    );
    expect(JSON.parse(hitlab(game, 'check', '--json').stdout).results[0].value).toBeCloseTo(1 / 1.4, 9);
  });

  test.each(GAMES)('writes a project that reads the %s game', (format) => {
    const game = emptyFolder();
    cpSync(fixturePath(`games/${format}`), game.root, {
      recursive: true,
      filter: (file) => !file.endsWith('hitlab.json'),
    });
    expect(hitlab(game, 'init', '.')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('The weapons of'),
    });
    expect(hitlab(game, 'check')).toMatchObject({ status: 0, stdout: expect.stringContaining('no rules') });
  });

  test('writes nothing for a file that it can’t read', () => {
    const game = emptyFolder();
    game.write('guns.json', '[{ "damage": 1,\n ]');
    expect(hitlab(game, 'init', 'guns.json')).toEqual(refusal('guns.json, line 2'));
    expect(existsSync(path.join(game.root, 'hitlab.json'))).toBe(false);
  });
});

describe('export', () => {
  test('prints one file that holds the values of the game’s files', () => {
    const { status, stdout } = hitlab(arenaRepository(), 'export', '--language', 'typescript');
    const { shotDamage, weapons, explosionDamage, blasts } = loadTypeScript(stdout);
    // The rifle's 26 has fallen half-way to 18 at 45 m, and the grenade's 160 by a third at 3 m.
    expect([status, shotDamage(weapons.Rifle, 45), explosionDamage(blasts.Frag, 3)]).toEqual([
      0,
      22,
      expect.closeTo(106.667, 2),
    ]);
  });

  test('refuses a weapon whose fire rate is only a default', () => {
    const game = arenaRepository();
    game.edit(NERF[0], 'SMG,19,800', 'SMG,19,');
    expect(hitlab(game, 'export', '--language', 'luau')).toEqual(
      refusal('weapon “SMG”: No field gives its Fire Rate'),
    );
  });
});
