import type { Row } from '../../core/row.js';
import { tables } from '../../core/tables.js';
import type { AimInput, Camera, RangeOptions, SceneObject, ShotChoice, Vec3 } from '../../core/types.js';
import {
  choiceRow,
  codeRows,
  declareRows,
  inView,
  pageRow,
  viewRow,
  zoomRows,
} from '../../document/declare.js';
import type { CommonValues, Section } from '../../document/descriptor.js';
import { type GrenadeValues, grenadeRows } from './grenade/values.js';

export interface CameraValues extends Pick<Camera, 'azimuth' | 'elevation'> {
  zoom: number;
  pan: Vec3;
}

/** What only a tool or the range table reads. */
export interface ToolValues {
  wantedTerminalSpeed?: number | undefined;
  tableFrom?: RangeOptions['from'];
  tableTo?: RangeOptions['to'];
  tableStep?: RangeOptions['step'];
  zero?: RangeOptions['zero'];
  jumpHeight?: number | undefined;
  jumpTime?: number | undefined;
}

export interface ProjectileValues
  extends CommonValues,
    AimInput,
    ShotChoice,
    CameraValues,
    ToolValues,
    GrenadeValues,
    Pick<Camera, 'projection'> {
  view: 'chart' | 'range';
  objects?: SceneObject[] | undefined;
  ground: number;
  obstacles: boolean;
  angleUnit: 'degrees' | 'mils';
  steepArcs: boolean;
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

export const toolRows = declareRows<ToolValues>({
  wantedTerminalSpeed: tables.AirGoal.terminalSpeed,
  tableFrom: tables.RangeOptions.from,
  tableTo: tables.RangeOptions.to,
  tableStep: tables.RangeOptions.step,
  zero: tables.RangeOptions.zero,
  jumpHeight: {
    ...tables.AimInput.apex,
    label: 'Jump Height',
    help: 'The peak of the jump, above the origin.',
    readWhen: [],
  },
  jumpTime: {
    ...tables.AimInput.time,
    label: 'Jump Time',
    help: 'From take-off to landing on the target.',
    readWhen: [],
    default: undefined,
  },
});

export const rows = declareRows<ProjectileValues>({
  ...tables.AimInput,
  view: viewRow({ chart: 'Trajectory', range: 'Range' }, 'chart'),
  ...tables.ShotChoice,
  objects: inView('range', {
    ...tables.Scene.objects,
    default: undefined,
    help: 'The range’s boxes and spheres. Default: a ready scene.',
  }),
  ground: inView('range', { ...tables.Scene.ground, default: 0, help: 'The height of the range’s floor.' }),
  obstacles: inView(
    'chart',
    pageRow({
      kind: 'flag',
      label: 'Range obstacles',
      help: 'Whether the range’s objects and floor stop the shot in this view too.',
      default: false,
    }),
  ),
  ...grenadeRows,
  projection: ofCamera(tables.Camera.projection),
  ...cameraRows,
  ...toolRows,
  angleUnit: choiceRow(
    'Angles In',
    'Of the range table. A turn has 6400 mils.',
    { degrees: 'Degrees', mils: 'Mils' },
    'degrees',
  ),
  steepArcs: pageRow({
    kind: 'flag',
    label: 'Show near-vertical arcs',
    help: 'Whether the range table lists high arcs when all of them are steeper than 70°.',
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
  keys: ['jumpHeight', 'jumpTime'],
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

export const SECTIONS: Section<keyof ProjectileValues>[] = [
  BOUNCE,
  {
    id: 'moving-target-and-shooter',
    title: 'Moving target and shooter',
    place: 'inputs',
    keys: ['targetVelocity', 'targetAcceleration', 'shooterVelocity'],
  },
  {
    id: 'air',
    title: 'Drag and wind',
    place: 'inputs',
    keys: ['drag', 'wantedTerminalSpeed', 'wind', 'acceleration'],
  },
  {
    id: 'barrel-and-shot-size',
    title: 'Barrel and shot size',
    place: 'inputs',
    keys: ['barrelLength', 'radius'],
  },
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
