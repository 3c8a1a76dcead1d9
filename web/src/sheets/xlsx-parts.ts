// Finds the worksheets in an .xlsx archive. hucre's own entry point is asynchronous, and `readProject` is not, so this
// file calls hucre's parsers of the single parts. Those are outside its public API, which is why its version is pinned.
import { strFromU8, unzipSync } from 'fflate';
import type { Sheet } from 'hucre/xlsx';
import { parseRelationships } from '../../../node_modules/hucre/dist/xlsx/relationships.mjs';
import { parseSharedStrings } from '../../../node_modules/hucre/dist/xlsx/shared-strings.mjs';
import { parseStyles } from '../../../node_modules/hucre/dist/xlsx/styles.mjs';
import { parseCellRef, parseWorksheet } from '../../../node_modules/hucre/dist/xlsx/worksheet.mjs';
import { parseSax } from '../../../node_modules/hucre/dist/xml/parser.mjs';
import { refuseSheet } from './decode.js';

const LARGEST_UNPACKED_BYTES = 100_000_000;
/** Empty ones count, up to the farthest that is filled. */
const MOST_CELLS = 10_000_000;

export interface Worksheets {
  sheets: (Sheet & { hidden: boolean })[];
  /** Programs that write formulas without computing them set this, and store 0 as each result. */
  asksToRecalculate: boolean;
}

type Attributes = Record<string, string | undefined>;

function unpacked(bytes: Uint8Array): Record<string, Uint8Array> {
  let total = 0;
  return unzipSync(bytes, {
    // A part is unpacked into as many bytes as it claims, and no more.
    filter({ name, size, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      total += Math.max(size, originalSize);
      if (total > LARGEST_UNPACKED_BYTES)
        refuseSheet(
          `A workbook can unpack to at most ${LARGEST_UNPACKED_BYTES / 1e6} MB. Save the sheet as CSV.`,
        );
      return true;
    },
  });
}

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

function elementsIn(xml: string, name: string): Attributes[] {
  const found: Attributes[] = [];
  parseSax(xml, { onOpenTag: (tag, attributes) => withoutPrefix(tag) === name && found.push(attributes) });
  return found;
}

/** Counted before the sheet is read, because one stray cell in a far corner would make a table of billions. */
function cellsIn(xml: string): number {
  let [rows, columns, merged] = [0, 0, 0];
  parseSax(xml, {
    onOpenTag(tag, { r, ref }) {
      const name = withoutPrefix(tag);
      if (name === 'c' && r) {
        const { row, col } = parseCellRef(r);
        [rows, columns] = [Math.max(rows, row + 1), Math.max(columns, col + 1)];
      } else if (name === 'mergeCell' && ref) {
        const [from, to = from] = ref.split(':').map(parseCellRef);
        if (from && to)
          merged += Math.min(rows, to.row - from.row + 1) * Math.min(columns, to.col - from.col + 1);
      }
    },
  });
  return Math.max(rows * columns, merged);
}

/** Throws a `Refusal` past a limit, and an error for a damaged file. Chart sheets are left out. */
export function worksheetsIn(bytes: Uint8Array): Worksheets {
  const parts = unpacked(bytes);
  if ('content.xml' in parts)
    refuseSheet('This is an .ods workbook. Save it as .xlsx or CSV, or paste its cells.');
  const textAt = (target: string): string => {
    const part = parts[target.startsWith('/') ? target.slice(1) : `xl/${target}`];
    if (!part) throw new Error(`The archive has no ${target}.`);
    return strFromU8(part);
  };
  const workbook = textAt('workbook.xml');
  const relations = parseRelationships(textAt('_rels/workbook.xml.rels'));
  const ofType = (type: string) => relations.filter((relation) => relation.type.endsWith(`/${type}`));
  const [[strings], [styles]] = [ofType('sharedStrings'), ofType('styles')];
  const isSet = (element: string, flag: string): boolean =>
    ['1', 'true'].includes(elementsIn(workbook, element)[0]?.[flag] ?? '');
  const context = {
    sharedStrings: strings ? parseSharedStrings(textAt(strings.target)) : [],
    styles: styles ? parseStyles(textAt(styles.target)) : null,
    readStyles: true,
    dateSystem: isSet('workbookPr', 'date1904') ? '1904' : '1900',
  } as const;

  const targets = new Map(ofType('worksheet').map(({ id, target }) => [id, target]));
  let cells = 0;
  const sheets = elementsIn(workbook, 'sheet').flatMap((entry) => {
    const [, id = ''] = Object.entries(entry).find(([name]) => withoutPrefix(name) === 'id') ?? [];
    const target = targets.get(id);
    if (!target) return [];
    targets.delete(id);
    const xml = textAt(target);
    cells += cellsIn(xml);
    if (cells > MOST_CELLS)
      refuseSheet(
        `A workbook can span at most ${MOST_CELLS / 1e6} million cells. Clear its far rows and columns, or save the sheet as CSV.`,
      );
    return {
      ...parseWorksheet(xml, entry.name ?? '', context),
      hidden: (entry.state ?? 'visible') !== 'visible',
    };
  });
  return { sheets, asksToRecalculate: isSet('calcPr', 'fullCalcOnLoad') };
}
