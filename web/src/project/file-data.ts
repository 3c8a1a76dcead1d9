// What the project file holds: no defaults, and of a source's item only the values that its file has no field for.
import { sameValue } from '../core/row.js';
import { type ProjectData, trimmed, withoutDefaults, withoutEmptyParts } from './data.js';
import type { InEngine } from './items/kind.js';
import { emptyProject, kindOf } from './project.js';
import { SOURCE_LISTS, type SourceItem, type SourceList, sourceItemsByIndex } from './source.js';
import { baseValues, fileValuesAt, tunedKeys, withFileValues } from './source-values.js';

type Entry = Record<string, unknown> & { name: string };

function entryOf(data: ProjectData & InEngine, from: SourceItem, given: Entry): Entry | undefined {
  const [{ engine }, source, kind] = [data, data.sources?.[from.source], kindOf(from.list)];
  if (!source) return given;
  const base = baseValues(source, from.list, engine);
  const { name, ...own } = { ...kind.defaults({ engine }), ...given } as Entry;
  const rest = withFileValues(own, fileValuesAt(base, Object.keys(from.values)));
  for (const key of Object.keys(kind.rows)) rest[key] ??= null;

  // An item that lacks an input starts hidden. Showing it accepts the default, which its entry then has to state.
  const tuned = tunedKeys(from, own);
  const lacking = (from.lacks ?? []).filter((key) => !tuned.includes(key) && sameValue(own[key], base[key]));
  const defaults = own.hidden && lacking.length > 0 ? { ...base, hidden: true } : base;
  const fields = trimmed(kind.rows, rest, defaults, engine, own.hidden === false ? lacking : []);
  return Object.keys(fields).length > 0 ? { name, ...fields } : undefined;
}

function entriesOf(data: ProjectData & InEngine, lean: ProjectData, list: SourceList): unknown[] {
  const { sourceItems = [] } = data;
  const items: readonly { name: string }[] = data[list] ?? [];
  const origins = sourceItemsByIndex(sourceItems, list, items);
  const entries = items.map((item, index) => {
    const from = origins.get(index);
    return from ? entryOf(data, from, item) : lean[list]?.[index];
  });
  const names = new Set(items.map(({ name }) => name));
  const unread = sourceItems.filter((each) => each.list === list && !names.has(each.name));
  return [...entries, ...unread.map(({ entry }) => entry)].filter(Boolean);
}

export function fileData(data: ProjectData): ProjectData {
  const { sourceItems, ...lean } = withoutDefaults(data);
  if (!sourceItems) return lean;
  const whole = { ...data, engine: data.engine ?? emptyProject().engine };
  const lists = SOURCE_LISTS.map((list) => [list, entriesOf(whole, lean, list)]);
  return withoutEmptyParts({ ...lean, ...Object.fromEntries(lists) });
}
