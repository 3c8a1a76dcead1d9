// The template, view and constants of one aim's code.

import { ARCS, SPEED_RATIO } from '../../../core/arcs.js';
import { engineOf } from '../../../core/engines.js';
import { hasHeavierFall, hasLimits, hasModifiers } from '../../../core/flight-settings.js';
import type { AimInput, FlightCoefficients, ShotChoice, Vec3 } from '../../../core/types.js';
import { dot, levelPart, UP } from '../../../core/vector.js';
import type { Plan } from '../../../export/plan.js';
import { rounded, roundStep } from '../../../text/rounding.js';
import { type Axis, axesView, isSet, sumOf } from './axes.js';
import { type RuleView, ruleView } from './rule.js';
import { scanSolver } from './scan.js';
import { chooseSolver } from './solver.js';
import acceleration from './templates/acceleration.mustache';
import template from './templates/aim.mustache';
import applying from './templates/applying.mustache';
import backwards from './templates/backwards.mustache';
import bounce from './templates/bounce.mustache';
import closedForm from './templates/closed-form.mustache';
import measures from './templates/measures.mustache';
import passing from './templates/passing.mustache';
import path from './templates/path.mustache';
import scan from './templates/scan.mustache';
import search from './templates/search.mustache';
import throughAir from './templates/through-air.mustache';
import tick from './templates/tick.mustache';
import weights from './templates/weights.mustache';

/** An input, and what the core says of it. */
export interface TunedShot extends ShotChoice {
  input: AimInput;
  law: FlightCoefficients;
  /** The level direction that a barrel takes when its target is straight above or below. */
  forward: Vec3;
  /** Of the chosen arc; 0 if there is none. */
  time: number;
  /** Its speed over the earliest arc's. */
  speedRatio: number;
  leavesSpeedOpen: boolean;
}

export interface AimProgram extends Pick<Plan, 'template' | 'partials' | 'view' | 'constants'> {
  canHit: boolean;
  /** What the game has to apply itself: the whole tick, or a force. */
  scripted: boolean;
  forced: boolean;
}

function partsOf(name: string, [x, y, z]: Vec3): Record<string, number> {
  return { [`${name}X`]: x, [`${name}Y`]: y, [`${name}Z`]: z };
}

function constantsOf({ input, law }: TunedShot): object {
  const engine = engineOf(input);
  return {
    speed: input.speed,
    pitch: input.pitch,
    lateralSpeed: input.lateralSpeed,
    apex: input.apex,
    minApex: rounded(0.5 / engine.metresPerUnit, 12),
    minDistance: rounded(1 / engine.metresPerUnit, 2),
    flightTime: input.time,
    barrelLength: input.barrelLength,
    ...(input.gravityScale === 1
      ? { gravity: law.gravity }
      : { worldGravity: input.gravity ?? engine.gravity, gravityScale: input.gravityScale }),
    thrust: input.thrust,
    burnTime: input.burnTime,
    maxSpeed: input.maxSpeed,
    fallGravityScale: input.fallGravityScale,
    maxFallSpeed: input.maxFallSpeed,
    damping: input.damping ?? engine.damping,
    tickRate: input.tickRate ?? engine.tickRate,
    subSteps: input.subSteps ?? engine.subSteps,
    drag: input.drag,
    ...partsOf('wind', input.wind),
    ...partsOf('push', input.acceleration),
    ...partsOf('targetAcceleration', input.targetAcceleration),
  };
}

function searchConstants({ input, time, speedRatio, arc }: TunedShot): string[] {
  const usual = input.drag > 0 || hasModifiers(input) ? 30 : 1000;
  return [
    '// Which hit to take, earliest first: 1 is the low arc, and 4 the last one that counts.',
    `const ARC = ${ARCS.indexOf(arc) + 1};`,
    '// An arc this many times as fast as an earlier one is not taken.',
    `const SPEED_RATIO = ${Math.max(SPEED_RATIO, arc === 'high' ? 0 : Math.floor(speedRatio) + 1)};`,
    '// The flight times that are searched, in seconds.',
    `const MAX_TIME = ${3 * time > usual ? roundStep(3 * time) : usual};`,
    `const MIN_TIME = ${time > 0 && time < 1e-5 ? 1e-10 : 1e-6};`,
    '// Each flight time tried is this many times the previous one.',
    'const TIME_GROWTH = 1.25;',
  ];
}

const HEAVIER_FALL_CONSTANTS = [
  '// A heavier fall starts on a whole tick, which leaves gaps of up to this for each second of flight.',
  'const WIDEST_GAP = 4 * Math.abs(FALL_GRAVITY_SCALE - 1) * GRAVITY * TICK;',
  '// A shot beside such a gap keeps this far from its edge in upward speed, so that 32 bits agree on the tick.',
  'const JUMP_MARGIN = 1e-3 * GRAVITY * TICK;',
];

