// Exported TypeScript, driven only by the lines of its own opening comment.
import { transformSync } from 'esbuild';
import { exportCode } from 'hitlab';
import { describe, expect, test } from 'vitest';
import { pickArc } from '../../web/src/core/arcs.js';
import { tables } from '../../web/src/core/tables.js';
import { withDefaults } from '../../web/src/export/inputs.js';
import { between, distance } from '../engines/adapter.mjs';
import { realEngines } from '../engines/index.mjs';
import { planck } from '../engines/planck.mjs';
import { rapier } from '../engines/rapier.mjs';
import { seededScenes, targetAt } from '../engines/shots.mjs';
import { loadTypeScript, useLinesOf } from '../export-tools.mjs';
import { wrapperScope } from './export-engine-mocks.js';
import { expectToContain, lab } from './support.js';

const WRAPPED = ['havok', 'cocos'];
const CPP_ONLY = ['physx', 'box2d-3'];
const STILL = [0, 0, 0];

/** An export's functions, and each group of its lines as a function of the names that it uses. */
function exported(calculator, input) {
  const { source } = exportCode(lab, calculator, input, 'typescript');
  const functions = loadTypeScript(source);
  const groups = useLinesOf(source).map(({ code }) => {
    const lines = new Function('scope', `with (scope) { ${transformSync(code, { loader: 'ts' }).code} }`);
    return (scope) => lines(Object.assign(scope, functions));
  });
  return { functions, groups };
}

/** How far the real shot is from its target at the hit, and from its preview at worst. */
function fire(engine, input) {
  const {
    functions,
    groups: [launch, eachStep],
  } = exported('aim', input);
  const { origin, target, targetVelocity, shooterVelocity, tickRate } = input;
  const { velocity, time } = functions.solveShot(origin, target, targetVelocity, shooterVelocity);
  const preview = functions.previewPoints(origin, velocity, time, 9, shooterVelocity);
  // The exported force applies any gravity scale.
  return engine.withBody(
    { ...input, gravityScale: undefined, origin: preview[0], velocity: STILL },
    (body) => {
      const scope = { ...body.scope, ...input, spawnPoint: preview[0] };
      launch(scope);
      const path = [body.position()];
      while (path.length < time * tickRate + 2) {
        eachStep?.({ ...scope, age: (path.length - 1) / tickRate });
        body.step();
        path.push(body.position());
      }
      const realAt = (at) =>
        between(...path.slice(Math.floor(at * tickRate)).slice(0, 2), (at * tickRate) % 1);
      const offPreview = preview.map((point, index) => distance(point, realAt((time * index) / 8)));
      return [distance(realAt(time), targetAt(input, time)), Math.max(...offPreview)];
    },
  );
}

describe.each(realEngines.filter(({ key }) => ![...WRAPPED, ...CPP_ONLY].includes(key)))(
  'in the real $key',
  (engine) => {
    const allowed = engine.bits === 32 ? 5e-3 : 1e-6;

    test.each([false, true])(
      'a turret hits a moving target along its preview (air and barrel: %s)',
      { timeout: 120_000 },
      (inAir) => {
        const scenes = seededScenes(lab, engine, { inAir, count: 8 }).filter(({ capped }) => !capped);
        const inputs = scenes.flatMap(({ input, shots }) =>
          ['low', 'high']
            .slice(0, shots.length)
            .map((arc) => ({ ...input, arc, barrelLength: inAir ? 0.5 : 0 })),
        );
        const gaps = inputs
          .filter(({ arc: _, ...input }) => lab.aim(input).ok)
          .map((input) => fire(engine, input));
        expect(gaps.length).toBeGreaterThan(45);
        expect(Math.max(...gaps.flat())).toBeLessThan(allowed);
      },
    );

    test('an impact changes the velocity by its impulse over the mass', () => {
      const {
        groups: [push],
      } = exported('impact', { engine: engine.key, magnitude: 0.01, angle: 0, restitution: 0 });
      engine.withBody({ origin: STILL, velocity: STILL, gravity: 0, damping: 0, tickRate: 60 }, (body) => {
        push({ ...body.scope, angle: 0, distance: 25, normal: [-1, 0, 0], point: STILL });
        body.step();
        // Half of the magnitude is left at half of the max distance.
        expect((body.position()[0] * 60 * body.mass()) / 0.005).toBeCloseTo(1, 4);
      });
    });
  },
);

