import { type Arc, pickArc } from '../../core/arcs.js';
import type { AimInput, Shot, Warning } from '../../core/types.js';
import { Clock } from '../../text/clock.js';
import { fixed } from '../../text/format.js';

const NEAR_VERTICAL = 80;
const DIRECT = 60;

/** The default arc is the high one, which for a fast shot is nearly always a surprise. */
export function steepArcWarnings(
  shots: readonly Shot[],
  arc: Arc,
  input: AimInput,
  clock = new Clock(input),
): Warning[] {
  const [direct, taken] = [shots[0], pickArc(shots, arc, input)];
  if (!direct || !taken || taken.pitch < NEAR_VERTICAL || direct.pitch > DIRECT) return [];
  const words = ({ pitch, time }: Shot): string => `${fixed(pitch, 1)}° and takes ${clock.text(time, 's')}`;
  const message = `This arc is nearly vertical: it leaves at ${words(taken)}. The low arc leaves at ${words(direct)}.`;
  return [{ code: 'steep-arc', message }];
}
