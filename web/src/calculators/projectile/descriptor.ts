import { engineOf } from '../../core/engines.js';
import type { Lab } from '../../core/lab.js';
import { tables } from '../../core/tables.js';
import type { Aim, AimInput, ShotChoice } from '../../core/types.js';
import { mainCall } from '../../document/declare.js';
import type { Descriptor } from '../../document/descriptor.js';
import type { CodeSpec } from '../../export/code-spec.js';
import type { SheetSpec } from '../../sheets/sheet-spec.js';
import { inBoxDigits } from '../../text/rounding.js';
import { type ProjectileAnswer, solveProjectile } from './answer.js';
import { pickArc } from './arcs.js';
import { switchEngine } from './engine-switch.js';
import { type AimCodeInput, planAim } from './export/plan.js';
import { readyObjects } from './ready-scene.js';
import { type ProjectileValues, rows, SECTIONS } from './values.js';

function implied(lab: Lab, values: ProjectileValues): Partial<ProjectileValues> {
  const { gravity, tickRate, damping, up } = engineOf(values);
  return { gravity, tickRate, damping, up, objects: readyObjects(lab, values) };
}

/** An embed's yaw stays the API's, since programs read it from events. */
function suitedDefaults(
  lab: Lab,
  { engine, up }: ProjectileValues,
  place: 'page' | 'embed',
): Partial<ProjectileValues> {
  const converted = lab.convertAim({}, { engine, up });
  if (!converted.ok) return {};
  const { speed, lateralSpeed, time, target } = inBoxDigits(converted.input);
  const forward = place === 'page' && up !== 'z' ? engineOf({ engine }).forward : undefined;
  return { speed, lateralSpeed, time, target, forward };
}

const sheet: SheetSpec<AimInput & ShotChoice, Aim> = {
  rows: { ...tables.AimInput, ...tables.ShotChoice },
  notInTemplate: ['forward'],
  compute: (lab, { arc: _arc, ...input }) => lab.aim(input),
  headings: [
    'speed',
    'pitch',
    'yaw',
    'flight time',
    'peak',
    'miss',
    'velocity x',
    'velocity y',
    'velocity z',
  ],
  figures({ shots }, { arc }) {
    const shot = pickArc(shots, arc);
    return shot ? [shot.speed, shot.pitch, shot.yaw, shot.time, shot.apex, shot.miss, ...shot.velocity] : [];
  },
  remark: ({ mode }) =>
    mode === 'fixed' ? 'The flight time and peak are up to the closest approach.' : undefined,
};

const code: CodeSpec<ProjectileAnswer, AimCodeInput> = {
  inputOf: ({ input, arc }) => ({ ...input, arc }),
  plan: planAim,
};

export const projectile = {
  name: 'projectile',
  title: 'Projectile',
  rows,
  call: mainCall('aim', tables.AimInput, (lab, input) => lab.aim(input)),
  sections: SECTIONS,
  solve: solveProjectile,
  implied,
  suitedDefaults,
  consequences: {
    engine: switchEngine,
    projection: (_lab, projection) => ({ changes: { projection, pan: [0, 0, 0] } }),
    // Someone who has seen the range would not expect a shot that it stops to hit in the other view.
    view: (_lab, view, values) => ({
      changes: { view, obstacles: values.obstacles || (values.view === 'range' && view !== 'range') },
    }),
  },
  offers: ({ key }, choice, values) => key !== 'up' || choice !== 'z' || engineOf(values).dimensions === 3,
  sheet,
  code,
} as const satisfies Descriptor<ProjectileValues, ProjectileAnswer>;
