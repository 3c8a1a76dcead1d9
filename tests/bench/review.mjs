// Checking a large arsenal's rules, and comparing a patch of it.
import { checkProject, compareProjects, load } from 'hitlab';
import { duration, holds, table } from './markdown.mjs';
import { median } from './timing.mjs';

const RUNS = 3;
const MOST_MILLISECONDS = 2000;

/** Each run has other numbers, so that the core remembers none of its fights. */
function arsenal(run, { spread = 0, ...fight }) {
  const weapons = Array.from({ length: 200 }, (_, index) => ({
    name: `Gun ${index}`,
    damage: 15 + ((index * 7) % 400) / 10 + run / 1000,
    fireRate: 200 + ((index * 13) % 700),
    falloffStart: 5 + (index % 20),
    falloffEnd: 30 + (index % 31),
    minDamage: 8 + (index % 7),
    magazine: 20 + (index % 23),
    reloadTime: 2,
    projectileSpeed: index % 4 === 0 ? 100 + index : undefined,
    spread: spread * (0.5 + (index % 10) / 10),
  }));
  const enemies = Array.from({ length: 20 }, (_, index) => ({
    name: `Enemy ${index}`,
    health: 60 + 10 * index,
    armor: (index % 3) / 10,
  }));
  // Each rule covers every enemy. Each but the ranks covers every weapon too, and a rank has them all as rivals.
  const rules = [10, 20, 30, 50].flatMap((to, index) => [
    { to, measure: 'shots', max: 40 },
    { to, measure: 'time', min: 0.05 },
    { to, measure: 'expectedTime', max: 30 },
    { to, measure: 'sustainedDps', min: 20 },
    { weapon: `Gun ${50 * index}`, to, measure: 'rank', max: 100 },
  ]);
  return { hitlab: 1, fight, weapons, enemies, rules };
}

function timed(work) {
  const start = performance.now();
  const result = work();
  if (!result.ok) throw new Error(result.error.message);
  return performance.now() - start;
}

export async function* measure() {
  const lab = await load();
  const kinds = [
    ['No spread', {}],
    ['No spread, with misses and headshots', { accuracy: 0.8, headshotShare: 0.2 }],
    ['Spread of 0.5 to 1.4 degrees', { spread: 1 }],
  ];
  const times = Array.from({ length: RUNS }, (_, run) =>
    kinds.map(([, kind]) => {
      const project = arsenal(run, kind);
      const weapons = project.weapons.map((weapon, index) =>
        index % 20 === 0 ? { ...weapon, damage: weapon.damage - 2 } : weapon,
      );
      return [
        timed(() => checkProject(lab, project)),
        timed(() => compareProjects(lab, project, { ...project, weapons })),
      ];
    }),
  );
  const rows = kinds.map(([label, { spread }], index) => {
    const [check, compare] = [0, 1].map((work) => median(times.map((run) => run[index][work])));
    return [label, duration(check), duration(compare), spread ? '' : holds(check < MOST_MILLISECONDS)];
  });
  yield table(
    `Review: 200 weapons, 20 enemies and 20 rules without spread are checked within ${duration(MOST_MILLISECONDS)}`,
    ['Weapons', 'Check', 'Compare, with 10 changed', 'Holds'],
    rows,
  );
}
