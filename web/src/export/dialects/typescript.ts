import { C_FAMILY, type Dialect, same, type Unit } from '../dialect.js';

const TYPES: Record<string, string> = {
  int: 'number',
  Vector: 'Vec3',
  Sweep: '(start: Vec3, move: Vec3) => Contact?',
};
const PARTS: Record<string, string> = { x: '[0]', y: '[1]', z: '[2]' };

const typeName = (type: string): string =>
  type.replace(/\w+/, (name) => TYPES[name] ?? name).replace('?', ' | null');

export function typescript({ name: unitName }: Unit): Dialect {
  return {
    ...C_FAMILY,
    indent: '  ',
    words: { '==': '===', '!=': '!==' },
    math: (name) => `Math.${name}`,
    constantName: same,
    functionName: same,
    callName: (name) => (unitName ? `${unitName}.${name}` : name),
    member: (name) => PARTS[name] ?? `.${name}`,
    unwrapped: (name) => `.${name}`,
    vector: (parts) => `[${parts.join(', ')}]`,
    value: (_, fields) =>
      `{ ${fields.map(([name, value]) => (name === value ? name : `${name}: ${value}`)).join(', ')} }`,
    create: (type) => (type.endsWith('[]') ? '[]' : `new ${type}()`),
    constant: (name, value) => `const ${name} = ${value};`,
    record: (name, fields, isPublic) => [
      isPublic ? `export interface ${name} {` : `class ${name} {`,
      ...fields.map((group) => {
        const spelt = group.map(({ name, type }) =>
          isPublic ? `${name}: ${typeName(type)};` : `${name} = ${type === 'boolean' ? 'false' : '0'};`,
        );
        return `  ${spelt.join(' ')}`;
      }),
      '}',
    ],
    openFunction({ name, isPublic, parameters, result = 'void' }) {
      const list = parameters.map(({ name, type, fallback, isUsed }) => {
        const spelt = type === 'Vector' ? 'Readonly<Vec3>' : typeName(type);
        return `${isUsed ? '' : '_'}${name}: ${spelt}${fallback ? ` = ${fallback}` : ''}`;
      });
      return [`${isPublic ? 'export ' : ''}function ${name}(${list.join(', ')}): ${typeName(result)} {`];
    },
    declare: ({ name, type }, value, changes) =>
      `${changes ? 'let' : 'const'} ${name}${type.startsWith('Vector') ? `: ${typeName(type)}` : ''} = ${value};`,
    openLoop: (index, count) => [`for (let ${index} = 0; ${index} < ${count}; ${index}++) {`],
    append: (list, item) => `${list}.push(${item});`,
    file: (body) =>
      body.some((line) => line.includes('Vec3'))
        ? ['export type Vec3 = [number, number, number];', '', ...body]
        : body,
  };
}
