import { unitsOf } from '../../core/settings.js';
import type { HitsToKill } from '../../core/types.js';
import { fixed, fixedDown, fixedUp, short } from '../../text/format.js';
import type { Stat } from '../../ui/parts.js';
import type { ExplosionAnswer } from './answer.js';
import { formulaText } from './formula.js';

/** A radius only if one hit kills everywhere within it. Each edge is rounded towards the side that kills. */
export function lethalStat({ bands }: HitsToKill, unit: string): Stat {
  const lethal = bands.filter(({ hits }) => hits === 1);
  const [first] = lethal;
  if (!first) return ['Lethal radius', 'none'];
  if (lethal.length === 1 && first.from === 0)
    return ['Lethal radius', first.to === undefined ? 'endless' : `${fixedDown(first.to, 4)} ${unit}`];
  const rings = lethal.map(
    ({ from, to }) =>
      `from ${fixedUp(from, 4)} ${to === undefined ? `${unit} on` : `to ${fixedDown(to, 4)} ${unit}`}`,
  );
  return ['One hit kills only', rings.join(' and ')];
}

export function killStats({ kills, unit }: ExplosionAnswer): Stat[] {
  return kills
    ? [['Hits to kill', kills.hits === undefined ? 'never' : short(kills.hits)], lethalStat(kills, unit)]
    : [];
}

/** The figure that the current view is for. */
export function mainFigure({ input, unit, result, kills, map }: ExplosionAnswer): Stat {
  if (!map)
    return [`Damage at ${short(input.distance)} ${unit}`, fixed(result.damage, kills?.damageDecimals)];
  const target = map.damage.targets[map.worstHit ?? -1];
  return target
    ? [`Most damage, to Target ${(map.worstHit ?? 0) + 1}`, fixed(target.damage)]
    : ['Most damage', 'No targets'];
}

export function formula({ input, rule, result, kills, map }: ExplosionAnswer): string {
  const open = formulaText(input, rule, fixed(result.damage, kills?.damageDecimals));
  if (!map) return open;
  const target = map.damage.targets[map.worstHit ?? -1];
  if (!target) return 'Add a target to see its damage.';
  return target.exposure === 1
    ? open
    : `${open}, and × ${short(100 * target.exposure, 4)}% exposed = ${fixed(target.damage)}`;
}

export function knockbackStats({ blow, input, unit }: ExplosionAnswer): Stat[] {
  if (!blow) return [];
  const { impulse, velocityChange, thrown, rise } = blow;
  const lengthText = (length: number | undefined): string =>
    length === undefined ? 'no gravity' : `${fixed(length)} ${unit}`;
  return [
    ['Impulse on it', `${short(Math.hypot(...impulse), 5)} ${unitsOf(input).impulse}`],
    ['Change of speed', `${fixed(Math.hypot(...velocityChange))} ${unit}/s`],
    ['Thrown, to its landing', lengthText(thrown)],
    ['Rise, to its peak', lengthText(rise)],
  ];
}
