// A source while it is being described: what its files hold, what is proposed, and what is still a question.
import type { EngineKey } from '../core/engines.js';
import type { Warning } from '../core/types.js';
import { caught, FileFault, ProjectFault } from '../project/fault.js';
import {
  choiceOf,
  choiceParts,
  type FieldChoice,
  mappedFields,
  NEEDED,
  type Source,
} from '../project/source.js';
import { keysOverlap, measuredRow, type SourceKey, sourceKey } from '../project/source-keys.js';
import { checkValue } from '../text/check-value.js';
import type { Parsed } from '../text/parsed.js';
import { valueIn } from './cell-values.js';
import { type DataFile, openDataFile, worksheetNames } from './data-file.js';
import { likelyRecords, placesIn } from './discovery.js';
import { needsUnit, proposedFields, statedUnit } from './proposals.js';
import { type GameFiles, type ItemRecord, pathsOf, recordsIn } from './records.js';
import { fieldsIn, type SurveyedField } from './survey.js';
import { nodeAt } from './tree.js';

/** Enough to see which fields a folder's items have. */
const MOST_SURVEYED_FILES = 200;

/** The first of each pair changes no result, or a wrong one, without the second. */
const COMPANIONS = [
  ['magazine', 'reloadTime', 'so reloading takes no time'],
  ['reloadTime', 'magazine', 'so no weapon ever reloads'],
  ['falloffStart', 'falloffEnd', 'so damage does not fall off'],
  ['minDamage', 'falloffEnd', 'so damage does not fall off'],
  ['burstDelay', 'burst', 'so no weapon fires bursts'],
] as const;

export type Location = Pick<Source, 'as' | 'files' | 'at'>;

export interface FightUnits {
  engine: EngineKey;
  tickRate?: number | undefined;
}

export class SourceDraft {
  location: Location;
  readonly choices: Map<string, FieldChoice>;
  /** The fields whose unit was put as a question, and those of them that have no answer yet. */
  readonly asked = new Set<string>();
  readonly unanswered = new Set<string>();
  /** By input, what was typed for the items that lack it. It is in the unit of the input's field. */
  readonly typed = new Map<string, string>();
  records: ItemRecord[] = [];
  fields: SurveyedField[] = [];
  /** The values that `at` could have. */
  places: string[] = [];
  /** Why the files can't be surveyed, if they can't. */
  problem?: string | undefined;
  #values: Readonly<Record<string, unknown>>;

  constructor({ as, files, at, fields = {}, values = {} }: Location & Partial<Source>) {
    this.location = { as, files, at };
    this.choices = new Map(Object.entries(fields));
    this.#values = values;
  }

