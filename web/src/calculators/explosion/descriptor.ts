import { engineFirst } from '../../core/declare.js';
import { engineOf } from '../../core/engines.js';
import type { Lab } from '../../core/lab.js';
import { tables } from '../../core/tables.js';
import type { Explosion, ExplosionInput } from '../../core/types.js';
import { fromMetric } from '../../core/unit-conversion.js';
import { itemBinding } from '../../document/binding.js';
import { mainCall } from '../../document/declare.js';
import type { Consequence, Descriptor, Preset } from '../../document/descriptor.js';
import { pointsAfter } from '../../document/drawn-points.js';
import { unitsNote } from '../../document/engine-units.js';
import type { CodeSpec } from '../../export/code-spec.js';
import { blastKind } from '../../project/items/blast.js';
import { BLAST_NAMES } from '../../sheets/common-names.js';
import type { SheetSpec } from '../../sheets/sheet-spec.js';
import { inBoxDigits } from '../../text/rounding.js';
import { type ExplosionAnswer, solveExplosion } from './answer.js';
import { type ExplosionCodeInput, planExplosion } from './export/plan.js';
import { type ExplosionValues, rows, SECTIONS } from './values.js';

function radial(values: Partial<ExplosionInput>): Partial<ExplosionInput> {
  return { model: 'radial', innerRadius: 0, ...values };
}

/** In metres. Quake has no official scale, and its players take 64 units for about 1.7 m. */
const QUAKE_UNIT = 1.7 / 64;

const PRESETS: Preset<ExplosionInput>[] = [
  { label: 'Wide (sigma 20)', values: { sigma: 20, cutoff: 5 } },
  { label: 'Tight (sigma 5)', values: { sigma: 5, cutoff: 5 } },
  { label: 'Linear (Unity, Source)', values: radial({}) },
  { label: 'Unreal', values: radial({ innerRadius: 2, minDamage: 10, exponent: 2 }) },
  { label: 'Roblox', values: radial({ innerRadius: 10, exponent: 0 }) },
  { label: 'Box2D 3', values: radial({ innerRadius: 6 }) },
  {
    label: 'Quake rocket',
    values: radial({
      maxDamage: 120,
      minDamage: 40,
      maxDistance: 160 * QUAKE_UNIT,
      distance: 80 * QUAKE_UNIT,
    }),
  },
];

/** A preset is a blast. A drawn curve, and the target's size and distance, stay as they were typed. */
function presets({ engine, distance, targetRadius, points }: ExplosionValues): Preset<ExplosionValues>[] {
  const typed = distance === blastKind.defaults({ engine }).distance ? {} : { distance };
  return PRESETS.map(({ label, values }) => ({
    label,
    values: { ...fromMetric(tables.ExplosionInput, values, { engine }), ...typed, targetRadius, points },
  }));
}

/** The default curve is stretched to the typed Max Damage and Max Distance. */
function switchModel(
  _lab: Lab,
  model: ExplosionInput['model'],
  values: ExplosionValues,
): Consequence<ExplosionValues> {
  const usual = blastKind.defaults(values);
  const stretched = usual.points.map(({ distance, damage }) => ({
    distance: (distance * values.maxDistance) / usual.maxDistance,
    damage: (damage * values.maxDamage) / usual.maxDamage,
  }));
  const points = pointsAfter({
    wasDrawn: values.model === 'curve',
    isDrawn: model === 'curve',
    points: values.points,
    typed: inBoxDigits(stretched),
    untouched: [usual.points],
  });
  return { changes: { model, points } };
}

const sheet: SheetSpec<ExplosionInput, Explosion> = {
  rows: tables.ExplosionInput,
  compute: (lab, input) => lab.explosion(input),
  convertsUnits: true,
  implies: { key: 'model', choices: ['gaussian', 'radial', 'inverse-square', 'curve'] },
  synonyms: BLAST_NAMES,
  headings: () => ['damage'],
  figures: ({ damage }) => [damage],
};

const code: CodeSpec<ExplosionAnswer, ExplosionCodeInput> = {
  inputOf: ({ input, knockback }) => ({ ...input, ...knockback }),
  plan: planExplosion,
};

export const explosion = {
  name: 'explosion',
  title: 'Explosion',
  rows,
  binding: itemBinding<ExplosionValues>('blasts'),
  call: mainCall('explosion', engineFirst(tables.ExplosionInput), sheet.compute),
  sections: Object.values(SECTIONS),
  solve: solveExplosion,
  ghost: {
    views: ['chart', 'kills', 'solve'],
    shared: ({ input: { distance } }: ExplosionAnswer) => ({ distance }),
  },
  presets,
  leads: ['distance'],
  implied: (_lab, values): Partial<ExplosionValues> => ({ gravity: engineOf(values).gravity }),
  suitedDefaults: (given) => blastKind.defaults(given),
  engineNote: unitsNote(rows),
  consequences: { model: switchModel },
  sheet,
  code,
} as const satisfies Descriptor<ExplosionValues, ExplosionAnswer>;
