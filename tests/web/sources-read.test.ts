import { readFileSync } from 'node:fs';
import { readProject, writeProject } from 'hitlab';
import { describe, expect, test } from 'vitest';
import { fixturePath, GAMES, game, gameOf } from '../games.mjs';
import { workbookOf } from '../workbooks.mjs';
import { oneFile, opened, projectOf, refusal, said } from './source-support.js';
import { lab } from './support.js';

const DAMAGE = { damage: 'damage' };
const weaponsOf = (given) => opened(given).project.weapons;
const column = (given, key) => weaponsOf(given).map((weapon) => weapon[key]);

describe.each(GAMES)('the %s game', (name) => {
  test('gives the same arsenal as the others, with no warning', () => {
    const { project, warnings } = opened(game(name));
    const figures = project.weapons.map((each) => [
      each.name,
      each.pellets,
      each.damage,
      each.fireRate,
      each.magazine,
      each.reloadTime,
    ]);
    expect(figures.sort()).toEqual([
      ['Beam', 1, 9, 1200, undefined, 0],
      ['Carbine', 1, 24, 600, 30, 1.8],
      ['Scatter', 8, 11.5, 75, 6, 2.5],
    ]);
    expect(warnings).toEqual([]);
  });

  test('keeps only what its files have no field for in the project file', () => {
    const { files } = game(name);
    const { project } = opened(game(name));
    expect(JSON.parse(writeProject(project))).toEqual({
      ...JSON.parse(game(name).text),
      enemies: [{ name: 'Grunt' }],
    });
    Object.assign(
      project.weapons.find((each) => each.name === 'Scatter'),
      { damage: 12, spread: 4 },
    );
    const text = writeProject(project);
    expect(JSON.parse(text).weapons).toEqual([{ name: 'Scatter', spread: 4 }]);
    expect(weaponsOf({ text, files }).find((each) => each.name === 'Scatter')).toMatchObject({
      damage: 11.5,
      spread: 4,
    });
  });

  test('is the same when what was read is read again as a project', () => {
    const { project } = opened(game(name));
    expect(opened({ ...game(name), text: JSON.stringify(project) }).project).toEqual(project);
  });
});

test('a resource that Godot saved gives every kind of value', () => {
  const files = { 'saved.tres': readFileSync(fixturePath('games/saved-by-godot-4.6.tres')) };
  const fields = {
    label: 'name',
    damage: 'damage',
    pellets: 'pellets',
    third: 'reloadTime',
    tiny: 'chargeTime',
    range_max: 'maxRange',
    'offset.y': 'spread',
    'steps.1': 'bloom',
    'packed.1': 'armorPenetration',
    'stages.0.at': 'burst',
    'table.a': 'recovery',
    'curve._data.5.y': 'headshotMultiplier',
    unchanged: 'fireRate',
  };
  expect(weaponsOf({ text: projectOf({ files: 'saved.tres', fields }), files })).toMatchObject([
    {
      name: 'A "b"\nc',
      damage: 30,
      pellets: 8,
      reloadTime: 1 / 3,
      chargeTime: 1e-7,
      spread: 0.1,
      bloom: 2.5,
      armorPenetration: 0.1,
      burst: 4,
      recovery: 2,
      headshotMultiplier: 0.2,
      fireRate: 7,
    },
  ]);
});

