import fc from 'fast-check';
import { runSheet } from 'hitlab';
import { expect, test } from 'vitest';
import { CALCULATORS } from '../../web/src/calculators/registry.js';
import { pageRow } from '../../web/src/core/declare.js';
import { loadPageLab } from '../../web/src/core/lab.js';
import { rowList } from '../../web/src/core/row.js';
import { isRead } from '../../web/src/core/settings.js';
import { tables } from '../../web/src/core/tables.js';
import { Calculation } from '../../web/src/document/calculation.js';
import { OpenProject } from '../../web/src/project/open-project.js';
import { emptyProject } from '../../web/src/project/project.js';
import { stateOf } from '../../web/src/project/state.js';
import { readFormat1 } from '../../web/src/text/link-format-1.js';
import { readValue } from '../../web/src/text/value-codec.js';
import { writeFormat1 } from './format-1.js';
import { forAll } from './properties.js';
import { lab } from './support.js';
import { usualArguments } from './usual-inputs.mjs';

const pageLab = await loadPageLab();

test('every “read when” names a setting and choices that exist', () => {
  for (const rows of [...Object.values(tables), ...CALCULATORS.map((calculator) => calculator.rows)]) {
    for (const { key, choices } of rowList(rows).flatMap(({ readWhen = [] }) => readWhen)) {
      const known =
        rows[key]?.choices.map((choice) => choice.key) ?? lab.engines.map((engine) => String(engine[key]));
      expect(known, key).toEqual(expect.arrayContaining([...choices]));
    }
  }
});

test.each([
  ['explosion', 'ExplosionInput'],
  ['aim', 'AimInput'],
])('an input of %s that is not read changes no answer', { timeout: 120_000 }, (call, table) => {
  // A 2D engine's yaw is not shown, and a warning may name what is ignored.
  const figures = (result) =>
    JSON.stringify(result, (key, value) => (key === 'yaw' || key === 'warnings' ? undefined : value));
  let compared = 0;
  for (const [given] of usualArguments(lab, [table], 300)) {
    const values = Object.fromEntries(
      rowList(tables[table]).map(({ key, default: usual }) => [key, given[key] ?? usual]),
    );
    const read = Object.fromEntries(
      Object.entries(values).filter(([key]) => isRead(tables[table][key], values)),
    );
    if (!lab[call](values).ok) continue;
    expect(JSON.parse(figures(lab[call](read)))).toEqual(JSON.parse(figures(lab[call](values))));
    compared++;
  }
  expect(compared).toBeGreaterThan(100);
});

test.each([
  ['-1', 'Sigma must be greater than 0.'],
  ['1e13', 'Sigma must be at most 1e+12.'],
])('a sigma of %s gets the same words everywhere', (text, message) => {
  const explosion = CALCULATORS.find(({ name }) => name === 'explosion');
  const calculation = new Calculation(
    pageLab,
    explosion,
    new OpenProject(stateOf(emptyProject(), explosion.name)),
    { isLocked: () => false, onChange() {} },
  );
  calculation.field('sigma').type(text);
  expect(calculation.failure.error.message).toBe(message);
  expect(lab.explosion({ sigma: Number(text) }).error.message).toBe(message);
  expect(readValue(explosion.rows.sigma, text).reason).toBe(message);
  expect(runSheet(lab, 'explosion', `sigma\n${text}`).rows[0].result.error.message).toContain(message);
});

test('a sheet passes over any bad cell that its row doesn’t read, and says so', () => {
  const { rows, warnings } = runSheet(
    lab,
    'explosion',
    'model,sigma\nradial,abc\nradial,0\nradial,\ngaussian,0',
  );
  expect(rows.map(({ result }) => result.damage)).toEqual([62.5, 62.5, 62.5, undefined]);
  expect(warnings.at(-1)).toEqual({
    code: 'unread-cells',
    message: expect.stringContaining('“sigma” (first on line 2)'),
  });
});

test('text, flags and records come back whole from a link, which needs no further escapes', () => {
  const row = (key, kind, rest) => ({
    ...pageRow({ kind, label: key, help: '', default: '', max: 99, ...rest }),
    key,
  });
  const fields = { name: row('name', 'text'), on: row('on', 'flag', { default: false }) };
  const table = [...Object.values(fields), row('one', 'record', { fields }), row('many', 'list', { fields })];
  const name = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom('AK/47; "Mk II" <b>', 'auto', 'none', ' ~41%41+ ', '[{'),
  );
  const record = fc.record({ name, on: fc.boolean() }, { noNullPrototype: true });
  forAll(500, fc.tuple(record, record, fc.array(record)), ([own, one, many]) => {
    const values = { gun: { ...own, one, many } };
    const link = writeFormat1({ tab: 'gun', values });
    expect(link).toMatch(/^[\w.,:;/&=~-]+$/);
    expect(readFormat1(link, new Map([['gun', table]]))).toEqual({ tab: 'gun', values, problems: [] });
  });
});
