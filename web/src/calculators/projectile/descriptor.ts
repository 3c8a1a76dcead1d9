import { engineOf } from '../../core/engines.js';
import { type Lab, loadedLab } from '../../core/lab.js';
import { pick } from '../../core/row.js';
import { tables } from '../../core/tables.js';
import type { Aim, AimInput } from '../../core/types.js';
import { fromMetric } from '../../core/unit-conversion.js';
import { dot, minus, UP } from '../../core/vector.js';
import { mainCall } from '../../document/declare.js';
import type { Consequence, Descriptor } from '../../document/descriptor.js';
import type { CodeSpec } from '../../export/code-spec.js';
import { explosionRows, usualRestSpeed } from '../../project/items/grenade.js';
import { openingShot, withoutEngineDefaults } from '../../project/items/projectile-kind.js';
import { sampleDummies, sampleObjects } from '../../project/items/sample-scene.js';
import { inBoxDigits, roundStep } from '../../text/rounding.js';
import { type ProjectileAnswer, solveProjectile } from './answer.js';
import { projectileBinding } from './binding.js';
import { planGrenade } from './export/grenade.js';
import { planAim } from './export/plan.js';
import { type AimCodeInput, isMoving } from './export/tuned-shot.js';
import { parts } from './parts.js';
import { presets } from './presets.js';
import { sheet } from './sheet.js';
import { starters } from './starters.js';
import { noteOn } from './switch-note.js';
import { type ProjectileValues, rows, SECTIONS } from './values.js';

function implied(lab: Lab, values: ProjectileValues): Partial<ProjectileValues> {
  const { gravity, tickRate, damping, up, order, subSteps, dampingRule, metresPerUnit } = engineOf(values);
  const rise = dot(minus(values.target, values.origin), UP[values.up ?? up]);
  const jump = inBoxDigits({ jumpHeight: Math.max(0, rise) + roundStep(2 / metresPerUnit) });
  return {
    gravity,
    tickRate,
    damping,
    up,
    order,
    subSteps,
    dampingRule,
    objects: sampleObjects(lab, values),
    dummies: sampleDummies(lab, values),
    restSpeed: usualRestSpeed(engineOf(values)),
    explosion: fromMetric(explosionRows, {}, values),
    ...jump,
  };
}

function switchMotion(
  lab: Lab,
  motion: AimInput['motion'],
  values: ProjectileValues,
): Consequence<ProjectileValues> {
  const before = withoutEngineDefaults(pick(tables.AimInput, values));
  const after = { ...before, motion, forward: values.forward };
  return { changes: after, note: noteOn(lab, [before, after], [values, values]) };
}

function engineNote(before: ProjectileValues, after: ProjectileValues): string | undefined {
  const [from, to] = [pick(tables.AimInput, before), pick(tables.AimInput, after)];
  return noteOn(loadedLab(), [withoutEngineDefaults(from), to], [before, after]);
}

const code: CodeSpec<ProjectileAnswer, AimCodeInput> = {
  inputOf: ({ input, arc, bounce }) => ({ ...input, arc, bounce }),
  plan: planAim,
  needed: ({ input, bounce }) => [
    isMoving(input) ? 'solveShot' : 'launchVelocity',
    'airForce',
    bounce ? 'stepBounce' : 'stepShot',
    ...(input.barrelLength > 0 ? ['positionAt'] : []),
  ],
  grenade: {
    inputOf: ({ input, arc, bounce, blast }) => bounce && { ...input, arc, bounce, blast },
    plan: planGrenade,
  },
};

/** The form shows "Shot Moved By" right after the engine. */
const { engine, motion, ...otherInputs } = tables.AimInput;

export const projectile = {
  name: 'projectile',
  title: 'Projectile',
  rows,
  binding: projectileBinding,
  call: mainCall<'aim', AimInput, Aim>('aim', { engine, motion, ...otherInputs }, (lab, input) =>
    lab.aim(input),
  ),
  sections: SECTIONS,
  solve: solveProjectile,
  ghost: { views: ['chart'], shared: ({ arc }: ProjectileAnswer) => ({ arc }) },
  presets,
  parts,
  starters,
  leads: ['mode', 'speed', 'pitch', 'apex', 'time', 'lateralSpeed'],
  implied,
  suitedDefaults: (given) => openingShot(given),
  engineNote,
  consequences: {
    motion: switchMotion,
    projection: (_lab, projection) => ({ changes: { projection, pan: [0, 0, 0] } }),
  },
  offers: ({ key }, choice, values) => key !== 'up' || choice !== 'z' || engineOf(values).dimensions === 3,
  sheet,
  code,
} as const satisfies Descriptor<ProjectileValues, ProjectileAnswer>;
