// What must hold after every step, whatever came before.
import { load } from 'hitlab';
import { pickArc } from '../../../web/src/core/arcs.js';
import { load as loadSource } from '../../../web/src/core/lab.js';
import { tables } from '../../../web/src/core/tables.js';
import { projectJson } from '../../../web/src/document/snapshot.js';
import { withDefaults } from '../../../web/src/export/inputs.js';
import { expect } from '../support.js';

const [lab] = await Promise.all([load(), loadSource()]);

/** Every property of each calculator on a page, and whether a box of its is in error. */
export const properties = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('[role="tabpanel"]:not(#review-panel) > *')].map((element) => ({
      hasFault: element.workspace.calculation.problems.length > 0,
      values: Object.fromEntries(
        element.constructor.observedAttributes
          .map((name) => name.replace(/-./g, (part) => part[1].toUpperCase()))
          .map((key) => [key, element[key]]),
      ),
    })),
  );

/** The whole project, as the data of its file, and a number that changes when another project is opened. */
export async function projectOf(page) {
  const { serial, project } = await page
    .locator('[role="tabpanel"]:not(#review-panel) > *')
    .first()
    .evaluate(({ workspace }) => ({
      serial: workspace.project.serial,
      project: workspace.project.state.project,
    }));
  return { serial, data: JSON.parse(projectJson(project)) };
}

/** The open tab as a person reads it: its boxes, lists and figures. */
export const readScreen = (page) =>
  page.locator('[role="tabpanel"]:not([hidden]) > *').evaluate(async (element) => {
    const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
    // A tab draws its first answer a moment after it opens.
    while (all('form').length === 0) await new Promise(requestAnimationFrame);
    await element.updateComplete;
    const text = (selector) => all(selector)[0]?.textContent.trim();
    return {
      name: element.localName.replace('hitlab-', ''),
      boxes: Object.fromEntries(
        all('input[type="text"], select[id]').map(({ id, ariaLabel, value }) => [id || ariaLabel, value]),
      ),
      answer: text('#answer'),
      stats: Object.fromEntries(
        all('dt').map((term) => [term.textContent.split(' (')[0], term.nextElementSibling.textContent]),
      ),
      lastColumn: all('.tables tbody tr > :last-child').map((cell) => cell.textContent),
      error: text('.answer .notice.error'),
      unreachable: text('#unreachable'),
      isStale: all('.stale #answer').length > 0,
      // These have no box for every number.
      rest: Object.fromEntries(
        ['view', 'arc', 'objects', 'targets', 'blasts', 'shot'].map((key) => [key, element[key]]),
      ),
    };
  });

/** One table's input from the boxes. An empty box, or none, leaves the default. */
function inputFrom(all, table, list) {
  const boxes = list
    ? Object.fromEntries(Object.entries(all).map(([id, text]) => [id.replace(`${list}-`, ''), text]))
    : all;
  const entries = lab.parameters[table].map(({ key, kind }) => {
    if (kind === 'list') return [key, pointsFrom(boxes)];
    if (kind === 'vector') return [key, boxes[`${key}-x`] ? vectorFrom(boxes, key) : undefined];
    return [key, boxes[key] ? (kind === 'choice' ? boxes[key] : Number(boxes[key])) : undefined];
  });
  return Object.fromEntries(entries);
}

function pointsFrom(boxes) {
  const names = Object.keys(boxes).flatMap((label) => /^Point \d+(?= distance)/.exec(label) ?? []);
  return names.map((name) => ({
    distance: Number(boxes[`${name} distance`]),
    damage: Number(boxes[`${name} damage`]),
  }));
}

const vectorFrom = (boxes, key) => ['x', 'y', 'z'].map((axis) => Number(boxes[`${key}-${axis}`] ?? 0));

/** To the digits that are shown. */
function expectFigure(text, value) {
  const decimals = /\.(\d+)/.exec(text)?.[1].length ?? 0;
  const tolerance = text.includes('e+') ? 1e-3 * Math.abs(value) : 0.5001 * 10 ** -decimals;
  expect(Math.abs(Number.parseFloat(text) - value), `${text} for ${value}`).toBeLessThanOrEqual(tolerance);
}

