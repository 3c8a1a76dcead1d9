// What the form says after a change of engine: the values that were converted, and what became of the shot.

import { pickArc } from '../../core/arcs.js';
import { engineOf } from '../../core/engines.js';
import { stepOrderOf } from '../../core/flight-settings.js';
import type { Lab } from '../../core/lab.js';
import { keysOf, sameValue } from '../../core/row.js';
import { isRead, unitIn } from '../../core/settings.js';
import { tables } from '../../core/tables.js';
import type { AimInput, Shot, ShotChoice } from '../../core/types.js';
import { SETTINGS } from '../../project/items/projectile-kind.js';
import { Clock } from '../../text/clock.js';
import { fixed, short, withUnit } from '../../text/format.js';
import { valueWords } from '../../text/value-words.js';

const NOTICEABLE_DEGREES = 0.5;
const NOTICEABLE_SHARE = 0.02;

function inWords(key: keyof AimInput, input: AimInput, clock: Clock): string {
  const [row, engine] = [tables.AimInput[key], engineOf(input)];
  const [unit, value] = [unitIn(engine, row), input[key]];
  const shown = Array.isArray(value)
    ? value.map((part) => part * clock.scale(unit))
    : Number(value) * clock.scale(unit);
  return withUnit(valueWords(row, shown, 4, engine.dimensions), clock.unit(unit));
}

/** The settings that decide a flight, in words that don't depend on the engine's units. */
function ruleOf(input: AimInput): Map<string, string> {
  const engine = engineOf(input);
  const order = stepOrderOf(input);
  const { tickRate = engine.tickRate, gravity = engine.gravity } = input;
  const { damping = engine.damping, dampingRule = engine.dampingRule } = input;
  return new Map([
    ['damping', dampingRule === 'none' ? '0' : short(damping)],
    ['the time step', order === 'continuous' ? 'continuous' : `1/${short(tickRate)} s`],
    ['gravity', `${short(gravity * engine.metresPerUnit, 3)} m/s²`],
  ]);
}

function causeOf(before: AimInput, after: AimInput): string {
  const old = ruleOf(before);
  const differences = [...ruleOf(after)]
    .filter(([name, value]) => value !== old.get(name))
    .map(([name, value]) => `${name} is ${value}, not ${old.get(name)}`);
  return differences.join('; ') || 'a tick runs by another rule';
}

/** What has become of the chosen shot, or nothing if it is the same one. `scale` converts the old lengths. */
function shotChange(
  was: Shot | undefined,
  now: Shot | undefined,
  scale: number,
  unit: string,
): string | undefined {
  if (!was || !now) return was === now ? undefined : `There is now ${now ? 'a' : 'no'} shot`;
  if (Math.abs(now.pitch - was.pitch) >= NOTICEABLE_DEGREES)
    return `The pitch goes from ${fixed(was.pitch, 1)}° to ${fixed(now.pitch, 1)}°`;
  // Some modes hold the pitch, and the arc then changes in other ways.
  const size = scale * Math.max(was.apex, was.miss);
  const differs = (key: 'apex' | 'miss'): boolean =>
    Math.abs(now[key] - scale * was[key]) > NOTICEABLE_SHARE * size + 1e-6;
  if (differs('apex'))
    return `The peak goes from ${short(scale * was.apex, 3)} to ${short(now.apex, 3)} ${unit}`;
  // A fixed shot's `miss` may be measured after it has landed, so it is not the headline's figure.
  return differs('miss') ? 'The shot takes another path' : undefined;
}

/**
 * Each pair holds the value before the change and after it. The tab's values decide the units in which they are shown.
 */
export function noteOn(
  lab: Lab,
  [before, after]: [AimInput, AimInput],
  [tabBefore, tabAfter]: [ShotChoice, ShotChoice],
): string | undefined {
  const { arc } = tabAfter;
  const shown = keysOf(tables.AimInput).filter(
    (key) => isRead(tables.AimInput[key], after) && after[key] !== undefined,
  );
  const changed = shown
    .filter(
      (key) =>
        tables.AimInput[key].dimension && before[key] !== undefined && !sameValue(before[key], after[key]),
    )
    .map(
      (key) =>
        `${tables.AimInput[key].label} from ${inWords(key, before, new Clock(tabBefore))} to ${inWords(key, after, new Clock(tabAfter))}`,
    );
  const overrides = SETTINGS.filter(
    (key) => shown.includes(key) && !sameValue(after[key], engineOf(after)[key]),
  ).map((key) => tables.AimInput[key].label);
  const [oldAim, newAim] = [lab.aim(before), lab.aim(after)];
  const was = oldAim.ok ? pickArc(oldAim.shots, arc, before) : undefined;
  const now = newAim.ok ? pickArc(newAim.shots, arc, after) : undefined;
  // A refused input, or a search that gave up, doesn't show whether there is a shot.
  const isKnown = [oldAim, newAim].every((aim) => aim.ok || aim.error.code === 'unreachable');
  const { metresPerUnit, unit } = engineOf(after);
  const change = isKnown && shotChange(was, now, engineOf(before).metresPerUnit / metresPerUnit, unit);
  const sentences = [
    changed.length > 0 &&
      `Converted${was && now && !change ? ', to keep the same arc' : ''}: ${changed.join('; ')}.`,
    change && `${change}, because here ${causeOf(before, after)}.`,
    overrides.length > 0 && `Your own settings override this engine’s: ${overrides.join(', ')}.`,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}
