import type { EngineKey } from '../../core/engines.js';
import type { Lab } from '../../core/lab.js';
import type { DamagePoint, Weapon } from '../../core/types.js';
import { fromMetric } from '../../core/unit-conversion.js';
import { pointsAfter } from '../../document/drawn-points.js';
import { type WeaponValues, weaponInput, weaponKind } from '../../project/items/arsenal.js';
import { inBoxDigits } from '../../text/rounding.js';
import { rows } from './values.js';

const isDrawn = (falloff: Weapon['falloff']): boolean => falloff === 'curve' || falloff === 'steps';

/** The damage that a formula gives at the distances where it changes. */
function typedPoints(lab: Lab, weapon: WeaponValues, falloff: Weapon['falloff']): DamagePoint[] {
  const { damage, falloffStart, falloffEnd, minDamage, rangeStep } = weapon;
  const start = { distance: falloffStart, damage };
  if (falloff !== 'exponential')
    return falloffEnd === undefined ? [start] : [start, { distance: falloffEnd, damage: minDamage }];
  const onePellet = { ...weaponInput(weapon), falloff, pellets: 1, maxRange: undefined };
  const farther = [2, 5].map((steps) => {
    const distance = falloffStart + steps * rangeStep;
    const kill = lab.timeToKill(onePellet, {}, { distance });
    return { distance, damage: kill.ok ? kill.damagePerShot : 0 };
  });
  return [start, ...inBoxDigits(farther)];
}

/** The points that a weapon has once this falloff is chosen. */
export function pointsFor(
  lab: Lab,
  weapon: WeaponValues,
  falloff: Weapon['falloff'],
  engine: EngineKey,
): DamagePoint[] {
  const samples = fromMetric(rows, {}, { engine }).weapons;
  return pointsAfter({
    wasDrawn: isDrawn(weapon.falloff),
    isDrawn: isDrawn(falloff),
    points: weapon.points,
    typed: typedPoints(lab, weapon, isDrawn(falloff) ? weapon.falloff : falloff),
    untouched: [weaponKind.defaults({ engine }).points, ...samples.map(({ points }) => points)],
  });
}
