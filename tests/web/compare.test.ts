import fc from 'fast-check';
import { compareProjects, readProject } from 'hitlab';
import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { loadPageLab } from '../../web/src/core/lab.js';
import { projectFrom } from '../../web/src/project/check.js';
import { dataOf } from '../../web/src/project/data.js';
import { withEngine } from '../../web/src/project/edits.js';
import { stateOf } from '../../web/src/project/state.js';
import { anyProject } from './any-project.js';
import { checkResult, forAll } from './properties.js';
import { gun, measured, named, readArena, target } from './review-support.js';
import { lab } from './support.js';

const GRUNT = { name: 'Grunt', health: 100 };
const RIFLE = { name: 'Rifle', damage: 26, fireRate: 640, magazine: 30, reloadTime: 2 };

function compare(before, after) {
  const result = compareProjects(
    lab,
    { hitlab: 1, enemies: [GRUNT], ...before },
    { hitlab: 1, enemies: [GRUNT], ...after },
  );
  expect(result.error).toBeUndefined();
  checkResult(result, /NaN|Infinity|undefined|\[object/);
  return result;
}

const texts = (lines) => lines.map(({ text }) => text);
const arenaWith = (from, to) => readArena((_, text) => text.replace(from, to)).project;

const arsenal = fc.record({
  weapons: named(
    'W',
    fc.tuple(gun, fc.constantFrom(0, 0, 0, 1)).map(([weapon, spread]) => ({ ...weapon, spread })),
    1,
    3,
  ),
  enemies: named('E', target, 1, 2),
  blasts: named(
    'B',
    fc.record({
      model: fc.constant('radial'),
      maxDamage: fc.integer({ min: 50, max: 300 }),
      maxDistance: fc.integer({ min: 3, max: 9 }),
    }),
    1,
    1,
  ),
  projectiles: named('P', fc.record({ speed: fc.integer({ min: 12, max: 30 }) }), 1, 1),
  impacts: named('I', fc.record({ mass: fc.integer({ min: 1, max: 9 }) }), 1, 1),
  fight: fc.record({ tickRate: fc.constantFrom(undefined, 20), distance: fc.nat(80) }),
});

test('a project compared with itself is empty', () => {
  forAll(150, fc.oneof(anyProject, arsenal), (data) => {
    const read = readProject(lab, JSON.stringify({ hitlab: 1, ...data }));
    if (!read.ok) return;
    expect(compareProjects(lab, read.project, structuredClone(read.project))).toEqual({
      ok: true,
      changes: [],
      effects: [],
      warnings: [],
      markdown: '## Balance changes\n\nNo input has changed.\n',
    });
  });
});

test('swapping the two reverses each effect and each change', () => {
  const OPPOSITE = { added: 'removed', removed: 'added' };
  const swapped = ({ before, after, stretches, kind, ...rest }) => ({
    ...rest,
    before: after,
    after: before,
    stretches: stretches?.map(swapped),
    kind: OPPOSITE[kind] ?? kind,
  });
  const inAnyOrder = (lines) =>
    lines
      .map(({ text: _, ...facts }) =>
        JSON.stringify(
          facts,
          Object.keys({ before: 0, after: 0, ...facts, isLowerBound: 0, damage: 0, distance: 0 }).sort(),
        ),
      )
      .sort();
  const measures = new Set();
  forAll(60, fc.tuple(arsenal, arsenal), ([a, b]) => {
    const [forth, back] = [compare(a, b), compare(b, a)];
    expect(inAnyOrder(back.effects.map(swapped))).toEqual(inAnyOrder(forth.effects));
    expect(inAnyOrder(back.changes.map(swapped))).toEqual(inAnyOrder(forth.changes));
    const sizes = forth.effects.map(({ size }) => size);
    expect(sizes).toEqual(sizes.toSorted((x, y) => y - x));
    for (const { measure } of forth.effects) measures.add(measure);
  });
  expect([...measures]).toEqual(
    expect.arrayContaining(['shots', 'time', 'expectedTime', 'fastest', 'lethalRadius', 'range', 'force']),
  );
});

test('the stretches are where dense sampling finds other shots, and times and winners are real', () => {
  forAll(60, fc.tuple(named('W', gun, 2, 2), named('W', gun, 2, 2), target), ([before, after, enemy]) => {
    const enemies = [{ name: 'E', ...enemy }];
    const { effects } = compare({ weapons: before, enemies }, { weapons: after, enemies });
    const both = (measure, index, at) =>
      [before, after].map((weapons) => measured(measure, weapons[index], enemy, {}, at));
    const listed = effects
      .filter(({ measure, weapon }) => measure === 'shots' && weapon === 'W0')
      .map(({ stretches }) => stretches);
    const lastListed = Math.min(
      ...listed.map((stretches) => (stretches.length === 20 ? stretches[19].to : Infinity) ?? Infinity),
    );
    for (let at = 0.0137; at < Math.min(70, lastListed); at += 0.3491) {
      const [old, now] = both('shots', 0, at);
      const {
        before: from = Infinity,
        after: to = Infinity,
        ...stretch
      } = listed.flat().find(({ from, to = Infinity }) => from < at && at < to) ?? {
        before: old,
        after: old,
      };
      if (stretch.isLowerBound)
        expect([Math.min(from, to), Math.max(from, to) <= Math.max(old, now)]).toEqual([
          Math.min(old, now),
          true,
        ]);
      else if ([old, now].every((shots) => shots <= 50 || shots === Infinity))
        expect([from, to]).toEqual([old, now]);
    }
    for (const effect of effects) {
      if (effect.measure === 'time')
        expect(both('time', effect.weapon[1], effect.distance)).toEqual([effect.before, effect.after]);
      if (effect.measure !== 'fastest') continue;
      const [first, second] = [0, 1].map((index) =>
        both('time', index, effect.from + 0.4567 * (effect.to - effect.from)),
      );
      const winners = (side) =>
        ['W0', 'W1'].filter(
          (_, index) =>
            [first, second][index][side] < Infinity &&
            [first, second][index][side] <= Math.min(first[side], second[side]) * (1 + 1e-9),
        );
      expect([effect.before, effect.after]).toEqual([winners(0), winners(1)]);
    }
  });
});

test('a small nerf in the arena shows the lost breakpoint and the lost range', () => {
  const { effects, changes } = compare(readArena().project, arenaWith('Rifle,26', 'Rifle,24'));
  expect(changes).toEqual([
    {
      kind: 'changed',
      list: 'weapons',
      item: 'Rifle',
      key: 'damage',
      before: 26,
      after: 24,
      text: 'Rifle: Damage 26 → 24',
    },
  ]);
  // The SMG's 19 falls to 100 / 6 at 12 + 13 x (19 - 16.67) / 8 = 15.79 m.
  expect(texts(effects.filter(({ enemy }) => enemy === 'Grunt'))).toEqual([
    'SMG is now the fastest against Grunt from 8.227 to 15.79 m. It was Rifle.',
    'Rifle needs more shots to kill Grunt: 4 → 5 shots (0.3 → 0.4 s) up to 33.75 m; 5 → 6 shots (0.4 → 0.5 s) from 50 to 52.5 m.',
  ]);
});

test.each([
  [{ fireRate: 480 }, ['Rifle kills Grunt more slowly: 0.281 → 0.375 s (+33%) at 0 m.']],
  [{ reloadTime: 4 }, ['Rifle sustains less damage against Grunt: 165 → 116 DPS (−30%) at 0 m.']],
  [{ maxRange: 40 }, ['Rifle needs more shots to kill Grunt: 4 shots → no kill beyond 40 m.']],
  [
    { headshotMultiplier: 4 },
    ['Rifle needs fewer headshots to kill Grunt: 2 → 1 headshot (0.0938 → 0 s) at any distance.'],
  ],
  [
    { spread: 1 },
    [
      expect.stringMatching(
        /^Rifle kills Grunt more slowly: an expected 0.281 → [\d.]+ s \(\+\d+%\) at \d+ m\.$/,
      ),
    ],
  ],
  [{ damage: 26.1 }, []],
  [{ hidden: true }, []],
])('%j is noticed as %j', (change, noticed) => {
  const { effects, changes } = compare({ weapons: [RIFLE] }, { weapons: [{ ...RIFLE, ...change }] });
  expect([texts(effects), changes.length]).toEqual([noticed, 1]);
});

test('a blast’s lethal radius, its launcher and a throw’s reach change too', () => {
  const version = (maxDamage, speed) => ({
    weapons: [{ name: 'Launcher', damage: 0, fireRate: 60, blast: 'Frag' }],
    enemies: [
      { name: 'Grunt', health: 100 },
      { name: 'Heavy', health: 180 },
    ],
    blasts: [{ name: 'Frag', model: 'radial', innerRadius: 0, maxDistance: 8, maxDamage }],
    projectiles: [{ name: 'Lob', gravity: 10, speed }],
  });
  expect(texts(compare(version(200, 20), version(160, 15)).effects)).toEqual(
    expect.arrayContaining([
      'Frag has a smaller lethal radius against Grunt: 4 → 3 m (−25%).',
      'Frag needs more direct hits to kill Heavy: 1 → 2 hits.',
      'Launcher needs more shots to kill Heavy: 1 → 2 shots (0 → 1 s) at any distance.',
      'Lob has a shorter range: 40 → 22.5 m (−44%).',
      'Lob no longer reaches its target.',
    ]),
  );
});

test('a change says which kind of item it is in, where two have one name', () => {
  const version = (minDamage) => ({
    weapons: [{ name: 'Rocket', minDamage }],
    blasts: [{ name: 'Rocket', minDamage }],
  });
  expect(texts(compare(version(1), version(2)).changes)).toEqual([
    'Rocket (weapon): Min Damage 1 → 2',
    'Rocket (blast): Min Damage 1 → 2',
  ]);
});

describe('a rename', () => {
  test('is no removal, and changes no rule, reference or effect', () => {
    const renamed = readArena((_, text) =>
      text.replaceAll('Rifle', 'Carbine').replaceAll('Frag', 'Bomb').replaceAll('Grunt', 'Imp'),
    ).project;
    const { changes, effects } = compare(readArena().project, renamed);
    expect([texts(changes), effects]).toEqual([
      [
        'The weapon Rifle is now called Carbine',
        'The enemy Grunt is now called Imp',
        'The blast Frag is now called Bomb',
      ],
      [],
    ]);
  });

  test('is found when the item is tuned and moved as well', () => {
    const smg = { name: 'SMG', damage: 15, fireRate: 900 };
    const { changes, effects } = compare(
      { weapons: [RIFLE, smg] },
      { weapons: [smg, { ...RIFLE, name: 'Carbine', damage: 24 }] },
    );
    expect(texts(changes)).toEqual(['The weapon Rifle is now called Carbine', 'Carbine: Damage 26 → 24']);
    expect(effects).toContainEqual(
      expect.objectContaining({ measure: 'shots', weapon: 'Carbine', before: 4, after: 5 }),
    );
  });

  test('is not claimed for another weapon in the same place', () => {
    const { changes } = compare(
      { weapons: [RIFLE] },
      { weapons: [{ name: 'Sniper', damage: 95, fireRate: 40, magazine: 5, reloadTime: 3 }] },
    );
    expect(texts(changes)).toEqual(['The weapon Sniper is added', 'The weapon Rifle is removed']);
  });
});

test.each(['unreal', 'roblox', 'gamemaker'])(
  'converting the weapons and rules to %s changes only the engine',
  async (engine) => {
    await loadPageLab();
    const before = { ...readArena().project, projectiles: [] };
    const after = dataOf(withEngine(stateOf(projectFrom(before), ''), engine).project);
    for (const { changes, effects } of [compare(before, after), compare(after, before)])
      expect([changes.map(({ key }) => key), effects]).toEqual([['engine'], []]);
  },
);

test('a loosened rule is the first change', () => {
  expect(
    texts(
      compare(
        readArena().project,
        arenaWith(/"max": 4|Rifle,26/, (found) => found.replace(/\d$/, '5')),
      ).changes,
    ),
  ).toEqual([
    'A rule is removed: Rifle kills Grunt in 4 shots or fewer up to 30 m',
    'A rule is added: Rifle kills Grunt in 5 shots or fewer up to 30 m',
    'Rifle: Damage 26 → 25',
  ]);
});

test('an item that can’t be read is named, and is neither removed nor beaten', () => {
  const { changes, effects, markdown } = compare(readArena().project, arenaWith('Rifle,26', 'Rifle,2b'));
  expect([changes, effects]).toEqual([[], []]);
  expect(markdown).toContain('could not be read in the later version, so they are not compared: Rifle.');
});

test.each([
  '<img src=x onerror=alert(1)>',
  '[a](https://example.com)',
  '**b** _i_ ~s~',
  '`tick`',
  '``',
  '@team #12 :smile:',
  'www.example.com',
  '# Title',
  '1. one',
  '- x',
  'a|b',
  'a\\',
  '&amp;',
  ' pad ',
])('the name %j stays text in the Markdown', (name) => {
  const { markdown } = compare(
    { weapons: [{ ...RIFLE, name }] },
    { weapons: [{ ...RIFLE, name, damage: 24 }] },
  );
  const { items } = marked.lexer(markdown).findLast(({ type }) => type === 'list');
  expect(items[0].tokens[0].tokens).toMatchObject([
    { type: 'codespan', text: name },
    { type: 'text', text: ': Damage 26 → 24' },
  ]);
});

test('a name can’t start a line or move a terminal’s cursor', () => {
  const weapons = [{ name: 'a\n# b\u001b[2J\u202e\u0085' }];
  expect(compare({}, { weapons }).markdown).toContain(
    '- The weapon `a\\u000a# b\\u001b[2J\\u202e\\u0085` is added\n',
  );
});

test('the Markdown stays under 60,000 characters, and counts what it left out', () => {
  const version = (damage) => ({
    weapons: Array.from({ length: 1500 }, (_, index) => ({
      name: `Weapon number ${index}`,
      damage,
      fireRate: 100 + index,
    })),
  });
  const { markdown, effects, changes } = compare(version(26), version(24));
  expect(markdown.length).toBeLessThan(60_000);
  expect(markdown.length).toBeGreaterThan(55_000);
  const leftOut = [...markdown.matchAll(/Left out for length: (\d+) (smaller effects|more changes)/g)].map(
    ([, count]) => Number(count),
  );
  expect(markdown.match(/^- /gm).length + leftOut[0] + leftOut[1]).toBe(effects.length + changes.length);
  expect(markdown).toContain(effects[0].text);
});

test('a fault names the version that it is in', () => {
  expect(
    compareProjects(lab, { hitlab: 1 }, { hitlab: 1, weapons: [{ name: 'A', damage: -1 }] }).error,
  ).toMatchObject({ field: 'after.weapons[0].damage', item: 'A' });
  expect(compareProjects(lab, null, { hitlab: 1 }).error.field).toBe('before');
});

test('any two projects give finite results', () => {
  const withNamesOf = (first, second) => {
    const lists = ['weapons', 'enemies', 'projectiles', 'impacts'].map((list) => [
      list,
      second[list].map((item, index) => ({ ...item, name: first[list][index]?.name ?? `new ${index}` })),
    ]);
    return { ...second, ...Object.fromEntries(lists) };
  };
  let compared = 0;
  const valid = anyProject.map((data) => readProject(lab, JSON.stringify(data)).project).filter(Boolean);
  forAll(60, fc.tuple(valid, valid), ([before, after]) => {
    const result = compareProjects(lab, before, withNamesOf(before, after));
    checkResult(result, /NaN|Infinity|undefined/);
    if (!result.ok) expect(result.error.message).toContain('can’t be compared in the later version’s units');
    compared += Number(result.ok);
  });
  expect(compared).toBeGreaterThan(20);
});
