import { runSheet } from 'hitlab';
import { expect, test } from 'vitest';
import { Clock } from '../../web/src/text/clock.js';
import { parseNumber } from '../../web/src/text/number.js';
import { lab } from './support.js';

const read = (text, unit) => parseNumber(text, { unit, converts: true, tickRate: 60 });

test.each([
  ...[
    '12 px a tick',
    '12px/frame',
    '12 pixels per step',
    '12 a tick',
    '12/tick',
    '12 per frame',
    '0.12 m/tick',
  ].map((text) => [text, 'px/s', 720]),
  ...[
    '0.5 px/tick²',
    '0.5 px/frame^2',
    '0.5 px per frame per frame',
    '0.5 px/step/step',
    '0.5 px per tick squared',
    '0.5/tick2',
  ].map((text) => [text, 'px/s²', 1800]),
  ...['36 frames', '36 ticks', '36 Steps'].map((text) => [text, 's', 0.6]),
  ['1 frame', 's', 0.016666666666667],
  ['6 frames', 'rpm', 600],
  ['720 px/s', 'px/tick', 12],
  ['12 px a frame', 'px/tick', 12],
  ['600 ms', 'ticks', 36],
  ['36 frames', 'ticks', 36],
])('%s in a field of %s is %d', (text, unit, value) => {
  expect(read(text, unit)).toEqual({ ok: true, value });
});

test.each([
  ['0.5 px a tick', 'px/s²'],
  ['36 frames', 'px/s'],
  ['12 a tick', 'px'],
  ['12 a tick', 'rpm'],
  ['3 frames', ''],
])('%s is refused in a field of "%s"', (text, unit) => {
  expect(read(text, unit).ok).toBe(false);
});

test('frames are no unit where the tick rate is not known', () => {
  expect(parseNumber('36 frames', { unit: 's', converts: true }).ok).toBe(false);
});

test('only a tab with the switch is shown per tick, and by default only in GameMaker', () => {
  const tabs = [
    { engine: 'gamemaker' },
    ...['gamemaker', 'godot-2d'].map((engine) => ({ engine, timeUnit: undefined })),
    { engine: 'gamemaker', timeUnit: 'seconds' },
  ];
  expect(tabs.map((values) => new Clock(values).countsTicks)).toEqual([false, true, false, false]);
});

test('a message of the core is told in the units shown', () => {
  const clock = new Clock({ engine: 'gamemaker', timeUnit: 'ticks', tickRate: 30 });
  expect(
    clock.reworded(
      'At 720 px/s and 1800 px/s² it flies for 0.617 s, or 12 px. 500 kg·px/s in 1/60 s at 60 Hz; 3 shots.',
    ),
  ).toBe(
    'At 24 px/tick and 2 px/tick² it flies for 18.5 ticks, or 12 px. 500 kg·px/s in 1/60 s at 60 Hz; 3 shots.',
  );
});

test('a sheet’s column can be per tick, at the row’s own tick rate', () => {
  const sheet = (heading, speed) =>
    `engine,gravity,${heading},tickRate,target x\ngamemaker,1800,${speed},50,200`;
  const [perTick, perSecond] = [sheet('speed (per-tick)', 15), sheet('speed', 750)].map((text) =>
    runSheet(lab, 'aim', text),
  );
  expect(perTick.rows[0].result).toEqual(perSecond.rows[0].result);
  expect(perTick.rows[0].result.shots[0].speed).toBe(750);
});
