// Seeded inputs to export, each with calls to make and the core's answers to them.
import { pickArc } from '../../web/src/core/arcs.js';
import { tables } from '../../web/src/core/tables.js';
import { withDefaults } from '../../web/src/export/inputs.js';
import { profileOf, seededRandom } from '../engines/shots.mjs';
import { type Answer, type Call, type Program, ROOM, ROOM_WALL } from './export-runtimes.js';
import { backwardsShots, MODIFIERS } from './rocket-shots.js';
import { steppedPosition } from './stepper.js';
import { lab } from './support.js';

export interface Case {
  calculator: Program['calculator'];
  input: object;
  only?: string[];
  calls: Call[];
  expected: Answer[];
  tolerance?: number;
}

const random = seededRandom(20_240_611);
const pick = (items) => items[Math.floor(random(0, items.length))];
const times = (count: number, draw) => Array.from({ length: count }, (_, index) => draw(index));

function coreShot({ arc, ...input }) {
  const result = lab.aim(input);
  if (!result.ok && result.error.code !== 'unreachable') throw new Error(result.error.message);
  return result.ok ? pickArc(result.shots, arc ?? 'high', withDefaults(tables.AimInput, input)) : null;
}

const callsOf = (name, lists) => lists.map((args) => [name, ...args]);

function impactCase(index: number): Case {
  const maxDistance = random(1, 100);
  const input = index ? { magnitude: random(0, 1000), restitution: random(0, 1), maxDistance } : {};
  const calls = [[0, 0], [90, 1], [30, maxDistance], ...times(8, () => [random(0, 90), random(0, 100)])];
  const expected = calls.map(([angle, distance]) => [lab.impact({ ...input, angle, distance }).impulse]);
  return { calculator: 'impact', input, calls: callsOf('impactImpulse', calls), expected };
}

function explosionCase(shape: object, index: number): Case {
  const input = {
    maxDamage: random(10, 500),
    maxDistance: pick([8, 10, 12]),
    sigma: random(2, 20),
    falloff: random(0, 2),
    innerRadius: pick([0.5, 2, 8]),
    minDamage: random(0, 10),
    exponent: pick([0, 1, random(0.2, 3)]),
    mu: index % 3 ? 0 : random(-3, 5),
    cutoff: index & 1 ? random(0, 30) : 0,
    targetRadius: index & 2 ? 1.5 : 0,
    ...shape,
  };
  const edges = [input.innerRadius, input.maxDistance].map((edge) => edge + input.targetRadius);
  const calls = [0, ...edges, ...times(10, () => random(0, 18))].map((distance) => [distance]);
  const expected = calls.map(([distance]) => [lab.explosion({ ...input, distance }).damage]);
  return { calculator: 'explosion', input, calls: callsOf('explosionDamage', calls), expected };
}

function weaponCase(falloff: object, index: number): Case {
  const weapon = {
    damage: random(20, 60),
    pellets: 1 + index,
    falloffStart: 4,
    minDamage: random(0, 15),
    maxRange: index ? 14 : undefined,
    ...falloff,
  };
  const calls = [0, 2, 4, 8, 12, 14, ...times(8, () => random(0, 18))].map((distance) => [
    distance,
    random(0, 0.5),
    random(0, 4),
  ]);
  const damageOf =
    (scale) =>
    ([distance, armor, flatArmor]) => {
      // A headshot is a shot at an enemy whose flat armour counts for less.
      const kill = lab.timeToKill(weapon, { armor, flatArmor: flatArmor / scale }, { distance });
      return [scale * (kill.damagePerShot ?? 0)];
    };
  return {
    calculator: 'weapon',
    input: { ...weapon, name: 'AK/47; "Mk II" <b> */ ]] \\\n\u2028x\\' },
    calls: [...callsOf('shotDamage', calls), ...callsOf('headshotDamage', calls)],
    expected: [...calls.map(damageOf(1)), ...calls.map(damageOf(2))],
  };
}

/** On a plane one unit away, from the two random numbers. */
const PELLET_PLACES = {
  disc: (size, u, turn) => [Math.cos(turn), Math.sin(turn)].map((part) => part * size * Math.sqrt(u)),
  radial: (size, u, turn) => [Math.cos(turn), Math.sin(turn)].map((part) => part * size * u),
  gaussian: (size, u, turn) =>
    [Math.cos(turn), Math.sin(turn)].map((part) => part * size * Math.sqrt(-2 * Math.log1p(-u))),
  square: (size, u, turn) =>
    [2 * u - 1, turn / Math.PI - 1].map((share) => Math.tan(share * Math.atan(size))),
  fan: (size, u) => [Math.tan((2 * u - 1) * Math.atan(size)), 0],
};

