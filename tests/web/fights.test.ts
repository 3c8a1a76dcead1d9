// The exact chances of a fight, against fights that are played pellet by pellet.
import { exportCode, runSheet } from 'hitlab';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../engines/shots.mjs';
import { loadTypeScript } from '../export-tools.mjs';
import { literalFight, literalGun } from '../literal-fights.mjs';
import { lab } from './support.js';

const FIGHTS = 6000;
const PATTERNS = ['disc', 'radial', 'gaussian', 'square', 'fan'];

const draw = seededRandom(24);
const pick = (...items) => items[Math.floor(draw(0, items.length))];
const sometimes = (fields) => pick({}, fields);

const duels = Array.from({ length: 60 }, (_, index) => ({
  weapon: {
    damage: draw(10, 45),
    fireRate: draw(90, 900),
    pellets: pick(1, 1, 4, 9),
    spread: draw(0.2, 2.5),
    spreadPattern: PATTERNS[index % PATTERNS.length],
    headshotMultiplier: pick(1, 2, draw(0.5, 3)),
    ...sometimes({ bloom: draw(0.1, 0.8), maxSpread: draw(2.5, 4), recovery: draw(0, 4) }),
    ...sometimes({
      magazine: pick(2, 5, 6),
      reloadTime: draw(0, 2),
      reloadStarts: pick('at-shot', 'after-gap'),
    }),
    ...sometimes({ burst: 3, burstDelay: draw(0.1, 0.6) }),
    ...sometimes({ chargeTime: draw(0, 0.5), projectileSpeed: draw(20, 200) }),
    ...sometimes({ armorPenetration: draw(0, 1) }),
    ...pick({}, {}, { blast: { model: 'radial', innerRadius: 0, maxDamage: draw(5, 40), maxDistance: 4 } }),
  },
  enemy: {
    health: draw(60, 250),
    ...sometimes({ armor: draw(0, 0.4), flatArmor: draw(0, 3) }),
    ...sometimes({ width: draw(0.2, 1.5), height: draw(1, 2.5), headSize: draw(0.1, 0.5) }),
  },
  fight: {
    distance: draw(5, 30),
    ...sometimes({ accuracy: draw(0.5, 1) }),
    ...sometimes({ headshotShare: pick(1, draw(0, 1)) }),
    ...sometimes({ tickRate: pick(30, 60) }),
    ...sometimes({ missDistance: draw(1, 5) }),
  },
}));

/** The exact answer must be within five standard errors of the sample. One unseen rare fight is forgiven too. */
function expectToAgree({ weapon, enemy, fight }, gun) {
  const play = literalFight(weapon, enemy, fight, gun);
  const random = seededRandom(7);
  const played = Array.from({ length: FIGHTS }, () => play(() => random(0, 1)));
  const expectMean = (exact, figureOf, what) => {
    const values = played.map(figureOf);
    const mean = values.reduce((sum, value) => sum + value) / FIGHTS;
    const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / FIGHTS;
    expect(Math.abs(exact - mean), what).toBeLessThanOrEqual(5 * Math.sqrt(variance / FIGHTS) + 8 / FIGHTS);
  };
  const kill = lab.timeToKill(weapon, enemy, fight);
  expectMean(kill.expectedShots, ({ shots }) => shots, 'expectedShots');
  expectMean(kill.expectedTime, ({ time }) => time, 'expectedTime');
  const { points } = lab.killChances(weapon, enemy, fight);
  for (const point of points.filter((_, index) => index < 8 || index % 16 === 0))
    expectMean(
      point.chance,
      ({ time }) => Number(time <= point.time + 1e-9),
      `the chance of ${point.shots} shots`,
    );
  const shareBy = (limit) => played.filter(({ time }) => time <= limit).length / FIGHTS;
  expect(shareBy(kill.time90 + 1e-9)).toBeGreaterThan(0.88);
  expect(shareBy(kill.time90 - 1e-9)).toBeLessThan(0.92);
}

/** The aim is tilted, so that no axis of the pattern is one of the world's. */
const [FORWARD, RIGHT, UP] = [
  [2 / 3, 2 / 3, 1 / 3],
  [-2 / 3, 1 / 3, 2 / 3],
  [1 / 3, -2 / 3, 2 / 3],
];
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

function exportedGun({ weapon, enemy, fight }) {
  const code = loadTypeScript(exportCode(lab, 'weapon', weapon, 'typescript').source);
  const perPellet = (damageOf) => damageOf(fight.distance, enemy.armor, enemy.flatArmor) / weapon.pellets;
  return {
    body: perPellet(code.shotDamage),
    head: perPellet(code.headshotDamage),
    miss: literalGun(weapon, enemy, fight).miss,
    firstSpread: code.firstSpread(),
    nextSpread: code.nextSpread,
    scatter(spread, random) {
      const direction = code.pelletDirection(FORWARD, RIGHT, UP, spread, random(), random());
      return [RIGHT, UP].map((axis) => dot(direction, axis) / dot(direction, FORWARD));
    },
  };
}

