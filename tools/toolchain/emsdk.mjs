import path from 'node:path';
import { ToolError } from '../lib/errors.mjs';
import { findProgram, isWindows } from '../lib/programs.mjs';
import { run } from '../lib/run.mjs';
import { findPython } from './python.mjs';
import { pins } from './versions.mjs';

const repository = 'https://github.com/emscripten-core/emsdk.git';

/**
 * A checkout of the official Emscripten SDK with `tools` installed in it. No shell profile is changed.
 * @param {string} name
 * @param {string[]} tools as `emsdk list` names them
 * @returns {import('./cache.mjs').CacheEntry}
 */
export function emsdkEntry(name, tools) {
  return {
    name: `emsdk-${name}`,
    contents: `${tools.join(' ')} from the Emscripten SDK`,
    async install(dir) {
      const git = findProgram(['git']);
      if (!git) throw new ToolError('git is not on PATH.');
      const python = await findPython();
      const clone = ['clone', '--depth', '1', '--branch', pins.emsdk.tag, repository, dir];
      await run(git, ['-c', 'advice.detachedHead=false', ...clone]);
      // Its own launchers would take the first Python on PATH. Its Windows tools are all for x86-64, which ARM emulates.
      const emsdk = path.join(dir, 'emsdk.py');
      /** @type {Record<string, string>} */
      const env = isWindows ? { EMSDK_ARCH: 'x86_64' } : {};
      await run(python, [emsdk, 'install', ...tools], { cwd: dir, env });
      await run(python, [emsdk, 'activate', ...tools], { cwd: dir, env, capture: true });
    },
  };
}
