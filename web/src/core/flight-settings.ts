// What a projectile's inputs add up to, where the page has to know it before it asks the core.
import { engineOf } from './engines.js';
import type { Given } from './given.js';
import type { AimInput } from './types.js';

export type StepOrder = NonNullable<AimInput['order']>;

/** The inputs that make a flight a stepped one, with the values that turn them off. */
export const NO_MODIFIERS = {
  thrust: 0,
  burnTime: undefined,
  maxSpeed: undefined,
  fallGravityScale: 1,
  maxFallSpeed: undefined,
} as const;

export function hasLimits({ maxSpeed, maxFallSpeed }: Given<AimInput>): boolean {
  return maxSpeed !== undefined || maxFallSpeed !== undefined;
}

/** A shot without gravity has nothing for the scale to multiply. */
export function hasHeavierFall(input: Given<AimInput>): boolean {
  const { fallGravityScale = 1, gravityScale = 1, gravity = engineOf(input).gravity } = input;
  return fallGravityScale !== 1 && gravity * gravityScale > 0;
}

/** Whether it has a motor, a limit on speed or a heavier fall. */
export function hasModifiers(input: Given<AimInput>): boolean {
  return Boolean(input.thrust) || hasLimits(input) || hasHeavierFall(input);
}

/** Modifiers need ticks, so they turn continuous motion into Verlet steps. */
export function stepOrderOf(input: Given<AimInput>): StepOrder {
  const order = input.order ?? engineOf(input).order;
  return order === 'continuous' && hasModifiers(input) ? 'verlet' : order;
}
