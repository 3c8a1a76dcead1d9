import { engineFirst } from '../../core/declare.js';
import type { Given } from '../../core/given.js';
import { unitsOf } from '../../core/settings.js';
import { tables } from '../../core/tables.js';
import type { Impact, ImpactInput } from '../../core/types.js';
import { fromMetric } from '../../core/unit-conversion.js';
import { itemBinding } from '../../document/binding.js';
import { mainCall } from '../../document/declare.js';
import type { Descriptor, Preset } from '../../document/descriptor.js';
import { unitsNote } from '../../document/engine-units.js';
import type { CodeSpec } from '../../export/code-spec.js';
import { impactKind } from '../../project/items/impact.js';
import type { SheetSpec } from '../../sheets/sheet-spec.js';
import { type ImpactAnswer, solveImpact } from './answer.js';
import { planImpact } from './export/plan.js';
import { type ImpactValues, rows, SECTIONS } from './values.js';

const PRESETS: Preset<ImpactInput>[] = [
  { label: 'Rifle on a crate', values: {} },
  {
    label: 'Laser on a shield',
    values: { magnitude: 500, mass: 20, angle: 60, restitution: 0.8, distance: 3, maxDistance: 10 },
  },
  {
    label: 'Pistol',
    values: { magnitude: 50, mass: 1, angle: 0, restitution: 0.1, distance: 5, maxDistance: 25 },
  },
  { label: 'Rifle', values: { magnitude: 200, mass: 10, angle: 0, distance: 20, maxDistance: 100 } },
  {
    label: 'Explosion',
    values: { magnitude: 1000, mass: 100, angle: 0, restitution: 0.5, distance: 4, maxDistance: 12 },
  },
];

const sheet: SheetSpec<ImpactInput, Impact> = {
  rows: tables.ImpactInput,
  compute: (lab, input) => lab.impact(input),
  convertsUnits: true,
  synonyms: {
    magnitude: /^(impact|hit|bullet|knockback)?(force|power|strength|impulse)$|^knockback$/,
    maxDistance: /^(max(imum)?|effective|weapon)?range$/,
    restitution: /^bounc(e|iness)$/,
  },
  headings: (input) => [`force (${unitsOf(input).force})`, `impulse (${unitsOf(input).impulse})`],
  figures: ({ force, impulse }) => [force, impulse],
};

const code: CodeSpec<ImpactAnswer, Given<ImpactInput>> = { inputOf: ({ input }) => input, plan: planImpact };

export const impact = {
  name: 'impact',
  title: 'Impact',
  rows,
  binding: itemBinding<ImpactValues>('impacts'),
  call: mainCall('impact', engineFirst(tables.ImpactInput), sheet.compute),
  sections: Object.values(SECTIONS),
  solve: solveImpact,
  ghost: { views: ['chart'], shared: ({ input: { angle } }: ImpactAnswer) => ({ angle }) },
  presets: (shown) =>
    PRESETS.map(({ label, values }) => ({ label, values: fromMetric(tables.ImpactInput, values, shown) })),
  calculateLabel: 'Calculate Force',
  leads: ['magnitude'],
  suitedDefaults: (given) => impactKind.defaults(given),
  engineNote: unitsNote(rows),
  sheet,
  code,
} as const satisfies Descriptor<ImpactValues, ImpactAnswer>;
