// Settings hidden in real engines, found again from one log at four decimals.
import { describe, expect, test } from 'vitest';
import { fitAndFire, hideable, seededGames } from '../engines/hidden-settings.mjs';
import { realEngines } from '../engines/index.mjs';
import { lab } from './support.js';

const FIVE_MILLIMETRES = 0.005;

describe.each(realEngines)('in real $key', { timeout: 60_000 }, (engine) => {
  function fitsOf(games) {
    const fired = games.map((game) => fitAndFire(lab, engine, game));
    const misses = fired.filter(({ isCapped }) => !isCapped).map(({ miss }) => miss);
    expect(misses.length).toBeGreaterThanOrEqual(games.length / 2);
    expect(Math.max(...misses)).toBeLessThan(FIVE_MILLIMETRES);
    return fired.map(({ fit }) => fit.changes.map(({ field }) => field));
  }

  test('right beliefs are confirmed', () => {
    expect(fitsOf(seededGames(lab, engine, [], 4)).flat()).toEqual([]);
  });

  test.each(hideable(engine))('a hidden %s is named alone, and a shot twice as far hits', (setting) => {
    expect(fitsOf(seededGames(lab, engine, [setting], 6))).toEqual(Array(6).fill([setting]));
  });

  test('with every setting hidden, a shot twice as far hits', () => {
    fitsOf(seededGames(lab, engine, hideable(engine), 6));
  });

  test('a wrong belief about the order is named alone', () => {
    const games = seededGames(lab, engine, [], 4).map(({ believed, game }) => ({
      believed: { ...believed, order: 'move-damp-gravity' },
      game,
    }));
    expect(fitsOf(games)).toEqual(Array(4).fill(['order']));
  });
});
