// The template, view and constants of one aim's code.

import { ARCS, SPEED_RATIO } from '../../../core/arcs.js';
import { engineOf } from '../../../core/engines.js';
import type { AimInput, FlightCoefficients, ShotChoice, Vec3 } from '../../../core/types.js';
import { dot, UP } from '../../../core/vector.js';
import type { Plan } from '../../../export/plan.js';
import { rounded, roundStep } from '../../../text/rounding.js';
import { type Axis, axesView, isSet } from './axes.js';
import { type RuleView, ruleView } from './rule.js';
import { chooseSolver } from './solver.js';
import acceleration from './templates/acceleration.mustache';
import template from './templates/aim.mustache';
import applying from './templates/applying.mustache';
import bounce from './templates/bounce.mustache';
import closedForm from './templates/closed-form.mustache';
import measures from './templates/measures.mustache';
import path from './templates/path.mustache';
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
    flightTime: input.time,
    barrelLength: input.barrelLength,
    gravity: law.gravity,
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
  const usual = input.drag > 0 ? 30 : 1000;
  return [
    '// Which hit to take, earliest first: 1 is the low arc, and 4 the last one that counts.',
    `const ARC = ${ARCS.indexOf(arc) + 1};`,
    '// An arc this many times as fast as an earlier one is not taken.',
    `const SPEED_RATIO = ${Math.max(SPEED_RATIO, arc === 'high' ? 0 : Math.floor(speedRatio) + 1)};`,
    '// The flight times that are searched, in seconds, and the factor from one look to the next.',
    `const MAX_TIME = ${3 * time > usual ? roundStep(3 * time) : usual};`,
    `const MIN_TIME = ${time > 0 && time < 1e-5 ? 1e-10 : 1e-6};`,
    'const TIME_GROWTH = 1.25;',
  ];
}

/** For each unit of mass, beside gravity and the engine's own damping. */
function forceAlong({ a, A }: Axis, input: AimInput, { stepped, damped }: RuleView): string {
  const terms = [
    isSet(input.acceleration) && `+ PUSH_${A}`,
    input.drag > 0 && `- braking * air${A}`,
    damped && !stepped && `- DECAY_RATE * velocity.${a}`,
  ];
  return terms.filter(Boolean).join(' ').replace(/^\+ /, '').replace(/^- /, '-');
}

export function aimProgram(shot: TunedShot, flat: boolean): AimProgram {
  const { input, law } = shot;
  const axes = axesView(input, law.up, flat, shot.forward);
  const rule = ruleView(input, axes.axes, law.stopsDead);
  const solver = chooseSolver(input, shot.leavesSpeedOpen);
  const falls = law.gravity > dot(input.acceleration, UP[law.up]);
  const canHit = input.mode === 'fixed' || (!law.stopsDead && (falls || input.mode !== 'apex'));
  const scripted = input.motion === 'script' && rule.stepped;
  const forces = axes.axes.map((axis) => ({ ...axis, force: forceAlong(axis, input, rule) }));
  const forced = !scripted && forces.some(({ force }) => force);
  const drag = input.drag > 0;
  const flight = drag ? throughAir : closedForm;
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
      axes: forces,
      derived: [...searchConstants(shot), '// These follow from the settings above.', ...rule.derived],
      canHit,
      scripted,
      forced,
      drag,
      barrel: input.barrelLength > 0,
      byPeak: input.mode === 'apex' && canHit,
      automaticApex: input.apex === undefined,
      skipsBackwards: shot.arc === 'high' && (isSet(input.acceleration) || (drag && isSet(input.wind))),
      mayFail: solver.conditions.join(' && '),
      endsEarly: solver.givesUp || solver.limitsSpeed,
      isSteep: `${axes.upSign}flight.aim${axes.Up} > 0.7`,
    },
  };
}
