import type { Given } from '../../../core/given.js';
import type { Lab } from '../../../core/lab.js';
import type { Result } from '../../../core/result.js';
import type { AimInput, FlightFit, TrajectoryPoint, Vec3 } from '../../../core/types.js';
import { pathOf } from '../flown-shot.js';
import type { FlightLog } from './read-flight-log.js';

const MOST_DRAWN_POINTS = 1000;

/** What a fit reads. It is given nothing else, so a change of target or mode needs no new one. */
const SETTING_KEYS = [
  'engine',
  'motion',
  'origin',
  'barrelLength',
  'up',
  'gravity',
  'tickRate',
  'damping',
  'order',
  'subSteps',
  'dampingRule',
  'speedCap',
  'drag',
  'wind',
  'acceleration',
  'gravityScale',
  'thrust',
  'burnTime',
  'maxSpeed',
  'fallGravityScale',
  'maxFallSpeed',
] as const;

export type FlightSettings = Pick<AimInput, (typeof SETTING_KEYS)[number]>;

export function flightSettingsOf(input: AimInput): FlightSettings {
  return Object.fromEntries(SETTING_KEYS.map((key) => [key, input[key]])) as FlightSettings;
}

/** A log compared with the settings. */
export interface Diagnosis {
  settings: FlightSettings;
  log: FlightLog;
  fit: Result<FlightFit>;
  recorded: Vec3[];
  /** Where the settings, and the fitted ones, take the same launch. */
  predicted: TrajectoryPoint[];
  fitted: TrajectoryPoint[];
}

export function diagnose(lab: Lab, settings: FlightSettings, log: FlightLog): Diagnosis {
  const { samples, velocity } = log;
  const fit = lab.fitFlight(settings, { velocity }, samples);
  const count = Math.min(samples.length / 4, MOST_DRAWN_POINTS);
  const number = (line: number, column: number): number => samples[4 * line + column] ?? 0;
  const positionAt = (line: number): Vec3 => [number(line, 1), number(line, 2), number(line, 3)];
  const [origin, time] = fit.ok
    ? [fit.start, fit.time]
    : [positionAt(0), number(count - 1, 0) - number(0, 0)];
  const fly = (input: Given<AimInput>, launch: Vec3 | undefined): TrajectoryPoint[] =>
    launch ? pathOf(lab, { ...input, origin, barrelLength: 0 }, launch, time) : [];
  return {
    settings,
    log,
    fit,
    recorded: Array.from({ length: count }, (_, line) => positionAt(line)),
    predicted: fly(settings, velocity ?? (fit.ok ? fit.velocity : undefined)),
    fitted: fit.ok ? fly(fit.input, fit.velocity) : [],
  };
}
