import { writeProject, writeSources } from 'hitlab';
import { describe, expect, test } from 'vitest';
import { GAMES, game } from '../games.mjs';
import { workbookOf } from '../workbooks.mjs';
import { newLines, oneFile, opened, said, tuned } from './source-support.js';
import { lab } from './support.js';

const DAMAGE = { damage: 'damage' };
const changedLines = (before, { files }) =>
  Object.entries(files).flatMap(([path, text]) => newLines(before.files[path], text));
const onlyText = ({ files }) => Object.values(files)[0];

test.each(GAMES)('the %s game is not touched when nothing is tuned', (name) => {
  expect(tuned(game(name), {})).toMatchObject({ changes: [], warnings: [] });
  expect(tuned(game(name), {}).files).toEqual({});
});

test.each([
  ['csv', ['Carbine;26;8;1;30;1,8;"loud; ""fun"""', 'Scatter;12,5;1,25;8;0;2;"loud; ""fun"""']],
  [
    'json',
    [
      '\t\t\t"stats": { "dmg": 26.0, "cooldown": 0.125, "bullets": 1 },',
      '\t\t\t"stats": { "dmg": 12.5, "cooldown": 0.8, "bullets": 8 },',
      '\t\t\t"reload_ms": 2000',
    ],
  ],
  [
    'yaml',
    [
      '  damage:   26   # per pellet',
      '  fire_rate: 8',
      '  damage:   12.5   # per pellet',
      '  ammo: {size: 0, reload: 2}',
    ],
  ],
  ['godot', ['damage = 26.0', 'cooldown = 0.125', 'damage = 12.5', 'clip_size = 0', 'reload_time = 2.0']],
  [
    'unity',
    [
      '  _damage: 26',
      '  <FireDelay>k__BackingField: 0.125',
      '  _damage: 12.5',
      '  _magazine: 0',
      '  _reload: 2',
    ],
  ],
  ['ini', ['Damage=26', 'FireInterval=8', 'Damage=12.5', 'ReloadTime=120']],
])('the %s game is written in its own units and style', (name, lines) => {
  const written = tuned(game(name), {
    Carbine: { damage: 26, fireRate: 480 },
    Scatter: { damage: 12.5, magazine: undefined, reloadTime: 2 },
  });
  expect(changedLines(game(name), written)).toEqual(lines);
  expect(
    opened(written.game).project.weapons.find((each) => each.name === 'Scatter').magazine,
  ).toBeUndefined();
});

test('each change says where it is, and a rounding is noted', () => {
  expect(tuned(game('ini'), { Carbine: { fireRate: 480 } }).changes).toEqual([
    {
      file: 'weapons.ini',
      line: 5,
      list: 'weapons',
      item: 'Carbine',
      key: 'fireRate',
      field: 'FireInterval',
      before: '6',
      after: '8',
      note: expect.stringContaining('rounded up to 8 whole ticks'),
    },
  ]);
  const unmoved = tuned(game('ini'), { Carbine: { fireRate: 700 } });
  expect([unmoved.files, said(unmoved)]).toEqual([{}, expect.stringContaining('stays as it is')]);
});

test.each([
  ['a.json', '{"damage": "24"}', 30.5, '{"damage": "30.5"}'],
  ['a.json', '{"damage": 1.50}', 1.6, '{"damage": 1.60}'],
  ['a.json', '{"damage": 1e2}', 1e-7, '{"damage": 0.0000001}'],
  ['a.yml', "damage: !!float '24' # 24", 30, "damage: !!float '30' # 24"],
  ['a.yml', 'damage: # none yet\nx: 1', 30, 'damage: 30 # none yet\nx: 1'],
  ['a.yml', 'damage:\r\nx: 1', 30, 'damage: 30\r\nx: 1'],
  ['a.ini', 'damage = 24.5f;24.5', 30, 'damage = 30.0f;24.5'],
  ['a.csv', 'n,damage\r\nA,  24 \r\n', 30, 'n,damage\r\nA,  30 \r\n'],
  ['a.csv', 'damage,x\n24,"0,5"', 30.5, 'damage,x\n"30,5","0,5"'],
  ['a.csv', 'damage;x\n24;a', 1.125, 'damage;x\n1,1250;a'],
  ['a.tsv', 'note\tdamage\n"two\r\nlines ""24"""\t24', 30, 'note\tdamage\n"two\r\nlines ""24"""\t30'],
])('%s %j takes %d', (path, content, damage, expected) => {
  const given = oneFile(path, content, DAMAGE, { values: { damage: 1, fireRate: 600 } });
  const written = tuned(given, { a: { damage } });
  expect(onlyText(written)).toBe(expected);
  expect(opened(written.game).project.weapons[0].damage).toBe(damage);
});

