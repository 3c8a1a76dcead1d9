import { expect, test } from 'vitest';
import { explosion } from '../../web/src/calculators/explosion/descriptor.js';
import { projectile } from '../../web/src/calculators/projectile/descriptor.js';
import { weapons } from '../../web/src/calculators/weapons/descriptor.js';
import { loadPageLab } from '../../web/src/core/lab.js';
import { Calculation } from '../../web/src/document/calculation.js';
import { projectFrom } from '../../web/src/project/check.js';
import { withDuplicate } from '../../web/src/project/edits.js';
import { OpenProject } from '../../web/src/project/open-project.js';
import { newProject } from '../../web/src/project/project.js';
import { stateOf, withChosen } from '../../web/src/project/state.js';
import { MOST_UNDO_STEPS } from '../../web/src/project/undo-history.js';

const lab = await loadPageLab();

function open(descriptor, locked = [], project = new OpenProject(stateOf(newProject(), descriptor.name))) {
  const causes = [];
  const calculation = new Calculation(lab, descriptor, project, {
    isLocked: (key) => locked.includes(key),
    onChange: (cause) => causes.push(cause),
  });
  return { calculation, document: calculation.document, project, causes };
}

test('a preview changes the answer shown, and nothing else', () => {
  const { calculation, document, causes } = open(explosion);
  document.preview({ distance: 0 });
  expect([calculation.answer.result.damage, document.values.distance, document.project.canUndo]).toEqual([
    100,
    5,
    false,
  ]);
  expect(calculation.result.damage).toBeCloseTo(96.92, 2);
  document.edit({ sigma: 5 });
  expect([document.shown.distance, causes]).toEqual([5, ['pointer', 'user']]);
});

test('bad text leaves the value, and blocks the answer only while its field is read', () => {
  const { calculation, document } = open(explosion);
  calculation.field('sigma').type('0');
  expect([document.values.sigma, calculation.attempted.sigma, calculation.result.ok]).toEqual([20, 0, false]);
  document.edit({ model: 'radial' });
  expect([calculation.attempted.sigma, calculation.result.damage]).toEqual([20, 62.5]);
});

test('a fault between values is derived, and leaves a stale answer for the view shown', () => {
  const { calculation, document } = open(explosion);
  document.edit({ model: 'radial', maxDistance: 1, view: 'kills' });
  expect(calculation.failure.error.field).toBe('innerRadius');
  expect(calculation.answer.kills).toBeDefined();
  document.project.undo();
  expect(calculation.failure).toBeUndefined();
});

test('a commit that changes nothing is no step, and the oldest steps are forgotten', () => {
  const { document } = open(explosion);
  document.edit({ sigma: 20 });
  expect(document.project.canUndo).toBe(false);
  for (let sigma = 1; sigma <= MOST_UNDO_STEPS + 5; sigma++) document.edit({ sigma });
  while (document.project.canUndo) document.project.undo();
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

test('an edit on one tab leaves another tab’s values the same object, unless it names the item', () => {
  const { document: blast, project } = open(explosion);
  const [shot, guns] = [projectile, weapons].map((descriptor) => open(descriptor, [], project).document);
  const before = [shot.values, guns.values];
  blast.edit({ distance: 2 });
  expect(shot.values).toBe(before[0]);
  expect(guns.values).toBe(before[1]);
  blast.edit({ sigma: 5 });
  expect(shot.values.explosion.sigma).toBe(5);
  expect(guns.values.blasts[0].sigma).toBe(5);
});

test('Undo and Redo each return to the tab and the item of their step', () => {
  const { document, project } = open(explosion);
  project.commit(withDuplicate(project.state, 'blasts'));
  document.edit({ sigma: 5 });
  for (const [move, sigma] of [
    ['undo', 20],
    ['redo', 5],
  ]) {
    project.commit({ ...withChosen(project.state, 'blasts', 0), tab: 'impact' });
    project[move]();
    expect([project.state.tab, project.state.chosen.blasts, document.values.sigma]).toEqual([
      'explosion',
      project.state.project.blasts.length - 1,
      sigma,
    ]);
  }
});

test('a change of engine speeds up a grenade’s fuse as much as its flight, so it goes off in the same place', () => {
  const { calculation, document } = open(projectile);
  document.edit({ view: 'range', onHit: 'bounce', fuse: 2, speed: 25 });
  const [x, y] = calculation.answer.aimed.aftermath.point;
  calculation.field('engine').set('roblox');
  const inMetres = calculation.answer.aimed.aftermath.point.map((studs) => 0.28 * studs);
  expect(document.values.fuse).toBeCloseTo(2 * Math.sqrt(9.81 / (196.2 * 0.28)), 5);
  // Roblox's ticks move a shot a little differently from the textbook.
  expect(Math.hypot(inMetres[0] - x, inMetres[1] - y)).toBeLessThan(0.2);
});

test('a value that a change of engine takes past its limit is a box to fix, in any item', () => {
  const project = projectFrom({ hitlab: 1, weapons: [{ name: 'A' }, { name: 'B', maxRange: 5e8 }] });
  const { calculation } = open(weapons, [], new OpenProject(stateOf(project, 'weapons')));
  calculation.field('engine').set('unreal');
  expect(calculation.problems.map(({ address }) => address)).toEqual([['weapons', 1, 'maxRange']]);
});

test('a weapon with an engine of its own is shown in the fight’s units, and keeps its blast when it is tuned', () => {
  const guns = [
    { name: 'A', engine: 'unreal', falloffEnd: 2500 },
    { name: 'B', blast: 'Frag' },
  ];
  const start = projectFrom({ hitlab: 1, weapons: guns, blasts: [{ name: 'Frag' }] });
  const { calculation, document, project } = open(weapons, [], new OpenProject(stateOf(start, 'weapons')));
  expect(document.values.weapons[0].falloffEnd).toBe(25);
  calculation
    .field('weapons')
    .inner(1)
    .find(({ row }) => row.key === 'damage')
    .type('40');
  expect(project.state.project.weapons).toEqual([start.weapons[0], { ...start.weapons[1], damage: 40 }]);
  expect(project.state.project.enemies).toEqual([]);
});
