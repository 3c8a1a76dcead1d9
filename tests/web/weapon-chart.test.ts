// What the Weapons tab draws, tables and calls the winner, against the headline's own call.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { solveWeapons, UNKNOWN } from '../../web/src/calculators/weapons/answer.js';
import { weaponsChart } from '../../web/src/calculators/weapons/chart.js';
import { weapons as weaponsTab } from '../../web/src/calculators/weapons/descriptor.js';
import { weaponsTable } from '../../web/src/calculators/weapons/tables.js';
import {
  namedBlastRows,
  namedEnemyRows,
  namedWeaponRows,
  rows,
} from '../../web/src/calculators/weapons/values.js';
import { killStats } from '../../web/src/calculators/weapons/wording.js';
import { loadPageLab } from '../../web/src/core/lab.js';
import { defaultsOf } from '../../web/src/core/row.js';
import { valuesIn } from '../../web/src/document/tab.js';
import { newProject } from '../../web/src/project/project.js';
import { stateOf } from '../../web/src/project/state.js';
import { forAll } from './properties.js';

const lab = await loadPageLab();
const SAMPLES = defaultsOf(rows);
const FIGURES = { time: 'time', shots: 'shots', damage: 'damagePerShot', dps: 'sustainedDps' };

const whole = (min, max) => fc.noBias(fc.integer({ min, max }));
const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const named = (defaults) => (item, index) => ({
  ...defaults,
  ...JSON.parse(JSON.stringify(item)),
  name: `#${index}`,
});

const weapon = fc.record({
  damage: whole(1, 120),
  fireRate: whole(30, 1200),
  pellets: fc.constantFrom(1, 1, 8),
  falloff: fc.constantFrom('linear', 'linear', 'exponential', 'curve', 'steps'),
  falloffStart: whole(0, 30),
  falloffEnd: whole(30, 80),
  minDamage: sometimes(whole(1, 20)),
  rangeModifier: whole(60, 99).map((percent) => percent / 100),
  points: fc.array(fc.record({ distance: whole(0, 80), damage: whole(0, 60) }), {
    minLength: 1,
    maxLength: 5,
  }),
  burst: sometimes(whole(1, 4)),
  burstDelay: sometimes(fc.constant(0.3)),
  magazine: sometimes(whole(1, 30)),
  reloadTime: fc.constant(2),
  projectileSpeed: sometimes(whole(10, 900)),
  maxRange: sometimes(whole(10, 90)),
});

const enemy = fc.record({
  health: fc.oneof(whole(20, 300), whole(1000, 5000)),
  armor: sometimes(fc.constantFrom(0.1, 0.3)),
  flatArmor: sometimes(whole(1, 5)),
});

const lineUp = fc.record({
  weapons: fc
    .array(weapon, { minLength: 1, maxLength: 6 })
    .map((items) => items.map(named(defaultsOf(namedWeaponRows)))),
  enemies: enemy.map((item) => [item].map(named(defaultsOf(namedEnemyRows)))),
  view: fc.constantFrom(...Object.keys(FIGURES)),
  tickRate: sometimes(fc.constantFrom(30, 60)),
  distance: whole(0, 100),
});

/** The headline's figure. No kill takes for ever, and does no damage. */
function figureAt({ view, enemy, fight }, input, distance) {
  const kill = lab.timeToKill(input, enemy.input, { ...fight, distance });
  return kill.ok ? kill[FIGURES[view]] : view === 'time' || view === 'shots' ? Infinity : 0;
}

function namesOfBest(answer, distance) {
  const sign = answer.view === 'time' || answer.view === 'shots' ? 1 : -1;
  const costs = answer.contenders.map(({ input }) => sign * figureAt(answer, input, distance));
  const best = Math.min(...costs);
  if (best === Infinity || (sign < 0 && best === 0)) return [];
  return answer.contenders
    .filter((_, place) => costs[place] <= best + 1e-9 * Math.abs(best))
    .map(({ name }) => name);
}

/** Where the straight line between a series' points is. A gap in the line counts as off the chart. */
function drawnAt(points, distance) {
  const next = points.findIndex(({ x }) => x >= distance);
  const [from, to] = [points[next - 1], points[next]];
  const value = from.y + ((to.y - from.y) * (distance - from.x)) / (to.x - from.x);
  return Number.isNaN(value) ? Infinity : value;
}

/** The golden ratio spreads them evenly, and keeps them off the round distances at which a step can stand. */
const distancesUpTo = (range) =>
  Array.from({ length: 60 }, (_, index) => range * (((index + 1) * 0.6180339887) % 1));