function spreadCase(spreadPattern: string, engine = 'ideal'): Case {
  const blast = { model: 'radial', maxDamage: 40 };
  const input = {
    spread: 2,
    spreadPattern,
    bloom: 1,
    maxSpread: 5,
    recovery: 3,
    pellets: 3,
    armorPenetration: 0.25,
    blast,
    maxRange: 20,
  };
  const draws = times(6, () => [random(0, 30), random(0, 1), random(0, 1)]);
  const isFlat = engine !== 'ideal';
  const direction = ([spread, u, v]) => {
    const [right, up] = PELLET_PLACES[spreadPattern](Math.tan((spread * Math.PI) / 180), u, 2 * Math.PI * v);
    return (isFlat ? [1, right, 0] : [right, up, 1]).map((part) => part / Math.hypot(1, right, up));
  };
  const argumentsOf = ([spread, u, v]) =>
    isFlat ? [[1, 0, 0], spread, u] : [[0, 0, 1], [1, 0, 0], [0, 1, 0], spread, u, v];
  return {
    calculator: 'weapon',
    input: { ...input, engine },
    calls: [
      ['firstSpread'],
      ...callsOf('nextSpread', [
        [2, 0.1],
        [4.5, 0.1],
        [4, 2],
      ]),
      ...callsOf('shotDamage', [
        [5, 0.4, 4],
        [21, 0, 0],
      ]),
      ['headshotDamage', 5, 0.4, 4],
      ...callsOf('pelletDirection', draws.map(argumentsOf)),
    ],
    // Armour leaves 70% of the pellet's 25 or 50, and of the blast's 40, and then takes 3 from each.
    expected: [[2], [2.7], [4.7], [2], [3 * (14.5 + 25)], [0], [3 * (32 + 25)], ...draws.map(direction)],
  };
}

function knockbackCase(engine): Case {
  const { place, scale } = sceneIn(engine, () => ({}));
  const curve = { engine, model: 'radial', innerRadius: scale, maxDistance: 12 * scale };
  const knockback = { impulse: random(100, 900), lift: random(0, 3) * scale };
  const blast = place(1, 2, 3);
  const targets = [blast, ...times(6, () => place(random(-9, 9), random(-5, 5), random(-9, 9)))];
  const blows = lab.detonate(
    curve,
    {},
    { blast, ...knockback, targets: targets.map((position) => ({ position })) },
  );
  return {
    calculator: 'explosion',
    input: { ...curve, ...knockback },
    calls: targets.map((target) => ['explosionImpulse', blast, target, 0.5]),
    expected: blows.targets.map(({ impulse }) => impulse.map((part) => part / 2)),
  };
}

/** Between the floor and the wall of `ROOM`, tick by tick. */
function bounceCase(index: number, modifiers = {}): Case {
  const input = {
    ...modifiers,
    engine: pick(['unity', 'godot', 'rapier']),
    mode: 'time',
    origin: [0, 1.5, 0],
    ...(index & 1 && { motion: 'script' }),
    ...(index & 2 && { drag: 0.01, wind: [1, 0, 2] }),
  };
  const bounce = { fuse: 3, restitution: random(0.1, 0.8), friction: random(0, 0.5) };
  const velocity = [random(6, 14), random(-2, 6), random(-2, 2)].map(Math.fround);
  const scene = { ground: 0, objects: [{ center: [ROOM_WALL + 5, 0, 0], size: [10, 100, 100] }] };
  const { tickRate } = profileOf(lab, input.engine);
  const path = times(
    bounce.fuse * tickRate + 1,
    (tick) => lab.bounce(input, scene, { ...bounce, velocity, fuse: tick / tickRate }).position,
  );
  // The export keeps a tenth of a millimetre off each surface.
  return {
    calculator: 'aim',
    input: { ...input, bounce },
    calls: [['bouncePoints', input.origin, velocity, ROOM]],
    expected: [path.flat()],
    tolerance: 5e-4,
  };
}

