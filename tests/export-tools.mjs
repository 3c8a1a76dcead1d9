// Builds and starts exported code.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { transformSync } from 'esbuild';
import { canGetDotnet, ensureDotnet } from '../tools/toolchain/dotnet.mjs';
import { ensureNativeToolchain } from '../tools/toolchain/native.mjs';
import { outputOf, reasonToSkip } from './runtimes.mjs';

export function loadTypeScript(source) {
  const module = { exports: {} };
  new Function('module', transformSync(source, { loader: 'ts', format: 'cjs' }).code)(module);
  return module.exports;
}

const GML_FUNCTIONS = {
  ...Object.fromEntries(
    'abs ceil cos exp floor max min sin sqrt tan'.split(' ').map((name) => [name, Math[name]]),
  ),
  arctan2: Math.atan2,
  ln: Math.log,
  power: Math.pow,
  pi: Math.PI,
  infinity: Number.POSITIVE_INFINITY,
  chr: String.fromCodePoint,
  array_length: (list) => list.length,
  array_push: (list, item) => list.push(item),
  math_get_epsilon: () => 1e-5,
  math_set_epsilon: () => {},
};

/**
 * GameMaker doesn't run here. Apart from macros, constructors and the struct accessor, the exported GML is JavaScript.
 * This gives a function that evaluates more GML beside the source, with `instance` as the running instance's variables.
 */