describe('in seeded line-ups', { timeout: 120_000 }, () => {
  const forAllAnswers = (check) =>
    forAll(250, lineUp, (values) => check(solveWeapons(lab, { ...SAMPLES, ...values })));

  test('the chart’s value at any distance is that of timeToKill', () => {
    forAllAnswers((answer) => {
      const { series, xMax, yMax } = weaponsChart(answer);
      // Steps and curves are followed to within half a pixel, so on a usual axis a count of shots is exact.
      const tolerance = answer.view === 'shots' && yMax < 400 ? 1e-9 : yMax / 400;
      for (const { name, input } of answer.contenders) {
        const { points } = series.find(({ label }) => label === name);
        for (const distance of distancesUpTo(xMax)) {
          const [drawn, truth] = [drawnAt(points, distance), figureAt(answer, input, distance)];
          const gap = Math.abs(Math.min(drawn, yMax) - Math.min(truth, yMax));
          if (!(gap <= tolerance))
            throw new Error(`${name} is drawn at ${drawn}, not ${truth}, at ${distance}`);
        }
      }
    });
  });

  test('the strip and the table name those that timeToKill makes the best', () => {
    forAllAnswers((answer) => {
      const namesAt = (places) => places.map((place) => answer.contenders[place].name);
      for (const distance of distancesUpTo(answer.range)) {
        const { weapons } = answer.leads.find(({ to }) => distance <= to);
        expect(namesAt(weapons), `at ${distance}`).toEqual(namesOfBest(answer, distance));
      }
      expect(namesAt(answer.leaders)).toEqual(namesOfBest(answer, answer.fight.distance));
      for (const { input, cells } of answer.contenders)
        expect(cells[0] < 0 ? Infinity : cells[0]).toBe(figureAt(answer, input, answer.fight.distance));
    });
  });

  test('both ends of each breakpoint are where the count of shots changes', () => {
    forAllAnswers(({ weapon, enemy }) => {
      const { ranges, warnings } = lab.killRanges(weapon.input, enemy.input);
      const shotsAt = (distance) => lab.timeToKill(weapon.input, enemy.input, { distance }).shots;
      for (const { from, to = 1e6, shots } of ranges.slice(0, 30))
        expect(shotsAt((from + to) / 2)).toBe(shots);
      const isListed = (distance) =>
        ranges.some(({ from, to = Infinity }) => from <= distance && distance <= to);
      const killsUnlisted = distancesUpTo(200).some((distance) => shotsAt(distance) && !isListed(distance));
      if (killsUnlisted) expect(warnings.map(({ code }) => code)).toContain('ranges-cut');
    });
  });
});

describe('in seeded line-ups with spread', { timeout: 120_000 }, () => {
  const scattering = fc.record({
    spread: whole(0, 30).map((tenths) => tenths / 10),
    spreadPattern: fc.constantFrom('disc', 'radial', 'gaussian', 'square', 'fan'),
    bloom: fc.constantFrom(0, 0, 0.3),
    maxSpread: fc.constant(3),
    blast: sometimes(fc.constant('Frag')),
  });
  const chancy = fc.record({
    weapons: fc
      .array(fc.tuple(weapon, scattering), { minLength: 1, maxLength: 4 })
      .map((items) =>
        items.map(([gun, more]) => ({ ...gun, ...more })).map(named(defaultsOf(namedWeaponRows))),
      ),
    enemies: whole(40, 200).map((health) => [{ health }].map(named(defaultsOf(namedEnemyRows)))),
    accuracy: fc.constantFrom(0.99, 0.7),
    headshotShare: fc.constantFrom(0, 0.3),
    missDistance: sometimes(fc.constant(6)),
    distance: whole(0, 60),
  });
  const blasts = [{ ...defaultsOf(namedBlastRows), name: 'Frag', model: 'radial', maxDamage: 15 }];
  const forAllAnswers = (check) =>
    forAll(40, chancy, (values) => check(solveWeapons(lab, { ...SAMPLES, ...values, blasts })));
  const killAt = ({ enemy, fight }, input, distance) =>
    lab.timeToKill(input, enemy.input, { ...fight, distance });
  const expectedAt = (...duel) => killAt(...duel).expectedTime ?? Infinity;

  test('the chart is the headline’s expected time, to a hundredth of its size either way', () => {
    forAllAnswers((answer) => {
      const { series, xMax, yMax, yTitle } = weaponsChart(answer);
      expect(yTitle).toBe('Expected time to kill (s)');
      for (const { name, input, line } of answer.contenders) {
        if (line.includes(UNKNOWN)) continue;
        const { points } = series.find(({ label }) => label === name);
        for (const distance of distancesUpTo(xMax).slice(0, 15)) {
          const near = [-0.01, 0, 0.01].map((share) =>
            Math.min(yMax, expectedAt(answer, input, Math.max(0, distance + share * xMax))),
          );
          const drawn = Math.min(yMax, drawnAt(points, distance));
          expect(drawn, `${name} at ${distance}`).toBeGreaterThan(Math.min(...near) - yMax / 100);
          expect(drawn, `${name} at ${distance}`).toBeLessThan(Math.max(...near) + yMax / 100);
        }
      }
    });
  });

  test('the table, the fastest here and the strip under the cursor agree with the headline', () => {
    forAllAnswers((answer) => {
      const { distance } = answer.fight;
      const kills = answer.contenders.map(({ input }) => killAt(answer, input, distance));
      for (const [place, [, ...cells]] of weaponsTable(answer).rows.entries()) {
        const { expectedTime, time90, time } = kills[place];
        if (!cells.includes('not known'))
          expect(cells).toEqual([expectedTime, time90, time].map((value) => value ?? 'no kill'));
      }
      const best = Math.min(...kills.map(({ expectedTime = Infinity }) => expectedTime));
      for (const place of answer.leaders) expect(kills[place].expectedTime).toBeCloseTo(best, 7);
      const lead = answer.leads.find(({ from, to }) => from + 1e-3 < distance && distance < to - 1e-3);
      if (lead) expect(lead.weapons).toEqual(answer.leaders);
    });
  });

  test('an answer doesn’t depend on what was worked out before it', () => {
    forAll(10, chancy, (given) => {
      const values = { ...SAMPLES, ...given, blasts };
      const first = solveWeapons(lab, values);
      solveWeapons(lab, { ...values, weapons: values.weapons.slice(-1), distance: 7 });
      expect(solveWeapons(lab, values)).toEqual(first);
    });
  });
});

