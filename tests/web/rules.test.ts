import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import fc from 'fast-check';
import { checkProject, readProject, writeProject } from 'hitlab';
import schema from 'hitlab/hitlab.schema.json';
import { describe, expect, test } from 'vitest';
import { anyProject } from './any-project.js';
import { checkResult, forAll } from './properties.js';
import { ARENA_DIR, gun, measured, named, readArena, target } from './review-support.js';
import { lab } from './support.js';

const GRUNT = { name: 'Grunt', health: 100 };
const RIFLE = { name: 'Rifle', damage: 26, falloffStart: 30, falloffEnd: 60, minDamage: 18 };

const check = (rule, parts = {}) =>
  checkProject(lab, { hitlab: 1, weapons: [RIFLE], enemies: [GRUNT], ...parts, rules: [rule] });

function worstOf(rule, parts = {}) {
  const result = check(rule, parts);
  expect(result.error).toBeUndefined();
  checkResult(result);
  expect(result.holds).toBe(result.results[0].holds);
  return { value: Infinity, ...result.results[0] };
}

/** Equal steps, and the places where a curve's own points could hide a dip from them. */
function denseDistances(weapons, from, to, steps) {
  const own = weapons.flatMap(({ points = [] }) => points.map(({ distance }) => distance));
  return [
    ...Array.from({ length: steps + 1 }, (_, step) => from + ((to - from) * step) / steps),
    ...own,
  ].filter((at) => at >= from && at <= to);
}

const stretch = fc
  .tuple(fc.integer({ min: 0, max: 20 }), fc.integer({ min: 0, max: 45 }))
  .map(([from, width]) => ({ from, to: from + width }));
const limit = fc.constantFrom('min', 'max');
const isClose = (a, b, share = 1e-8) => a === b || Math.abs(a - b) <= share * Math.max(a, b);

describe('against dense sampling of timeToKill', () => {
  test.each([
    ['shots', {}],
    ['time', {}],
    ['time', { tickRate: 30 }],
    ['sustainedDps', {}],
    ['expectedTime', { accuracy: 0.7, headshotShare: 0.2 }],
  ])('no sample of %s is worse than the worst case, which is real, in the fight %j', (measure, fight) => {
    const cases = fc.tuple(named('W', gun, 1, 2), named('E', target, 1, 2), stretch, limit);
    forAll(measure === 'expectedTime' ? 25 : 60, cases, ([weapons, enemies, { from, to }, side]) => {
      const worst = worstOf({ from, to, measure, [side]: 1 }, { weapons, enemies, fight });
      const samples = weapons.flatMap((weapon) =>
        enemies.flatMap((enemy) =>
          denseDistances([weapon], from, to, 300).map((at) => measured(measure, weapon, enemy, fight, at)),
        ),
      );
      const extreme = Math[side](...samples);
      expect(isClose(worst.value, extreme) || Math[side](worst.value, extreme) === worst.value).toBe(true);
      const [weapon, enemy] = [weapons[worst.weapon[1]], enemies[worst.enemy[1]]];
      expect(worst.distance >= from && worst.distance <= to).toBe(true);
      const real = measured(measure, weapon, enemy, fight, worst.distance);
      expect(worst.isLowerBound ? real >= worst.value : isClose(real, worst.value)).toBe(true);
      if (!isClose(worst.value, 1))
        expect(worst.holds).toBe(side === 'max' ? worst.value < 1 : worst.value > 1);
    });
  });

  test('with spread, the sampled worst expected time is within 2% of a grid five times as fine', () => {
    const falling = gun.filter(
      ({ points, minDamage, damage }) => !points && minDamage > 4 && minDamage < damage,
    );
    forAll(
      12,
      fc.tuple(falling, target, fc.constantFrom(0.5, 1.5), limit),
      ([basics, enemy, spread, side]) => {
        const [weapon, fight] = [
          { name: 'W', ...basics, maxRange: undefined, spread },
          { headshotShare: 0.2 },
        ];
        const worst = worstOf(
          { to: 30, measure: 'expectedTime', [side]: 1 },
          { weapons: [weapon], enemies: [{ name: 'E', ...enemy }], fight },
        );
        const samples = denseDistances([], 0, 30, 160).map((at) =>
          measured('expectedTime', weapon, enemy, fight, at),
        );
        expect(isClose(worst.value, Math[side](...samples), 0.02)).toBe(true);
      },
    );
  });

  test('a weapon that is the fastest by the rule is so at every sample, and its worst rank is real', () => {
    const rankAt = (weapons, enemy, at) => {
      const [own, ...others] = weapons.map((weapon) => measured('time', weapon, enemy, {}, at));
      return own === Infinity ? own : 1 + others.filter((time) => time * (1 + 1e-9) < own).length;
    };
    forAll(120, fc.tuple(named('W', gun, 2, 4), target, stretch), ([weapons, enemy, { from, to }]) => {
      const worst = worstOf(
        { weapon: 'W0', from, to, measure: 'rank', max: 1 },
        { weapons, enemies: [{ name: 'E', ...enemy }] },
      );
      expect(rankAt(weapons, enemy, worst.distance)).toBe(worst.value);
      if (worst.holds)
        for (const at of denseDistances(weapons, from, to, 300)) expect(rankAt(weapons, enemy, at)).toBe(1);
    });
  });
});

