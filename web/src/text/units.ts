import { engines } from '../core/engines.js';

const METRES = {
  ...Object.fromEntries(engines.map(({ unit, metresPerUnit }) => [unit, metresPerUnit])),
  ...{ mm: 0.001, km: 1000, in: 0.0254, ft: 0.3048, yd: 0.9144, mi: 1609.344 },
};

const KILOGRAMS = {
  ...Object.fromEntries(
    engines.map(({ massUnit, kilogramsPerUnit }) => [massUnit.toLowerCase(), kilogramsPerUnit]),
  ),
  ...{ g: 0.001, lb: 0.45359237 },
};

const perTime = (time: string, seconds = 1): Record<string, number> =>
  Object.fromEntries(
    Object.entries(METRES).map(([length, metres]) => [`${length}/${time}`, metres / seconds]),
  );

const SECONDS = { s: 1, ms: 0.001 };
const PER_MINUTE = { rpm: 1, hz: 60 };

/** The units of each kind, as multiples of one of them. */
const KINDS = [
  METRES,
  { ...perTime('s'), ...perTime('h', 3600) },
  perTime('s²'),
  Object.fromEntries(Object.entries(METRES).map(([length, metres]) => [`/${length}`, 1 / metres])),
  KILOGRAMS,
  { degrees: 1, rad: 180 / Math.PI },
  { 'degrees/s': 1, 'rad/s': 180 / Math.PI },
  SECONDS,
  PER_MINUTE,
].map((sizes) => new Map(Object.entries(sizes)));

const SPELLINGS = Object.entries({
  degrees: /°|º|deg(ree)?/,
  rad: /rads|radians?/,
  s: /secs?|seconds?/,
  ms: /msecs?|milliseconds?/,
  h: /hr|hour/,
  tick: /ticks|frames?|steps?/,
  kg: /kgs|kilo(gram)?s?/,
  g: /grams?/,
  lb: /lbs|pounds?/,
  n·s: /n[*.]?s/,
  m: /met(re|er)s?/,
  cm: /centimet(re|er)s?|uu/,
  mm: /millimet(re|er)s?/,
  km: /kilomet(re|er)s?/,
  in: /inch(es)?/,
  ft: /foot|feet/,
  yd: /yds|yards?/,
  mi: /miles?/,
  px: /pixels?/,
  stud: /studs/,
  block: /blocks/,
  'm/s': /mps/,
  'km/h': /kph|kmh/,
  'mi/h': /mph/,
  rpm: /(rounds|shots|rds)?\/min(ute)?/,
  hz: /rps|(rounds|shots|rds)?\/s(ec(ond)?)?/,
}).map(([unit, { source }]) => [unit, new RegExp(`^(${source})$`)] as const);

const canonical = (text: string): string => SPELLINGS.find(([, pattern]) => pattern.test(text))?.[0] ?? text;

const known = new Map<string, string>();

/** The canonical form of a unit. It is cached, since a sheet asks for the same few in every row. */
function plain(written: string): string {
  let unit = known.get(written);
  if (unit !== undefined) return unit;
  const text = written
    .toLowerCase()
    .replace(/\b(per|a|each)\b(?=.)/g, '/')
    .replace(/squared$/, '²')
    .replace(/\s/g, '')
    .replace(/^1\//, '/');
  unit = canonical(text)
    .replace(/[^/^2²]+/g, canonical)
    .replace(/\^?2$/, '²')
    .replace(/(\/\w+)\1$/, '$1²');
  if (known.size < 1000) known.set(written, unit);
  return unit;
}

/** Whether `text` is a way to write `unit`. */
export function namesUnit(text: string, unit: string): boolean {
  return unit !== '' && plain(text) === plain(unit);
}

export function isUnit(text: string): boolean {
  return ['%', 'n', 'n·s'].includes(plain(text)) || KINDS.some((sizes) => sizes.has(plain(text)));
}

export function isTickUnit(unit: string): boolean {
  return /(^|\/)tick²?$/.test(plain(unit));
}

/** A unit that counts ticks as the same one in seconds, and how many of that it is. */
function inSeconds(unit: string, tickRate: number | undefined): [unit: string, size: number] {
  if (tickRate === undefined || !isTickUnit(unit)) return [unit, 1];
  const power = unit === 'tick' ? -1 : unit.endsWith('²') ? 2 : 1;
  return [unit.replace('tick', 's'), tickRate ** power];
}

/**
 * A value in another unit of its kind, or a gap between shots as their rate. It gives undefined if the two are not of
 * one kind. Ticks, frames and steps are units only where a `tickRate` is given.
 */
export function convertUnit(value: number, from: string, to: string, tickRate?: number): number | undefined {
  const [wanted, wantedSize] = inSeconds(plain(to), tickRate);
  // "12 a tick" is in the field's own unit of length.
  const [given, givenSize] = inSeconds(
    plain(from).replace(/^(?=\/tick)/, wanted.split('/')[0] ?? ''),
    tickRate,
  );
  const amount = (value * givenSize) / wantedSize;
  const sizes = KINDS.find((kind) => kind.has(given));
  const [size = 0, other] = [sizes?.get(given), sizes?.get(wanted)];
  const exact =
    wanted === 'rpm' && Object.hasOwn(SECONDS, given)
      ? 60 / (amount * size)
      : other && (amount * size) / other;
  // Fewer digits than a double's keep 90 km/h at exactly 25 m/s.
  return exact === undefined ? undefined : Number(exact.toPrecision(14));
}

/** The others in which people commonly give a value of this unit. */
export function unitsLike(unit: string): string[] {
  const common = ['m', 'cm', 'mm', 'km', 'in', 'ft', 'yd', 'stud', 'px'].flatMap((length) => [
    length,
    `${length}/s`,
    `${length}/s²`,
  ]);
  return [...common, 'km/h', 'mph', 'kg', 'g', 'lb', 'RMU', 'rad', 'rad/s', 'Hz', 's', 'ms'].filter(
    (other) => convertUnit(1, other, unit) !== undefined && !namesUnit(other, unit),
  );
}
