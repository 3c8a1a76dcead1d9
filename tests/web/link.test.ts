import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { projectile } from '../../web/src/calculators/projectile/descriptor.js';
import { CALCULATORS } from '../../web/src/calculators/registry.js';
import { engines } from '../../web/src/core/engines.js';
import { loadPageLab } from '../../web/src/core/lab.js';
import { readLink, writeLink } from '../../web/src/document/link.js';
import { valuesIn, viewKeys, withValues, withView } from '../../web/src/document/tab.js';
import { projectFrom } from '../../web/src/project/check.js';
import { withEngine } from '../../web/src/project/edits.js';
import { LINK_DICTIONARY } from '../../web/src/project/link-dictionary.js';
import { newProject } from '../../web/src/project/project.js';
import { stateOf } from '../../web/src/project/state.js';
import { anyProject, someValues } from './any-project.js';
import { forAll } from './properties.js';
import { fixture } from './support.js';

const lab = await loadPageLab();
const read = (fragment) => readLink(lab, fragment, CALCULATORS);
const packed = (text) =>
  `v=2&p=${deflateSync(text, { dictionary: Buffer.from(LINK_DICTIONARY) }).toString('base64url')}&end=1`;

/** An address on GitHub Pages. */
const SITE = 'https://a-game-studio.github.io/hitlab/#';
const FRESH = stateOf(newProject(), 'projectile');
const LINK = writeLink({ state: { ...FRESH, project: { ...FRESH.project, name: 'Arena' } }, sections: [] });

test.each(engines.map(({ key }) => key))('in %s, one tuned shot is under 400 characters', (engine) => {
  const state = withEngine(FRESH, engine);
  const tuned = {
    ...valuesIn(projectile, state),
    speed: 37.5,
    target: [42.25, 3.5, -7],
    origin: [0, 1.6, 0],
    drag: 0.002,
    arc: 'low',
  };
  const link =
    SITE + writeLink({ state: withValues(projectile, state, tuned), sections: ['projectile.air'] });
  expect(link.length).toBeLessThan(400);
});

test('twelve weapons with every number their own are under 2,000 characters', () => {
  const numbers = fc.sample(fc.noBias(fc.integer({ min: 100, max: 999 })), { seed: 1, numRuns: 200 });
  const next = (scale) => numbers.pop() / scale;
  const weapons = [
    'Pistol',
    'Revolver',
    'Machine pistol',
    'Carbine',
    'Battle rifle',
    'Marksman',
    'Pump shotgun',
    'Auto shotgun',
    'Heavy MG',
    'Railgun',
    'Crossbow',
    'Nailgun',
  ].map((name) => ({
    name,
    damage: next(10),
    fireRate: next(1),
    headshotMultiplier: next(100),
    falloffStart: next(100),
    falloffEnd: next(10),
    minDamage: next(100),
    magazine: next(1),
    reloadTime: next(100),
    projectileSpeed: next(1),
    maxRange: next(1),
    burst: 3,
    burstDelay: next(1000),
  }));
  const project = { ...FRESH.project, weapons: projectFrom({ hitlab: 1, weapons }).weapons };
  expect((SITE + writeLink({ state: stateOf(project, 'weapons'), sections: [] })).length).toBeLessThan(2000);
});

const anyViews = fc.tuple(
  ...CALCULATORS.map((tab) =>
    someValues(Object.fromEntries(viewKeys(tab, FRESH).map((key) => [key, tab.rows[key]]))),
  ),
);

test('every project and view comes back whole from its link', () => {
  forAll(200, fc.tuple(anyProject, anyViews, fc.constantFrom(...CALCULATORS)), ([data, views, { name }]) => {
    const project = projectFrom(data);
    const chosen = project.blasts.length > 1 ? { blasts: 1 } : {};
    const state = CALCULATORS.reduce(
      (old, tab, index) =>
        withView(tab, old, { ...valuesIn(tab, old), ...JSON.parse(JSON.stringify(views[index])) }),
      { ...stateOf(project, name), chosen },
    );
    const snapshot = { state, sections: ['weapons.breakpoints'] };
    const link = writeLink(snapshot);
    expect(link).toMatch(/^[\w&=-]+$/);
    expect(read(link)).toEqual({ ok: true, value: { ...snapshot, problems: [] } });
  });
});

