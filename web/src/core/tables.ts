import { publicTables, tables } from '#generated/schema.js';
import type { Parameter } from './parameter.js';
import { type Row, rowList } from './row.js';
import type { InputName } from './types.js';

export { tables };

function published({
  key,
  kind,
  label,
  unit,
  help,
  min,
  max,
  slider,
  ratio,
  choices,
  items,
  ...row
}: Row): Parameter {
  // The trip through JSON gives a copy, without what is undefined.
  return JSON.parse(
    JSON.stringify({
      key,
      kind,
      label,
      unit,
      help,
      min,
      max,
      slider,
      ratio,
      choices,
      items,
      default: row.default,
    }),
  );
}

export const parameters = Object.fromEntries(
  publicTables.map((name) => [name, rowList(tables[name]).map(published)]),
) as Record<InputName, Parameter[]>;
