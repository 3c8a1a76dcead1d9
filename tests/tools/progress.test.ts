import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { Sandbox } from './sandbox.js';

async function compileWith(body) {
  const sandbox = new Sandbox();
  const [module, log] = ['compile.mjs', 'build.log'].map((name) => path.join(sandbox.dir, name));
  const tool = (name) => pathToFileURL(`tools/lib/${name}.mjs`);
  writeFileSync(
    module,
    `import { step } from '${tool('progress')}';
    import { run } from '${tool('run')}';
    const script = ${JSON.stringify(`for (let file = 1; file <= 200; file++) console.log('[' + file + '/300] Building'); ${body}`)};
    export const compile = () => step('Compiling', 90, () => run(process.execPath, ['--eval', script]));`,
  );
  const { output } = await sandbox.start(pathToFileURL(module).href, 'compile', { HITLAB_BUILD_LOG: log })
    .done;
  return { output, log };
}

test('a long step shows its progress, an estimate and its warnings, and no other output', async () => {
  const { output } = await compileWith(
    `console.error('a.cpp:1:2: warning: odd'); setTimeout(() => {}, 4000);`,
  );
  expect(output).toMatch(
    /^Compiling: (200 of 300 files, )?2 s of about 90 s the first time\nCompiling: done after \d+ s\n/,
  );
  expect(output).toContain('a.cpp:1:2: warning: odd');
  expect(output).not.toContain('Building');
});

test('a failure shows its end, and points to the whole log', async () => {
  const { output, log } = await compileWith('process.exitCode = 1;');
  expect(output).toMatch(/\[200\/300\].*exit code 1.*The whole output is in/s);
  expect(output).not.toContain('[1/300]');
  expect(readFileSync(log, 'utf8')).toContain('[1/300]');
});
