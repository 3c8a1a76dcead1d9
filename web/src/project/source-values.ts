// Which of a source item's values come from its file, which from its source, and which the project file must keep.
import { type EngineKey, engineOf } from '../core/engines.js';
import { type Row, sameValue } from '../core/row.js';
import { isRead, unitIn } from '../core/settings.js';
import { convertedValue } from '../core/unit-conversion.js';
import { namesUnit } from '../text/units.js';
import { valueAt, withValueAt } from './address.js';
import { type Item, kindOf, type ListKey, type Project } from './project.js';
import {
  addressOfValue,
  type FieldChoice,
  idOf,
  mappedFields,
  SOURCE_LISTS,
  type Source,
  type SourceItem,
  type SourceList,
} from './source.js';
import { inputRows, measuredRow, sourceKey } from './source-keys.js';

type Fields = Record<string, unknown>;

/** Each list's choice that decides which inputs are read. Of the choices that suit the fields alike, the first is taken. */
const DECIDING_CHOICE: Partial<Record<SourceList, [key: string, choices: string[]]>> = {
  weapons: ['falloff', ['linear', 'exponential', 'curve']],
  // Game data gives a blast as a damage and a radius, and means a straight line between them.
  blasts: ['model', ['radial', 'gaussian', 'inverse-square', 'curve']],
  projectiles: ['mode', ['speed', 'fixed', 'angle', 'apex', 'time', 'lateral-speed']],
};

/** What an item of this list takes from its source: the `values`, and the falloff, model or mode that reads the most fields. */
function sourceValues(source: Source, list: SourceList): Fields {
  const rows = inputRows(list);
  const mapped = mappedFields(source).flatMap(({ key }) => {
    const found = sourceKey(source.as, key);
    return (found?.list === list && rows[found.address[0]]) || [];
  });
  const given = Object.entries(list === source.as ? (source.values ?? {}) : {});
  const values = { ...(list === 'blasts' && { innerRadius: 0 }), ...Object.fromEntries(given) };
  const [key, choices = []] = DECIDING_CHOICE[list] ?? [];
  if (!key) return values;
  const counts = choices.map((choice) => mapped.filter((row) => isRead(row, { [key]: choice })).length);
  return { [key]: choices[counts.indexOf(Math.max(...counts))], ...values };
}

const knownBases = new WeakMap<Source, Map<string, Fields>>();

/** An item's values before its own fields are read. */
export function baseValues(source: Source, list: SourceList, engine: EngineKey): Fields {
  const known = knownBases.get(source) ?? new Map<string, Fields>();
  const id = `${list} ${engine}`;
  if (!known.has(id)) {
    const given = Object.entries(sourceValues(source, list)).map(([key, value]) => [key, value ?? undefined]);
    const axes = { engine, up: source.values?.up };
    known.set(id, { ...kindOf(list).defaults(axes), ...Object.fromEntries(given) });
  }
  knownBases.set(source, known);
  return known.get(id) as Fields;
}

/** These values of an item, in the form in which a `SourceItem` keeps them. */
export function fileValuesAt(item: unknown, keys: readonly string[]): Fields {
  return Object.fromEntries(keys.map((key) => [key, valueAt(item, addressOfValue(key)) ?? null]));
}

export function withFileValues<Item>(item: Item, values: SourceItem['values']): Item {
  return Object.entries(values).reduce(
    (next, [key, value]) => withValueAt(next, addressOfValue(key), value ?? undefined),
    item,
  );
}

/** The keys of the values that differ from those that were read. */
export function tunedKeys({ values }: SourceItem, item: object): string[] {
  return Object.keys(values).filter(
    (key) => !sameValue(valueAt(item, addressOfValue(key)), values[key] ?? undefined),
  );
}

const byName = new WeakMap<readonly SourceItem[], Map<string, SourceItem>>();

