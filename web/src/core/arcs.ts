// Which of an aim’s shots each choice of arc stands for.
import { engineOf } from './engines.js';
import type { AimInput, Shot, ShotChoice } from './types.js';
import { dot, levelPart, minus, UP } from './vector.js';

export type Arc = ShotChoice['arc'];
type Launch = Pick<Shot, 'velocity' | 'hitPoint' | 'speed'>;

/** `aim` is sure to list the arcs up to this many times as fast as an earlier one, and may leave out faster ones. */
export const SPEED_RATIO = 10;

export const ARCS: readonly Arc[] = ['low', 'second', 'third', 'high'];

/** In these modes, drag allows a second arc that goes almost straight up at a huge speed. */
export function allowsHugeSpeeds({ mode, drag }: AimInput): boolean {
  return drag > 0 && (mode === 'angle' || mode === 'lateral-speed');
}

/** Whether it is fired more away from where it hits than upwards, so that a push or the wind has to turn it round. */
export function isBackwards({ velocity, hitPoint }: Launch, input: AimInput): boolean {
  const up = UP[input.up ?? engineOf(input).up];
  const run = levelPart(minus(hitPoint, input.origin), up);
  return -dot(velocity, run) > Math.hypot(...run) * Math.abs(dot(velocity, up));
}

/** The high arc is the latest one that a game would fire. Exported code applies the same rule. */
function highArcIndex(shots: readonly Launch[], input: AimInput): number {
  let [high, fastest] = [0, 0];
  for (const [index, shot] of shots.entries()) {
    const isTooFast = allowsHugeSpeeds(input) && shot.speed > SPEED_RATIO * fastest;
    if (index > 0 && (isTooFast || isBackwards(shot, input))) continue;
    [high, fastest] = [index, Math.max(fastest, shot.speed)];
  }
  return high;
}

/** An arc that doesn't exist falls to the latest shot. */
export function arcIndex(shots: readonly Launch[], arc: Arc, input: AimInput): number {
  return arc === 'high' ? highArcIndex(shots, input) : Math.min(ARCS.indexOf(arc), shots.length - 1);
}

export function pickArc(shots: readonly Shot[], arc: Arc, input: AimInput): Shot | undefined {
  return shots[arcIndex(shots, arc, input)];
}

/** The choice that picks this shot. A fourth shot that no game would fire has none. */
export function arcKey(index: number, shots: readonly Shot[], input: AimInput): Arc | undefined {
  if (index > 0 && index === highArcIndex(shots, input)) return 'high';
  return index < ARCS.length - 1 ? ARCS[index] : undefined;
}
