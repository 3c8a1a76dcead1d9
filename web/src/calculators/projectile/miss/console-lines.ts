// Reads a flight from among all else that an engine's console prints.
import type { Vec3 } from '../../../core/types.js';
import type { LogLine, LogLines } from './log-line.js';

/** No console's line for one position is longer, and the patterns below stay fast. */
const LONGEST_LINE = 500;
/** What the recorders print before their numbers. */
const MARK = /(?:^|[\s:'"])hitlab(?=\s+(?:velocity\b|[-\d]))/;

const CLOCK = /(?:\d{2,4}[-./]\d\d(?:[-./]\d\d)?[-T ])?\d\d?[:.]\d\d[:.]\d\d(?:[:.,]\d+)?(?![\d.,])/g;
const SOURCE_PLACE = /[A-Za-z_]\w*\.[A-Za-z]\w*(?::\d+)+|\s-\s+(?:Server|Client|Studio|Edit)\b.*/g;
const FRAME_COUNT = /\[\s*\]\[\s*\d+\]/;

const NUMBER = String.raw`[-+]?(?:\d+(?:[.,]\d+)?|\.\d+)(?:e[-+]?\d+)?`;
const axis = (name: string): string => String.raw`"?\b${name}"?\s*[=:]\s*(${NUMBER})`;
const VECTOR = new RegExp(
  String.raw`${axis('x')}[\s,;]*${axis('y')}(?:[\s,;]*${axis('z')})?|[(\[{<]([-+\d.,;e\s]+)[)\]}>]`,
  'gi',
);
const NAMED_TIME = new RegExp(
  String.raw`\b(?:t|time|seconds|elapsed)"?\s*[=:]?\s*(${NUMBER})(\s*ms\b)?`,
  'i',
);
const NAMED_FRAME = /\b(?:frame|tick|step)(?:s|_?count)?"?\s*[=:#]?\s*(\d+)(?![.,]?\d)/i;
const WHOLE_NUMBER = new RegExp(`^(${NUMBER})[sf]?$`, 'i');
const VELOCITY_WORD = /vel(?:ocity)?(?![a-z])|\bv0?\b|launch(?!.*\b(?:pos|loc|at\b|from))/i;

const toNumber = (text: string): number => Number(text.replace(',', '.'));

/** The numbers that stand alone. A single comma between digits is a decimal mark. */
function numbersIn(text: string): number[] {
  return text
    .split(/[\s;|"'=:]+/)
    .map((word) => word.replace(/^,|,$/g, ''))
    .flatMap((word) => (WHOLE_NUMBER.test(word) ? word : word.split(',')))
    .flatMap((word) => WHOLE_NUMBER.exec(word)?.[1] ?? [])
    .map(toNumber);
}

function vectorOf([x, y, z = 0, ...rest]: number[]): Vec3 | undefined {
  return x === undefined || y === undefined || rest.length > 0 ? undefined : [x, y, z];
}

function namedTime(text: string): number | undefined {
  const [, number, milliseconds] = NAMED_TIME.exec(text) ?? [];
  return number === undefined ? undefined : toNumber(number) / (milliseconds ? 1000 : 1);
}

type Reading = Omit<LogLine, 'line'>;

/** A line with vectors such as `(1, 2, 3)` or `X=1 Y=2 Z=3`. The words before each say whether it is a velocity. */
function readVectors(text: string): Reading | undefined {
  const reading: Reading = {};
  let [words, end] = ['', 0];
  for (const { 0: whole, 1: x, 2: y, 3: z, 4: list, index } of text.matchAll(VECTOR)) {
    const vector = vectorOf(numbersIn(list ?? `${x} ${y} ${z}`));
    if (!vector) continue;
    const before = text.slice(end, index);
    reading[/pos|(?<!ve)loc/i.test(before) || !VELOCITY_WORD.test(before) ? 'position' : 'velocity'] ??=
      vector;
    [words, end] = [`${words} ${before}`, index + whole.length];
  }
  if (end === 0) return undefined;
  const others = `${words} ${text.slice(end)}`;
  const frame = NAMED_FRAME.exec(others)?.[1];
  const loose = numbersIn(others.replace(NAMED_FRAME, ' '));
  const time = namedTime(others) ?? (loose.length === 1 ? loose[0] : undefined);
  return { ...reading, time, frame: frame === undefined ? undefined : Number(frame) };
}

/** A line of bare numbers. Roblox prints a vector as `1, 2, 3`, so commas set a position off from its time. */
function readNumbers(text: string): Reading | undefined {
  const numbers = numbersIn(text.replace(/[()[\]{}]/g, ' '));
  if (VELOCITY_WORD.test(text)) return { velocity: vectorOf(numbers) };
  const [time, ...parts] = numbers;
  if (numbers.length === 4) return { time, position: vectorOf(parts) };
  if (numbers.length !== 3) return undefined;
  return /\d, \S+, \S/.test(text) ? { position: vectorOf(numbers) } : { time, position: vectorOf(parts) };
}

/** The line without what the console adds, or from the recorder's mark on. */
function messageOf(text: string): string {
  return text
    .slice(Math.max(0, text.search(MARK)))
    .replaceAll('−', '-')
    .replace(CLOCK, ' ')
    .replace(FRAME_COUNT, ' ')
    .replace(SOURCE_PLACE, ' ');
}

/** What the lines of one print statement have in common. */
function shapeOf(message: string, { time, frame }: Reading): string {
  return `${(time ?? frame) === undefined}${message.replace(/e[-+]?\d|[^\p{L}]/giu, '')}`;
}

/** The positions are those of the commonest print statement, so that a game's other lines do no harm. */
export function consoleLines(text: string): LogLines {
  const texts = text.split('\n');
  const isMarked = (each: string): boolean => each.length <= LONGEST_LINE && MARK.test(each);
  const hasMarks = texts.some(isMarked);
  const counts = new Map<string, number>();
  const readings = texts.map((each) => {
    if (each.length > LONGEST_LINE || !/\d/.test(each) || (hasMarks && !isMarked(each))) return undefined;
    const message = messageOf(each);
    const reading = readVectors(message) ?? readNumbers(message);
    if (!reading || /\b(nan|inf|infinity)\b/i.test(message)) return undefined;
    const shape = shapeOf(message, reading);
    if (reading.position) counts.set(shape, (counts.get(shape) ?? 0) + 1);
    return { reading, shape };
  });
  const [commonest] = [...counts].reduce((most, each) => (each[1] > most[1] ? each : most), ['', 0]);

  const log: LogLines = { lines: [], skipped: [], warnings: [] };
  for (const [index, { reading, shape } = {}] of readings.entries()) {
    const [line, written = ''] = [index + 1, texts[index]?.trim()];
    if (reading?.position && shape === commonest) log.lines.push({ line, ...reading });
    else if (reading?.velocity) log.lines.push({ line, velocity: reading.velocity });
    else if (written) log.skipped.push({ line, text: written });
  }
  return log;
}