describe('a unit', () => {
  test.each([
    ['fireRate', 'Hz', 1.4, 84],
    ['fireRate', 's', 0.125, 480],
    ['fireRate', 'ms', 50, 1200],
    ['fireRate', 'ticks', 4, 450],
    ['reloadTime', 'ticks', 45, 1.5],
    ['spread', 'full-angle', 7, 3.5],
    ['spread', 'rad', 0.1, 18 / Math.PI],
    ['minDamage', 'share', 0.25, 10],
    ['armorPenetration', '%', 35, 0.35],
    ['maxRange', 'cm', 2500, 25],
  ])('%s in %s reads %d as %d', (key, unit, number, expected) => {
    const given = oneFile(
      'a.json',
      JSON.stringify({ it: number, damage: 40 }),
      { it: { key, unit }, ...DAMAGE },
      {},
      { fight: { tickRate: 30 } },
    );
    expect(column(given, key)[0]).toBeCloseTo(expected, 11);
  });

  test('of whole ticks is not rounded up to one more', () => {
    for (let ticks = 1; ticks <= 120; ticks++) {
      const given = oneFile(
        'a.ini',
        `damage=50\ngap=${ticks}`,
        { gap: { key: 'fireRate', unit: 'ticks' }, ...DAMAGE },
        {},
        { fight: { tickRate: 60 } },
      );
      const { name: _name, ...weapon } = weaponsOf(given)[0];
      expect(lab.timeToKill(weapon, { health: 100 }, { tickRate: 60 }).time).toBeCloseTo(ticks / 60, 10);
    }
  });

  test('in a heading or a cell is used', () => {
    const given = oneFile('a.csv', 'damage,Reload (ms),Speed\n5,1500,90 km/h', {
      ...DAMAGE,
      Reload: 'reloadTime',
      'Reload (ms)': null,
      Speed: 'projectileSpeed',
    });
    expect(refusal(given).message).toContain('There is no column “Reload”');
    const fields = { ...DAMAGE, 'reload (MS)': 'reloadTime', Speed: 'projectileSpeed' };
    expect(weaponsOf(oneFile('a.csv', given.files['a.csv'], fields))[0]).toMatchObject({
      reloadTime: 1.5,
      projectileSpeed: 25,
    });
  });

  test.each([
    [{ key: 'fireRate', unit: 'ticks' }, 'needs a tickRate'],
    [{ key: 'damage', unit: 'ms' }, 'Damage takes plain numbers'],
    ['firerate', 'Did you mean fireRate?'],
  ])('%j is refused on its line', (choice, cause) => {
    const text = `{"hitlab": 1, "sources": [{"as": "weapons", "files": "a.json",\n"fields": {"it": ${JSON.stringify(choice)}}}]}`;
    expect(refusal({ text, files: { 'a.json': '{"it": 1}' } })).toMatchObject({
      line: 2,
      message: expect.stringContaining(cause),
    });
  });
});

test.each([0, -1])('%d means that a weapon has not got the part', (none) => {
  const keys = ['magazine', 'burst', 'pellets', 'projectileSpeed', 'maxRange'];
  const content = JSON.stringify({
    damage: 5,
    burstDelay: 0,
    ...Object.fromEntries(keys.map((key) => [key, none])),
  });
  const [weapon] = weaponsOf(
    oneFile(
      'a.json',
      content,
      Object.fromEntries(['damage', 'burstDelay', ...keys].map((key) => [key, key])),
    ),
  );
  expect([...keys, 'burstDelay'].map((key) => weapon[key])).toEqual([
    undefined,
    1,
    1,
    undefined,
    undefined,
    undefined,
  ]);
});

describe('a curve', () => {
  const CURVE = [
    { distance: 10, damage: 30 },
    { distance: 40, damage: 12 },
  ];

  test('comes from numbered pairs, and a weapon without any has no falloff', () => {
    const fields = {
      name: 'name',
      ...DAMAGE,
      'Range 1': 'points.1.distance',
      'Damage 1': 'points.1.damage',
      'Range 2': 'points[2].distance',
      'Damage 2': 'points[2].damage',
    };
    const read = opened(
      oneFile(
        'a.csv',
        'name,damage,Range 1,Damage 1,Range 2,Damage 2\nA,,10,30,40,12\nB,7,,,,\nC,7,10,,,',
        fields,
      ),
    );
    expect(read.project.weapons).toMatchObject([
      { falloff: 'curve', points: CURVE },
      { points: [{ distance: 0, damage: 7 }] },
    ]);
    expect(said(read)).toBe(
      '“C” is left out. a.csv, line 4: “Range 1”: A point needs both a distance and a damage.',
    );
  });

  test.each([
    '[{range: 1000, dmg: 30}, {range: 4000, dmg: 12}]',
    '[[1000, 30], [4000, 12]]',
    '"1000:30, 4000:12"',
  ])('comes from %s', (points) => {
    expect(
      column(oneFile('a.yml', `drop: ${points}`, { drop: { key: 'points', unit: 'cm' } }), 'points'),
    ).toEqual([CURVE]);
  });
});