/** A limit, or a damping that the engine hasn't got, becomes a force by way of the velocity that the tick ends with. */
function stepsForForce(input: AimInput, { damped }: RuleView): boolean {
  return (
    hasModifiers(input) &&
    (hasLimits(input) || (damped && (input.order ?? engineOf(input).order) === 'continuous'))
  );
}

/** For each unit of mass, beside the world's gravity and the engine's own damping. */
function forceAlong(
  { a, A, isUp, acceleration }: Axis,
  input: AimInput,
  rule: RuleView,
  upSign: string,
): string {
  const upwards = isUp && (upSign ? '-' : '+');
  const isScaled = input.gravityScale !== 1;
  const againstWorld = upwards && `${upwards} ${isScaled ? 'WORLD_GRAVITY' : 'GRAVITY'}`;
  if (stepsForForce(input, rule))
    return sumOf([`(v${a} - STEP_KEEPS * velocity.${a}) / STEP_ADDS`, againstWorld]);
  if (hasModifiers(input)) return sumOf([acceleration && `a${a}`, againstWorld]);
  return sumOf([
    isSet(input.acceleration) && `+ PUSH_${A}`,
    input.drag > 0 && `- braking * air${A}`,
    rule.damped && !rule.stepped && `- DECAY_RATE * velocity.${a}`,
    isScaled && upwards && `${upwards} (WORLD_GRAVITY - GRAVITY)`,
  ]);
}

/** The sections that say which modifiers a flight has. */
function modifierView(input: AimInput, rule: RuleView): object {
  const motor = input.thrust > 0;
  return {
    modified: hasModifiers(input),
    motor,
    burns: burns(input),
    heavierFall: hasHeavierFall(input),
    capped: input.maxSpeed !== undefined,
    stepsForForce: stepsForForce(input, rule),
  };
}

/** Whether the motor stops, so that each tick has to know the shot's age. */
export const burns = ({ thrust, burnTime }: AimInput): boolean => thrust > 0 && burnTime !== undefined;

export function aimProgram(shot: TunedShot, flat: boolean): AimProgram {
  const { input, law } = shot;
  const axes = axesView(input, law.up, flat, shot.forward);
  const rule = ruleView(input, axes, law.stopsDead);
  const modified = hasModifiers(input);
  const solver =
    modified && input.mode !== 'fixed'
      ? scanSolver(input, input.mode, shot.arc, shot.leavesSpeedOpen)
      : chooseSolver(input, shot.leavesSpeedOpen);
  const falls = law.gravity > dot(input.acceleration, UP[law.up]);
  const needsFall = input.mode === 'apex' || (modified && input.mode === 'least-speed');
  const canHit = input.mode === 'fixed' || (!law.stopsDead && (falls || !needsFall));
  const scripted = input.motion === 'script' && rule.stepped;
  const forces = axes.axes.map((axis) => forceAlong(axis, input, rule, axes.upSign));
  const forced = !scripted && forces.some(Boolean);
  const drag = input.drag > 0;
  const flight = drag || modified ? throughAir : closedForm;
  const readsEveryAxis = drag || input.thrust > 0 || stepsForForce(input, rule);
  const forcedAxes = axes.axes.map((axis, index) => ({
    ...axis,
    force: forces[index] || '0',
    isReadForForce: readsEveryAxis || axis.isUp,
  }));
  const byPeak = input.mode === 'apex' && canHit && !modified;
  const isSideways = (vector: Vec3): boolean => isSet(levelPart(vector, UP[law.up]));
  return {
    canHit,
    scripted,
    forced,
    template,
    partials: {
      flight,
      solver: solver.template,
      acceleration,
      applying,
      backwards,
      passing,
      scan,
      bounce,
      measures,
      path,
      search,
      tick,
      weights,
    },
    constants: constantsOf(shot),
    view: {
      ...axes,
      ...rule,
      ...solver,
      ...modifierView(input, rule),
      axes: forcedAxes,
      levelAxes: axes.axes.filter(({ isUp }) => !isUp),
      flat,
      derived: [
        ...searchConstants(shot),
        '// These follow from the settings above.',
        ...(input.gravityScale === 1 ? [] : ['const GRAVITY = WORLD_GRAVITY * GRAVITY_SCALE;']),
        ...rule.derived,
        ...HEAVIER_FALL_CONSTANTS,
      ],
      flown: drag || modified,
      drifts: isSideways(input.acceleration) || (drag && isSideways(input.wind)),
      comesDown: falls && (burns(input) || input.thrust < law.gravity),
      countsTicks: byPeak || burns(input),
      canHit,
      scripted,
      forced,
      drag,
      barrel: input.barrelLength > 0,
      byPeak,
      automaticApex: input.apex === undefined,
      skipsBackwards: shot.arc === 'high' && (isSet(input.acceleration) || (drag && isSet(input.wind))),
      mayFail: solver.conditions.join(' && '),
      endsEarly: solver.givesUp || solver.limitsSpeed,
      isSteep: `${axes.upSign}flight.aim${axes.Up} > 0.7`,
    },
  };
}
