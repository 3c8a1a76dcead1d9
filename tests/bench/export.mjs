import { exportCode, load } from '../../dist/index.js';
import { loadTypeScript, startGodot, startLua, whySkip } from '../export-tools.mjs';
import { scatteredTargets } from './inputs.mjs';
import { duration, figure, holds, table } from './markdown.mjs';
import { race } from './timing.mjs';

const COUNT = 64;
const SHOT = { engine: 'godot', speed: 25 };
const [STILL, MOVING] = [
  [0, 0, 0],
  [3, 0, 1],
];
const numbers = scatteredTargets(COUNT, 30);
const TARGETS = Array.from({ length: COUNT }, (_, index) => [...numbers.subarray(3 * index, 3 * index + 3)]);

/** A name, what is tuned, the target's velocity, and the most that a call may cost in textbook formulas. */
const CALLS = [
  ['Still, low arc', { arc: 'low' }, STILL, 30],
  ['Still, high arc', {}, STILL, 30],
  ['Moving, low arc', { arc: 'low' }, MOVING, 60],
  ['Moving, high arc', {}, MOVING, 60],
  ['Moving, given pitch', { mode: 'angle' }, MOVING, 60],
  ['Moving, given peak', { mode: 'apex' }, MOVING, 60],
  ['Moving, low arc, drag', { arc: 'low', drag: 0.005 }, MOVING],
  ['Moving, high arc, drag', { drag: 0.005 }, MOVING],
];

function textbookVelocity(origin, target) {
  const gravity = 9.8;
  const { speed } = SHOT;
  const x = target[0] - origin[0];
  const y = target[1] - origin[1];
  const z = target[2] - origin[2];
  const range = Math.sqrt(x * x + z * z);
  const discriminant =
    speed * speed * speed * speed - gravity * (gravity * range * range + 2 * y * speed * speed);
  if (discriminant < 0) return null;
  const pitch = Math.atan((speed * speed - Math.sqrt(discriminant)) / (gravity * range));
  const lateral = (speed * Math.cos(pitch)) / range;
  return [lateral * x, speed * Math.sin(pitch), lateral * z];
}

/** Milliseconds for each call. Both scripts go through the targets until half a second has passed. */
const SCRIPTS = {
  gdscript: (source, velocity) =>
    startGodot({
      'aim.gd': source,
      'main.gd': `extends SceneTree
func _init():
\tquit()
\tvar aim = load("res://aim.gd")
\tvar start = OS.get_ticks_usec()
\tvar calls = 0.0
\twhile OS.get_ticks_usec() - start < 500000:
\t\tfor target in [${TARGETS.map((target) => `Vector3(${target})`)}]:
\t\t\taim.solve_shot(Vector3.ZERO, target, Vector3(${velocity}))
\t\t\tcalls += 1
\tprint("=", (OS.get_ticks_usec() - start) / calls / 1000)
`,
    }),
  luau: (source, velocity) =>
    startLua({
      'aim.lua': source,
      'main.lua': `Vector3 = { new = function(x, y, z) return { X = x, Y = y, Z = z } end }
local aim, origin, velocity = require("aim"), Vector3.new(0, 0, 0), Vector3.new(${velocity})
local targets = { ${TARGETS.map((target) => `Vector3.new(${target})`)} }
local start, calls = os.clock(), 0
while os.clock() - start < 0.5 do
  for _, target in ipairs(targets) do aim.solveShot(origin, target, velocity) end
  calls = calls + #targets
end
print("=" .. (os.clock() - start) / calls * 1000)`,
    }),
};

async function row(lab, [name, settings, velocity, most]) {
  const sourceIn = (language) => exportCode(lab, 'aim', { ...SHOT, ...settings }, language).source;
  const { solveShot } = loadTypeScript(sourceIn('typescript'));
  const [ours, textbook] = await race([
    () => TARGETS.map((target) => solveShot(STILL, target, velocity)),
    () => TARGETS.map((target) => textbookVelocity(STILL, target)),
  ]);
  const scripts = Object.entries(SCRIPTS).map(([language, run]) =>
    whySkip(language)
      ? 'not installed'
      : duration(Number(/^=(.*)$/m.exec(run(sourceIn(language), velocity))[1])),
  );
  const ratio = ours / textbook;
  const times = [ours, textbook].map((time) => duration(time / COUNT));
  return [
    name,
    ...times,
    `${figure(ratio)}x`,
    ...(most ? [`${most}x`, holds(ratio <= most)] : ['none', '']),
    ...scripts,
  ];
}

export async function* measure() {
  const lab = await load();
  const rows = [];
  for (const call of CALLS) rows.push(await row(lab, call));
  const header = ['Target', 'Node', 'Textbook', 'Cost', 'At most', 'Holds', 'GDScript', 'Lua'];
  yield table('One exported `solveShot`, at 25 m/s in Godot’s rule', header, rows);
}