test('sources fill every list, and their items may refer to each other', () => {
  const data = `
guns: {Launcher: {damage: 5, boom: Frag}, Typo: {damage: 5, boom: Frg}}
foes: [{id: Imp, hp: 60, armor: 20}]
booms: {Frag: {damage: 90, radius: 4}}
shots: {Lob: {speed: 17, wind: {x: 1, y: 0, z: 2}}}`;
  const source = (as, at, fields, values?) => ({ as, files: 'all.yml', at, fields, values });
  const sources = [
    source('weapons', 'guns', { ...DAMAGE, boom: 'blast' }, { fireRate: 60 }),
    source('enemies', 'foes', { id: 'name', hp: 'health', armor: { key: 'armor', unit: '%' } }),
    source('blasts', 'booms', { damage: 'maxDamage', radius: 'maxDistance' }),
    source('projectiles', 'shots', { speed: 'speed', wind: 'wind' }),
  ];
  const read = opened({
    text: JSON.stringify({ hitlab: 1, sources, projectiles: [{ name: 'Lob', blast: 'Frag' }] }),
    files: { 'all.yml': data },
  });
  expect(read.project).toMatchObject({
    weapons: [{ name: 'Launcher', blast: 'Frag' }],
    enemies: [{ name: 'Imp', health: 60, armor: 0.2 }],
    blasts: [{ name: 'Frag', model: 'radial', innerRadius: 0, maxDamage: 90, maxDistance: 4 }],
    projectiles: [{ name: 'Lob', speed: 17, wind: [1, 0, 2], blast: 'Frag' }],
  });
  expect(said(read, 'item-failed')).toContain('There is no blast called “Frg”. Did you mean “Frag”?');
});

test('a weapon’s splash fields make a blast of its own', () => {
  const fields = { name: 'name', ...DAMAGE, splash: 'blast.maxDamage', radius: 'blast.maxDistance' };
  const { project } = opened(
    oneFile('a.csv', 'name,damage,splash,radius\nRocket,20,80,5\nRifle,20,0,0', fields),
  );
  expect(project.weapons.map(({ blast }) => blast)).toEqual(['Rocket blast', undefined]);
  expect(project.blasts).toMatchObject([{ name: 'Rocket blast', maxDamage: 80, maxDistance: 5 }]);
});

test('a buffer that is filled again gives its new workbook', () => {
  const [first, second] = [5, 6].map((damage) => workbookOf({ Guns: [['damage'], [damage]] }));
  const buffer = new ArrayBuffer(Math.max(first.length, second.length));
  const damageIn = (bytes) => {
    new Uint8Array(buffer).fill(0).set(bytes);
    return column(oneFile('a.xlsx', buffer, DAMAGE), 'damage');
  };
  expect([damageIn(first), damageIn(second)]).toEqual([[5], [6]]);
});

test('an INI file’s keys are read in any case', () => {
  expect(column(oneFile('a.ini', '[A]\nDAMAGE=5\n[B]\nDamage=6', DAMAGE), 'damage')).toEqual([5, 6]);
});

test('a workbook is read from its bytes, by the name of a worksheet', () => {
  const bytes = workbookOf({
    Notes: [['Read me']],
    Guns: [
      ['Gun', 'Dmg'],
      ['Rifle', 28],
    ],
  });
  const given = (at) => oneFile('guns.xlsx', bytes, { Gun: 'name', Dmg: 'damage' }, { at });
  expect(weaponsOf(given('Guns'))).toMatchObject([{ name: 'Rifle', damage: 28 }]);
  expect(refusal(given(undefined)).message).toContain('in the first worksheet, “Notes”');
  expect(refusal(given('Gnus')).message).toBe(
    'guns.xlsx: There is no worksheet “Gnus”. It has: “Notes”, “Guns”.',
  );
});

