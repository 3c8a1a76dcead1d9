import { exportCode } from 'hitlab';
import { expect, test } from 'vitest';
import { profileOf } from '../engines/shots.mjs';
import { cases, casesFor } from './export-cases.js';
import { errorOf, runtimes } from './export-runtimes.js';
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

/** The power of time in each argument of a function, and in each number of its result, over and over. */
const TIME_POWERS = {
  launchVelocity: [[], [-1]],
  solveShot: [
    [0, 0, -1, -1],
    [-1, -1, -1, 1],
  ],
  positionAt: [[0, -1, 1, -1], [0]],
  previewPoints: [[0, -1, 1, 0, -1], [0]],
  stepShot: [
    [0, -1],
    [0, 0, 0, -1, -1, -1],
  ],
  airForce: [[-1], [-2]],
  bouncePoints: [[0, -1], [0]],
  nextSpread: [[0, 1], [0]],
  impactImpulse: [[], [-1]],
  explosionImpulse: [[], [-1]],
};

/** GML counts in steps. This gives the call in steps, and a function that turns its answer back into seconds. */
function inSteps([name, ...args], { engine = 'ideal', tickRate = profileOf(lab, engine).tickRate }) {
  const [given = [], result = [0]] = TIME_POWERS[name] ?? [];
  const scaled = (value, power) =>
    Array.isArray(value) ? value.map((part) => scaled(part, power)) : value * tickRate ** power;
  return {
    call: [name, ...args.map((arg, index) => (given[index] ? scaled(arg, given[index]) : arg))],
    inSeconds: (answer) => answer?.map((part, index) => scaled(part, -result[index % result.length])) ?? null,
  };
}

test('the cases hold many targets within reach, and many beyond it', () => {
  const answers = cases.filter(({ calculator }) => calculator === 'aim').flatMap(({ expected }) => expected);
  expect(answers.filter(Boolean).length).toBeGreaterThan(1000);
  expect(answers.filter((answer) => !answer).length).toBeGreaterThan(500);
});

test.for(runtimes)(
  'exported $name agrees with the core and with its own check',
  { timeout: 300_000 },
  async ({ language, run, whyNot }, { skip }) => {
    if (whyNot()) skip(whyNot());
    const wanted = [];
    const programs = casesFor(language).map(
      ({ calculator, input, only, calls, expected, tolerance = 1e-6 }) => {
        const { source } = exportCode(lab, calculator, input, language, { only });
        const own = [
          // The check is written to six digits.
          { input, ...statedCheck(source), tolerance: tolerance + 5e-6 },
          ...calls.map((call, index) => ({
            ...{ input, call, answer: expected[index], tolerance },
            ...(language === 'gml' && inSteps(call, input)),
          })),
        ];
        wanted.push(...own);
        return { calculator, source, calls: own.map(({ call }) => call) };
      },
    );
    const answers = await run(programs);
    expect(answers).toHaveLength(wanted.length);
    const wrong = wanted
      .map((entry, index) => ({
        ...entry,
        actual: entry.inSeconds ? entry.inSeconds(answers[index]) : answers[index],
      }))
      .filter(({ actual, answer, tolerance }) => !(errorOf(actual, answer) <= tolerance));
    expect(wrong.map((entry) => JSON.stringify(entry))).toEqual([]);
  },
);
