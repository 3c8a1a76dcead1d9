import { expect, test } from 'vitest';
import { expectToContain, fixture, lab } from './support.js';

test.each(fixture('cases.json'))('$call: $name', ({ call, input, expect: expected }) => {
  expectToContain(lab[call](input), expected);
});

test.each(fixture('aim-fixed-speed.json'))('every flight time, $family (%#)', ({ input, times }) => {
  const result = lab.aim(input);
  if (times.length === 0) expect(result.error.code).toBe('unreachable');
  else
    expectToContain(
      result.shots?.map(({ time }) => time),
      times,
    );
});

test.each(fixture('flights.json'))('a known launch is found, $family (%#)', ({ input, shot }) => {
  const gap = ({ time }) => Math.abs(time - shot.time);
  const [nearest] = lab.aim(input).shots.toSorted((a, b) => gap(a) - gap(b));
  expectToContain(nearest, shot, 1e-7);
});

test.each([...fixture('examples.json'), ...fixture('fights.json'), ...fixture('rockets.json')])(
  '$call: $name',
  ({ call, args, expect: expected, within }) => {
    const result = lab[call](...args);
    const lists = Object.entries(expected).filter(([, value]) => Array.isArray(value));
    const firstItems = lists.map(([key, { length }]) => [key, result[key]?.slice(0, length)]);
    expectToContain({ ...result, ...Object.fromEntries(firstItems) }, expected, within);
  },
);
