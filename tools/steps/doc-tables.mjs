import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { distDir, rootDir } from '../lib/paths.mjs';

/** @typedef {Record<string, any>} Row A parameter or an engine, as the built package describes it. */

/** @param {string[][]} rows */
function markdownTable([header = [], ...body]) {
  return [header, header.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** @param {number} value */
function bound(value) {
  return Math.abs(value) >= 1e6 || (value !== 0 && Math.abs(value) < 1e-3)
    ? value.toExponential().replace('+', '')
    : String(value);
}

/** @param {Row} row */
function allowed({ key: name, kind, choices, min, max, items }) {
  if (name === 'engine') return 'an [engine](engines.md#profiles)';
  if (kind === 'record') return `an \`${items}\``;
  if (choices) return choices.map((/** @type {Row} */ { key }) => `\`${key}\``).join(', ');
  if (kind === 'text') return `up to ${max} characters`;
  if (kind === 'list') return `up to ${max} of \`${items}\``;
  return `${{ vector: '[x, y, z], each ', integer: 'whole, ' }[String(kind)] ?? ''}${bound(min)} to ${bound(max)}`;
}

/** @param {Row[]} rows */
function parameterTable(rows) {
  const cells = rows.map((row) => [
    `\`${row.key}\``,
    row.unit,
    allowed(row),
    row.default === undefined ? '' : `\`${JSON.stringify(row.default)}\``,
    row.help,
  ]);
  return markdownTable([['Field', 'Unit', 'Allowed', 'Default', 'Meaning'], ...cells]);
}

/** @param {Row[]} engines */
function engineTable(engines) {
  /** @type {Record<string, string>} */
  const factors = {
    none: '1',
    exponential: 'exp(-ct)',
    reciprocal: '1/(1+ch)',
    linear: '1-ch',
    'share-per-second': '(1-c)^h',
    'share-per-tick': '1-c',
    'linear-per-frame': '1-60ch',
    'kept-per-second': 'c^h',
  };
  const cells = engines.map((engine) => [
    `\`${engine.key}\``,
    `${engine.order.replaceAll('-', ' ')}${engine.subSteps > 1 ? ` (${engine.subSteps} sub-steps)` : ''}`,
    factors[engine.dampingRule],
    engine.damping,
    engine.order === 'continuous' ? '' : engine.tickRate,
    engine.gravity,
    `${engine.dimensions}D, ${engine.up} up, ${engine.unit}${engine.leftHanded ? ', left-handed' : ''}`,
    engine.stepCap ? `${engine.stepCap} a tick` : (engine.speedCap ?? ''),
  ]);
  return markdownTable([
    ['`engine`', 'Order in a tick', 'k', 'Damping c', 'Hz', 'Gravity', 'Axes', 'Speed cap'],
    ...cells,
  ]);
}

/** @param {Row[]} engines */
function evidenceTable(engines) {
  return markdownTable([
    ['Engine', 'Evidence', 'Notes'],
    ...engines.map(({ label, evidence, note }) => [label, evidence, note]),
  ]);
}

/** Each page of the manual, as it is and as it would be with its `<!-- table: Name -->` blocks up to date. */
export async function docPages() {
  const { load } = await import(pathToFileURL(path.join(distDir, 'index.js')).href);
  const { parameters, engines } = await load();
  /** @param {string} name */
  const table = (name) => {
    if (name === 'engines') return engineTable(engines);
    return name === 'evidence' ? evidenceTable(engines) : parameterTable(parameters[name]);
  };
  const folder = path.join(rootDir, 'docs');
  return readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => {
      const file = path.join(folder, name);
      const current = readFileSync(file, 'utf8');
      const wanted = current.replace(
        /(<!-- table: (\w+) -->).*?(<!-- end -->)/gs,
        (_, start, key, end) => `${start}\n${table(key)}\n${end}`,
      );
      return { file, current, wanted };
    });
}
