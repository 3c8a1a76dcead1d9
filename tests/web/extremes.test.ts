import fc from 'fast-check';
import { exportCode, runSheet } from 'hitlab';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../web/src/core/language.js';
import { rowList } from '../../web/src/core/row.js';
import { tables } from '../../web/src/core/tables.js';
import { needsMapping } from '../../web/src/sheets/headings.js';
import { CALLS } from './calls.js';
import {
  allowedArray,
  allowedInput,
  anyInput,
  extremeArrays,
  singleFieldInputs,
  steadyLog,
  WRONG_SHAPES,
} from './extreme-inputs.js';
import { checkResult, forAll } from './properties.js';
import { steppedMiss } from './stepper.js';
import { lab } from './support.js';

/** With extreme drag, a single call may use its whole allowance of ticks. */
const SEARCHES = { timeout: 180_000 };
const CALCULATORS = ['impact', 'explosion', 'aim'];
const ALWAYS_READ = {
  impact: ['mass', 'distance'],
  explosion: ['maxDamage', 'distance'],
  aim: ['gravity', 'damping'],
};
const laterKeysOf = (table) => rowList(tables[table]).flatMap(({ key, since }) => (since ? key : []));
const laterKeys = laterKeysOf('AimInput');
// The largest map takes as long as all the other calls together.
const USUAL = { MapArea: { rows: 2 }, 4: steadyLog() };
const isArray = (table) => typeof table === 'number';

function checkCall(call, args) {
  try {
    checkResult(call(...args));
  } catch (cause) {
    throw new Error(`${cause.message}, for ${fc.stringify(args)}`, { cause });
  }
}

test('these tests cover every call and every table', () => {
  const calls = Object.keys(lab).filter((name) => typeof lab[name] === 'function');
  expect(Object.keys(CALLS).sort()).toEqual(calls.sort());
  const items = Object.values(lab.parameters).flatMap((rows) => rows.map((row) => row.items));
  const covered = [...Object.values(CALLS).flat(), ...items, 'ShotChoice'];
  expect(Object.keys(lab.parameters).filter((table) => !covered.includes(table))).toEqual([]);
});

describe.each(Object.entries(CALLS))('%s', SEARCHES, (name, argumentTables) => {
  test('answers or refuses each extreme alone', () => {
    const usual = argumentTables.map((table) => USUAL[table] ?? (isArray(table) ? [1, 2, 3] : {}));
    expect(lab[name](...usual).error?.code).not.toBe('invalid-input');
    for (const [index, table] of argumentTables.entries()) {
      const values = isArray(table) ? extremeArrays(table) : singleFieldInputs(table);
      for (const value of [...values, ...WRONG_SHAPES, undefined, 5])
        checkCall(lab[name], usual.with(index, value));
    }
  });

  test('answers or refuses extremes in combination', () => {
    const argumentsOf = (inputOf) =>
      fc.tuple(...argumentTables.map((table) => (isArray(table) ? allowedArray(table) : inputOf(table))));
    let answered = 0;
    forAll(200, argumentsOf(allowedInput), (args) => {
      const result = lab[name](...args);
      checkResult(result);
      if (result.ok) answered++;
    });
    expect(answered).toBeGreaterThan(10);
    forAll(50, argumentsOf(anyInput), (args) => checkResult(lab[name](...args)));
  });
});

describe('a shot that is ok hits when it is stepped', SEARCHES, () => {
  /** Whether the flight was short enough to check. */
  function checkHit(input, velocity, time, statedMiss = 0) {
    const flown = steppedMiss(input, velocity, time);
    if (flown) expect(Math.abs(flown.miss - statedMiss)).toBeLessThanOrEqual(1e-9 * flown.size + 1e-150);
    return flown !== undefined;
  }

  test.each(lab.parameters.AimInput.find(({ key }) => key === 'mode').choices.map(({ key }) => key))(
    'in %s mode',
    (mode) => {
      let checked = 0;
      forAll(600, allowedInput('AimInput'), (given) => {
        const input = { ...given, mode };
        const { shots = [], error } = lab.aim(input);
        for (const { velocity, time, miss } of shots)
          if (checkHit(input, velocity, time, mode === 'fixed' ? miss : 0)) checked++;
        if (error?.field === 'speed' && error.limit && error.message.includes('too slow'))
          expect(input.speed ?? 20).toBeLessThan(error.limit * (1 + 1e-6));
        if (error?.suggestion !== undefined)
          expect(lab.aim({ ...input, [error.field]: error.suggestion }).error).toBeUndefined();
      });
      expect(checked).toBeGreaterThan(20);
    },
  );

  test('in a batch', () => {
    let checked = 0;
    const simd = {
      engine: 'ideal',
      mode: 'speed',
      damping: 0,
      targetVelocity: undefined,
      shooterVelocity: undefined,
      ...Object.fromEntries(laterKeys.map((key) => [key, undefined])),
    };
    forAll(
      600,
      fc.tuple(allowedInput('AimInput'), fc.boolean(), allowedArray(3)),
      ([given, fast, targets]) => {
        const input = fast ? { ...given, ...simd } : given;
        const batch = lab.aimBatch(input, targets);
        if (!batch.ok || input.mode === 'fixed') return;
        for (const [index, reachable] of batch.reachable.entries()) {
          const triple = (numbers) => [...numbers.subarray(3 * index, 3 * index + 3)];
          const single = { ...input, target: triple(targets) };
          expect(reachable === 1).toBe(lab.aim(single).ok);
          if (reachable && checkHit(single, triple(batch.velocity), batch.time[index])) checked++;
        }
      },
    );
    expect(checked).toBeGreaterThan(100);
  });
});

