import { C_FAMILY, type Dialect, indented, pascal, pascalOfConstant, type Unit } from '../dialect.js';

const INDENT = '    ';

export function csharp({ name: unitName, usualName, flat, isGodot }: Unit): Dialect {
  const className = unitName ?? usualName;
  const vector = flat ? 'Vector2' : 'Vector3';
  const types: Record<string, string> = {
    number: 'double',
    boolean: 'bool',
    Vector: vector,
    Sweep: `Func<${vector}, ${vector}, Contact?>`,
  };
  const typeName = (type: string): string =>
    type.replace(/\w+/, (name) => types[name] ?? name).replace(/(\w+)\[\]/, 'List<$1>');
  const single = (part: string): string => (/^[\w.]+$/.test(part) ? `(float)${part}` : `(float)(${part})`);
  return {
    ...C_FAMILY,
    indent: INDENT,
    widening: '(double)',
    words: {},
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
    constant: (name, value, isNumber) =>
      `${isNumber ? 'const' : 'static readonly'} double ${name} = ${value};`,
    record: (name, fields, isPublic) => [
      `${isPublic ? 'public ' : ''}struct ${name}`,
      '{',
      ...fields.map(
        (group) =>
          `${INDENT}public ${typeName(group[0]?.type ?? '')} ${group.map(({ name }) => pascal(name)).join(', ')};`,
      ),
      '}',
    ],
    openFunction({ name, isPublic, parameters, result = 'void' }) {
      const list = parameters.map(
        ({ name, type, fallback }) =>
          `${type === 'Flight' ? 'ref ' : ''}${typeName(type)} ${name}${fallback ? ` = ${fallback}` : ''}`,
      );
      return [`${isPublic ? 'public ' : ''}static ${typeName(result)} ${name}(${list.join(', ')})`, '{'];
    },
    declare: ({ name, type }, value) => `${typeName(type)} ${name} = ${value};`,
    openIf: (condition) => [`if (${condition})`, '{'],
    openElse: (condition) => ['}', condition ? `else if (${condition})` : 'else', '{'],
    openWhile: (condition) => [`while (${condition})`, '{'],
    openLoop: (index, count) => [`for (int ${index} = 0; ${index} < ${count}; ${index}++)`, '{'],
    append: (list, item) => `${list}.Add(${item});`,
    file(body) {
      const uses = (word: string): boolean => body.some((line) => line.includes(word));
      return [
        'using System;',
        ...(uses('List<') ? ['using System.Collections.Generic;'] : []),
        ...(uses(vector) ? [`using ${isGodot ? 'Godot' : 'UnityEngine'};`] : []),
        ...['', `public static class ${className}`, '{', ...indented(body, INDENT), '}'],
      ];
    },
  };
}