test('with misses, a named weapon’s worst rank is at least that of every sample, as each weapon’s is', () => {
  const fight = { accuracy: 0.8, headshotShare: 0.3 };
  forAll(
    40,
    fc.tuple(named('W', gun, 3, 6), target, stretch, limit),
    ([weapons, enemy, { from, to }, side]) => {
      const ranksAt = (at) => {
        const times = weapons.map((weapon) => measured('expectedTime', weapon, enemy, fight, at));
        return times.map((own) =>
          own === Infinity ? own : 1 + times.filter((time) => time * (1 + 1e-9) < own).length,
        );
      };
      const samples = denseDistances([], from, to, 16).map(ranksAt);
      for (const weapon of ['W0', undefined]) {
        const worst = worstOf(
          { weapon, from, to, measure: 'rank', [side]: 2 },
          { weapons, enemies: [{ name: 'E', ...enemy }], fight },
        );
        const ranks = samples.flatMap((each) => (weapon ? each[0] : each));
        expect(Math[side](worst.value, ...ranks)).toBe(worst.value);
        if (!worst.isLowerBound) expect(ranksAt(worst.distance)[worst.weapon[1]]).toBe(worst.value);
      }
    },
  );
});

describe('narrow places', () => {
  const dip = (falloff) => ({
    name: 'Rifle',
    falloff,
    points: [
      [0, 26],
      [17.32, 26],
      [17.3205, 24],
      [17.321, 26],
    ].map(([distance, damage]) => ({ distance, damage })),
  });

  test.each(['curve', 'steps'])('a dip 1 mm wide in a %s is found', (falloff) => {
    const weapons = [dip(falloff), { name: 'SMG', damage: 25, fireRate: 550 }];
    for (const [measure, max, value] of [
      ['shots', 4, 5],
      ['time', 0.3, 0.4],
      ['rank', 1, 2],
    ]) {
      const worst = worstOf({ weapon: 'Rifle', to: 1000, measure, max }, { weapons });
      expect(worst).toMatchObject({ holds: false, value: expect.closeTo(value, 9) });
      expect(Math.abs(worst.distance - 17.3205)).toBeLessThan(5e-4);
    }
  });

  test('where damage rises against the travel, the worst times are on each side of a breakpoint', () => {
    // Damage is 20 + d, so the fifth shot is saved at 5 m. Each shot takes 0.1 s, and each metre too.
    const weapons = [
      {
        name: 'Bow',
        falloff: 'curve',
        projectileSpeed: 10,
        points: [
          { distance: 0, damage: 20 },
          { distance: 10, damage: 30 },
        ],
      },
    ];
    expect(worstOf({ from: 4.5, to: 5.5, measure: 'time', max: 0.87 }, { weapons })).toMatchObject({
      holds: false,
      value: expect.closeTo(0.9, 7),
    });
    expect(worstOf({ from: 4.5, to: 5.5, measure: 'time', min: 0.83 }, { weapons })).toMatchObject({
      holds: false,
      value: expect.closeTo(0.8, 7),
    });
  });

  test('a lead that is lost between two near breakpoints is found', () => {
    const weapons = [RIFLE, { ...RIFLE, name: 'Twin', falloffStart: 30.001 }];
    expect(worstOf({ weapon: 'Rifle', to: 40, measure: 'rank', max: 1 }, { weapons })).toMatchObject({
      holds: false,
      faster: ['Twin'],
    });
  });

  test('a limit that is met exactly holds', () => {
    expect(worstOf({ to: 33.75, measure: 'shots', min: 4, max: 4 }).holds).toBe(true);
    expect(worstOf({ to: 33.7501, measure: 'shots', max: 4 }).holds).toBe(false);
    expect(worstOf({ at: 0, measure: 'time', min: 0.3, max: 0.3 }).holds).toBe(true);
  });
});

