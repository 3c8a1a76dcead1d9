// Tells a sheet's rows of data from all else that people keep in one, and joins its tables.
import type { Warning } from '../core/types.js';
import { unguarded } from '../text/csv.js';
import { decodeSheet, refuseSheet, type SheetSource } from './decode.js';
import {
  findHeader,
  type Heading,
  hasNumbers,
  headingsOf,
  isBlank,
  isStacked,
  isUnitsRow,
  MOST_SHEET_COLUMNS,
  startsComment,
  startsWithDigit,
  type Weigh,
} from './header.js';
import { letters } from './headings.js';
import { SkippedLines, type SkipReason } from './notices.js';
import { readRecords, type SheetRecord } from './records.js';
import { isDownload, spillOf } from './results.js';

const TYPE =
  /^(u?int(eger)?\d*|[iuf]\d+|float\d*|double|number|decimal|long|short|byte|bool(ean)?|str(ing)?|f?text|f?name|enum\S*|f?vec(tor)?\d?)(\[\])?$/i;
const TOTAL =
  /^((grand |sub-? ?)?totals?|sum|average|avg|median|summe|gesamt|totale?|итого|合计|合計)\s*:?$/i;
const PLACEHOLDER = /^(\W*|n\/?a|none|null|tb[acd]|todo|auto|unknown|#.*)$/i;
const ROWS_PER_STEP = 2000;

export interface TableRow extends SheetRecord {
  /** In a sheet of several tables, the columns that this row's has. */
  columns?: ReadonlySet<number>;
}

export interface Table {
  delimiter: string;
  headings: Heading[];
  rows: TableRow[];
  notices: Warning[];
}

interface Section {
  line: number;
  headings: Heading[];
  /** The names of its header row, to know it when it is repeated. */
  names: string[];
  rows: SheetRecord[];
}

function reasonToSkip(record: SheetRecord, { rows, names }: Section): SkipReason | undefined {
  const first = record.cells.find((cell) => !isBlank(cell))?.trim() ?? '';
  // "#1 Rifle,250,5" is a weapon.
  if (
    startsComment(first) &&
    (record.cells.length < names.length || !record.cells.slice(1).some(startsWithDigit))
  )
    return 'comment';
  if (rows.length > 0) return TOTAL.test(first) ? 'total' : undefined;
  const cells = record.cells.map((cell) => cell.trim()).filter(Boolean);
  return 2 * cells.filter((cell) => TYPE.test(cell)).length > cells.length && !hasNumbers(record)
    ? 'types'
    : undefined;
}

function repeats({ names }: Section, { cells }: SheetRecord): boolean {
  return names.every((cell, index) => cell === cells[index]) && cells.slice(names.length).every(isBlank);
}

/** Words where the rows above have numbers: names of inputs, or after an empty line, any. */
function startsTable(
  record: SheetRecord,
  before: SheetRecord | undefined,
  next: SheetRecord | undefined,
  section: Section,
  weigh: Weigh,
): boolean {
  if (!before || !next || hasNumbers(record) || !hasNumbers(next) || record.cells.length > MOST_SHEET_COLUMNS)
    return false;
  const words = record.cells.filter((cell) => !PLACEHOLDER.test(cell.trim()));
  const known = words.filter((cell) => weigh(cell) > 0 || section.names.includes(cell)).length;
  const followsGap =
    record.line > before.line + 1 || before.cells.filter((cell) => !isBlank(cell)).length === 1;
  const coversNumbers = section.rows
    .at(-1)
    ?.cells.some((cell, index) => startsWithDigit(cell) && words.includes(record.cells[index] ?? ''));
  return known > 1 || (words.length > 1 && followsGap && coversNumbers === true);
}

/** The header that is found may be the second table's, if that names more. */
function firstHeaderIndex(records: readonly SheetRecord[], found: number, weigh: Weigh): number {
  return records.findIndex((record, index) => {
    const next = records[index + 1];
    const named =
      index < found && next && hasNumbers(next) && !hasNumbers(record) && !startsComment(record.cells[0]);
    return (
      index === found ||
      (named &&
        record.cells.filter((cell) => weigh(cell) === 1).length > 0 &&
        record.cells.filter((cell) => !isBlank(cell)).length > 1 &&
        next.cells.filter((cell) => !isBlank(cell)).length > 1)
    );
  });
}

/** A header, with any row of groups over it and of units under it. Returns the index after it too. */
function openSection(
  records: readonly SheetRecord[],
  index: number,
  weigh: Weigh,
  skipped: SkippedLines,
): [Section, number] {
  const [above, own, below] = [records[index - 1], records[index] as SheetRecord, records[index + 1]];
  const isTop = below !== undefined && isStacked(own, below) && !isUnitsRow(below);
  const [groups, names] = isTop ? [own, below] : [above && isStacked(above, own) ? above : undefined, own];
  let next = index + (isTop ? 2 : 1);
  const units = records[next];
  const hasUnits = units !== undefined && isUnitsRow(units) && records[next + 1] !== undefined;
  if (hasUnits) skipped.add('units', (records[next++] as SheetRecord).line);
  const headings = headingsOf(names.cells, weigh, groups?.cells, hasUnits ? units.cells : []);
  return [{ line: own.line, headings, names: names.cells, rows: [] }, next];
}

/** Puts every table's cells under one header. Columns of one name are one column. */
function joined([first, ...later]: [Section, ...Section[]]): Pick<Table, 'headings' | 'rows'> {
  if (later.length === 0) return first;
  const headings = [...first.headings];
  const placeOf = (heading: Heading): number => {
    const known = headings.findIndex(
      ({ id, unit }) => letters(id) === letters(heading.id) && unit === (heading.unit ?? unit),
    );
    return known >= 0
      ? known
      : headings.push({ ...heading, id: heading.unit ? heading.text : heading.id }) - 1;
  };
  const layouts = [first, ...later].map((section) => {
    const places = section === first ? [...first.headings.keys()] : section.headings.map(placeOf);
    if (headings.length > MOST_SHEET_COLUMNS)
      refuseSheet(`A sheet can have at most ${MOST_SHEET_COLUMNS} columns, in all of its tables.`);
    return { ...section, places };
  });
  const rows = layouts.flatMap(({ rows: own, places, names }) => {
    const [columns, spill] = [new Set(places), spillOf(names)];
    const sources = headings.map((_, place) => places.indexOf(place));
    return own.map(({ line, cells }) => ({
      line,
      columns,
      cells: [...sources.map((source) => cells[source] ?? ''), ...spill(cells)],
    }));
  });
  return { headings, rows };
}

/** Reads in short steps, yielding the share that is done. Throws a `Refusal`. */
export function* tableSteps(source: SheetSource, weigh: Weigh): Generator<number, Table> {
  const text = decodeSheet(source);
  const { delimiter, header } = findHeader(text, weigh);
  const unguard = isDownload(header.cells)
    ? (record: SheetRecord) => ({ ...record, cells: record.cells.map(unguarded) })
    : undefined;
  const records: SheetRecord[] = [];
  for (const batch of readRecords(text, delimiter)) {
    for (const record of batch.records) records.push(unguard?.(record) ?? record);
    yield 0.8 * batch.progress;
  }

  const found = Math.max(
    0,
    records.findIndex(({ line }) => line >= header.line),
  );
  const first = firstHeaderIndex(records, found, weigh);
  const skipped = new SkippedLines();
  let [section, index] = openSection(records, first, weigh, skipped);
  const sections: [Section, ...Section[]] = [section];
  for (; index < records.length; index++) {
    const record = records[index] as SheetRecord;
    if (index % ROWS_PER_STEP === 0) yield 0.8 + (0.2 * index) / records.length;
    if (repeats(section, record)) continue;
    const reason = reasonToSkip(record, section);
    if (reason) {
      skipped.add(reason, record.line);
    } else if (
      section.rows.length > 0 &&
      startsTable(record, records[index - 1], records[index + 1], section, weigh)
    ) {
      skipped.add('header', record.line);
      [section, index] = openSection(records, index, weigh, skipped);
      sections.push(section);
      index--;
    } else {
      section.rows.push(record);
    }
  }
  const { headings, rows } = joined(sections);
  const notices = skipped.notices();
  const { line } = sections[0];
  if (rows.length === 0)
    refuseSheet(
      [`There are no rows under the header on line ${line}.`, ...notices.map(({ message }) => message)].join(
        ' ',
      ),
    );
  if (records.slice(0, first).some(({ cells }) => cells.some((cell) => /^\W*\d/.test(cell))))
    notices.push({
      code: 'skipped-lines',
      message: `The header is on line ${line}, so the numbers above it were not read.`,
    });
  return { delimiter, headings, rows, notices };
}
