import { isUnit } from '../text/units.js';
import { holdsItsKind, holdsNumbers } from './cells.js';
import { type ColumnMap, noteOf, overlap, planColumns, slotsFor, synonymOf } from './columns.js';
import { fitsUnit, readHeading } from './headings.js';
import type { SheetSpec } from './sheet-spec.js';
import type { Table } from './table.js';

/** What the columns that are neither chosen nor read probably are, from common names. The first of each kind is taken. */
export function proposeColumns(
  spec: SheetSpec,
  table: Table,
  chosen: ColumnMap = {},
): Record<string, { key: string; unit: string }> {
  const slots = slotsFor(spec);
  const read = planColumns(spec, table, chosen).columns;
  const taken = slots.filter((slot) => read.some((column) => overlap(column, slot)));
  const proposals: Record<string, { key: string; unit: string }> = Object.create(null);
  for (const [index, heading] of table.headings.entries()) {
    const { id, bare } = heading;
    // Which of two columns of one name is meant is for the user to say.
    const isRepeated = table.headings.some((other) => other !== heading && other.bare.trim() === bare.trim());
    if (Object.hasOwn(chosen, id) || isRepeated || read.some((column) => column.index === index)) continue;
    const own = readHeading(bare, slots);
    // An input's own name is only proposed where a note in brackets kept it from being read.
    const [key, usualUnit = ''] = ((own?.note ? own.key : undefined) ?? synonymOf(spec, bare) ?? '').split(
      ' in ',
    );
    const slot = slots.find((each) => each.key === key);
    if (!slot || taken.includes(slot)) continue;
    const suitsCells = slot.row.choices
      ? holdsItsKind({ ...slot, index, heading: bare, unit: '' }, table.rows)
      : slot.row.kind === 'text' || holdsNumbers(index, table.rows);
    if (!suitsCells) continue;
    const note = noteOf(heading, slot);
    const unit = isUnit(note) ? note : usualUnit;
    if (unit && !fitsUnit(slot.row, unit)) continue;
    taken.push(slot);
    proposals[id] = { key: slot.key, unit };
  }
  return proposals;
}
