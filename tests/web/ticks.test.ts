import fc from 'fast-check';
import { expect, test } from 'vitest';
import { roundStep } from '../../web/src/text/rounding.js';
import { ticksBetween } from '../../web/src/ui/canvas/ticks.js';
import { forAll } from './properties.js';

test('however large the numbers, labels are short and distinct, and give their values back', () => {
  const digits = fc.integer({ min: -999, max: 999 });
  forAll(
    2000,
    fc.tuple(
      digits,
      fc.integer({ min: -6, max: 7 }),
      fc.integer({ min: 1, max: 99 }),
      fc.integer({ min: 0, max: 6 }),
    ),
    ([start, power, length, smaller]) => {
      const [low, span] = [start * 10 ** power, length * 10 ** (power + 1 - smaller)];
      const step = roundStep(span / 12);
      const { ticks, note } = ticksBetween(low, low + span, step);
      const [offset = 0, factor = 1] = [/from ([^,]+)/, /× (.+)/].map((pattern) => pattern.exec(note)?.[1]);
      expect(ticks.length).toBeGreaterThan(2);
      for (const { value, label } of ticks) {
        expect(label.length, `${label}${note}`).toBeLessThanOrEqual(6);
        expect(Math.abs(Number(offset) + label * factor - value)).toBeLessThan(step / 100);
      }
    },
  );
  expect(ticksBetween(-10, 950, 50).note).toBe('');
});
