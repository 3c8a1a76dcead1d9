import { engineOf } from '../../core/engines.js';
import type { Lab } from '../../core/lab.js';
import { tables } from '../../core/tables.js';
import type { Aim, AimInput } from '../../core/types.js';
import { dot, minus, UP } from '../../core/vector.js';
import { mainCall } from '../../document/declare.js';
import type { Descriptor } from '../../document/descriptor.js';
import { fromMetric } from '../../document/engine-units.js';
import type { CodeSpec } from '../../export/code-spec.js';
import { inBoxDigits, roundStep } from '../../text/rounding.js';
import { type ProjectileAnswer, solveProjectile } from './answer.js';
import { defaultShotIn, switchEngine, switchMotion } from './engine-switch.js';
import { type AimCodeInput, planAim } from './export/plan.js';
import { explosionRows, usualRestSpeed } from './grenade/values.js';
import { presets } from './presets.js';
import { readyDummies, readyObjects } from './ready-scene.js';
import { sheet } from './sheet.js';
import { type ProjectileValues, rows, SECTIONS } from './values.js';

function implied(lab: Lab, values: ProjectileValues): Partial<ProjectileValues> {
  const { gravity, tickRate, damping, up, order, subSteps, dampingRule, metresPerUnit } = engineOf(values);
  const rise = dot(minus(values.target, values.origin), UP[values.up ?? up]);
  const jump = inBoxDigits({ jumpHeight: Math.max(0, rise) + roundStep(2 / metresPerUnit), jumpTime: 0.8 });
  return {
    gravity,
    tickRate,
    damping,
    up,
    order,
    subSteps,
    dampingRule,
    objects: readyObjects(lab, values),
    dummies: readyDummies(lab, values),
    restSpeed: usualRestSpeed(engineOf(values)),
    explosion: fromMetric(explosionRows, {}, values),
    ...jump,
  };
}

/** An embed's yaw stays the API's, since programs read it from events. */
function suitedDefaults(
  lab: Lab,
  { engine, up }: ProjectileValues,
  place: 'page' | 'embed',
): Partial<ProjectileValues> {
  const shot = defaultShotIn(lab, { engine, up });
  if (!shot) return {};
  const { speed, lateralSpeed, time, target, gravity } = shot;
  const forward = place === 'page' && up !== 'z' ? engineOf({ engine }).forward : undefined;
  return { speed, lateralSpeed, time, target, gravity, forward };
}

const code: CodeSpec<ProjectileAnswer, AimCodeInput> = {
  inputOf: ({ input, arc, bounce }) => ({ ...input, arc, bounce }),
  plan: planAim,
};

/** In the form's order, where who moves the shot stands beside the engine. */
const { engine, motion, ...otherInputs } = tables.AimInput;

export const projectile = {
  name: 'projectile',
  title: 'Projectile',
  rows,
  call: mainCall<'aim', AimInput, Aim>('aim', { engine, motion, ...otherInputs }, (lab, input) =>
    lab.aim(input),
  ),
  sections: SECTIONS,
  solve: solveProjectile,
  presets,
  leads: ['speed', 'pitch', 'time', 'lateralSpeed', 'target'],
  implied,
  borrows: { explosion: 'explosion' },
  suitedDefaults,
  consequences: {
    engine: switchEngine,
    motion: switchMotion,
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
