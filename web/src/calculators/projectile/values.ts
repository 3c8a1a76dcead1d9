import { choiceRow, declareRows, inView, pageRow } from '../../core/declare.js';
import type { Row } from '../../core/row.js';
import { tables } from '../../core/tables.js';
import type { Camera, Vec3 } from '../../core/types.js';
import { codeRows, viewRow, zoomRows } from '../../document/declare.js';
import type { CommonValues, Section } from '../../document/descriptor.js';
import { explosionRow } from '../../project/items/grenade.js';
import { type ShotValues, shotRows, type WithOwnBlast } from '../../project/items/projectile.js';
import type { TimeUnit } from '../../text/clock.js';

export interface CameraValues extends Pick<Camera, 'azimuth' | 'elevation'> {
  zoom: number;
  pan: Vec3;
}

export interface ProjectileValues
  extends CommonValues,
    ShotValues,
    WithOwnBlast,
    CameraValues,
    Pick<Camera, 'projection'> {
  view: 'chart' | 'range';
  angleUnit: 'degrees' | 'mils';
  steepArcs: boolean;
  timeUnit?: TimeUnit | undefined;
}

function ofCamera<Value>(row: Row<Value>): Row<Value> {
  return inView('range', { ...row, displayOnly: true });
}

export const cameraRows = declareRows<CameraValues>({
  azimuth: ofCamera({ ...tables.Camera.azimuth, default: -28 }),
  elevation: ofCamera({ ...tables.Camera.elevation, default: 22 }),
  zoom: ofCamera(zoomRows.zoom),
  pan: ofCamera(zoomRows.pan),
});

export const rows = declareRows<ProjectileValues>({
  ...shotRows,
  // A tab that is shown per tick needs the tick rate, even where the flight doesn't.
  tickRate: {
    ...shotRows.tickRate,
    orWhen: [...(shotRows.tickRate.orWhen ?? []), { key: 'timeUnit', choices: ['ticks'] }],
  },
  timeUnit: pageRow<TimeUnit | undefined>({
    kind: 'choice',
    label: 'Units of Time',
    help: 'How speeds, accelerations and times are shown and typed. Values stay per second. Default: ticks in GameMaker.',
    choices: [
      { key: 'seconds', label: 'Per second' },
      { key: 'ticks', label: 'Per tick' },
    ],
    default: undefined,
    displayOnly: true,
  }),
  explosion: explosionRow,
  view: viewRow({ chart: 'Trajectory', range: 'Scene' }, 'chart'),
  projection: ofCamera(tables.Camera.projection),
  ...cameraRows,
  angleUnit: choiceRow(
    'Angles In',
    'The unit of the table’s angles. A full turn has 6400 mils.',
    { degrees: 'Degrees', mils: 'Mils' },
    'degrees',
  ),
  steepArcs: pageRow({
    kind: 'flag',
    label: 'Show near-vertical arcs',
    help: 'Whether the table lists high arcs when all of them are steeper than 70°.',
    default: false,
  }),
  ...codeRows,
});

export const TABLE_SETTINGS: Section<keyof ProjectileValues> = {
  id: 'table-settings',
  title: 'Table settings',
  place: 'tools',
  keys: ['tableFrom', 'tableTo', 'tableStep', 'zero', 'angleUnit', 'steepArcs'],
};

export const JUMP: Section<keyof ProjectileValues> = {
  id: 'design-a-jump',
  title: 'Design a jump',
  place: 'tools',
  keys: ['jumpHeight', 'timeUp', 'timeDown', 'jumpTime', 'runSpeed'],
};

export const MISS: Section<keyof ProjectileValues> = {
  id: 'my-shot-misses',
  title: 'My shot misses',
  place: 'tools',
  keys: [],
};

export const BOUNCE: Section<keyof ProjectileValues> = {
  id: 'bounce-and-fuse',
  title: 'Bounce and fuse',
  place: 'inputs',
  keys: ['fuse', 'contact', 'restitution', 'friction', 'restSpeed'],
};

const inputs = (
  id: string,
  title: string,
  keys: readonly (keyof ProjectileValues)[],
): Section<keyof ProjectileValues> => ({ id, title, place: 'inputs', keys });

export const MOVEMENT = inputs('moving-target-and-shooter', 'Moving target and shooter', [
  'targetVelocity',
  'targetAcceleration',
  'shooterVelocity',
]);
export const MOTOR = inputs('motor', 'Motor and top speed', ['thrust', 'burnTime', 'maxSpeed']);
export const WEIGHT = inputs('weight', 'Gravity scales and fall speed', [
  'gravityScale',
  'fallGravityScale',
  'maxFallSpeed',
]);
export const AIR = inputs('air', 'Drag and wind', ['drag', 'wantedTerminalSpeed', 'wind', 'acceleration']);
export const BARREL = inputs('barrel-and-shot-size', 'Barrel and shot size', ['barrelLength', 'radius']);

export const SECTIONS: Section<keyof ProjectileValues>[] = [
  BOUNCE,
  MOVEMENT,
  MOTOR,
  WEIGHT,
  AIR,
  BARREL,
  {
    id: 'engine-settings',
    title: 'Engine settings',
    place: 'inputs',
    keys: ['gravity', 'tickRate', 'damping', 'order', 'subSteps', 'dampingRule', 'speedCap', 'up', 'forward'],
  },
  TABLE_SETTINGS,
  JUMP,
  MISS,
];
