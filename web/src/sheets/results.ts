import type { Values } from '../core/parameter.js';
import { type Row, rowList, sameValue } from '../core/row.js';
import { isRead } from '../core/settings.js';
import { type Cell, type CsvStyle, withoutNoise } from '../text/csv.js';
import { pointsText } from '../text/points.js';
import type { ComputedRow, ComputedSheet } from './computed-sheet.js';
import { isWholeVector, slotsOf } from './headings.js';
import type { SheetSpec } from './sheet-spec.js';

/** Keeps result columns from being read as inputs when a download comes back. */
const PREFIX = 'Result: ';

export const isResult = (heading: string): boolean => heading.startsWith(PREFIX);
export const isDownload = (header: readonly string[]): boolean => header.some(isResult);

/** Up to the last heading that is the sheet's own. */
export function ownWidth(header: readonly string[]): number {
  return header.findLastIndex((heading) => heading.trim() !== '' && !isResult(heading)) + 1;
}

/** Gives a row's cells past the last heading, if it has too many. A download keeps them past its results, so that it fails again. */
export function spillOf(header: readonly string[]): (cells: readonly string[]) => string[] {
  const width = header.findLastIndex((heading) => heading.trim() !== '') + 1;
  const limit = isDownload(header) ? width : header.length;
  return (cells) => {
    // Where every line ends with a delimiter, the cell that is pushed out is an empty one.
    const spills =
      cells.length > limit && (width < limit || cells.slice(limit).some((cell) => cell.trim() !== ''));
    return spills ? cells.slice(width) : [];
  };
}

/** Excel splits a .csv at commas, or at semicolons where the comma is the decimal mark. */
export function fileStyle({ delimiter, decimal }: ComputedSheet): CsvStyle {
  return { decimal, delimiter: [',', ';'].includes(delimiter) ? delimiter : decimal === ',' ? ';' : ',' };
}

/** Without their units, if those differ from row to row. */
function sharedHeadings(spec: SheetSpec, { rows }: ComputedSheet): readonly string[] {
  const inputByEngine = new Map<unknown, Values>();
  for (const { input } of rows) if (input) inputByEngine.set(input.engine, input);
  const [first = spec.headings({}), ...others] = [...inputByEngine.values()].map((input) =>
    spec.headings(input),
  );
  return others.every((other) => sameValue(first, other))
    ? first
    : first.map((heading) => heading.replace(/ \(.*/, ''));
}

export interface ResultLayout {
  /** The places of the sheet's own columns, less the results of an earlier run. */
  own: number[];
  headings: readonly string[];
  figuresOf(row: ComputedRow): Cell[];
  noteOf(row: ComputedRow): string;
  /** Of a download: the sheet's own columns, followed by this run's. */
  header: string[];
  cellsOf(row: ComputedRow): Cell[];
}

export function resultLayout(spec: SheetSpec, sheet: ComputedSheet): ResultLayout {
  const own = [...sheet.header.keys()].filter((index) => !isResult(sheet.header[index] ?? ''));
  const [headings, spill] = [sharedHeadings(spec, sheet), spillOf(sheet.header)];
  const figuresOf = ({ input = {}, result }: ComputedRow): Cell[] =>
    result.ok ? withoutNoise(spec.figures(result, input)) : headings.map(() => '');
  const noteOf = ({ input = {}, result }: ComputedRow): string =>
    result.ok
      ? [spec.remark?.(input), ...result.warnings.map(({ message }) => message)].filter(Boolean).join(' ')
      : result.error.message;
  return {
    own,
    headings,
    figuresOf,
    noteOf,
    header: [
      ...own.map((index) => sheet.header[index] ?? ''),
      ...[...headings, 'note'].map((heading) => PREFIX + heading),
    ],
    cellsOf(row) {
      const extra = spill(row.cells);
      const kept = row.cells.slice(0, row.cells.length - extra.length);
      return [...own.map((index) => kept[index] ?? ''), ...figuresOf(row), noteOf(row), ...extra];
    },
  };
}

/** A header and a row for each input. The later, rarer inputs get a column only where they are in use. */
export function templateRows({ rows, notInTemplate = [] }: SheetSpec, ...inputs: object[]): Cell[][] {
  const isInUse = (row: Row, values: object): boolean =>
    isRead(row, values) && (!row.since || !sameValue(Reflect.get(values, row.key), row.default));
  const used = rowList(rows).filter(
    (row) =>
      row.kind !== 'text' &&
      !notInTemplate.includes(row.key) &&
      inputs.some((values) => isInUse(row, values)),
  );
  const slots = slotsOf(used).filter((slot) => !isWholeVector(slot));
  const cellsOf = (values: object): Cell[] =>
    slots.map(({ row, part }): Cell => {
      const value = Reflect.get(values, row.key);
      if (row.kind === 'list') return pointsText(value, ' / ');
      return (part === undefined ? value : value?.[part]) ?? '';
    });
  return [
    ['name', ...slots.map(({ name, row }) => (row.unit === 'rpm' ? `${name} (rpm)` : name))],
    ...inputs.map((values) => [
      'name' in rows ? (Reflect.get(values, 'name') ?? '') : 'Example',
      ...cellsOf(values),
    ]),
  ];
}
