// One projectile's input, checked and solved, with what its code has to know of it.
import { ARCS, type Arc, pickArc } from '../../../core/arcs.js';
import { engineOf } from '../../../core/engines.js';
import { hasModifiers, NO_MODIFIERS, stepOrderOf } from '../../../core/flight-settings.js';
import type { Given } from '../../../core/given.js';
import type { Lab } from '../../../core/lab.js';
import type { Result } from '../../../core/result.js';
import { pick } from '../../../core/row.js';
import { tables } from '../../../core/tables.js';
import type { AimInput, BounceOptions, Shot, ShotChoice, Vec3, Warning } from '../../../core/types.js';
import { dot, minus, UP } from '../../../core/vector.js';
import { refuseChoice, withDefaults } from '../../../export/inputs.js';
import { steepArcWarnings } from '../steep-arc.js';
import { type BouncePlan, planBounce } from './bounce.js';

export type AimCodeInput = Given<AimInput & ShotChoice> & { bounce?: Given<BounceOptions> | undefined };

/** The input's rule, with the engine's values where it has none of its own. */
type Rule = {
  [Key in 'gravity' | 'tickRate' | 'damping' | 'order' | 'subSteps' | 'dampingRule' | 'up']: NonNullable<
    AimInput[Key]
  >;
};

export interface TunedShot extends Omit<BouncePlan, 'warnings'> {
  input: AimInput;
  rule: Rule;
  arc: Arc;
  /** The chosen arc, if the input's own target is within reach. */
  shot: Shot | undefined;
  /** Its speed over the earliest arc's. */
  speedRatio: number;
  forward: Vec3;
  anySpeed: boolean;
  canHit: boolean;
  /** What the game has to apply itself: the whole tick, or a force. */
  scripted: boolean;
  forced: boolean;
  /** The core's own warnings, and those about the code, which the file repeats. */
  warnings: Warning[];
  notes: Warning[];
}

export const isSet = (vector: Vec3): boolean => vector.some(Boolean);
export const isMoving = (input: AimInput): boolean =>
  isSet(input.targetVelocity) || isSet(input.shooterVelocity);

/** Whether the motor stops, so that each tick has to know the shot's age. */
export const burnsOut = ({ thrust, burnTime }: AimInput): boolean => thrust > 0 && burnTime !== undefined;

/** Whether two axes hold the whole shot. */
export function isFlat({ input, rule }: TunedShot): boolean {
  const { targetVelocity, shooterVelocity, targetAcceleration, wind, acceleration } = input;
  const vectors = [
    minus(input.target, input.origin),
    targetVelocity,
    shooterVelocity,
    targetAcceleration,
    wind,
    acceleration,
  ];
  return engineOf(input).dimensions === 2 && rule.up !== 'z' && vectors.every(([, , z]) => z === 0);
}

function ruleOf(input: AimInput): Rule {
  const engine = engineOf(input);
  const {
    gravity = engine.gravity,
    tickRate = engine.tickRate,
    order = engine.order,
    up = engine.up,
  } = input;
  const { subSteps = engine.subSteps, dampingRule = engine.dampingRule, damping = engine.damping } = input;
  return {
    gravity,
    tickRate,
    order,
    up,
    subSteps,
    dampingRule,
    damping: dampingRule === 'none' ? 0 : damping,
  };
}

function forwardOf(lab: Lab, { engine, up, forward }: AimInput): Vec3 {
  const level = lab.aim({ engine, up, forward, mode: 'fixed', pitch: 0, speed: 1, target: [0, 0, 0] });
  return (level.ok && level.shots[0]?.velocity) || [1, 0, 0];
}

/** Whether the tuned pitch or horizontal speed holds whatever the flight time, as an upright barrel's does. */
function leavesSpeedOpen(input: AimInput, gravity: number, warnings: Warning[]): boolean {
  if (input.mode !== 'angle' && input.mode !== 'lateral-speed') return false;
  if (warnings.some(({ code }) => code === 'any-speed')) return true;
  if (input.mode === 'lateral-speed') return input.lateralSpeed === 0;
  const bends = gravity > 0 || [input.acceleration, input.targetAcceleration, input.wind].some(isSet);
  return Math.abs(input.pitch) === 90 || !(bends || isMoving(input));
}

export function tuneShot(lab: Lab, chosen: AimCodeInput): Result<TunedShot> {
  // Spreading the input would miss getters and inherited fields, and picking its known keys would hide a mistyped one.
  // So both are done.
  const { arc = 'high', bounce: bounceOptions, ...own } = chosen;
  const given = { ...own, ...pick<Given<AimInput>>(tables.AimInput, chosen) };
  const refusal = refuseChoice('arc', arc, ARCS);
  if (refusal) return refusal;
  const result = lab.aim(given);
  if (!result.ok && result.error.code !== 'unreachable') return result;
  const input = withDefaults(tables.AimInput, given);
  const law = lab.flightLaw({ ...input, ...NO_MODIFIERS, drag: 0 });
  if (!law.ok) return law;
  const bounces = planBounce(lab, input, bounceOptions);
  if (!bounces.ok) return bounces;

  const shots = result.ok ? result.shots : [];
  const shot = result.ok ? pickArc(shots, arc, input) : undefined;
  const warnings = result.ok ? result.warnings : [{ code: 'unreachable', message: result.error.message }];
  const [rule, hasTicks] = [ruleOf(input), stepOrderOf(input) !== 'continuous'];
  const falls = law.gravity > dot(input.acceleration, UP[law.up]);
  const scripted = input.motion === 'script' && hasTicks;
  const needsForce =
    input.drag > 0 || isSet(input.acceleration) || input.gravityScale !== 1 || hasModifiers(input);
  return {
    ok: true,
    ...{ input, rule, arc, shot, warnings, scripted, bounce: bounces.bounce },
    speedRatio: (shot?.speed ?? 0) / (shots[0]?.speed || 1),
    forward: forwardOf(lab, input),
    anySpeed: leavesSpeedOpen(input, law.gravity, warnings),
    canHit: input.mode === 'fixed' || (!law.stopsDead && (falls || input.mode !== 'apex')),
    forced: !scripted && (needsForce || (rule.damping > 0 && !hasTicks)),
    notes: [...(result.ok ? steepArcWarnings(shots, arc, input) : []), ...bounces.warnings],
  };
}
