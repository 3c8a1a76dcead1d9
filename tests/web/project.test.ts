import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import fc from 'fast-check';
import { readProject, writeProject } from 'hitlab';
import { describe, expect, test } from 'vitest';
import { load } from '../../web/src/core/lab.js';
import { projectFrom } from '../../web/src/project/check.js';
import { dataOf, leastDataOf, withoutDefaults } from '../../web/src/project/data.js';
import { withOwnNames } from '../../web/src/project/names.js';
import { anyProject, hostileName } from './any-project.js';
import { checkResult, forAll } from './properties.js';
import { expectToContain, fixture, lab } from './support.js';

await load();

const ARENA = `{
  "hitlab": 1,
  "engine": "godot",
  "fight": { "tickRate": 60 },
  "weapons": [
    { "name": "Café", "damage": 20, "fireRate": 75 },
    { "name": "Rifle" }
  ],
  "enemies": [
    { "name": "Grunt", "health": 120 }
  ],
  "blasts": [
    { "name": "Frag", "model": "radial", "maxDistance": 4 }
  ],
  "projectiles": [
    { "name": "Lob", "speed": 17, "blast": "Frag", "objects": [
      { "center": [1, 2, 3] },
      { "shape": "sphere" }
    ] }
  ]
}
`;

const read = (data) => readProject(lab, typeof data === 'string' ? data : JSON.stringify(data));
const isValid = new Ajv({ strict: true }).compile(
  JSON.parse(readFileSync('dist/hitlab.schema.json', 'utf8')),
);

test('an item, less its name, is an input of the API', () => {
  const { project, warnings } = read(ARENA);
  const inputOf = ({ name, blast, objects, ...input }) => input;
  // Six shots of 20, 0.8 s apart.
  expect(
    lab.timeToKill(inputOf(project.weapons[0]), inputOf(project.enemies[0]), project.fight).time,
  ).toBeCloseTo(4, 9);
  expect(lab.explosion({ ...inputOf(project.blasts[0]), distance: 3 }).damage).toBe(50);
  expect([project.impacts, warnings, writeProject(project)]).toEqual([[], [], ARENA]);
});

test('only the format is required', () => {
  expect(writeProject(read('{"hitlab":1}').project)).toBe('{\n  "hitlab": 1\n}\n');
});

test('what is left out takes its default, in the units of its item’s engine', () => {
  const { project } = read({
    hitlab: 1,
    engine: 'unreal',
    weapons: [{ name: 'A' }],
    blasts: [{ name: 'A' }, { name: 'B', engine: 'godot' }],
    projectiles: [{ name: 'A' }],
  });
  expect(project).toMatchObject({
    fight: { distance: 1000 },
    weapons: [{ rangeStep: 1000 }],
    blasts: [{ maxDistance: 1000 }, { engine: 'godot', maxDistance: 10 }],
    projectiles: [{ speed: 2000, target: [3000, 0, 0] }],
  });
  const [{ dummies }] = projectFrom({
    hitlab: 1,
    engine: 'unreal',
    projectiles: [{ name: 'A', dummies: [{}] }],
  }).projectiles;
  expect(dummies[0]).toMatchObject({ width: 60, height: 180 });
});

test('a caller’s changes to a project reach no other', () => {
  read({ hitlab: 1, projectiles: [{ name: 'A' }] }).project.projectiles[0].target[0] = 99;
  expect(read({ hitlab: 1, projectiles: [{ name: 'A' }] }).project.projectiles[0].target).toEqual([30, 0, 0]);
});

test.each([
  ['a changed value', (project) => Object.assign(project.weapons[0], { damage: 21 })],
  ['a value that leaves its default', (project) => Object.assign(project.weapons[1], { maxRange: 9 })],
  ['a value that returns to its default', (project) => Object.assign(project.weapons[0], { fireRate: 600 })],
  ['a moved object', (project) => Object.assign(project.projectiles[0].objects[1], { center: [0, 1, 0] })],
])('%s is one changed line', (_, change) => {
  const { project } = read(ARENA);
  change(project);
  const [before, after] = [ARENA, writeProject(project)].map((text) => text.split('\n'));
  expect(after).toHaveLength(before.length);
  expect(after.filter((line, index) => line !== before[index])).toHaveLength(1);
});

