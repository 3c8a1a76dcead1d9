import { fromMetric } from '../../core/unit-conversion.js';
import type { Starter } from '../../document/descriptor.js';
import { GRID, KEEP } from '../../document/tool-sections.js';
import { enemyKind, fightKind, weaponKind } from '../../project/items/arsenal.js';
import { emptyProject } from '../../project/project.js';
import { stateOf } from '../../project/state.js';
import type { WeaponsAnswer } from './answer.js';
import type { WeaponsValues } from './values.js';

/** In metres. The numbers are made up, and the SMG's falloff starts too late on purpose. */
const WEAPONS = [
  { name: 'Rifle', damage: 27, fireRate: 600, falloffStart: 30, falloffEnd: 60, minDamage: 18 },
  { name: 'SMG', damage: 22, fireRate: 900, falloffStart: 25, falloffEnd: 40, minDamage: 11 },
  { name: 'Marksman', damage: 58, fireRate: 170, falloffStart: 50, falloffEnd: 70, minDamage: 52 },
];
const ENEMIES = [
  { name: 'Grunt', health: 100 },
  { name: 'Heavy', health: 180, armor: 0.2 },
];

export const guns: Starter<WeaponsValues, WeaponsAnswer> = {
  id: 'guns',
  label: 'Balance guns',
  task: 'The Rifle should win at this distance. Lower the SMG’s Falloff Start until the Rifle is fastest here.',
  isDone: ({ view, leaders, contenders }) =>
    view === 'time' && leaders.length === 1 && contenders[leaders[0] ?? -1]?.name === 'Rifle',
  next: { text: 'A rule keeps this balance when someone changes a number later.', section: KEEP },
  keys: ['distance', 'engine'],
  leads: ['distance'],
  opens: [GRID],
  state: (_lab, engine) =>
    stateOf(
      {
        ...emptyProject(engine),
        name: 'Guns',
        fight: fromMetric(fightKind.rows, { distance: 20 }, { engine }),
        weapons: WEAPONS.map(({ name, ...metric }) => ({
          name,
          ...fromMetric(weaponKind.rows, metric, { engine }),
        })),
        enemies: ENEMIES.map(({ name, ...metric }) => ({
          name,
          ...fromMetric(enemyKind.rows, metric, { engine }),
        })),
      },
      'weapons',
    ),
};
