// Adds the items of a project's sources to the items of its file.
import type { Lab } from '../core/lab.js';
import { isRecord } from '../core/shapes.js';
import { valueAt } from '../project/address.js';
import {
  checkItemCount,
  checkReferences,
  contradictionIn,
  contradictionOf,
  referenceProblem,
  unlinkedProjectFrom,
} from '../project/check.js';
import { dataOf } from '../project/data.js';
import { caught, FileFault, ProjectFault } from '../project/fault.js';
import { fileData } from '../project/file-data.js';
import { withNamedItems } from '../project/names.js';
import { type Item, kindOf, type Project } from '../project/project.js';
import type { ReadProject } from '../project/read.js';
import {
  idOf,
  SOURCE_LISTS,
  type Source,
  type SourceItem,
  type SourceList,
  sourceItemsByIndex,
} from '../project/source.js';
import { baseValues, fileValuesAt, tunedKeys, withFileValues } from '../project/source-values.js';
import { noticeOf } from '../sheets/notices.js';
import { quoteName } from '../text/parsed.js';
import { cellFault, fieldValues, fileValues, lackingInputs, overruledKeys } from './item-values.js';
import { type NamedRecord, sourceRecords } from './named-records.js';
import { type Outcome, sourceWarnings } from './notices.js';
import type { GameFiles } from './records.js';

type Fields = Record<string, unknown>;

/** An entry of the project file, and the inputs that it states. */
interface Entry {
  item: Item;
  written: Fields;
  stated: Fields;
}

function entriesOf(project: Project, data: unknown): Map<string, Entry> {
  const entries = SOURCE_LISTS.flatMap((list) =>
    project[list].map((item: Item, index): [string, Entry] => {
      const written = valueAt(data, [list, index]) as Fields;
      const values = item.engine === project.engine ? item : kindOf(list).converted(item, project.engine);
      const keys = Object.keys(written).filter((key) => key !== 'name' && key !== 'engine');
      const stated = Object.fromEntries(keys.map((key) => [key, Reflect.get(values, key)]));
      return [idOf(list, item.name), { item, written, stated }];
    }),
  );
  return new Map(entries);
}

/** What was done to a source item since it was read: its name, and the values that were tuned. */
interface Tuning {
  list: SourceList;
  name: string;
  values: Fields;
}

function tuningsIn(project: Project): Map<string, Tuning> {
  const tunings = SOURCE_LISTS.flatMap((list) =>
    [...sourceItemsByIndex(project.sourceItems, list, project[list])].map(
      ([index, from]): [string, Tuning] => {
        const item = project[list][index] as Item;
        const values = fileValuesAt(item, tunedKeys(from, item));
        return [idOf(list, from.nameInFile), { list, name: item.name, values }];
      },
    ),
  );
  return new Map(tunings);
}

class ItemReader {
  readonly #entries: Map<string, Entry>;
  /** The blasts that an item may name. */
  readonly #blasts: Item[];
  readonly #found = new Set<string>();
  /** The entries that turned out to belong to a source's item. */
  readonly claimed = new Set<Item>();

  constructor(
    private readonly lab: Lab,
    private readonly own: Project,
    data: unknown,
    private readonly tunings: ReadonlyMap<string, Tuning>,
  ) {
    this.#entries = entriesOf(own, data);
    this.#blasts = [...own.blasts];
  }

