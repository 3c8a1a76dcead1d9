// Starters and presets, as each engine opens them.
import { describe, expect, test } from 'vitest';
import { CALCULATORS } from '../../web/src/calculators/registry.js';
import { balanceWarnings, ownWarnings } from '../../web/src/calculators/weapons/wording.js';
import { engines } from '../../web/src/core/engines.js';
import { loadPageLab } from '../../web/src/core/lab.js';
import { pick } from '../../web/src/core/row.js';
import { tables } from '../../web/src/core/tables.js';
import { readLink, writeLink } from '../../web/src/document/link.js';
import { valuesIn } from '../../web/src/document/tab.js';
import { readStarterLink } from '../../web/src/page/starters.js';
import { newProject } from '../../web/src/project/project.js';
import { stateOf } from '../../web/src/project/state.js';

const lab = await loadPageLab();
const calculator = (name) => CALCULATORS.find((each) => each.name === name);
const projectile = calculator('projectile');

function solved(descriptor, values) {
  const answer = descriptor.solve(lab, values);
  expect(answer.error).toBeUndefined();
  return answer;
}

/** Everything that the page would show as a warning, or as a shot that doesn't arrive. */
function troubles(descriptor, values) {
  const answer = solved(descriptor, values);
  if (descriptor.name === 'weapons')
    return [
      ...ownWarnings(answer),
      ...balanceWarnings(lab, answer, 'chosen'),
      ...balanceWarnings(lab, answer, 'others'),
    ];
  if (descriptor !== projectile) return descriptor.call.run(lab, values).warnings ?? [];
  const { aimed, unreachable } = answer;
  return aimed ? [...aimed.warnings, ...(aimed.chosen.blocked ? ['blocked'] : [])] : [unreachable];
}

const jumpInput = (values) => ({ ...pick(tables.AimInput, values), apex: values.jumpHeight });

/** What each starter's task asks for. */
const TASKS = {
  guns: ({ weapons: [rifle, smg, other] }) => ({
    weapons: [rifle, { ...smg, falloffStart: smg.falloffStart * 0.4 }, other],
  }),
  grenade: () => ({ friction: 0.7 }),
  turret: ({ speed }) => ({ speed: 2.2 * speed }),
  rocket: ({ burnTime }) => ({ burnTime: 4 * burnTime }),
  jump(values) {
    const input = { ...jumpInput(values), time: 0.75, fallGravityScale: 1 };
    const { gravity, fallGravityScale } = lab.fitGravity(input, { riseTime: 0.5 });
    return { time: 0.75, gravity, fallGravityScale };
  },
};

const starters = CALCULATORS.flatMap((descriptor) =>
  (descriptor.starters ?? []).map((starter) => [starter.id, descriptor, starter]),
);

describe.each(engines.map(({ key }) => key))('in %s', (engine) => {
  test.each(starters)('the starter %s opens clean, and its task can be done', (id, descriptor, starter) => {
    const { value: snapshot } = readStarterLink(lab, `start=${id}&engine=${engine}`);
    const values = valuesIn(descriptor, snapshot.state);
    expect(values.engine).toBe(engine);
    for (const view of descriptor === projectile ? ['chart', 'range'] : [values.view])
      expect(troubles(descriptor, { ...values, view })).toEqual([]);
    expect(starter.isDone(solved(descriptor, values))).toBe(false);
    expect(starter.isDone(solved(descriptor, { ...values, ...TASKS[id](values) }))).toBe(true);
    if (id === 'jump')
      expect(lab.fitGravity(jumpInput(values), { riseTime: values.timeUp }).warnings).toEqual([]);

    const reopened = readLink(lab, writeLink(snapshot), CALCULATORS).value;
    expect(valuesIn(descriptor, reopened.state)).toEqual(values);
    expect(reopened.sections).toEqual(snapshot.sections);
  });

  test.each(['impact', 'explosion', 'projectile'])('every preset of %s opens clean', (name) => {
    const descriptor = calculator(name);
    // Each preset follows the one before, as when a person tries them in turn.
    let values = valuesIn(descriptor, stateOf(newProject(engine), name));
    for (const { label } of descriptor.presets(values, lab)) {
      values = { ...values, ...descriptor.presets(values, lab).find((each) => each.label === label).values };
      for (const view of descriptor === projectile ? ['chart', 'range'] : [values.view])
        expect(troubles(descriptor, { ...values, view }), `${label}, ${view}`).toEqual([]);
      if (label !== 'Grenade') continue;
      const { bouncing, dummies } = solved(descriptor, values).aimed.aftermath;
      expect(bouncing.bounces.length).toBeGreaterThan(0);
      expect(dummies[0].blow.damage).toBeGreaterThan(0);
    }
  });

  test('no sample dummy stands inside an object', () => {
    const values = valuesIn(projectile, stateOf(newProject(engine), 'projectile'));
    const samples = [projectile.implied(lab, values), projectile.presets(values, lab)[1].values];
    for (const { dummies, objects } of samples)
      for (const { position } of dummies)
        for (const { shape, center, size, radius } of objects) {
          const gaps = position.map((part, axis) => Math.abs(part - center[axis]));
          const isInside =
            shape === 'box' ? gaps.every((gap, axis) => gap < size[axis] / 2) : Math.hypot(...gaps) < radius;
          expect(isInside, `${position}`).toBe(false);
        }
  });
});

test('a preset keeps a scene that the user has built', () => {
  const objects = [{ shape: 'box', center: [3, 1, 9], size: [1, 1, 1], radius: 0.5 }];
  const values = { ...valuesIn(projectile, stateOf(newProject(), 'projectile')), objects };
  for (const preset of projectile.presets(values, lab))
    expect({ ...values, ...preset.values }.objects).toBe(objects);
});

test('a grenade that goes off before an obstacle is not also blocked by it', () => {
  const start = valuesIn(projectile, stateOf(newProject(), 'projectile'));
  const values = { ...start, view: 'range', onHit: 'bounce', arc: 'low' };
  expect(troubles(projectile, { ...values, fuse: 2 })).toEqual(['blocked']);
  expect(troubles(projectile, { ...values, fuse: 0.3 })).toEqual([]);
});

test.each([
  ['start=cannon', 'no starter “cannon”. The starters are guns, grenade, turret, rocket, jump'],
  ['start=guns&engine=quake', 'no engine “quake”'],
])('the link %s is refused with its cause', (fragment, cause) => {
  expect(readStarterLink(lab, fragment).reason).toContain(cause);
});