describe('what is not read', () => {
  test('an item without a rate starts hidden, until its entry or the source gives one', () => {
    const files = { 'a.json': '{"Knife": {"damage": 50}, "Gun": {"damage": 9, "rpm": 300}}' };
    const text = projectOf({ files: 'a.json', fields: { ...DAMAGE, rpm: 'fireRate' } });
    const read = opened({ text, files });
    expect(read.project.weapons.map(({ hidden }) => hidden)).toEqual([true, undefined]);
    expect(said(read, 'unsettled')).toContain('No field gives the Fire Rate of “Knife”');
    expect(JSON.parse(writeProject(read.project)).weapons).toBeUndefined();

    read.project.weapons[0].hidden = false;
    const shown = opened({ text: writeProject(read.project), files });
    expect([shown.project.weapons[0].hidden, shown.warnings]).toEqual([undefined, []]);
  });

  test.each([
    [
      'unmapped-fields',
      '[{"damage": 5, "clip_size": 8, "price": 3}]',
      DAMAGE,
      '“clip_size” may be Magazine.',
    ],
    [
      'missing-fields',
      '{"A": {"damage": 5}, "B": {"damage": 5, "n": 3}}',
      { ...DAMAGE, n: 'pellets' },
      '“n” is missing in “A”, so Pellets is taken as 1',
    ],
    ['missing-fields', '[{"damage": 5}]', { ...DAMAGE, n: 'name' }, 'called after their key or file: “a”'],
    ['no-minimum', '[{"damage": 5, "far": 9}]', { ...DAMAGE, far: 'falloffEnd' }, 'damage falls to 0'],
    ['skipped-items', '{"General": {"version": 2}, "A": {"damage": 5}}', DAMAGE, '“General”'],
    [
      'repeated-names',
      '[{"n": "A", "damage": 5}, {"n": "A", "damage": 6}]',
      { ...DAMAGE, n: 'name' },
      '“A” as “A 2”',
    ],
    [
      'unread-fields',
      '[{"damage": 5, "k": 0.9, "f": "linear"}]',
      { ...DAMAGE, k: 'rangeModifier', f: 'falloff' },
      '“k”',
    ],
  ])('%s is said', (code, content, fields, words) => {
    expect(said(opened(oneFile('a.json', content, fields)), code)).toContain(words);
  });

  test('an entry can’t overrule the game, and one without an item is pointed out', () => {
    const read = opened(
      oneFile(
        'a.json',
        '{"A": {"damage": 5}}',
        DAMAGE,
        {},
        {
          weapons: [
            { name: 'A', damage: 7 },
            { name: 'Old', spread: 2 },
          ],
        },
      ),
    );
    expect(read.project.weapons[0].damage).toBe(5);
    expect(read.warnings.map(({ code }) => code)).toEqual(['overruled-entry', 'stray-entry']);
  });
});