test('no kill counts as infinite, and has no value', () => {
  const weapons = [{ ...RIFLE, maxRange: 25 }];
  for (const measure of ['shots', 'time', 'expectedTime', 'rank']) {
    const [result] = check({ to: 30, measure, max: 99 }, { weapons }).results;
    expect(result).toMatchObject({
      holds: false,
      worstText: expect.stringMatching(/^Rifle can’t kill Grunt at (25\.1|2[5-9]\S*) m\.$/),
    });
    expect(result).not.toHaveProperty('value');
    expect(worstOf({ at: 30, measure, min: 99 }, { weapons }).holds).toBe(true);
  }
});

test('equals share a rank, and a hidden weapon is checked but is no rival', () => {
  const weapons = [
    { name: 'Cheat', damage: 500, hidden: true },
    RIFLE,
    { ...RIFLE, name: 'Twin' },
    { name: 'Slow', fireRate: 60 },
  ];
  const rankOf = (weapon) => worstOf({ weapon, at: 5, measure: 'rank', max: 1 }, { weapons }).value;
  expect(['Cheat', 'Rifle', 'Twin', 'Slow'].map(rankOf)).toEqual([1, 1, 1, 3]);
  expect(check({ at: 5, measure: 'rank', max: 9 }, { weapons }).warnings).toMatchObject([
    { code: 'not-ranked' },
  ]);
  expect(worstOf({ at: 5, measure: 'time', min: 0.35 }, { weapons })).toMatchObject({
    brokenBy: ['Cheat', 'Rifle', 'Twin'],
    worstText: 'Cheat kills Grunt in 0 s at 5 m. Rifle and Twin also break it.',
  });
});

test('a weapon’s blast and each item’s own engine count', () => {
  const parts = {
    engine: 'unreal',
    weapons: [{ ...RIFLE, engine: 'godot', damage: 6, minDamage: 0, blast: 'Pop' }],
    blasts: [{ name: 'Pop', model: 'radial', maxDamage: 20 }],
  };
  // 6 falls to 5 at 35 m, and the blast adds 20.
  expect(worstOf({ to: 3500, measure: 'shots', max: 4 }, parts).holds).toBe(true);
  expect(worstOf({ to: 3501, measure: 'shots', max: 4 }, parts).worstText).toBe(
    'Rifle needs 5 shots to kill Grunt at 3501 cm.',
  );
});

