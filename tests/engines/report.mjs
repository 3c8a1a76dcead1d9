import { load } from 'hitlab';
import { between, subtract } from './adapter.mjs';
import { ballErrors, lobDeflections } from './grenades.mjs';
import { fitAndFire, hideable, seededGames } from './hidden-settings.mjs';
import { enginesWithAir, realEngines } from './index.mjs';
import { jolt } from './jolt.mjs';
import { physx } from './physx.mjs';
import { rapier } from './rapier.mjs';
import { profileOf, realMiss, seededScenes, targetAt, uncappedShots } from './shots.mjs';

const lab = await load();

const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

/** The nearest that the real engine brings a textbook shot to the target, at any time. */
function closestApproach(engine, input, { velocity, time }) {
  const gaps = engine
    .path({ ...input, velocity }, 2 * time + 1)
    .map((point, tick) => subtract(point, targetAt(input, tick / input.tickRate)));
  return Math.min(
    ...gaps.slice(1).map((end, tick) => {
      const start = gaps[tick];
      const move = subtract(end, start);
      const share = Math.min(1, Math.max(0, -dot(start, move) / dot(move, move) || 0));
      return Math.hypot(...between(start, end, share));
    }),
  );
}

/** A launch at 20 m/s and 45 degrees, and Hitlab's 45 degree shot at the place where that should land. */
function standardShot(engine) {
  const { tickRate, damping, unit, gravity: ownGravity } = profileOf(lab, engine.key);
  const gravity = unit === 'm' ? ownGravity : 9.81;
  const range = 20 ** 2 / gravity;
  const scene = {
    up: 'y',
    origin: [0, 0, 0],
    target: [range, 0, 0],
    targetVelocity: [0, 0, 0],
    gravity,
    tickRate,
    damping,
  };
  const path = engine.path({ ...scene, velocity: [20 * Math.SQRT1_2, 20 * Math.SQRT1_2, 0] }, 4);
  const below = path.findIndex(([, y]) => y < 0);
  const [before, after] = [path[below - 1], path[below]];
  const [landing] = between(before, after, before[1] / (before[1] - after[1]));
  const [shot] = lab.aim({ ...scene, engine: engine.key, mode: 'angle', pitch: 45 }).shots;
  return [range - landing, realMiss(engine, scene, shot)];
}

function medianAndWorst(misses) {
  const sorted = misses.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return [(sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2, sorted.at(-1)];
}

function length(metres) {
  if (metres >= 0.01) return `${metres.toFixed(2)} m`;
  return metres < 1e-9 ? '< 0.000001 mm' : `${(metres * 1000).toPrecision(2)} mm`;
}

const table = (header, rows) =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/** How far a shot misses that is aimed from a fitted log, with one setting hidden and with all. */
function fittedMisses(engine) {
  const missesOf = (hidden, count, decimals) =>
    seededGames(lab, engine, hidden, count).flatMap(
      (game) => fitAndFire(lab, engine, game, decimals).miss ?? [],
    );
  const single = (decimals) => hideable(engine).flatMap((setting) => missesOf([setting], 20, decimals));
  return [single(4), missesOf(hideable(engine), 40, 4), single(2)].map((misses) =>
    medianAndWorst(misses).map(length).join(', '),
  );
}

const BALLS = [[jolt], [rapier], [physx], [physx, ', spin capped at 7 rad/s', { maxSpin: 7 }]];

function grenadeTables(label) {
  const struck = (engine, options) => {
    const deflections = lobDeflections(lab, engine, 100, options);
    return `${deflections.filter((metres) => metres > 1e-3).length} of ${deflections.length}`;
  };
  const shares = (engine, options) =>
    medianAndWorst(ballErrors(lab, engine, 40, options))
      .map((share) => `${(100 * share).toFixed(1)}%`)
      .join(', ');
  return [
    table(
      ['Clear lobs that struck the wall', 'Aimed as a point', 'With its radius'],
      [jolt, rapier].map((engine) => [label(engine), struck(engine, { asPoint: true }), struck(engine)]),
    ),
    table(
      ['Median and worst error of `ball`', 'Radius', 'Level ground', 'With a wall'],
      BALLS.flatMap(([engine, note = '', limits]) =>
        [0.1, 0.25, 0.4].map((radius) => [
          label(engine) + note,
          `${radius} m`,
          ...[false, true].map((withWall) => shares(engine, { radius, withWall, limits })),
        ]),
      ),
    ),
  ];
}

/** Markdown tables of the textbook's miss against Hitlab's, both measured in the real engines. */
export function report() {
  const label = (engine) => profileOf(lab, engine.key).label;
  const standard = realEngines.map((engine) => [label(engine), ...standardShot(engine).map(length)]);
  const seeded = realEngines.map((engine) => {
    const scenes = seededScenes(lab, engine);
    const ours = uncappedShots(scenes).map(({ input, shot }) => realMiss(engine, input, shot));
    const textbook = scenes
      .filter(({ capped }) => !capped)
      .flatMap(({ input }) =>
        (lab.textbookAim(input).shots ?? []).map((shot) => closestApproach(engine, input, shot)),
      );
    const capped = scenes.filter((scene) => scene.capped).length;
    return [label(engine), ours.length, capped, ...[textbook, ours].flatMap(medianAndWorst).map(length)];
  });
  const inAir = enginesWithAir.map((engine) => {
    const misses = uncappedShots(seededScenes(lab, engine, { inAir: true })).map(({ input, shot }) =>
      realMiss(engine, input, shot),
    );
    return [label(engine), misses.length, ...medianAndWorst(misses).map(length)];
  });
  return [
    table(['Standard shot', 'Textbook lands short by', 'Hitlab misses by'], standard),
    table(
      [
        'Seeded shots',
        'Shots',
        'Capped scenes',
        'Textbook median',
        'Textbook worst',
        'Hitlab median',
        'Hitlab worst',
      ],
      seeded,
    ),
    table(['With drag and wind', 'Shots', 'Hitlab median', 'Hitlab worst'], inAir),
    table(
      ['Median and worst miss', 'One setting hidden', 'All hidden', 'One hidden, two decimals'],
      realEngines.map((engine) => [label(engine), ...fittedMisses(engine)]),
    ),
    ...grenadeTables(label),
  ].join('\n\n');
}
