// Runs many exported sources in one start of each language's runtime.

import {
  forGodot3,
  hasGodot4,
  loadGml,
  loadTypeScript,
  startCpp,
  startCSharp,
  startGodot,
  startGodot4,
  startLuau,
  whySkip,
} from '../export-tools.mjs';
import { CSHARP_ENGINES, ROBLOX } from './export-engine-mocks.js';

/** The argument for a sweep through a floor at y = 0 and a wall across x. Each runtime defines it. */
export const ROOM = 'room';
export const ROOM_WALL = 12;

/** An item of a project's table. */
interface Item {
  table: string;
  name: string;
}

/** A function's name in camel case, and its arguments. */
export type Call = [name: string, ...args: (number | number[] | Item | typeof ROOM)[]];
export interface Program {
  calculator: 'impact' | 'explosion' | 'aim' | 'weapon' | 'arsenal';
  source: string;
  calls: Call[];
}
/** Every number of a result, with three for each vector, or null for out of reach. */
export type Answer = number[] | null;

const pascal = (name) => name[0].toUpperCase() + name.slice(1);
const snake = (name) => name.replace(/[A-Z]/g, '_$&').toLowerCase();

/** The functions write a function's name, a vector and an item in the language. An item's name comes as a literal. */
function written({ source, calls }: Program, callee, vector, item) {
  const size = source.includes('Vector2') ? 2 : 3;
  const write = (value) => {
    if (Array.isArray(value)) return vector(value.slice(0, size));
    return value.table
      ? item(value.table, JSON.stringify(value.name).replaceAll('\u2028', '\\u2028'))
      : String(value);
  };
  return calls.map(([name, ...args]) => `show(${callee(name)}(${args.map(write).join(', ')}))`);
}

const sweeps = ({ calls }: Program) => calls.flat().includes(ROOM);

function room([x, y], [moveX, moveY]) {
  const [floor, wall] = [y + moveY < 0 ? -y / moveY : 2, x + moveX > ROOM_WALL ? (ROOM_WALL - x) / moveX : 2];
  if (floor < wall) return { share: floor, normal: [0, 1, 0] };
  return wall < 2 ? { share: wall, normal: [-1, 0, 0] } : null;
}

const CPP_ROOM = `std::optional<Contact> room(Vec3d at, Vec3d by) {
  const double floor = at.y + by.y < 0 ? -at.y / by.y : 2, wall = at.x + by.x > ${ROOM_WALL} ? (${ROOM_WALL} - at.x) / by.x : 2;
  if (floor < wall) return Contact{floor, {0, 1, 0}};
  if (wall < 2) return Contact{wall, {-1, 0, 0}};
  return std::nullopt;
}`;

const csharpRoom = (engine, owner) => {
  const [x, y] = engine === 'Godot' ? 'XY' : 'xy';
  return `static ${owner}.Contact? room(Vector3 at, Vector3 by) {
  double floor = at.${y} + by.${y} < 0 ? -at.${y} / by.${y} : 2, wall = at.${x} + by.${x} > ${ROOM_WALL} ? (${ROOM_WALL} - at.${x}) / by.${x} : 2;
  if (floor < wall) return new ${owner}.Contact { Share = floor, Normal = new Vector3(0, 1, 0) };
  if (wall < 2) return new ${owner}.Contact { Share = wall, Normal = new Vector3(-1, 0, 0) };
  return null;
}`;
};

const LUA_ROOM = `local function room(at, by)
  local floor = at.Y + by.Y < 0 and -at.Y / by.Y or 2
  local wall = at.X + by.X > ${ROOM_WALL} and (${ROOM_WALL} - at.X) / by.X or 2
  if floor < wall then return { share = floor, normal = Vector3.new(0, 1, 0) } end
  if wall < 2 then return { share = wall, normal = Vector3.new(-1, 0, 0) } end
end`;

const GODOT_ROOM = `var room = self
func sweep(at, by):
\tvar ground = -at.y / by.y if at.y + by.y < 0 else 2.0
\tvar wall = (${ROOM_WALL} - at.x) / by.x if at.x + by.x > ${ROOM_WALL} else 2.0
\tif ground < wall: return { "share": ground, "normal": Vector3.UP }
\treturn { "share": wall, "normal": Vector3.LEFT } if wall < 2 else null`;

