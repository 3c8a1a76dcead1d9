import { spawn } from 'node:child_process';
import path from 'node:path';
import { Interrupted, ToolError } from './errors.mjs';
import { rootDir } from './paths.mjs';
import { isWindows } from './programs.mjs';
import { isInStep, log } from './progress.mjs';

/**
 * @typedef {object} RunOptions
 * @property {Record<string, string>} [env] added to this process's environment
 * @property {string} [cwd] the checkout by default
 * @property {boolean} [capture] return the output instead of showing it; a failure still reports it
 */

const stopSignals = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} options
 */
function start(command, args, options) {
  // Node starts batch files only through a shell.
  if (!isWindows || !/\.(bat|cmd)$/i.test(command)) return spawn(command, args, options);
  return spawn([command, ...args].map((word) => `"${word}"`).join(' '), { ...options, shell: true });
}

/**
 * Runs a program to its end. A stop signal is passed on to it and becomes an Interrupted error once it has
 * ended, so that callers can clean up after it.
 * @param {string} command
 * @param {string[]} args
 * @param {RunOptions} options
 * @returns {Promise<string>} the standard output, if captured
 */
export function run(command, args, { env = {}, cwd = rootDir, capture = false } = {}) {
  const name = path.basename(command === process.execPath ? (args[0] ?? command) : command);
  const child = start(command, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: capture || isInStep() ? ['ignore', 'pipe', 'pipe'] : 'inherit',
  });
  let stdout = '';
  let stderr = '';
  child.stdout?.setEncoding('utf8').on('data', (text) => {
    if (capture) stdout += text;
    else log(text);
  });
  child.stderr?.setEncoding('utf8').on('data', (text) => {
    if (capture) stderr += text;
    else log(text);
  });

  let interrupted = false;
  /** @param {NodeJS.Signals} signal */
  const stop = (signal) => {
    interrupted = true;
    child.kill(signal);
  };
  for (const signal of stopSignals) process.on(signal, stop);

  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new ToolError(`Could not start ${name}: ${error.message}`)));
    child.on('close', (code, signal) => {
      for (const stopSignal of stopSignals) process.off(stopSignal, stop);
      if (interrupted) reject(new Interrupted(`${name} was interrupted.`));
      else if (code === 0) resolve(stdout);
      else reject(new ToolError(`${stdout}${stderr}${name} failed (${signal ?? `exit code ${code}`}).`));
    });
  });
}
