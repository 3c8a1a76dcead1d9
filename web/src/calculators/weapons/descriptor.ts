import type { Lab } from '../../core/lab.js';
import type { Result } from '../../core/result.js';
import type { TimeToKill } from '../../core/types.js';
import { fromMetric } from '../../core/unit-conversion.js';
import type { Descriptor } from '../../document/descriptor.js';
import { unitsNote } from '../../document/engine-units.js';
import type { CodeSpec } from '../../export/code-spec.js';
import { duelOf, solveWeapons, type WeaponsAnswer } from './answer.js';
import { weaponsBinding } from './binding.js';
import { planWeapon, type WeaponCodeInput } from './export/plan.js';
import { sheet } from './sheet.js';
import { guns } from './starter.js';
import { rows, SECTIONS, type WeaponsValues } from './values.js';

function run(lab: Lab, values: WeaponsValues): Result<TimeToKill> {
  const { weapon, enemy, fight } = duelOf(values);
  return lab.timeToKill(weapon, enemy, fight);
}

const code: CodeSpec<WeaponsAnswer, WeaponCodeInput> = {
  inputOf: ({ weapon, enemy, fight: { distance, engine } }) => ({
    ...weapon.input,
    name: weapon.name,
    armor: enemy.input.armor,
    flatArmor: enemy.input.flatArmor,
    distance,
    engine,
  }),
  plan: planWeapon,
};

export const weapons = {
  name: 'weapons',
  title: 'Weapons',
  apiName: 'weapon',
  rows,
  binding: weaponsBinding,
  call: {
    name: 'timeToKill',
    keys: [
      'engine',
      'weapon',
      'weapons',
      'enemy',
      'enemies',
      'distance',
      'accuracy',
      'headshotShare',
      'missDistance',
      'tickRate',
    ],
    inputOf: duelOf,
    run,
  },
  sections: Object.values(SECTIONS),
  solve: solveWeapons,
  ghost: {
    views: ['time', 'shots', 'damage', 'dps', 'chance'],
    shared: ({ fight: { distance }, range }: WeaponsAnswer) => ({ distance, chartRange: range }),
  },
  starters: [guns],
  leads: ['distance'],
  leadsToTable: true,
  suitedDefaults: (given) => fromMetric(rows, {}, given),
  engineNote: unitsNote(rows),
  sheet,
  code,
} as const satisfies Descriptor<WeaponsValues, WeaponsAnswer>;