export function loadGml(source, instance = {}) {
  const script = (gml) =>
    gml
      .replace(/^#macro (\w+) (.*)/gm, 'const $1 = $2;')
      .replace(/ constructor (\{\n.*?\n\})/gs, (_, body) => body.replace(/(?<=\t|; )\w+ = /g, 'this.$&'))
      .replaceAll('[$ ', '[');
  const scope = Object.assign(instance, GML_FUNCTIONS, { global: {} });
  const evaluate = new Function(
    'scope',
    `with (scope) {\n${script(source)}\nreturn (lines) => eval(lines); }`,
  )(scope);
  return (lines) => evaluate(script(lines));
}

/** Writes the files, runs the commands beside them, and gives what the last one prints. */
function runBeside(files, commands, env = {}) {
  const cwd = mkdtempSync(path.join(tmpdir(), 'hitlab-export-'));
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(path.join(cwd, name), text);
    const options = {
      cwd,
      encoding: 'utf8',
      timeout: 280_000,
      maxBuffer: 1e8,
      env: { ...process.env, ...env },
    };
    return commands.map(([program, ...args]) => execFileSync(program, args, options)).at(-1);
  } catch (error) {
    // The C# compiler prints its errors as ordinary output.
    throw new Error(`${error.stderr}${error.stdout}`.slice(0, 3000), { cause: error.status });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Without `runs`, the code is only compiled. */
export async function startCpp(main, runs = true) {
  const { options, env } = await ensureNativeToolchain();
  const setting = (name) => options.find((option) => option.startsWith(`-D${name}=`))?.split('=')[1];
  const libraries = setting('CMAKE_BUILD_RPATH');
  const warnings = ['-Wall', '-Wextra', '-Wshadow', '-Werror'];
  const compile = [setting('CMAKE_CXX_COMPILER') ?? 'c++', '-std=c++17', ...warnings, 'main.cpp'];
  if (!runs) return runBeside({ 'main.cpp': main }, [[...compile, '-fsyntax-only']], env);
  if (libraries) compile.push(`-Wl,-rpath,${libraries}`);
  return runBeside({ 'main.cpp': main }, [[...compile, '-o', 'main'], ['./main']], env);
}

/** Compiles as C# 9, which is Unity's, with nullable references on and every warning an error. */
export async function startCSharp(files, runs = true) {
  const root = await ensureDotnet();
  const newestIn = (...parts) => path.join(...parts, readdirSync(path.join(...parts)).at(-1));
  const libraries = newestIn(newestIn(root, 'packs', 'Microsoft.NETCore.App.Ref'), 'ref');
  const dotnet = path.join(root, 'dotnet');
  const compile = [
    ...[dotnet, path.join(newestIn(root, 'sdk'), 'Roslyn', 'bincore', 'csc.dll')],
    ...['-langversion:9', '-nullable:enable', '-warn:9999', '-warnaserror', '-out:main.dll'],
    `-target:${runs ? 'exe' : 'library'}`,
    ...['Runtime', 'Collections', 'Console'].map(
      (name) => `-reference:${path.join(libraries, `System.${name}.dll`)}`,
    ),
    ...Object.keys(files),
  ];
  const version = path.basename(newestIn(root, 'shared', 'Microsoft.NETCore.App'));
  const settings = JSON.stringify({
    runtimeOptions: { framework: { name: 'Microsoft.NETCore.App', version } },
  });
  return runBeside(
    { ...files, 'main.runtimeconfig.json': settings },
    [compile, ...(runs ? [[dotnet, 'main.dll']] : [])],
    {
      LC_ALL: 'C',
    },
  );
}

/** Runs `main` in the Luau VM, where it can require each of the modules by its name. */
export function startLuau(main, modules = {}) {
  const runner = fileURLToPath(new URL('luau.mjs', import.meta.url));
  return runBeside({ ...modules, main }, [[process.execPath, runner, ...Object.keys(modules)]]);
}

/** Debian has only Godot 3, so the types and functions that came with Godot 4 are put back to its own. */
export function forGodot3(source) {
  // Its min and max round to 32 bits.
  const helpers =
    'static func minf(a, b): return a if a < b else b\nstatic func maxf(a, b): return a if a > b else b\n';
  const older = source
    .replace(/^class_name .*/m, '')
    .replace(/: Variant\b| -> Variant\b|(?<=Array)\[\w+\]/g, '')
    .replaceAll('PackedFloat64Array', 'Array')
    .replace(/^(const .* = )maxf\((.*?), (.*)\)$/gm, '$1$2 if $2 > $3 else $3')
    .replace(/\b(abs|ceil|floor)f\(/g, '$1(');
  return older + helpers;
}

export function startGodot(files) {
  // Godot makes folders for the user's settings; relative ones stay in the temporary folder.
  const env = {
    LC_ALL: 'en',
    LANG: 'en',
    HOME: '.',
    XDG_DATA_HOME: undefined,
    XDG_CONFIG_HOME: undefined,
    XDG_CACHE_HOME: undefined,
  };
  return runBeside({ 'project.godot': '', ...files }, [['godot3-server', '-s', 'main.gd']], env);
}

const GODOT_4_PROJECT = {
  'main.tscn':
    '[gd_scene format=3]\n[ext_resource type="Script" path="res://main.gd" id="1"]\n[node name="Main" type="Node"]\nscript = ExtResource("1")\n',
};

/** Neither Debian nor conda-forge has Godot 4, so its tests are skipped without one, in CI too. */
export const hasGodot4 = outputOf('which', ['godot4']) !== undefined;

/** Runs main.gd as the script of a scene's root node, and gives what it prints. An error in a script throws. */
export function startGodot4(files, settings = '') {
  const folder = mkdtempSync(path.join(tmpdir(), 'hitlab-godot-'));
  try {
    const project = `config_version=5\n[application]\nrun/main_scene="res://main.tscn"\n${settings}\n`;
    for (const [name, text] of Object.entries({ ...GODOT_4_PROJECT, 'project.godot': project, ...files }))
      writeFileSync(path.join(folder, name), text);
    const { stdout, stderr } = spawnSync('godot4', ['--headless', '--path', folder], {
      encoding: 'utf8',
      maxBuffer: 1e8,
    });
    // The exit status says nothing, since a web build may crash as it quits, even after a scene that only prints.
    if (stderr.includes('SCRIPT ERROR')) throw new Error(`Godot 4 failed: ${stderr.slice(0, 3000)}`);
    return stdout;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Why this language can't be run here, if it can't. */
export function whySkip(language) {
  if (language === 'csharp' && !canGetDotnet() && !process.env.CI)
    return 'The .NET SDK needs micromamba on PATH.';
  if (language !== 'gdscript') return undefined;
  return reasonToSkip('godot3-server', outputOf('which', ['godot3-server']) !== undefined, ['godot3-server']);
}

/** The indented lines of the opening comment, by the heading above them. */
export function useLinesOf(source) {
  const comment = source.slice(0, source.indexOf('\n\n')).replace(/^(\/\/|#|--) ?/gm, '');
  const groups = comment.matchAll(/^(\S.*):((?:\n(?: {2}|\t).*)+)/gm);
  return [...groups].map(([, heading, lines]) => ({
    heading,
    code: lines.replace(/^( {2}|\t)/gm, '').trim(),
  }));
}

export const GODOT_4_BACK_ENDS = [
  ...['GodotPhysics3D', 'Jolt Physics'].map((backEnd) => ({
    ...{ backEnd, engine: 'godot', size: 3, metre: 1 },
    settings: `[physics]\n3d/physics_engine="${backEnd}"`,
  })),
  { backEnd: 'GodotPhysics2D', engine: 'godot-2d', size: 2, metre: 100, settings: '' },
];
