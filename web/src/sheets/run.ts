// Computes a table's rows, and says what was read and what was not.
import type { Lab } from '../core/lab.js';
import type { Warning } from '../core/types.js';
import { quote } from '../text/parsed.js';
import { type RowRules, Usage } from './cells.js';
import { ColumnDefaults } from './column-defaults.js';
import { type ColumnPlan, isInput, overlap, slotsFor, synonymOf } from './columns.js';
import type { ComputedRow, ComputedSheet } from './computed-sheet.js';
import { DecimalEvidence, markAmong } from './decimal.js';
import { refuseSheet } from './decode.js';
import { isBlank } from './header.js';
import { type Column, isWholeVector } from './headings.js';
import { falloffNotice, fewOf, noticeOf, SkippedLines } from './notices.js';
import { ownWidth } from './results.js';
import { RowComputer } from './row-computer.js';
import type { SheetSpec } from './sheet-spec.js';
import type { Table, TableRow } from './table.js';

const ROWS_PER_STEP = 200;

export interface SheetOutcome {
  sheet: ComputedSheet;
  /** The inputs that would take their values from `given`. */
  taken: string[];
}

/** Runs long work to its end in one go. */
export function finished<Output>(steps: Generator<number, Output>): Output {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

function usageNotices({ read, unread, passedOver, leftEmpty }: Usage): Warning[] {
  const places = (lines: ReadonlyMap<Column, number>): string[] =>
    [...lines].map(([{ heading }, line]) => `${quote(heading)} (first on line ${line})`);
  const neverRead = [...unread].filter((column) => !read.has(column));
  return [
    ...noticeOf(
      'unread-columns',
      neverRead.map(({ heading }) => quote(heading)),
      (list) => `Recognised, but not read in any row’s mode, model or engine: ${list}.`,
    ),
    ...noticeOf(
      'unread-cells',
      places(passedOver),
      (list) => `Some cells are not valid, and were ignored because their rows don’t read them: ${list}.`,
    ),
    ...noticeOf('empty-cells', places(leftEmpty), (list) => `Empty cells took the default in ${list}.`),
  ];
}

function refuseUnused(spec: SheetSpec, { headings }: Table, notices: readonly Warning[]): never {
  const likely = headings.flatMap(({ id, bare }) => {
    const key = synonymOf(spec, bare)?.split(' ')[0];
    return key && key !== 'name' ? `${quote(id)} may be ${key}` : [];
  });
  const usual = slotsFor(spec).flatMap(({ name, part, row }) =>
    part === undefined && !row.choices && row.kind !== 'text' ? name : [],
  );
  const hint = likely.length > 0 ? fewOf(likely) : `the inputs include ${usual.slice(0, 6).join(', ')}`;
  const causes = notices.map(({ message }) => ` ${message}`).join('');
  return refuseSheet(
    `No column is used, so every row would get the same answer.${causes} Map a column to an input, or rename it: ${hint}.`,
  );
}

/** A row that only names the group under it. */
function isLabel({ cells }: TableRow, columns: readonly Column[], width: number): boolean {
  const filled = [...cells.keys()].filter((index) => !isBlank(cells[index]));
  return (
    width > 2 &&
    filled.length === 1 &&
    !columns.some((column) => isInput(column) && column.index === filled[0])
  );
}

/**
 * Computes in short steps, yielding the share that is done. It throws a `Refusal`. `given` supplies the values of
 * missing columns.
 */
export function* sheetSteps(
  lab: Lab,
  spec: SheetSpec,
  table: Table,
  plan: ColumnPlan,
  given?: object,
): Generator<number, SheetOutcome> {
  const { columns } = plan;
  const { rows, headings, delimiter } = table;
  if (!columns.some(isInput)) refuseUnused(spec, table, plan.notices);
  const numeric = columns.filter(
    ({ row, part }) => row.kind === 'number' || row.kind === 'integer' || part !== undefined,
  );
  const evidence = new DecimalEvidence();
  for (const [index, row] of rows.entries()) {
    evidence.note(row, numeric);
    if (index % (20 * ROWS_PER_STEP) === 0) yield 0;
  }
  const header = headings.map(({ text }) => text);
  const otherMark = markAmong(rows, ownWidth(header));
  const decimal = evidence.verdict(otherMark === ',' ? ';' : delimiter);

  const slots = slotsFor(spec).filter(({ row }) => row.key in spec.rows);
  const columnDefaults = new ColumnDefaults(lab, spec, columns, table, given);
  const usage = new Usage();
  const mayBeEmpty: RowRules['mayBeEmpty'] = ({ key }) => spec.mayBeEmpty?.includes(key) ?? false;
  const computer = new RowComputer(lab, spec, table, columns, slots, columnDefaults, {
    decimal,
    mayBeEmpty,
    usage,
  });
  const skipped = new SkippedLines();
  const computed: ComputedRow[] = [];
  for (const [index, row] of rows.entries()) {
    const outcome = computer.compute(row);
    if (!outcome.input && isLabel(row, columns, headings.length)) skipped.add('label', row.line);
    else computed.push(outcome);
    if (index % ROWS_PER_STEP === 0) yield index / rows.length;
  }

  const notices = [...plan.notices, ...usageNotices(usage)];
  if (usage.read.size === 0 && computed.some(({ input }) => input)) refuseUnused(spec, table, notices);
  const warnings = [
    ...columnDefaults.missingNotice(slots),
    ...falloffNotice(
      columns.map(({ key }) => key),
      given,
    ),
    ...evidence.warnings(decimal),
    ...columnDefaults.notices,
    ...notices,
    ...table.notices,
    ...skipped.notices(),
  ];
  const used = columns.map((column) => ({
    index: column.index,
    key: column.key,
    unit: column.unit,
    used: usage.read.has(column) || !isInput(column),
  }));
  const mark = decimal === 'unknown' || !decimal ? (otherMark ?? (delimiter === ';' ? ',' : '.')) : decimal;
  const isTaken = (key: string): boolean =>
    rows.some((row) => row.columns) ||
    slots.some(
      (slot) =>
        slot.row.key === key && !isWholeVector(slot) && !columns.some((column) => overlap(column, slot)),
    );
  return {
    sheet: { header, rows: computed, warnings, delimiter, decimal: mark, columns: used },
    taken: Object.keys(spec.rows).filter((key) => key === 'engine' || isTaken(key)),
  };
}