describe.each(CALCULATORS)('the %s calculator', SEARCHES, (calculator) => {
  const [table] = CALLS[calculator];
  /** A sheet takes a later input only by its label. */
  const headingOf = ({ key, label }) => (laterKeysOf(table).includes(key) ? label : key);

  test('exports code with finite numbers, or refuses', () => {
    const call = (...args) => exportCode(lab, ...args);
    const inputs = [...singleFieldInputs(table), ...singleFieldInputs('ShotChoice'), ...WRONG_SHAPES];
    for (const [index, input] of inputs.entries())
      checkCall(call, [calculator, input, LANGUAGES[index % LANGUAGES.length].key]);
    for (const value of WRONG_SHAPES) {
      checkCall(call, [value, {}, 'cpp']);
      checkCall(call, [calculator, {}, value]);
    }
    forAll(300, fc.tuple(allowedInput(table), fc.constantFrom(...LANGUAGES)), ([input, { key }]) =>
      checkResult(call(calculator, input, key)),
    );
  });

  test('exports the values that the core checked, inherited ones too', () => {
    forAll(20, allowedInput(table, true), (input) => {
      const inherited = Object.create(input);
      expect(exportCode(lab, calculator, inherited, 'cpp')).toEqual(
        exportCode(lab, calculator, input, 'cpp'),
      );
    });
    const bad = Object.create(Object.fromEntries(lab.parameters[table].map(({ key }) => [key, 'text'])));
    expect(exportCode(lab, calculator, bad, 'cpp').error.code).toBe('invalid-input');
  });

  test('gives a row of a sheet the result of the single call', () => {
    // An empty list would be an empty cell, which a sheet refuses in words of its own.
    const filled = allowedInput(table, true).filter(({ points }) => points?.length !== 0);
    const mapped = rowList(tables[table]).filter(needsMapping);
    const columns = Object.fromEntries(mapped.map((row) => [headingOf(row), row.key]));
    forAll(100, filled, (input) => {
      const cells = lab.parameters[table].flatMap((row) => {
        const [heading, value] = [headingOf(row), input[row.key]];
        if (row.items)
          return [[heading, value.map(({ distance, damage }) => `${distance}:${damage}`).join(' ')]];
        return Array.isArray(value)
          ? value.map((part, axis) => [`${heading} ${'xyz'[axis]}`, part])
          : [[heading, value]];
      });
      const text = [0, 1].map((line) => cells.map((cell) => cell[line]).join('\t')).join('\n');
      const [{ result }] = runSheet(lab, calculator, text, { columns }).rows;
      checkResult(result);
      // Text has no -0.
      const single = lab[calculator](JSON.parse(JSON.stringify(input)));
      expect(result).toEqual(
        single.ok
          ? { ...single, warnings: expect.arrayContaining(single.warnings) }
          : { ok: false, error: { ...single.error, message: expect.stringContaining(single.error.message) } },
      );
    });
  });

  test('refuses a sheet of the wrong type, and fails only the rows with wrong cells', () => {
    const call = (...args) => runSheet(lab, ...args);
    for (const value of [...WRONG_SHAPES, undefined, Number.NaN]) {
      checkCall(call, [calculator, value]);
      checkCall(call, [value, 'distance\n1']);
    }
    const cells = ['NaN', 'Infinity', '-Infinity', '1e308', '1e999', '-1e308', 'null', 'text'];
    for (const row of lab.parameters[table]) {
      // A sheet in which no column is used is refused whole.
      const used = ALWAYS_READ[calculator].find((key) => key !== row.key);
      const heading = row.kind === 'vector' ? `${headingOf(row)} x` : headingOf(row);
      const lines = [`${heading},${used}`, ...cells.map((cell) => `${cell},5`)];
      const { rows } = call(calculator, lines.join('\n'));
      expect(rows).toHaveLength(cells.length);
      // A message quotes the cell.
      for (const { result } of rows) checkResult(result, /(?<!“-?)(NaN|Infinity)|too much/);
    }
  });
});
