// What the page does with rules: proposing them, fixing them, and keeping them through edits.
import fc from 'fast-check';
import { checkProject } from 'hitlab';
import { describe, expect, test } from 'vitest';
import { loadPageLab } from '../../web/src/core/lab.js';
import { projectFrom } from '../../web/src/project/check.js';
import { dataOf } from '../../web/src/project/data.js';
import { withChosenRenamed, withEngine } from '../../web/src/project/edits.js';
import { stateOf } from '../../web/src/project/state.js';
import { checkSteps } from '../../web/src/review/check.js';
import { proposedRules } from '../../web/src/review/proposals.js';
import { fixFor } from '../../web/src/review/rule-fix.js';
import { finished } from '../../web/src/sheets/run.js';
import { forAll } from './properties.js';
import { gun, named, readArena, target } from './review-support.js';
import { lab } from './support.js';

const pageLab = await loadPageLab();
const GRUNT = { name: 'Grunt', health: 100 };
const FOUR_SHOTS = { weapon: 'Rifle', to: 30, measure: 'shots', max: 4 };
const arena = () => stateOf(projectFrom(readArena().project), 'weapons');
const verdicts = (data) => checkProject(lab, data).results.map(({ holds }) => holds);

/** For the first rule. */
function fix(data, setting) {
  const project = projectFrom({ hitlab: 1, enemies: [GRUNT], ...data });
  const outcomes = finished(checkSteps(pageLab, project));
  return fixFor(pageLab, project, outcomes, outcomes[0], setting);
}

describe('a fix', () => {
  test('is the nearest whole fire rate that a search of them all finds, or there is none', () => {
    const rule = fc.record({
      to: fc.constantFrom(5, 18),
      measure: fc.constant('time'),
      side: fc.constantFrom('min', 'max'),
      limit: fc.constantFrom(0.3, 0.7, 1.5),
    });
    let fixed = 0;
    forAll(25, fc.tuple(named('W', gun, 2, 2), target, rule), ([weapons, enemy, { side, limit, ...own }]) => {
      const rules = [
        { weapon: 'W0', ...own, [side]: limit },
        { weapon: 'W1', at: 10, measure: 'rank', max: 1 },
      ];
      const data = (fireRate) => ({
        hitlab: 1,
        weapons: [{ ...weapons[0], fireRate }, weapons[1]],
        enemies: [{ name: 'E', ...enemy }],
        rules,
      });
      const [holds, otherHeld] = verdicts(data(weapons[0].fireRate));
      if (holds) return;
      const isGood = (rate) =>
        verdicts(data(rate)).every((each, index) => each || (index === 1 && !otherHeld));
      const offer = fix(data(weapons[0].fireRate), 'fireRate');
      const isOffered = offer && !offer.breaks;
      const reach = isOffered ? Math.abs(offer.value - weapons[0].fireRate) : 1500;
      for (let step = 1; step < Math.min(reach, 1500); step += isOffered && reach - step < 30 ? 1 : 23) {
        for (const rate of [weapons[0].fireRate + step, weapons[0].fireRate - step])
          if (rate > 0) expect(isGood(rate)).toBe(false);
      }
      if (isOffered) expect(isGood(offer.value)).toBe(true);
      fixed += Number(Boolean(isOffered));
    });
    expect(fixed).toBeGreaterThan(3);
  });

  test('by damage makes the rule hold, in either direction and for any falloff', () => {
    let fixed = 0;
    forAll(80, fc.tuple(gun, target, fc.constantFrom({ max: 3 }, { min: 9 })), ([weapon, enemy, limits]) => {
      const data = (changes) => ({
        hitlab: 1,
        weapons: [{ name: 'W', ...weapon, ...changes }],
        enemies: [{ name: 'E', ...enemy }],
        rules: [{ to: 15, measure: 'shots', ...limits }],
      });
      const offer = verdicts(data())[0] ? undefined : fix(data(), 'damage');
      if (offer) expect(verdicts(data(offer.changes))).toEqual([true]);
      fixed += Number(Boolean(offer));
    });
    expect(fixed).toBeGreaterThan(30);
  });

  test.each([
    [
      'changes the damage alone if that is enough',
      { damage: 23, falloffStart: 30, falloffEnd: 60, minDamage: 18 },
      [],
      { damage: 25 },
    ],
    [
      'scales the falloff if it must',
      { damage: 30, falloffEnd: 20, minDamage: 15 },
      [],
      { damage: 50, minDamage: 25 },
    ],
    ['keeps the decimals that the weapon has', { damage: 0.35, pellets: 60 }, [], { damage: 0.42 }],
    [
      'takes a finer step if a whole one breaks a rule',
      { damage: 8, pellets: 3 },
      [{ at: 0, measure: 'sustainedDps', max: 255 }],
      { damage: 8.4 },
    ],
  ])('%s', (_, weapon, others, changes) => {
    const offer = fix({ weapons: [{ name: 'Rifle', ...weapon }], rules: [FOUR_SHOTS, ...others] }, 'damage');
    expect([offer.changes, offer.breaks]).toEqual([changes, undefined]);
  });

  test('keeps the min damage where a scaled falloff would break another rule', () => {
    // At 30 m the damage is half-way to 19, so it takes 31 to reach 25 there. Scaling would lift the 19 past 20.
    const weapons = [{ name: 'Rifle', damage: 24, falloffEnd: 60, minDamage: 19 }];
    const rules = [FOUR_SHOTS, { at: 70, measure: 'shots', min: 6 }];
    expect(fix({ weapons, rules }, 'damage')).toEqual({ value: 31, changes: { damage: 31 } });
  });

  test('names the rule that it would break, even one that another weapon breaks already', () => {
    const slow = { at: 10, measure: 'time', min: 0.35 };
    const weapons = [
      { name: 'Rifle', damage: 24 },
      { name: 'Cheat', damage: 500 },
    ];
    expect(fix({ weapons, rules: [FOUR_SHOTS, slow] }, 'damage')).toMatchObject({ value: 25, breaks: slow });
  });

  test('is none where the setting can’t help', () => {
    expect(
      fix({ weapons: [{ name: 'Rifle', damage: 24 }], rules: [FOUR_SHOTS] }, 'fireRate'),
    ).toBeUndefined();
    expect(
      fix({ weapons: [{ name: 'Rifle', maxRange: 20 }], rules: [FOUR_SHOTS] }, 'damage'),
    ).toBeUndefined();
    const weapons = [{ name: 'Rifle', damage: 40, falloffEnd: 30, minDamage: 10 }];
    expect(fix({ weapons, rules: [{ ...FOUR_SHOTS, min: 4 }] }, 'damage')).toBeUndefined();
  });
});

