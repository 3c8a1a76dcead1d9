import type { Values } from '../core/parameter.js';
import { type Row, rowList, sameValue } from '../core/row.js';
import { isRead } from '../core/settings.js';
import type { Cell } from '../text/csv.js';
import { pointsText } from '../text/points.js';
import { slotsOf } from './columns.js';
import type { ComputedRow, ComputedSheet } from './computed-sheet.js';
import type { SheetSpec } from './sheet-spec.js';

/** Keeps result columns from being read as inputs when a download comes back. */
const PREFIX = 'Result: ';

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

/** The sheet's own columns, less the results of an earlier run, followed by this run's. */
export function resultLayout(
  spec: SheetSpec,
  sheet: ComputedSheet,
): { header: string[]; cellsOf(row: ComputedRow): Cell[] } {
  const kept = [...sheet.header.entries()].filter(([, heading]) => !heading.startsWith(PREFIX));
  const headings = sharedHeadings(spec, sheet);
  return {
    header: [
      ...kept.map(([, heading]) => heading),
      ...[...headings, 'note'].map((heading) => PREFIX + heading),
    ],
    cellsOf({ cells, input = {}, result }) {
      const own = kept.map(([index]) => cells[index] ?? '');
      if (!result.ok) return [...own, ...headings.map(() => ''), result.error.message];
      const notes = [spec.remark?.(input), ...result.warnings.map(({ message }) => message)];
      return [...own, ...spec.figures(result, input), notes.filter(Boolean).join(' ')];
    },
  };
}

/** A header and one row with these values. The later, rarer inputs get a column only where they are in use. */
export function templateRows({ rows, notInTemplate = [] }: SheetSpec, values: object): Cell[][] {
  const isInUse = (row: Row): boolean =>
    !row.addedLater || !sameValue(Reflect.get(values, row.key), row.default);
  const slots = slotsOf(
    rowList(rows).filter((row) => isRead(row, values) && isInUse(row) && !notInTemplate.includes(row.key)),
  );
  const cells = slots.map(({ row, part }): Cell => {
    const value = Reflect.get(values, row.key);
    if (row.kind === 'list') return pointsText(value, ' / ');
    return (part === undefined ? value : value?.[part]) ?? '';
  });
  return [
    ['name', ...slots.map(({ name }) => name)],
    ['Example', ...cells],
  ];
}
