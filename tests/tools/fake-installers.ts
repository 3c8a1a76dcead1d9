import type { Sandbox } from './sandbox.js';

/** A conda that fills its prefix and then runs `ending`. Like the real one, it refuses a folder that exists. */
export function fakeConda(sandbox: Sandbox, { name = 'micromamba', ending = '' } = {}) {
  sandbox.fake(
    name,
    `const prefix = args[args.indexOf('--prefix') + 1];
    if (fs.existsSync(prefix)) process.exit(9);
    for (const tool of ['cmake', 'ninja']) program(path.join(prefix, 'bin', tool));
    console.log('Downloading');
    ${ending}`,
  );
}

/** A Python whose emsdk.py installs the build tools asked for, laid out as on macOS, and then runs `ending`. */
export function fakePython(sandbox: Sandbox, { name = 'python3', version = '3.12.1', ending = '' } = {}) {
  sandbox.fake(
    name,
    `if (args[0] === '--version') {
      console.log('Python ${version}');
      process.exit();
    }
    const has = (tool) => args.some((arg) => arg.startsWith(tool));
    for (const folder of has('cmake-') ? ['MacOS', 'bin'] : []) program('cmake/1_64bit/CMake.app/Contents/' + folder + '/cmake');
    if (has('ninja-')) program('ninja/1_64bit/ninja');
    console.log('For ' + (process.env.EMSDK_ARCH ?? 'this machine'));
    ${ending}`,
  );
}

export function fakeEmsdk(sandbox: Sandbox, python = {}) {
  sandbox.fake('git', `program(path.join(args.at(-1), 'emsdk.py'));`);
  fakePython(sandbox, python);
}

export function fakeBuildTools(sandbox: Sandbox, { cmake = '3.25.1' } = {}) {
  sandbox.fake('cmake', `console.log('cmake version ${cmake}');`);
  sandbox.fake('ninja');
}

/** An Emscripten on PATH, whose root is the sandbox. */
export function fakeEmscripten(sandbox: Sandbox, { emscripten = '4.0.10', binaryen = '123' } = {}) {
  sandbox.fake('emcc', `console.log('emcc (Emscripten gcc/clang-like replacement) ${emscripten} (1a2b)');`);
  sandbox.fake('em-config', `console.log(${JSON.stringify(sandbox.dir)});`);
  sandbox.fake('wasm-opt', `console.log('wasm-opt version ${binaryen}');`);
}
