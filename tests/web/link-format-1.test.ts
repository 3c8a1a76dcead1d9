import { expect, test } from 'vitest';
import { explosion } from '../../web/src/calculators/explosion/descriptor.js';
import { projectile } from '../../web/src/calculators/projectile/descriptor.js';
import { load } from '../../web/src/core/lab.js';
import { rowList } from '../../web/src/core/row.js';
import { readFormat1 } from '../../web/src/text/link-format-1.js';
import { readValue } from '../../web/src/text/value-codec.js';
import { writeFormat1 } from './format-1.js';

// The core checks ranges.
await load();

const tables = new Map([
  ['explosion', rowList(explosion.rows)],
  ['projectile', rowList(projectile.rows)],
]);
const read = (pairs) => readFormat1(`v=1&tab=explosion&${pairs}&end=1`, tables);
const row = (key) => tables.get('projectile').find((candidate) => candidate.key === key);

test('a link keeps every digit, and needs no escapes', () => {
  const objects = [{ shape: 'sphere', center: [1 / 3, -1e-9, 1e9], size: [0, 1, 2], radius: 0.1 + 0.2 }];
  const state = {
    tab: 'projectile',
    values: {
      explosion: { sigma: 1e-7, targets: [] },
      projectile: { target: [1, 100, 200], apex: undefined, up: '-y', objects },
    },
    open: ['explosion.tail-and-cutoff', 'projectile.how-it-works'],
  };
  const link = writeFormat1(state);
  expect(link).toMatch(/^[\w.,:;/&=-]+$/);
  expect(readFormat1(link, tables)).toEqual({ ...state, problems: [] });
});

test.each([
  ['explosion.sigma=abc', 'Sigma (explosion): “abc” is not a number.'],
  ['explosion.sigma=-1', 'Sigma (explosion): Sigma must be greater than 0.'],
  ['explosion.tail=long', 'Tail (explosion): Expected one of: smooth, restart, cut.'],
  ['explosion.objects=shape:cone', 'Objects (explosion): “shape”: Expected one of: box, sphere.'],
  ['explosion.objects=__proto__:1', 'Objects (explosion): “__proto__”: There is no such field.'],
  ['explosion.objects=[{', 'Objects (explosion): It is not valid JSON.'],
  ['explosion.wind=3', '“explosion.wind” is not known here.'],
  ['constructor.name=3', '“constructor.name” is not known here.'],
  ['explosion.mu=3', '“explosion.mu” appears twice; the first is used.'],
])('%s is reported, and the rest is kept', (pair, problem) => {
  expect(read(`explosion.mu=2&${pair}`)).toEqual({
    tab: 'explosion',
    values: { explosion: { mu: 2 } },
    problems: [problem],
  });
});

test('a link that was cut short drops the value that may have lost digits', () => {
  const { values, problems } = readFormat1('v=1&explosion.mu=2&explosion.sigma=1', tables);
  expect(values).toEqual({ explosion: { mu: 2 } });
  expect(problems).toEqual(['It was cut short at “explosion.sigma”.']);
});

test('a vector attribute is read as people write it, unless its commas are ambiguous', () => {
  for (const text of ['3 4 0', '3,4,0', '[3, 4, 0]', '(3, 4)'])
    expect(readValue(row('target'), text).value).toEqual([3, 4, 0]);
  for (const text of ['3,5 4', '3', '1 2 3 4', '']) expect(readValue(row('target'), text).ok).toBe(false);
});
