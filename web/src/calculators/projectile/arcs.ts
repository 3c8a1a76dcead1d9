import type { Shot, ShotChoice, Warning } from '../../core/types.js';
import { fixed } from '../../text/format.js';

type Arc = ShotChoice['arc'];

const NEAR_VERTICAL = 80;
const DIRECT = 60;

export const ARCS: readonly Arc[] = ['low', 'second', 'third', 'high'];

export function arcKey(index: number, count: number): Arc {
  return (index < count - 1 && ARCS[index]) || 'high';
}

/** An arc that doesn't exist falls to the latest shot. */
export function pickArc<Item>(items: readonly Item[], arc: Arc): Item | undefined {
  return items[ARCS.indexOf(arc)] ?? items.at(-1);
}

/** The default arc is the high one, which for a fast shot is nearly always a surprise. */
export function steepArcWarnings(shots: readonly Shot[], arc: Arc): Warning[] {
  const [direct, taken] = [shots[0], pickArc(shots, arc)];
  if (!direct || !taken || taken.pitch < NEAR_VERTICAL || direct.pitch > DIRECT) return [];
  const words = ({ pitch, time }: Shot): string => `${fixed(pitch, 1)}° and takes ${fixed(time)} s`;
  const message = `This arc is nearly vertical: it leaves at ${words(taken)}. The low arc leaves at ${words(direct)}.`;
  return [{ code: 'steep-arc', message }];
}
