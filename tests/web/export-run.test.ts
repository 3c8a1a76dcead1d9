import { exportCode } from 'hitlab';
import { describe, expect, test } from 'vitest';
import { realEngines } from '../engines/index.mjs';
import { realMiss, seededScenes } from '../engines/shots.mjs';
import { cases } from './export-cases.js';
import { type Answer, loadTypeScript, runtimes } from './export-runtimes.js';
import { lab } from './support.js';

/** The arguments and the answer that the opening comment states. */
function statedCheck(source: string) {
  const [, call, answer] = /Check: \w+(\(.*\)) gives (.*)\.$/m.exec(source);
  const parse = (text: string) => JSON.parse(text.replaceAll('(', '[').replaceAll(')', ']'));
  return { call: parse(call), answer: answer.includes('out of reach') ? null : [parse(answer)].flat() };
}

/** Relative to the answer's size, above 1. A missing third part is 0. */
function errorOf(actual: Answer, expected: Answer) {
  if (!actual || !expected) return actual === expected ? 0 : Number.POSITIVE_INFINITY;
  const gap = Math.hypot(...expected.map((part, axis) => part - (actual[axis] ?? 0)));
  return gap / Math.max(1, Math.hypot(...expected));
}

test('the cases hold many targets within reach, and many beyond it', () => {
  const answers = cases.filter(({ calculator }) => calculator === 'aim').flatMap(({ expected }) => expected);
  expect(answers.filter(Boolean).length).toBeGreaterThan(1000);
  expect(answers.filter((answer) => !answer).length).toBeGreaterThan(500);
});

test.for(runtimes)(
  'exported $language agrees with the core and with its own check',
  { timeout: 120_000 },
  async ({ language, run, whySkip }, { skip }) => {
    const reason = whySkip?.();
    if (reason) skip(reason);
    const wanted = [];
    const programs = cases.map(({ calculator, input, calls, expected }) => {
      const { source } = exportCode(lab, calculator, input, language);
      const check = statedCheck(source);
      // The check is written to six digits.
      wanted.push({ input, ...check, tolerance: 6e-6 });
      wanted.push(...calls.map((call, index) => ({ input, call, answer: expected[index], tolerance: 1e-6 })));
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

describe.each(realEngines.filter(({ key }) => key === 'jolt' || key === 'rapier'))(
  'in the real $key',
  (engine) => {
    const isStill = ({ targetVelocity, shooterVelocity }) =>
      ![...targetVelocity, ...shooterVelocity].some(Boolean);
    const scenes = seededScenes(lab, engine).filter(({ input, capped }) => isStill(input) && !capped);

    test('exported TypeScript hits within 5 mm', () => {
      const misses = scenes.flatMap(({ input, shots }) =>
        shots.map(({ time }, index) => {
          const { source } = exportCode(lab, 'aim', { ...input, arc: index ? 'high' : 'low' }, 'typescript');
          const velocity = loadTypeScript(source).launchVelocity(input.origin, input.target);
          return realMiss(engine, input, { velocity, time });
        }),
      );
      expect(misses.length).toBeGreaterThanOrEqual(90);
      expect(Math.max(...misses)).toBeLessThan(5e-3);
    });
  },
);
