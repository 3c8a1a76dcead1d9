// What the form says after a change of engine: the values that were converted, and what became of the shot.
import { engineOf } from '../../core/engines.js';
import type { Lab } from '../../core/lab.js';
import { keysOf, sameValue } from '../../core/row.js';
import { isRead, unitIn } from '../../core/settings.js';
import { tables } from '../../core/tables.js';
import type { AimInput, ShotChoice } from '../../core/types.js';
import { fixed, short, withUnit } from '../../text/format.js';
import { valueWords } from '../../text/value-words.js';
import { pickArc } from './arcs.js';

const NOTICEABLE_DEGREES = 0.5;
const NOTICEABLE_SHARE = 0.02;

/** The inputs that an engine has defaults for. */
export const SETTINGS = [
  'gravity',
  'tickRate',
  'damping',
  'order',
  'subSteps',
  'dampingRule',
  'speedCap',
  'forward',
] as const;

function inWords(key: keyof AimInput, input: AimInput): string {
  const [row, engine] = [tables.AimInput[key], engineOf(input)];
  return withUnit(valueWords(row, input[key], 4, engine.dimensions), unitIn(engine, row));
}

/** The settings in which two engines fly a shot differently, whatever their units. */
function ruleChanges(before: AimInput, after: AimInput): string[] {
  const [old, next] = [before, after].map((input) => {
    const engine = engineOf(input);
    const { order = engine.order, tickRate = engine.tickRate, damping = engine.damping } = input;
    const gravity = input.gravity ?? engine.gravity;
    return {
      damping: (input.dampingRule ?? engine.dampingRule) === 'none' ? '0' : short(damping),
      'time step': order === 'continuous' ? 'none' : `1/${short(tickRate)} s`,
      gravity: `${short(gravity * engine.metresPerUnit, 3)} m/s²`,
    };
  });
  return Object.entries(old ?? {})
    .map(([name, was]) => [name, was, Reflect.get(next ?? {}, name)])
    .filter(([, was, now]) => was !== now)
    .map(([name, was, now]) => `${name} is ${now}, not ${was}`);
}

/** What has become of the chosen shot, if it is no longer the same one. */
function shotChange(lab: Lab, before: AimInput, after: AimInput, arc: ShotChoice['arc']): string | undefined {
  const [was, now] = [before, after].map((input) => {
    const aim = lab.aim(input);
    return aim.ok ? pickArc(aim.shots, arc, input) : undefined;
  });
  if (!was || !now) return was === now ? undefined : `There is now ${now ? 'a' : 'no'} shot`;
  if (Math.abs(now.pitch - was.pitch) >= NOTICEABLE_DEGREES)
    return `The pitch goes from ${fixed(was.pitch, 1)}° to ${fixed(now.pitch, 1)}°`;
  // A fixed shot keeps its pitch, and so does one whose speed is solved for.
  const [wasPeak, peak] = [
    was.apex * engineOf(before).metresPerUnit,
    now.apex * engineOf(after).metresPerUnit,
  ];
  if (Math.abs(peak - wasPeak) <= NOTICEABLE_SHARE * wasPeak + 1e-3) return undefined;
  return `The peak is ${fixed(Math.abs(peak - wasPeak) / engineOf(after).metresPerUnit)} ${engineOf(after).unit} ${peak > wasPeak ? 'higher' : 'lower'}`;
}

export function noteOn(
  lab: Lab,
  before: AimInput,
  after: AimInput,
  arc: ShotChoice['arc'],
): string | undefined {
  const shown = keysOf(tables.AimInput).filter(
    (key) => isRead(tables.AimInput[key], after) && after[key] !== undefined,
  );
  const changed = shown
    .filter(
      (key) =>
        tables.AimInput[key].dimension && before[key] !== undefined && !sameValue(before[key], after[key]),
    )
    .map((key) => `${tables.AimInput[key].label} from ${inWords(key, before)} to ${inWords(key, after)}`);
  const overrides = SETTINGS.filter(
    (key) => shown.includes(key) && !sameValue(after[key], engineOf(after)[key]),
  ).map((key) => tables.AimInput[key].label);
  const change = shotChange(lab, before, after, arc);
  const sentences = [
    changed.length > 0 && `Converted: ${changed.join('; ')}.`,
    change &&
      `${change}, because here ${ruleChanges(before, after).join('; ') || 'a tick runs by another rule'}.`,
    overrides.length > 0 && `Your own settings override this engine’s: ${overrides.join(', ')}.`,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}
