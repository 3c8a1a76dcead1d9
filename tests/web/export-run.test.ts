import { exportCode } from 'hitlab';
import { expect, test } from 'vitest';
import { whySkip } from '../export-tools.mjs';
import { cases, casesFor } from './export-cases.js';
import { type Answer, runtimes } from './export-runtimes.js';
import { lab } from './support.js';

/** The call and the answer that the opening comment states. */
function statedCheck(source: string) {
  const [, name, args, answer, time] = /Check: (\w+)(\(.*\)) gives (.*?)(?: and a time of (.*))?\.$/m.exec(
    source,
  );
  const parse = (text: string) => JSON.parse(text.replaceAll('(', '[').replaceAll(')', ']'));
  const call = [
    name.replace(/^.|_./g, (start) => (start.length > 1 ? start[1].toUpperCase() : start.toLowerCase())),
    ...parse(args),
  ];
  if (answer.includes('out of reach')) return { call, answer: null };
  const [x, y, z = 0] = [parse(answer)].flat();
  const hasOwnTime = time && !source.includes('fixed pitch');
  return { call, answer: y === undefined ? [x] : [x, y, z, ...(hasOwnTime ? [Number(time)] : [])] };
}

/** Relative to the answer's size, above 1. */
function errorOf(actual: Answer, expected: Answer) {
  if (!actual || !expected) return actual === expected ? 0 : Number.POSITIVE_INFINITY;
  const gap = Math.hypot(...expected.map((part, axis) => part - actual[axis]));
  return gap / Math.max(1, Math.hypot(...expected));
}

test('the cases hold many targets within reach, and many beyond it', () => {
  const answers = cases.filter(({ calculator }) => calculator === 'aim').flatMap(({ expected }) => expected);
  expect(answers.filter(Boolean).length).toBeGreaterThan(1000);
  expect(answers.filter((answer) => !answer).length).toBeGreaterThan(500);
});

test.for(runtimes)(
  'exported $language agrees with the core and with its own check',
  { timeout: 300_000 },
  async ({ language, run }, { skip }) => {
    const reason = whySkip(language);
    if (reason) skip(reason);
    const wanted = [];
    const programs = casesFor(language).map(({ calculator, input, calls, expected, tolerance = 1e-6 }) => {
      const { source } = exportCode(lab, calculator, input, language);
      const check = statedCheck(source);
      // The check is written to six digits.
      wanted.push({ input, ...check, tolerance: tolerance + 5e-6 });
      wanted.push(...calls.map((call, index) => ({ input, call, answer: expected[index], tolerance })));
      return { calculator, source, calls: [check.call, ...calls] };
    });
    const answers = await run(programs);
    expect(answers).toHaveLength(wanted.length);
    const wrong = wanted
      .map((entry, index) => ({ ...entry, actual: answers[index] }))
      .filter(({ actual, answer, tolerance }) => !(errorOf(actual, answer) <= tolerance));
    expect(wrong.map((entry) => JSON.stringify(entry))).toEqual([]);
  },
);
