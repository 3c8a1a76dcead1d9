// A sheet's row holds its weapon's blast in columns such as `blast.maxDamage`. The tab holds it as a named blast.
import type { EngineKey } from '../../core/engines.js';
import { keysOf, mapRows, pick, type Row, type Rows, sameValue } from '../../core/row.js';
import { isRead } from '../../core/settings.js';
import { blastKind } from '../../project/items/blast.js';
import { freeName } from '../../project/names.js';
import { blastNames } from './named-blasts.js';
import { type BlastCurve, blastCurveRows, type NamedBlast } from './values.js';

export type BlastCells = { [Key in keyof BlastCurve as `blast.${Key}`]?: BlastCurve[Key] | undefined };

const columnOf = (key: string): string => `blast.${key}`;

/** Game data gives a splash as a damage and a radius, and means a straight line between them. */
const STRAIGHT_LINE: Partial<BlastCurve> = { model: 'radial', innerRadius: 0, points: [] };

export const blastColumnRows = Object.fromEntries(
  keysOf(blastCurveRows).map((key): [string, Row] => {
    const row: Row = blastCurveRows[key];
    return [
      columnOf(key),
      {
        ...row,
        label: `Blast ${row.label}`,
        default: row.kind === 'number' ? undefined : (STRAIGHT_LINE[key] ?? row.default),
        readWhen: row.readWhen?.map((condition) => ({ ...condition, key: columnOf(condition.key) })),
        since: 3,
      },
    ];
  }),
) as Rows<BlastCells>;

/** Only what its model reads, so that a download has no needless columns. */
export function cellsOf(blast: BlastCurve): BlastCells {
  const read = keysOf(blastCurveRows).filter((key) => isRead(blastCurveRows[key], blast));
  return Object.fromEntries(read.map((key) => [columnOf(key), blast[key]]));
}

/** A row has a blast if its cells give that blast some damage. */
export function blastIn(cells: BlastCells, engine: EngineKey): BlastCurve | undefined {
  const hasDamage =
    cells['blast.model'] === 'curve' ? cells['blast.points']?.length : cells['blast.maxDamage'];
  if (!hasDamage) return undefined;
  const usual = { ...blastKind.defaults({ engine }), innerRadius: 0 };
  const isGiven = (value: unknown): boolean => value !== undefined && !sameValue(value, []);
  return mapRows(blastCurveRows, (key) => {
    const value = Reflect.get(cells, columnOf(key));
    return isGiven(value) ? value : usual[key];
  });
}

export interface BlastOwner {
  name: string;
  blast: BlastCurve | undefined;
}

/**
 * Adds the blasts of a sheet's weapons to the tab's, and gives the name that each weapon then refers to. A weapon
 * shares an existing blast that has the same numbers. Otherwise it gets a blast named after it, which a corrected cell
 * later replaces.
 */
export function withBlastsOf(
  owners: readonly BlastOwner[],
  before: readonly NamedBlast[],
  inUse: readonly (string | undefined)[],
): { blasts: NamedBlast[]; names: (string | undefined)[] } {
  const idOf = (blast: BlastCurve): string => JSON.stringify(cellsOf(pick(blastCurveRows, blast)));
  const byName = new Map(blastNames(before).map((name, index) => [name, before[index] as NamedBlast]));
  const nameById = new Map([...byName].reverse().map(([name, blast]) => [idOf(blast), name]));
  const kept = [...inUse, ...owners.map(({ blast }) => blast && nameById.get(idOf(blast)))];
  const taken = new Set(kept.filter((name) => name !== undefined));
  const names = owners.map(({ name: owner, blast }) => {
    const known = blast && nameById.get(idOf(blast));
    if (!blast || known) return known;
    const name = freeName(`${owner} blast`, taken);
    taken.add(name);
    nameById.set(idOf(blast), name);
    byName.set(name, { name, ...blast });
    return name;
  });
  return { blasts: [...byName.values()], names };
}
