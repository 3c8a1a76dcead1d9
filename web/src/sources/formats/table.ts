// CSV and its kin. The sheets' reader finds the header and the rows, and this finds where each cell stands in the text.

import { cellText } from '../../sheets/cells.js';
import { indicesOf } from '../../sheets/columns.js';
import { DecimalEvidence, markAmong } from '../../sheets/decimal.js';
import type { Weigh } from '../../sheets/header.js';
import { readingsOf } from '../../sheets/headings.js';
import { fewOf } from '../../sheets/notices.js';
import { spillOf } from '../../sheets/results.js';
import { finished } from '../../sheets/run.js';
import { type Table, type TableRow, tableSteps } from '../../sheets/table.js';
import { toCsv, unguarded } from '../../text/csv.js';
import { lineStartsIn } from '../../text/lines.js';
import { quote } from '../../text/parsed.js';
import { isUnit } from '../../text/units.js';
import { type Branch, listOf, SyntaxFault, scalar, type Tree } from '../tree.js';

const QUOTED = /"[^"]*(?:""[^"]*)*"[ ]*/y;

/** The start and end of each cell of the record at `start`, for as long as they hold what the sheets' reader read. */
function spansOf(
  text: string,
  start: number,
  cells: readonly string[],
  delimiter: string,
): [number, number][] {
  const spans: [number, number][] = [];
  let at = start;
  for (const cell of cells) {
    QUOTED.lastIndex = at;
    const quoted = QUOTED.exec(text)?.[0];
    const isQuoted = quoted?.trimEnd().slice(1, -1).replaceAll('""', '"').replace(/\r\n?/g, '\n') === cell;
    const raw = isQuoted ? quoted : [cell, `'${cell}`].find((each) => text.startsWith(each, at));
    if (raw === undefined) break;
    spans.push([at, at + raw.length]);
    at += raw.length;
    if (text[at++] !== delimiter) break;
  }
  return spans;
}

function rowBranch(
  text: string,
  start: number,
  row: TableRow,
  { headings, delimiter }: Table,
  units: readonly (string | undefined)[],
): Branch {
  const columns = [...(row.columns ?? headings.keys())];
  const cells = columns.map((index) => row.cells[index] ?? '');
  const spans = spansOf(text, start, cells, delimiter);
  const rowEnd = spans.at(-1)?.[1] ?? start;
  const isComplete = /^[\r\n]?$/.test(text.charAt(rowEnd));
  const children = columns.map((index, place) => {
    const [from, to] = spans[place] ?? [rowEnd, rowEnd];
    const cell = cells[place] ?? '';
    const node = scalar(/\p{L}/u.test(cell) ? unguarded(cell).trim() : cellText(cell), from, to);
    node.unit = units[index];
    if (place >= spans.length && isComplete) node.padding = place + 1 - spans.length;
    else if (place >= spans.length)
      node.readOnly = 'Its row has a quote or a mark that Hitlab can’t write around.';
    return { key: headings[index]?.id ?? '', node };
  });
  return { kind: 'map', start, children };
}

/** `fields` are the mapped columns. Their numbers settle the decimal mark, as in `runSheet`. */
export function readTable(text: string, weigh: Weigh, fields: readonly string[]): Tree {
  const table = finished(tableSteps(text, weigh));
  const { headings, delimiter, notices } = table;
  const indexOf = (name: string): number => {
    const [index, ...others] = indicesOf(name, table);
    const ids = (indices: Iterable<number>): string =>
      fewOf([...indices].map((each) => quote(headings[each]?.id ?? '')));
    if (index === undefined)
      throw new SyntaxFault(`There is no column ${quote(name)}. It has: ${ids(headings.keys())}.`);
    if (others.length > 0)
      throw new SyntaxFault(`Say which column ${quote(name)} is: ${ids([index, ...others])}.`);
    return index;
  };
  const mapped = fields.map((name) => ({ index: indexOf(name) }));
  const evidence = new DecimalEvidence();
  for (const row of table.rows) evidence.note(row, mapped);
  const otherMark = markAmong(table.rows, headings.length);
  const verdict = evidence.verdict(otherMark === ',' ? ';' : delimiter);
  const mark = verdict === ',' || verdict === '.' ? verdict : (otherMark ?? (delimiter === ';' ? ',' : '.'));

  const units = headings.map(({ bare, unit }) =>
    [unit, readingsOf(bare)[0]?.note].find((note) => note && isUnit(note)),
  );
  const lineStarts = lineStartsIn(text);
  const spill = spillOf(headings.map((heading) => heading.text));
  const rows = table.rows.map((row) => ({
    ...rowBranch(text, lineStarts[row.line - 1] ?? 0, row, table, units),
    problem:
      spill(row.cells).length > 0
        ? `It has more cells than the header. Put quotes around a cell that holds ${quote(delimiter)}.`
        : undefined,
  }));
  return {
    top: listOf(rows, 0),
    table: {
      decimal: verdict,
      mark,
      columnOf: (name) => headings[indexOf(name)]?.id ?? name,
      notices: [...notices, ...evidence.warnings(verdict)],
    },
    write: ({ text: value }, old) => delimiter.repeat(old?.padding ?? 0) + toCsv([[value]], { delimiter }),
  };
}
