// Turns a log that counts frames into one in seconds.
import { Refusal } from '../../../core/refusal.js';
import type { Vec3, Warning } from '../../../core/types.js';
import { minus, times } from '../../../core/vector.js';
import type { LogLine, LogLines } from './log-line.js';

/** No log that can be fitted has its positions a second apart, so whole times that go up by one count frames. */
function timesAreFrames(points: readonly LogLine[]): boolean {
  const counted = points.filter(({ time = Number.NaN }, index) => time - 1 === points[index - 1]?.time);
  return points.every(({ time }) => Number.isInteger(time)) && counted.length > points.length / 2;
}

const WHOLE_SECONDS: Warning = {
  code: 'whole-seconds',
  message: 'The times go up by one, and were read as seconds. If they count frames, give a tickRate.',
};

/** The same lines with their frames as their times, if that is how the log counts. Otherwise nothing. */
export function linesByFrame({ lines, warnings }: LogLines, tickRate: number): LogLine[] | undefined {
  const points = lines.filter(({ position }) => position);
  if (timesAreFrames(points)) {
    if (tickRate) return [...lines];
    warnings.push(WHOLE_SECONDS);
  }
  const namesFrames =
    points.length > 0 && points.every(({ time, frame }) => time === undefined && frame !== undefined);
  return namesFrames ? lines.map((line) => ({ ...line, time: line.frame })) : undefined;
}

/** Whether the velocity is about the first frame's move, and not as many times that as a second has frames. */
function isPerFrame(velocity: Vec3, [first, second]: readonly LogLine[], tickRate: number): boolean {
  if (!first?.position || !second?.position) return false;
  const move =
    Math.hypot(...minus(second.position, first.position)) / ((second.time ?? 1) - (first.time ?? 0));
  return Math.hypot(...velocity) < move * Math.sqrt(tickRate);
}

export interface LoggedFlight {
  points: LogLine[];
  velocity?: Vec3 | undefined;
}

export function inSeconds(
  { points, velocity }: LoggedFlight,
  tickRate: number,
  warnings: Warning[],
): LoggedFlight {
  if (!tickRate) throw new Refusal('log', 'The log counts frames, and no tickRate was given.');
  const perFrame = velocity !== undefined && isPerFrame(velocity, points, tickRate);
  const ofVelocity = perFrame
    ? ' Its launch velocity matches the move of one frame, so it was read as per frame too.'
    : '';
  warnings.push({
    code: 'times-in-frames',
    message: `The log counts frames, and each was taken as one tick at ${tickRate} Hz. It can’t confirm that rate.${ofVelocity}`,
  });
  return {
    points: points.map((point) => ({ ...point, time: (point.time ?? 0) / tickRate })),
    velocity: perFrame ? times(tickRate, velocity) : velocity,
  };
}
