import { engines } from '../core/engines.js';

const METRES = new Map<string, number>([
  ...Object.entries({ mm: 0.001, km: 1000, in: 0.0254, ft: 0.3048, yd: 0.9144, mi: 1609.344 }),
  ...engines.map(({ unit, metresPerUnit }): [string, number] => [unit, metresPerUnit]),
]);

const SPELLINGS = new Map([
  ['degrees', ['°', 'º', 'deg', 'degree']],
  ['s', ['sec', 'seconds']],
  ['kg', ['kgs']],
  ['n·s', ['ns', 'n*s', 'n.s']],
  ['m', ['metre', 'metres', 'meter', 'meters']],
  ['ft', ['foot', 'feet']],
  ['km/h', ['kph', 'kmh']],
  ['mi/h', ['mph']],
]);

/** The one spelling of a unit. */
function plain(written: string): string {
  const text = written
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/\^?2$/, '²')
    .replace(/^(stud|block)s/, '$1')
    .replace(/^1\//, '/');
  return [...SPELLINGS].find(([, others]) => others.includes(text))?.[0] ?? text;
}

/** Whether `text` is a way to write `unit`. */
export function spellsUnit(text: string, unit: string): boolean {
  return unit !== '' && plain(text) === plain(unit);
}

/** A unit of length, speed or acceleration, as a multiple of the metric one that `per` names. */
function measureOf(unit: string): { per: string; size: number } | undefined {
  const [, length = '', per = ''] = /^(\w+)(?:\/(s|h|s²))?$/.exec(plain(unit)) ?? [];
  const metres = METRES.get(length);
  if (metres === undefined) return undefined;
  return per === 'h' ? { per: 's', size: metres / 3600 } : { per, size: metres };
}

/** A length, speed or acceleration in another unit of its kind. Nothing if the two are not of one kind. */
export function convertUnit(value: number, from: string, to: string): number | undefined {
  const [given, wanted] = [measureOf(from), measureOf(to)];
  if (!given || given.per !== wanted?.per) return undefined;
  // Fewer digits than a double's keep 90 km/h at exactly 25 m/s.
  return Number(((value * given.size) / wanted.size).toPrecision(14));
}
