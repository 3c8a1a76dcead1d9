// Every result is a struct and every field has a value, so the code is the same with nullable references on or off.
import { C_FAMILY, type Dialect, EQUALITY, type Unit } from '../dialect.js';
import { hexOf, indented, pascal, pascalOfChoice, pascalOfConstant, quoted } from '../words.js';

const INDENT = '    ';

const braced = (opening: string, lines: string[], ending = '}'): string[] => [
  opening,
  '{',
  ...indented(lines, INDENT),
  ending,
];
const single = (part: string): string => {
  if (/^-?[\d.]+(e-?\d+)?$/.test(part)) return `${part}f`;
  return /^-?[\w.]+$/.test(part) ? `(float)${part.replace(/^-.*/, '($&)')}` : `(float)(${part})`;
};

export function csharp({ name: unitName, usualName, flat, isGodot }: Unit): Dialect {
  const className = unitName ?? usualName;
  const vector = flat ? 'Vector2' : 'Vector3';
  const types: Record<string, string> = {
    number: 'double',
    boolean: 'bool',
    'number[]': 'double[]',
    Vector: vector,
    'Vector?': `${vector}?`,
    'Vector[]': `List<${vector}>`,
    Sweep: `Func<${vector}, ${vector}, Contact?>`,
  };
  const typeName = (type: string): string => types[type] ?? type.replace('&', '');
  return {
    ...C_FAMILY,
    indent: INDENT,
    widened: (value) => `(double)${value}`,
    hasFloatVectors: true,
    words: { ...EQUALITY, Infinity: 'double.PositiveInfinity' },
    text: (value) =>
      quoted(value, (character) =>
        character.length > 1 ? `\\U${hexOf(character, 8)}` : `\\u${hexOf(character, 4)}`,
      ),
    choice: (type, key) => `${type}.${pascalOfChoice(key)}`,
    math: (name) => `Math.${name === 'ceil' ? 'Ceiling' : pascal(name)}`,
    constantName: pascalOfConstant,
    functionName: pascal,
    callName: (name) => `${className}.${pascal(name)}`,
    member: (name) => `.${name.length === 1 && !isGodot ? name : pascal(name)}`,
    unwrapped: (name) => `.Value.${pascal(name)}`,
    // The solver's state is a struct, so that aiming makes no garbage.
    byReference: (name) => `ref ${name}`,
    vector: (parts) =>
      parts.every((part) => part === '0')
        ? `default(${vector})`
        : `new ${vector}(${parts.map(single).join(', ')})`,
    value: (record, fields) =>
      `new ${record} { ${fields.map(([name, value]) => `${pascal(name)} = ${value}`).join(', ')} }`,
    create: (type) => `new ${typeName(type)}()`,
    numbers: (items) => (items.length > 0 ? `new double[] { ${items.join(', ')} }` : 'Array.Empty<double>()'),
    length: (list) => `${list}.Length`,
    append: (list, item) => `${list}.Add(${item})`,
    constant: ({ name, type }, value, isLiteral) =>
      `${isLiteral ? 'const' : 'static readonly'} ${typeName(type)} ${name} = ${value};`,
    record: (name, groups, isPublic) =>
      braced(
        `${isPublic ? 'public ' : ''}struct ${name}`,
        groups.map(
          (group) =>
            `public ${typeName(group[0]?.type ?? '')} ${group.map(({ name }) => pascal(name)).join(', ')};`,
        ),
      ),
    choices: (type, keys) => [`public enum ${type} { ${keys.map(pascalOfChoice).join(', ')} }`],
    dataRecord: (name, fields) => [
      '[Serializable]',
      ...braced(
        `public sealed class ${name}`,
        fields.flatMap(({ name, type, comment, fallback }) => [
          `// ${comment}`,
          `public ${typeName(type)} ${pascal(name)} = ${fallback};`,
        ]),
      ),
    ],
    table: ({ name, record, items }) =>
      braced(
        `public static readonly Dictionary<string, ${record}> ${pascal(name)} = new Dictionary<string, ${record}>`,
        items.flatMap(({ name, values }) =>
          braced(
            `[${name}] = new ${record}`,
            values.map(([field, value]) => `${pascal(field)} = ${value},`),
            '},',
          ),
        ),
        '};',
      ),
    function({ name, isPublic, parameters, result }, body) {
      const list = parameters.map(
        ({ name, type, fallback }) =>
          `${type.endsWith('&') ? 'ref ' : ''}${typeName(type)} ${name}${fallback ? ` = ${fallback}` : ''}`,
      );
      return braced(
        `${isPublic ? 'public ' : ''}static ${typeName(result)} ${name}(${list.join(', ')})`,
        body,
      );
    },
    declare: ({ name, type }, value) => `${typeName(type)} ${name} = ${value};`,
    openIf: (condition) => [`if (${condition})`, '{'],
    openElse: (condition) => ['}', condition ? `else if (${condition})` : 'else', '{'],
    openWhile: (condition) => [`while (${condition})`, '{'],
    openLoop: ({ name }, count) => [`for (int ${name} = 0; ${name} < ${count}; ${name}++)`, '{'],
    file(body) {
      const uses = (word: RegExp): boolean => body.some((line) => word.test(line));
      return [
        'using System;',
        ...(uses(/List<|Dictionary</) ? ['using System.Collections.Generic;'] : []),
        ...(uses(/Vector[23]/) ? [`using ${isGodot ? 'Godot' : 'UnityEngine'};`] : []),
        '',
        ...braced(`public static class ${className}`, body),
      ];
    },
  };
}