describe.each([rapier, planck])(
  'with its exported force in the real $key',
  { timeout: 120_000 },
  (engine) => {
    const SCENE = {
      origin: [0, 1, 0],
      targetVelocity: [-2, 0.5, 0],
      shooterVelocity: [1, 0, 0],
      gravity: 9.81,
      tickRate: 60,
      speed: 18,
    };

    test.each([
      { gravityScale: 0.4, damping: 0.2 },
      { thrust: 40, burnTime: 0.5, damping: 0.2 },
      { thrust: 15, drag: 0.01, wind: [3, 0, 0], damping: 0.1 },
      { thrust: 50, maxSpeed: 45, gravityScale: 0, damping: 0 },
      { fallGravityScale: 2.5, damping: 0.1 },
      { fallGravityScale: 1.5, maxFallSpeed: 8, damping: 0 },
      // With one solver iteration, Rapier moves once a tick as planck does, so damping can't part it from the limits.
      { thrust: 30, burnTime: 1, maxSpeed: 25, maxFallSpeed: 10, damping: 0.3, subSteps: 1 },
    ])('a shot with %j flies within 5 mm of its preview, and misses by what aim says', (modifiers) => {
      for (const [arc, target] of [
        ['low', [20, 2, 0]],
        ['high', [20, 2, 0]],
        ['low', [-12, -6, 0]],
      ]) {
        const input = { engine: engine.key, ...SCENE, ...modifiers, target };
        const { miss } = pickArc(lab.aim(input).shots, arc, withDefaults(tables.AimInput, input));
        const [realMiss, offPreview] = fire(engine, { ...input, arc });
        expect(Math.abs(realMiss - miss)).toBeLessThan(5e-3);
        expect(offPreview).toBeLessThan(5e-3);
      }
    });
  },
);

test.each(WRAPPED)('the lines for %s pass its body the velocity, force and impulse', (engine) => {
  const input = { engine, drag: 0.01, mode: 'time', target: [20, 0, 5] };
  const { given, scope } = wrapperScope(engine);
  const scene = { origin: STILL, target: input.target, targetVelocity: STILL, shooterVelocity: STILL };
  for (const lines of exported('aim', input).groups) lines({ ...scope, ...scene });
  for (const lines of exported('impact', { engine }).groups)
    lines({ ...scope, angle: 15, distance: 10, normal: [0, 1, 0], point: STILL });
  const [{ velocity, speed }] = lab.aim(input).shots;
  expectToContain(
    given,
    {
      setLinearVelocity: velocity,
      applyForce: velocity.map((part) => -2 * 0.01 * speed * part),
      applyImpulse: [0, -lab.impact({}).impulse, 0],
    },
    1e-6,
  );
});

test('a script’s lines carry its shot to the target', () => {
  const input = { engine: 'rapier', motion: 'script', mode: 'time', time: 2, drag: 0.01, barrelLength: 1 };
  const {
    groups: [launch, tick],
  } = exported('aim', input);
  const scene = { origin: STILL, target: [30, 2, 4], targetVelocity: [1, 0, 2], shooterVelocity: [0, 0, 3] };
  const scope = { ...scene, position: STILL, velocity: STILL };
  launch(scope);
  for (let ticks = 0; ticks < 120; ticks++) tick(scope);
  expect(distance(scope.position, [32, 2, 8])).toBeLessThan(1e-8);
});

test('a blast’s line converts the distance of an engine in other units', () => {
  const { source } = exportCode(lab, 'explosion', {}, 'luau');
  expect(useLinesOf(source)[0].code).toContain('.Magnitude * 0.28)');
  const scope = { health: 100, distance: 5 };
  exported('explosion', { sigma: 5 }).groups[0](scope);
  expect(scope.health).toBeCloseTo(100 - 100 * Math.exp(-0.5), 9);
});

describe('a blast that was tuned in another engine’s units', () => {
  const blast = { model: 'radial', maxDistance: 200, innerRadius: 20, impulse: 500 };

  test('takes and gives the units that its header names', () => {
    const { explosionImpulse } = exported('explosion', { ...blast, engine: 'gamemaker' }).functions;
    expectToContain(explosionImpulse(STILL, [100, 0, 0]), [(500 * 100) / 180, 0, 0]);
  });

  // Each is the same push in metres: five ninths of the impulse, at 3 across and 4 up.
  test.each([
    ['godot-2d', 'box2d', 0.01, 1],
    ['unreal', 'rapier', 0.01, 1],
    ['roblox', 'rapier', 0.28, 21.952],
  ])('in %s, pushes a real body in %s by its lines', (engine, hostKey, metres, kilograms) => {
    const [, push] = exported('explosion', { ...blast, engine, lift: 400 / 3 }).groups;
    const point = [100 * metres, 0, 0];
    const solid = { mass: 1e4, radius: 1 };
    const launch = { origin: point, velocity: STILL, gravity: 0, damping: 0, tickRate: 60, solid };
    const host = realEngines.find(({ key }) => key === hostKey);
    const given = host.withBody(launch, (body) => {
      push({ ...body.scope, centre: STILL, point });
      return body.velocity().map((part) => part * solid.mass);
    });
    const size = 500 * (5 / 9) * metres * kilograms;
    expectToContain(given, [0.6 * size, 0.8 * size, 0], 1e-5);
  });
});

test('an impact’s lines turn kilograms into Roblox’s unit of mass', () => {
  const { code } = useLinesOf(exportCode(lab, 'impact', {}, 'luau').source)[0];
  expect(code).toContain(`distance * 0.28) / ${(0.28 * 21.952).toFixed(5)}`);
});