test('a link that is cut short anywhere is refused', () => {
  for (let length = 'v=2'.length; length < LINK.length - '=1'.length; length++)
    expect(read(LINK.slice(0, length)).reason, LINK.slice(0, length)).toContain('cut short');
});

test('a link with characters changed, added or lost is refused, or else gives the same project', () => {
  const piece = fc.string({ unit: fc.constantFrom(...'AZaz09-_%+=. '), maxLength: 2 });
  const [first, last] = ['v=2&p='.length, LINK.indexOf('&end')];
  forAll(5000, fc.tuple(fc.integer({ min: first, max: last - 2 }), fc.nat(2), piece), ([at, count, text]) => {
    const result = read(LINK.slice(0, at) + text + LINK.slice(at + count));
    expect(result.ok ? result : result.reason).toEqual(
      result.ok ? read(LINK) : expect.stringContaining('damaged'),
    );
  });
});

test('a link of any content is read or has a reason', () => {
  const view = fc.record(
    {
      tab: fc.jsonValue(),
      chosen: fc.dictionary(fc.constantFrom('weapons', 'blasts'), fc.jsonValue()),
      views: fc.dictionary(
        fc.constantFrom('weapons', 'projectile'),
        fc.dictionary(fc.constantFrom('view', 'zoom', 'speed'), fc.jsonValue()),
      ),
      open: fc.jsonValue(),
    },
    { requiredKeys: [] },
  );
  const json = fc.oneof(
    fc.jsonValue(),
    fc.record({
      project: fc.constant({ hitlab: 1, weapons: [{ name: 'A' }] }),
      view: fc.oneof(view, fc.jsonValue()),
    }),
  );
  const fragment = fc.oneof(
    json.map((data) => packed(JSON.stringify(data))),
    fc.uint8Array().map(packed),
    fc.uint8Array().map((bytes) => `v=2&p=${Buffer.from(bytes).toString('base64url')}&end=1`),
    fc.string({ unit: 'binary' }),
  );
  forAll(4000, fragment, (given) => {
    const result = read(given);
    if (!result.ok) return expect(result.reason).toMatch(/\w/);
    expect(read(writeLink(result.value)).value.state).toEqual(result.value.state);
  });
});

test('a link that is newer, too long, or would unpack past the limit is refused', () => {
  expect(read('v=3&p=abc&end=1').reason).toContain('newer Hitlab (format 3)');
  expect(read('x'.repeat(400_001)).reason).toContain('longer than the limit of 400000');
  expect(read(packed(Buffer.alloc(200e6, ' '))).reason).toContain('more than the limit of 4 MB');
});

test('no link is written that would be refused', () => {
  const weapons = Array.from({ length: 2000 }, (_, gun) => ({
    name: `Gun ${gun}`,
    points: Array.from({ length: 16 }, (_, index) => ({
      distance: Math.sqrt(16 * gun + index),
      damage: Math.cbrt(16 * gun + index),
    })),
  }));
  expect(
    writeLink({ state: stateOf(projectFrom({ hitlab: 1, weapons }), 'weapons'), sections: [] }),
  ).toBeUndefined();
});

test.each(fixture('stored-v2.json').links)(
  'a stored format 2 link still opens whole: $name',
  ({ fragment, project, view }) => {
    const { state } = read(fragment).value;
    expect(state.project).toEqual(projectFrom(project));
    expect(state).toMatchObject(view);
  },
);

test('a format 1 link with two engines and unnamed guns becomes one project that survives format 2', () => {
  const { state } = read(
    'v=1&tab=explosion&explosion.engine=unreal&weapons.weapons=damage:5/name:A/name:A&projectile.engine=roblox&end=1',
  ).value;
  const { engine, fight, weapons, projectiles } = state.project;
  expect([engine, fight.engine, projectiles[0].engine, projectiles[0].blast]).toEqual([
    'unreal',
    'ideal',
    'roblox',
    'Blast 1',
  ]);
  expect(weapons.map(({ name }) => name)).toEqual(['Weapon 1', 'A', 'A 2']);
  expect(read(writeLink({ state, sections: [] })).value.state).toEqual(state);
});