/** Points are rounded to 32 bits, which is all that Unity's and Godot's vectors hold. */
function sceneIn(engine, settings) {
  const profile = profileOf(lab, engine);
  // Some pixel engines start without gravity.
  const gravity = profile.gravity || 980;
  const scale = gravity / 9.81;
  const base = { engine, gravity, ...settings(scale) };
  const up = base.up ?? profile.up;
  const place = (along: number, rise: number, aside = 0) => {
    const side = profile.dimensions === 3 ? aside : 0;
    const point = up === 'z' ? [along, side, rise] : [along, up === 'y' ? rise : -rise, side];
    return point.map((part) => Math.fround(part * scale));
  };
  return { base, scale, place };
}

function aimCase(engine, settings): Case {
  const { base, scale, place } = sceneIn(engine, settings);
  const zero = [0, 0, 0];
  const start = () => place(random(-5, 5), random(-5, 5), random(-5, 5));
  const calls = [
    ...times(8, () => [start(), place(random(-40, 40), random(-15, 15), random(-40, 40))]),
    ...[place(0, 4), place(0, -4), place(0, 500), place(6, 0), place(-6, 6), zero].map((to) => [zero, to]),
  ];
  if (base.mode === 'speed') {
    const { arc: _, ...shot } = base;
    const { maxRange } = lab.reach({ ...shot, target: place(1, 0) });
    for (const share of maxRange ? [1 - 1e-5, 1 + 1e-5] : [])
      calls.push([zero, place((share * maxRange) / scale, 0)]);
  }
  const [origin, target] = calls[0];
  const expected = calls.map(([origin, target]) => coreShot({ ...base, origin, target })?.velocity ?? null);
  return {
    calculator: 'aim',
    input: { ...base, origin, target },
    calls: callsOf('launchVelocity', calls),
    expected,
  };
}

/** The closed form hits within a millimetre, which is not the core's launch to the last digit. */
function closedFormCase(engine, mode): Case {
  const { base, place } = sceneIn(engine, (scale) => ({ ...mode(scale), damping: 0 }));
  const origin = place(1, 2, 3);
  const targets = [place(9, 3, -4), place(-7, -5, 2), place(3000, 900), place(1, 4, 3)];
  return {
    calculator: 'aim',
    input: { ...base, origin, target: targets[0] },
    only: ['launchVelocity'],
    calls: targets.map((target) => ['launchVelocity', origin, target]),
    expected: targets.map((target) => coreShot({ ...base, origin, target })?.velocity ?? null),
    tolerance: 1e-4,
  };
}

/** The calls that follow a shot, and those that apply the rule. */
function followingCalls(input, shot) {
  const [velocity, { time }] = [shot.velocity.map(Math.fround), shot];
  const stateAt = (at, changes = {}) =>
    lab.flightState({ ...input, ...changes }, { velocity, time: at }).shot;
  const shooter = input.barrelLength ? [input.shooterVelocity] : [];
  const calls = [
    [['positionAt', input.origin, velocity, 0.37 * time, ...shooter], stateAt(0.37 * time).position],
    [
      ['previewPoints', input.origin, velocity, time, 3, ...shooter],
      [0, time / 2, time].flatMap((at) => stateAt(at).position),
    ],
  ];
  const {
    order = 'stepped',
    tickRate = profileOf(lab, input.engine).tickRate,
    drag,
    wind,
    acceleration,
  } = input;
  if (input.motion === 'script' && order !== 'continuous') {
    const next = stateAt(1 / tickRate, { barrelLength: 0 });
    calls.push([
      ['stepShot', input.origin, velocity],
      [...next.position, ...next.velocity],
    ]);
  } else if (drag && !input.damping) {
    const air = velocity.map((part, axis) => part - wind[axis]);
    const force = air.map(
      (part, axis) => 3 * ((acceleration?.[axis] ?? 0) - drag * Math.hypot(...air) * part),
    );
    calls.push([['airForce', velocity, 3], force]);
  }
  return calls;
}

function movingCase(engine, mode, extras): Case {
  const { base: plain, scale, place } = sceneIn(engine, mode);
  const around = (across, up) => place(random(-across, across), random(-up, up), random(-across, across));
  const base = { ...plain, ...extras(scale, around) };
  const scenes = times(base.drag ? 3 : 6, (index) => ({
    origin: around(5, 5),
    target: around(base.drag ? 20 : 35, 8),
    targetVelocity: around(6, 1),
    shooterVelocity: index & 1 ? around(0, 0) : around(5, 1),
  }));
  const shots = scenes.map((scene) => coreShot({ ...base, ...scene }));
  // Near its closest approach, a stepped shot has a dip in every tick, so only the velocity is a fixed shot's own.
  const numbersOf = ({ velocity, time }) => (base.mode === 'fixed' ? velocity : [...velocity, time]);
  const pairs = scenes.map((scene, index) => [
    ['solveShot', ...Object.values(scene)],
    shots[index] && numbersOf(shots[index]),
  ]);
  const { arc: _, ...input } = { ...base, ...scenes[0] };
  if (shots[0]) pairs.push(...followingCalls(input, shots[0]));
  return {
    calculator: 'aim',
    input: { ...base, ...scenes[0] },
    calls: pairs.map(([call]) => call),
    expected: pairs.map(([, answer]) => answer),
    ...(base.drag && { tolerance: 1e-5 }),
  };
}

