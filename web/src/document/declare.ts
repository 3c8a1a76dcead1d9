// For writing descriptors.
import type { Lab } from '../core/lab.js';
import { LANGUAGES, type Language } from '../core/language.js';
import type { Result } from '../core/result.js';
import { type Key, keysOf, pick, type Row, type Rows } from '../core/row.js';
import type { Vec3 } from '../core/types.js';
import { LONGEST_NAME } from '../export/name.js';
import type { MainCall } from './descriptor.js';

/** Gives each row the key that it is listed under, so that one of the core's can serve under another name. */
export function declareRows<Values>(rows: Rows<Values>): Rows<Values> {
  return { ...rows, ...Object.fromEntries(keysOf(rows).map((key) => [key, { ...rows[key], key }])) };
}

/** A parameter of the page alone, which the core never sees. */
export function pageRow<Value>(
  row: Pick<Row<Value>, 'kind' | 'label' | 'help' | 'default'> & Partial<Row<Value>>,
): Row<Value> {
  return { key: '', unit: '', min: 0, max: 0, ...row };
}

export function choiceRow<Choice extends string>(
  label: string,
  help: string,
  labels: Record<Choice, string>,
  usual: NoInfer<Choice>,
): Row<Choice> {
  const choices = Object.entries<string>(labels).map(([key, text]) => ({ key, label: text }));
  return pageRow({ kind: 'choice', label, help, choices, default: usual });
}

export function viewRow<View extends string>(labels: Record<View, string>, usual: NoInfer<View>): Row<View> {
  return choiceRow('View', 'The picture on show.', labels, usual);
}

/** The choices of "Copy as code". */
export const codeRows = {
  language: pageRow<Language | undefined>({
    kind: 'choice',
    label: 'Language',
    help: 'Of the exported code. Default: the engine’s usual one.',
    choices: LANGUAGES,
    default: undefined,
    displayOnly: true,
  }),
  codeName: pageRow<string | undefined>({
    kind: 'text',
    label: 'Name in Code',
    help: 'Of its class, namespace or prefix, so that several exports can live in one project.',
    max: LONGEST_NAME,
    default: undefined,
    displayOnly: true,
  }),
};

/** How a picture is magnified and shifted. */
export const zoomRows = {
  zoom: pageRow<number>({
    kind: 'number',
    min: 0.05,
    max: 20,
    default: 1,
    label: 'Zoom',
    help: 'At 1, the whole scene is in view.',
    displayOnly: true,
  }),
  pan: pageRow<Vec3>({
    kind: 'vector',
    min: -50,
    max: 50,
    default: [0, 0, 0],
    label: 'Pan',
    help: 'A shift of the picture, in its own heights.',
    displayOnly: true,
  }),
};

/** An input's rows as its form lists them: the engine first, since it decides the units of the others. */
export function engineFirst<Input extends { engine?: unknown }>(rows: Rows<Input>): Rows<Input> {
  const first = { engine: { ...rows.engine, label: 'Engine' } };
  return { ...first, ...rows, ...first };
}

/** The row, read in one view only. */
export function inView<Value>(view: string, row: Row<Value>): Row<Value> {
  return { ...row, readWhen: [...(row.readWhen ?? []), { key: 'view', choices: [view] }] };
}

export function mainCall<Name extends string, Input, Output>(
  name: Name,
  rows: Rows<Input>,
  run: (lab: Lab, input: Input) => Result<Output>,
): MainCall<Input, Name, Input, Output> & { keys: Key<Input>[] } {
  const inputOf = (values: Input): Input => pick(rows, values);
  return { name, keys: keysOf(rows), inputOf, run: (lab, values) => run(lab, inputOf(values)) };
}
