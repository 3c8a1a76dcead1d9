// The native and the WASM build answer one list of cases.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { withNativeTarget } from '../../tools/steps/cpp-tests.mjs';
import { CALLS } from './calls.js';
import { expectToContain, lab } from './support.js';
import { usualArguments } from './usual-inputs.mjs';

const NAMES = [
  ...['impact', 'fitImpact', 'breakingLimits', 'impulseResponse'],
  ...[
    'explosion',
    'explosionTable',
    'explosionBatch',
    'hitsToKill',
    'fitExplosion',
    'blastDamage',
    'damageMap',
    'detonate',
  ],
  ...['aim', 'aimBatch', 'trajectory', 'flightState', 'textbookAim', 'reach', 'pathHit', 'clearApex'],
  ...['fitGravity', 'rangeTable', 'bounce'],
  ...['timeToKill', 'killChances', 'killRanges'],
  ...['raycast', 'cursorFrame', 'screenRay', 'viewScene'],
];

const sample = (name, count) => usualArguments(lab, CALLS[name], count);

const modes = lab.parameters.AimInput.find(({ key }) => key === 'mode').choices;
const pairs = lab.engines.flatMap((engine) => modes.map((mode) => ({ engine: engine.key, mode: mode.key })));
const cases = Object.fromEntries(NAMES.map((name) => [name, sample(name, 20)]));
cases.aim = sample('aim', 2 * pairs.length).map(([input], index) => [
  { ...input, ...pairs[index % pairs.length] },
]);
// Any of these takes the closed form away, so each such case is also run without them.
const SEARCHED = [
  'drag',
  'barrelLength',
  'targetAcceleration',
  'thrust',
  'maxSpeed',
  'fallGravityScale',
  'maxFallSpeed',
];
const isSearched = ([input]) => SEARCHED.some((key) => input[key]);
const inClosedForm = ([input, ...rest]) => [
  Object.fromEntries(Object.entries(input).filter(([key]) => !SEARCHED.includes(key))),
  ...rest,
];
for (const name of NAMES) cases[name].push(...cases[name].filter(isSearched).map(inClosedForm));
cases.aimBatch.push([{}, [30, 0, 0, 5, 5, 5, 90, 0, 0, 0, 3, 0, 10, -4, 2]]);

/** As tests/native/answers.cpp reads it. */
function toWords(table, input) {
  if (typeof table === 'number') return [input.length, ...input];
  return lab.parameters[table].flatMap(({ key, kind, choices, items }) => {
    const value = input[key];
    if (value === undefined) return [0];
    if (kind === 'record') return [1, ...toWords(items, value)];
    if (items) return [1, value.length, ...value.flatMap((item) => toWords(items, item))];
    return [1, choices ? choices.findIndex((choice) => choice.key === value) : value].flat();
  });
}

const answers = {};

// The limit leaves time to install the compiler and build the library.
beforeAll(
  () =>
    withNativeTarget('hitlab-answers', async (dir, { env }) => {
      for (const name of NAMES) {
        const words = cases[name].flatMap((args) => [
          name,
          ...CALLS[name].flatMap((table, index) => toWords(table, args[index])),
        ]);
        const output = execFileSync(path.join(dir, 'hitlab-answers'), {
          input: words.join(' '),
          encoding: 'utf8',
          maxBuffer: 1e8,
          env: { ...process.env, ...env },
        });
        answers[name] = output
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line));
      }
    }),
  900_000,
);

const plain = (_, value) => (ArrayBuffer.isView(value) ? [...value] : (value ?? undefined));

test.each(NAMES)('%s gives the same answers in both builds', (name) => {
  expect(answers[name]).toHaveLength(cases[name].length);
  expect(answers[name].filter(({ error }) => !error).length).toBeGreaterThan(1);
  for (const [index, args] of cases[name].entries()) {
    const [native, { ok: _, ...wasm }] = [answers[name][index], lab[name](...args)].map((result) =>
      JSON.parse(JSON.stringify(result, plain)),
    );
    // The two maths libraries differ in the last bit of exp, log and pow. A search for the slowest shot finds
    // its time only to the square root of that.
    const tolerance = isSearched(args) ? 1e-7 : 1e-12;
    expectToContain(wasm, native, tolerance, `${name}(${JSON.stringify(args)})`);
    expectToContain(native, wasm, tolerance, `${name}(${JSON.stringify(args)})`);
  }
});
