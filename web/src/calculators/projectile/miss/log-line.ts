import type { Vec3, Warning } from '../../../core/types.js';

/** What one line of a log says. */
export interface LogLine {
  /** In the file, from 1. */
  line: number;
  time?: number | undefined;
  /** A count that the line names as its frame, tick or step. A time is used in its place, if there is one. */
  frame?: number | undefined;
  position?: Vec3 | undefined;
  velocity?: Vec3 | undefined;
}

/** A line that says nothing of the flight. */
export interface SkippedLine {
  line: number;
  text: string;
}

/** A log as lines, before they are put together as a flight. */
export interface LogLines {
  lines: LogLine[];
  skipped: SkippedLine[];
  warnings: Warning[];
}
