// Turns what cpp/schema prints into the TypeScript that web/src imports as `#generated/...`.

/**
 * @typedef {{key: string, kind: string, items?: string, default?: unknown, since?: number}} Row
 * @typedef {{name: string, public?: boolean, rows?: Row[]}} Struct
 * @typedef {{name: string, public?: boolean, arguments: string[]}} Call
 * @typedef {{structs: Struct[], calls: Call[], shot: Row[], engines: object[], scriptedEngines: object[]}} Schema
 */

/** @param {{name: string, public?: boolean}[]} items */
const publicNames = (items) => items.filter((item) => item.public).map(({ name }) => name);

/** @param {Struct} table */
function tableSource({ name, rows = [] }) {
  const lines = rows.map(({ default: value, ...row }) => {
    const fields = row.items ? `, fields: ${row.items}` : '';
    return `  ${row.key}: { ${JSON.stringify(row).slice(1, -1)}, default: ${JSON.stringify(value)}${fields} },`;
  });
  return `const ${name}: Rows<Core.${name}> = {\n${lines.join('\n')}\n};`;
}

/** @param {Schema} schema */
function schemaSource({ structs, calls, engines, scriptedEngines }) {
  const tables = structs.filter(({ rows }) => rows);
  const callList = (/** @type {boolean} */ isPublic) =>
    JSON.stringify(
      Object.fromEntries(
        calls.filter((call) => !!call.public === isPublic).map((call) => [call.name, call.arguments]),
      ),
    );
  return `import type { EngineProfile } from '../../web/src/core/engine-profile.js';
import type { Rows } from '../../web/src/core/row.js';
import type * as Core from '#generated/hitlab-wasm.js';

${tables.map(tableSource).join('\n')}
export const tables = { ${tables.map(({ name }) => name).join(', ')} };
export const publicTables = ${JSON.stringify(publicNames(tables))} as const;
export const CALLS = ${callList(true)} as const;
export const PAGE_CALLS = ${callList(false)} as const;
export const engines: readonly [EngineProfile, ...EngineProfile[]] = ${JSON.stringify(engines)};
export const scriptedEngines: typeof engines = ${JSON.stringify(scriptedEngines)};
`;
}

/**
 * Each field with its place in a row of numbers, and the length of that row.
 * @param {Row[]} rows
 */
function packedLayout(rows) {
  let length = 0;
  const fields = rows.map(({ key, kind }) => {
    const at = length;
    length += kind === 'vector' ? 3 : 1;
    return { key, at, isVector: kind === 'vector' };
  });
  return { fields, length };
}

/** @param {Schema} schema */
function packedSource({ structs, shot }) {
  const input = packedLayout(structs.find(({ name }) => name === 'AimInput')?.rows ?? []);
  const output = packedLayout(shot);
  const number = (/** @type {number} */ at) => `numbers[start + ${at}]!`;
  const fields = output.fields.map(
    ({ key, at, isVector }) =>
      `    ${key}: ${isVector ? `[${[at, at + 1, at + 2].map(number).join(', ')}]` : number(at)},`,
  );
  return `import type { Shot } from '#generated/hitlab-wasm.js';

export const INPUT_OFFSETS = { ${input.fields.map(({ key, at }) => `${key}: ${at}`).join(', ')} };
export const INPUT_LENGTH = ${input.length};

export function unpackShot(numbers: Float64Array, index: number): Shot {
  const start = index * ${output.length};
  return {
${fields.join('\n')}
  };
}
`;
}

/**
 * The source of each module, by its file's name.
 * @param {Schema} schema
 */
export function generatedModules(schema) {
  const names = ['Vec3', 'Quaternion', ...publicNames(schema.structs)];
  const inputs = publicNames(schema.structs.filter(({ rows }) => rows));
  const later = schema.structs.map(({ name, rows = [] }) => [
    name,
    rows.flatMap((row) => (row.since ? row.key : [])),
  ]);
  return {
    'later-fields.json': JSON.stringify(Object.fromEntries(later)),
    'schema.ts': schemaSource(schema),
    'packed-aim.ts': packedSource(schema),
    'public-types.ts': `export type { ${names.join(', ')} } from '#generated/hitlab-wasm.js';
export type InputName = ${inputs.map((name) => `'${name}'`).join(' | ')};
`,
  };
}
