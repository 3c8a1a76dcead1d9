import { publicTables, tables } from '#generated/schema.js';
import type { Parameter } from './parameter.js';
import { type Row, rowList } from './row.js';
import type { InputName } from './types.js';

export { tables };

function published({ dimension: _dimension, readWhen: _readWhen, fields: _fields, ...row }: Row): Parameter {
  // The trip through JSON gives a copy, without the defaults that are undefined.
  return JSON.parse(JSON.stringify(row));
}

export const parameters = Object.fromEntries(
  publicTables.map((name) => [name, rowList(tables[name]).map(published)]),
) as Record<InputName, Parameter[]>;
