import type { EngineKey } from '../core/engines.js';
import type { Lab, PageLab } from '../core/lab.js';
import type { Language } from '../core/language.js';
import type { Result } from '../core/result.js';
import type { Key, Row, Rows } from '../core/row.js';
import type { CodeSpec } from '../export/code-spec.js';
import type { State } from '../project/state.js';
import type { SheetSpec } from '../sheets/sheet-spec.js';
import type { Binding } from './binding.js';

/** What a choice changes beside its own value. */
export interface Consequence<Values> {
  changes: Partial<Values>;
  /** Tells the user what was changed for them. */
  note?: string;
}

/** What every calculator has. Only one that exports code needs the last three. */
export interface CommonValues {
  view: string;
  language?: Language | undefined;
  codeName?: string | undefined;
  codeFunctions?: string | undefined;
}

export interface Section<Name extends string = string> {
  /** Links store it, so it outlives any change of title. */
  id: string;
  title: string;
  /** Where the section is shown. An invalid value in a tool doesn't make the main answer stale. */
  place: 'inputs' | 'picture' | 'tools';
  keys: readonly Name[];
}

export interface Preset<Values> {
  label: string;
  values: Partial<Values>;
}

/** An optional part of an item, such as a motor. Until the item has it, a button replaces its section of the form. */
export interface Part<Values> {
  /** As in "Add drag". */
  noun: string;
  section: Section<Key<Values>>;
  /** The values that it starts with. */
  added(lab: Lab, values: Values): Partial<Values>;
  /** For a part that a choice switches on. Any other is there once one of its fields leaves its default. */
  toggle?: { isOn(values: Values): boolean; off: Partial<Values> };
}

/** A small project that teaches one job. */
export interface Starter<Values, Answer> {
  /** Links store it. */
  id: string;
  label: string;
  /** One line on what to try. */
  task: string;
  isDone(answer: Answer): boolean;
  /** What to do once the task is done, and the section in which to do it. */
  next: { text: string; section: Section<never> };
  /** The inputs in view. The others are under "More inputs". */
  keys: readonly Key<Values>[];
  /** Those of `keys` that are shown above the picture on a phone. */
  leads: readonly Key<Values>[];
  /** The ids of the sections that start open. */
  opens?: readonly string[];
  state(lab: PageLab, engine: EngineKey): State;
}

/** The API call whose input the form shows, and whose result an element reports. */
export interface MainCall<Values, Name extends string = string, Input = object, Output = object> {
  name: Name;
  keys: readonly Key<Values>[];
  inputOf(values: Values): Input;
  run(lab: Lab, values: Values): Result<Output>;
}

/** Everything that defines a calculator, except its views. It doesn't use the DOM. */
export interface Descriptor<Values extends CommonValues, Answer> {
  /** The name in its element's tag, its tab and its links. */
  name: string;
  title: string;
  /** What `runSheet` and `exportCode` call it, if not by the name of its main call. */
  apiName?: string;
  rows: Rows<Values>;
  /** Ties its values to a project's items. Without one, they are all part of the view. */
  binding?: Binding<Values>;
  call: MainCall<Values>;
  /** An input of the main call that is in none of these is shown above them. */
  sections: readonly Section<Key<Values>>[];
  parts?: readonly Part<Values>[];
  starters?: readonly Starter<Values, Answer>[];
  /** On a phone, these inputs are shown above the picture, so that both are on the first screen. */
  leads?: readonly Key<Values>[];
  /** Whether the table follows those inputs directly, because it answers them. */
  leadsToTable?: boolean;
  /** Every figure of the view that `values` name. `previous` is the answer before, if a picture keeps some of it. */
  solve(lab: PageLab, values: Values, previous?: Answer): Result<Answer>;
  presets?(values: Values, lab: PageLab): readonly Preset<Values>[];
  /** The current defaults of the empty values. Embed snippets store these. */
  implied?(lab: Lab, values: Values): Partial<Values>;
  /** Replaces the defaults that would make no sense beside the given values, such as metres in another engine. */
  suitedDefaults?(given: Values): Partial<Values>;
  /** Tells the user what a change of engine has done to the current values. */
  engineNote?(before: Values, after: Values): string | undefined;
  /** The choices that change more than their own value. */
  consequences?: {
    [Name in Key<Values>]?: (
      lab: Lab,
      chosen: Values[Name],
      values: Values,
      runStart: Values,
    ) => Consequence<Values>;
  };
  /** Whether a choice makes sense beside the other values. */
  offers?(row: Row, choice: string, values: Values): boolean;
  /** The views whose picture can show an earlier version's curve, and the values that both curves must share. */
  ghost?: { views: readonly string[]; shared(answer: Answer): Partial<Values> };
  calculateLabel?: string;
  sheet?: SheetSpec;
  code?: CodeSpec<Answer>;
}

export function apiNameOf({ apiName, call }: { apiName?: string; call: { name: string } }): string {
  return apiName ?? call.name;
}
