import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

const toolsUrl = new URL('../../tools/', import.meta.url);

/** What every fake program starts with: it logs its call, and gets `args` and `program()`. */
const prelude = `#!${process.execPath}
const fs = require('node:fs');
const path = require('node:path');
const args = process.argv.slice(2);
fs.appendFileSync(process.env.CALL_LOG, [path.basename(__filename), ...args].join(' ') + '\\n');
function program(file, text = '') {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text, { mode: 0o755 });
}
`;

const fakeProgram = (body: string) => prelude + body;

/** A temporary home for the toolchain scripts, with an empty cache and only fake programs on PATH. */
export class Sandbox {
  readonly dir = mkdtempSync(path.join(tmpdir(), 'hitlab tools '));
  readonly cache = path.join(this.dir, 'cache');
  readonly bin = path.join(this.dir, 'bin');
  readonly #log = path.join(this.dir, 'calls.log');

  constructor() {
    writeFileSync(this.#log, '');
    onTestFinished(() => rmSync(this.dir, { recursive: true, force: true }));
  }

  /** Puts a program on PATH that runs the JavaScript in `body`. */
  fake(name: string, body = '') {
    mkdirSync(this.bin, { recursive: true });
    writeFileSync(path.join(this.bin, name), fakeProgram(body), { mode: 0o755 });
  }

  /** The command lines of the fake programs that have run, of those that start with `prefix`. */
  calls(prefix = '') {
    return readFileSync(this.#log, 'utf8')
      .split('\n')
      .filter((line) => line !== '' && line.startsWith(prefix));
  }

  cached() {
    return existsSync(this.cache) ? readdirSync(this.cache).sort() : [];
  }

  /** Calls a function of tools/ in a process group of its own, as a terminal would. `before` runs first. */
  start(module: string, name: string, env: Record<string, string> = {}, before = '') {
    const script = `${before}
      const { main } = await import('${new URL('lib/errors.mjs', toolsUrl)}');
      const { ${name} } = await import('${new URL(module, toolsUrl)}');
      await main(async () => console.log('Result: ' + JSON.stringify(await ${name}())));`;
    const child = spawn(process.execPath, ['--input-type=module', '--eval', script], {
      env: { PATH: this.bin, HITLAB_CACHE_DIR: this.cache, CALL_LOG: this.#log, ...env },
      detached: true,
    });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        output += text;
      });
    }
    const done = once(child, 'close').then(([code]) => {
      return { code, output, result: JSON.parse(output.match(/^Result: (.*)$/m)?.[1] ?? 'null') };
    });
    return { pid: child.pid as number, output: () => output, done };
  }

  startEmscripten(env?: Record<string, string>, before?: string) {
    return this.start('toolchain/emscripten.mjs', 'ensureEmscripten', env, before);
  }
}
