import { load } from '../../dist/index.js';
import { literalFight } from '../literal-fights.mjs';
import { duration, figure, holds, table } from './markdown.mjs';
import { race } from './timing.mjs';

const FIGHTS = 100_000;
const LEAST_SPEEDUP = 100;
const ENEMY = { health: 100 };
const RIFLE = { damage: 28, spread: 1.5, magazine: 30, reloadTime: 2 };
const SHOTGUN = { damage: 12, pellets: 8, fireRate: 90, spread: 4, spreadPattern: 'radial' };
const ROCKET = { model: 'radial', innerRadius: 0, maxDamage: 70, maxDistance: 4 };

const DUELS = [
  ['Rifle', RIFLE, { distance: 25 }],
  [
    'Rifle with bloom and headshots',
    { ...RIFLE, bloom: 0.3, maxSpread: 3, recovery: 1 },
    { distance: 25, headshotShare: 0.3 },
  ],
  ['Shotgun', SHOTGUN, { distance: 15 }],
  ['Shotgun with misses and headshots', SHOTGUN, { distance: 15, accuracy: 0.8, headshotShare: 0.3 }],
  [
    'Rocket with near misses',
    { damage: 20, spread: 1, blast: ROCKET },
    { distance: 25, accuracy: 0.5, missDistance: 2 },
  ],
];

async function againstSampling(lab, [name, weapon, fight]) {
  const play = literalFight(weapon, ENEMY, fight);
  const exact = () => lab.timeToKill(weapon, ENEMY, fight).expectedTime;
  const sampled = () => {
    let sum = 0;
    for (let count = 0; count < FIGHTS; count++) sum += play(Math.random).time;
    return sum / FIGHTS;
  };
  if (!(Math.abs(sampled() / exact() - 1) < 0.02)) throw new Error(`${name}: the two answers differ.`);
  const [ours, theirs] = await race([exact, sampled]);
  return [
    name,
    duration(ours),
    duration(theirs),
    `${figure(theirs / ours)}x`,
    `${LEAST_SPEEDUP}x`,
    holds(theirs >= LEAST_SPEEDUP * ours),
  ];
}

export async function* measure() {
  const lab = await load();
  const rows = [];
  for (const duel of DUELS) rows.push(await againstSampling(lab, duel));
  yield table(
    'The expected time of a fight',
    ['Weapon', 'Exact', '100,000 random fights', 'Faster by', 'Target', 'Holds'],
    rows,
  );
}