describe('bad input', () => {
  test.each([
    ['a.json', '{\n"A": {"damage": 5}\n"B": 2}', 3, 'comma'],
    ['a.yml', 'A:\n  damage: 5\n bad: [', 3, 'not valid YAML'],
    ['a.yml', '- damage: 5\n\tclip: 3 # n\n\tx: 1', 2, 'indented with a tab'],
    ['a.yml', 'A:\n  damage: *nothing', 2, 'no anchor'],
    [
      'a.asset',
      '%YAML 1.1\n--- !u!114 &11400000\nMonoBehaviour:\n  damage: 5\n  a: b: c',
      5,
      'not valid YAML',
    ],
    ['a.tres', '[gd_resource]\n[resource]\ndamage = 5\nname = "open', 4, 'no closing quote'],
    ['a.tres', '[resource]\ndamage = Vector3(1, 2\nx = 1', 3, 'Expected “)”'],
    ['a.ini', '[A]\ndamage=5\n[B\n', 3, 'no closing ]'],
    ['a.csv', 'damage\n<<<<<<< HEAD\n5\n=======\n6\n>>>>>>> main', 2, 'merge conflict'],
  ])('a syntax error in %s names its file and line', (file, content, line, cause) => {
    const error = refusal(oneFile(file, content, DAMAGE));
    expect(error).toMatchObject({ file, line });
    expect(error.message).toContain(`${file}, line ${line}: `);
    expect(error.message).toContain(cause);
  });

  test.each([
    ['"fast"', 'not a number'],
    ['-3', 'must be'],
    ['[1]', 'Expected one value'],
    ['"10,20"', 'not one number'],
    ['true', 'not a number'],
    ['1, "damage": 2', 'given twice'],
  ])('an item whose damage is %s fails alone, and keeps its entry', (damage, cause) => {
    const entries = { weapons: [{ name: 'Bad', spread: 2 }] };
    const read = opened(
      oneFile('a.json', `{"Good": {"damage": 5},\n"Bad": {"damage": ${damage}}}`, DAMAGE, {}, entries),
    );
    expect(read.project.weapons.map(({ name }) => name)).toEqual(['Good']);
    expect(read.warnings).toMatchObject([
      { code: 'item-failed', item: 'Bad', file: 'a.json', line: 2, message: expect.stringContaining(cause) },
    ]);
    expect(JSON.parse(writeProject(read.project))).toMatchObject(entries);
  });

  test('one damaged file of a folder fails alone', () => {
    const { text, files } = game('godot');
    const read = opened({ text, files: { ...files, 'guns/Beam.tres': '[resource]\ndamage = = 3' } });
    expect(read.project.weapons).toHaveLength(2);
    expect(read.warnings).toMatchObject([{ file: 'guns/Beam.tres', line: 2 }]);
  });

  test.each([
    '../a.json',
    'x/../../a.json',
    '/etc/a.json',
    'C:/a.json',
    '..\\a.json',
    'res://a.json',
    '~/a.json',
  ])('%s leaves the folder', (path) => {
    expect(refusal(oneFile(path, '{"damage": 1}', DAMAGE)).message).toContain('leaves the project’s folder');
  });

  test.each(['**/*.json', '{..,x}/a.json', '.*/a.json'])(
    '%s matches nothing outside the folder',
    (pattern) => {
      expect(
        refusal({
          text: projectOf({ files: pattern, fields: DAMAGE }),
          files: { '../a.json': '{"damage": 1}' },
        }).message,
      ).toContain('No file matches');
    },
  );

  test.each([
    ['guns.xml', 'XML'],
    ['guns.lua', 'Lua'],
    ['guns.dat', 'a “.dat” file'],
  ])('%s is named and refused', (path, format) => {
    expect(refusal(oneFile(path, '<guns/>', DAMAGE)).message).toContain(
      `This is ${format}, which Hitlab doesn’t read`,
    );
  });

  const laughs = Array.from(
    { length: 40 },
    (_, level) => `l${level + 1}: &l${level + 1} [${Array(9).fill(`*l${level}`)}]`,
  );
  const manyFiles = Object.fromEntries(Array.from({ length: 10_001 }, (_, index) => [`${index}.json`, '{']));
  test.each([
    ['size', () => oneFile('a.json', ' '.repeat(10_000_001), DAMAGE), 'at most 10 MB'],
    ['JSON’s depth', () => oneFile('a.json', '['.repeat(1e5), DAMAGE), 'at most 64 deep'],
    ['YAML’s depth', () => oneFile('a.yml', '['.repeat(1e4) + ']'.repeat(1e4), DAMAGE), 'at most 64 deep'],
    [
      'a resource’s depth',
      () => oneFile('a.tres', `[resource]\na = ${'['.repeat(1e5)}`, DAMAGE),
      'at most 64 deep',
    ],
    [
      'aliases',
      () => oneFile('a.yml', `a: &a 1\nb: [${Array(20_001).fill('*a')}]`, DAMAGE),
      'at most 20000 aliases',
    ],
    [
      'files',
      () => ({ text: projectOf({ files: '*.json', fields: DAMAGE }), files: manyFiles }),
      'at most 10000 files',
    ],
    [
      'items',
      () => oneFile('a.json', JSON.stringify(Array(10_001).fill({ damage: 1 })), DAMAGE),
      'at most 10000 weapons',
    ],
    ['wildcards', () => oneFile('*a*a*a*a*a.json', '{}', DAMAGE), 'at most 4 wildcards'],
  ])('the limit on %s is stated', (_, given, limit) => {
    expect(refusal(given()).message).toContain(limit);
  });

  test('nested aliases are never expanded', () => {
    expect(
      column(oneFile('a.yml', ['l0: &l0 [1]', ...laughs, 'damage: 5'].join('\n'), DAMAGE), 'damage'),
    ).toEqual([5]);
  });

  test('a project whose files are not given is refused, and not read as empty', () => {
    expect(readProject(lab, game('json').text).error.message).toContain('No file matches “weapons.json”');
    expect(readProject(lab, game('json').text, { files: { 'weapons.json': 3 } }).error.message).toContain(
      'must be text or bytes',
    );
  });

  test('a name or a field such as __proto__ is only text', () => {
    const given = oneFile('a.json', '{"__proto__": {"constructor": 5}}', { constructor: 'damage' });
    expect(weaponsOf(given)).toMatchObject([{ name: '__proto__', damage: 5 }]);
  });
});

test.each(GAMES)('a thousand weapons are read from %s', (format) => {
  const weapons = Array.from({ length: 1000 }, (_, index) => ({
    name: `Gun ${1000 + index}`,
    damage: index + 1,
    gap: 0.25,
    clip: 8,
    reload: 2,
  }));
  expect(column(gameOf(format, weapons), 'damage')).toEqual(weapons.map(({ damage }) => damage));
});
