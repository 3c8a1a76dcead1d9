import { keysOf } from '../../core/row.js';
import type { Calculation } from '../../document/calculation.js';
import type { CommonValues } from '../../document/descriptor.js';
import { labelWithUnit, short } from '../../text/format.js';
import type { Stat } from '../parts.js';
import type { TableData } from './table.js';

function tableLines({
  caption,
  header,
  rows,
  format = (value) => short(value),
  note,
  next,
}: TableData): string[] {
  const cells = rows.map((row) =>
    row.map((cell, column) => (typeof cell === 'number' ? format(cell, column) : cell)),
  );
  return [
    '',
    caption,
    ...[header, ...cells].map((row) => row.join('\t')),
    ...(note ? [note] : []),
    ...(next ? tableLines(next) : []),
  ];
}

function statLines(stats: readonly Stat[]): string[] {
  return stats.map(([label, value]) => `${label}: ${value}`);
}

/** The text that Copy Results copies: the figures and table shown, and every value that they depend on. */
export function reportText<Values extends CommonValues>(
  calculation: Calculation<Values, unknown>,
  openSections: readonly string[],
  figures: readonly Stat[],
  table?: TableData,
): string {
  const { title, rows, sections } = calculation.descriptor;
  const unused = sections.flatMap(({ id, place, keys }) =>
    place === 'tools' && !openSections.includes(id) ? keys : [],
  );
  const inputs = keysOf(rows)
    .filter((key) => !unused.includes(key))
    .map((key) => calculation.field(key))
    .filter(({ hidden, row }) => !hidden && !row.displayOnly)
    .map((field): Stat => [labelWithUnit(field.row), field.words(field.value ?? field.implied)]);
  return [
    `Hitlab: ${title}`,
    '',
    ...statLines(figures),
    ...(table ? tableLines(table) : []),
    '',
    'Inputs',
    ...statLines(inputs),
  ].join('\n');
}
