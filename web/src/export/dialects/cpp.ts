import { C_FAMILY, type Dialect, pascalOfConstant, same, type Unit } from '../dialect.js';

const TYPES: Record<string, string> = {
  number: 'double',
  boolean: 'bool',
  Vector: 'Vec3d',
  Sweep: 'const std::function<Contact?(Vec3d, Vec3d)>&',
};
// std::min and std::max want equal types, and clash with macros on Windows.
const MATH: Record<string, string> = { min: 'std::fmin', max: 'std::fmax', PI: 'std::acos(-1.0)' };

const typeName = (type: string): string =>
  type
    .replace(/\w+/, (name) => TYPES[name] ?? name)
    .replace(/(\w+)\?/, 'std::optional<$1>')
    .replace(/(\w+)\[\]/, 'std::vector<$1>');

export function cpp({ name: unitName, usualName }: Unit): Dialect {
  const space = unitName ?? `Hitlab${usualName}`;
  return {
    ...C_FAMILY,
    indent: '  ',
    words: { null: 'std::nullopt' },
    math: (name) => MATH[name] ?? `std::${name}`,
    constantName: (name) => `k${pascalOfConstant(name)}`,
    functionName: same,
    callName: (name) => (unitName || (name === 'Vec3d' && usualName !== 'Aim') ? `${space}::${name}` : name),
    member: (name) => `.${name}`,
    unwrapped: (name) => `->${name}`,
    vector: (parts) => `Vec3d{${parts.join(', ')}}`,
    value: (record, fields) => `${record}{${fields.map(([, value]) => value).join(', ')}}`,
    create: () => '{}',
    constant: (name, value, isNumber) =>
      `inline ${isNumber ? 'constexpr' : 'const'} double ${name} = ${value};`,
    record: (name, fields) => [
      `struct ${name} {`,
      ...fields.map(
        (group) => `  ${typeName(group[0]?.type ?? '')} ${group.map(({ name }) => name).join(', ')};`,
      ),
      '};',
    ],
    openFunction({ name, parameters, result = 'void' }) {
      const list = parameters.map(({ name, type, fallback, isUsed }) => {
        const spelt = `${typeName(type)}${type === 'Flight' ? '&' : ''}`;
        return `${spelt}${isUsed ? ` ${name}` : ''}${fallback ? ` = ${fallback}` : ''}`;
      });
      return [`inline ${typeName(result)} ${name}(${list.join(', ')}) {`];
    },
    declare: ({ name, type }, value, changes) =>
      `${changes ? '' : 'const '}${typeName(type)} ${name} = ${value};`,
    openLoop: (index, count) => [`for (int ${index} = 0; ${index} < ${count}; ++${index}) {`],
    append: (list, item) => `${list}.push_back(${item});`,
    file(body, publicNames) {
      const uses = (word: string): boolean => body.some((line) => line.includes(word));
      const headers = [
        'cmath',
        ...['functional', 'optional', 'vector'].filter((header) =>
          uses(`std::${header.replace('functional', 'function')}`),
        ),
      ];
      const vector = uses('Vec3d') ? ['struct Vec3d {', '  double x, y, z;', '};', ''] : [];
      // Only one export without a name may have a Vec3d of its own in the global namespace.
      const types = usualName === 'Aim' ? ['Vec3d', 'Contact'].filter(uses) : [];
      const names = [...types, ...publicNames];
      return [
        ...headers.map((header) => `#include <${header}>`),
        ...['', `namespace ${space} {`, '', ...vector, ...body, '', `} // namespace ${space}`],
        ...(unitName ? [] : ['', ...names.map((name) => `using ${space}::${name};`)]),
      ];
    },
  };
}
