import { ToolError } from '../lib/errors.mjs';
import { findPrograms, pathDirs } from '../lib/programs.mjs';
import { isAtLeast, versionOf } from './versions.mjs';

const minimum = '3.10';
const names = ['python3', 'python', 'py', ...[15, 14, 13, 12, 11, 10].map((minor) => `python3.${minor}`)];

/** Where Homebrew, MacPorts and python.org put theirs, which may be behind Apple's on PATH, or not on it. */
const macDirs = ['/opt/homebrew/bin', '/usr/local/bin', '/opt/local/bin'];

/** @type {Record<string, string>} */
const advice = {
  darwin: '`brew install python`, or the installer from python.org',
  win32: '`winget install Python.Python.3.13`, or the installer from python.org',
};

/** A Python that emsdk can run on. Each is asked for its version, since Windows has a `python` that only opens its Store. */
export async function findPython() {
  const dirs = [...pathDirs(), ...(process.platform === 'darwin' ? macDirs : [])];
  const { EMSDK_PYTHON } = process.env;
  const tooOld = [];
  for (const program of [...(EMSDK_PYTHON ? [EMSDK_PYTHON] : []), ...findPrograms(names, dirs)]) {
    const version = await versionOf(program);
    if (isAtLeast(version, minimum)) return program;
    if (version !== '0') tooOld.push(` ${program} is ${version}.`);
  }
  const how = advice[process.platform] ?? 'your package manager, such as `sudo apt install python3`';
  throw new ToolError(
    `emsdk needs Python ${minimum} or later.${tooOld[0] ?? ' None is on PATH.'} Install one with ${how}. Or install micromamba, which needs no Python.`,
  );
}
