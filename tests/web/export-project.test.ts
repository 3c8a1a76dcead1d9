import { exportProject } from 'hitlab';
import { expect, test } from 'vitest';
import { loadTypeScript } from '../export-tools.mjs';
import { errorOf, ROOM, ROOM_WALL, runtimes } from './export-runtimes.js';
import { lab } from './support.js';

const ODD_NAMES = ['AK/47; "Mk II" */ ]] \\ ??/ $x %s {y}', 'line\nbreak\u2028銃', '__proto__', 'end'];
const POINTS = [
  { distance: 0, damage: 50 },
  { distance: 8, damage: 30 },
  { distance: 20, damage: 5 },
];

const WEAPONS = [
  { name: 'Rifle', damage: 26, falloffStart: 10, falloffEnd: 40, minDamage: 18 },
  { name: 'Shotgun', damage: 11, pellets: 8, falloff: 'steps', points: POINTS, maxRange: 24 },
  {
    name: 'Pistol',
    damage: 35,
    falloff: 'exponential',
    rangeModifier: 0.8,
    rangeStep: 5,
    armorPenetration: 0.5,
  },
  ...ODD_NAMES.map((name, index) => ({ name, damage: 10 + index })),
];
const BLASTS = [
  { name: 'Frag', model: 'radial', maxDamage: 160, innerRadius: 1, maxDistance: 7 },
  { name: 'Flash', sigma: 3, cutoff: 2 },
  { name: 'Drawn', model: 'curve', points: POINTS },
];
const PROJECTILES = [
  { name: 'Lob', mode: 'apex', apex: 6 },
  { name: 'Arrow', speed: 40, arc: 'low', drag: 0.004, wind: [2, 0, 1] },
  { name: 'Rocket', speed: 15, arc: 'low', thrust: 30, burnTime: 0.6, gravityScale: 0.3 },
  { name: 'Grenade', mode: 'time', time: 1, motion: 'script', onHit: 'bounce', fuse: 2, blast: 'Frag' },
];

const projectFor = (engine) => ({
  hitlab: 1,
  engine,
  weapons: WEAPONS,
  blasts: BLASTS,
  projectiles: PROJECTILES,
  impacts: [{ name: 'Kick', magnitude: 70 }],
});

/** Each call with the core's answer. They are in seconds, which is GML's unit too at one step a second. */
function callsFor(engine) {
  const [origin, target] = [
    [0, 1.5, 0],
    [20, 2, 4],
  ];
  const room = { ground: 0, objects: [{ center: [ROOM_WALL + 5, 0, 0], size: [10, 100, 100] }] };
  const { tickRate } = lab.engines.find(({ key }) => key === engine);
  const thrown = { engine, origin, motion: 'script' };
  const path = Array.from(
    { length: 2 * tickRate + 1 },
    (_, tick) => lab.bounce(thrown, room, { velocity: [11, 3, 1], fuse: tick / tickRate }).position,
  );
  return [
    ...WEAPONS.flatMap(({ name, ...weapon }) =>
      [3, 15, 30].map((distance) => [
        ['shotDamage', { table: 'weapons', name }, distance, 0.25, 1],
        [lab.timeToKill(weapon, { armor: 0.25, flatArmor: 1 }, { distance }).damagePerShot ?? 0],
      ]),
    ),
    ...BLASTS.flatMap(({ name, ...blast }) =>
      [0.5, 4, 12].map((distance) => [
        ['explosionDamage', { table: 'blasts', name }, distance],
        [lab.explosion({ ...blast, distance }).damage],
      ]),
    ),
    ...PROJECTILES.slice(0, 3).map(({ name, arc: _, ...shot }) => {
      const [{ velocity, time }] = lab.aim({ ...shot, engine, origin, target }).shots;
      return [
        ['solveShot', { table: 'projectiles', name }, origin, target],
        [...velocity, time],
        [1 / tickRate, 1 / tickRate, 1 / tickRate, tickRate],
      ];
    }),
    [['bouncePoints', { table: 'projectiles', name: 'Grenade' }, origin, [11, 3, 1], ROOM], path.flat()],
  ];
}

// Godot 3 has no static variables, so it can't hold the tables.
test.for(runtimes.filter(({ name }) => !name.includes('Godot 3')))(
  'a whole project in $name agrees with the core, whatever its items are called',
  { timeout: 180_000 },
  async ({ language, run, whyNot }, { skip }) => {
    if (whyNot()) skip(whyNot());
    const engine = { gdscript: 'godot', typescript: 'rapier', cpp: 'jolt' }[language] ?? 'unity';
    const inSteps = language === 'gml';
    const wanted = callsFor(engine).filter(([[name]]) => !inSteps || name !== 'bouncePoints');
    const { source } = exportProject(lab, projectFor(engine), language);
    const answers = await run([{ calculator: 'arsenal', source, calls: wanted.map(([call]) => call) }]);
    expect(answers).toHaveLength(wanted.length);
    for (const [index, [call, answer, perStep]] of wanted.entries()) {
      const actual =
        inSteps && perStep ? answers[index].map((part, place) => part / perStep[place]) : answers[index];
      const tolerance = call[1].table === 'projectiles' ? 5e-4 : 1e-9;
      expect(errorOf(actual, answer), JSON.stringify(call)).toBeLessThanOrEqual(tolerance);
    }
  },
);

test('a record that the game fills gives what the core gives for those values', () => {
  const exported = loadTypeScript(exportProject(lab, projectFor('rapier'), 'typescript').source);
  const { weapons, projectiles, weaponDamage, solveShot } = exported;
  expect(weaponDamage({ ...weapons.Rifle, damage: 48 }, 25)).toBe(33);
  const [shot] = lab.aim({ engine: 'rapier', mode: 'apex', apex: 9, gravity: 20, target: [12, 0, 5] }).shots;
  const { velocity } = solveShot({ ...projectiles.Lob, apex: 9, gravity: 20 }, [0, 0, 0], [12, 0, 5]);
  expect(errorOf(velocity, shot.velocity)).toBeLessThan(1e-6);
});

test.each([
  [{ hitlab: 1 }, 'cpp', /no weapon, blast, projectile or impact/],
  [{ hitlab: 1, weapons: [{ name: 'A', damage: -1 }] }, 'cpp', /Damage/],
  [{ hitlab: 1, weapons: [{ name: 'A' }] }, 'rust', /language/],
  [
    { hitlab: 1, engine: 'unity', projectiles: [{ name: 'A', engine: 'unreal' }] },
    'cpp',
    /one file has one unit/,
  ],
])('%j in %s is refused', (project, language, message) => {
  expect(exportProject(lab, project, language).error.message).toMatch(message);
});