test('a lethal radius is taken after the enemy’s armour', () => {
  const parts = {
    blasts: [{ name: 'Frag', model: 'radial', maxDamage: 200, innerRadius: 0, maxDistance: 8 }],
    enemies: [
      GRUNT,
      { name: 'Heavy', health: 110, armor: 0.2, flatArmor: 10 },
      { name: 'Boss', health: 900 },
    ],
  };
  const radius = (enemy) => worstOf({ enemy, measure: 'lethalRadius', min: 4 }, parts);
  // 200 (1 - d / 8) is 100 at 4 m, and 150 at 2 m.
  expect(radius('Grunt')).toMatchObject({ holds: true, blast: 'Frag', value: expect.closeTo(4, 9) });
  expect(radius('Heavy')).toMatchObject({ holds: false, value: expect.closeTo(2, 9) });
  expect(radius(undefined)).toMatchObject({
    enemy: 'Boss',
    value: 0,
    worstText: 'Frag doesn’t kill Boss in one hit.',
  });
});

test.each([
  ['at its best pitch', { speed: 20 }, 40],
  ['at its fixed pitch', { speed: 20, mode: 'fixed', pitch: 15 }, 20],
  ['at the speed that its mode solves for', { mode: 'angle', pitch: 15, target: [10, 0, 0] }, 20],
  ['as 0 if it never gets as high as its target', { speed: 5, target: [1, 9, 0] }, 0],
])('a projectile’s range is measured %s', (_, shot, range) => {
  const projectiles = [{ name: 'Lob', gravity: 10, ...shot }];
  expect(worstOf({ measure: 'range', min: 25 }, { projectiles })).toMatchObject({
    projectile: 'Lob',
    holds: range > 25,
    value: expect.closeTo(range, 5),
  });
});

test.each([
  [
    { weapon: 'Rifel', at: 1, measure: 'shots', max: 4 },
    {},
    'rules[0].weapon',
    'no weapon called “Rifel”. Did you mean “Rifle”?',
  ],
  [{ enemy: ' GRUNT', at: 1, measure: 'shots', max: 4 }, {}, 'rules[0].enemy', 'Did you mean “Grunt”?'],
  [{ enemy: 'Imp', at: 1, measure: 'shots', max: 4 }, {}, 'rules[0].enemy', 'no enemy called “Imp”'],
  [{ at: 1, measure: 'shots', max: 4 }, { weapons: [] }, 'rules[0].weapon', 'the project has none'],
  [{ at: 1, measure: 'shots', max: 4 }, { enemies: [] }, 'rules[0].enemy', 'the project has none'],
  [{ measure: 'lethalRadius', min: 4 }, {}, 'rules[0].blast', 'the project has none'],
  [{ measure: 'range', min: 4 }, {}, 'rules[0].projectile', 'the project has none'],
  [
    { measure: 'range', min: 4 },
    { projectiles: [{ name: 'Ray', gravity: 0 }] },
    'rules[0]',
    'Ray: Nothing brings it down',
  ],
  [
    { at: 1, measure: 'rank', max: 1 },
    { weapons: [{ ...RIFLE, hidden: true }] },
    'rules[0].measure',
    'Every weapon is hidden',
  ],
  [{ at: 1, measure: 'shots' }, {}, 'rules[0].max', 'needs a min, a max or both'],
  [{ at: 1, max: 4 }, {}, 'rules[0].measure', 'needs a measure'],
  [{ measure: 'shots', max: 4 }, {}, 'rules[0].to', 'needs a distance'],
  [{ from: 5, measure: 'shots', max: 4 }, {}, 'rules[0].to', 'needs a distance'],
  [{ at: 1, to: 5, measure: 'shots', max: 4 }, {}, 'rules[0].at', 'not both'],
  [{ from: 9, to: 5, measure: 'shots', max: 4 }, {}, 'rules[0].to', 'at least From'],
  [{ at: 1, measure: 'shots', min: 5, max: 4 }, {}, 'rules[0].max', 'at least Min'],
  [{ at: 1, measure: 'shots', max: '4' }, {}, 'rules[0].max', 'Expected a number'],
  [{ at: 1, measure: 'shots', mx: 4 }, {}, 'rules[0].mx', 'no such field'],
  [{ blast: 'Frag', at: 1, measure: 'shots', max: 4 }, {}, 'rules[0].blast', 'is about a weapon'],
  [{ at: 3, measure: 'lethalRadius', min: 4 }, {}, 'rules[0].at', 'is about a blast'],
  [
    { at: 1, measure: 'shots', max: 4 },
    { weapons: [{ ...RIFLE, falloffEnd: 1 }] },
    'weapons[0].falloffEnd',
    'Falloff End',
  ],
  [
    { at: 1, measure: 'shots', max: 4 },
    { sources: [{ as: 'weapons', files: 'a.csv', fields: { d: 'damage' } }] },
    'sources',
    'readProject',
  ],
  [
    { at: 90, measure: 'expectedTime', max: 1e9 },
    { weapons: [{ name: 'Hose', damage: 0.001, spread: 20 }] },
    'rules[0]',
    'too many hits',
  ],
])('%j with %j is a fault, and no pass', (rule, parts, field, message) => {
  expect(check(rule, parts)).toMatchObject({
    ok: false,
    error: { field, message: expect.stringContaining(message) },
  });
});