function answersIn(output): Answer[] {
  return [...output.matchAll(/^=(.*)$/gm)].map(([, line]) =>
    line.trim() ? line.trim().split(' ').map(Number) : null,
  );
}

const numbersOf = (value) => (typeof value === 'number' ? [value] : Object.values(value).flatMap(numbersOf));

function runTypeScript(programs: Program[]): Answer[] {
  return programs.flatMap(({ source, calls }) => {
    const exported = loadTypeScript(source);
    const argumentOf = (arg) => (arg === ROOM ? room : arg.table ? exported[arg.table][arg.name] : arg);
    return calls
      .map(([name, ...args]) => exported[name](...args.map(argumentOf)))
      .map((value) => (value === null ? null : numbersOf(value)));
  });
}

function runGml(programs: Program[]): Answer[] {
  const struct = ([x, y, z = 0]) => ({ x, y, z });
  const withDepth = (value) => {
    if (typeof value === 'number') return [value];
    return 'x' in value ? [value.x, value.y, value.z ?? 0] : Object.values(value).flatMap(withDepth);
  };
  const sweep = (at, by) => {
    const contact = room([at.x, at.y], [by.x, by.y]);
    return contact ? { share: contact.share, normal: struct(contact.normal) } : undefined;
  };
  return programs.flatMap(({ source, calls }) => {
    const evaluate = loadGml(source);
    const argumentOf = (arg) => {
      if (arg.table) return evaluate(`global.${arg.table}`)[arg.name];
      return arg === ROOM ? sweep : Array.isArray(arg) ? struct(arg) : arg;
    };
    return calls
      .map(([name, ...args]) => evaluate(snake(name))(...args.map(argumentOf)))
      .map((value) => (value === undefined ? null : withDepth(value)));
  });
}

async function runCpp(programs: Program[]) {
  const units = programs.map((program, index) => {
    const calls = written(
      program,
      String,
      (parts) => `{${parts}}`,
      (table, name) => `${table}.at(${name.replaceAll('?', '\\?')})`,
    );
    return `namespace unit${index} {\n${program.source}\n${sweeps(program) ? CPP_ROOM : ''}\nvoid run() { ${calls.join(';\n')}; }\n}`;
  });
  const main = `#include <cmath>
#include <cstdio>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>
void put(double value) { std::printf(" %.17g", value); }
template <class Vector> auto put(Vector v) -> decltype(put(v.x)) { put(v.x); put(v.y); put(v.z); }
template <class Shot> auto put(Shot v) -> decltype(put(v.time)) { put(v.velocity); put(v.time); }
template <class State> auto put(State v) -> decltype(put(v.position)) { put(v.position); put(v.velocity); }
template <class Item> void put(std::optional<Item> v) { if (v) put(*v); }
template <class Item> void put(std::vector<Item> items) { for (Item item : items) put(item); }
template <class Value> void show(Value v) { std::printf("="); put(v); std::puts(""); }
${units.join('\n')}
int main() { ${programs.map((_, index) => `unit${index}::run();`).join('\n')} }`;
  return answersIn(await startCpp(main));
}

async function runCSharp(programs: Program[]) {
  const units = programs.map((program, index) => {
    const engine = program.source.includes('using Godot') ? 'Godot' : 'UnityEngine';
    const vector = (parts) => `new ${engine}.Vector${parts.length}(${parts.map((part) => `${part}f`)})`;
    const member = (name) => `${pascal(program.calculator)}.${pascal(name)}`;
    const calls = written(program, member, vector, (table, name) => `${member(table)}[${name}]`);
    return `namespace Unit${index} {\n${program.source}\nclass Calls : Printer { ${sweeps(program) ? csharpRoom(engine, pascal(program.calculator)) : ''} public static void Run() { ${calls.join(';\n')}; } }\n}`;
  });
  const main = `${CSHARP_ENGINES}
${units.join('\n')}
class Printer {
  static string Text(object? value) {
    if (value == null) return "";
    if (value is float || value is double) return " " + System.Convert.ToDouble(value).ToString("R");
    string text = "";
    var list = value as System.Collections.IEnumerable;
    if (list != null) foreach (var item in list) text += Text(item);
    else foreach (var field in value.GetType().GetFields()) text += Text(field.GetValue(value));
    return value.GetType().Name == "Vector2" ? text + " 0" : text;
  }
  public static void show(object? value) { System.Console.WriteLine("=" + Text(value)); }
  static void Main() { ${programs.map((_, index) => `Unit${index}.Calls.Run();`).join('\n')} }
}`;
  return answersIn(await startCSharp({ 'main.cs': main }));
}

