import type { EngineProfile } from '../core/engine-profile.js';
import type { Lab } from '../core/lab.js';
import type { Values } from '../core/parameter.js';
import type { Result } from '../core/result.js';
import type { Row, Rows } from '../core/row.js';
import type { Warning } from '../core/types.js';
import type { SourceList } from '../project/source.js';
import type { Parsed } from '../text/parsed.js';
import type { CommonNames } from './common-names.js';

/** For a calculator whose form holds a list of inputs, which a sheet's rows can become. */
export interface ListSheet<Input = Values, Form = object> {
  key: SourceList;
  /** What the form gives for missing columns. */
  columnDefaults(form: Form): Partial<Input>;
  inputsOf(form: Form): Input[];
  /** The changes that make these the list, and those that show one. Either may be refused for lack of room. */
  holding(inputs: Input[], form: Form): Parsed<Partial<Form>>;
  opening(input: Input, form: Form): Parsed<Partial<Form>>;
}

/** What a calculator says of its sheets. The machinery itself reads a row as values by column. */
export interface SheetSpec<Input = Values, Output = { warnings: Warning[] }> {
  /** What a column may hold. */
  rows: Rows<Input>;
  /** Whether the engine is only a choice of units, so that values can simply be converted to another's. */
  convertsUnits?: boolean;
  /** Takes the place of that simple conversion. */
  convert?(lab: Lab, values: Input, engine: EngineProfile['key']): Result<{ values: Input }>;
  /** The choice that decides which inputs are read. Of those that suit the columns alike, the first is taken. */
  implies?: { key: string; choices: readonly string[] };
  synonyms?: CommonNames;
  /** Inputs without which no result means anything. The page asks for those that have no column. */
  needs?: readonly string[];
  /** A column that only a mapping can name, from which the input `gives` is worked out. */
  derived?: { row: Row; gives: string; apply(values: Input): Input };
  /** Inputs whose empty cell means the default, beside those that have none. */
  mayBeEmpty?: readonly string[];
  /** Inputs that a template has no column for. */
  notInTemplate?: readonly string[];
  compute(lab: Lab, input: Input): Result<Output>;
  /** They may name the units of the input's engine, in brackets. */
  headings(input: Input): readonly string[];
  /** One for each heading. */
  figures(output: Output, input: Input): (number | '')[];
  list?: ListSheet<Input>;
  /** What a user needs to know of these figures, beside the warnings. */
  remark?(input: Input): string | undefined;
}
