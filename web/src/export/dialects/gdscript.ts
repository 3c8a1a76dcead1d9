import { type Dialect, EQUALITY, plainNumber, type Unit } from '../dialect.js';
import { hexOf, indented, pascal, pascalOfChoice, quoted, same, snake } from '../words.js';

/** A node has these properties, which a variable of a script on it would shadow. */
const NODE_PROPERTIES = ['position', 'velocity', 'mass'];
/** These take and give any type unless they end in f. */
const HAS_FLOAT_FORM = ['abs', 'ceil', 'floor', 'max', 'min'];
/** These results have always been dictionaries, and a `Sweep` an object with a method. */
const UNTYPED: Record<string, string> = { State: 'Dictionary', Sweep: 'Object' };

const choiceName = (key: string): string => snake(pascalOfChoice(key)).toUpperCase();

export function gdscript({ name: unitName, usualName, flat }: Unit): Dialect {
  // Godot's class names are global, and a game is likely to have a Weapon or an Explosion of its own.
  const className = unitName ? pascal(unitName) : `Hitlab${usualName}`;
  const vector = flat ? 'Vector2' : 'Vector3';
  const types: Record<string, string> = {
    ...UNTYPED,
    ...{ number: 'float', int: 'int', boolean: 'bool', string: 'String', void: 'void' },
    'number[]': 'PackedFloat64Array',
    Vector: vector,
    'Vector[]': `Array[${vector}]`,
  };
  const typeName = (type: string): string =>
    types[type] ?? (type.endsWith('?') ? 'Variant' : pascal(unitName ?? usualName) + type.replace('&', ''));
  const publicName = (name: string): string => (unitName ? `${snake(unitName)}_${snake(name)}` : snake(name));
  return {
    comment: '#',
    docComment: '##',
    indent: '\t',
    terminator: '',
    close: undefined,
    words: { ...EQUALITY, '&&': 'and', '||': 'or', '!': 'not ', Infinity: 'INF' },
    // Without a point, a whole number would divide as an integer.
    number: (value, isCount) => plainNumber(value).replace(/^-?\d+$/, isCount ? '$&' : '$&.0'),
    text: (value) => quoted(value, (character) => `\\U${hexOf(character, 6)}`),
    choice: (type, key) => `${typeName(type)}.${choiceName(key)}`,
    math: (name) => (HAS_FLOAT_FORM.includes(name) ? `${name}f` : name),
    constantName: same,
    functionName: (name, isPublic) => (isPublic ? publicName(name) : `_${snake(name)}`),
    callName: (name) => `${className}.${publicName(name)}`,
    variableName: (name) =>
      NODE_PROPERTIES.includes(name) ? `shot_${name}` : name === 'sweep' ? 'world' : snake(name),
    member: (name) => `.${snake(name)}`,
    unwrapped: (name) => `.${name}`,
    sweep: (name) => `${name}.sweep`,
    vector: (parts) =>
      parts.every((part) => Number(part) === 0) ? `${vector}.ZERO` : `${vector}(${parts.join(', ')})`,
    value: (_, fields) => `{${fields.map(([name, value]) => `"${name}": ${value}`).join(', ')}}`,
    create: (type) => (type.endsWith('[]') ? '[]' : `${typeName(type)}.new()`),
    numbers: (items) => `[${items.join(', ')}]`,
    item: (list, index) => `${list}[${index}]`,
    length: (list) => `${list}.size()`,
    append: (list, item) => `${list}.append(${item})`,
    choose: (condition, consequent, alternate) => `${consequent} if ${condition} else ${alternate}`,
    constant: ({ name, type }, value) => `const ${name}: ${typeName(type)} = ${value}`,
    record(name, groups, isPublic) {
      const fields = groups
        .flat()
        .map(
          ({ name, type }) =>
            `\tvar ${snake(name)}: ${typeName(type)} = ${type === 'boolean' ? 'false' : '0.0'}`,
        );
      return isPublic ? [] : [`class ${typeName(name)}:`, ...fields];
    },
    choices: (type, keys) => [`enum ${typeName(type)} { ${keys.map(choiceName).join(', ')} }`],
    dataRecord: (name, fields) => [
      `class ${typeName(name)}:`,
      ...indented(
        [
          ...fields.flatMap(({ name, type, comment, fallback }) => [
            `## ${comment}`,
            `var ${snake(name)}: ${typeName(type)} = ${fallback}`,
          ]),
          '',
          'func _init(values: Dictionary = {}) -> void:',
          '\tfor key: String in values:',
          '\t\tif not key in self: push_error("There is no field called %s." % key)',
          '\t\tset(key, values[key])',
        ],
        '\t',
      ),
    ],
    table: ({ name, record, items }) => [
      `static var ${name}: Dictionary[String, ${typeName(record)}] = {`,
      ...indented(
        items.flatMap(({ name, values }) => [
          `${name}: ${typeName(record)}.new({`,
          ...values.map(([field, value]) => `\t"${snake(field)}": ${value},`),
          '}),',
        ]),
        '\t',
      ),
      '}',
    ],
    function({ name, parameters, result }, body) {
      const list = parameters.map(
        ({ name, type, fallback, isUsed }) =>
          `${isUsed ? '' : '_'}${name}: ${typeName(type)}${fallback ? ` = ${fallback}` : ''}`,
      );
      return [`static func ${name}(${list.join(', ')}) -> ${typeName(result)}:`, ...indented(body, '\t')];
    },
    declare: ({ name, type }, value) => `var ${name}: ${typeName(type)} = ${value}`,
    guard: (condition, statement) => `if ${condition}: ${statement}`,
    openIf: (condition) => [`if ${condition}:`],
    openElse: (condition) => [condition ? `elif ${condition}:` : 'else:'],
    openWhile: (condition) => [`while ${condition}:`],
    openLoop: ({ name, isUsed }, count, isWhole) => [
      `for ${isUsed ? '' : '_'}${name} in range(${isWhole ? count : `int(${count})`}):`,
    ],
    file: (body) => [`class_name ${className}`, '', ...body],
  };
}
