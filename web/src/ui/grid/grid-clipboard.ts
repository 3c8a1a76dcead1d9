// Copy and paste between a grid and a spreadsheet.
import { isRead } from '../../core/settings.js';
import { valueAt } from '../../project/address.js';
import type { OpenProject } from '../../project/open-project.js';
import { type Cell, toCsv, withoutNoise } from '../../text/csv.js';
import { counted, labelWithUnit, listInWords } from '../../text/format.js';
import { quote } from '../../text/parsed.js';
import { firstInputColumn, NAME, numberFields } from './grid-data.js';
import type { TableState } from './grid-table.js';
import { type PasteTarget, readPaste } from './paste.js';

/** The whole grid as it is sorted, with its headings, so that it can be pasted back. */
export function gridText({ field, names, results, columns, order }: TableState): string {
  const rows = order.indices.map((index): Cell[] => {
    const item = valueAt(field.value, [index]) as Record<string, number | undefined>;
    const inputs = columns.map(({ row }) => (isRead(row, item) ? (item[row.key] ?? '') : ''));
    return [names[index] ?? '', ...withoutNoise(results.map((result) => result.valueAt(index))), ...inputs];
  });
  const headings = [
    ...results.map(({ heading }) => heading),
    ...columns.map(({ row }) => labelWithUnit(row)),
  ];
  return toCsv([['Name', ...headings], ...rows], { delimiter: '\t' });
}

/** Pastes a block at the active cell, and gives the sentences that say what happened. */
export function pasteInto(grid: TableState, open: OpenProject, text: string): string {
  const { active, columns, order, field, results } = grid;
  const firstInput = active.column - firstInputColumn(grid);
  const inputKeys = columns.slice(Math.max(0, firstInput)).map(({ row }) => row.key);
  const paste = readPaste(text, {
    state: open.state,
    list: grid.list as PasteTarget['list'],
    indices: order.indices.slice(active.row),
    keys: active.column === 0 ? [NAME, ...inputKeys] : inputKeys,
    fields: numberFields(field, 0),
  });
  if (!paste.ok) return `Nothing was pasted. ${paste.reason}`;
  const { cells, rows, skipped } = paste.value;
  grid.paste(paste.value.state, cells);
  const unknown = skipped.filter((heading) => !results.some((result) => result.heading === heading));
  const invalid = cells.filter(({ problem }) => problem).length;
  const items = open.state.project[grid.list];
  const renamed = grid.names.filter((name, index) => (items[index]?.name ?? name) !== name).length;
  const added = items.length - grid.names.length;
  const unused = cells.filter(
    ({ address: [, index], row, attempted = row.default }) =>
      attempted !== row.default && !isRead(row, items[Number(index)] ?? {}),
  );
  return [
    `Pasted ${counted(rows, 'row')}.`,
    renamed > 0 && `Renamed ${renamed}.`,
    added > 0 && `Added ${added}.`,
    invalid > 0 && `${counted(invalid, 'cell')} could not be read.`,
    unused.length > 0 &&
      `${counted(unused.length, 'value')} went into a cell with a dash, which its item doesn’t use.`,
    unknown.length > 0 &&
      `No input is called ${listInWords(unknown.map((heading) => quote(heading)))}, so that was left out.`,
  ]
    .filter(Boolean)
    .join(' ');
}
