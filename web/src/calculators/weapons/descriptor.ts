import type { Lab } from '../../core/lab.js';
import type { Result } from '../../core/result.js';
import type { TimeToKill } from '../../core/types.js';
import type { Descriptor } from '../../document/descriptor.js';
import { defaultsInUnits, switchUnits } from '../../document/engine-units.js';
import type { CodeSpec } from '../../export/code-spec.js';
import { duelOf, solveWeapons, type WeaponsAnswer } from './answer.js';
import { planWeapon, type WeaponCodeInput } from './export/plan.js';
import { sheet } from './sheet.js';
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
  call: {
    name: 'timeToKill',
    keys: [
      'engine',
      'enemy',
      'distance',
      'weapon',
      'weapons',
      'enemies',
      'accuracy',
      'headshotShare',
      'tickRate',
    ],
    inputOf: duelOf,
    run,
  },
  sections: Object.values(SECTIONS),
  solve: solveWeapons,
  leads: ['distance'],
  suitedDefaults: defaultsInUnits(rows),
  consequences: { engine: switchUnits(rows) },
  sheet,
  code,
} as const satisfies Descriptor<WeaponsValues, WeaponsAnswer>;
