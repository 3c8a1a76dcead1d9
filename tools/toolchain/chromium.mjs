import { existsSync } from 'node:fs';
import { ToolError } from '../lib/errors.mjs';
import { readIfPresent } from '../lib/files.mjs';
import { findProgram } from '../lib/programs.mjs';
import { run } from '../lib/run.mjs';
import { runPackage } from './npm-packages.mjs';

const programNames = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** Chromium's own build without a window system. The tests run about twice as fast in it. */
const shellName = 'chromium-headless-shell';

// Without these Chromium calls home at every start.
const quietFlags = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--disable-gpu',
  '--no-first-run',
];

/** @param {string} setting a path, or a name on PATH */
function fromSetting(setting) {
  const program = findProgram([setting], ['.']) ?? findProgram([setting]);
  if (!program) throw new ToolError(`HITLAB_CHROMIUM is ${setting}, which is not a program.`);
  return program;
}

/** @param {string} name of both the package and its program */
async function fromDebian(name) {
  const isDebian = /^ID=debian$/m.test(readIfPresent('/etc/os-release') ?? '');
  if (!isDebian || process.getuid?.() !== 0 || !findProgram(['apt-get'])) return undefined;
  console.log(`Installing Debian's ${name} package`);
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  await run('apt-get', ['update'], { env });
  await run('apt-get', ['install', '--yes', '--no-install-recommends', name], { env });
  return findProgram([name]);
}

async function fromPlaywright() {
  const program = (await import('@playwright/test')).chromium.executablePath();
  if (!existsSync(program)) {
    console.log("Installing Playwright's Chromium (set HITLAB_CHROMIUM to use a browser that you have)");
    await runPackage('@playwright/test', 'playwright', ['install', '--no-shell', 'chromium']);
  }
  return program;
}

/**
 * Finds or installs a Chromium, and returns the options for Playwright's `chromium.launch()`.
 * @param {{full?: boolean}} options `full` asks for the browser that people use, as a benchmark should
 */
export async function chromiumLaunchOptions({ full = false } = {}) {
  const setting = process.env.HITLAB_CHROMIUM;
  const executablePath = setting
    ? fromSetting(setting)
    : (findProgram(full ? programNames : [shellName, ...programNames]) ??
      (await fromDebian(full ? 'chromium' : shellName)) ??
      (await fromPlaywright()));
  return { executablePath, args: quietFlags };
}
