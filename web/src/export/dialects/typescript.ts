import { C_FAMILY, type Dialect, type Unit, zeroOf } from '../dialect.js';
import { hexOf, indented, quoted, same } from '../words.js';

const INDENT = '  ';
const TYPES: Record<string, string> = {
  int: 'number',
  Vector: 'Vec3',
  'Vector[]': 'Vec3[]',
  'Vector?': 'Vec3 | null',
  'number[]': 'readonly number[]',
  Sweep: '(start: Vec3, move: Vec3) => Contact | null',
};
const PARTS: Record<string, string> = { x: '[0]', y: '[1]', z: '[2]' };

const typeName = (type: string): string => TYPES[type] ?? type.replace('&', '').replace('?', ' | null');
const readOnly = (type: string): string => (type === 'Vector' ? 'Readonly<Vec3>' : typeName(type));

/** Written as a plain key, `__proto__` would set the table's prototype. */
const keyOf = (name: string): string =>
  name === '"__proto__"' ? `[${name}]` : name.replace(/^"([A-Za-z_]\w*)"$/, '$1');

export function typescript({ name: unitName }: Unit): Dialect {
  return {
    ...C_FAMILY,
    indent: INDENT,
    words: {},
    text: (value) => quoted(value, (character) => `\\u{${hexOf(character)}}`),
    choice: (_, key) => `"${key}"`,
    math: (name) => `Math.${name}`,
    constantName: same,
    functionName: same,
    callName: (name) => (unitName ? `${unitName}.${name}` : name),
    member: (name) => PARTS[name] ?? `.${name}`,
    unwrapped: (name) => `.${name}`,
    vector: (parts) => `[${parts.join(', ')}]`,
    value: (_, fields) =>
      `{ ${fields.map(([name, value]) => (name === value ? name : `${name}: ${value}`)).join(', ')} }`,
    create: (type) => (type.endsWith('[]') ? '[]' : `new ${typeName(type)}()`),
    numbers: (items) => `[${items.join(', ')}]`,
    length: (list) => `${list}.length`,
    append: (list, item) => `${list}.push(${item})`,
    constant: ({ name }, value) => `const ${name} = ${value};`,
    record: (name, groups, isPublic) => [
      isPublic ? `export interface ${name} {` : `class ${name} {`,
      ...groups.map(
        (group) =>
          INDENT +
          group
            .map(({ name, type }) =>
              isPublic ? `${name}: ${typeName(type)};` : `${name} = ${zeroOf(type)};`,
            )
            .join(' '),
      ),
      '}',
    ],
    choices: (type, keys) => [`export type ${type} = ${keys.map((key) => `"${key}"`).join(' | ')};`],
    dataRecord: (name, fields) => [
      `export interface ${name} {`,
      ...indented(
        fields.flatMap(({ name, type, comment }) => [`/** ${comment} */`, `${name}: ${readOnly(type)};`]),
        INDENT,
      ),
      '}',
    ],
    table: ({ name, record, items }) => [
      `export const ${name} = {`,
      ...indented(
        items.flatMap(({ name, values }) => [
          `${keyOf(name)}: {`,
          ...values.map(([field, value]) => `${INDENT}${field}: ${value},`),
          '},',
        ]),
        INDENT,
      ),
      `} satisfies Record<string, ${record}>;`,
    ],
    function({ name, isPublic, parameters, result }, body) {
      const list = parameters.map(
        ({ name, type, fallback, isUsed }) =>
          `${isUsed ? '' : '_'}${name}: ${readOnly(type)}${fallback ? ` = ${fallback}` : ''}`,
      );
      return [
        `${isPublic ? 'export ' : ''}function ${name}(${list.join(', ')}): ${typeName(result)} {`,
        ...indented(body, INDENT),
        '}',
      ];
    },
    declare: ({ name, type }, value, changes) =>
      `${changes ? 'let' : 'const'} ${name}${type.startsWith('Vector') ? `: ${typeName(type)}` : ''} = ${value};`,
    openLoop: ({ name }, count) => [`for (let ${name} = 0; ${name} < ${count}; ${name}++) {`],
    file: (body) =>
      body.some((line) => line.includes('Vec3'))
        ? ['export type Vec3 = [number, number, number];', '', ...body]
        : body,
  };
}
