// Reads a flight from a table with a header, as sheets are read.
import { guarded } from '../../../core/refusal.js';
import type { Row } from '../../../core/row.js';
import { tables } from '../../../core/tables.js';
import type { Vec3, Warning } from '../../../core/types.js';
import { cellText } from '../../../sheets/cells.js';
import { DecimalEvidence } from '../../../sheets/decimal.js';
import { refuseSheet } from '../../../sheets/decode.js';
import { findHeader } from '../../../sheets/header.js';
import { type Column, fitsUnit, readHeading, type Slot } from '../../../sheets/headings.js';
import { readRecords, type SheetRecord } from '../../../sheets/records.js';
import { parseNumber } from '../../../text/number.js';
import { quote } from '../../../text/parsed.js';
import { namesUnit } from '../../../text/units.js';
import { consoleLines } from './console-lines.js';
import type { LogLines } from './log-line.js';

function slot(row: Row, name: string, spellings: string[]): Slot {
  return { row, key: name, name, spellings };
}

function vectorSlots(row: Row, name: string, prefixes: string[]): Slot[] {
  return ['x', 'y', 'z'].map((axis) =>
    slot(
      row,
      `${name} ${axis}`,
      prefixes.flatMap((prefix) => [prefix + axis, axis + prefix]),
    ),
  );
}

const FRAME_SPELLINGS = ['frame', 'frames', 'tick', 'ticks', 'step', 'steps'];

const SLOTS = [
  slot(tables.Launch.time, 'time', ['t', 'time', 'seconds', 'elapsed']),
  slot(tables.Launch.count, 'frame', FRAME_SPELLINGS),
  ...vectorSlots(tables.AimInput.origin, 'position', ['', 'p', 'pos', 'position', 'loc', 'location']),
  ...vectorSlots(tables.Launch.velocity, 'velocity', ['v', 'vel', 'velocity']),
];

/** A heading such as "time (frames)" names a count of frames. */
function slotOf(heading: string): ReturnType<typeof readHeading> {
  const slot = readHeading(heading, SLOTS);
  return slot?.name === 'time' && namesUnit(slot.note, 'ticks') ? readHeading('frame', SLOTS) : slot;
}

function columnsOf({ line, cells }: SheetRecord): Column[] {
  const columns: Column[] = [];
  const hasTime = cells.some((cell) => slotOf(cell)?.name === 'time');
  for (const [index, cell] of cells.entries()) {
    const [heading, slot] = [cell.trim(), slotOf(cell)];
    if (!slot) continue;
    const twin = columns.find(({ name }) => name === slot.name);
    if (slot.name === 'frame' && hasTime) continue;
    if (twin)
      refuseSheet(
        `Line ${line}: ${quote(twin.heading)} and ${quote(heading)} are duplicate columns for ${slot.name}. Remove or rename one.`,
      );
    // A log's numbers are read as they stand.
    const fits = slot.name === 'time' ? namesUnit(slot.note, 's') : fitsUnit(slot.row, slot.note);
    if (slot.note && !fits)
      refuseSheet(
        `Line ${line}: the column ${quote(heading)} is in ${quote(slot.note)}, but ${slot.name} takes ${slot.row.unit}.`,
      );
    columns.push({ ...slot, index, heading, unit: slot.note });
  }
  return columns;
}

function unitWarnings(columns: readonly Column[], unit: string | undefined): Warning[] {
  const other = columns.find(({ name, unit: given }) => name.startsWith('position') && given);
  if (!other || unit === undefined || parseNumber(`1 ${other.unit}`, { unit }).ok) return [];
  const message = `The column ${quote(other.heading)} was read as it stands, but this engine measures in ${unit}.`;
  return [{ code: 'other-unit', message }];
}

/** It gives undefined if no header names an x and a y. `unit` is the engine's. */
export function tableLines(text: string, unit?: string): LogLines | undefined {
  const found = guarded(() => findHeader(text, (heading) => (readHeading(heading, SLOTS) ? 1 : 0)));
  if ('error' in found) return undefined;
  const { delimiter, header } = found;
  const columns = columnsOf(header);
  const columnOf = (wanted: string): Column | undefined => columns.find(({ name }) => name === wanted);
  if (!columnOf('position x') || !columnOf('position y')) return undefined;

  const evidence = new DecimalEvidence();
  const records = [...readRecords(text, delimiter)].flatMap((batch) => batch.records);
  for (const record of records) if (record.line > header.line) evidence.note(record, columns);
  const decimal = evidence.verdict(delimiter);
  const numberIn = ({ cells }: SheetRecord, name: string): number => {
    const column = columnOf(name);
    if (!column) return name.endsWith('z') ? 0 : Number.NaN;
    const parsed = parseNumber(cellText(cells[column.index]), { unit: column.unit, decimal });
    return parsed.ok ? parsed.value : Number.NaN;
  };
  const vectorIn = (record: SheetRecord, name: string): Vec3 | undefined => {
    const vector: Vec3 = [
      numberIn(record, `${name} x`),
      numberIn(record, `${name} y`),
      numberIn(record, `${name} z`),
    ];
    return vector.some(Number.isNaN) ? undefined : vector;
  };

  const warnings = [...evidence.warnings(decimal), ...unitWarnings(columns, unit)];
  const log: LogLines = { lines: [], skipped: [], warnings };
  const width = header.cells.length;
  for (const record of records) {
    const { line, cells } = record;
    if (line === header.line) continue;
    const time = columnOf('time') && numberIn(record, 'time');
    const frame = columnOf('frame') && numberIn(record, 'frame');
    // With a cell too many, as after a decimal comma, none is surely in its own column.
    const position = cells.slice(width).join('').trim() ? undefined : vectorIn(record, 'position');
    if (line > header.line && position && !Number.isNaN(time ?? frame)) {
      log.lines.push({ line, time, frame, position, velocity: vectorIn(record, 'velocity') });
      continue;
    }
    const velocity = consoleLines(cells.join(' ')).lines[0]?.velocity;
    if (velocity) log.lines.push({ line, velocity });
    else log.skipped.push({ line, text: cells.join(delimiter) });
  }
  return log;
}
