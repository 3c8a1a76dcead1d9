// What a fit found, in a game developer's words.
import type { EngineProfile } from '../../../core/engine-profile.js';
import { rowList } from '../../../core/row.js';
import { unitIn } from '../../../core/settings.js';
import { tables } from '../../../core/tables.js';
import type { FlightFit, SettingChange } from '../../../core/types.js';
import { Clock } from '../../../text/clock.js';
import { counted, short } from '../../../text/format.js';
import { valueWords } from '../../../text/value-words.js';
import type { Stat } from '../../../ui/parts.js';
import type { FlightLog } from './read-flight-log.js';

/** If the fit has any of these warnings, a log that agrees with the settings could also agree with wrong ones. */
const DOUBTS = [
  'short-log',
  'few-decimals',
  'no-velocity',
  'other-velocity',
  'no-times',
  'no-start',
  'uneven-steps',
  'other-unit',
];

const SUB_STEP_CAUSES: Partial<Record<EngineProfile['key'], string>> = {
  rapier: ' In Rapier, these are the solver iterations.',
  jolt: ' In Jolt, these are the collision steps.',
};

const WHOLE_ORDERS: Record<string, string> = {
  continuous: 'It follows an exact curve, with no trace of ticks',
  verlet: 'It applies half of gravity before it moves, and half after',
  'sub-steps-then-damp': 'It damps once a tick, after it has moved',
};

const STEP_PAIRS = [
  ['move', 'gravity', 'It moves before it applies gravity'],
  ['gravity', 'move', 'It applies gravity before it moves'],
  ['move', 'damp', 'It moves before it damps'],
  ['damp', 'move', 'It damps before it moves'],
  ['damp', 'gravity', 'It damps before it applies gravity'],
  ['gravity', 'damp', 'It applies gravity before it damps'],
] as const;

function orderText(from: string, to: string): string {
  const isBefore = (order: string, first: string, second: string): boolean =>
    !(order in WHOLE_ORDERS) && order.indexOf(first) < order.indexOf(second);
  const before = from === 'sub-steps-then-damp' ? 'gravity-move-damp' : from;
  const pair = STEP_PAIRS.find(
    ([first, second]) => isBefore(to, first, second) && !isBefore(before, first, second),
  );
  const { order } = tables.AimInput;
  return `${WHOLE_ORDERS[to] ?? pair?.[2] ?? 'It damps in every sub-step'}: the Step Order is “${valueWords(order, to)}”, not “${valueWords(order, from)}”.`;
}

function gravityText(from: number, to: number, scale: number): string {
  const ratio = to / from;
  if (to === 0) return `Gravity is 0, not ${short(from * scale)}. Is it switched off for this body?`;
  if (from === 0 || Math.abs(ratio - 1) < 0.015)
    return `Gravity is ${short(to * scale)}, not ${short(from * scale)}.`;
  return `Gravity is ${short(to * scale)}, ${short(ratio, 3)} times the setting. Is there a gravity scale?`;
}

/** What each modifier's value says of the game. A burn time or a limit may be "none". */
const MODIFIER_FINDINGS: Record<string, (value: string) => string> = {
  thrust: (value) => `It has a motor of ${value}`,
  burnTime: (value) => (value === 'none' ? 'Its motor doesn’t stop' : `Its motor stops after ${value}`),
  maxSpeed: (value) => (value === 'none' ? 'It has no top speed' : `Its speed is limited to ${value}`),
  fallGravityScale: (value) => `It falls with ${value} times the gravity that it rises with`,
  maxFallSpeed: (value) =>
    value === 'none' ? 'It has no top fall speed' : `Its fall is limited to ${value}`,
  gravityScale: (value) => `Its gravity scale is ${value}`,
};

function modifierText(
  { field, from, to }: SettingChange,
  engine: EngineProfile,
  clock: Clock,
): string | undefined {
  const row = rowList(tables.AimInput).find(({ key }) => key === field);
  const finding = MODIFIER_FINDINGS[field];
  if (!row || !finding) return undefined;
  const words = (value: string | number): string =>
    typeof value === 'number' ? clock.short(value, unitIn(engine, row)) : value;
  const wasSet = from !== (row.default ?? 'none');
  return `${finding(words(to))}${wasSet ? `, where the setting is ${words(from)}` : ''}.`;
}

export function changeText(change: SettingChange, engine: EngineProfile, clock = new Clock({})): string {
  const { field, from, to } = change;
  const modifier = modifierText(change, engine, clock);
  if (modifier) return modifier;
  if (typeof from === 'string' || typeof to === 'string') {
    if (field === 'order') return orderText(String(from), String(to));
    const rule = (value: unknown): string => valueWords(tables.AimInput.dampingRule, value);
    return `It damps by the rule “${rule(to)}”, not “${rule(from)}”.`;
  }
  const [now, before] = [short(to), short(from)];
  if (field === 'gravity') return gravityText(from, to, clock.scale(`${engine.unit}/s²`));
  if (field === 'tickRate') return `It steps at ${now} Hz, not ${before}.`;
  if (field === 'subSteps')
    return `It takes ${counted(now, 'sub-step')} a tick, not ${before}.${SUB_STEP_CAUSES[engine.key] ?? ''}`;
  return `${field === 'drag' ? 'Quadratic drag' : 'Damping'} is ${now}, not ${before}.`;
}

function lengthText(length: number, { unit }: EngineProfile): string {
  const [size, name] = unit === 'm' && length < 0.1 ? [1000 * length, 'mm'] : [length, unit];
  if (size < 1e-4) return `0.0001 ${name}`;
  // Rounded up, since each of these is a bound.
  const digit = 10 ** (Math.floor(Math.log10(size)) - 1);
  return `${short(Math.ceil(size / digit - 1e-9) * digit)} ${name}`;
}

export function verdictText(
  fit: FlightFit,
  log: FlightLog,
  engine: EngineProfile,
  clock = new Clock({}),
): string {
  const within = `within ${lengthText(fit.worstError, engine)} over ${clock.short(fit.time, 's', 3)}`;
  const count = fit.changes.length;
  const settings = count === 1 ? 'one setting' : `${count} settings`;
  if ([...fit.warnings, ...log.warnings].some(({ code }) => DOUBTS.includes(code)))
    return count > 0
      ? `Your game may differ in ${settings}, but this log can’t confirm it.`
      : `No setting differs, to ${within}, but this log can’t confirm them.`;
  return count > 0
    ? `Your game differs in ${settings}.`
    : `These settings are confirmed for your game, to ${within}.`;
}

export function errorStats(fit: FlightFit, engine: EngineProfile): Stat[] {
  const { believedError, worstError, rounding, changes } = fit;
  const predicted: Stat[] =
    believedError === undefined ? [] : [['Worst error, as set', lengthText(believedError, engine)]];
  const fitted: Stat = ['Worst error, as fitted', lengthText(worstError, engine)];
  const isSame = changes.length === 0 && believedError === worstError;
  return [
    ...predicted,
    ...(isSame ? [] : [fitted]),
    ['The log’s rounding allows', lengthText(rounding, engine)],
  ];
}

export function lineCountText({ samples, skipped }: FlightLog): string {
  return `${samples.length / 4} positions read, ${counted(skipped, 'line')} skipped.`;
}