const LUAU_SHOW = `local function text(v)
  if type(v) ~= "table" then return v and " " .. v or "" end
  if v.X then return text(v.X) .. text(v.Y) .. text(v.Z or 0) end
  if v.velocity then return text(v.position) .. text(v.velocity) .. text(v.time) end
  local all = ""
  for _, item in ipairs(v) do all = all .. text(item) end
  return all
end
local function show(v) print("=" .. text(v)) end`;

/** The VM's memory is small, so it takes fifty programs at a time. */
function runLuau(programs: Program[]): Answer[] {
  if (programs.length > 50) return [programs.slice(0, 50), programs.slice(50)].flatMap(runLuau);
  const vector = (parts) => `Vector${parts.length}.new(${parts})`;
  const calls = programs.flatMap((program, index) => {
    const member = (name) => `require("unit${index}").${name}`;
    return written(
      program,
      member,
      vector,
      (table, name) => `${member(table)}[${name.replaceAll('\\u2028', '\\u{2028}')}]`,
    );
  });
  const units = Object.fromEntries(programs.map(({ source }, index) => [`unit${index}`, source]));
  return answersIn(startLuau([ROBLOX, LUA_ROOM, LUAU_SHOW, ...calls].join('\n'), units));
}

function runGodot(programs: Program[], version: number) {
  const vector = (parts) => `Vector${parts.length}(${parts})`;
  const calls = programs.flatMap((program, index) => [
    `unit = load("res://unit${index}.gd")`,
    ...written(
      program,
      (name) => `unit.${snake(name)}`,
      vector,
      (table, name) => `unit.${table}[${name}]`,
    ),
  ]);
  const main = `extends ${version === 3 ? 'SceneTree' : 'Node'}
${GODOT_ROOM}
func text(v):
\tif v == null: return ""
\tif v is float: return " %.12f" % v
\tif v is Vector2: return text([v.x, v.y, 0.0])
\tif v is Vector3: return text([v.x, v.y, v.z])
\tif v is Dictionary: return text(v.values())
\tvar all = ""
\tfor item in v: all += text(item)
\treturn all
func show(v): print("=" + text(v))
${version === 3 ? 'func _init():\n\tquit()' : 'func _ready():\n\tget_tree().quit()'}
\tvar unit
\t${calls.join('\n\t')}
`;
  const [adapted, start] = version === 3 ? [forGodot3, startGodot] : [String, startGodot4];
  const units = Object.fromEntries(programs.map(({ source }, index) => [`unit${index}.gd`, adapted(source)]));
  return answersIn(start({ ...units, 'main.gd': main }));
}

/** `run` gives the answers to all calls of all programs, in order. `whyNot` says why it can't, if so. */
export const runtimes = [
  { name: 'TypeScript', language: 'typescript', run: runTypeScript },
  { name: 'C++', language: 'cpp', run: runCpp },
  { name: 'C#', language: 'csharp', run: runCSharp },
  { name: 'Luau', language: 'luau', run: runLuau },
  { name: 'GML, run as JavaScript,', language: 'gml', run: runGml },
  { name: 'GDScript in Godot 3', language: 'gdscript', run: (programs) => runGodot(programs, 3) },
  {
    name: 'GDScript in Godot 4',
    language: 'gdscript',
    run: (programs) => runGodot(programs, 4),
    whyNot: () => (hasGodot4 ? undefined : 'There is no godot4 on PATH.'),
  },
].map((runtime) => ({ whyNot: () => whySkip(runtime.language), ...runtime }));

/** Relative to the answer's size, above 1. */
export function errorOf(actual: Answer, expected: Answer) {
  if (!actual || !expected) return actual === expected ? 0 : Number.POSITIVE_INFINITY;
  const gap = Math.hypot(...expected.map((part, axis) => part - actual[axis]));
  return gap / Math.max(1, Math.hypot(...expected));
}
