// Compiles or runs every line that an export's opening comment offers, with all exports side by side.
import { exportCode } from 'hitlab';
import { describe, expect, test } from 'vitest';
import { loadGml, startCpp, startCSharp, startLuau, useLinesOf, whySkip } from '../export-tools.mjs';
import { CPP_ENGINES, CPP_SCOPES, CSHARP_ENGINES, ROBLOX } from './export-engine-mocks.js';
import { lab } from './support.js';

const AIM = { mode: 'time', time: 1 };
const VECTORS = [
  'origin',
  'target',
  'targetVelocity',
  'shooterVelocity',
  'spawnPoint',
  'position',
  'velocity',
];
const HIT = ['point', 'normal', 'centre'];

/** One of each kind for an engine, and those whose units and axes its lines convert. The first engine's have no name. */
function exportsFor(language, engines) {
  return engines.flatMap((engine, engineIndex) =>
    [
      ['aim', { engine, ...AIM }],
      ['impact', { engine }],
      ['explosion', { engine, impulse: 500, lift: 2 }],
      ['weapon', { engine }],
      ['aim', { engine, ...AIM, thrust: 1, burnTime: 1, maxSpeed: 1e5, fallGravityScale: 2 }],
      ['aim', { engine, ...AIM, motion: 'script', thrust: 1, burnTime: 1 }],
      ['aim', { engine, ...AIM, drag: 1e-4, barrelLength: 1 }],
      ['aim', { engine, ...AIM, motion: 'script', barrelLength: 1, bounce: {} }],
      ...(engineIndex === 0
        ? [
            ['impact', {}],
            ['explosion', { impulse: 500 }],
            ['explosion', { engine: 'unreal-chaos', impulse: 500 }],
          ]
        : []),
    ].map(([calculator, input], index) => {
      const name = engineIndex === 0 && index < 4 ? undefined : `Gun${engineIndex}_${index}`;
      const { source } = exportCode(lab, calculator, input, language, { name });
      const module = name ?? calculator[0].toUpperCase() + calculator.slice(1);
      const size = lab.engines.find(({ key }) => key === engine).dimensions;
      return {
        engine,
        size,
        module,
        source,
        code: useLinesOf(source)
          .map(({ code }) => code)
          .join('\n'),
      };
    }),
  );
}

