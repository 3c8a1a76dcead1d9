import { engineOf } from '../core/engines.js';
import type { Lab } from '../core/lab.js';
import type { Values } from '../core/parameter.js';
import { mapRows, rowList, sameValue } from '../core/row.js';
import { isRead } from '../core/settings.js';
import type { Warning } from '../core/types.js';
import { converted } from '../core/unit-conversion.js';
import { quote } from '../text/parsed.js';
import { spellsUnit } from '../text/units.js';
import { readRow, rowFailure } from './cells.js';
import { type Column, findHeader, readColumns, type Slot, slotsOf } from './columns.js';
import type { ComputedRow, ComputedSheet } from './computed-sheet.js';
import { DecimalEvidence } from './decimal.js';
import { decodeSheet, refuseSheet, type SheetSource } from './decode.js';
import { readRecords, type SheetRecord } from './records.js';
import type { SheetSpec } from './sheet-spec.js';

const ROWS_PER_STEP = 200;

function computeRow(
  lab: Lab,
  spec: SheetSpec,
  record: SheetRecord,
  columns: readonly Column[],
  values: Values,
): ComputedRow['result'] {
  const result = spec.compute(lab, values);
  if (result.ok) return result;
  const column = columns.find(({ row }) => row.key === result.error.field);
  const { message } = rowFailure(record, column, result.error.field, result.error.message).error;
  return { ok: false, error: { ...result.error, message } };
}

function missingColumns(used: readonly Slot[], source: string): Warning[] {
  if (used.length === 0) return [];
  return [
    {
      code: 'missing-columns',
      message: `These have no column, so every row takes ${source}: ${used.map(({ name }) => name).join(', ')}.`,
    },
  ];
}

/** `firstLines` has the first line on which each column held a bad cell. */
function skippedCells(firstLines: ReadonlyMap<Column, number>): Warning[] {
  if (firstLines.size === 0) return [];
  const places = [...firstLines].map(([{ heading }, line]) => `${quote(heading)} (first on line ${line})`);
  return [
    {
      code: 'unread-cells',
      message: `Some cells are not valid, and were passed over because their rows don’t read them: ${places.join(', ')}.`,
    },
  ];
}

/** The values for missing columns. A sheet whose header says metres is metric, whatever the form's engine. */
function standIns(spec: SheetSpec, columns: readonly Column[], given: object = {}): Values {
  const values = mapRows(spec.rows, (key, row) => Reflect.get(given, key) ?? row.default);
  const saysMetres = columns.some(({ row, unit }) => row.dimension && spellsUnit(unit, row.unit));
  return spec.convertsUnits && saysMetres
    ? converted(spec.rows, values, engineOf(values), engineOf({}))
    : values;
}

export interface SheetOutcome {
  sheet: ComputedSheet;
  /** The inputs that took their values from `given`. */
  taken: string[];
}

/** Reads and computes a sheet in short steps, yielding the share that is done. Throws a `Refusal`. `given` stands in for missing columns. */
export function* sheetSteps(
  lab: Lab,
  spec: SheetSpec,
  source: SheetSource,
  given?: object,
): Generator<number, SheetOutcome> {
  const rows = rowList(spec.rows);
  const slots = slotsOf(rows);
  const text = decodeSheet(source);
  const { delimiter, header } = findHeader(text, slots);
  const found = readColumns(header, slots, 'engine' in spec.rows);
  const numeric = found.filter(({ row }) => !row.choices);
  const columns = [...found.filter(({ row }) => row.choices), ...numeric];

  const plainNumbers = numeric.filter(({ row }) => row.kind !== 'list');

  const records: SheetRecord[] = [];
  const evidence = new DecimalEvidence();
  let skipsNumbers = false;
  for (const batch of readRecords(text, delimiter)) {
    for (const record of batch.records) {
      const repeatsHeader =
        header.cells.every((cell, index) => cell === record.cells[index]) &&
        !record.cells.slice(header.cells.length).join('').trim();
      if (record.line < header.line) skipsNumbers ||= record.cells.some((cell) => /^\W*\d/.test(cell));
      if (record.line <= header.line || repeatsHeader) continue;
      records.push(record);
      evidence.note(record, plainNumbers);
    }
    yield 0.2 * batch.progress;
  }
  if (records.length === 0) refuseSheet(`There are no rows under the header on line ${header.line}.`);

  const decimal = evidence.verdict(delimiter);
  const defaults = standIns(spec, found, given);
  const missing = slots.filter((slot) => !found.some(({ name }) => name === slot.name));
  const unused = new Set(missing);
  const isWorthNaming = ({ row }: Slot): boolean =>
    !row.addedLater || row.kind === 'list' || !sameValue(defaults[row.key], row.default);
  const width = header.cells.findLastIndex((cell) => cell.trim() !== '') + 1;
  const skipped = new Map<Column, number>();
  const computed: ComputedRow[] = [];
  for (const record of records) {
    // An unquoted delimiter inside a cell shifts every cell after it.
    const spills =
      record.cells.some((cell, index) => index >= header.cells.length && cell.trim() !== '') ||
      (width < header.cells.length && record.cells.length > header.cells.length);
    const read = spills
      ? rowFailure(
          record,
          undefined,
          'sheet',
          `It has ${record.cells.length} cells, but the header has ${header.cells.length}. Put quotes around a cell that holds ${quote(delimiter)}.`,
        )
      : readRow(record, columns, defaults, decimal);
    if (read.ok) {
      for (const slot of unused) if (isRead(slot.row, read.values)) unused.delete(slot);
      for (const column of read.skipped) skipped.set(column, skipped.get(column) ?? record.line);
    }
    computed.push(
      read.ok
        ? { ...record, input: read.values, result: computeRow(lab, spec, record, columns, read.values) }
        : { ...record, result: read },
    );
    if (computed.length % ROWS_PER_STEP === 0) yield 0.2 + (0.8 * computed.length) / records.length;
  }
  const warnings = [
    ...missingColumns(
      missing.filter((slot) => !unused.has(slot) && isWorthNaming(slot)),
      given ? 'the form’s value' : 'the default',
    ),
    ...evidence.warnings(decimal),
    ...skippedCells(skipped),
  ];
  if (skipsNumbers)
    warnings.push({
      code: 'skipped-lines',
      message: `The header is on line ${header.line}, so the numbers above it were not read.`,
    });
  return {
    sheet: {
      header: header.cells,
      rows: computed,
      warnings,
      delimiter,
      decimal: decimal === ',' ? ',' : '.',
    },
    taken: missing.map(({ row }) => row.key),
  };
}
