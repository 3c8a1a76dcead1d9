// A whole grenade: the aim, the bounces and the blast, inside a script that an engine runs as it is.
import Mustache from 'mustache';
import type { EngineProfile } from '../../../core/engine-profile.js';
import { engineOf } from '../../../core/engines.js';
import type { Lab } from '../../../core/lab.js';
import type { Language } from '../../../core/language.js';
import { invalidInput, type Result } from '../../../core/result.js';
import { describeType, isRecord } from '../../../core/shapes.js';
import { tables } from '../../../core/tables.js';
import type { ExplosionInput } from '../../../core/types.js';
import { fromMetric } from '../../../core/unit-conversion.js';
import { usage } from '../../../export/host.js';
import type { Plan } from '../../../export/plan.js';
import { indented } from '../../../export/words.js';
import { rounded } from '../../../text/rounding.js';
import { type ExplosionCodeInput, planExplosion } from '../../explosion/export/plan.js';
import godot from './grenades/godot.mustache';
import roblox from './grenades/roblox.mustache';
import unity from './grenades/unity.mustache';
import { changedAim } from './plan.js';
import { hasClosedForm, projectileSection } from './section.js';
import { type AimCodeInput, burnsOut, isFlat, isMoving, type TunedShot, tuneShot } from './tuned-shot.js';

/** The blast is in the units of the shot's engine. */
export type GrenadeCodeInput = AimCodeInput & { blast?: Omit<ExplosionCodeInput, 'engine'> | undefined };

interface Script {
  language: Language;
  template: string;
  indent: string;
  /** How to set it up, and the line that throws it. */
  setUp: string[];
  use: string;
}

const GODOT: Script = {
  language: 'gdscript',
  template: godot,
  indent: '',
  setUp: [
    'Attach this script to the root node of the grenade’s scene. It needs no body and no collision shape.',
    'Put what it may hurt into the group "damageable", with a method take_damage(amount).',
  ],
  use: 'grenade.throw_at(target)',
};

const UNITY: Script = {
  language: 'csharp',
  template: unity,
  indent: '    ',
  setUp: [
    'Attach this script to the grenade’s prefab. It needs no rigidbody and no collider.',
    'Give what it may hurt a collider on a layer that is not in Level Mask, and a component that implements IDamageable.',
  ],
  use: 'grenade.ThrowAt(target);',
};

const ROBLOX: Script = {
  language: 'luau',
  template: roblox,
  indent: '',
  setUp: [
    'Put this into a ModuleScript on the server. It moves the part that you give it.',
    'It hurts the players’ characters, and each model or part with the tag "Damageable".',
  ],
  use: 'Grenade.throwAt(part, target)',
};

const SCRIPTS: Partial<Record<EngineProfile['key'], Script>> = {
  godot: GODOT,
  'godot-2d': GODOT,
  unity: UNITY,
  'unity-2d': UNITY,
  roblox: ROBLOX,
};

/** Less damage than this is not worth a search for targets. */
const LEAST_DAMAGE = 0.01;

function reachOf(lab: Lab, blast: ExplosionCodeInput): number {
  const { impulse: _impulse, lift: _lift, ...curve } = blast;
  const {
    maxDistance = tables.ExplosionInput.maxDistance.default,
    targetRadius = 0,
    points = [],
    model,
  } = curve;
  const hurtsAt = (distance: number): boolean => {
    const result = lab.explosion({ ...curve, distance } satisfies Partial<
      Record<keyof ExplosionInput, unknown>
    >);
    return result.ok && result.damage > LEAST_DAMAGE;
  };
  const edge = model === 'curve' ? Math.max(...points.map(({ distance = 0 }) => distance)) : maxDistance;
  let reach = 1.01 * (edge + targetRadius);
  while (reach > 0 && hurtsAt(reach)) reach *= 1.1;
  return rounded(reach, 3);
}

function refuseShot(tuned: TunedShot): Result<never> | undefined {
  const engine = engineOf(tuned.input);
  if (!tuned.bounce)
    return invalidInput(
      'bounce',
      'A whole grenade bounces by its own script. Set Contact to Script, and use an order that has ticks.',
    );
  if (tuned.rule.up !== engine.up)
    return invalidInput('up', `A whole grenade for ${engine.label} has ${engine.up} up.`);
  return engine.dimensions === 2 && !isFlat(tuned)
    ? invalidInput('target', `A whole grenade for ${engine.label} can’t use Z.`)
    : undefined;
}

export function planGrenade(
  lab: Lab,
  { blast = {}, bounce = {}, ...aim }: GrenadeCodeInput,
  language: Language,
): Result<Plan> {
  if (!isRecord(blast))
    return invalidInput('blast', `Expected an object of named fields, not ${describeType(blast)}.`);
  const tuned = tuneShot(lab, { ...aim, bounce });
  if (!tuned.ok) return tuned;
  const { input } = tuned;
  const engine = engineOf(input);
  const script = SCRIPTS[engine.key];
  if (!script)
    return invalidInput(
      'engine',
      'A whole grenade is written for Godot, Unity or Roblox. Choose one of those engines.',
    );
  if (script.language !== language)
    return invalidInput('language', `A whole grenade for ${engine.label} is written in ${script.language}.`);
  const refusal = refuseShot(tuned);
  if (refusal) return refusal;
  const curve = { ...blast, engine: engine.key };
  const explosion = planExplosion(lab, curve, language, () => true);
  if (!explosion.ok)
    return { ok: false, error: { ...explosion.error, field: `blast.${explosion.error.field}` } };

  const { width, height, mass } = fromMetric(tables.StandingTarget, {}, input);
  const view = {
    ...{
      flat: engine.dimensions === 2,
      size: engine.dimensions,
      radius: input.radius,
      hasRadius: input.radius > 0,
    },
    ...{
      width,
      height,
      mass,
      reach: reachOf(lab, curve),
      burns: burnsOut(input),
      barrel: input.barrelLength > 0,
    },
  };
  const notes = [
    ...tuned.notes,
    ...(isMoving(input)
      ? [{ code: 'still-target', message: 'The grenade is thrown from rest at a still target.' }]
      : []),
  ];
  return {
    ok: true,
    sections: [
      projectileSection([tuned], { language, engine, isShort: hasClosedForm(tuned) }),
      ...explosion.sections.map((section) => ({ ...section, facts: { ...section.facts, pushes: true } })),
    ],
    usualName: 'Grenade',
    isGodot: explosion.isGodot,
    title: `a whole grenade for ${engine.label}, in ${engine.unit} and seconds: its throw, preview, bounces, fuse and blast.`,
    input: { ...changedAim(tuned, { bounce }), blast: { ...explosion.input, engine: undefined } },
    header: () => [...script.setUp, ...notes.map(({ message }) => message), ...usage('Use', [script.use])],
    script: {
      functions: [
        'launchVelocity',
        'stepBounce',
        'bouncePoints',
        'explosionDamage',
        'explosionImpulse',
        ...(view.barrel ? ['positionAt'] : []),
      ],
      // This is code, so nothing is escaped as HTML.
      wrap: (lines, name) =>
        Mustache.render(
          script.template,
          { ...view, name, declarations: indented(lines, script.indent).join('\n') },
          {},
          { escape: String },
        ),
    },
    warnings: [...tuned.warnings, ...explosion.warnings, ...notes],
  };
}
