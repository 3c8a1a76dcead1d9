import { pickArc } from '../../../core/arcs.js';
import { engineOf } from '../../../core/engines.js';
import { hasLimits, hasModifiers, stepOrderOf } from '../../../core/flight-settings.js';
import type { Lab } from '../../../core/lab.js';
import type { Language } from '../../../core/language.js';
import type { Result } from '../../../core/result.js';
import { tables } from '../../../core/tables.js';
import type { AimInput, Warning } from '../../../core/types.js';
import type { Dialect } from '../../../export/dialect.js';
import { type Host, hostFor } from '../../../export/host.js';
import { changedFields } from '../../../export/inputs.js';
import type { Plan, Wants } from '../../../export/plan.js';
import { secondIn } from '../../../export/steps.js';
import { rounded } from '../../../text/rounding.js';
import { hasClosedForm, projectileSection } from './section.js';
import { type AimCodeInput, burnsOut, isMoving, type TunedShot, tuneShot } from './tuned-shot.js';
import { type Situation, useLines } from './use-lines.js';

const GOALS: Record<AimInput['mode'], string> = {
  fixed: 'fires at a fixed pitch and speed',
  angle: 'aims at a given pitch',
  speed: 'aims at a given speed',
  apex: 'aims through a given peak',
  time: 'aims for a given flight time',
  'lateral-speed': 'aims at a given horizontal speed',
  'least-speed': 'aims with the slowest launch',
};

/** Without `solveShot`, the code is checked against the same shot with everything at rest. */
function checkLines(lab: Lab, { tuned, language, flat, dialect, wants }: Situation): string[] {
  const { input, arc, rule } = tuned;
  if (!wants('solveShot') && !wants('launchVelocity')) return [];
  const leads = wants('solveShot') && (isMoving(input) || !wants('launchVelocity'));
  const still =
    leads || !isMoving(input)
      ? undefined
      : lab.aim({ ...input, targetVelocity: [0, 0, 0], shooterVelocity: [0, 0, 0] });
  const shot = still ? (still.ok ? pickArc(still.shots, arc, input) : undefined) : tuned.shot;
  const second = secondIn(language, rule.tickRate);
  const show = (vector: number[]): string => `(${vector.slice(0, flat ? 2 : 3).join(', ')})`;
  const perStep = (velocity: number[], digits: number): number[] =>
    velocity.map((part) => rounded(part / second, digits));
  const given = [
    input.origin,
    input.target,
    ...(leads ? [input.targetVelocity, input.shooterVelocity].map((each) => perStep(each, 15)) : []),
  ];
  const velocity = shot ? show(perStep(shot.velocity, 6)) : 'nothing: it is out of reach';
  const time = shot && leads ? ` and a time of ${rounded(shot.time * second, 6)}` : '';
  return [
    `Check: ${dialect.functionName(leads ? 'solveShot' : 'launchVelocity', true)}(${given.map(show).join(', ')}) gives ${velocity}${time}.`,
  ];
}

/** Warns of anything that makes the game's flight differ from the page's, even when the code is used correctly. */
export function forceWarnings({ input, rule, forced }: TunedShot): Warning[] {
  if (!forced) return [];
  if (input.engine === 'unreal') {
    const message =
      'The projectile movement component ticks before its owner, so a force from Tick acts a frame late. With drag, expect a miss of 11 to 33 cm. A script that moves the shot is exact.';
    return [{ code: 'force-a-frame-late', message }];
  }
  // A force can give a tick's last velocity, but the limits also act on any move that is made with another one.
  const isExact = !hasLimits(input) || (stepOrderOf(input).endsWith('-move') && rule.subSteps === 1);
  const message =
    'This engine moves a body part of the way through a tick, where a force cannot limit its speed. The shot may be some millimetres off, and more with damping. A script that moves it is exact.';
  return isExact ? [] : [{ code: 'limit-by-force', message }];
}

export function otherEngineWarnings({ input, scripted }: TunedShot, host: Host): Warning[] {
  const { key, label } = engineOf(input);
  if (host.engine.key === key || scripted) return [];
  const message = host.hasLines
    ? `Aimed for ${label}, so it may miss in ${host.engine.label}. Choose your game's engine.`
    : `Hitlab has no lines of use for ${label} in this language.`;
  return [{ code: host.hasLines ? 'other-engine' : 'no-lines', message }];
}

/** Warns of inputs that the chosen functions would ignore. */
function leftOutWarnings({ input, forced }: TunedShot, wants: Wants): Warning[] {
  const aims = wants('solveShot') || wants('launchVelocity');
  const messages = [
    isMoving(input) &&
      !wants('solveShot') &&
      'The target or the shooter moves, and only solveShot allows for that.',
    forced && !wants('airForce') && 'The shot misses unless your game adds the force that airForce gives.',
    input.barrelLength > 0 &&
      !wants('positionAt') &&
      'The shot has to start at the muzzle, which positionAt gives for a time of 0.',
  ];
  return messages.flatMap((message) => (aims && message ? { code: 'function-left-out', message } : []));
}

function settingLines(
  { input, forced, canHit, bounce }: TunedShot,
  { functionName }: Dialect,
  wants: Wants,
): string[] {
  const lines = [
    canHit
      ? "Keep the constants equal to your game's settings."
      : 'No target is within reach with these settings.',
    forced &&
      wants('airForce') &&
      (input.gravityScale !== 1 || hasModifiers(input)) &&
      `Leave the body's own gravity scale and speed limits alone: ${functionName('airForce', true)} applies these.`,
    burnsOut(input) && 'The motor stops, so each tick needs the age of the shot.',
    bounce &&
      (wants('stepBounce') || wants('bouncePoints')) &&
      `Your sweep casts ${input.radius > 0 ? `a ball of radius ${input.radius}` : 'a ray'}.`,
  ];
  return lines.flatMap((line) => line || []);
}

/** The input that makes the same code again. */
export function changedAim({ input, arc }: TunedShot, { bounce }: AimCodeInput): object {
  return {
    ...changedFields(tables.AimInput, input),
    arc,
    bounce: bounce && changedFields(tables.BounceOptions, bounce),
  };
}

export function planAim(lab: Lab, chosen: AimCodeInput, language: Language, wants: Wants): Result<Plan> {
  const tuned = tuneShot(lab, chosen);
  if (!tuned.ok) return tuned;
  const { input, rule, scripted } = tuned;
  const engine = engineOf(input);
  const host = hostFor(language, engine);
  const section = projectileSection([tuned], {
    language,
    engine,
    isShort: !wants('solveShot') && hasClosedForm(tuned),
  });
  const notes = [
    ...tuned.notes,
    ...forceWarnings(tuned),
    ...otherEngineWarnings(tuned, host),
    ...leftOutWarnings(tuned, wants),
  ];
  const mover = scripted ? `a script in ${engine.label}` : engine.label;
  const clock = language === 'gml' ? `steps of 1/${rule.tickRate} s` : 'seconds';
  return {
    ok: true,
    sections: [section],
    usualName: 'Aim',
    isGodot: host.isGodot,
    title: `${GOALS[input.mode]}, for ${mover}, in ${engine.unit} and ${clock}, with ${rule.up} up.`,
    input: changedAim(tuned, chosen),
    header(dialect) {
      const situation = { tuned, language, host, dialect, flat: section.flat, wants };
      return [
        ...settingLines(tuned, dialect, wants),
        ...notes.map(({ message }) => message),
        ...checkLines(lab, situation),
        ...useLines(situation),
      ];
    },
    warnings: [...tuned.warnings, ...notes],
  };
}