describe('the lines of use', { timeout: 120_000 }, () => {
  test('compile in C++', async () => {
    const exports = exportsFor('cpp', Object.keys(CPP_SCOPES));
    const users = exports.map(({ engine, code }, index) => {
      const [vector, objects] = CPP_SCOPES[engine];
      const members = `${vector} ${[...VECTORS, ...HIT]}; float age, angle, distance, health; ${objects}`;
      return `struct User${index} { ${members}\nvoid use() {\n${code}\n} };`;
    });
    expect(users.join('')).toContain('LaunchCharacter');
    await startCpp([CPP_ENGINES, ...exports.map(({ source }) => source), ...users].join('\n'), false);
  });

  test('compile in C#, with nullable references on', async ({ skip }) => {
    if (whySkip('csharp')) skip(whySkip('csharp'));
    const exports = exportsFor('csharp', ['unity', 'unity-2d', 'godot', 'godot-2d']);
    const files = exports.flatMap(({ engine, size, source, code }, index) => {
      const [space, base, body] = engine.startsWith('godot')
        ? [
            'Godot',
            `CharacterBody${size}D`,
            `RigidBody${size}D body = new(); public CharacterBody${size}D character = new()`,
          ]
        : ['UnityEngine', 'object', `Rigidbody${size === 2 ? '2D' : ''} body = new()`];
      const members = `public Vector${size} ${[...VECTORS, ...HIT]}; public float age, angle, distance, health, mass; public ${body};`;
      const user = `using ${space};\npublic class User${index} : ${base} { ${members}\npublic void Use() {\n${code}\n} }`;
      return [
        [`export${index}.cs`, source],
        [`user${index}.cs`, user],
      ];
    });
    expect(files.join('')).toMatch(/ForceMode2D.*MoveAndSlide/s);
    await startCSharp({ 'engines.cs': CSHARP_ENGINES, ...Object.fromEntries(files) }, false);
  });

  test('wake a resting body in Bullet before they push it', () => {
    for (const { code } of exportsFor('cpp', ['bullet']).filter(({ code }) => /body->(apply|set)/.test(code)))
      expect(code).toMatch(/activate\(\);\s*body->(apply|set)/);
    expect.hasAssertions();
  });

  test.each([
    [{}, ['launchVelocity']],
    [{ drag: 0.001, wind: [-40, 0, 0] }, undefined],
  ])('hit in GML with %j, stepped as GameMaker steps an instance', (air, only) => {
    const input = {
      engine: 'gamemaker',
      gravity: 1800,
      mode: 'time',
      time: 1,
      target: [400, -50, 0],
      ...air,
    };
    const { source } = exportCode(lab, 'aim', input, 'gml', { only });
    const [launch, eachStep] = useLinesOf(source).map(({ code }) => code);
    const still = { x: 0, y: 0 };
    const shot = { ...still, hspeed: 0, vspeed: 0, gravity: 0, gravity_direction: 0 };
    const scene = {
      _origin: still,
      _target: { x: 400, y: -50 },
      _target_velocity: still,
      _shooter_velocity: still,
    };
    const evaluate = loadGml(source, Object.assign(shot, scene));
    evaluate(launch);
    for (let step = 0; step < 60; step++) {
      evaluate(eachStep ?? '');
      shot.vspeed += shot.gravity;
      Object.assign(shot, { x: shot.x + shot.hspeed, y: shot.y + shot.vspeed });
    }
    expect([shot.gravity, shot.gravity_direction]).toEqual([0.5, 270]);
    expect(Math.hypot(shot.x - 400, shot.y + 50)).toBeLessThan(1e-6);
  });

  test('run in Luau', () => {
    const exports = exportsFor('luau', ['roblox']);
    const main = `${ROBLOX}
${[...VECTORS, ...HIT].map((name, index) => `${name} = Vector3.new(${index}, 1, 1)`).join('\n')}
age, angle, distance, vectorForce = 0.5, 10, 3, {}
part = { AssemblyLinearVelocity = velocity, AssemblyMass = 2, Position = position }
function part:ApplyImpulseAtPosition(impulse, at) assert(impulse.Z and at.Z) end
humanoid = { TakeDamage = function(_, amount) assert(amount > 0) end }
${exports.map(({ module, code }) => `do local ${module} = require("${module}")\n${code}\nprint("done") end`).join('\n')}
assert(vectorForce.Force.X < 0 and part.AssemblyLinearVelocity.Y > 90)`;
    const modules = Object.fromEntries(exports.map(({ module, source }) => [module, source]));
    expect(startLuau(main, modules).match(/^done$/gm)).toHaveLength(exports.length);
  });
});

test('no variable in GDScript shadows a property of a body or an area', () => {
  const properties =
    /^(gravity|velocity|position|mass|scale|basis|rotation|transform|name|owner|priority|visible|offset)$/;
  const inputs = lab.parameters.AimInput.find(({ key }) => key === 'mode').choices.flatMap(({ key: mode }) =>
    [
      {},
      { thrust: 1, burnTime: 1, maxSpeed: 99, fallGravityScale: 2 },
      { drag: 0.01, barrelLength: 1 },
      { drag: 0.01, engine: 'godot', motion: 'script' },
    ].map((more) => ({
      mode,
      ...more,
    })),
  );
  const sources = inputs.map((input) =>
    exportCode(lab, 'aim', input, 'gdscript').source.replace(/^#.*/gm, ''),
  );
  const variables = sources.flatMap((source) =>
    [...source.matchAll(/(?:var |for |\(|, )(\w+)(?::| =| in)/g)].map(([, name]) => name),
  );
  expect(variables).toContain('shot_velocity');
  expect(variables.filter((name) => properties.test(name))).toEqual([]);
});