test.each(['ideal', 'unreal', 'godot-2d'])(
  'each gun of a new %s project is the fastest somewhere',
  (engine) => {
    const answer = solveWeapons(lab, valuesIn(weaponsTab, stateOf(newProject(engine), 'weapons')));
    const winners = weaponsChart(answer).strip.filter(({ from, to }) => to - from > answer.range / 25);
    expect(new Set(winners.map(({ label }) => label))).toEqual(
      new Set(['Rifle', 'SMG', 'Shotgun', 'Sniper', 'Launcher']),
    );
  },
);

test('a step is drawn as a step: an SMG of 19 damage takes 15 shots up to 12.96 m', () => {
  const weapons = SAMPLES.weapons.with(1, { ...SAMPLES.weapons[1], damage: 19 });
  const answer = solveWeapons(lab, { ...SAMPLES, weapons, weapon: 2, enemy: 3, view: 'shots' });
  const { points } = weaponsChart(answer).series.find(({ label }) => label === 'SMG');
  // 250 health in 15 shots needs 18.667 before the flat armour of 2, which the falloff reaches at 12.958 m.
  expect([1, 10, 12.95, 12.97].map((distance) => drawnAt(points, distance))).toEqual([15, 15, 15, 16]);
});

test('a rocket that has to travel does not tie with a shotgun that kills at once', () => {
  const rocket = {
    ...defaultsOf(namedWeaponRows),
    name: 'Rocket',
    damage: 110,
    fireRate: 75,
    projectileSpeed: 22,
  };
  const answer = solveWeapons(lab, { ...SAMPLES, weapons: [...SAMPLES.weapons, rocket], distance: 8 });
  expect(killStats(answer)[0]).toEqual(['Fastest here', 'Shotgun']);
  expect(weaponsChart(answer).strip[0]).toMatchObject({ label: 'Shotgun', from: 0 });
});

test('the fastest is named past the chart’s range too', () => {
  const answer = solveWeapons(lab, { ...SAMPLES, chartRange: 20, distance: 90 });
  expect(killStats(answer)[0]).toEqual(['Fastest here', 'Sniper']);
});

test('a list of breakpoints that stops early says so, and holds at most 500', () => {
  const fading = { damage: 45.6, falloff: 'exponential', rangeModifier: 0.82, rangeStep: 5 };
  const points = [0, 20, 60].map((distance) => ({ distance, damage: distance === 20 ? 30 : 1 }));
  for (const { ranges, warnings } of [
    lab.killRanges(fading, { health: 250, armor: 0.1 }),
    lab.killRanges({ falloff: 'curve', points }, { health: 1000 }),
  ]) {
    expect(warnings.map(({ code }) => code)).toEqual(['ranges-cut']);
    expect(ranges.length).toBeLessThanOrEqual(500);
  }
});
