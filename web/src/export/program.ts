// A calculator's code, and the settings that it reads.
import type { Row } from '../core/row.js';
import type { Vec3 } from '../core/types.js';

export type SettingValue = number | boolean | string | Readonly<Vec3> | readonly number[];
export type Settings = Readonly<Record<string, SettingValue>>;

export interface Setting {
  key: string;
  type: 'number' | 'boolean' | 'string' | 'choice' | 'Vec' | 'number[]';
  help: string;
  /** In metres and seconds, as its row has it. */
  unit: string;
  choices?: readonly string[] | undefined;
  /** What a new record holds. */
  usual: SettingValue;
  /** The value that turns it off. The code for it is then left out. */
  off?: SettingValue;
  /** Its name as a constant, where its key would say too little. */
  constant?: string;
  /** Whether a record holds it even if no function reads it, because the game needs it. */
  isData?: boolean;
}

/** What holds for a whole export, such as whether any item bounces. The notation reads them as `output.name`. */
export type Facts = Readonly<Record<string, number | boolean | string>>;

export interface Program<Known extends Facts = Facts> {
  /** The parsed notation files, as JSON. */
  files: readonly string[];
  /** The notation's name for the item, such as `weapon`. Its record and its table are named after that. */
  item: string;
  settings: readonly Setting[];
  /** A value of each fact, from which the build learns its type. */
  facts: Known;
  /** Whether a project's code leaves out what none of its items uses, because the whole would be long. */
  isTrimmed?: boolean;
}

const TYPES: Partial<Record<Row['kind'], Setting['type']>> = {
  vector: 'Vec',
  choice: 'choice',
  text: 'string',
  flag: 'boolean',
};

/** A row's own setting. A limit that is not set is infinite in code. */
export function settingOf(row: Row, changes: Partial<Setting> = {}): Setting {
  const { key, kind, help, unit, choices } = row;
  const usual = (row.default ?? choices?.[0]?.key ?? Number.POSITIVE_INFINITY) as SettingValue;
  return {
    key,
    type: TYPES[kind] ?? 'number',
    help: help.replace(
      / Default: .*/,
      usual === Number.POSITIVE_INFINITY && !('usual' in changes) ? ' Infinity stands for none.' : '',
    ),
    unit,
    choices: choices?.map((choice) => choice.key),
    usual,
    ...changes,
  };
}

/** One that turns a feature off while it has its default. */
export function optionalSetting(row: Row, changes: Partial<Setting> = {}): Setting {
  const setting = settingOf(row, changes);
  return { ...setting, off: setting.usual };
}

export function ownSetting(
  key: string,
  usual: number | boolean | string | readonly number[],
  help: string,
  changes: Partial<Setting> = {},
): Setting {
  const type = typeof usual === 'object' ? 'number[]' : (typeof usual as Setting['type']);
  return { key, type, help, unit: '', usual, ...changes };
}

/** A value for each setting, from an input in which some may be undefined. */
export function settingsFrom({ settings }: Pick<Program, 'settings'>, input: object): Settings {
  return Object.fromEntries(settings.map(({ key, usual }) => [key, Reflect.get(input, key) ?? usual]));
}
