import { expect, test } from 'vitest';
import { explosion } from '../../web/src/calculators/explosion/descriptor.js';
import { projectile } from '../../web/src/calculators/projectile/descriptor.js';
import { loadPageLab } from '../../web/src/core/lab.js';
import { Calculation } from '../../web/src/document/calculation.js';
import { MOST_UNDO_STEPS } from '../../web/src/document/undo-history.js';

const lab = await loadPageLab();

function open(descriptor, locked = []) {
  const causes = [];
  const calculation = new Calculation(lab, descriptor, {
    isLocked: (key) => locked.includes(key),
    onChange: (cause) => causes.push(cause),
  });
  return { calculation, document: calculation.document, causes };
}

test('a preview changes the answer on show, and nothing else', () => {
  const { calculation, document, causes } = open(explosion);
  document.preview({ distance: 0 });
  expect([calculation.answer.result.damage, document.values.distance, document.canUndo]).toEqual([
    100,
    5,
    false,
  ]);
  expect(calculation.result.damage).toBeCloseTo(96.92, 2);
  document.edit({ sigma: 5 });
  expect([document.shown.distance, causes]).toEqual([5, ['pointer', 'reader']]);
});

test('bad text leaves the value, and blocks the answer only while its field is read', () => {
  const { calculation, document } = open(explosion);
  calculation.field('sigma').type('0');
  expect([document.values.sigma, calculation.attempted.sigma, calculation.result.ok]).toEqual([20, 0, false]);
  document.edit({ model: 'radial' });
  expect([calculation.attempted.sigma, calculation.result.damage]).toEqual([20, 62.5]);
});

test('a fault between values is derived, and leaves a stale answer for the view on show', () => {
  const { calculation, document } = open(explosion);
  document.edit({ model: 'radial', maxDistance: 1, view: 'kills' });
  expect(calculation.failure.error.field).toBe('innerRadius');
  expect(calculation.answer.kills).toBeDefined();
  document.undo();
  expect(calculation.failure).toBeUndefined();
});

test('a commit that changes nothing is no step, and the oldest steps are forgotten', () => {
  const { document } = open(explosion);
  document.edit({ sigma: 20 });
  expect(document.canUndo).toBe(false);
  for (let sigma = 1; sigma <= MOST_UNDO_STEPS + 5; sigma++) document.edit({ sigma });
  while (document.canUndo) document.undo();
  expect(document.values.sigma).toBe(5);
});

test('a lock stops an edit, but not the conversion that keeps its meaning', () => {
  const { calculation, document } = open(projectile, ['target']);
  document.edit({ target: [1, 2, 3], speed: 25 });
  calculation.field('engine').set('unreal');
  expect(document.values).toMatchObject({ target: [3000, 0, 0], speed: 2500 });
});

test('an edit inside the ready scene makes it the person’s own', () => {
  const { calculation, document } = open(projectile);
  document.edit({ view: 'range' });
  const [, center] = calculation.field('objects').inner(1);
  center.type('12', 0);
  expect(document.values.objects.map((object) => object.center[0])).toEqual([9, 12, 20.5, 25.5, 36]);
});
