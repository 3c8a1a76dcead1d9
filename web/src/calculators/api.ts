// The package's functions that take a calculator's name, which is that of its main call.
import type { Lab } from '../core/lab.js';
import { LANGUAGES, type Language } from '../core/language.js';
import { guarded } from '../core/refusal.js';
import { invalidInput, type Result } from '../core/result.js';
import { describeType, isRecord } from '../core/shapes.js';
import type { Warning } from '../core/types.js';
import type { CodeSpec } from '../export/code-spec.js';
import { refuseChoice } from '../export/inputs.js';
import { writeSource } from '../export/source.js';
import type { ComputedRow, ComputedSheet } from '../sheets/computed-sheet.js';
import type { SheetSource } from '../sheets/decode.js';
import { sheetSteps } from '../sheets/run.js';
import type { SheetSpec } from '../sheets/sheet-spec.js';
import { quote } from '../text/parsed.js';
import { CALCULATORS, type Calculator } from './registry.js';

type SheetOutputs = {
  [Each in Extract<Calculator, { sheet: object }> as Each['call']['name']]: Parameters<
    Each['sheet']['figures']
  >[0];
};

type CodeInputs = {
  [Each in Extract<Calculator, { code: object }> as Each['call']['name']]: Parameters<
    Each['code']['plan']
  >[1];
};

export type CalculatorName = keyof SheetOutputs;
export interface SheetRow<Name extends CalculatorName = CalculatorName>
  extends ComputedRow<SheetOutputs[Name]> {}
export interface Sheet<Name extends CalculatorName = CalculatorName>
  extends ComputedSheet<SheetOutputs[Name]> {}

export interface CodeOptions {
  /** An identifier, so that several exports can live in one project. */
  name?: string | undefined;
}

interface Parts {
  call: { name: string };
  sheet?: SheetSpec;
  code?: Pick<CodeSpec<unknown>, 'plan'>;
}

function partOf<Part extends 'sheet' | 'code'>(
  name: unknown,
  part: Part,
): Result<{ spec: NonNullable<Parts[Part]> }> {
  const offered = CALCULATORS.filter((calculator: Parts) => calculator[part]);
  const found: Parts | undefined = offered.find(({ call }) => call.name === name);
  const spec = found?.[part];
  const names = offered.map(({ call }) => call.name).join(', ');
  return spec ? { ok: true, spec } : invalidInput('calculator', `The calculator must be one of: ${names}.`);
}

/** Computes a CSV or tab-separated table with one input a row. A bad row fails alone. */
export function runSheet<Name extends CalculatorName>(
  lab: Lab,
  calculator: Name,
  source: SheetSource,
): Result<Sheet<Name>> {
  const part = partOf(calculator, 'sheet');
  if (!part.ok) return part;
  return guarded(() => {
    const steps = sheetSteps(lab, part.spec, source);
    for (;;) {
      const step = steps.next();
      // The name chose the calculator, and so the type of each row's result.
      if (step.done) return { ok: true, ...(step.value.sheet as Sheet<Name>) };
    }
  });
}

/** One calculator as a function for a game, with the input's values as its constants. */
export function exportCode<Name extends keyof CodeInputs>(
  lab: Lab,
  calculator: Name,
  input: CodeInputs[Name] | undefined = {},
  language: Language,
  options: CodeOptions = {},
): Result<{ source: string; warnings: Warning[] }> {
  const part = partOf(calculator, 'code');
  if (!part.ok) return part;
  const refusal = refuseChoice(
    'language',
    language,
    LANGUAGES.map(({ key }) => key),
  );
  if (refusal) return refusal;
  if (!isRecord(input))
    return invalidInput('input', `Expected an object of named fields, not ${describeType(input)}.`);
  const name = options?.name;
  if (!isRecord(options))
    return invalidInput('options', `Expected an object of named options, not ${describeType(options)}.`);
  const unknown = Object.keys(options).find((key) => key !== 'name');
  if (unknown) return invalidInput(unknown, `There is no option ${quote(unknown)}. The only one is name.`);
  return writeSource(lab, part.spec, input, language, name);
}
