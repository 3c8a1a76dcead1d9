import { rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { fakeBuildTools, fakeConda, fakeEmscripten, fakeEmsdk, fakePython } from './fake-installers.js';
import { Sandbox } from './sandbox.js';

const condaFolders = ['conda-binaryen-121', 'conda-emscripten-4.0.9'];

// The fakes are started through their #! line.
describe.skipIf(process.platform === 'win32')('choosing a route', () => {
  test('a suitable Emscripten on PATH is used, and nothing is installed', async () => {
    const sandbox = new Sandbox();
    fakeEmscripten(sandbox);
    fakeBuildTools(sandbox);
    fakeConda(sandbox);
    const { result } = await sandbox.startEmscripten().done;
    expect(result).toMatchObject({ root: sandbox.dir, cmake: path.join(sandbox.bin, 'cmake') });
    expect(sandbox.cached()).toEqual([]);
  });

  test('only the build tools are installed when CMake is too old', async () => {
    const sandbox = new Sandbox();
    fakeEmscripten(sandbox);
    fakeBuildTools(sandbox, { cmake: '3.9.6' });
    fakeConda(sandbox);
    const { result } = await sandbox.startEmscripten().done;
    expect(result.cmake).toBe(path.join(sandbox.cache, 'conda-build-tools/bin/cmake'));
    expect(sandbox.cached()).toEqual(['conda-build-tools']);
  });

  test.each([
    [{ emscripten: '3.1.69' }, 'Emscripten 4.0.9 or later is needed'],
    [{ binaryen: '117' }, 'Binaryen 121 or later is needed'],
  ])('an Emscripten with %o is passed over, with the reason', async (versions, reason) => {
    const sandbox = new Sandbox();
    fakeEmscripten(sandbox, versions);
    fakeConda(sandbox);
    const { output } = await sandbox.startEmscripten().done;
    expect(output).toContain(reason);
    expect(sandbox.cached()).toEqual(condaFolders);
  });

  test.each(['micromamba', 'mamba', 'conda'])(
    '%s comes before emsdk, with conda-forge alone',
    async (name) => {
      const sandbox = new Sandbox();
      fakeConda(sandbox, { name });
      fakeEmsdk(sandbox);
      const { result } = await sandbox.startEmscripten().done;
      expect(sandbox.calls()).toEqual([
        expect.stringContaining('--override-channels --channel conda-forge emscripten=4.0.9'),
        expect.stringContaining('--override-channels --channel conda-forge binaryen=121'),
      ]);
      expect(result.env.EM_BINARYEN_ROOT).toBe(path.join(sandbox.cache, 'conda-binaryen-121'));
    },
  );

  test('a cached toolchain is used after its installer has gone', async () => {
    const sandbox = new Sandbox();
    fakeConda(sandbox);
    const first = await sandbox.startEmscripten().done;
    rmSync(path.join(sandbox.bin, 'micromamba'));
    const second = await sandbox.startEmscripten().done;
    expect(second).toMatchObject({ code: 0, result: first.result });
  });

  test('without conda, emsdk brings Emscripten, CMake and Ninja', async () => {
    const sandbox = new Sandbox();
    fakeEmsdk(sandbox);
    const { result } = await sandbox.startEmscripten().done;
    expect(sandbox.calls('python3').join('\n')).toMatch(/emsdk.py install 4.0.9\n.*emsdk.py activate 4.0.9/);
    expect(result).toMatchObject({
      root: path.join(sandbox.cache, 'emsdk-emscripten-4.0.9/upstream/emscripten'),
      cmake: path.join(sandbox.cache, 'emsdk-build-tools/cmake/1_64bit/CMake.app/Contents/bin/cmake'),
      ninja: path.join(sandbox.cache, 'emsdk-build-tools/ninja/1_64bit/ninja'),
    });
  });

  test('a Python that is too old is passed over for a newer one, which Emscripten gets too', async () => {
    const sandbox = new Sandbox();
    fakeEmsdk(sandbox, { version: '3.9.6', ending: 'process.exit(1);' });
    const { output } = await sandbox.startEmscripten().done;
    expect(output).toMatch(/needs Python 3.10 or later.*python3 is 3.9.6.*apt install python3/);
    fakePython(sandbox, { name: 'python3.11' });
    const { result } = await sandbox.startEmscripten().done;
    expect(result.env.EMSDK_PYTHON).toBe(path.join(sandbox.bin, 'python3.11'));
  });

  test('on Windows, the Store’s Python is used, its placeholder is not, and emsdk is asked for x86-64', async () => {
    const sandbox = new Sandbox();
    fakeEmsdk(sandbox, { name: 'store-app' });
    symlinkSync('store-app', path.join(sandbox.bin, 'python.exe'));
    sandbox.fake('python3.exe', 'process.exit(49);');
    const asWindows = `import fs from 'node:fs';
      import { syncBuiltinESMExports } from 'node:module';
      const { statSync } = fs;
      fs.statSync = (file) => {
        if (file.endsWith('python.exe') && fs.existsSync(file)) throw Object.assign(new Error('stat'), { code: 'EACCES' });
        return statSync(file);
      };
      syncBuiltinESMExports();
      await import('node:child_process');
      Object.defineProperty(process, 'platform', { value: 'win32' });`;
    const { result, output } = await sandbox.startEmscripten({}, asWindows).done;
    expect(result?.env.EMSDK_PYTHON, output).toBe(path.join(sandbox.bin, 'python.exe'));
    expect(output).toContain('For x86_64');
  });

  test('HITLAB_EMSCRIPTEN overrides the order', async () => {
    const sandbox = new Sandbox();
    fakeEmscripten(sandbox);
    fakeBuildTools(sandbox);
    fakeConda(sandbox);
    fakeEmsdk(sandbox);
    await sandbox.startEmscripten({ HITLAB_EMSCRIPTEN: 'emsdk' }).done;
    expect(sandbox.cached()).toEqual(['emsdk-emscripten-4.0.9']);
  });

  test.each(['path', 'conda', 'brew'])(
    'HITLAB_EMSCRIPTEN=%s never falls back to another route',
    async (route) => {
      const sandbox = new Sandbox();
      fakeEmsdk(sandbox);
      const { code, output } = await sandbox.startEmscripten({ HITLAB_EMSCRIPTEN: route }).done;
      expect(code).toBe(1);
      expect(output).toContain(`HITLAB_EMSCRIPTEN=${route} gives no Emscripten`);
      expect(sandbox.calls()).toEqual([]);
    },
  );

  test('Chromium comes from the setting before PATH, and a wrong setting is reported', async () => {
    const sandbox = new Sandbox();
    sandbox.fake('chromium');
    sandbox.fake('other-browser');
    const find = (env = {}) => sandbox.start('toolchain/chromium.mjs', 'chromiumLaunchOptions', env).done;
    const other = path.join(sandbox.bin, 'other-browser');
    expect((await find()).result.executablePath).toBe(path.join(sandbox.bin, 'chromium'));
    expect((await find({ HITLAB_CHROMIUM: other })).result.executablePath).toBe(other);
    expect((await find({ HITLAB_CHROMIUM: `${other}-2` })).output).toContain('which is not a program');
  });
});
