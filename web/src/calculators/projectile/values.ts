import type { Row } from '../../core/row.js';
import { tables } from '../../core/tables.js';
import type { AimInput, Camera, SceneObject, ShotChoice, Vec3 } from '../../core/types.js';
import { declareRows, inView, languageRow, pageRow, viewRow } from '../../document/declare.js';
import type { CommonValues, Section } from '../../document/descriptor.js';

export interface CameraValues extends Pick<Camera, 'azimuth' | 'elevation'> {
  zoom: number;
  pan: Vec3;
}

export interface ProjectileValues
  extends CommonValues,
    AimInput,
    ShotChoice,
    CameraValues,
    Pick<Camera, 'projection'> {
  view: 'chart' | 'range';
  objects?: SceneObject[] | undefined;
  ground: number;
  obstacles: boolean;
}

function ofCamera<Value>(row: Row<Value>): Row<Value> {
  return inView('range', { ...row, displayOnly: true });
}

export const cameraRows = declareRows<CameraValues>({
  azimuth: ofCamera({ ...tables.Camera.azimuth, default: -28 }),
  elevation: ofCamera({ ...tables.Camera.elevation, default: 22 }),
  zoom: ofCamera(
    pageRow({
      kind: 'number',
      min: 0.05,
      max: 20,
      default: 1,
      label: 'Zoom',
      help: 'At 1, the whole scene is in view.',
    }),
  ),
  pan: ofCamera(
    pageRow({
      kind: 'vector',
      min: -50,
      max: 50,
      default: [0, 0, 0],
      label: 'Pan',
      help: 'A shift of the picture, in its own heights.',
    }),
  ),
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
  projection: ofCamera(tables.Camera.projection),
  ...cameraRows,
  language: languageRow,
});

export const SECTIONS: Section<keyof ProjectileValues>[] = [
  {
    id: 'moving-target-and-shooter',
    title: 'Moving target and shooter',
    place: 'inputs',
    keys: ['targetVelocity', 'shooterVelocity'],
  },
  {
    id: 'engine-settings',
    title: 'Engine settings',
    place: 'inputs',
    keys: ['gravity', 'tickRate', 'damping', 'up', 'forward'],
  },
];