test.each([
  [
    'a.json',
    '{"A": {\r\n  "damage": 5 // five\r\n}}',
    '{"A": {\r\n  "clip": 8,\r\n  "reload": 2,\r\n  "damage": 5 // five\r\n}}',
  ],
  ['a.yml', 'A:\n    damage: 5', 'A:\n    clip: 8\n    reload: 2\n    damage: 5'],
  ['a.yml', 'A: {damage: 5}', 'A: {clip: 8, reload: 2, damage: 5}'],
  [
    'a.ini',
    '[A]\ndamage = 5 ; five\n\n[General]\nx=1',
    '[A]\ndamage = 5 ; five\nclip = 8\nreload = 2\n\n[General]\nx=1',
  ],
  ['A.tres', '[resource]\r\ndamage = 5.0\r\n', '[resource]\r\ndamage = 5.0\r\nclip = 8\r\nreload = 2\r\n'],
  ['A.csv', 'damage,note,reload,clip\n5\n', 'damage,note,reload,clip\n5,,2,8\n'],
])('fields that an item of %s leaves out are added', (path, content, expected) => {
  const given = oneFile(path, content, { ...DAMAGE, clip: 'magazine', reload: 'reloadTime' });
  expect(onlyText(tuned(given, { A: { magazine: 8, reloadTime: 2 } }))).toBe(expected);
});

test('a gap of whole ticks is never written as a little more', () => {
  const given = oneFile('a.json', '{"damage": 1, "gap": 0.1}', {
    ...DAMAGE,
    gap: { key: 'fireRate', unit: 's' },
  });
  for (let ticks = 1; ticks <= 60; ticks++) {
    const gap = JSON.parse(tuned(given, { a: { fireRate: 3600 / ticks } }).game.files['a.json']).gap;
    expect(gap * 60).toBeLessThanOrEqual(ticks * (1 + 1e-13));
    expect(gap * 60).toBeCloseTo(ticks, 6);
  }
});

test('a share follows the damage that it is a share of', () => {
  const given = oneFile('a.json', '{"damage": 20, "least": 0.5}', {
    ...DAMAGE,
    least: { key: 'minDamage', unit: 'share' },
  });
  expect(onlyText(tuned(given, { a: { damage: 40, minDamage: 20 } }))).toBe('{"damage": 40, "least": 0.5}');
  expect(onlyText(tuned(given, { a: { damage: 40 } }))).toBe('{"damage": 40, "least": 0.25}');
});

test('points are written to their pairs, for as many as there are', () => {
  const fields = {
    r1: 'points.1.distance',
    d1: 'points.1.damage',
    r2: 'points.2.distance',
    d2: 'points.2.damage',
  };
  const given = oneFile('a.csv', 'r1,d1,r2,d2\n10,30,,', fields);
  const points = [1, 2, 3].map((step) => ({ distance: 10 * step, damage: 33 - step }));
  const two = tuned(given, { a: { points: points.slice(0, 2) } });
  expect(onlyText(two)).toBe('r1,d1,r2,d2\n10,32,20,31');
  expect(onlyText(tuned(two.game, { a: { points: points.slice(0, 1) } }))).toBe('r1,d1,r2,d2\n10,32,,');
  expect(said(tuned(given, { a: { points } }))).toContain('fields for 2 points, and it has 3');
});

test('the part of a vector that has no field stays in the project file', () => {
  const given = {
    ...oneFile(
      'a.tres',
      '[resource]\nwind = Vector3(1, 0, 2)\nreach = 9.0',
      { wind: 'wind', reach: 'target.x' },
      { as: 'projectiles', values: {} },
    ),
  };
  const written = tuned(given, { a: { wind: [1, 0, 2.5], target: [12, 3, 0] } }, 'projectiles');
  expect(onlyText(written)).toBe('[resource]\nwind = Vector3(1, 0, 2.5)\nreach = 12.0');
  expect(
    opened({ ...written.game, text: writeProject(written.project) }).project.projectiles[0].target,
  ).toEqual([12, 3, 0]);
});

