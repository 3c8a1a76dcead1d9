// For writing descriptors.
import { choiceRow, pageRow } from '../core/declare.js';
import type { Lab } from '../core/lab.js';
import { LANGUAGES, type Language } from '../core/language.js';
import type { Result } from '../core/result.js';
import { type Key, keysOf, pick, type Row, type Rows } from '../core/row.js';
import type { Vec3 } from '../core/types.js';
import { LONGEST_NAME } from '../export/name.js';
import type { MainCall } from './descriptor.js';

export function viewRow<View extends string>(labels: Record<View, string>, usual: NoInfer<View>): Row<View> {
  return choiceRow('View', 'The picture that is shown.', labels, usual);
}

/** The choices of "Copy as code". */
export const codeRows = {
  language: pageRow<Language | undefined>({
    kind: 'choice',
    label: 'Language',
    help: 'The language of the exported code. Default: the engine’s usual one.',
    choices: LANGUAGES,
    default: undefined,
    displayOnly: true,
  }),
  codeName: pageRow<string | undefined>({
    kind: 'text',
    label: 'Name in Code',
    help: 'Names the code’s class, namespace or prefix, so that several exports can live in one project.',
    max: LONGEST_NAME,
    default: undefined,
    displayOnly: true,
  }),
  codeFunctions: pageRow<string | undefined>({
    kind: 'text',
    label: 'Functions',
    help: 'The names of the functions to export, with commas, or grenade for a whole grenade. Default: all.',
    max: 200,
    default: undefined,
    displayOnly: true,
    since: 3,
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
    help: 'How far the picture is shifted. 1 is the picture’s height.',
    displayOnly: true,
  }),
};

export function mainCall<Name extends string, Input, Output>(
  name: Name,
  rows: Rows<Input>,
  run: (lab: Lab, input: Input) => Result<Output>,
): MainCall<Input, Name, Input, Output> & { keys: Key<Input>[] } {
  const inputOf = (values: Input): Input => pick(rows, values);
  return { name, keys: keysOf(rows), inputOf, run: (lab, values) => run(lab, inputOf(values)) };
}
