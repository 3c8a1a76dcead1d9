import { C_FAMILY, type Dialect, EQUALITY, type Unit } from '../dialect.js';
import { indented, pascalOfChoice, pascalOfConstant, quoted, same, snake } from '../words.js';

const INDENT = '  ';
const TYPES: Record<string, string> = {
  number: 'double',
  boolean: 'bool',
  string: 'std::string',
  Vector: 'Vec3d',
};
// std::min and std::max want equal types, and clash with macros on Windows.
const MATH: Record<string, string> = { min: 'std::fmin', max: 'std::fmax', PI: 'std::acos(-1.0)' };
const HEADERS = {
  functional: 'function',
  map: 'map',
  optional: 'optional',
  string: 'string',
  vector: 'vector',
};

const typeName = (type: string): string =>
  type
    .replace(/\w+/, (name) => TYPES[name] ?? name)
    .replace(/(\w+)\?/, 'std::optional<$1>')
    .replace(/(\w+)\[\]/, 'std::vector<$1>');

function parameterType(type: string): string {
  if (type === 'Sweep') return 'const std::function<std::optional<Contact>(Vec3d, Vec3d)>&';
  const isCopied = /^(number|int|boolean|Vector|\w+&)$/.test(type);
  return isCopied ? typeName(type) : `const ${typeName(type)}&`;
}

/** An octal escape ends after three digits, where a hexadecimal one would run on into the text. */
const inOctal = (character: string): string =>
  [...new TextEncoder().encode(character)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('');

export function cpp({ name: unitName, usualName }: Unit): Dialect {
  const space = unitName ?? `Hitlab${usualName}`;
  // Only one export without a name may have a Vec3d of its own in the global namespace.
  const sharesTypes = usualName === 'Aim' || usualName === 'Arsenal';
  return {
    ...C_FAMILY,
    indent: INDENT,
    widened: (value) => `double(${value})`,
    words: { ...EQUALITY, null: 'std::nullopt', Infinity: 'HUGE_VAL' },
    // Two question marks may start a trigraph.
    text: (value) => quoted(value, inOctal).replace(/(?<=\?)\?/g, '\\?'),
    choice: (type, key) => `${type}::${pascalOfChoice(key)}`,
    math: (name) => MATH[name] ?? `std::${name}`,
    constantName: (name) => `k${pascalOfConstant(name)}`,
    functionName: same,
    callName: (name) => (unitName || (name === 'Vec3d' && !sharesTypes) ? `${space}::${name}` : name),
    member: (name) => `.${name}`,
    unwrapped: (name) => `->${name}`,
    vector: (parts) => `Vec3d{${parts.join(', ')}}`,
    value: (record, fields) => `${record}{${fields.map(([, value]) => value).join(', ')}}`,
    create: () => '{}',
    numbers: (items) => `{${items.join(', ')}}`,
    length: (list) => `int(${list}.size())`,
    append: (list, item) => `${list}.push_back(${item})`,
    constant: ({ name, type }, value, isLiteral) =>
      `inline ${isLiteral ? 'constexpr' : 'const'} ${typeName(type)} ${name} = ${value};`,
    record: (name, groups) => [
      `struct ${name} {`,
      ...groups.map(
        (group) => `${INDENT}${typeName(group[0]?.type ?? '')} ${group.map(({ name }) => name).join(', ')};`,
      ),
      '};',
    ],
    choices: (type, keys) => [`enum class ${type} { ${keys.map(pascalOfChoice).join(', ')} };`],
    dataRecord: (name, fields) => [
      `struct ${name} {`,
      ...indented(
        fields.flatMap(({ name, type, comment, fallback }) => [
          `// ${comment}`,
          `${typeName(type)} ${name} = ${fallback};`,
        ]),
        INDENT,
      ),
      '};',
    ],
    table: ({ name, record, items }) => [
      `inline const std::map<std::string, ${record}> ${name} = {`,
      ...indented(
        items.flatMap(({ name, values }) => [
          `{${name}, {`,
          ...values.map(([field, value]) => `${INDENT}${value}, // ${field}`),
          '}},',
        ]),
        INDENT,
      ),
      '};',
    ],
    function({ name, parameters, result }, body) {
      const list = parameters.map(
        ({ name, type, fallback, isUsed }) =>
          `${parameterType(type)}${isUsed ? ` ${name}` : ''}${fallback ? ` = ${fallback}` : ''}`,
      );
      return [`inline ${typeName(result)} ${name}(${list.join(', ')}) {`, ...indented(body, INDENT), '}'];
    },
    declare: ({ name, type }, value, changes) =>
      `${changes || /[&\]]$/.test(type) ? '' : 'const '}${typeName(type.replace('&', ''))} ${name} = ${value};`,
    openLoop: ({ name }, count) => [`for (int ${name} = 0; ${name} < ${count}; ++${name}) {`],
    file(body, functions, tables) {
      const uses = (word: string): boolean => body.some((line) => line.includes(word));
      const headers = [
        'cmath',
        ...Object.entries(HEADERS).flatMap(([header, name]) => (uses(`std::${name}`) ? header : [])),
      ];
      const vector = uses('Vec3d') ? ['struct Vec3d {', `${INDENT}double x, y, z;`, '};', ''] : [];
      const types = sharesTypes
        ? ['Vec3d', 'Contact'].filter(
            (name) => vector.length > 0 && (name === 'Vec3d' || body.includes(`struct ${name} {`)),
          )
        : [];
      const lines = [
        ...headers.map((header) => `#include <${header}>`),
        ...['', `namespace ${space} {`, '', ...vector, ...body, '', `} // namespace ${space}`],
        ...(unitName
          ? []
          : ['', ...[...types, ...tables, ...functions].map((name) => `using ${space}::${name};`)]),
      ];
      // A guard around a single export would hide a second one of the same name, which has to be an error.
      const guard = `${snake(space).toUpperCase()}_H`;
      return tables.length > 0 ? [`#ifndef ${guard}`, `#define ${guard}`, '', ...lines, '', '#endif'] : lines;
    },
  };
}