const FIGURES = {
  impact({ boxes, answer, rest }) {
    const input = inputFrom(boxes, 'ImpactInput');
    if (rest.view === 'chart') return expectFigure(answer, lab.impact(input).force);
    const [origin, to] = [vectorFrom(boxes, 'rayFrom'), vectorFrom(boxes, 'rayTo')];
    const { hit, distance, angle } = lab.raycast(
      { objects: rest.objects },
      { origin, direction: to.map((part, axis) => part - origin[axis]) },
    );
    const filled = { distance: Number(distance.toFixed(3)), angle: Number(angle.toFixed(2)) };
    if (hit) expectFigure(answer, lab.impact({ ...input, ...filled }).force);
    else expect(answer).toBe('No hit');
  },

  explosion({ boxes, answer, stats, lastColumn, rest }) {
    const input = inputFrom(boxes, 'ExplosionInput');
    if (rest.view === 'map') {
      const { targets } = lab.blastDamage(
        input,
        { objects: rest.objects, up: 'z' },
        { blast: vectorFrom(boxes, 'blast'), targets: rest.targets },
      );
      for (const [index, { damage }] of targets.entries()) expectFigure(lastColumn[index], damage);
      return expectFigure(answer, Math.max(...targets.map(({ damage }) => damage)));
    }
    expectFigure(answer, lab.explosion(input).damage);
    if (rest.view !== 'kills') return;
    const { hits } = lab.hitsToKill(input, { health: Number(boxes.health) });
    if (hits === undefined) expect(stats['Hits to kill']).toBe('never');
    else expectFigure(stats['Hits to kill'], hits);
  },

  weapons({ boxes, answer, rest }) {
    const { name, ...blast } = rest.blasts[Number(boxes['weapon-blast']) - 1] ?? {};
    const kill = lab.timeToKill(
      { ...inputFrom(boxes, 'Weapon', 'weapons'), blast: name && blast },
      inputFrom(boxes, 'Enemy', 'enemies'),
      inputFrom(boxes, 'Fight'),
    );
    if (rest.view === 'spread') {
      if (kill.ok && rest.shot === 1) expectFigure(answer.replace(/[<>]/, ''), 100 * kill.hitChance);
      return;
    }
    const figure =
      kill[{ damage: 'damagePerShot', dps: 'sustainedDps', shots: 'shots' }[rest.view] ?? 'expectedTime'];
    if (figure === undefined) expect(answer).toBe(kill.ok ? 'Unknown' : 'No kill');
    else expectFigure(answer, figure);
  },

  projectile({ boxes, answer, stats, unreachable, isStale, rest }) {
    const input = inputFrom(boxes, 'AimInput');
    const { shots, error } = lab.aim(input);
    if (error)
      return expect([unreachable.startsWith(error.message), isStale || !answer]).toEqual([true, true]);
    expect(isStale).toBe(false);
    const shot = pickArc(shots, rest.arc, withDefaults(tables.AimInput, input));
    for (const [axis, part] of stats['Velocity to set'].slice(1, -1).split(', ').entries())
      expectFigure(part, shot.velocity[axis]);
    const yaw = Object.entries(stats).find(([label]) => label.startsWith('Yaw'));
    if (yaw) expectFigure(yaw[1], shot.yaw);
    if (input.mode !== 'fixed') expectFigure(answer, input.mode === 'speed' ? shot.pitch : shot.speed);
    if (stats['Flight time']) expectFigure(stats['Flight time'], shot.time);
  },
};

async function expectFaultReachable(page) {
  const panel = page.getByRole('tabpanel');
  await panel.getByRole('button', { name: 'Show', exact: true }).dispatchEvent('click');
  const focused = panel.locator('[aria-invalid="true"]:focus');
  await expect(focused).toBeVisible();
  await expect(focused).toBeEditable();
}

async function expectLinkRestores(page, mirror) {
  // A browser that has had too many writes of the address takes the last one a moment later.
  await expect(async () => {
    await mirror.goto(`/#${await page.evaluate(() => location.hash.slice(1))}`);
    expect((await projectOf(mirror)).data).toEqual((await projectOf(page)).data);
    const [set, restored] = [await properties(page), await properties(mirror)];
    for (const [index, { hasFault, values }] of set.entries())
      if (!hasFault) expect(restored[index].values).toEqual(values);
  }).toPass({ timeout: 15_000 });
  await expect(mirror.locator('#link-problems')).toBeEmpty();
}

export async function expectSoundPage({ page, mirror }) {
  const screen = await readScreen(page);
  if (screen.error) {
    expect(screen.isStale || !screen.answer).toBe(true);
    await expectFaultReachable(page);
  } else {
    FIGURES[screen.name](screen);
  }
  await expectLinkRestores(page, mirror);
}
