// Reads a block that was copied from a spreadsheet, and works out what it does to a list. It changes nothing itself.
import Papa from 'papaparse';
import type { Field } from '../../document/field.js';
import { namesIn, renameProblem, withNewItems, withRenamed } from '../../project/edits.js';
import { itemLimitMessage, type ListKey, mostItems } from '../../project/project.js';
import { NEEDED, type SourceList } from '../../project/source.js';
import type { State } from '../../project/state.js';
import { markAmong } from '../../sheets/decimal.js';
import { unguarded } from '../../text/csv.js';
import { counted, labelWithUnit } from '../../text/format.js';
import { accept, type Parsed, quote, refuse } from '../../text/parsed.js';
import { NAME, type PastedCell } from './grid-data.js';

export const LONGEST_PASTE = 2_000_000;
/** A block with more invalid cells than this was probably pasted in the wrong place. */
const MOST_INVALID_CELLS = 50;

export interface PasteTarget {
  state: State;
  list: ListKey & SourceList;
  /** The indices of the items from the focused row down, as they are sorted. */
  indices: readonly number[];
  /** The keys of the columns from the focused one rightwards. */
  keys: readonly string[];
  /** Any one item's fields, which read the numbers. */
  fields: readonly Field[];
}

export interface Paste {
  state: State;
  cells: PastedCell[];
  rows: number;
  /** The headings of the columns that were left out. */
  skipped: string[];
}

interface Block {
  lines: string[][];
  /** One for each cell of a line. It is undefined for a column that is left out. */
  keys: readonly (string | undefined)[];
  skipped: string[];
}

/** A first line that names a column is a line of headings, and then decides where each column goes. */
function readBlock(text: string, { keys, fields }: PasteTarget): Parsed<Block> {
  const { data, errors } = Papa.parse<string[]>(text.replace(/\r\n?/g, '\n').replace(/\n+$/, ''), {
    delimiter: '\t',
  });
  const [error] = errors;
  if (error) return refuse(`Line ${(error.row ?? 0) + 1} has a quotation mark that is never closed.`);
  if (keys[0] === NAME && !text.includes('\t') && /[,;]\s*\d/.test(text))
    return refuse(
      'Its cells are separated by commas or semicolons. Copy them from a spreadsheet, or open the file.',
    );
  const lines = data.map((line) => line.map((cell) => unguarded(cell.trim())));
  const keyOfHeading = new Map<string, string>([
    [NAME, NAME],
    ...fields.flatMap(({ row }) =>
      [row.label, labelWithUnit(row)].map((text) => [text.toLowerCase(), row.key] as const),
    ),
  ]);
  const [first = [], ...others] = lines;
  const headed = first.map((cell) => keyOfHeading.get(cell.toLowerCase()));
  if (others.length > 0 && headed.some(Boolean)) {
    const twice = first.find((_, column) => headed[column] && headed.indexOf(headed[column]) < column);
    if (twice) return refuse(`It has two columns for ${twice}.`);
    return accept({
      lines: others,
      keys: headed,
      skipped: first.filter((cell, column) => cell && !headed[column]),
    });
  }
  const width = lines.reduce((most, line) => Math.max(most, line.map(Boolean).lastIndexOf(true) + 1), 0);
  return width > keys.length
    ? refuse(
        `It has ${width} columns, and there is room for ${keys.length}. Add a column, or copy the headings too.`,
      )
    : accept({ lines, keys, skipped: [] });
}

/** A line goes to the item of its name if there is one, else to the next row, and past the last row to a new item. */
function placeLines(
  names: readonly string[],
  { state: before, list, indices }: PasteTarget,
): Parsed<{ state: State; items: number[] }> {
  const existing = namesIn(before.project, list);
  const indexOfName = new Map(existing.map((name, index) => [name, index]));
  const named = new Set(names.map((name) => indexOfName.get(name)));
  const [seen, added]: [Set<string>, string[]] = [new Set(), []];
  let state = before;
  const items: number[] = [];
  for (const [line, name] of names.entries()) {
    if (name && seen.has(name)) return refuse(`It has two lines for ${quote(name)}.`);
    seen.add(name);
    const under = named.has(indices[line]) ? undefined : indices[line];
    const index = indexOfName.get(name) ?? under ?? existing.length + added.push(name) - 1;
    items.push(index);
    if (!name || indexOfName.has(name)) continue;
    const problem = renameProblem(state.project, list, index, name);
    if (problem) return refuse(`Line ${line + 1}: ${problem}`);
    if (index < existing.length) state = withRenamed(state, list, index, name);
  }
  if (existing.length + added.length > mostItems(list)) return refuse(itemLimitMessage(list));
  return accept({ state: withNewItems(state, list, added), items });
}

export function readPaste(text: string, target: PasteTarget): Parsed<Paste> {
  const { list, fields } = target;
  if (text.length > LONGEST_PASTE) return refuse(`It is longer than ${LONGEST_PASTE} characters.`);
  const block = readBlock(text, target);
  if (!block.ok) return block;
  const { keys, skipped } = block.value;
  // Among named rows, an empty line is only a gap. In a bare column of numbers, it keeps its row's place.
  const lines = block.value.lines.filter((line) => !keys.includes(NAME) || line.some(Boolean));
  if (lines.length > mostItems(list)) return refuse(itemLimitMessage(list));
  const placed = placeLines(
    lines.map((line) => line[keys.indexOf(NAME)] ?? ''),
    target,
  );
  if (!placed.ok) return placed;
  const { state, items } = placed.value;
  const firstNew = namesIn(target.state.project, list).length;
  // 1.200 is twelve hundred if the block's other numbers have a decimal comma.
  const decimal = markAmong(
    lines.map((cells, line) => ({ line, cells })),
    keys.length,
  );
  const columns = keys.map((key) => fields.find(({ row }) => row.key === key));
  const cells = items.flatMap((index, line) =>
    (lines[line] ?? []).flatMap((cell, column): PastedCell[] => {
      const field = columns[column];
      if (!field) return [];
      const { row } = field;
      const place = { address: [list, index, row.key] as const, text: cell, row };
      if (cell === '' && row.default === undefined) return [place];
      // An empty cell keeps the old value, but a new item can't do without its main numbers.
      const isNeeded = index >= firstNew && NEEDED[list].includes(row.key);
      return cell === '' && !isNeeded ? [] : [{ ...place, ...field.parse(cell, { decimal }) }];
    }),
  );
  const invalid = cells.filter(({ problem }) => problem);
  return invalid.length > MOST_INVALID_CELLS
    ? refuse(`${counted(invalid.length, 'cell')} can’t be read. The first: ${invalid[0]?.problem}`)
    : accept({ state, cells, rows: lines.length, skipped });
}
