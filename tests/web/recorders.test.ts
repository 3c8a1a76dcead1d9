// Runs or compiles the recorder of every engine, and fits what it prints.
import { readFlightLog } from 'hitlab';
import { describe, expect, test } from 'vitest';
import { recorderFor } from '../../web/src/calculators/projectile/miss/recorder.js';
import { realEngines } from '../engines/index.mjs';
import { startCpp, startCSharp, startGodot, startLuau, whySkip } from '../export-tools.mjs';
import { CPP_ENGINES, CPP_SCOPES, CSHARP_ENGINES, ROBLOX } from './export-engine-mocks.js';
import { lab } from './support.js';

const sourceFor = (engine, motion = 'body') => recorderFor({ engine, motion }).source;

/** The declaration, and the lines that go before each step. */
const partsOf = (engine, motion?) => sourceFor(engine, motion).split('\n\n');

function changesIn(output, believed) {
  const { velocity, samples, warnings } = readFlightLog(output);
  const fit = lab.fitFlight(believed, { velocity }, samples);
  expect([fit.error, warnings, fit.warnings]).toEqual([undefined, [], []]);
  expect(fit.time).toBeGreaterThan(2.9);
  return Object.fromEntries(fit.changes.map(({ field, to }) => [field, to]));
}

describe('the recorder', { timeout: 120_000 }, () => {
  test.for([
    ['godot', 'GodotPhysics', { order: 'move-damp-gravity' }],
    // Bullet damps on the first tick, and leaves out only gravity.
    ['godot', 'Bullet', { order: 'damp-move-gravity', gravity: expect.closeTo(9.8 / (1 - 0.1 / 60), 3) }],
    ['godot-2d', 'GodotPhysics', {}],
  ])('in real %s 3, on %s, finds what its first tick skips', ([engine, backEnd, changes], { skip }) => {
    if (whySkip('gdscript')) skip(whySkip('gdscript'));
    const [flat, ball, velocity, gravity] =
      engine === 'godot'
        ? ['', 'Sphere', 'Vector3(12, 10, 3)', 9.8]
        : ['2D', 'Circle', 'Vector2(120, -100)', 98];
    const main = `extends SceneTree
var ticks = 0
func _iteration(_delta):
	ticks += 1
	if ticks == 3:
		var body = RigidBody${flat}.new()
		var shape = CollisionShape${flat}.new()
		shape.shape = ${ball}Shape${flat}.new()
		body.add_child(shape)
		root.add_child(body)
		body.linear_velocity = ${velocity}
		body.add_child(preload("res://recorder.gd").new())
	if ticks > 200: quit()
`;
    const output = startGodot({
      'main.gd': main,
      'recorder.gd': sourceFor(engine),
      'project.godot': `[physics]\n3d/physics_engine="${backEnd}"`,
    });
    expect(changesIn(output, { engine, gravity })).toEqual(changes);
  });

  test.each(realEngines.filter(({ key }) => ['rapier', 'cannon', 'matter', 'phaser'].includes(key)))(
    'in real $key finds a hidden gravity',
    (engine) => {
      const game = {
        engine: engine.key,
        up: 'y',
        gravity: 12,
        tickRate: 60,
        damping: engine.dampingFor(0.1),
      };
      const [declaration, lines] = partsOf(engine.key);
      const printed = [];
      engine.withBody({ ...game, origin: [1, 2, 3], velocity: [12, 10, 0] }, (body) => {
        const scope = {
          ...body.scope,
          dt: 1 / 60,
          console: { log: (...words) => printed.push(words.join(' ')) },
        };
        const record = new Function(...Object.keys(scope), `${declaration}\nreturn () => {\n${lines}\n}`)(
          ...Object.values(scope),
        );
        for (let tick = 0; tick < 200; tick++) {
          record();
          body.step();
        }
      });
      expect(changesIn(printed.join('\n'), { ...game, gravity: 9.81 })).toEqual({ gravity: 12 });
    },
  );

  test('for Unity runs in C#, whatever the decimal mark', async ({ skip }) => {
    if (whySkip('csharp')) skip(whySkip('csharp'));
    const main = `using UnityEngine;
public class Shot {
${sourceFor('unity')}
${sourceFor('unity-2d')}
  public void Script(Vector3 position, Vector3 velocity, float dt) {\n${sourceFor('unity', 'script')}\n}
  static void Main() {
    System.Globalization.CultureInfo.CurrentCulture = new System.Globalization.CultureInfo("de-DE");
    var body = new Rigidbody { linearVelocity = new Vector3(12, 10, 3) };
    for (var recorder = new Shot().RecordFlight(body); recorder.MoveNext();) {
      body.linearVelocity += new Vector3(0, -20, 0) * Time.fixedDeltaTime;
      body.position += body.linearVelocity * Time.fixedDeltaTime;
    }
  }
}`;
    const output = await startCSharp({ 'engines.cs': CSHARP_ENGINES, 'main.cs': main });
    expect(changesIn(output, { engine: 'unity' })).toEqual({ gravity: 20 });
  });

  test('for Roblox runs in Luau', () => {
    const main = `${ROBLOX}
local part = { Parent = true, AssemblyCenterOfMass = Vector3.new(0, 5, 0), AssemblyLinearVelocity = Vector3.new(40, 90, 10) }
local function step()
  part.AssemblyLinearVelocity = part.AssemblyLinearVelocity - Vector3.new(0, 50 / 240, 0)
  part.AssemblyCenterOfMass = part.AssemblyCenterOfMass - part.AssemblyLinearVelocity / -240
  return 1 / 240
end
game = { GetService = function() return { PostSimulation = { Wait = step } } end }
${sourceFor('roblox')}
recordFlight(part)`;
    expect(changesIn(startLuau(main), { engine: 'roblox', motion: 'script', tickRate: 240 })).toEqual({
      gravity: 50,
    });
  });

  test('compiles in C++', async () => {
    const users = Object.entries(CPP_SCOPES)
      .filter(([engine]) => lab.engines.find(({ key }) => key === engine).language === 'cpp')
      .flatMap(([engine, [vector, objects]]) =>
        ['body', 'script'].map((motion) => {
          const parts = partsOf(engine, motion);
          // The constructor's lines set members that are no part of the recording.
          const [members, ...statements] = parts.filter((part) => !part.includes('PrimaryActorTick'));
          return `${objects} ${vector} position, velocity; float dt, DeltaTime;\n${members}\nvoid use() {\n${statements.join('\n')}\n}`;
        }),
      );
    expect(users.join('')).toMatch(/UE_LOG.*b2Body_GetPosition/s);
    const structs = users.map((user, index) => `struct User${index} { ${user} };`);
    await startCpp(['#include <cstdio>', CPP_ENGINES, ...structs].join('\n'), false);
  });
});
