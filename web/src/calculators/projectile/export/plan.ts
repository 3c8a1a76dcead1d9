import { ARCS, pickArc } from '../../../core/arcs.js';
import { engineOf } from '../../../core/engines.js';
import { hasLimits, hasModifiers, NO_MODIFIERS, stepOrderOf } from '../../../core/flight-settings.js';
import type { Given } from '../../../core/given.js';
import type { Lab } from '../../../core/lab.js';
import type { Language } from '../../../core/language.js';
import type { Result } from '../../../core/result.js';
import { pick } from '../../../core/row.js';
import { tables } from '../../../core/tables.js';
import type { AimInput, BounceOptions, Shot, ShotChoice, Vec3, Warning } from '../../../core/types.js';
import { minus } from '../../../core/vector.js';
import type { Dialect } from '../../../export/dialect.js';
import { hostFor } from '../../../export/host.js';
import { refuseChoice, withDefaults } from '../../../export/inputs.js';
import type { Plan } from '../../../export/plan.js';
import { rounded } from '../../../text/rounding.js';
import { steepArcWarnings } from '../steep-arc.js';
import { isSet } from './axes.js';
import { planBounce } from './bounce.js';
import { aimProgram, burns, type TunedShot } from './program.js';
import { useLines } from './use-lines.js';

export type AimCodeInput = Given<AimInput & ShotChoice> & { bounce?: Given<BounceOptions> | undefined };

const GOALS: Record<AimInput['mode'], string> = {
  fixed: 'fires at a fixed pitch and speed',
  angle: 'aims at a given pitch',
  speed: 'aims at a given speed',
  apex: 'aims through a given peak',
  time: 'aims for a given flight time',
  'lateral-speed': 'aims at a given horizontal speed',
  'least-speed': 'aims with the slowest launch',
};

const isMoving = (input: AimInput): boolean => isSet(input.targetVelocity) || isSet(input.shooterVelocity);

function forwardOf(lab: Lab, { engine, up, forward }: AimInput): Vec3 {
  const level = lab.aim({ engine, up, forward, mode: 'fixed', pitch: 0, speed: 1, target: [0, 0, 0] });
  return (level.ok && level.shots[0]?.velocity) || [1, 0, 0];
}

function leavesSpeedOpen(input: AimInput, gravity: number, warnings: Warning[]): boolean {
  if (warnings.some(({ code }) => code === 'any-speed')) return true;
  if (input.mode === 'lateral-speed') return input.lateralSpeed === 0;
  const bends = gravity > 0 || [input.acceleration, input.targetAcceleration, input.wind].some(isSet);
  return input.mode === 'angle' && (Math.abs(input.pitch) === 90 || !(bends || isMoving(input)));
}

/** Whether two axes hold the whole shot. */
function isFlat({ input, law }: TunedShot): boolean {
  const { targetVelocity, shooterVelocity, targetAcceleration, wind, acceleration } = input;
  const vectors = [
    minus(input.target, input.origin),
    targetVelocity,
    shooterVelocity,
    targetAcceleration,
    wind,
    acceleration,
  ];
  return engineOf(input).dimensions === 2 && law.up !== 'z' && vectors.every(([, , z]) => z === 0);
}

function checkLine(input: AimInput, shot: Shot | undefined, flat: boolean, dialect: Dialect): string {
  const show = (vector: number[]): string => `(${vector.slice(0, flat ? 2 : 3).join(', ')})`;
  const points = [input.origin, input.target];
  const [name, given] = isMoving(input)
    ? ['solveShot', [...points, input.targetVelocity, input.shooterVelocity]]
    : ['launchVelocity', points];
  const velocity = shot ? show(shot.velocity.map((part) => rounded(part, 6))) : 'nothing: it is out of reach';
  const time = shot && isMoving(input) ? ` and a time of ${rounded(shot.time, 6)}` : '';
  return `Check: ${dialect.functionName(name, true)}(${given.map(show).join(', ')}) gives ${velocity}${time}.`;
}

