// Keeps to what Luau shares with Lua 5.1, which is where the tests can run it.
import { type Dialect, same, type Unit } from '../dialect.js';

export function luau({ name: unitName, usualName, flat }: Unit): Dialect {
  return {
    comment: '--',
    indent: '\t',
    terminator: '',
    close: 'end',
    words: { '&&': 'and', '||': 'or', '!': 'not ', '!=': '~=', null: 'nil' },
    math: (name) => `math.${name.toLowerCase()}`,
    constantName: same,
    functionName: same,
    callName: (name) => `${unitName ?? usualName}.${name}`,
    variableName: same,
    member: (name) => `.${name.length === 1 ? name.toUpperCase() : name}`,
    unwrapped: (name) => `.${name}`,
    vector: (parts) => `Vector${flat ? 2 : 3}.new(${parts.join(', ')})`,
    value: (_, fields) => `{ ${fields.map(([name, value]) => `${name} = ${value}`).join(', ')} }`,
    create: (type) => (type.endsWith('[]') ? '{}' : `new${type}()`),
    choose: (condition, then, otherwise) =>
      `${condition.includes(' or ') ? `(${condition})` : condition} and ${then} or ${otherwise}`,
    constant: (name, value) => `local ${name} = ${value}`,
    record(name, fields, isPublic) {
      if (isPublic) return [];
      const zeros = fields.map((group) =>
        group.map(({ name, type }) => `${name} = ${type === 'boolean' ? 'false' : '0'},`).join(' '),
      );
      return [
        `local function new${name}()`,
        '\treturn {',
        ...zeros.map((line) => `\t\t${line}`),
        '\t}',
        'end',
      ];
    },
    openFunction: ({ name, parameters }) => [
      `local function ${name}(${parameters.map(({ name }) => name).join(', ')})`,
      ...parameters.flatMap(({ name, fallback }) => (fallback ? `\t${name} = ${name} or ${fallback}` : [])),
    ],
    declare: ({ name }, value) => `local ${name} = ${value}`,
    update: (target, operator, value) =>
      `${target} = ${target} ${operator} ${operator !== '+' && / [-+] /.test(value) ? `(${value})` : value}`,
    guard: (condition, statement) => `if ${condition} then ${statement} end`,
    openIf: (condition) => [`if ${condition} then`],
    openElse: (condition) => [condition ? `elseif ${condition} then` : 'else'],
    openWhile: (condition) => [`while ${condition} do`],
    openLoop: (index, count) => [
      index === '_' ? `for _ = 1, ${count} do` : `for ${index} = 0, ${count} - 1 do`,
    ],
    append: (list, item) => `table.insert(${list}, ${item})`,
    file(body, publicNames) {
      const entries = publicNames.map((name) => `${name} = ${name}`);
      const table =
        entries.length > 1
          ? ['return {', ...entries.map((entry) => `\t${entry},`), '}']
          : [`return { ${entries} }`];
      return [...body, '', ...table];
    },
  };
}
