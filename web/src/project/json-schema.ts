// The JSON Schema of a project file. The build writes it to dist/hitlab.schema.json.
import { type Row, rowList } from '../core/row.js';
import { holdsPoints } from '../text/points.js';
import { LONGEST_PATH, MOST_SOURCES } from './check-sources.js';
import { fightKind } from './items/arsenal.js';
import { nameRow } from './items/kind.js';
import { kindOf, LISTS, mostItems, PROJECT_FORMAT } from './project.js';
import { MOST_RULES, ruleRows } from './rule.js';
import { SOURCE_LISTS, type SourceList } from './source.js';
import { inputRows, sourceKeys } from './source-keys.js';

type Schema = Record<string, unknown>;

function recordSchema(rows: Readonly<Record<string, Row>> | undefined, first: Schema = {}): Schema {
  const properties = {
    ...first,
    ...Object.fromEntries(rowList(rows).map((row) => [row.key, rowSchema(row)])),
  };
  return { type: 'object', properties, additionalProperties: false };
}

function shapeOf(row: Row): Schema {
  const { kind, min, max, choices = [], fields } = row;
  switch (kind) {
    case 'number':
    case 'integer':
      return { type: kind, minimum: min, maximum: max };
    case 'vector':
      return {
        type: 'array',
        items: { type: 'number', minimum: min, maximum: max },
        minItems: 3,
        maxItems: 3,
      };
    case 'choice':
      return { type: 'string', enum: choices.map(({ key }) => key) };
    case 'list':
      return {
        type: 'array',
        items: { ...recordSchema(fields), ...(holdsPoints(row) && { required: Object.keys(fields ?? {}) }) },
        minItems: min,
        maxItems: max,
      };
    case 'record':
      return recordSchema(fields);
    case 'text':
      return { type: 'string', maxLength: max };
    case 'flag':
      return { type: 'boolean' };
  }
}

function rowSchema(row: Row): Schema {
  const unit =
    row.unit && ` Unit: ${row.unit}${row.lengthPower || row.scalesWithMass ? ', or the engine’s own' : ''}.`;
  const shape = row.default === undefined ? { anyOf: [shapeOf(row), { type: 'null' }] } : shapeOf(row);
  return { title: row.label, description: `${row.help}${unit}`.trim(), ...shape };
}

function sourceSchema(list: SourceList): Schema {
  const text = (description: string): Schema => ({ description, type: 'string', maxLength: LONGEST_PATH });
  const key = {
    type: 'string',
    anyOf: [
      { enum: sourceKeys(list, [1, 2]).map((each) => each.key) },
      { pattern: '^(blast\\.)?points[.[]\\d' },
    ],
  };
  const withUnit = {
    type: 'object',
    properties: {
      key,
      unit: text('The unit of the field’s numbers, such as s, ms, Hz, ticks, share or full-angle.'),
    },
    required: ['key'],
    additionalProperties: false,
  };
  return {
    type: 'object',
    required: ['as', 'files', 'fields'],
    additionalProperties: false,
    properties: {
      as: { description: 'The list that its items join.', const: list },
      files: text('A path or glob, relative to the project file and inside its folder.'),
      at: text('The dotted path of the list or map of items, or a worksheet’s name.'),
      fields: {
        description: 'The input that each column or dotted path holds.',
        type: 'object',
        additionalProperties: { anyOf: [key, withUnit, { type: 'null' }] },
      },
      values: {
        description: 'Inputs for the fields that an item leaves out.',
        ...recordSchema(inputRows(list)),
      },
    },
  };
}

export function projectSchema(): Schema {
  const name = {
    description: 'No two items of one list have the same name.',
    ...shapeOf(nameRow),
    pattern: '\\S',
  };
  const lists = LISTS.map((list) => [
    list,
    {
      type: 'array',
      items: { ...recordSchema(kindOf(list).rows, { name }), required: ['name'] },
      maxItems: mostItems(list),
    },
  ]);
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Hitlab project',
    type: 'object',
    required: ['hitlab'],
    additionalProperties: false,
    properties: {
      $schema: { type: 'string' },
      hitlab: { description: 'The version of the format.', const: PROJECT_FORMAT },
      name: { description: 'The project’s name.', ...shapeOf(nameRow) },
      engine: {
        ...rowSchema(fightKind.rows.engine),
        description: 'Every value is in this engine’s units, unless its item names another.',
      },
      fight: recordSchema(fightKind.rows),
      ...Object.fromEntries(lists),
      sources: { type: 'array', items: { oneOf: SOURCE_LISTS.map(sourceSchema) }, maxItems: MOST_SOURCES },
      rules: {
        type: 'array',
        items: {
          ...recordSchema(ruleRows),
          required: ['measure'],
          anyOf: ['min', 'max'].map((key) => ({
            properties: { [key]: { type: 'number' } },
            required: [key],
          })),
        },
        maxItems: MOST_RULES,
      },
    },
  };
}
