import { type Dialect, plainNumber, type Unit, zeroOf } from '../dialect.js';
import { hexOf, indented, quoted, same } from '../words.js';

export function luau({ name: unitName, usualName, flat }: Unit): Dialect {
  const vector = flat ? 'Vector2' : 'Vector3';
  const types: Record<string, string> = {
    int: 'number',
    'number[]': '{ number }',
    Vector: vector,
    'Vector?': `${vector}?`,
    'Vector[]': `{ ${vector} }`,
    Sweep: `(${vector}, ${vector}) -> Contact?`,
  };
  const typeName = (type: string): string => types[type] ?? type.replace('&', '');
  return {
    comment: '--',
    indent: '\t',
    terminator: '',
    close: 'end',
    words: {
      '&&': 'and',
      '||': 'or',
      '!': 'not ',
      '===': '==',
      '!==': '~=',
      null: 'nil',
      Infinity: 'math.huge',
    },
    number: plainNumber,
    text: (value) => quoted(value, (character) => `\\u{${hexOf(character)}}`),
    choice: (_, key) => `"${key}"`,
    math: (name) => `math.${name.toLowerCase()}`,
    constantName: same,
    functionName: same,
    callName: (name) => `${unitName ?? usualName}.${name}`,
    variableName: same,
    member: (name) => `.${name.length === 1 ? name.toUpperCase() : name}`,
    unwrapped: (name) => `.${name}`,
    vector: (parts) => `${vector}.new(${parts.join(', ')})`,
    value: (_, fields) => `{ ${fields.map(([name, value]) => `${name} = ${value}`).join(', ')} }`,
    create: (type) => (type.endsWith('[]') ? '{}' : `new${typeName(type)}()`),
    numbers: (items) => (items.length > 0 ? `{ ${items.join(', ')} }` : '{}'),
    item: (list, index) =>
      `${list}[${index.replace(/^(.*? \+ )?(\d+)$|^.*$/, (all, start = '', last) => (last ? `${start}${Number(last) + 1}` : `${all} + 1`))}]`,
    length: (list) => `#${list}`,
    append: (list, item) => `table.insert(${list}, ${item})`,
    choose: (condition, consequent, alternate) =>
      `if ${condition} then ${consequent} else${alternate.startsWith('if ') ? '' : ' '}${alternate}`,
    constant: ({ name }, value) => `local ${name} = ${value}`,
    record(name, groups, isPublic) {
      if (isPublic)
        return [
          `export type ${name} = { ${groups
            .flat()
            .map(({ name, type }) => `${name}: ${typeName(type)}`)
            .join(', ')} }`,
        ];
      const zeros = groups.map(
        (group) => `\t\t${group.map(({ name, type }) => `${name} = ${zeroOf(type)},`).join(' ')}`,
      );
      return [
        `local function new${name}()`,
        '\treturn {',
        ...zeros,
        '\t}',
        'end',
        `type ${name} = typeof(new${name}())`,
      ];
    },
    choices: (type, keys) => [`export type ${type} = ${keys.map((key) => `"${key}"`).join(' | ')}`],
    dataRecord: (name, fields) => [
      `export type ${name} = {`,
      ...indented(
        fields.flatMap(({ name, type, comment }) => [`-- ${comment}`, `${name}: ${typeName(type)},`]),
        '\t',
      ),
      '}',
    ],
    table: ({ name, record, items }) => [
      `local ${name}: { [string]: ${record} } = {`,
      ...indented(
        items.flatMap(({ name, values }) => [
          `[${name}] = {`,
          ...values.map(([field, value]) => `\t${field} = ${value},`),
          '},',
        ]),
        '\t',
      ),
      '}',
    ],
    function({ name, parameters, result }, body) {
      const list = parameters.map(
        ({ name, type, fallback }) => `${name}: ${typeName(type)}${fallback ? '?' : ''}`,
      );
      // A new local has the type without nil, which the parameter itself would keep.
      const defaults = parameters.flatMap(({ name, fallback, isUsed }) =>
        fallback && isUsed ? `local ${name} = ${name} or ${fallback}` : [],
      );
      return [
        `local function ${name}(${list.join(', ')})${result === 'void' ? '' : `: ${typeName(result)}`}`,
        ...indented([...defaults, ...body], '\t'),
        'end',
      ];
    },
    declare: ({ name, type }, value) =>
      `local ${name}${type === 'Vector[]' || type === 'State' ? `: ${typeName(type)}` : ''} = ${value}`,
    guard: (condition, statement) => `if ${condition} then ${statement} end`,
    openIf: (condition) => [`if ${condition} then`],
    openElse: (condition) => [condition ? `elseif ${condition} then` : 'else'],
    openWhile: (condition) => [`while ${condition} do`],
    openLoop: ({ name, isUsed }, count) => [
      isUsed ? `for ${name} = 0, ${count} - 1 do` : `for _ = 1, ${count} do`,
    ],
    file(body, functions, tables) {
      const entries = [...tables, ...functions].map((name) => `${name} = ${name}`);
      const module =
        entries.length > 1
          ? ['return {', ...entries.map((entry) => `\t${entry},`), '}']
          : [`return { ${entries} }`];
      return ['--!strict', '', ...body, '', ...module];
    },
  };
}