/** Shots that were made backwards, so that each has an answer. The code cuts a corner within a tick for a moving target. */
function rocketCases(name, nameIndex): Case[] {
  const modes =
    name === 'a launch at its top speed'
      ? ['speed']
      : ['speed', 'angle', 'lateral-speed', 'time', 'apex', 'least-speed', 'fixed'];
  const shots = backwardsShots(name, 16);
  return modes.flatMap((mode, modeIndex) => {
    const { input: scene, given } = shots[(nameIndex + 3 * modeIndex) % (mode === 'least-speed' ? 1 : 16)];
    const vectors = ['origin', 'target', 'targetVelocity', 'shooterVelocity'].map((key) => [
      key,
      scene[key].map(Math.fround),
    ]);
    // Under a heavier fall, several high arcs and several nearly slowest launches hit alike.
    const isHeavy = 'fallGravityScale' in scene;
    if (isHeavy && mode === 'least-speed') return [];
    const input = {
      ...scene,
      ...given,
      ...Object.fromEntries(vectors),
      mode,
      ...(nameIndex % 2 && { motion: 'script' }),
    };
    const arc = isHeavy || modeIndex % 2 === nameIndex % 2 ? 'low' : 'high';
    const shot = coreShot({ ...input, arc });
    const solved = shot && (mode === 'fixed' ? shot.velocity : [...shot.velocity, shot.time]);
    const velocity = (shot?.velocity ?? [3, 4, 5]).map(Math.fround);
    const shooter = input.barrelLength ? [input.shooterVelocity] : [];
    return {
      calculator: 'aim',
      input: { ...input, arc },
      calls: [
        ['solveShot', ...vectors.map(([, vector]) => vector)],
        ['positionAt', input.origin, velocity, 2.345, ...shooter],
      ],
      expected: [solved, steppedPosition(input, velocity, 2.345)],
      tolerance: mode === 'least-speed' ? 2e-3 : 3e-4,
    };
  });
}

/** The engines whose vectors have two parts, and whose up is another axis. */
function flatRocketCase(engine, mode): Case {
  return aimCase(engine, (scale) => ({
    ...mode(scale),
    thrust: 20 * scale,
    burnTime: 0.4,
    maxSpeed: 60 * scale,
    maxFallSpeed: 25 * scale,
    gravityScale: 0.8,
  }));
}

const MODES = [
  () => ({ mode: 'time', time: random(0.005, 5) }),
  (scale) => ({ mode: 'speed', speed: scale * random(12, 45), arc: 'low' }),
  (scale) => ({ mode: 'speed', speed: scale * random(12, 45) }),
  () => ({ mode: 'angle', pitch: random(-20, 85) }),
  (scale) => ({ mode: 'apex', apex: scale * random(0.5, 20) }),
  () => ({ mode: 'apex' }),
];

const ALL_MODES = [
  ...MODES,
  (scale) => ({ mode: 'lateral-speed', lateralSpeed: scale * random(8, 25), arc: 'low' }),
  () => ({ mode: 'least-speed' }),
  (scale) => ({ mode: 'fixed', speed: scale * random(12, 45), pitch: random(5, 70) }),
];

const ORDERS = lab.parameters.AimInput.find(({ key }) => key === 'order').choices.map(({ key }) => key);
const inAir = (scale, around) => ({ drag: random(0.002, 0.02) / scale, wind: around(6, 1) });
const ownRule = () => ({
  order: pick(ORDERS),
  subSteps: pick([1, 3]),
  damping: random(0, 0.3),
  dampingRule: 'reciprocal',
});

