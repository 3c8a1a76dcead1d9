import { expect, test } from 'vitest';
import { parseNotation } from '../../tools/steps/notation.mjs';
import { checkNotation } from '../../web/src/calculators/check-notation.js';
import { checkProgram } from '../../web/src/export/section.js';
import { printPlan, wholeCodes } from '../../web/src/export/source.js';
import { runtimes } from './export-runtimes.js';

const programOf = (text) => ({
  files: [JSON.stringify(parseNotation('sample.notation', text))],
  item: 'sample',
  settings: [],
  facts: {},
});
const inFunction = (body) => `export function sample(a: number, b: number): number {\n${body}\n}`;

const SAMPLE = `
export function nested(a: number, b: number): Vector { return Vector(Math.max(a, b), 0, 1); }
export function grouped(a: number, b: number): number { return a - (b - a) / (a * -b) - -(a + b); }
export function chosen(a: number, b: number): number { return 1 + (a > b ? (b > 0 ? 2 : 3) : a === b ? 4 : 5) * 2; }
export function logic(a: number, b: number): number { return !(a > 0 && b > 0) && (a < -5 || b > 1) ? 1 : 0; }
export function counted(a: number, b: number): number {
  let sum = 1 / 2;
  for (let index = 0; index < 4; index++) sum += index / 3 * a;
  while (sum < b) sum = sum * 2;
  return sum;
}`;

test.for(runtimes.filter(({ name }) => !name.includes('Godot')))(
  'in $name, the notation means what it means as JavaScript',
  { timeout: 120_000 },
  async ({ language, run, whyNot }, { skip }) => {
    if (whyNot()) skip(whyNot());
    const section = { program: programOf(SAMPLE), facts: {}, flat: false, items: [{}] };
    const plan = {
      sections: [section],
      usualName: 'Aim',
      isGodot: false,
      title: '',
      header: () => [],
      warnings: [],
    };
    const source = printPlan(plan, wholeCodes(plan), language, undefined, '');
    const asJavaScript = (name) =>
      new Function('Vector', `${SAMPLE.replace(/export |: (number|Vector)/g, '')}\nreturn ${name}`)(Array.of);
    const pairs = [
      [2, 7],
      [7, 2],
      [3, 3],
      [0.5, -4],
      [-0.125, 2],
    ];
    const calls = ['nested', 'grouped', 'chosen', 'logic', 'counted'].flatMap((name) =>
      pairs.map((pair) => [name, ...pair]),
    );
    const expected = calls.map(([name, ...args]) =>
      [asJavaScript(name)(...args)].flat().map((part) => expect.closeTo(part, 9)),
    );
    expect(await run([{ calculator: 'aim', source, calls }])).toEqual(expected);
  },
);

test.each([
  'return a % b;',
  'return a ** b;',
  'return a == b ? 1 : 0;',
  'var c = 1; return c;',
  'a++; return a;',
  'switch (a) {} return a;',
  'for (let index = 1; index < 3; index++) a += 1; return a;',
  'while (a < b) continue; return a;',
  'return [a, b][0];',
  'return (a + ;',
  'return c;',
  'return Math.hypot(a, b);',
  'return Math.max(a, b, 1);',
  'return a > b;',
  'if (a) return b; return a;',
  'const c = 1; c = 2; return c;',
  'return sample.missing;',
])('“%s” fails, and the message names its line', (body) => {
  expect(() => checkProgram(programOf(inFunction(body)))).toThrow(/^sample\.notation, line 2: /);
});

test('every branch of Hitlab’s own notation files compiles', () => {
  expect(checkNotation).not.toThrow();
});
