// Exported GDScript in the real Godot 4, driven only by the lines of its own opening comment.
import { exportCode } from 'hitlab';
import { describe, expect, test } from 'vitest';
import { distance } from '../engines/adapter.mjs';
import { GODOT_4_BACK_ENDS, hasGodot4, startGodot4, useLinesOf } from '../export-tools.mjs';
import { lab } from './support.js';

const TICKS = 90;
const SHOTS = [
  [{}],
  [{ damping: 0 }, ['launchVelocity']],
  [{ damping: 0.6, gravityScale: 0.5 }],
  [{ drag: 0.01, wind: [-4, 0, 0], barrelLength: 1 }],
  [{ thrust: 12, burnTime: 0.5, fallGravityScale: 1.5 }],
  [{ motion: 'script', drag: 0.01 }],
];

const indented = (code, tabs) => code.replace(/^/gm, '\t'.repeat(tabs));

/** A node that makes a body inside _physics_process, as a game does, and prints a vector after some ticks. */
function userScript({ size, source, atStart, eachTick = '', moves = 'RigidBody', report, variables = '' }) {
  const [, name] = /class_name (\w+)/.exec(source);
  return `extends ${moves === 'CharacterBody' ? `CharacterBody${size}D` : `Node${size}D`}
const ${name} = preload("res://${name}.gd")
${variables}
var body := RigidBody${size}D.new()
var ticks := 0
var age := 0.0
func _physics_process(_delta):
\tif ticks == 0:
\t\tvar shape := CollisionShape${size}D.new()
\t\tshape.shape = ${size === 2 ? 'CircleShape2D' : 'SphereShape3D'}.new()
\t\tbody.add_child(shape)
\t\tbody.mass = 2.0
\t\tbody.collision_mask = 0
\t\tbody.collision_layer = 0
\t\tvar spawn_point := Vector${size}.ZERO
${indented(atStart, 2)}
\t\tbody.position = spawn_point
\t\tget_parent().add_child(body)
\tif ticks == ${TICKS}:
\t\tvar result = ${report}
\t\tprint("=", [result.x, result.y, ${size === 2 ? 0 : 'result.z'}])
\tage = ticks / 60.0
${indented(eachTick, 1)}
\tticks += 1
`;
}

describe.skipIf(!hasGodot4).each(GODOT_4_BACK_ENDS)(
  'in Godot 4, on $backEnd',
  ({ engine, size, metre, settings }) => {
    const vector = (parts) => `Vector${size}(${parts.slice(0, size)})`;
    const target = [30 * metre, 2 * metre, size === 3 ? 5 : 0];
    const scene = `var origin := Vector${size}.ZERO
var target := ${vector(target)}
var target_velocity := Vector${size}.ZERO
var shooter_velocity := Vector${size}.ZERO`;

    function shooter([more, only], index) {
      const inUnits = {
        drag: (more.drag ?? 0) / metre,
        thrust: (more.thrust ?? 0) * metre,
        barrelLength: (more.barrelLength ?? 0) * metre,
      };
      const input = {
        engine,
        mode: 'time',
        time: TICKS / 60,
        target,
        ...more,
        ...inUnits,
        wind: more.wind?.map((part) => part * metre),
      };
      const { source } = exportCode(lab, 'aim', input, 'gdscript', { name: `Gun${index}`, only });
      const [atStart, ...later] = useLinesOf(source).map(({ code }) => code);
      const mover = more.motion
        ? { moves: 'CharacterBody', report: 'global_position' }
        : { report: 'body.global_position' };
      return { size, source, variables: scene, atStart, eachTick: later.at(-1), ...mover };
    }

    function pusher(calculator, input, variables) {
      const { source } = exportCode(lab, calculator, { engine, ...input }, 'gdscript');
      const still = 'body.gravity_scale = 0.0\nbody.linear_damp_mode = body.DAMP_MODE_REPLACE';
      const eachTick = ['if ticks == 2:', ...useLinesOf(source).map(({ code }) => indented(code, 1))].join(
        '\n',
      );
      return {
        size,
        source,
        variables: `var health := 100.0\nvar point := Vector${size}.ZERO\n${variables}`,
        atStart: still,
        eachTick,
        report: 'body.linear_velocity * body.mass',
      };
    }

    test('the lines of use hit within 1 mm, and push by the page’s impulse', { timeout: 180_000 }, () => {
      const blast = { model: 'radial', innerRadius: metre, maxDistance: 9 * metre, impulse: 10 * metre };
      const users = [
        ...SHOTS.map(shooter),
        pusher('explosion', blast, `var centre := ${vector([-5 * metre, 0, 0])}`),
        pusher(
          'impact',
          { magnitude: 10 * metre, restitution: 0, maxDistance: 50 },
          `var normal := Vector${size}.LEFT\nvar mass := 70.0\nvar character := CharacterBody${size}D.new()\nvar angle := 0.0\nvar distance := 25.0`,
        ),
      ];
      const files = users.flatMap((user, index) => [
        [`${/class_name (\w+)/.exec(user.source)[1]}.gd`, user.source],
        [`user${index}.gd`, userScript(user)],
      ]);
      const main = `extends Node
var ticks := 0
func _ready():
\tfor index in ${users.length}: add_child(load("res://user%d.gd" % index).new())
func _physics_process(_delta):
\tticks += 1
\tif ticks > ${TICKS + 3}: get_tree().quit()
`;
      const output = startGodot4({ ...Object.fromEntries(files), 'main.gd': main }, settings);
      const results = [...output.matchAll(/^=(.*)/gm)].map(([, line]) => JSON.parse(line));
      const expected = [...SHOTS.map(() => target), [5 * metre, 0, 0], [5 * metre, 0, 0]];
      expect(results).toHaveLength(expected.length);
      const errors = results.map((result, index) => distance(result, expected[index]) / metre);
      expect(Math.max(...errors), String(errors)).toBeLessThan(1e-3);
    });

    test('a new project has the profile’s gravity, damping and tick rate', { timeout: 180_000 }, () => {
      const names = [
        `${size}d/default_gravity`,
        `${size}d/default_linear_damp`,
        'common/physics_ticks_per_second',
      ];
      const values = names.map((name) => `ProjectSettings.get_setting("physics/${name}")`);
      const main = `extends Node\nfunc _ready():\n\tprint("=", [${values}])\n\tget_tree().quit()\n`;
      const { gravity, damping, tickRate } = lab.engines.find(({ key }) => key === engine);
      expect(JSON.parse(/^=(.*)/m.exec(startGodot4({ 'main.gd': main }, settings))[1])).toEqual([
        gravity,
        damping,
        tickRate,
      ]);
    });
  },
);