/** A CharacterBody moves once, by the velocity that a tick ends with. Unreal's character follows the textbook. */
function suitsCharacter(input: AimInput): boolean {
  const [order, { subSteps = engineOf(input).subSteps }] = [stepOrderOf(input), input];
  return input.motion === 'script' ? order.endsWith('-move') && subSteps === 1 : order === 'continuous';
}

/** A force can give a tick's last velocity, but the limits also act on any move that is made with another one. */
function limitWarnings(input: AimInput): Warning[] {
  const { subSteps = engineOf(input).subSteps } = input;
  const isExact = !hasLimits(input) || (stepOrderOf(input).endsWith('-move') && subSteps === 1);
  const message =
    'This engine moves a body part of the way through a tick, where a force cannot limit its speed. The shot may be some millimetres off, and more with damping. A script that moves it is exact.';
  return isExact ? [] : [{ code: 'limit-by-force', message }];
}

export function planAim(lab: Lab, chosen: AimCodeInput, language: Language): Result<Plan> {
  const { arc = 'high' } = chosen;
  // Spreading alone would leave out getters and inherited fields, and picking alone would hide a misspelt one.
  const { arc: _arc, bounce: bounceOptions, ...own } = chosen;
  const given = { ...own, ...pick<Given<AimInput>>(tables.AimInput, chosen) };
  const refusal = refuseChoice('arc', arc, ARCS);
  if (refusal) return refusal;
  const result = lab.aim(given);
  if (!result.ok && result.error.code !== 'unreachable') return result;
  const input = withDefaults(tables.AimInput, given);
  const law = lab.flightLaw({ ...input, ...NO_MODIFIERS, drag: 0 });
  if (!law.ok) return law;
  const bounce = planBounce(lab, input, bounceOptions, language);
  if (!bounce.ok) return bounce;

  const shot = result.ok ? pickArc(result.shots, arc, input) : undefined;
  const warnings = result.ok ? result.warnings : [{ code: 'unreachable', message: result.error.message }];
  const tuned: TunedShot = {
    input,
    arc,
    law,
    forward: forwardOf(lab, input),
    time: shot?.time ?? 0,
    speedRatio: (shot?.speed ?? 0) / ((result.ok && result.shots[0]?.speed) || 1),
    leavesSpeedOpen: leavesSpeedOpen(input, law.gravity, warnings),
  };
  const engine = engineOf(input);
  const flat = language !== 'cpp' && language !== 'typescript' && isFlat(tuned);
  const host = hostFor(language, engine);
  const { canHit, scripted, forced, ...program } = aimProgram(tuned, flat);

  const notes = [...(result.ok ? steepArcWarnings(result.shots, arc, input) : []), ...bounce.warnings];
  if (forced) notes.push(...limitWarnings(input));
  if (host.engine.key !== engine.key && !scripted) {
    const message = `Aimed for ${engine.label}, so it may miss in ${host.engine.label}. Choose your game's engine.`;
    notes.push({ code: 'other-engine', message });
  }
  const situation = {
    host,
    flat,
    scripted,
    forced,
    barrel: input.barrelLength > 0,
    burns: burns(input),
    suitsCharacter: suitsCharacter(input),
  };
  const mover = scripted ? `a script in ${engine.label}` : engine.label;
  return {
    ok: true,
    ...program,
    constants: { ...program.constants, ...bounce.constants },
    view: { ...program.view, bounces: bounce.view },
    unit: { usualName: 'Aim', flat, isGodot: host.isGodot },
    header: (dialect) => [
      `Hitlab: ${GOALS[input.mode]}, for ${mover}, in ${engine.unit} and seconds, with ${law.up} up.`,
      canHit
        ? "Keep the constants equal to your game's settings."
        : 'No target is within reach with these settings.',
      ...(forced && (input.gravityScale !== 1 || hasModifiers(input))
        ? [
            `Leave the body's own gravity scale and speed limits alone: ${dialect.functionName('airForce', true)} applies these.`,
          ]
        : []),
      ...notes.map(({ message }) => message),
      checkLine(input, shot, flat, dialect),
      ...useLines(language, { ...situation, dialect }),
    ],
    warnings: [...warnings, ...notes],
  };
}
