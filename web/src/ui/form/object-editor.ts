import type { SceneObject, Vec3 } from '../../core/types.js';
import { combine } from '../../core/vector.js';
import type { Field } from '../../document/field.js';
import type { Host } from '../host.js';
import { button } from '../parts.js';
import type { View } from '../view.js';
import { ListEditor } from './list-editor.js';

const GROWTH = 1.25;

export function objectName({ shape }: Pick<SceneObject, 'shape'>, index: number): string {
  return `${shape === 'box' ? 'Box' : 'Sphere'} ${index + 1}`;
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

  /** New objects are `span` across, at `place()`. */
  objectsView(span: number, place: () => Vec3): View {
    const create = (shape: SceneObject['shape']): SceneObject => ({
      shape,
      center: place(),
      size: [span, span, span],
      radius: span / 2,
    });
    const buttons = [
      button('Larger', () => this.resize(GROWTH), !this.current),
      button('Smaller', () => this.resize(1 / GROWTH), !this.current),
      this.addButton('Add box', () => create('box')),
      this.addButton('Add sphere', () => create('sphere')),
    ];
    return this.view(buttons);
  }
}
