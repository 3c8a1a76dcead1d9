import { engineOf } from '../../../core/engines.js';
import { stepOrderOf } from '../../../core/flight-settings.js';
import type { Given } from '../../../core/given.js';
import type { Lab } from '../../../core/lab.js';
import type { Result } from '../../../core/result.js';
import { isRecord } from '../../../core/shapes.js';
import { tables } from '../../../core/tables.js';
import type { AimInput, BounceOptions, Warning } from '../../../core/types.js';
import { withDefaults } from '../../../export/inputs.js';
import { usualRestSpeed } from '../../../project/items/grenade.js';
import { surfaceAdvice, UNREAL_REST_SPEED } from '../surfaces.js';

export interface BouncePlan {
  /** Undefined unless the code has bounces. */
  bounce: Record<'fuse' | 'restitution' | 'friction' | 'restSpeed', number> | undefined;
  warnings: Warning[];
}

export function planBounce(
  lab: Lab,
  input: AimInput,
  given: Given<BounceOptions> | undefined,
): Result<BouncePlan> {
  if (given === undefined) return { ok: true, bounce: undefined, warnings: [] };
  const checked = lab.bounce({ ...input, mode: 'fixed' }, {}, given);
  if (!checked.ok)
    return isRecord(given) ? checked : { ok: false, error: { ...checked.error, field: 'bounce' } };
  const engine = engineOf(input);
  const {
    contact,
    fuse,
    restitution,
    friction,
    restSpeed = usualRestSpeed(engine),
  } = withDefaults(tables.BounceOptions, given);
  const without = (message: string, ...others: Warning[]): Result<BouncePlan> => ({
    ok: true,
    bounce: undefined,
    warnings: [{ code: 'no-bounce-code', message }, ...others],
  });
  if (contact === 'ball')
    return without(
      `A rolling ball has no code, since your engine bounces it. ${surfaceAdvice(engine, { restitution, friction })}`,
      ...checked.warnings.filter(({ code }) => code === 'bounce-threshold'),
    );
  if (stepOrderOf(input) !== 'continuous')
    return { ok: true, bounce: { fuse, restitution, friction, restSpeed }, warnings: [] };
  if (input.engine !== 'unreal')
    return without(
      'A scripted bounce needs ticks, and this flight has none. Let your own script move the shot to get its code.',
    );
  const toMatch =
    restSpeed === UNREAL_REST_SPEED
      ? ''
      : ` It bounces on down to ${UNREAL_REST_SPEED} cm/s, so set Rest Speed to that here, or it will stop elsewhere.`;
  return without(
    `The projectile movement component bounces by itself. Turn on Should Bounce, and set Bounciness to ${restitution} and Friction to ${friction}.${toMatch}`,
  );
}
