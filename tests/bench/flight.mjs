import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { load } from '../../dist/index.js';
import { scatteredTargets } from './inputs.mjs';
import { duration, figure, holds, table } from './markdown.mjs';
import { race } from './timing.mjs';

const COUNT = 32;
const MOST_FLIGHTS = 400;
const AIR = { speed: 30, drag: 0.005, wind: [3, 0, -2] };
const numbers = scatteredTargets(COUNT, 30);
const TARGETS = Array.from({ length: COUNT }, (_, index) => [...numbers.subarray(3 * index, 3 * index + 3)]);

const AIMS_IN_AIR = [
  ['Jolt, given speed', { engine: 'jolt' }],
  ['Jolt, moving target and a barrel', { engine: 'jolt', targetVelocity: [2, 0, 1], barrelLength: 1 }],
  ['Jolt, given pitch', { engine: 'jolt', mode: 'angle', pitch: 75 }],
  ['Jolt, slowest launch', { engine: 'jolt', mode: 'least-speed' }],
  ['Continuous, given speed', {}],
];

const MOTOR = { speed: 15, thrust: 30, burnTime: 0.5 };
const AIMS_WITH_MODIFIERS = [
  ['A motor', MOTOR],
  ['A motor and a top speed', { ...MOTOR, maxSpeed: 25 }],
  ['A motor, with drag and wind', { ...AIR, ...MOTOR }],
  ['A heavier fall', { speed: 30, fallGravityScale: 2 }],
];

const LINEAR_AIMS = [
  ['Textbook', {}],
  ['Jolt', { engine: 'jolt' }],
  ['Jolt, moving target', { engine: 'jolt', targetVelocity: [2, 0, 1] }],
];

/** A single flight is what `flightState` takes to reach the last arc's end, less what it takes to go nowhere. */
async function inAir(lab, [name, settings]) {
  const inputs = TARGETS.map((target) => ({ ...AIR, ...settings, target })).filter(
    (input) => lab.aim(input).ok,
  );
  const longest = inputs.map((input) => lab.aim(input).shots.at(-1));
  const fly = (share) => () =>
    inputs.map((input, index) =>
      lab.flightState(input, { velocity: longest[index].velocity, time: share * longest[index].time }),
    );
  const [aim, whole, call] = await race([() => inputs.map((input) => lab.aim(input)), fly(1), fly(0)]);
  const flights = aim / (whole - call);
  const times = [aim, whole - call].map((time) => duration(time / inputs.length));
  return [name, ...times, figure(flights), MOST_FLIGHTS, holds(flights <= MOST_FLIGHTS)];
}

/** What a move of a drag asks of the core: the aim, and the edge of its reach. */
async function besideAir(lab, [name, settings]) {
  const move = (given) => () =>
    TARGETS.map((target) => [
      lab.aim({ engine: 'jolt', ...given, target }),
      lab.reach({ engine: 'jolt', ...given, target }),
    ]);
  const [modified, air] = await race([move(settings), move(AIR)]);
  return [name, duration(modified / COUNT), duration(air / COUNT), holds(modified <= air)];
}

async function againstBaseline(labs, [name, settings]) {
  const inputs = TARGETS.map((target) => ({ ...settings, target }));
  const [ours, theirs] = await race(labs.map((lab) => () => inputs.map((input) => lab.aim(input))));
  return [name, duration(theirs / COUNT), duration(ours / COUNT), holds(ours <= theirs)];
}

export async function* measure() {
  const lab = await load();
  const rows = [];
  for (const aim of AIMS_IN_AIR) rows.push(await inAir(lab, aim));
  yield table(
    'Aiming with drag and wind, all arcs',
    ['Aim', 'Time', 'One flight', 'Flights', 'Target', 'Holds'],
    rows,
  );

  const modified = [];
  for (const aim of AIMS_WITH_MODIFIERS) modified.push(await besideAir(lab, aim));
  yield table(
    'Aim and reach in Jolt, with modifiers',
    ['Shot', 'Time', 'With drag and wind alone', 'No slower'],
    modified,
  );

  const checkout = process.env.HITLAB_BASELINE;
  if (!checkout) return;
  const baseline = await import(pathToFileURL(path.resolve(checkout, 'dist/index.js')).href);
  const labs = [lab, await baseline.load()];
  const linear = [];
  for (const aim of LINEAR_AIMS) linear.push(await againstBaseline(labs, aim));
  yield table('Aiming without drag', ['Aim', 'Baseline build', 'This build', 'No slower'], linear);
}
