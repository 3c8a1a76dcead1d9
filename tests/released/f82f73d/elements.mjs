import { COMMON_SECTIONS, choices, numbers, vectors } from '../attributes.mjs';

const SCENE = [
  'objects',
  'shape:sphere;center:5,1,0',
  [{ shape: 'sphere', center: [5, 1, 0], size: [1, 1, 1], radius: 0.5 }],
];
const LANGUAGE = ['language', 'luau', 'luau'];

/** Attributes are [name, text, what the property then holds]. Sections give something that each one shows. */
export const ELEMENTS = {
  impact: {
    call: 'impact',
    attributes: [
      ...numbers({ magnitude: 90, mass: 3, angle: 20, restitution: 0.5, distance: 4, 'max-distance': 70 }),
      ...numbers({ 'comparison-mass': 7, 'tick-rate': 30, 'wanted-force': 12, threshold: 6 }),
      ...choices({ view: ['chart', 'scene'], 'push-along': ['ray', 'normal'] }),
      ...vectors('ray-from', 'ray-to'),
      SCENE,
      LANGUAGE,
    ],
    view: 'scene',
    sections: {
      'edit-the-ray-and-objects': '#rayFrom-x',
      'what-to-pass-to-your-engine': '#tickRate',
      'solve-backwards': '#wantedForce',
      ...COMMON_SECTIONS,
    },
  },
  explosion: {
    call: 'explosion',
    attributes: [
      ...numbers({
        distance: 3,
        'max-damage': 80,
        'max-distance': 12,
        sigma: 4,
        mu: 1,
        falloff: 2,
        cutoff: 3,
      }),
      ...numbers({ 'inner-radius': 1, 'min-damage': 5, exponent: 2, 'target-radius': 0.5, health: 70 }),
      ...numbers({ 'most-hits': 4, 'wanted-damage': 30, 'wanted-distance': 6 }),
      ...choices({ model: ['radial', 'inverse-square', 'gaussian'], tail: ['smooth', 'restart', 'cut'] }),
      ...choices({ view: ['chart', 'kills', 'solve', 'map'] }),
      ...vectors('blast'),
      ['targets', '[{"position":[1,2,0]}]', [{ position: [1, 2, 0], width: 1 }]],
      ['pinned', 'maxDamage:7', [{ model: 'gaussian', maxDamage: 7 }]],
      SCENE,
      LANGUAGE,
    ],
    view: 'map',
    sections: {
      'tail-and-cutoff': '#cutoff',
      'peak-and-target-size': '#targetRadius',
      'edit-the-blast-walls-and-targets': '#blast-x',
      ...COMMON_SECTIONS,
    },
  },
  projectile: {
    call: 'aim',
    attributes: [
      ...choices({ engine: ['godot'], mode: ['time'], up: ['z', '-y', 'y'], view: ['chart', 'range'] }),
      ...choices({ arc: ['low', 'second', 'third', 'high'], projection: ['perspective', 'side', 'top'] }),
      ...numbers({ speed: 30, pitch: 40, apex: 9, time: 3, 'lateral-speed': 8, gravity: 7, 'tick-rate': 30 }),
      ...numbers({ damping: 0.2, ground: -1, azimuth: 10, elevation: 30, zoom: 2 }),
      ...vectors('target', 'origin', 'target-velocity', 'shooter-velocity', 'forward', 'pan'),
      SCENE,
      LANGUAGE,
    ],
    view: 'chart',
    sections: {
      'moving-target-and-shooter': '#targetVelocity-x',
      'engine-settings': '#gravity',
      ...COMMON_SECTIONS,
    },
  },
};

export const PANELS = {
  answer: '#answer',
  inputs: 'form',
  chart: 'canvas',
  'chart views': '[aria-label="View"]',
  table: 'table',
  tools: 'summary',
};

/** Each variable, a value for it, and where that shows. */
export const CSS_VARIABLES = [
  ...['text', 'muted', 'surface', 'panel', 'border', 'grid', 'accent', 'second', 'third', 'danger'].map(
    (colour, index) => [colour, `rgb(${index}, 2, 3)`, 'canvas', `--_${colour}`],
  ),
  ['font', 'serif', '#answer', 'font-family'],
  ['radius', '3px', 'form', 'border-top-left-radius'],
  ['picture-height', '123px', 'canvas', 'height'],
  ['sticky-top', '17px', '.answer', 'top'],
];
