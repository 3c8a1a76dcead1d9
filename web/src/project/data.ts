// A project as a file holds it, and as the API gives and takes it.
import type { EngineKey } from '../core/engines.js';
import type { Given } from '../core/given.js';
import { type Row, rowList, sameValue } from '../core/row.js';
import { isRecord } from '../core/shapes.js';
import { fromMetric } from '../core/unit-conversion.js';
import { holdsPoints } from '../text/points.js';
import { type FightSettings, fightKind } from './items/arsenal.js';
import type { InEngine, Kind } from './items/kind.js';
import {
  emptyProject,
  type ItemValues,
  kindOf,
  LISTS,
  type ListKey,
  PROJECT_FORMAT,
  type Project,
} from './project.js';
import { type Rule, ruleRows } from './rule.js';
import type { Source, SourceItem } from './source.js';

/** Any value may be left out. `null` empties one whose default is not empty, as a shot's gravity is in some engines. */
type Sparse<Values> = {
  [Key in keyof Values]?: Given<Values>[Key] | (Key extends 'gravity' ? null : never);
};

export type ItemData<List extends ListKey> = Sparse<ItemValues[List]> & { name: string };

export type ProjectData = {
  $schema?: string;
  hitlab: typeof PROJECT_FORMAT;
  name?: string;
  engine?: EngineKey;
  fight?: Sparse<FightSettings>;
  sources?: readonly Source[];
  /** Where the items of the sources came from. `writeProject` needs it to leave their values out, so pass it on unchanged. */
  sourceItems?: readonly SourceItem[];
  rules?: readonly Rule[];
} & { [List in ListKey]?: ItemData<List>[] };

/** As `readProject` gives it: every list is there, and every item has all of its API inputs. */
export type ReadProjectData = ProjectData & Required<Omit<ProjectData, '$schema' | 'name' | 'sourceItems'>>;

export const TOP_KEYS = [
  '$schema',
  'hitlab',
  'name',
  'engine',
  'fight',
  ...LISTS,
  'sources',
  'sourceItems',
  'rules',
];

type Fields = Record<string, unknown>;

/** The defaults of an item in a list within an item, such as a scene's object. */
export function innerDefaults(row: Row, engine: EngineKey): Fields {
  return fromMetric(row.fields ?? {}, {}, { engine });
}

/** Copies the fields in the order of the rows. Any others go last, so that reading the result names them. */
export function trimmed(
  rows: Readonly<Record<string, Row>>,
  given: Fields,
  defaults: Fields,
  engine: EngineKey,
  kept: readonly string[],
): Fields {
  const fields: Fields = {};
  for (const row of rowList(rows)) {
    const { key } = row;
    const value = given[key] ?? undefined;
    const isEmptied = value === undefined && given[key] === null && defaults[key] !== undefined;
    const isWritten = value !== undefined && (kept.includes(key) || !sameValue(value, defaults[key]));
    if (isEmptied) fields[key] = null;
    else if (isWritten) fields[key] = Array.isArray(value) ? trimmedList(row, value, engine) : value;
  }
  const unknown = Object.entries(given).filter(([key]) => !Object.hasOwn(rows, key));
  return unknown.length > 0 ? { ...fields, ...Object.fromEntries(unknown) } : fields;
}

function trimmedList(row: Row, items: readonly unknown[], engine: EngineKey): unknown[] {
  const { fields = {} } = row;
  // A point is only readable with both of its numbers.
  const kept = holdsPoints(row) ? Object.keys(fields) : [];
  const defaults = innerDefaults(row, engine);
  return items.map((item) => (isRecord(item) ? trimmed(fields, item, defaults, engine, kept) : item));
}

function trimmedItem(
  kind: Kind,
  item: Partial<InEngine> & { name?: string },
  projectEngine: EngineKey,
  keepsInputs: boolean,
): Fields {
  const { name, ...given } = item;
  const engine = given.engine ?? projectEngine;
  const axes = { engine, up: Reflect.get(given, 'up') ?? undefined };
  const defaults = { ...kind.defaults(axes), engine: projectEngine };
  const kept = keepsInputs ? kind.inputs.filter((key) => key !== 'engine') : [];
  return { ...(name !== undefined && { name }), ...trimmed(kind.rows, given, defaults, engine, kept) };
}

/** Gives each empty value as `null`, and drops what only an element's item has. */
function withNulls<Item extends InEngine & { name?: string }>({ rows }: Kind, item: Item): Item {
  const fields: Fields = { name: item.name };
  for (const key of Object.keys(rows)) fields[key] = Reflect.get(item, key) ?? null;
  return fields as Item;
}

/** The API's inputs are all written out. The values of the page's scenes and tools are there if they were changed. */
export function dataOf(project: Project): ReadProjectData {
  const { $schema, name, engine, fight, sources, sourceItems, rules } = project;
  const itemData = (kind: Kind, item: InEngine): Fields =>
    trimmedItem(kind, withNulls(kind, item), engine, true);
  const lists = LISTS.map((list) => [list, project[list].map((item) => itemData(kindOf(list), item))]);
  return {
    ...($schema !== undefined && { $schema }),
    hitlab: PROJECT_FORMAT,
    ...(name !== undefined && { name }),
    engine,
    fight: itemData(fightKind, fight),
    ...Object.fromEntries(lists),
    sources,
    ...(sourceItems.length > 0 && { sourceItems }),
    rules,
  };
}

/** The least data that means the same project, in the order of the file. */
export function withoutDefaults(data: ProjectData): ProjectData {
  const usual = emptyProject().engine;
  const { engine = usual } = data;
  const lists = LISTS.map((list) => [
    list,
    data[list]?.map((item) => trimmedItem(kindOf(list), item, engine, false)),
  ]);
  return withoutEmptyParts({
    ...data,
    hitlab: PROJECT_FORMAT,
    engine: engine === usual ? undefined : engine,
    fight: trimmedItem(fightKind, data.fight ?? {}, engine, false),
    ...Object.fromEntries(lists),
    rules: data.rules?.map((rule) => trimmed(ruleRows, { ...rule }, {}, engine, [])),
  });
}

/** Items never change in place, so an edit of one item among thousands trims only that one. */
const trimmedItems = new WeakMap<InEngine, { engine: EngineKey; data: Fields }>();

/** The same as `withoutDefaults(dataOf(project))`. The result shares its items with later calls, so it must not be changed. */
export function leastDataOf(project: Project): ProjectData {
  const { engine } = project;
  const leastItem = (kind: Kind, item: InEngine): Fields => {
    const known = trimmedItems.get(item);
    const data =
      known?.engine === engine ? known.data : trimmedItem(kind, withNulls(kind, item), engine, false);
    trimmedItems.set(item, { engine, data });
    return data;
  };
  const listsOf = (items: (list: ListKey) => unknown[]): object =>
    Object.fromEntries(LISTS.map((list) => [list, items(list)]));
  return withoutEmptyParts({
    ...withoutDefaults(dataOf({ ...project, ...listsOf(() => []) })),
    ...listsOf((list) => project[list].map((item) => leastItem(kindOf(list), item))),
  });
}

/** Also puts the parts in the order of the file. */
export function withoutEmptyParts(data: ProjectData): ProjectData {
  const ordered = { ...Object.fromEntries(TOP_KEYS.map((key) => [key, undefined])), ...data };
  const isEmpty = (value: unknown): boolean =>
    value === undefined || sameValue(value, []) || sameValue(value, {});
  return Object.fromEntries(Object.entries(ordered).filter(([, value]) => !isEmpty(value))) as ProjectData;
}
