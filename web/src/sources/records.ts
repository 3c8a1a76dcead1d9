// Finds the items in a source's files, and the mapped fields of each.
import { axisIndex } from '../core/vector.js';
import { caught, FileFault, ProjectFault } from '../project/fault.js';
import { mostItems } from '../project/project.js';
import type { ProjectSource } from '../project/read.js';
import { mappedFields, needsTickRate, type Source } from '../project/source.js';
import { measuredRow, partOf, type SourceKey, sourceKey } from '../project/source-keys.js';
import { readingOrder } from '../sheets/cells.js';
import { fitsUnit } from '../sheets/headings.js';
import { fewOf } from '../sheets/notices.js';
import { quote } from '../text/parsed.js';
import { type DataFile, formatProblem, openDataFile, sizeOf } from './data-file.js';
import type { Libraries } from './libraries.js';
import { matchingPaths, stemOf } from './paths.js';
import { type Branch, type Node, nodeAt, type Place, placeAt, type Scalar } from './tree.js';

const MOST_FILES = 10_000;
const LARGEST_TOTAL_BYTES = 50_000_000;

export interface GameFiles {
  /** By path from the project's folder. */
  contents: ReadonlyMap<string, ProjectSource>;
  libraries: Libraries;
}

export interface MappedField {
  field: string;
  key: SourceKey;
  unit: string;
}

/** One mapped field of one item. An item that leaves the field out has no `scalar`, and may have a `place` for one. */
export interface Cell extends MappedField {
  scalar?: Scalar | undefined;
  place?: Place | undefined;
  /** Why it can't be read, if it can't. */
  problem?: string | undefined;
}

/** One item as its file holds it. */
export interface ItemRecord {
  file: DataFile;
  branch: Branch;
  /** Its key, its section or its file's name, which name it where no field does. */
  label: string;
  isWholeFile: boolean;
}

export interface MappedRecord extends ItemRecord {
  cells: Cell[];
}

export function mappingOf(source: Source, index: number, tickRate: number | undefined): MappedField[] {
  const mapping = mappedFields(source).map(({ field, key: written, unit }) => {
    const key = sourceKey(source.as, written) as SourceKey;
    const [row, path] = [measuredRow(key), ['sources', index, 'fields', field]];
    if (unit && !fitsUnit(row, unit))
      throw new ProjectFault(
        path,
        `It is in ${quote(unit)}, but ${key.label} takes ${row.unit || 'plain numbers'}.`,
      );
    if (needsTickRate(unit) && tickRate === undefined)
      throw new ProjectFault(path, 'It counts ticks, so the fight needs a tickRate.');
    return { field, key, unit };
  });
  const order = ({ key: { row }, unit }: MappedField): number => readingOrder({ row, unit });
  return mapping.sort((a, b) => order(a) - order(b));
}

const POINT_PARTS = { distance: /dist|range|^[x0]$/i, damage: /dam|dmg|^[y1]$/i };

/** The fields within a vector, or within a list of points, when the whole of it is mapped. */
function innerFields(
  whole: MappedField,
  { children }: Branch,
): (MappedField & { path: string })[] | undefined {
  const { key } = whole;
  if (key.row.kind === 'vector' && key.part === undefined && children.length >= 2 && children.length <= 3)
    return children.map((child, index) => {
      const axis = axisIndex(child.key.toLowerCase());
      return { ...whole, key: partOf(key, axis < 0 ? index : axis), path: child.key };
    });
  if (key.row.kind !== 'list' || children.length > key.row.max) return undefined;
  const parts = children.flatMap(({ key: index, node }, number) =>
    Object.entries(POINT_PARTS).flatMap(([part, pattern]) => {
      const [child, row] = [
        node.kind === 'scalar' ? undefined : node.children.find((each) => pattern.test(each.key)),
        key.row.fields?.[part],
      ];
      if (!child || !row) return [];
      const unit = part === 'distance' ? whole.unit : '';
      return {
        field: whole.field,
        unit,
        key: { ...key, row, address: [key.row.key, number, part] as const },
        path: `${index}.${child.key}`,
      };
    }),
  );
  return parts.length === 2 * children.length ? parts : undefined;
}

function cellsAt(parent: Branch, path: string, mapped: MappedField): Cell[] {
  const place = placeAt(parent, path);
  const [child, twin] = place?.children ?? [];
  const { field, key } = mapped;
  if (twin) return [{ ...mapped, place, problem: 'It is given twice.' }];
  if (!child) return [{ field, key, unit: mapped.unit, place }];
  const { node } = child;
  if (node.kind === 'scalar') {
    const unit = mapped.unit || (node.unit && fitsUnit(measuredRow(key), node.unit) ? node.unit : '');
    const isOtherUnit = !unit && node.unit && key.row.unit;
    const problem = isOtherUnit
      ? `It is in ${quote(node.unit ?? '')}, but ${key.label} takes ${key.row.unit}.`
      : undefined;
    return [{ field, key, unit, place, scalar: node, problem }];
  }
  const inner = node.problem ? undefined : innerFields(mapped, node);
  const wanted = key.row.kind === 'list' ? 'a list of distances, each with its damage' : 'one value';
  const problem = node.problem ?? `Expected ${wanted}, not this ${node.kind}.`;
  return inner?.flatMap((each) => cellsAt(node, each.path, each)) ?? [{ ...mapped, place, problem }];
}

