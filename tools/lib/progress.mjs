// Named steps for a person to watch, with their programs' output kept in a log.
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Interrupted, ToolError } from './errors.mjs';
import { buildDir } from './paths.mjs';

const QUIET_SECONDS = 2;
/** Between lines, where a line can't be rewritten. */
const LOG_SECONDS = 30;
const SHOWN_LINES = 25;

const logFile = () => process.env.HITLAB_BUILD_LOG ?? path.join(buildDir, 'build.log');

/** @type {{output: string} | undefined} */
let current;
let hasStartedLog = false;

export const isInStep = () => current !== undefined;

/** @param {string} text */
export function log(text) {
  if (!current) return void process.stdout.write(text);
  current.output += text;
  mkdirSync(path.dirname(logFile()), { recursive: true });
  (hasStartedLog ? appendFileSync : writeFileSync)(logFile(), text);
  hasStartedLog = true;
}

/**
 * One that is over at once says nothing. A compiler's warnings are still shown, and so is the end of a failure.
 * @template T
 * @param {string} name
 * @param {number} usualSeconds the first time, on two cores
 * @param {() => Promise<T>} work
 */
export async function step(name, usualSeconds, work) {
  const [own, { isTTY }] = [{ output: '' }, process.stdout];
  let seconds = 0;
  const show = (/** @type {string} */ text) =>
    process.stdout.write(isTTY ? `\r\x1b[K${name}: ${text}` : `${name}: ${text}\n`);
  const timer = setInterval(() => {
    if (++seconds < QUIET_SECONDS || (!isTTY && (seconds - QUIET_SECONDS) % LOG_SECONDS !== 0)) return;
    const files = [...own.output.slice(-100_000).matchAll(/^\[(\d+)\/(\d+)\] (?:Build|Link)/gm)].at(-1);
    show(
      `${files ? `${files[1]} of ${files[2]} files, ` : ''}${seconds} s of about ${usualSeconds} s the first time`,
    );
  }, 1000);
  current = own;
  let outcome = 'failed';
  try {
    const result = await work();
    outcome = 'done';
    return result;
  } catch (error) {
    if (!(error instanceof ToolError) || error instanceof Interrupted || !own.output) throw error;
    const end = own.output.trimEnd().split('\n').slice(-SHOWN_LINES).join('\n');
    throw new ToolError(`${end}\n\n${error.message}\nThe whole output is in ${logFile()}`);
  } finally {
    clearInterval(timer);
    current = undefined;
    if (seconds >= QUIET_SECONDS) show(`${outcome} after ${seconds} s${isTTY ? '\n' : ''}`);
    for (const line of own.output.match(/^\S+:\d+:\d+: (warning|error): .*/gm)?.slice(0, SHOWN_LINES) ?? [])
      console.warn(line);
  }
}