describe.each(duels)('seeded fight %#, $weapon.spreadPattern', (duel) => {
  test('agrees with a literal simulation', () => expectToAgree(duel));
  test('agrees with a game that runs the exported code', () => expectToAgree(duel, exportedGun(duel)));
});

test('an enemy’s usual size, and a blast that names no engine, are in the fight’s units', () => {
  const inUnits = (scale, engine) =>
    lab.timeToKill(
      {
        damage: 10,
        spread: 3,
        blast: { model: 'radial', maxDamage: 20, innerRadius: 0, maxDistance: 4 * scale },
      },
      { health: 200 },
      { distance: 25 * scale, missDistance: scale, engine },
    );
  const [metric, unreal] = [inUnits(1), inUnits(100, 'unreal')];
  expect(metric.hitChance).toBeLessThan(0.5);
  expect(unreal.hitChance).toBeCloseTo(metric.hitChance, 12);
  expect(unreal.expectedShots).toBeCloseTo(metric.expectedShots, 9);
});

test('a blast that names its own engine keeps its size', () => {
  const shots = (blast) =>
    lab.timeToKill(
      { blast: { model: 'radial', innerRadius: 0, ...blast } },
      { health: 400 },
      { accuracy: 0.5, missDistance: 2 },
    ).expectedShots;
  expect(shots({ engine: 'unreal', maxDistance: 400 })).toBeCloseTo(shots({ maxDistance: 4 }), 9);
});

test('a fight with too many states keeps its all-hit figures, and says why it has no others', () => {
  const fight = [
    { damage: 1, pellets: 20, spread: 2 },
    { health: 50_000 },
    { distance: 20, headshotShare: 0.5 },
  ];
  const kill = lab.timeToKill(...fight);
  expect(kill).toMatchObject({ ok: true, shots: 2500, warnings: [{ code: 'no-distribution' }] });
  expect(kill.expectedTime).toBeUndefined();
  expect(lab.killChances(...fight).error).toMatchObject({
    field: 'health',
    message: expect.stringMatching(/too many hits/),
  });
});

test('bloom without a limit or recovery is named as the cause of an endless fight', () => {
  const { error } = lab.killChances({ damage: 5, spread: 1, bloom: 1 }, {}, { distance: 30 });
  expect(error).toMatchObject({
    field: 'maxSpread',
    message: expect.stringMatching(/Bloom widens the spread to 89°/),
  });
});

test.each([
  [{}, { height: 0.2 }, 'height'],
  [{}, { height: 2, headSize: 2 }, 'headSize'],
  [{ spread: 90 }, {}, 'spread'],
  [{ blast: { model: 'radial', innerRadius: 5, maxDistance: 4 } }, {}, 'blast.innerRadius'],
])('%j against %j is refused at %s', (weapon, enemy, field) => {
  expect(lab.timeToKill(weapon, enemy).error).toMatchObject({ code: 'invalid-input', field });
});

test('a step gives a number to type, and the span that keeps its breakpoint', () => {
  // Four shots of 0.7 d reach 150 from d = 53.6, and three do from 71.4.
  const fit = (step) =>
    lab.fitWeapon({ damage: 20 }, { health: 150, armor: 0.3 }, {}, { wantedShots: 4, step });
  expect([1, 5, 0.1].map(fit)).toMatchObject([
    { value: 54, upTo: 71 },
    { value: 55, upTo: 70 },
    { value: 53.6, upTo: 71.4 },
  ]);
  expect(lab.fitWeapon({}, {}, {}, { wantedShots: 1, step: 1 }).upTo).toBeUndefined();
  // At 60 Hz, every rate from 720 rpm to just under 900 fires each fifth tick.
  const rate = lab.fitWeapon({}, {}, { tickRate: 60 }, { solveFor: 'fireRate', wantedTime: 0.25, step: 1 });
  expect(rate).toMatchObject({ value: 720, upTo: 899 });
});

describe('a sheet', () => {
  const SHEET = 'name,damage,pellets,Spread,Width,Splash\nScatter,10,10,3,5,40';
  const values = { distance: 12 };

  test('passes its own Spread and Width through, as releases have', () => {
    const { rows, warnings } = runSheet(lab, 'weapon', SHEET, { values });
    expect(rows[0].result).toMatchObject({ hitChance: 1, damagePerShot: 100 });
    expect(warnings.find(({ code }) => code === 'likely-input').message).toMatch(/“Spread”.*“Width”/);
  });

  test('reads a spread and a blast through a mapping', () => {
    const columns = { Spread: 'spread', Splash: 'blast.maxDamage' };
    const [{ result }] = runSheet(lab, 'weapon', SHEET, { columns, values }).rows;
    const weapon = { damage: 10, pellets: 10, spread: 3, blast: { model: 'radial', maxDamage: 40 } };
    expect(result.damagePerShot).toBe(500);
    expect(result).toEqual(lab.timeToKill(weapon, {}, values));
  });
});
