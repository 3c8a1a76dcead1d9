// A source names the game's own data, and a `SourceItem` records which of a project's items came from where.
import { AXES, axisIndex } from '../core/vector.js';
import type { Address } from './address.js';

export const SOURCE_LISTS = ['weapons', 'enemies', 'blasts', 'projectiles'] as const;
export type SourceList = (typeof SOURCE_LISTS)[number];

/** An input's key, with or without the unit of the field's numbers. `null` says that the field is not wanted. */
export type FieldChoice = string | { key: string; unit?: string | undefined } | null;

export interface Source {
  as: SourceList;
  /** A path or glob, relative to the project file and inside its folder. */
  files: string;
  /** The dotted path of the list or map of items, or a worksheet's name. */
  at?: string | undefined;
  /** By column or dotted path. */
  fields: Readonly<Record<string, FieldChoice>>;
  /** Inputs, under their API keys, for the fields that an item leaves out. */
  values?: Readonly<Record<string, unknown>> | undefined;
}

/** Links and the browser's storage keep these. The project file doesn't, because reading the sources makes them again. */
export interface SourceItem {
  /** The index of its source. */
  source: number;
  file: string;
  list: SourceList;
  /** Its name in the project, and its name when the file was read. */
  name: string;
  nameInFile: string;
  /** The values that belong to the file, as they were read, by keys such as `damage` or `target.x`. An empty one is `null`. */
  values: Readonly<Record<string, unknown>>;
  /** The inputs that it can't do without, and that neither its file nor the source's `values` give. */
  lacks?: readonly string[] | undefined;
  /** Why it could not be read. It is then not in its list, and `entry` keeps what the project file says of it. */
  problem?: string | undefined;
  entry?: Readonly<Record<string, unknown>> | undefined;
}

/** No result of an item means anything while one of these is only a default. */
export const NEEDED: Readonly<Record<SourceList, readonly string[]>> = {
  weapons: ['damage', 'fireRate'],
  enemies: ['health'],
  blasts: ['maxDamage', 'maxDistance'],
  projectiles: [],
};

/** Names are unique only within a list. */
export const idOf = (list: string, name: string): string => `${list} ${name}`;

/** Where one of a `SourceItem`'s values is in its item. */
export function addressOfValue(key: string): Address {
  const [input = '', axis] = key.split('.');
  return axis ? [input, axisIndex(axis)] : [input];
}

export function keyOfValue([input, part]: Address, isVector: boolean): string {
  return isVector && typeof part === 'number' ? `${input}.${AXES[part]}` : input;
}

export function choiceOf(key: string, unit: string | undefined): FieldChoice {
  return unit ? { key, unit } : key;
}

export function choiceParts(choice: NonNullable<FieldChoice>): { key: string; unit: string } {
  return typeof choice === 'string'
    ? { key: choice, unit: '' }
    : { key: choice.key, unit: choice.unit ?? '' };
}

export function mappedFields({
  fields,
}: Pick<Source, 'fields'>): { field: string; key: string; unit: string }[] {
  return Object.entries(fields).flatMap(([field, choice]) =>
    choice ? { field, ...choiceParts(choice) } : [],
  );
}

export function sourcedLists(sources: readonly Source[]): SourceList[] {
  const hasOwnBlasts = sources.flatMap(mappedFields).some(({ key }) => key.startsWith('blast.'));
  return SOURCE_LISTS.filter(
    (list) => sources.some(({ as }) => as === list) || (list === 'blasts' && hasOwnBlasts),
  );
}

/** The first list that a tab of `list` shows or refers to, and that comes from the game's files. */
export function sourcedListOf(sources: readonly Source[], list: string): SourceList | undefined {
  const shown = [
    list,
    ...(list === 'weapons' ? ['enemies', 'blasts'] : list === 'projectiles' ? ['blasts'] : []),
  ];
  return sourcedLists(sources).find((each) => shown.includes(each));
}

export function countsTicks(sources: readonly Source[]): boolean {
  return sources.flatMap(mappedFields).some(({ unit }) => needsTickRate(unit));
}

export function needsTickRate(unit: string | undefined): boolean {
  return unit === 'ticks' || unit === 'per-tick';
}

/** Whether a new name can be written back. A key, a section or a file's name can't, and a weapon's own blast is named after it. */
export function canRename(source: Source, list: SourceList): boolean {
  const keys = mappedFields(source).map(({ key }) => key);
  return list === source.as && keys.includes('name') && !keys.some((key) => key.startsWith('blast.'));
}

/**
 * The source item of each of `items` that has one, by that item's index. They are matched by name. Where a program has renamed one, it
 * is the item in the same place, since a list starts with its source items.
 */
export function sourceItemsByIndex(
  sourceItems: readonly SourceItem[],
  list: string,
  items: readonly { name: string }[],
): Map<number, SourceItem> {
  const read = sourceItems.filter((each) => each.list === list && !each.problem);
  const indexByName = new Map(items.map(({ name }, index) => [name, index]));
  const readNames = new Set(read.map(({ name }) => name));
  const found = new Map<number, SourceItem>();
  for (const [place, each] of read.entries()) {
    const inPlace = items[place];
    const index = indexByName.get(each.name) ?? (inPlace && !readNames.has(inPlace.name) ? place : undefined);
    if (index !== undefined) found.set(index, each);
  }
  return found;
}
