import { expect, test } from 'vitest';
import { filesToTidy } from '../../tools/steps/clang-tidy.mjs';
import { layerFaults } from '../../tools/steps/cpp-layers.mjs';

test.each([
  ['aim/reach.cpp', '#include "flight/path.hpp"', 0],
  ['weapon/kill.cpp', '#include "math/search.hpp"', 0],
  ['flight/path.cpp', '#include "aim/solve.hpp"', 1],
  ['math/search.hpp', '#include "scene/solids.hpp"', 1],
  ['aim/trajectory.cpp', 'rule.law.position(time)', 1],
  ['flight/first_hit.cpp', 'rule.law.position(time)', 1],
])('%s with %s has %i faults', (name, source, count) => {
  expect(layerFaults(name, source)).toHaveLength(count);
});

test('clang-tidy gets a private header by itself only if no source file includes it', () => {
  const [header, source] = ['cpp/src/weapon/cadence.hpp', 'cpp/src/weapon/leaders.cpp'];
  const between = ['cpp/src/weapon/leaders.hpp', 'cpp/src/weapon/duel.hpp'];
  const open = 'cpp/include/hitlab/weapon.hpp';
  expect(filesToTidy([header, ...between, source, open])).toEqual([source, open]);
  expect(filesToTidy([header])).toEqual([header]);
  expect(filesToTidy(['cpp/src/math/search.hpp', 'tests/cpp/search_test.cpp'])).toHaveLength(2);
});
