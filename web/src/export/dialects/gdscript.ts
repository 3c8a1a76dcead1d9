// Keeps to what Godot 4 shares with Godot 3, which is where the tests can run it.
import { type Dialect, pascal, snake, type Unit } from '../dialect.js';

/** A body or an area has these properties, which a variable would shadow. */
const NODE_PROPERTIES = ['position', 'velocity', 'mass'];

const RENAMED: Record<string, string> = { _: '_round', sweep: 'world' };

/** It is pasted into a script, beside the script's own names and other exports', so its names have a prefix. */
export function gdscript({ name: unitName, usualName, flat }: Unit): Dialect {
  const prefix = snake(unitName ?? usualName);
  const className = (record: string): string => pascal(unitName ?? usualName) + record;
  const vector = flat ? 'Vector2' : 'Vector3';
  const types: Record<string, string> = {
    number: 'float',
    int: 'int',
    boolean: 'bool',
    Vector: vector,
    'Vector[]': 'Array',
    State: 'Dictionary',
    Flight: className('Flight'),
  };
  const typed = (name: string, type: string): string => (types[type] ? `${name}: ${types[type]}` : name);
  const publicName = (name: string): string => (unitName ? `${prefix}_${snake(name)}` : snake(name));
  return {
    comment: '#',
    indent: '\t',
    terminator: '',
    close: undefined,
    // Godot 3 and 4 call a function value in different ways, and a method alike.
    invocation: '.sweep',
    words: { '&&': 'and', '||': 'or', '!': 'not ' },
    math: (name) => name,
    constantName: (name) => `${prefix.toUpperCase()}_${name}`,
    functionName: (name, isPublic) => (isPublic ? publicName(name) : `_${prefix}_${snake(name)}`),
    callName: publicName,
    variableName: (name) =>
      NODE_PROPERTIES.includes(name) ? `shot_${name}` : (RENAMED[name] ?? snake(name)),
    member: (name) => `.${snake(name)}`,
    unwrapped: (name) => `.${name}`,
    vector: (parts) =>
      parts.every((part) => part === '0') ? `${vector}.ZERO` : `${vector}(${parts.join(', ')})`,
    value: (_, fields) => `{"${fields.map(([name, value]) => `${name}": ${value}`).join(', "')}}`,
    create: (type) => (type.endsWith('[]') ? '[]' : `${className(type)}.new()`),
    choose: (condition, then, otherwise) => `${then} if ${condition} else ${otherwise}`,
    // Without a point, a whole number would divide as an integer.
    constant: (name, value) => `const ${name} = ${/^-?\d+$/.test(value) ? `${value}.0` : value}`,
    record(name, fields, isPublic) {
      if (isPublic) return [];
      const zeros = fields
        .flat()
        .map(({ name, type }) => `\tvar ${snake(name)} := ${type === 'boolean' ? 'false' : '0.0'}`);
      return [`class ${className(name)}:`, ...zeros];
    },
    openFunction({ name, parameters, result }) {
      const list = parameters.map(
        ({ name, type, fallback, isUsed }) =>
          typed(isUsed ? name : `_${name}`, type) + (fallback ? ` = ${fallback}` : ''),
      );
      const spelt = result ? types[result] : 'void';
      return [`static func ${name}(${list.join(', ')})${spelt ? ` -> ${spelt}` : ''}:`];
    },
    declare: ({ name, type }, value) => `var ${typed(name, type)} = ${value}`,
    update: (target, operator, value) => `${target} ${operator}= ${value}`,
    guard: (condition, statement) => `if ${condition}: ${statement}`,
    openIf: (condition) => [`if ${condition}:`],
    openElse: (condition) => [condition ? `elif ${condition}:` : 'else:'],
    openWhile: (condition) => [`while ${condition}:`],
    openLoop: (index, count) => [`for ${index} in range(${count}):`],
    append: (list, item) => `${list}.append(${item})`,
    file: (body) => body,
  };
}
