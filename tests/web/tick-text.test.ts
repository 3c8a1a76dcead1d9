import { expect, test } from 'vitest';
import { tickText } from '../../web/src/text/format.js';

test('a chart’s tick is short, however large or small', () => {
  const ticks = [0, 0.000025, 0.25, 7500, 12_500, 150_000_000, 1.5e12, 2e20];
  expect(ticks.map(tickText)).toEqual(['0', '2.5e-5', '0.25', '7500', '12.5K', '150M', '1.5T', '2e+20']);
});
