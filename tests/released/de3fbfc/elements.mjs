// What this release added to the elements of the one before.
import { COMMON_SECTIONS, choices, numbers, vectors } from '../attributes.mjs';

const CODE_NAME = ['code-name', 'Mortar', 'Mortar'];
const NAMED_OBJECT = ['objects', 'name:Mk~20II;center:9,0,0', [{ name: 'Mk II', center: [9, 0, 0] }]];
const POINTS = [
  { distance: 3, damage: 90 },
  { distance: 8, damage: 0 },
];

/** Attributes are [name, text, what the property then holds]. Sections give something that each one shows. */
export const ELEMENTS = {
  impact: {
    call: 'impact',
    attributes: [...choices({ engine: ['roblox', 'matter'] }), NAMED_OBJECT, CODE_NAME],
    sections: {},
  },
  explosion: {
    call: 'explosion',
    attributes: [
      ...choices({ engine: ['unreal'], model: ['curve'] }),
      ...numbers({ impulse: 300, lift: 1, mass: 50, zoom: 2 }),
      ...vectors('pan'),
      ['points', '3:90,8:0', POINTS],
      ['pinned', 'name:Old;sigma:3', [{ name: 'Old', sigma: 3 }]],
      CODE_NAME,
    ],
    view: 'chart',
    sections: { knockback: '#lift' },
  },
  projectile: {
    call: 'aim',
    attributes: [
      ...choices({ engine: ['minecraft-arrow', 'jolt'], motion: ['script'], order: ['verlet'] }),
      ...choices({ 'damping-rule': ['kept-per-second', 'linear'], 'angle-unit': ['degrees', 'mils'] }),
      ...choices({ 'on-hit': ['stop', 'explode', 'bounce'], contact: ['ball', 'script'] }),
      ...numbers({
        speed: 40,
        'sub-steps': 2,
        'speed-cap': 90,
        drag: 0.001,
        'barrel-length': 1,
        radius: 0.1,
      }),
      ...numbers({
        fuse: 3,
        restitution: 0.4,
        friction: 0.3,
        'rest-speed': 0.2,
        'wanted-terminal-speed': 50,
      }),
      ...numbers({ 'table-from': 5, 'table-to': 25, 'table-step': 5, zero: 10 }),
      ...numbers({ 'jump-height': 3, 'jump-time': 0.7 }),
      ...vectors('wind', 'acceleration', 'target-acceleration'),
      ['obstacles', 'true', true],
      ['explosion', 'sigma:5;max-damage:80', { sigma: 5, maxDamage: 80 }],
      ['dummies', 'position:9,1,0;mass:40', [{ position: [9, 1, 0], mass: 40 }]],
      NAMED_OBJECT,
      CODE_NAME,
    ],
    view: 'range',
    sections: {
      air: '#drag',
      'barrel-and-shot-size': '#barrelLength',
      'table-settings': '#tableStep',
      'design-a-jump': '#jumpHeight',
      'my-shot-misses': 'textarea',
    },
  },
  weapons: {
    call: 'timeToKill',
    attributes: [
      ...choices({ engine: ['unreal', 'unity'], view: ['shots', 'damage', 'dps', 'chance', 'time'] }),
      [
        'weapons',
        'name:Pistol;damage:34;fire-rate:300/name:Bow;falloff:curve;hidden:true',
        [
          { name: 'Pistol', damage: 34, fireRate: 300 },
          { name: 'Bow', falloff: 'curve', hidden: true },
        ],
      ],
      [
        'enemies',
        '[{"health":80},{"name":"Brute","armor":0.2}]',
        [{ health: 80 }, { name: 'Brute', armor: 0.2 }],
      ],
      ...numbers({
        weapon: 1,
        enemy: 2,
        distance: 12,
        accuracy: 0.8,
        'headshot-share': 0.1,
        'tick-rate': 30,
      }),
      ...numbers({ 'chart-range': 60, 'wanted-shots': 2, 'wanted-time': 0.5 }),
      ['language', 'luau', 'luau'],
      CODE_NAME,
    ],
    view: 'time',
    sections: {
      'misses-headshots-and-ticks': '#accuracy',
      breakpoints: 'table',
      'solve-backwards': '#wantedShots',
      ...COMMON_SECTIONS,
    },
  },
};
