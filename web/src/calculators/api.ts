// The package's functions that take a calculator's name.

import { pageRow } from '../core/declare.js';
import type { Lab } from '../core/lab.js';
import { LANGUAGES, type Language } from '../core/language.js';
import { guarded } from '../core/refusal.js';
import { type Failure, invalidInput, type Result, type Success } from '../core/result.js';
import { describeType, isRecord } from '../core/shapes.js';
import { apiNameOf } from '../document/descriptor.js';
import type { CodeSpec } from '../export/code-spec.js';
import { refuseChoice } from '../export/inputs.js';
import { type CodeOptions, type Exported, writeSource } from '../export/source.js';
import type { ProjectData } from '../project/data.js';
import { caught, ProjectFault } from '../project/fault.js';
import { faultResult, type ProjectFailure } from '../project/read.js';
import { wholeProject } from '../review/api.js';
import { type ColumnMap, planColumns, weigherFor } from '../sheets/columns.js';
import type { ComputedRow, ComputedSheet } from '../sheets/computed-sheet.js';
import type { SheetSource } from '../sheets/decode.js';
import { finished, sheetSteps } from '../sheets/run.js';
import type { SheetSpec } from '../sheets/sheet-spec.js';
import { tableSteps } from '../sheets/table.js';
import { checkValue } from '../text/check-value.js';
import { quote } from '../text/parsed.js';
import { projectCode } from './project-code.js';
import { type GrenadeCodeInput, planGrenade } from './projectile/export/grenade.js';
import { CALCULATORS, type Calculator } from './registry.js';

type ApiName<Each extends Calculator> = Each extends { apiName: infer Name extends string }
  ? Name
  : Each['call']['name'];

type SheetOutputs = {
  [Each in Extract<Calculator, { sheet: object }> as ApiName<Each>]: Parameters<Each['sheet']['figures']>[0];
};

type CodeInputs = {
  [Each in Extract<Calculator, { code: object }> as ApiName<Each>]: Parameters<Each['code']['plan']>[1];
};

export type CalculatorName = keyof SheetOutputs;
export interface SheetRow<Name extends CalculatorName = CalculatorName>
  extends ComputedRow<SheetOutputs[Name]> {}
export interface Sheet<Name extends CalculatorName = CalculatorName>
  extends ComputedSheet<SheetOutputs[Name]> {}

export interface SheetOptions {
  /** What the columns are read as, by the text of their headers. Any other is read only if it has an input's name. */
  columns?: ColumnMap | undefined;
  /** The inputs to use for missing columns, in the units of their `engine`. */
  values?: object | undefined;
}

interface Parts {
  apiName?: string;
  call: { name: string };
  sheet?: SheetSpec;
  code?: Pick<CodeSpec<unknown>, 'plan'>;
}

function partOf<Part extends 'sheet' | 'code'>(
  name: unknown,
  part: Part,
): Result<{ spec: NonNullable<Parts[Part]> }> {
  const offered = CALCULATORS.filter((calculator: Parts) => calculator[part]);
  const found: Parts | undefined = offered.find((calculator) => apiNameOf(calculator) === name);
  const spec = found?.[part];
  const names = offered.map(apiNameOf).join(', ');
  return spec ? { ok: true, spec } : invalidInput('calculator', `The calculator must be one of: ${names}.`);
}

/** Unknown options are refused, since a mistyped one would otherwise be ignored. */
function refuseOptions(options: unknown, names: readonly string[]): Failure | undefined {
  if (!isRecord(options))
    return invalidInput('options', `Expected an object of named options, not ${describeType(options)}.`);
  const unknown = Object.keys(options).find((key) => !names.includes(key));
  const known = names.length > 1 ? `The options are ${names.join(' and ')}` : `The only one is ${names[0]}`;
  return unknown === undefined
    ? undefined
    : invalidInput(unknown || 'options', `There is no option ${quote(unknown)}. ${known}.`);
}

/** Computes a CSV or tab-separated table with one input a row. A bad row fails alone. */
export function runSheet<Name extends CalculatorName>(
  lab: Lab,
  calculator: Name,
  source: SheetSource,
  options: SheetOptions = {},
): Result<Sheet<Name>> {
  const part = partOf(calculator, 'sheet');
  if (!part.ok) return part;
  const refusal = refuseOptions(options, ['columns', 'values']);
  if (refusal) return refusal;
  const { spec } = part;
  const { columns = {}, values } = options;
  if (!isRecord(columns))
    return invalidInput('columns', `Expected an object of headers, not ${describeType(columns)}.`);
  const checked = checkValue(
    pageRow({ kind: 'record', label: 'Values', help: '', default: {}, fields: spec.rows }),
    values,
  );
  if (!checked.ok) return invalidInput('values', checked.reason);
  return guarded(() => {
    const table = finished(tableSteps(source, weigherFor(spec, columns)));
    const { sheet } = finished(sheetSteps(lab, spec, table, planColumns(spec, table, columns), values));
    // The name chose the calculator, and so the type of each row's result.
    return { ok: true, ...(sheet as Sheet<Name>) };
  });
}

function refuseLanguage(language: unknown): Failure | undefined {
  return refuseChoice(
    'language',
    language,
    LANGUAGES.map(({ key }) => key),
  );
}

function refuseInput(input: unknown): Failure | undefined {
  return isRecord(input)
    ? undefined
    : invalidInput('input', `Expected an object of named fields, not ${describeType(input)}.`);
}

/** One calculator as functions for a game, with the input's values as their constants. */
export function exportCode<Name extends keyof CodeInputs>(
  lab: Lab,
  calculator: Name,
  input: CodeInputs[Name] | undefined = {},
  language: Language,
  options: CodeOptions = {},
): Result<Exported> {
  const part = partOf(calculator, 'code');
  if (!part.ok) return part;
  const refusal = refuseLanguage(language) ?? refuseInput(input) ?? refuseOptions(options, ['name', 'only']);
  return refusal ?? writeSource(lab, calculator, part.spec.plan, input, language, options);
}

/** A script for Godot, Unity or Roblox that throws a grenade, bounces it and sets it off. */
export function exportGrenade(
  lab: Lab,
  input: GrenadeCodeInput,
  language: Language,
  options: Pick<CodeOptions, 'name'> = {},
): Result<Exported> {
  const refusal = refuseLanguage(language) ?? refuseInput(input) ?? refuseOptions(options, ['name']);
  return refusal ?? writeSource(lab, 'grenade', planGrenade, input, language, options);
}

/** A project's items as typed data, by name, and one set of functions that take an item first. */
export function exportProject(
  lab: Lab,
  project: ProjectData,
  language: Language,
): Success<Exported> | ProjectFailure {
  const refusal = refuseLanguage(language);
  if (refusal) return refusal;
  const whole = wholeProject(lab, project);
  const code = whole instanceof ProjectFault ? whole : caught(() => projectCode(lab, whole, language));
  return code instanceof ProjectFault ? faultResult(code, project) : { ok: true, ...code };
}
