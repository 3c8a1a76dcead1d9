import { clamp, snap } from '../../../text/rounding.js';
import { Zoom } from '../../../ui/canvas/zoom.js';
import type { Workspace } from '../../../ui/element/workspace.js';
import type { ProjectileAnswer } from '../answer.js';
import type { ProjectileValues } from '../values.js';
import type { Viewpoint } from './viewpoint.js';

/** How far an arrow key moves a thing on screen. */
export const KEY_PIXELS = 8;

const CAMERA_KEYS = new Map([
  ['a', [1, 0]],
  ['d', [-1, 0]],
  ['w', [0, 1]],
  ['s', [0, -1]],
]);

export class CameraControls {
  /** The camera of the last painted frame. */
  viewpoint?: Viewpoint;
  readonly zoom: Zoom;

  constructor(private readonly workspace: Workspace<ProjectileValues, ProjectileAnswer>) {
    this.zoom = new Zoom(workspace.document);
  }

  /** Returns whether the key was used. */
  key({ key }: KeyboardEvent): boolean {
    const [dx, dy] = CAMERA_KEYS.get(key.toLowerCase()) ?? [];
    if (dx === undefined || dy === undefined) return this.zoom.key(key);
    this.move(25 * dx, 25 * dy);
    return true;
  }

  /** Orbits in perspective, and pans the flat views. */
  move(dx: number, dy: number): void {
    const camera = this.viewpoint?.camera;
    const { document } = this.workspace;
    const { azimuth, elevation } = document.values;
    if (camera && camera.projection !== 'perspective')
      this.zoom.shift(dx / camera.height, dy / camera.height);
    else
      document.edit({
        azimuth: snap((azimuth - 0.4 * dx) % 360, 0.1),
        elevation: snap(clamp(elevation + 0.3 * dy, 2, 89), 0.1),
      });
  }
}
