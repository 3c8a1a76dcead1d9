import { expect, test } from 'vitest';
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
