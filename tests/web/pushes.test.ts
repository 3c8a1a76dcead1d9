// Impact's figures "for your engine", given to each real engine's own calls.
import { describe, expect, test } from 'vitest';
import { loadPageLab } from '../../web/src/core/lab.js';
import { subtract } from '../engines/adapter.mjs';
import { realEngines } from '../engines/index.mjs';
import { profileOf } from '../engines/shots.mjs';
import { expectToContain, lab } from './support.js';

const pageLab = await loadPageLab();
const STILL = [0, 0, 0];
const MASS = 5;

const scaled = (factor, vector) => vector.map((part) => factor * part);

/** Pushes a free body at rest, and gives its spin after one tick and its velocity over the next. */
function pushed(engine, { kind, size, direction = [1, 0, 0], point = STILL, solid, tickRate }) {
  const launch = { origin: STILL, velocity: STILL, gravity: 0, damping: 0, tickRate };
  return engine.withBody({ ...launch, solid: { mass: MASS, ...solid } }, (body) => {
    const release = body.pushes[kind](scaled(size, direction), point);
    body.step();
    if (typeof release === 'function') release();
    const [spin, before] = [body.spin(), body.position()];
    body.step();
    return { spin, velocity: scaled(tickRate, subtract(body.position(), before)) };
  });
}

describe.each(realEngines)('in the real $key', (engine) => {
  const { key } = engine;
  const profile = profileOf(lab, key);
  const metre = 1 / profile.metresPerUnit;
  const kinds = engine.withBody({ origin: STILL, velocity: STILL, gravity: 0, tickRate: 60 }, (body) =>
    Object.keys(body.pushes),
  );
  const impulse = 10 * metre;
  // Havok keeps only about three digits of a body's inverse mass.
  const tolerance = key === 'havok' ? 1.5e-3 : 1e-4;

  test('the page offers the kinds of push that the engine has a call for', () => {
    const { takesImpulse, forceTime } = pageLab.pushFacts({ engine: key });
    expect([takesImpulse, forceTime !== '']).toEqual([kinds.includes('impulse'), kinds.includes('force')]);
  });

  test.each(kinds.flatMap((kind) => [undefined, 144].map((tickRate) => ({ kind, tickRate }))))(
    'the $kind gives 2 m/s, at a tick rate of $tickRate',
    ({ kind, tickRate }) => {
      const size = lab.engineImpulse({ engine: key, impulse, mass: MASS, tickRate })[kind];
      const real = pushed(engine, {
        kind,
        size,
        solid: { radius: metre },
        tickRate: tickRate ?? profile.tickRate,
      });
      expectToContain(real.velocity, [2 * metre, 0, 0], tolerance);
    },
  );

  const isFlat = profile.dimensions === 2;
  test.each([
    { solid: { size: scaled(metre, [1, 2, 4]) }, point: [-0.5, 0.7, isFlat ? 0 : 1] },
    { solid: { radius: metre }, point: [-0.6, -0.8, 0] },
    { solid: { radius: 0.12 * metre }, point: [-0.119, 0.01, 0] },
  ])('a push off the centre of $solid spins it as the page says', ({ solid, point: inMetres }) => {
    const [point, direction] = [scaled(metre, inMetres), isFlat ? [0.8, 0.6, 0] : [0.6, 0, 0.8]];
    const input = { engine: key, impulse: impulse / 10, mass: MASS, direction, point };
    const object = { shape: solid.size ? 'box' : 'sphere', ...solid };
    const size = lab.engineImpulse(input)[kinds[0]];
    const real = pushed(engine, {
      kind: kinds[0],
      size,
      direction,
      point,
      solid,
      tickRate: profile.tickRate,
    });
    // Within its first tick, a tumbling box has already moved a little of its spin to other axes.
    const off = subtract(pageLab.pushFacts(input, object).spin, real.spin);
    expect(Math.hypot(...off)).toBeLessThanOrEqual(0.003 * Math.hypot(...real.spin));
    expectToContain(real.velocity, lab.impulseResponse(input, object).velocityChange, tolerance);
  });

  test.each([40, 55, 90, 97, 300])('a spin of %d rad/s has a warning if the engine caps it', (wanted) => {
    const solid = { radius: 0.1 * metre };
    const object = { shape: 'sphere', ...solid };
    const glancing = { engine: key, mass: MASS, point: [0, -solid.radius, 0] };
    const perImpulse = lab.impulseResponse({ ...glancing, impulse: 1 }, object).angularVelocityChange[2];
    const input = { ...glancing, impulse: perImpulse ? wanted / perImpulse : 1 };
    const size = lab.engineImpulse(input)[kinds[0]];
    const real = pushed(engine, { ...glancing, kind: kinds[0], size, solid, tickRate: profile.tickRate });
    const isCapped = real.spin[2] < 0.99 * pageLab.pushFacts(input, object).spin[2];
    const { warnings } = lab.impulseResponse(input, object);
    expect(warnings.some(({ code }) => code === 'spin-cap')).toBe(isCapped);
  });
});

test.each([
  [{}, 500, 2],
  [{ engine: 'godot' }, 600, 2],
  [{ engine: 'godot', tickRate: 50 }, 500, 2],
  [{ engine: 'unity' }, 500, 2],
  [{ engine: 'roblox' }, 2400, 2],
  [{ engine: 'matter' }, 600e-6, 2 / 60],
  [{ engine: 'minecraft-arrow' }, 200, 2 / 20],
])('an impulse of 10 on a mass of 5 with %j', (given, force, velocityChange) => {
  const push = lab.engineImpulse({ impulse: 10, mass: 5, ...given });
  expect(push.force / force).toBeCloseTo(1, 12);
  expect(push.velocityChange).toBeCloseTo(velocityChange, 12);
});

test('a push out of a 2D engine’s plane, or past its speed cap, gets a warning', () => {
  const codes = (input) => lab.impulseResponse(input).warnings.map(({ code }) => code);
  expect(codes({ engine: 'box2d', direction: [1, 0, 1] })).toEqual(['third-axis']);
  expect(codes({ engine: 'box2d', impulse: 601 })).toEqual(['speed-cap']);
  expect(codes({ engine: 'box2d', impulse: 599 })).toEqual([]);
});
