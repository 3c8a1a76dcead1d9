// Builds and starts exported code.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { transformSync } from 'esbuild';
import { ensureNativeToolchain } from '../tools/toolchain/native.mjs';
import { outputOf, reasonToSkip } from './runtimes.mjs';

export function loadTypeScript(source) {
  const module = { exports: {} };
  new Function('module', transformSync(source, { loader: 'ts', format: 'cjs' }).code)(module);
  return module.exports;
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

export function startCSharp(files, runs = true) {
  const compile = [
    'mcs',
    '-warnaserror',
    `-target:${runs ? 'exe' : 'library'}`,
    '-out:main.exe',
    ...Object.keys(files),
  ];
  return runBeside(files, runs ? [compile, ['mono', '--interpreter', 'main.exe']] : [compile], {
    LC_ALL: 'C',
  });
}

export const startLua = (files) => runBeside(files, [['lua5.1', 'main.lua']]);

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

const PROGRAMS = {
  csharp: ['mcs', 'mono-mcs'],
  luau: ['lua5.1', 'lua5.1'],
  gdscript: ['godot3-server', 'godot3-server'],
};

/** Why this language can't be run here, if it can't. */
export function whySkip(language) {
  const [program, debianPackage] = PROGRAMS[language] ?? [];
  return program && reasonToSkip(program, outputOf('which', [program]) !== undefined, [debianPackage]);
}

/** The indented lines of the opening comment, by the heading above them. */
export function useLinesOf(source) {
  const comment = source.slice(0, source.indexOf('\n\n')).replace(/^(\/\/|#|--) /gm, '');
  const groups = comment.matchAll(/^(\S.*):((?:\n {2}.*)+)/gm);
  return [...groups].map(([, heading, lines]) => ({ heading, code: lines.replace(/^ {2}/gm, '').trim() }));
}
