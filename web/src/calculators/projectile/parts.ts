import type { Given } from '../../core/given.js';
import type { AimInput } from '../../core/types.js';
import type { Part } from '../../document/descriptor.js';
import { inBoxDigits } from '../../text/rounding.js';
import { AIR, BARREL, BOUNCE, MOTOR, MOVEMENT, type ProjectileValues, WEIGHT } from './values.js';

type ShotPart = Part<ProjectileValues>;

/** The values are metric, and mild enough that a shot usually still reaches its target. */
function startingWith(metric: Given<AimInput>): ShotPart['added'] {
  return (lab, { engine, up }) => {
    const moved = lab.convertAim(metric, { engine, up });
    const entries = moved.ok ? Object.entries(moved.input).filter(([key]) => key in metric) : [];
    return inBoxDigits(Object.fromEntries(entries));
  };
}

export const parts: readonly ShotPart[] = [
  {
    noun: 'bounce',
    section: BOUNCE,
    added: () => ({ view: 'range', onHit: 'bounce' }),
    toggle: { isOn: ({ view, onHit }) => view === 'range' && onHit === 'bounce', off: { onHit: 'stop' } },
  },
  { noun: 'drag', section: AIR, added: startingWith({ drag: 0.002 }) },
  { noun: 'motor', section: MOTOR, added: startingWith({ thrust: 5, burnTime: 0.5 }) },
  { noun: 'moving target', section: MOVEMENT, added: startingWith({ targetVelocity: [-2, 0, 0] }) },
  { noun: 'weight', section: WEIGHT, added: startingWith({ gravityScale: 0.8 }) },
  { noun: 'barrel', section: BARREL, added: startingWith({ barrelLength: 1 }) },
];
