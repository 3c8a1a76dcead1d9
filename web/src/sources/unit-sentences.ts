// Puts each unit that a field could be in as a sentence about one real item, so that a user can tell which is true.
import { engineOf } from '../core/engines.js';
import type { Row } from '../core/row.js';
import { unitIn } from '../core/settings.js';
import { readNumber } from '../sheets/cells.js';
import { gameUnitsFor } from '../sheets/game-units.js';
import { counted, short, withSymbol } from '../text/format.js';
import { namesUnit, unitsLike } from '../text/units.js';

export interface Example {
  item: string;
  number: number;
  /** The project's engine and tick rate, as far as they are known. */
  values: { engine?: string | undefined; tickRate?: number | undefined };
}

export interface UnitOption {
  /** Empty for the input's own. */
  unit: string;
  sentence: string;
}

function rateSentence(unit: string, { item, number }: Example, rate: number | undefined): string {
  const given = short(number);
  if (unit === '') return `${item} fires ${counted(given, 'shot')} a minute`;
  if (namesUnit(unit, 'Hz')) return `${item} fires ${counted(given, 'shot')} a second`;
  const gap =
    unit === 'ticks'
      ? counted(given, 'tick')
      : namesUnit(unit, 's')
        ? counted(given, 'second')
        : `${given} ${unit}`;
  return `${item} fires once every ${gap}${rate === undefined ? '' : `, which is ${short(rate, 4)} shots a minute`}`;
}

function sentenceFor(row: Row, label: string, unit: string, example: Example): string {
  const { item, number, values } = example;
  const [own, given] = [unitIn(engineOf(values), row), short(number)];
  const read = readNumber({ row, unit }, String(number), values, '.');
  const value = read.ok ? read.value : undefined;
  const inOwn = (amount: number): string => withSymbol(short(amount), own);
  if (row.unit === 'rpm') return rateSentence(unit, example, value);
  if (unit === 'share') return `${item}’s ${label} is ${short(100 * number)}% of its damage`;
  if (row.key === 'spread' && (unit === '' || unit === 'full-angle'))
    return unit
      ? `${item}’s cone is ${given}° from edge to edge`
      : `${item}’s shots stray up to ${given}° from the aim`;
  if (unit === '') return `${item}’s ${label} is ${inOwn(number)}`;
  const written =
    unit === '%'
      ? `${given}%`
      : unit === 'full-angle'
        ? `${inOwn(number)} of the whole cone`
        : `${given} ${unit === 'per-tick' ? own.replace('/s', '/tick') : unit}`;
  return `${item}’s ${label} is ${written}${value === undefined ? '' : `, which is ${inOwn(value)}`}`;
}

/** The input's own unit is first. `chosen` is offered even if it is an unusual one. */
export function unitOptions(row: Row, label: string, example: Example, chosen = ''): UnitOption[] {
  const own = unitIn(engineOf(example.values), row);
  const usual = [...(row.ratio ? ['%'] : unitsLike(own)), ...gameUnitsFor(row)];
  const units = ['', ...usual, ...(offeredUnit(row, example, chosen, usual) === undefined ? [chosen] : [])];
  return units.map((unit) => ({ unit, sentence: sentenceFor(row, label, unit, example) }));
}

/** The offered unit that is another way to write `unit`, if there is one. */
export function offeredUnit(
  row: Row,
  { values }: Example,
  unit: string,
  offered: readonly string[],
): string | undefined {
  if (unit === '' || namesUnit(unit, unitIn(engineOf(values), row))) return '';
  return offered.find((each) => each === unit || namesUnit(unit, each));
}