  /** Reads the files. With `proposes`, the fields that are not yet decided get proposals. */
  survey(files: GameFiles, proposes: boolean): void {
    const { as, at } = this.location;
    const open = (path: string): DataFile =>
      openDataFile(path, files.contents.get(path) ?? '', { as, at, fields: {} }, files.libraries);
    const read = caught(() => {
      const paths = pathsOf(this.location, 0, files).slice(0, MOST_SURVEYED_FILES);
      this.places = paths.slice(0, 1).flatMap((path) => worksheetNames(path, files.contents.get(path) ?? ''));
      const opened = paths.map((path) => caught(() => open(path)));
      const readable = opened.filter((file): file is DataFile => !(file instanceof ProjectFault));
      if (!readable[0]) throw opened[0];
      if (!readable[0].worksheet) this.places = placesIn(readable[0]);
      const mapped = mappedFields({ fields: this.#fields }).map(({ field }) => field);
      const found = readable.map((file) =>
        caught(() => (proposes ? likelyRecords(file, at, as).records : recordsIn(file, at, mapped))),
      );
      if (found.every((each) => each instanceof ProjectFault)) throw found[0];
      return found.flatMap((each) => (each instanceof ProjectFault ? [] : each));
    });
    this.problem =
      read instanceof FileFault ? read.message : read instanceof ProjectFault ? read.reason : undefined;
    this.records = read instanceof ProjectFault ? [] : read;
    this.fields = fieldsIn(this.records);
    if (proposes && !this.problem) this.#propose();
  }

  /** Moves to other files, another place in them or another kind of item. The next survey keeps the answers that still apply. */
  relocate(changes: Partial<Location>): void {
    if (changes.as && changes.as !== this.location.as) {
      for (const each of [this.choices, this.asked, this.unanswered, this.typed]) each.clear();
      this.#values = {};
    }
    this.location = { ...this.location, ...changes };
  }

  mappingOf(field: string): { key: SourceKey; unit: string } | undefined {
    const choice = this.choices.get(field);
    const key = choice && sourceKey(this.location.as, choiceParts(choice).key);
    return choice && key ? { key, unit: choiceParts(choice).unit } : undefined;
  }

  fieldOf(key: string): string | undefined {
    return [...this.choices.keys()].find((field) => this.mappingOf(field)?.key.key === key);
  }

  /** An input has one field, so any other that had it is no longer read. Without a key, the field is not read. */
  choose(field: string, wanted: string): void {
    const key = sourceKey(this.location.as, wanted);
    for (const other of this.choices.keys()) {
      const taken = this.mappingOf(other)?.key;
      if (other === field || (key && taken && keysOverlap(key, taken))) this.#set(other, undefined, '');
    }
    const surveyed = this.fields.find(({ path }) => path === field);
    if (!key || !surveyed) return;
    const row = measuredRow(key);
    this.#set(field, key, statedUnit(row, surveyed) ?? (needsUnit(row, surveyed) ? undefined : ''));
  }

  answer(field: string, unit: string): void {
    const key = this.mappingOf(field)?.key.key;
    if (key) this.choices.set(field, choiceOf(key, unit));
    this.unanswered.delete(field);
  }

  /** The surveyed items that leave a field out. */
  lacking(field: string): ItemRecord[] {
    const isOptional = this.mappingOf(field)?.key.row.default === undefined;
    return this.records.filter(({ branch, file }) => {
      const node = nodeAt(branch, field);
      // A table's column may be mapped under a differently written heading, and an empty value says that an optional
      // part is not there.
      return node ? !isOptional && node.kind === 'scalar' && node.text.trim() === '' : !file.table;
    });
  }

  nameOf(record: ItemRecord): string {
    const node = nodeAt(record.branch, this.fieldOf('name') ?? '');
    return ((node?.kind === 'scalar' && node.text.trim()) || record.label).slice(0, 40);
  }

  /** The value for the items that lack this input, in the input's own unit. It is undefined if none is given. */
  valueFor(input: string, units: FightUnits): Parsed<unknown> | undefined {
    const [text, key] = [this.typed.get(input)?.trim(), sourceKey(this.location.as, input)];
    if (text === undefined || !key)
      return input in this.#values ? { ok: true, value: this.#values[input] } : undefined;
    if (text === '') return undefined;
    const unit = this.mappingOf(this.fieldOf(input) ?? '')?.unit ?? '';
    const read = valueIn({ key, unit }, text, {
      values: units,
      tickRate: units.tickRate,
      decimal: undefined,
    });
    return read.ok ? checkValue(key.row, read.value) : read;
  }

  /**
   * The required inputs that have no field. A curve's points replace a weapon's damage, and all of a blast's required
   * inputs.
   */
  get fieldless(): string[] {
    const hasPoints = mappedFields({ fields: this.#fields }).some(({ key }) => key.startsWith('points'));
    return NEEDED[this.location.as].filter((key) => !this.fieldOf(key) && !(hasPoints && key !== 'fireRate'));
  }

  /** The inputs that have no field although a mapped one depends on them. */
  get gaps(): Warning[] {
    const labelOf = (key: string): string | undefined => sourceKey(this.location.as, key)?.label;
    return COMPANIONS.flatMap(([key, needed, effect]) => {
      const isGap =
        labelOf(needed) && this.fieldOf(key) && !this.fieldOf(needed) && !(needed in this.#values);
      return isGap
        ? {
            code: 'no-companion',
            message: `A field is read as ${labelOf(key)}, but none as ${labelOf(needed)}, ${effect}.`,
          }
        : [];
    });
  }

  /** How many answers are still wanted. */
  openQuestions(units: FightUnits): number {
    const unset = this.fieldless.filter((key) => !this.valueFor(key, units));
    const invalid = [...this.typed.keys()].filter((key) => this.valueFor(key, units)?.ok === false);
    return this.unanswered.size + unset.length + invalid.length;
  }

  /** It leaves out the fields whose unit is still a question. */
  source(units: FightUnits): Source {
    const { as, files, at } = this.location;
    const values = [...new Set([...Object.keys(this.#values), ...this.typed.keys()])].flatMap((key) => {
      const read = this.valueFor(key, units);
      return read?.ok ? [[key, read.value ?? null]] : [];
    });
    const fields = Object.fromEntries([...this.choices].filter(([field]) => !this.unanswered.has(field)));
    return {
      as,
      files,
      ...(at && { at }),
      fields,
      ...(values.length > 0 && { values: Object.fromEntries(values) }),
    };
  }

  get #fields(): Source['fields'] {
    return Object.fromEntries(this.choices);
  }

  #propose(): void {
    for (const field of this.choices.keys()) {
      if (this.fields.some(({ path }) => path === field)) continue;
      for (const each of [this.choices, this.asked, this.unanswered]) each.delete(field);
    }
    for (const { field, key, unit } of proposedFields(this.location.as, this.fields, this.#fields))
      this.#set(field, key, unit);
  }

  /** An undefined unit is a question. */
  #set(field: string, key: SourceKey | undefined, unit: string | undefined): void {
    this.choices.set(field, key ? choiceOf(key.key, unit) : null);
    for (const questions of [this.asked, this.unanswered]) {
      if (key && unit === undefined) questions.add(field);
      else questions.delete(field);
    }
  }
}
