import { beforeAll, describe, expect, test } from 'vitest';
import { rootDir } from '../../tools/lib/paths.mjs';
import { build } from '../../tools/steps/build.mjs';
import { RELEASES, recordedLines } from '../released/releases.js';
import { typeSurface } from '../released/type-surface.mjs';

let current: Set<string>;
beforeAll(async () => {
  await build({ types: true });
  current = new Set(typeSurface(rootDir));
});

describe.each(RELEASES)('the types of %s', (release) => {
  const released = recordedLines(release, 'types.txt');

  test('are all still exported, with every field and choice', () => {
    expect(released.filter((line) => !current.has(line))).toEqual([]);
  });

  test('have gained no input field that a caller must give', () => {
    const inputs = released.flatMap((line) => /^InputName: "(\w+)"/.exec(line)?.[1] ?? []);
    const required = (lines) => new Set([...lines].flatMap((line) => /^\w+\.\w+(?=[:[.])/.exec(line) ?? []));
    const before = required(released);
    const added = [...required(current)].filter((field) => !before.has(field));
    expect(inputs).toContain('AimInput');
    expect(added.filter((field) => inputs.includes(field.split('.')[0]))).toEqual([]);
  });
});