  read(named: NamedRecord): Outcome {
    const { source, list, record } = named;
    const tuning = this.tunings.get(idOf(list, named.name));
    const name = tuning?.name ?? named.name;
    this.#found.add(idOf(list, named.name));
    const entry = this.#entries.get(idOf(list, name));
    if (entry) this.claimed.add(entry.item);
    const file = record instanceof FileFault ? record.file : record.file.path;
    const from: SourceItem = { source, file, list, name, nameInFile: named.name, values: {} };
    const read = caught(() => this.#outcome(named, from, entry?.stated ?? {}, tuning?.values ?? {}));
    if (!(read instanceof ProjectFault)) return read;
    const fault = read as FileFault;
    return {
      named,
      fault,
      from: { ...from, problem: fault.message, ...(entry && { entry: entry.written }) },
    };
  }

  /** Drops the entries of the items that were in the files before and no longer are. Returns those items' names. */
  claimGone(): string[] {
    const gone = [...this.tunings].filter(([id]) => !this.#found.has(id));
    for (const [, { list, name }] of gone) {
      const entry = this.#entries.get(idOf(list, name));
      if (entry) this.claimed.add(entry.item);
    }
    return gone.map(([, { name }]) => name);
  }

  #outcome(named: NamedRecord, from: SourceItem, stated: Fields, tuned: Fields): Outcome {
    const { list, record, cells, blast } = named;
    if (record instanceof FileFault) throw record;
    if (record.branch.problem) throw cellFault(record, undefined, record.branch.problem);
    const { sources, engine, fight } = this.own;
    const source = sources[from.source] as Source;
    const before = { name: from.name, ...baseValues(source, list, engine), ...stated };
    const read = fieldValues(record, cells, before, fight.tickRate);
    if (blast) read.values.blast = blast.name;
    const values = { ...fileValues(cells, read, stated), ...(blast && { blast: blast.name }) };
    const lacks = lackingInputs(
      list,
      read,
      Object.keys({ ...(list === source.as && source.values), ...stated }),
    );
    // No winner may be named from a default, so such an item starts out of the comparison.
    const isHidden = lacks.length > 0 && 'hidden' in read.values && !lacks.every((key) => key in tuned);
    const asRead = { ...read.values, ...(isHidden && { hidden: true }) } as unknown as Item;
    const error = contradictionOf(this.lab, list, asRead);
    if (error)
      throw cellFault(
        record,
        cells.find(({ key }) => key.address[0] === error.field),
        error.message,
      );
    const item = withFileValues(asRead, tuned);
    const problem = list === 'blasts' ? undefined : referenceProblem(item.blast, this.#blasts);
    if (problem)
      throw cellFault(
        record,
        cells.find(({ key }) => key.key === 'blast'),
        problem,
      );
    if (list === 'blasts') this.#blasts.push(item);
    return {
      named,
      item,
      from: { ...from, values, ...(lacks.length > 0 && { lacks }) },
      stated: Object.keys(stated),
      overruled: overruledKeys(read, stated),
    };
  }
}

function joined(
  own: Project,
  list: SourceList,
  outcomes: readonly Outcome[],
  claimed: ReadonlySet<Item>,
): Item[] {
  const read = outcomes.flatMap(({ from, item }) => (from.list === list && item) || []);
  const items = [...read, ...own[list].filter((item: Item) => !claimed.has(item))];
  checkItemCount(list, items.length);
  return items;
}

/** Makes a whole project from a project file's data. It throws a `ProjectFault`. */
export function readSources(
  lab: Lab,
  given: unknown,
  files: GameFiles,
  tunings: ReadonlyMap<string, Tuning> = new Map(),
): ReadProject {
  // Data that `readProject` gave has its sources' items in it already, and they must not be taken for entries.
  const data = isRecord(given) && given.sourceItems ? fileData(dataOf(unlinkedProjectFrom(given))) : given;
  const own = unlinkedProjectFrom(data);
  if (own.sources.length > 0 && own.fight.engine !== own.engine)
    throw new ProjectFault(
      ['fight', 'engine'],
      'In a project with sources, the fight is in the project’s engine.',
    );
  const records = sourceRecords(own, files);
  const reader = new ItemReader(lab, own, data, tunings);
  const blastsFirst = [...records.named].sort(
    (a, b) => Number(b.list === 'blasts') - Number(a.list === 'blasts'),
  );
  const outcomes = blastsFirst.map((named) => reader.read(named));
  const gone = reader.claimGone();
  const lists = SOURCE_LISTS.map((list) => [list, joined(own, list, outcomes, reader.claimed)]);
  const project: Project = {
    ...own,
    ...Object.fromEntries(lists),
    sourceItems: outcomes.map(({ from }) => from),
  };
  const isOwn = (item: Item): boolean => !reader.claimed.has(item);
  checkReferences(own, project.blasts);
  const fault = contradictionIn(lab, own, isOwn);
  if (fault) throw fault;
  const strays = SOURCE_LISTS.flatMap((list) =>
    own[list].flatMap((item: Item, index) =>
      isOwn(item) ? { list, entry: valueAt(data, [list, index]) as Item } : [],
    ),
  );
  const left = noticeOf(
    'items-gone',
    gone.map((name) => quoteName(name)),
    (list) => `No longer read from the game’s files, and so dropped with any changes: ${list}.`,
  );
  return { project, warnings: [...left, ...sourceWarnings(project, outcomes, records.skipped, strays)] };
}

/** Reads the sources again, or other ones. Tuned values and names are kept, and all others are the files' new ones. */
export function rereadSources(
  lab: Lab,
  project: Project,
  files: GameFiles,
  changes: Partial<Pick<Project, 'sources'>> = {},
): ReadProject {
  const data = { ...fileData(dataOf(withNamedItems(project))), ...changes };
  return readSources(lab, data, files, tuningsIn(project));
}
