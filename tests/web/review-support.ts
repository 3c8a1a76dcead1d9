import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { readProject } from 'hitlab';
import { listFiles } from '../../tools/lib/files.mjs';
import { lab } from './support.js';

export const ARENA_DIR = path.resolve('examples/arena');

export function readArena(edit = (_path, text) => text) {
  const files = Object.fromEntries(
    listFiles(ARENA_DIR).map((file) => [file, edit(file, readFileSync(path.join(ARENA_DIR, file), 'utf8'))]),
  );
  const read = readProject(lab, files['hitlab.json'], { files });
  if (!read.ok) throw new Error(read.error.message);
  return read;
}

const tenths = (min, max) => fc.integer({ min: 10 * min, max: 10 * max }).map((count) => count / 10);
const perhaps = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

/** Some curves rise, and some have a dip or a spike that is 1 mm wide. */
const points = fc
  .tuple(
    fc.uniqueArray(fc.tuple(tenths(0, 50), tenths(5, 60)), {
      selector: ([at]) => at,
      minLength: 1,
      maxLength: 4,
    }),
    perhaps(fc.tuple(tenths(1, 45), tenths(0, 90))),
  )
  .map(([plain, dip]) => {
    const narrow = dip
      ? [
          [dip[0] + 0.01, 30],
          [dip[0] + 0.0105, dip[1]],
          [dip[0] + 0.011, 30],
        ]
      : [];
    return [...plain, ...narrow]
      .sort(([a], [b]) => a - b)
      .map(([distance, damage]) => ({ distance, damage }));
  });

const falloff = fc.oneof(
  fc.record({ falloffStart: tenths(0, 20), falloffEnd: tenths(20, 50), minDamage: tenths(0, 40) }),
  fc.record({
    falloff: fc.constant('exponential'),
    rangeModifier: fc.constantFrom(0.7, 0.85, 0.98),
    minDamage: tenths(0, 8),
  }),
  fc.record({ falloff: fc.constantFrom('curve', 'steps'), points }),
);

export const gun = fc
  .tuple(
    fc.record({
      damage: tenths(10, 70),
      fireRate: fc.integer({ min: 60, max: 1000 }),
      magazine: perhaps(fc.integer({ min: 2, max: 30 })),
      reloadTime: tenths(0, 3),
      projectileSpeed: perhaps(tenths(15, 300)),
      maxRange: fc.option(tenths(20, 70), { nil: undefined, freq: 2 }),
    }),
    falloff,
  )
  .map(([basics, curve]) => ({ ...basics, ...curve }));

export const target = fc.record({
  health: tenths(40, 250),
  armor: fc.constantFrom(0, 0.25),
  flatArmor: fc.constantFrom(0, 0, 3),
});

export const named = (prefix, arbitrary, minLength, maxLength) =>
  fc
    .array(arbitrary, { minLength, maxLength })
    .map((items) => items.map((item, index) => ({ name: `${prefix}${index}`, ...item })));

/** A measure straight from `timeToKill`, with no kill as infinite. */
export function measured(measure, { name: _weapon, ...weapon }, { name: _enemy, ...enemy }, fight, distance) {
  const kill = lab.timeToKill(weapon, enemy, { ...fight, distance });
  if (!kill.ok && kill.error.code !== 'unreachable') throw new Error(kill.error.message);
  return kill.ok ? (kill[measure] ?? Infinity) : measure === 'sustainedDps' ? 0 : Infinity;
}
