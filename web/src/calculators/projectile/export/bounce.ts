import { engineOf } from '../../../core/engines.js';
import { stepOrderOf } from '../../../core/flight-settings.js';
import type { Given } from '../../../core/given.js';
import type { Lab } from '../../../core/lab.js';
import type { Language } from '../../../core/language.js';
import type { Result } from '../../../core/result.js';
import { isRecord } from '../../../core/shapes.js';
import { tables } from '../../../core/tables.js';
import type { AimInput, BounceOptions, Warning } from '../../../core/types.js';
import { withDefaults } from '../../../export/inputs.js';
import { usualRestSpeed } from '../../../project/items/grenade.js';
import { rounded } from '../../../text/rounding.js';

/** How far off a surface the shot is put, so that the game's next cast starts outside it. */
const SKIN_METRES = 1e-4;

export interface BouncePlan {
  constants?: object;
  view?: object;
  warnings: Warning[];
}

export function planBounce(
  lab: Lab,
  input: AimInput,
  given: Given<BounceOptions> | undefined,
  language: Language,
): Result<BouncePlan> {
  if (given === undefined) return { ok: true, warnings: [] };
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
  const without = (message: string): Result<BouncePlan> => ({
    ok: true,
    warnings: [{ code: 'no-bounce-code', message }],
  });
  if (contact === 'ball')
    return without('A rolling ball has no code: give its restitution and friction to your engine.');
  if (stepOrderOf(input) === 'continuous')
    return without(
      'A scripted bounce needs ticks, and this flight has none. Let your own script move the shot to get its code.',
    );
  const sweepIs = language === 'gdscript' ? 'an object whose sweep method takes' : 'a function of';
  // The engines' own vectors hold only 32 bits.
  const tieMargin = language === 'cpp' || language === 'typescript' ? 1 + 1e-8 : 1 + 1e-4;
  return {
    ok: true,
    constants: {
      fuse,
      restitution,
      friction,
      restSpeed,
      skin: rounded(SKIN_METRES / engine.metresPerUnit, 2),
    },
    view: { tieMargin, sweepIs, cast: input.radius > 0 ? `a ball of radius ${input.radius}` : 'a ray' },
    warnings: [],
  };
}
