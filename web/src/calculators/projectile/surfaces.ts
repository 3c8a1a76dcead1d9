// What to set in an engine so that its own bounces match Hitlab's.
import type { EngineProfile } from '../../core/engine-profile.js';
import type { BounceOptions } from '../../core/types.js';

/** The speed under which Unreal's projectile movement stops bouncing, in cm/s. */
export const UNREAL_REST_SPEED = 5;

/** Each engine combines the two surfaces' restitution and friction in its own way, so the advice differs. */
export function surfaceAdvice(
  { key, label }: EngineProfile,
  { restitution, friction }: Pick<BounceOptions, 'restitution' | 'friction'>,
): string {
  if (key === 'godot' || key === 'godot-2d')
    return `Godot adds the bounce of two surfaces. Set Bounce to ${restitution} on the ball and 0 on the level, and Friction to ${friction} on both.`;
  if (key === 'bullet' || key === 'cocos' || key === 'cannon')
    return `${label} multiplies the values of two surfaces. Give the ball a restitution of ${restitution} and a friction of ${friction}, and the level 1 for each.`;
  const bounciness =
    { unity: 'Bounciness', 'unity-2d': 'Bounciness', roblox: 'Elasticity' }[key as string] ?? 'restitution';
  return `An engine combines the values of two surfaces. Set ${bounciness} to ${restitution} and friction to ${friction} on both the ball and the level.`;
}
