import { existsSync, readFileSync } from 'node:fs';
import * as api from 'hitlab';
import { describe, expect, test } from 'vitest';
import { tables } from '../../web/src/core/tables.js';
import { argumentsToday, CORRECTED_ROWS, comparable } from '../released/corrections.mjs';
import { signaturesIn } from '../released/export-surface.mjs';
import { RELEASES, recorded } from '../released/releases.js';
import { expectToContain, lab } from './support.js';

const CALLS = {
  ...lab,
  runSheet: (...args) => api.runSheet(lab, ...args),
  readFlightLog: api.readFlightLog,
};

describe.each(RELEASES)('what %s released', (release) => {
  const cases = recorded(release, 'answers.jsonl');

  test.each([...new Set(cases.map(({ call }) => call))])('%s gives the same answers', (name) => {
    for (const each of cases.filter(({ call }) => call === name)) {
      const actual = CALLS[name](...argumentsToday(release, name, each.args));
      expectToContain(
        ...comparable(each, actual, lab.engines),
        1e-6,
        `${name}(${JSON.stringify(each.args)})`,
      );
    }
  });

  test('every parameter and engine is there, with its default, limits and choices', () => {
    for (const { table, row } of recorded(release, 'tables.jsonl')) {
      const { choices = [], ...rest } = row;
      const current = (table === 'engines' ? lab.engines : lab.parameters[table]).find(
        ({ key }) => key === row.key,
      );
      expect(current, `${table}.${row.key}`).toMatchObject({
        ...rest,
        ...CORRECTED_ROWS[`${table}.${row.key}`],
      });
      expect(current.choices?.slice(0, choices.length) ?? []).toEqual(choices);
    }
  });

  test('every exported name, entry point and npm script is there', () => {
    const [{ values, members, scripts, exports }] = recorded(release, 'names.jsonl');
    const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
    expect(Object.keys(api)).toEqual(expect.arrayContaining(values));
    expect(Object.keys(lab)).toEqual(expect.arrayContaining(members));
    expect(manifest.exports).toMatchObject(exports);
    expect(scripts.filter((name) => !existsSync(manifest.scripts[name]?.split(' ')[1]))).toEqual([]);
  });
});

test('each row that joined a released table says in which release', () => {
  const released = RELEASES.map((release) => recorded(release, 'tables.jsonl'));
  const firstWith = (matches) =>
    released.findIndex((entries) => entries.some(matches)) + 1 || released.length + 1;
  for (const [name, rows] of Object.entries(lab.parameters)) {
    const tableSince = firstWith(({ table }) => table === name);
    for (const { key } of rows) {
      const since = firstWith(({ table, row }) => table === name && row.key === key);
      if (since > tableSince) expect(tables[name][key].since, `${name}.${key}`).toBe(since);
    }
  }
});

test.each(RELEASES.flatMap((release) => recorded(release, 'exports.jsonl')))(
  'exported $calculator code keeps its functions and their signatures',
  ({ calculator, input, signatures }) => {
    const { source } = api.exportCode(lab, calculator, input, 'typescript');
    expect(signaturesIn(source)).toEqual(expect.arrayContaining(signatures));
  },
);

test.each([
  ['impact', /impact_?impulse\(/i],
  ['explosion', /explosion_?damage\(/i],
  ['aim', /launch_?velocity\(/i],
])('exported %s code keeps its function in every language', (calculator, name) => {
  for (const language of ['csharp', 'gdscript', 'luau', 'cpp', 'typescript']) {
    const { source } = api.exportCode(lab, calculator, {}, language);
    expect(source.slice(source.indexOf('\n\n'))).toMatch(name);
  }
});
