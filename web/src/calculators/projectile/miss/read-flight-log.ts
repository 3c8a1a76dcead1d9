import { engineOf } from '../../../core/engines.js';
import type { Given } from '../../../core/given.js';
import { guarded, Refusal } from '../../../core/refusal.js';
import { invalidInput, type Result } from '../../../core/result.js';
import { describeType, isRecord } from '../../../core/shapes.js';
import { tables } from '../../../core/tables.js';
import type { AimInput, Vec3, Warning } from '../../../core/types.js';
import { decodeSheet, type SheetSource } from '../../../sheets/decode.js';
import { quote } from '../../../text/parsed.js';
import { consoleLines } from './console-lines.js';
import { inSeconds, type LoggedFlight, linesByFrame } from './frame-times.js';
import type { LogLine, LogLines, SkippedLine } from './log-line.js';
import { tableLines } from './table-lines.js';

export interface FlightLog {
  /** t, x, y, z for each position. */
  samples: Float64Array;
  /** The launch velocity, if the log gives it. */
  velocity?: Vec3 | undefined;
  /** How many lines, blank ones apart, were not used. */
  skipped: number;
  warnings: Warning[];
}

export type FlightLogOptions = Given<Pick<AimInput, 'engine' | 'tickRate'>>;

const EXAMPLE = 'A line needs a time and a position, such as “0.02 (1.23, 4.56, 0.00)”.';

function refuseLog(message: string): never {
  throw new Refusal('log', message);
}

function lineText({ line, text }: SkippedLine): string {
  return `line ${line}, ${quote(text, 60)}`;
}

function checkOptions(options: unknown): void {
  if (!isRecord(options))
    throw new Refusal('options', `Expected an object of named options, not ${describeType(options)}.`);
  const { engine, tickRate, ...others } = options;
  const [unknown] = Object.keys(others);
  if (unknown)
    throw new Refusal(unknown, `There is no option ${quote(unknown)}. They are engine and tickRate.`);
  if (engine !== undefined && engineOf(options).key !== engine)
    throw new Refusal('engine', 'The engine must be the key of one of lab.engines.');
  const { min, max } = tables.AimInput.tickRate;
  if (tickRate !== undefined && !(typeof tickRate === 'number' && tickRate >= min && tickRate <= max))
    throw new Refusal('tickRate', `Tick Rate must be a number from ${min} to ${max}.`);
}

/** A console keeps earlier runs. A flight starts where the time goes back, or a launch is logged after a pause. */
function flightsIn(lines: readonly LogLine[]): LoggedFlight[] {
  const flights: LoggedFlight[] = [];
  // A velocity on a line of its own after every position is the body's running one.
  const launches = lines.filter(({ position }) => !position).length < lines.length / 3;
  let launch: Vec3 | undefined;
  for (const entry of lines) {
    const flight = flights.at(-1);
    if (!entry.position) {
      // A launch velocity right after the first position still belongs to that flight.
      if (flight?.points.length === 1 && !flight.points[0]?.time) flight.velocity ??= entry.velocity;
      else if (launches || !flight) launch = entry.velocity;
      continue;
    }
    const last = flight?.points.at(-1);
    const isEcho =
      entry.time !== undefined && `${entry.time}${entry.position}` === `${last?.time}${last?.position}`;
    const restarts = entry.time === undefined ? launch !== undefined : entry.time < (last?.time ?? 0);
    if (!flight || restarts)
      flights.push({ points: [entry], velocity: launch ?? (entry.time ? undefined : entry.velocity) });
    else if (!isEcho) flight.points.push(entry);
    launch = undefined;
  }
  return flights;
}

/** The latest flight, unless it is much shorter than the others. */
function chosenFlight({ lines, skipped }: LogLines, warnings: Warning[]): LoggedFlight {
  const flights = flightsIn(lines);
  const longest = flights.reduce((most, { points }) => Math.max(most, points.length), 0);
  const flight = flights.findLast(({ points }) => points.length > longest / 4);
  const start = flight?.points[0]?.line;
  if (flights.length > 3 && longest < 4)
    refuseLog(
      `Line ${flights[1]?.points[0]?.line}: the time goes back. Log one shot at a time, oldest line first.`,
    );
  if (!flight || longest < 2) {
    // A heading or a greeting is not what the user meant as data.
    const failed = skipped.find(({ text }) => /\d[.,]\d/.test(text)) ?? skipped[0];
    if (failed)
      refuseLog(`No flight was found. The first line that failed is ${lineText(failed)}. ${EXAMPLE}`);
    refuseLog(lines.length > 0 ? 'The log has fewer than two positions.' : 'The log is empty.');
  }
  if (flights.length > 1) {
    const message = `The log holds ${flights.length} flights. The one that starts on line ${start} was used.`;
    warnings.push({ code: 'several-flights', message });
  }
  return flight;
}

/** Warns of a line between two positions that looks like a position but can't be read. */
function damagedLineWarnings(skipped: readonly SkippedLine[], points: readonly LogLine[]): Warning[] {
  const [from = 0, to = 0] = [points[0]?.line, points.at(-1)?.line];
  const damaged = skipped.find(
    ({ line, text }) => line > from && line < to && /^\W*(hitlab )?-?\d+[.,]\d/.test(text),
  );
  return damaged ? [{ code: 'unread-line', message: `This could not be read: ${lineText(damaged)}.` }] : [];
}

function readLog(source: unknown, options: FlightLogOptions): FlightLog {
  checkOptions(options);
  const text = decodeSheet(source, 'log');
  const log = tableLines(text, options.engine && engineOf(options).unit) ?? consoleLines(text);
  const { warnings } = log;
  const { tickRate = options.engine ? engineOf(options).tickRate : 0 } = options;
  const byFrame = linesByFrame(log, tickRate);
  const logged = chosenFlight({ ...log, lines: byFrame ?? log.lines }, warnings);
  const { points, velocity } = byFrame ? inSeconds(logged, tickRate, warnings) : logged;
  if (points[0]?.time === undefined) {
    if (!tickRate) refuseLog(`Line ${points[0]?.line} has no time, and no tickRate was given. ${EXAMPLE}`);
    const message = `The lines have no time, so each was taken as one tick at ${tickRate} Hz, the first as the launch. If that is not so, the fit is wrong too.`;
    warnings.push({ code: 'no-times', message });
  }
  warnings.push(...damagedLineWarnings(log.skipped, points));
  const samples = new Float64Array(4 * points.length);
  for (const [index, { time = index / tickRate, position = [] }] of points.entries())
    samples.set([time, ...position], 4 * index);
  if (!samples.every(Number.isFinite) || velocity?.some((part) => !Number.isFinite(part)))
    refuseLog('A number in the log is too large.');
  const hasLaunchLine = velocity !== undefined && logged.velocity !== points[0]?.velocity;
  const unused = log.lines.length - points.length - Number(hasLaunchLine);
  return { samples, velocity, skipped: log.skipped.length + unused, warnings };
}

/** One flight from a console's output or a CSV file, ready for `fitFlight`. The options serve lines with no time in seconds. */
export function readFlightLog(source: SheetSource, options: FlightLogOptions = {}): Result<FlightLog> {
  const log = guarded(() => ({ ok: true as const, ...readLog(source, options) }));
  return !log.ok && log.error.field === 'sheet' ? invalidInput('log', log.error.message) : log;
}