export function sourceItemOf({ sourceItems }: Project, list: ListKey, name: string): SourceItem | undefined {
  if (!byName.has(sourceItems))
    byName.set(
      sourceItems,
      new Map(sourceItems.flatMap((each) => (each.problem ? [] : [[idOf(each.list, each.name), each]]))),
    );
  return byName.get(sourceItems)?.get(idOf(list, name));
}

/** The labels of the inputs that an item's file doesn't give, and that are still only defaults. */
export function unsetInputs(project: Project, list: ListKey, item: Item): string[] {
  const { rows, defaults } = kindOf(list);
  return (sourceItemOf(project, list, item.name)?.lacks ?? [])
    .filter((key) => Reflect.get(item, key) === Reflect.get(defaults(item), key))
    .map((key) => Reflect.get(rows, key).label);
}

/** The unset inputs whose defaults nobody has accepted. Showing a hidden item accepts them. */
export function lackingInputs(project: Project, list: ListKey, item: Item): string[] {
  return Reflect.get(item, 'hidden') === false ? [] : unsetInputs(project, list, item);
}

/** An item with nothing but what its source and its file give. It gives undefined if it has no file. */
export function itemAsInFile(project: Project, list: ListKey, name: string): Item | undefined {
  const from = sourceItemOf(project, list, name);
  const source = from && project.sources[from.source];
  if (!from || !source) return undefined;
  const base = { ...baseValues(source, from.list, project.engine), ...(from.lacks && { hidden: true }) };
  return withFileValues({ ...base, name, engine: project.engine }, from.values);
}

/** The project as its files hold it, apart from names. */
export function withoutTuning(project: Project): Project {
  const lists = SOURCE_LISTS.map((list) => [
    list,
    project[list].map((item) => withFileValues(item, sourceItemOf(project, list, item.name)?.values ?? {})),
  ]);
  return { ...project, ...Object.fromEntries(lists) };
}

/** A field without a unit is in the engine's, so it must name the old one when the engine changes. */
function withUnitsKept(source: Source, from: EngineKey, to: EngineKey): Source['fields'] {
  const choices = mappedFields(source).flatMap(({ field, key, unit }): [string, FieldChoice][] => {
    const found = sourceKey(source.as, key);
    if (!found) return [];
    const [old, next] = [from, to].map((engine) => unitIn(engineOf({ engine }), measuredRow(found))) as [
      string,
      string,
    ];
    if (old === next) return [];
    return [[field, namesUnit(unit, next) ? key : { key, unit: unit || old }]];
  });
  return { ...source.fields, ...Object.fromEntries(choices) };
}

/**
 * Completes a change of engine, in which `after` has every item converted. The files stay as they are, so their values
 * change only their unit, and not their axes or pace as a projectile's otherwise do.
 */
export function withSourcesConverted(before: Project, after: Project): Project {
  if (before.sources.length === 0) return after;
  const [from, to] = [engineOf(before), engineOf(after)];
  const convert = (list: SourceList, values: Readonly<Fields>): Fields => {
    const rows = inputRows(list);
    const entries = Object.entries(values).map(([key, value]) => [
      key,
      convertedValue(rows[addressOfValue(key)[0]] as Row, value, from, to),
    ]);
    return Object.fromEntries(entries);
  };
  const sources = before.sources.map((source) => ({
    ...source,
    fields: withUnitsKept(source, from.key, to.key),
    ...(source.values && { values: convert(source.as, source.values) }),
  }));
  const projectiles = after.projectiles.map((item, index) => {
    const keys = Object.keys(sourceItemOf(before, 'projectiles', item.name)?.values ?? {});
    return withFileValues(item, convert('projectiles', fileValuesAt(before.projectiles[index], keys)));
  });
  const sourceItems = before.sourceItems.map((each) => ({
    ...each,
    values: convert(each.list, each.values),
    // Like any item, an entry may name the engine that its numbers are for.
    entry: each.entry && { engine: from.key, ...each.entry },
  }));
  return { ...after, sources, projectiles, sourceItems };
}