const EXTRAS = [
  () => ({}),
  () => ({ motion: 'script' }),
  (scale) => ({ barrelLength: scale * random(0.3, 2) }),
  (_, around) => ({ acceleration: around(3, 1), targetAcceleration: around(1, 0) }),
  () => ({ motion: 'script', ...ownRule() }),
  ownRule,
  inAir,
  (scale, around) => ({ ...inAir(scale, around), motion: 'script', ...ownRule(), barrelLength: scale }),
  (scale, around) => ({
    ...inAir(scale, around),
    order: 'continuous',
    damping: 0,
    acceleration: around(2, 1),
  }),
];

const EDGES = [
  { mode: 'lateral-speed' },
  { mode: 'lateral-speed', lateralSpeed: 0 },
  { mode: 'least-speed' },
  { mode: 'least-speed', gravity: 0 },
  { mode: 'fixed' },
  ...MODES.map((mode) => ({ ...mode(1), gravity: 0 })),
  ...MODES.map((mode) => ({ ...mode(1), up: pick(['z', '-y']) })),
  ...[90, -90, 0, 45].map((pitch) => ({ mode: 'angle', pitch })),
  ...[90, 0, 45].map((pitch) => ({ mode: 'angle', pitch, gravity: 0 })),
  ...[0, 4].map((apex) => ({ mode: 'apex', apex })),
];

const HEAVY_DAMPING = [
  ...MODES.map((mode) => ({ ...mode(5), damping: 8 })),
  ...MODES.map((mode) => ({ ...mode(1), damping: 1e-7 })),
  { mode: 'speed', damping: 60 },
];

const drawLaw = () => ({
  tickRate: pick([undefined, 30, random(20, 240)]),
  damping: pick([undefined, 0, random(0, 0.9)]),
});

const SHAPES = [
  ...['smooth', 'restart', 'cut'].map((tail) => ({ model: 'gaussian', tail })),
  { model: 'radial' },
  { model: 'inverse-square' },
];

/** Each language's own engines, and one whose units and axes its lines have to convert. */
const KNOCKBACK_ENGINES = {
  typescript: ['rapier', 'matter', 'gamemaker'],
  cpp: ['unreal', 'jolt', 'roblox'],
  csharp: ['unity', 'godot-2d', 'unreal'],
  luau: ['roblox', 'unreal'],
  gdscript: ['godot', 'godot-2d', 'box2d'],
  gml: ['gamemaker'],
};
export const casesFor = (language): Case[] => [...cases, ...KNOCKBACK_ENGINES[language].map(knockbackCase)];

export const cases: Case[] = [
  ...times(4, impactCase),
  ...SHAPES.flatMap((shape) => times(4, (index) => explosionCase(shape, index))),
  ...lab.engines.flatMap(({ key }) =>
    MODES.map((mode) => aimCase(key, (scale) => ({ ...mode(scale), ...drawLaw() }))),
  ),
  ...['ideal', 'jolt'].flatMap((engine) =>
    [...EDGES, ...HEAVY_DAMPING].map((settings) => aimCase(engine, () => settings)),
  ),
  ...ALL_MODES.flatMap((mode) => EXTRAS.map((extras) => movingCase(pick(lab.engines).key, mode, extras))),
  ...times(4, (index) =>
    explosionCase(
      { model: 'curve', points: [8, 2, 12, 8].map((distance) => ({ distance, damage: random(0, 100) })) },
      index,
    ),
  ),
  ...times(8, bounceCase),
  ...[
    {},
    { falloffEnd: 12 },
    { falloffEnd: 4 },
    { falloff: 'exponential', rangeModifier: 0.7, rangeStep: 3 },
    ...['curve', 'steps'].map((falloff) => ({
      falloff,
      points: [8, 2, 12, 8].map((distance) => ({ distance, damage: random(0, 100) })),
    })),
  ].flatMap((falloff) => times(2, (index) => weaponCase(falloff, index))),
  ...Object.keys(PELLET_PLACES).map((pattern) => spreadCase(pattern)),
  spreadCase('fan', 'godot-2d'),
  ...Object.keys(MODIFIERS).flatMap(rocketCases),
  ...['gamemaker', 'unreal'].flatMap((engine) => MODES.map((mode) => flatRocketCase(engine, mode))),
  ...ALL_MODES.map((mode) => movingCase('godot', mode, () => ({ gravityScale: 0.6 }))),
  ...times(2, (index) =>
    bounceCase(index, { thrust: 15, burnTime: 0.7, maxSpeed: 14, fallGravityScale: 1.5 }),
  ),
  ...['unity', 'godot-2d', 'unreal', 'gamemaker'].flatMap((engine) =>
    ALL_MODES.map((mode) => closedFormCase(engine, mode)),
  ),
];