test('too many rules are refused', () => {
  const rules = Array(501).fill({ at: 1, measure: 'shots', max: 4 });
  expect(checkProject(lab, { hitlab: 1, rules }).error.message).toContain('at most 500 rules');
});

describe('the arena', () => {
  test('reads without a warning, holds its rules, and is written as it is', () => {
    const text = readFileSync(`${ARENA_DIR}/hitlab.json`, 'utf8');
    const { project, warnings } = readArena();
    expect([warnings, writeProject(project)]).toEqual([[], text]);
    expect(new Ajv({ strict: true }).validate(schema, JSON.parse(text))).toBe(true);
    expect(checkProject(lab, project).results.map(({ holds, ruleText }) => holds && ruleText)).toEqual([
      'Rifle kills Grunt in 4 shots or fewer up to 30 m.',
      'Each weapon kills each enemy in 0.25 s or more at 10 m.',
      'Shotgun is the fastest against Grunt up to 8 m.',
      'Frag has a lethal radius of 3 m or more against Grunt.',
      'Lob has a range of 25 m or more.',
    ]);
  });

  test('fails its check when a weapon that a rule covers can’t be read', () => {
    const { project } = readArena((_, text) => text.replace('SMG,19', 'SMG,l9'));
    expect(checkProject(lab, project).error).toMatchObject({
      field: 'rules[1].weapon',
      message: expect.stringContaining('data/weapons.csv, line 3'),
    });
  });

  test('never checks a weapon with a default in place of its fire rate', () => {
    expect(
      checkProject(lab, readArena((_, text) => text.replace('Rifle,26,600', 'Rifle,26,')).project).error
        .message,
    ).toContain('No field gives the Fire Rate of “Rifle”');
    const { project } = readArena((_, text) => text.replace('SMG,19,800', 'SMG,190,'));
    expect(checkProject(lab, project)).toMatchObject({
      holds: true,
      warnings: [{ code: 'not-checked', message: expect.stringContaining('SMG') }],
    });
  });
});

test('any project gives finite results or a fault', () => {
  const rules = [
    ...['shots', 'time', 'expectedTime', 'sustainedDps', 'rank'].map((measure) => ({
      to: 50,
      measure,
      min: 1,
      max: 5,
    })),
    { measure: 'lethalRadius', min: 1 },
    { measure: 'range', max: 10 },
  ];
  let checked = 0;
  forAll(60, anyProject, (data) => {
    const read = readProject(lab, JSON.stringify(data));
    for (const rule of read.ok ? rules : []) {
      const result = checkProject(lab, { ...read.project, rules: [rule] });
      checkResult(result, /NaN|Infinity|undefined/);
      checked += Number(result.ok);
    }
  });
  expect(checked).toBeGreaterThan(20);
});