test('the order of the keys makes no difference to the text', () => {
  const reversed = JSON.parse(ARENA, (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
  );
  expect(writeProject(reversed)).toBe(ARENA);
});

test('a mistake in what is written is there to be found when it is read', () => {
  for (const [item, field] of [
    [{ damge: 3 }, 'weapons[0].damge'],
    [{ maxRange: Number.NaN }, 'project'],
  ])
    expect(read(writeProject({ hitlab: 1, weapons: [{ name: 'A', ...item }] })).error.field).toBe(field);
});

test('a schema, a reference and a rule are written as they were read', () => {
  const data = {
    $schema: './hitlab.schema.json',
    hitlab: 1,
    weapons: [{ name: 'Launcher', blast: 'Frag' }],
    blasts: [{ name: 'Frag' }],
    rules: [{ weapon: 'Gone', to: 30, measure: 'shots', max: 4 }],
  };
  const { project, warnings } = read(data);
  expect(JSON.parse(writeProject(project))).toEqual(data);
  expect(warnings).toEqual([]);
});

test.each([
  ['a byte-order mark', `\ufeff${ARENA}`],
  ['Windows line ends', ARENA.replaceAll('\n', '\r\n')],
  ['UTF-8 bytes', Buffer.from(`\ufeff${ARENA}`)],
  ['UTF-16 bytes', Buffer.from(`\ufeff${ARENA}`, 'utf16le')],
  ['Windows-1252 bytes', Buffer.from(ARENA, 'latin1')],
])('a file with %s is the same project', (_, source) => {
  expect(readProject(lab, source)).toEqual(read(ARENA));
});

describe('a fault names its line, item and field', () => {
  test.each([
    ['"damage": 20', '"damage": -1', 6, 'weapons[0].damage', 'weapon “Café”, damage: Damage must be'],
    ['"damage": 20', '"damage": "20"', 6, 'weapons[0].damage', 'Expected a number, not text.'],
    ['"damage": 20', '"damage": null', 6, 'weapons[0].damage', 'Expected a number, not null.'],
    ['"damage": 20', '"damage": 1e999', 6, 'weapons[0].damage', 'Damage must be'],
    ['"damage": 20', '"damage": 20, "damage": 21', 6, 'weapons[0].damage', 'given twice'],
    ['"fireRate"', '"fire_rate"', 6, 'weapons[0].fire_rate', 'Did you mean fireRate?'],
    ['"fireRate"', '"__proto__"', 6, 'weapons[0].__proto__', 'There is no such field.'],
    [
      '"Rifle"',
      '"Rifle", "points": [{ "distance": 5 }]',
      7,
      'weapons[1].points[0]',
      'needs a distance and a damage',
    ],
    ['"Rifle"', '"Café"', 7, 'weapons[1].name', 'Another weapon is already called “Café”.'],
    ['"name": "Rifle"', '"damage": 3', 7, 'weapons[1].name', 'Each weapon needs a name.'],
    [
      '"Rifle"',
      '"Rifle", "falloffStart": 9,\n"falloffEnd": 3',
      8,
      'weapons[1].falloffEnd',
      'at least Falloff Start',
    ],
    ['"maxDistance": 4', '"maxDistance": 1', 13, 'blasts[0].innerRadius', 'blast “Frag”, innerRadius'],
    [
      '"blast": "Frag"',
      '"blast": "Frog"',
      16,
      'projectiles[0].blast',
      'no blast called “Frog”. Did you mean “Frag”?',
    ],
    [
      '"sphere"',
      '"cone"',
      18,
      'projectiles[0].objects[1].shape',
      'projectile “Lob”, objects[1].shape: Expected one of',
    ],
    ['"speed": 17', '"view": "range"', 16, 'projectiles[0].view', 'There is no such field.'],
    ['"godot"', '"quake"', 3, 'engine', 'Expected one of: ideal'],
    ['"tickRate": 60', '"tickRate": 0', 4, 'fight.tickRate', 'Tick Rate must be'],
    ['"enemies"', '"enemys"', 9, 'enemys', 'There is no such field.'],
    ['"hitlab": 1', '"hitlab": 2', 2, 'hitlab', 'from a newer Hitlab (format 2)'],
    ['"hitlab": 1,', '', 1, 'project', 'not a Hitlab project'],
    ['75 },', '75 }', 7, 'project', 'A comma is missing'],
    ['"Rifle" }', '"Rifle" },', 8, 'project', 'no comma after the last item'],
    ['"Rifle" }', '"Rifle" } // tuned', 7, 'project', 'JSON has no comments'],
    ['  "enemies"', '<<<<<<< HEAD\n  "enemies"', 9, 'project', 'merge conflict'],
  ])('%s as %s', (good, bad, line, field, message) => {
    for (const ending of ['\n', '\r\n']) {
      const { error } = read(ARENA.replace(good, bad).replaceAll('\n', ending));
      expect(error).toMatchObject({
        code: 'invalid-input',
        line,
        field,
        message: expect.stringContaining(message),
      });
      expect(error.message).toMatch(new RegExp(`^Line ${line}\\b`));
    }
  });
});

test('each limit is stated when it is passed', () => {
  const items = (count) => Array.from({ length: count }, (_, index) => ({ name: `Item ${index}` }));
  expect(read({ hitlab: 1, weapons: items(10_000), projectiles: items(200) }).ok).toBe(true);
  for (const [source, message] of [
    [{ hitlab: 1, weapons: items(10_001) }, 'at most 10000 weapons'],
    [{ hitlab: 1, impacts: items(201) }, 'at most 200 impacts'],
    [' '.repeat(20_000_001), 'at most 20 MB'],
    ['['.repeat(1e6), 'nested at most 32 deep'],
    ['', 'The file is empty.'],
  ])
    expect(read(source).error.message).toContain(message);
  expect(readProject(lab, { hitlab: 1 }).error.message).toBe(
    'A project must be text or bytes, not an object.',
  );
  expect(readProject(lab, ARENA, { file: {} }).error.field).toBe('file');
});

test('every project comes back whole from its file, which the schema accepts', () => {
  forAll(300, anyProject, (data) => {
    const project = projectFrom(data);
    const text = writeProject(dataOf(project));
    const again = projectFrom(JSON.parse(new TextDecoder().decode(new TextEncoder().encode(text))));
    expect(again).toEqual(project);
    expect(writeProject(data)).toBe(text);
    // The second project shares the first one's cached items, under another engine.
    for (const each of [project, { ...project, engine: 'unreal' }])
      expect(JSON.stringify(leastDataOf(each))).toBe(JSON.stringify(withoutDefaults(dataOf(each))));
    expect(isValid(JSON.parse(text)), JSON.stringify(isValid.errors)).toBe(true);
    // Every value that was given is there, and not only the same on both sides.
    expectToContain(
      again,
      JSON.parse(JSON.stringify({ ...data, hitlab: undefined }, (_, value) => value ?? undefined)),
      0,
    );
  });
});

test('any name comes back through the API, and a reference to it holds', () => {
  forAll(300, hostileName, (name) => {
    const data = { hitlab: 1, name, blasts: [{ name }], projectiles: [{ name, blast: name }] };
    expect(readProject(lab, Buffer.from(writeProject(data))).project).toMatchObject(data);
  });
});

test('names that are missing or repeated are made distinct, and the others stay', () => {
  const names = fc.array(
    fc.option(fc.oneof(hostileName, fc.constantFrom('A', 'A 2', 'Weapon 2', ' ')), { nil: undefined }),
  );
  forAll(500, names, (given) => {
    const weapons = withOwnNames(
      'weapons',
      given.map((name) => ({ name })),
    );
    expect(read({ hitlab: 1, weapons }).ok).toBe(true);
    for (const name of given.filter((each) => each?.trim()))
      expect(weapons[given.indexOf(name)].name).toBe(name);
  });
});

const PIECES = [
  ...'{}[],:"\\\n\0-e.9',
  'null',
  '[]',
  '{}',
  '1e999',
  '"name"',
  '"engine":"unreal",',
  '"__proto__":{},',
  '//',
  '',
];

test('a file that is damaged anywhere is read or refused, and the schema never refuses what is read', () => {
  const damage = fc.array(fc.tuple(fc.nat(ARENA.length), fc.nat(6), fc.constantFrom(...PIECES)), {
    minLength: 1,
    maxLength: 3,
  });
  forAll(6000, damage, (edits) => {
    const text = edits.reduce(
      (old, [at, count, piece]) => old.slice(0, at) + piece + old.slice(at + count),
      ARENA,
    );
    const result = read(text);
    checkResult(result, null);
    if (result.ok)
      expect([isValid(JSON.parse(text)), read(writeProject(result.project))]).toEqual([true, result]);
    else expect(result.error.line ?? 1).toBeLessThanOrEqual(text.split('\n').length);
  });
});

test('any JSON in place of any value is read or refused', () => {
  const paths = (value, path = []) =>
    typeof value === 'object'
      ? Object.entries(value).flatMap(([key, inner]) => [[...path, key], ...paths(inner, [...path, key])])
      : [];
  const whole = read(ARENA).project;
  forAll(4000, fc.tuple(fc.constantFrom(...paths(whole)), fc.jsonValue({ maxDepth: 2 })), ([path, value]) => {
    const data = structuredClone(whole);
    path.slice(0, -1).reduce((parent, key) => parent[key], data)[path.at(-1)] = value;
    checkResult(read(data), null);
  });
});

test('the schema refuses a misspelt field, a wrong type and a value out of range', () => {
  for (const weapon of [
    { name: 'A', damge: 1 },
    { name: 'A', damage: '1' },
    { name: 'A', damage: -1 },
    { damage: 1 },
  ])
    expect(isValid({ hitlab: 1, weapons: [weapon] })).toBe(false);
});

test('every default that a stored project leaves out is what it was', () => {
  for (const { data, filled } of fixture('project-defaults.json'))
    expectToContain(projectFrom(data), filled, 0);
});
