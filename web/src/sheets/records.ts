import Papa from 'papaparse';

export interface SheetRecord {
  /** Where the record starts in the file, from 1. */
  line: number;
  cells: string[];
}

const SMALLEST_WINDOW = 256;
/** Also the longest that a quoted cell with line breaks may be. */
const LARGEST_WINDOW = 65_536;

function lineEnd(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end + 1;
}

/** Two ditto marks in one column look like quotes around all that lies between them. */
function isDitto(cells: readonly string[], written: () => string, delimiter: string): boolean {
  const column = cells.findIndex((cell) => cell.includes('\n'));
  if (column < 0 || cells.length < 3) return false;
  const lines = written()
    .replace(/\n$/, '')
    .split('\n')
    .map((line) => line.split(delimiter));
  return (
    lines.every(({ length }) => length === cells.length) &&
    [lines[0], lines.at(-1)].every((line) => line?.[column]?.trim() === '"')
  );
}

/**
 * The records that aren't blank, a window at a time, with the share of the text that is done.
 * A stray quote would swallow the lines after it, so a line with one is read as if quotes were plain letters.
 */
export function* readRecords(
  text: string,
  delimiter: string,
): Generator<{ records: SheetRecord[]; progress: number }> {
  let [start, line, window] = [0, 1, SMALLEST_WINDOW];
  while (start < text.length) {
    const [from, to] = [start, lineEnd(text, start + window)];
    const records: SheetRecord[] = [];
    const add = (cells: string[], end: number): void => {
      if (cells.some((cell) => cell.trim() !== '')) records.push({ line, cells });
      for (; start < end; line++) start = lineEnd(text, start);
    };
    let fault: string | undefined;
    Papa.parse<string[]>(text.slice(from, to), {
      delimiter,
      newline: '\n',
      step: ({ data, errors, meta }, parser) => {
        const end = Math.min(to, from + meta.cursor);
        fault =
          errors[0]?.code ?? (isDitto(data, () => text.slice(start, end), delimiter) ? 'Ditto' : undefined);
        if (fault) parser.abort();
        else add(data, end);
      },
    });
    const mayCloseLater =
      fault === 'MissingQuotes' && to < text.length && (start > from || window < LARGEST_WINDOW);
    if (start === from ? !mayCloseLater : fault && !mayCloseLater) {
      const end = lineEnd(text, start);
      add(text.slice(start, end).replace('\n', '').split(delimiter), end);
      window = SMALLEST_WINDOW;
    } else {
      window = Math.min(LARGEST_WINDOW, 2 * window);
    }
    yield { records, progress: start / text.length };
  }
}
