import { unitsOf } from '../../../core/settings.js';
import type { Vec3 } from '../../../core/types.js';
import { AXES } from '../../../core/vector.js';
import { type BounceValues, explosionRows } from '../../../project/items/grenade.js';
import type { Cell } from '../../../text/csv.js';
import { fixed, short } from '../../../text/format.js';
import { valueWords } from '../../../text/value-words.js';
import type { TableData } from '../../../ui/panels/table.js';
import type { Stat } from '../../../ui/parts.js';
import type { Aimed } from '../answer.js';
import { engineVector, surfaceName } from '../wording.js';
import type { Aftermath } from './aftermath.js';

const MOST_LISTED_BOUNCES = 20;

export const CONTACT_ACCURACY: Record<BounceValues['contact'], string> = {
  script: 'This matches the exported code. A rigid body would spin, and stop somewhere else.',
  ball: 'An estimate, never exact. After 3 s on level ground it was within 0.2% of real Jolt, and 7% of Rapier, at a radius of 0.25 m. At 0.1 m it was up to a third off.',
};

export const dummyName = (index: number): string => `Dummy ${index + 1}`;

export function blastText({ explosion, edge }: Aftermath, { engine, input }: Aimed): string {
  const model = valueWords(explosionRows.model, explosion.model);
  return `${model}, max distance ${short(edge, 4)} ${engine.unit}, impulse ${short(explosion.impulse, 4)} ${unitsOf(input).impulse}`;
}

export function aftermathStats(
  { time, point, bouncing, dummies }: Aftermath,
  { engine, clock }: Aimed,
): Stat[] {
  const most = Math.max(...dummies.map(({ blow }) => blow.damage));
  const worst = dummies.findIndex(({ blow }) => blow.damage === most);
  const state = bouncing?.resting ? ', at rest' : bouncing?.bounces.length === 0 ? ', before any hit' : '';
  const items: (Stat | false)[] = [
    ['Goes off after', clock.text(time, 's') + state],
    [`Goes off at (${engine.unit})`, engineVector(point, engine)],
    bouncing !== undefined && ['Bounces', String(bouncing.bounces.length)],
    worst >= 0 && ['Most damage', most > 0 ? `${fixed(most)}, to ${dummyName(worst)}` : 'none'],
  ];
  return items.filter((item) => item !== false);
}

function placeHeadings({ engine: { unit, dimensions } }: Aimed): string[] {
  return AXES.slice(0, dimensions).map((axis) => `${axis} (${unit})`);
}

function bounceTable({ bouncing, time, point }: Aftermath, aimed: Aimed): TableData {
  const { engine, clock, scene } = aimed;
  const bounces = bouncing?.bounces ?? [];
  const event = (name: string, when: number, where: Vec3): Cell[] => [
    name,
    when * clock.scale('s'),
    ...where.slice(0, engine.dimensions),
  ];
  const unlisted = bounces.length - MOST_LISTED_BOUNCES;
  return {
    caption: 'Bounces and blast',
    header: ['Event', `Time (${clock.unit('s')})`, ...placeHeadings(aimed)],
    rows: [
      ...bounces
        .slice(0, MOST_LISTED_BOUNCES)
        .map((bounce) => event(`Hits ${surfaceName(scene, bounce.object)}`, bounce.time, bounce.point)),
      event('Goes off', time, point),
    ],
    format: (value) => fixed(value),
    note: unlisted > 0 ? `${unlisted} later bounces are not listed.` : undefined,
  };
}

/** The dummies have a table of their own, which comes first, so that a long list of bounces can't hide them. */
export function aftermathTable(aftermath: Aftermath, aimed: Aimed): TableData {
  const { dummies, targets, point } = aftermath;
  const { engine, clock, input } = aimed;
  const { unit, dimensions } = engine;
  const bounces = bounceTable(aftermath, aimed);
  if (dummies.length === 0) return bounces;
  const notes = [
    'A dummy is thrown until it lands or meets a wall, and doesn’t slide.',
    dummies.some(({ lands }) => !lands) &&
      'One is still moving when playback ends, and is listed as it is then.',
  ];
  return {
    caption: 'Damage to the dummies',
    header: [
      'Dummy',
      'Damage',
      `Distance (${unit})`,
      'Exposed (%)',
      `Impulse (${unitsOf(input).impulse})`,
      `Change of speed (${clock.unit(`${unit}/s`)})`,
      `Thrown (${unit})`,
      `Rise (${unit})`,
      ...placeHeadings(aimed),
    ],
    rows: dummies.map(({ blow, distance, rise }, index) => [
      dummyName(index),
      blow.damage,
      blow.distance,
      100 * blow.exposure,
      Math.hypot(...blow.impulse),
      Math.hypot(...blow.velocityChange) * clock.scale(`${unit}/s`),
      distance,
      rise,
      ...(targets[index]?.position ?? point).slice(0, dimensions),
    ]),
    format: (value, column) => fixed(value, column === 3 ? 0 : 2),
    note: notes.filter(Boolean).join(' '),
    next: bounces,
  };
}
