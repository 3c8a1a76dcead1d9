// Which kind of solver a mode takes, and what it looks at.

import { allowsHugeSpeeds } from '../../../core/arcs.js';
import type { AimInput } from '../../../core/types.js';
import { isSet } from './axes.js';
import anySpeed from './templates/solvers/any-speed.mustache';
import byArc from './templates/solvers/by-arc.mustache';
import byTime from './templates/solvers/by-time.mustache';
import fixed from './templates/solvers/fixed.mustache';
import slowest from './templates/solvers/slowest.mustache';

export interface Solver {
  template: string;
  /** The function of the flight time that the search looks at, and the measure within it. */
  valueAt?: string;
  excess?: string;
  /** What a launch has to be, beside meeting the measure. */
  conditions: string[];
  /** Whether a steep launch whose measure is above the tuned value, and rising, ends the search. */
  givesUp?: boolean;
  /** Whether a launch far faster than all before it does. */
  limitsSpeed?: boolean;
  stopsAtZero?: boolean;
}

const EXCESSES = {
  speed: 'speedExcess',
  angle: 'pitchExcess',
  'lateral-speed': 'lateralExcess',
  apex: 'peakExcess',
};

/** `leavesSpeedOpen`: a pitch or a horizontal speed that holds whatever the flight time, as an upright barrel's. */
export function chooseSolver(input: AimInput, leavesSpeedOpen: boolean): Solver {
  const { mode, drag, barrelLength } = input;
  // A target that speeds up may catch up with the shot's fall at any time. In air, looking on costs too much.
  const mayGiveUp = !isSet(input.targetAcceleration) || drag > 0;
  const conditions = [drag > 0 && 'flight.hits', barrelLength > 0 && 'flight.speed > -1e-6'].filter(
    (each) => each !== false,
  );
  if (mode === 'time') return { template: byTime, conditions };
  if (mode === 'fixed') return { template: fixed, valueAt: 'missAt', conditions };
  if (mode === 'least-speed')
    return { template: slowest, valueAt: 'speedAt', givesUp: mayGiveUp, conditions };
  const excess = EXCESSES[mode];
  if (leavesSpeedOpen) {
    // A shot that is merely dropped has no pitch to match.
    const isAimed = mode === 'angle' ? ['flight.speed > 1e-6 * SPEED'] : [];
    conditions.push(`Math.abs(${excess}(flight)) < 1e-7`, ...isAimed);
    return { template: anySpeed, valueAt: 'excessAt', excess: EXCESSES.speed, givesUp: true, conditions };
  }
  // The margin admits a hit at the very peak.
  if (mode === 'apex') conditions.push('flight.peakTime < 1.0001 * time');
  const givesUp = mayGiveUp && (mode === 'speed' || mode === 'apex');
  return {
    template: byArc,
    valueAt: 'excessAt',
    excess,
    givesUp,
    limitsSpeed: allowsHugeSpeeds(input),
    stopsAtZero: true,
    conditions,
  };
}