function branchAt(file: DataFile, at: string | undefined): Branch {
  const usual = file.usual ?? file.top;
  if (!at || file.worksheet) return usual;
  const node: Node | undefined = nodeAt(usual, at) ?? nodeAt(file.top, at);
  if (node && node.kind !== 'scalar') return node;
  const others = usual.children.flatMap(({ key, node: { kind } }) => (kind === 'scalar' ? [] : quote(key)));
  const help = others.length > 0 && !file.table ? ` It has: ${fewOf(others)}.` : '';
  throw new FileFault(file.path, `There is no list or map at ${quote(at, 80)}.${help}`);
}

/** The branch at `at` as one item, and each map in it as an item. */
export function layoutsAt(file: DataFile, at: string | undefined): { one: ItemRecord; many: ItemRecord[] } {
  const [branch, stem] = [branchAt(file, at), stemOf(file.path.replaceAll('\\', '/'))];
  // A list of maps is a collection of other things, and not one item.
  const isCollection = ({ kind, children }: Branch): boolean =>
    kind === 'list' && children[0]?.node.kind === 'map';
  const many = branch.children.flatMap(({ key, node }) =>
    node.kind === 'scalar' || isCollection(node)
      ? []
      : { file, branch: node, label: branch.kind === 'map' ? key : stem, isWholeFile: false },
  );
  return { one: { file, branch, label: stem, isWholeFile: true }, many };
}

/** A map is one item if it has more of the mapped fields than any map in it has. */
export function recordsIn(file: DataFile, at: string | undefined, fields: readonly string[]): ItemRecord[] {
  const { one, many } = layoutsAt(file, at);
  if (one.branch.kind === 'list') return many;
  if ((file.isOneItem && one.branch === file.usual) || many.length === 0) return [one];
  const countIn = ({ branch }: ItemRecord): number => fields.filter((field) => nodeAt(branch, field)).length;
  const own = countIn(one);
  return own > 0 && many.every((record) => countIn(record) < own) ? [one] : many;
}

export function pathsOf(
  source: Pick<Source, 'files'>,
  index: number,
  { contents, libraries }: GameFiles,
): string[] {
  const refuse = (reason: string): never => {
    throw new ProjectFault(['sources', index, 'files'], reason);
  };
  const paths = matchingPaths(source.files, contents.keys(), libraries);
  if (paths.length === 0)
    refuse(
      (!/[*?}]$/.test(source.files) && formatProblem(source.files)) ||
        `No file matches ${quote(source.files, 80)}.`,
    );
  const problem = amountProblem(paths.map((path) => sizeOf(contents.get(path) ?? '')));
  return problem ? refuse(problem) : paths;
}

/** Why files of these sizes are too much for one source, if they are. */
export function amountProblem(sizes: readonly number[]): string | undefined {
  if (sizes.length > MOST_FILES)
    return `A source can have at most ${MOST_FILES} files, and this has ${sizes.length}.`;
  const isTooLarge = sizes.length > 1 && sizes.reduce((sum, size) => sum + size, 0) > LARGEST_TOTAL_BYTES;
  return isTooLarge
    ? `The files of a source can be at most ${LARGEST_TOTAL_BYTES / 1e6} MB in all.`
    : undefined;
}

/** One of several files fails alone. If none can be read, the first one's fault is thrown. */
export function recordsOf(
  source: Source,
  index: number,
  mapping: readonly MappedField[],
  files: GameFiles,
): (MappedRecord | FileFault)[] {
  const fields = mapping.map(({ field }) => field);
  const found = pathsOf(source, index, files).flatMap((path): (MappedRecord | FileFault)[] => {
    const records = caught(() => {
      const file = openDataFile(path, files.contents.get(path) ?? '', source, files.libraries);
      const items = recordsIn(file, source.at, fields);
      if (items.length > mostItems(source.as))
        throw new FileFault(
          path,
          `It has ${items.length} items, and a project can have at most ${mostItems(source.as)} ${source.as}.`,
        );
      const paths = fields.map((field) => file.table?.columnOf(field) ?? field);
      return items.map((record) => ({
        ...record,
        cells: mapping.flatMap((mapped, place) => cellsAt(record.branch, paths[place] ?? '', mapped)),
      }));
    });
    return records instanceof ProjectFault ? [records as FileFault] : records;
  });
  const [first] = found;
  if (first instanceof FileFault && found.every((each) => each instanceof FileFault)) throw first;
  return found;
}
