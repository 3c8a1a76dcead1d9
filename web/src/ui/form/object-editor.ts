import type { SceneObject, Vec3 } from '../../core/types.js';
import { combine, tidy } from '../../core/vector.js';
import type { Field } from '../../document/field.js';
import type { Host } from '../host.js';
import { button } from '../parts.js';
import type { View } from '../view.js';
import { ListEditor } from './list-editor.js';

const GROWTH = 1.25;
const PARTS = [0, 1, 2] as const;

export function objectName({ shape, name }: SceneObject, index: number): string {
  return name?.trim() || `${shape === 'box' ? 'Box' : 'Sphere'} ${index + 1}`;
}

export function halfSizeOf({ shape, size, radius }: SceneObject): Vec3 {
  return combine((axis) => (shape === 'box' ? size[axis] / 2 : radius));
}

/** The object, moved along x until it is clear of all the others. */
export function clearOf(others: readonly SceneObject[], object: SceneObject): SceneObject {
  const half = halfSizeOf(object);
  const center: Vec3 = [...object.center];
  const leftOf = (other: SceneObject): number => other.center[0] - halfSizeOf(other)[0];
  for (const other of [...others].sort((a, b) => leftOf(a) - leftOf(b))) {
    const reach = combine((axis) => half[axis] + halfSizeOf(other)[axis]);
    if (PARTS.every((axis) => Math.abs(center[axis] - other.center[axis]) < reach[axis]))
      center[0] = other.center[0] + reach[0] + half[0] / 2;
  }
  return { ...object, center: tidy(center) };
}

/** Adds, resizes and removes the boxes and spheres of a scene. */
export class ObjectEditor extends ListEditor<SceneObject> {
  constructor(host: Host, field: () => Field<SceneObject[] | undefined>) {
    super(host, field, { noun: 'Object', name: objectName, fixedKeys: ['shape'] });
  }

  resize(factor: number): void {
    const object = this.current;
    if (!object) return;
    const scaled = (length: number): number => Number((length * factor).toPrecision(3));
    this.change(this.selected, {
      size: combine((axis) => scaled(object.size[axis])),
      radius: scaled(object.radius),
    });
  }

  /** Moves the faces on one side of an object to a point. `side` is -1, 0 or 1 along each axis. */
  stretch(index: number, side: Readonly<Vec3>, to: Vec3, least: number): void {
    const object = this.items[index];
    if (!object) return;
    const { center } = object;
    const outwards = combine((axis) => side[axis] * (to[axis] - center[axis]));
    if (object.shape === 'sphere') {
      this.change(index, { radius: Math.max(least, ...tidy(outwards)) });
      return;
    }
    const size = combine((axis) =>
      side[axis] ? Math.max(least, outwards[axis] + object.size[axis] / 2) : object.size[axis],
    );
    const moved = combine((axis) => center[axis] + (side[axis] * (size[axis] - object.size[axis])) / 2);
    this.change(index, { size: tidy(size), center: tidy(moved) });
  }

  /** New objects are `span` across, at `place()` or as near as there is room. */
  objectsView(span: number, place: () => Vec3): View {
    const create = (shape: SceneObject['shape']): SceneObject =>
      clearOf(this.items, { shape, center: place(), size: [span, span, span], radius: span / 2 });
    const buttons = [
      button('Larger', () => this.resize(GROWTH), !this.current),
      button('Smaller', () => this.resize(1 / GROWTH), !this.current),
      this.addButton('Add box', () => create('box')),
      this.addButton('Add sphere', () => create('sphere')),
    ];
    return this.view(buttons);
  }
}
