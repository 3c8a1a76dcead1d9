// Every function and macro of a GameMaker project is global, so all but the public functions have a prefix.
import { C_FAMILY, type Dialect, EQUALITY, type Unit, zeroOf } from '../dialect.js';
import { indented, pascal, quoted, snake } from '../words.js';

const INDENT = '\t';
const MATH: Record<string, string> = { PI: 'pi', atan2: 'arctan2', log: 'ln', pow: 'power' };
/** As Feather, GameMaker's type checker, names them. Any other type is a struct. */
const TYPES: Record<string, string> = {
  ...{ number: 'Real', int: 'Real', boolean: 'Bool', Sweep: 'Function' },
  'number[]': 'Array<Real>',
  'Vector[]': 'Array<Struct>',
};

const typeName = (type: string): string =>
  TYPES[type] ?? (type.endsWith('?') ? 'Struct,Undefined' : 'Struct');
const struct = (fields: [string, string][]): string =>
  `{ ${fields.map(([name, value]) => `${name}: ${value}`).join(', ')} }`;

/** GML has no literal with an exponent. */
function decimal(value: number): string {
  const [digits, exponent] = value.toExponential().split('e').map(Number) as [number, number];
  if (Math.abs(exponent) > 14)
    return digits === 1 ? `power(10, ${exponent})` : `(${digits} * power(10, ${exponent}))`;
  return value.toLocaleString('en', { useGrouping: false, maximumSignificantDigits: 17 });
}

/** GML takes numbers within 0.00001 of each other as equal, which would end a search early. */
const withExactComparisons = (body: string[]): string[] => [
  'var _epsilon = math_get_epsilon();',
  'math_set_epsilon(0);',
  'try {',
  ...indented(body, INDENT),
  '} finally {',
  `${INDENT}math_set_epsilon(_epsilon);`,
  '}',
];

export function gml({ name: unitName, usualName }: Unit): Dialect {
  const prefix = snake(unitName ?? usualName);
  const recordName = (type: string): string => pascal(unitName ?? usualName) + type.replace('&', '');
  const publicName = (name: string): string => (unitName ? `${prefix}_${snake(name)}` : snake(name));
  return {
    ...C_FAMILY,
    indent: INDENT,
    bracketsConditionals: true,
    words: { ...EQUALITY, null: 'undefined', Infinity: 'infinity' },
    number: decimal,
    text: (value) => quoted(value, (character) => `" + chr(${character.codePointAt(0)}) + "`),
    choice: (_, key) => `"${key}"`,
    math: (name) => MATH[name] ?? name,
    constantName: (name) => `${prefix.toUpperCase()}_${name}`,
    functionName: (name, isPublic) => (isPublic ? publicName(name) : `__${prefix}_${snake(name)}`),
    callName: publicName,
    // Names such as x, speed and gravity belong to the instance.
    variableName: (name) => `_${snake(name)}`,
    member: (name) => `.${snake(name)}`,
    unwrapped: (name) => `.${name}`,
    vector: (parts) => struct(parts.map((part, axis) => ['xyz'.charAt(axis), part])),
    value: (_, fields) => struct(fields),
    create: (type) => (type.endsWith('[]') ? '[]' : `new ${recordName(type)}()`),
    numbers: (items) => `[${items.join(', ')}]`,
    length: (list) => `array_length(${list})`,
    append: (list, item) => `array_push(${list}, ${item})`,
    // A macro is replaced by its text, so a sum needs brackets.
    constant: ({ name }, value, isLiteral) =>
      `#macro ${name} ${isLiteral && !value.startsWith('-') ? value : value.replace(/^[^[].*/, '($&)')}`,
    record: (name, groups, isPublic) =>
      isPublic
        ? []
        : [
            `function ${recordName(name)}() constructor {`,
            ...groups.map(
              (group) =>
                INDENT + group.map(({ name, type }) => `${snake(name)} = ${zeroOf(type)};`).join(' '),
            ),
            '}',
          ],
    choices: (type, keys) => [`// A ${type} is one of ${keys.map((key) => `"${key}"`).join(', ')}.`],
    dataRecord: (name, fields) => [
      `function ${recordName(name)}(_values = {}) constructor {`,
      ...indented(
        fields.flatMap(({ name, comment, fallback }) => [
          `// ${comment}`,
          `${snake(name)} = _values[$ "${snake(name)}"] ?? ${fallback};`,
        ]),
        INDENT,
      ),
      '}',
    ],
    table: ({ name, record, items }) => [
      `global.${name} = {};`,
      ...items.flatMap((item) => [
        `global.${name}[$ ${item.name}] = new ${recordName(record)}({`,
        ...item.values.map(([field, value]) => `${INDENT}${snake(field)}: ${value},`),
        '});',
      ]),
    ],
    function: ({ name, isPublic, isExact, parameters, result }, body) => [
      ...(isPublic
        ? parameters.map(
            ({ name, type, fallback }) => `/// @param {${typeName(type)}} ${fallback ? `[${name}]` : name}`,
          )
        : []),
      ...(isPublic ? [`/// @returns {${typeName(result)}}`] : []),
      `function ${name}(${parameters.map(({ name, fallback }) => (fallback ? `${name} = ${fallback}` : name)).join(', ')}) {`,
      ...indented(isExact ? withExactComparisons(body) : body, INDENT),
      '}',
    ],
    declare: ({ name }, value) => `var ${name} = ${value};`,
    openLoop: ({ name }, count) => [`for (var ${name} = 0; ${name} < ${count}; ${name}++) {`],
    file: (body) => body,
  };
}