test('the proposed rules say what the arena’s tabs show', () => {
  const duel = { weapon: 'Rifle', enemy: 'Grunt' };
  // 26 falls to 25 at 33.75 m. The shotgun's one shot kills up to 7 + 9 x 1.5 / 11 = 8.227 m.
  expect(proposedRules(pageLab, arena(), 'weapons')).toEqual([
    { ...duel, from: 0, to: 33.7, measure: 'shots', min: 4, max: 4 },
    { ...duel, at: 10, measure: 'time', max: 0.3 },
    { ...duel, from: 8.23, to: 70, measure: 'rank', max: 1 },
  ]);
  expect(proposedRules(pageLab, arena(), 'blasts')).toEqual([
    { blast: 'Frag', enemy: 'Grunt', measure: 'lethalRadius', min: 3.37 },
  ]);
  expect(proposedRules(pageLab, arena(), 'projectiles')).toMatchObject([
    { projectile: 'Lob', measure: 'range' },
  ]);
});

test('a stretch that ends at a step is proposed a little short of it', () => {
  const weapons = [
    {
      name: 'Rifle',
      falloff: 'steps',
      points: [
        { distance: 0, damage: 26 },
        { distance: 30, damage: 20 },
      ],
    },
  ];
  const state = stateOf(projectFrom({ hitlab: 1, weapons, enemies: [GRUNT] }), 'weapons');
  expect(proposedRules(pageLab, state, 'weapons')[0]).toMatchObject({ from: 0, to: 29.9, max: 4 });
});

test('rules follow a rename and a change of engine', () => {
  const renamed = withChosenRenamed(withChosenRenamed(arena(), 'enemies', 'Imp'), 'weapons', 'Carbine');
  const { project } = withEngine(renamed, 'unreal');
  expect(project.rules[0]).toMatchObject({ weapon: 'Carbine', enemy: 'Imp', to: 3000, max: 4 });
  expect(project.rules.slice(3)).toMatchObject([{ enemy: 'Imp', min: 300 }, { min: 2500 }]);
  expect(verdicts(dataOf(project)).slice(0, 4)).toEqual([true, true, true, true]);
});