describe('a value that items share', () => {
  const yaml = oneFile('a.yml', 'A: &base\n  damage: &d 5\n  clip: 8\nB:\n  <<: *base\n  damage: *d\n', {
    ...DAMAGE,
    clip: 'magazine',
  });

  test('is given to the item that borrows it as one of its own', () => {
    expect(onlyText(tuned(yaml, { B: { damage: 6, magazine: 9 } }))).toBe(
      'A: &base\n  damage: &d 5\n  clip: 8\nB:\n  <<: *base\n  clip: 9\n  damage: 6\n',
    );
  });

  test('is not changed under the others', () => {
    const written = tuned(yaml, { A: { magazine: 9 } });
    expect([written.files, said(written)]).toEqual([
      {},
      expect.stringContaining('shares this value with “B”'),
    ]);
  });

  test('is written once if all want the same', () => {
    const content =
      '[sub_resource type="Resource" id="s"]\ndamage = 5.0\n[resource]\nguns = {"A": SubResource("s"), "B": SubResource("s")}';
    const given = oneFile('a.tres', content, DAMAGE, { at: 'guns' });
    expect(onlyText(tuned(given, { A: { damage: 6 }, B: { damage: 6 } }))).toBe(
      content.replace('5.0', '6.0'),
    );
    expect(tuned(given, { A: { damage: 6 } }).files).toEqual({});
  });
});

describe('what can’t be written back is said', () => {
  test('a new item, a removed one, and a new name for a file', () => {
    const { project } = opened(game('godot'));
    project.weapons = [{ ...project.weapons[0], name: 'Ray' }, project.weapons[1]];
    const written = writeSources(lab, project, { files: game('godot').files });
    expect(written.files).toEqual({});
    expect(said(written)).toMatch(
      /name of “Ray” can’t be written to guns\/Beam.tres.*removes nothing.*“Scatter”/,
    );
    const whole = opened(game('godot')).project;
    whole.weapons.push({ name: 'New', damage: 3 });
    expect(said(writeSources(lab, whole, { files: game('godot').files }))).toContain(
      'only in the project file: “New”',
    );
    expect(JSON.parse(writeProject(whole)).weapons).toEqual([{ name: 'New', damage: 3 }]);
  });

  test('a fraction in a property that Godot holds as a whole number', () => {
    const written = tuned(oneFile('a.tres', '[resource]\ndamage = 5', DAMAGE), { a: { damage: 5.5 } });
    expect([written.files, said(written)]).toEqual([{}, expect.stringContaining('would not keep 5.5')]);
  });

  test('a workbook gives its changed cells', () => {
    const bytes = workbookOf({
      Guns: [['Title'], [], ['Gun', 'Notes', 'Dmg'], ['A', 'two\nlines, one comma', 5], ['B', null, 6]],
    });
    const written = tuned(oneFile('a.xlsx', bytes, { Gun: 'name', Dmg: 'damage' }), { B: { damage: 7 } });
    expect(written.files).toEqual({});
    expect(written.changes).toMatchObject([{ worksheet: 'Guns', cell: 'C5', before: '6', after: '7' }]);
  });

  test('a name that would turn its row into a total', () => {
    const given = oneFile('a.csv', 'n,damage\nA,1\nB,2', { n: 'name', ...DAMAGE });
    const { project } = opened(given);
    project.weapons[1].name = 'Total';
    expect(writeSources(lab, project, { files: given.files }).error.message).toContain('would not read back');
  });
});

test('a value that changed in the file since it was read stays, unless it was tuned too', () => {
  const { project } = opened(game('yaml'));
  project.weapons[0].damage = 26;
  const pulled = game('yaml').files['weapons.yml'].replace('24', '25').replace('11.5', '12.5');
  const written = writeSources(lab, project, { files: { 'weapons.yml': pulled } });
  expect(onlyText(written)).toBe(pulled.replace('25 ', '26 '));
  expect(said(written, 'changed-since-read')).toContain('damage of “Carbine”, damage of “Scatter”');
});

test('entries that a program wrote by hand change only what they state', () => {
  const { text, files } = game('yaml');
  const written = writeSources(
    lab,
    { ...JSON.parse(text), weapons: [{ name: 'Scatter', damage: 13 }] },
    { files },
  );
  expect(changedLines({ files }, written)).toEqual(['  damage:   13   # per pellet']);
});

test('a value that is out of range is refused, and nothing is written', () => {
  const { project } = opened(game('json'));
  project.weapons[0].damage = Number.NaN;
  expect(writeSources(lab, project, { files: game('json').files }).error).toMatchObject({ item: 'Carbine' });
});

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 with the high byte first', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['Windows-1252', (text) => Buffer.from(text.replace('€', '\x80'), 'latin1')],
])('a file in %s stays in it', (_, encode) => {
  const textWith = (damage) => `; Prix en €\r\n[Épée]\r\ndamage=${damage}\r\n`;
  const written = tuned(oneFile('a.ini', encode(textWith(5)), DAMAGE), { Épée: { damage: 65 } });
  expect(Buffer.from(onlyText(written))).toEqual(encode(textWith(65)));
});
