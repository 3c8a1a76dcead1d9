// Just enough to place things in a picture; the core does the physics.
import type { Vec3 } from './types.js';

type Vector = Readonly<Vec3>;

export const UP = { y: [0, 1, 0], z: [0, 0, 1], '-y': [0, -1, 0] } as const;

export function combine(part: (axis: 0 | 1 | 2) => number): Vec3 {
  return [part(0), part(1), part(2)];
}

export function plus(a: Vector, b: Vector): Vec3 {
  return combine((axis) => a[axis] + b[axis]);
}

export function minus(a: Vector, b: Vector): Vec3 {
  return combine((axis) => a[axis] - b[axis]);
}

export function times(factor: number, vector: Vector): Vec3 {
  return combine((axis) => factor * vector[axis]);
}

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/** The part of a vector that is at right angles to a unit `up`. */
export function levelPart(vector: Vector, up: Vector): Vec3 {
  return minus(vector, times(dot(vector, up), up));
}

/** Rounded to the digits that fit in a text box. */
export function tidy(vector: Vector): Vec3 {
  return combine((axis) => Number(Number(vector[axis].toFixed(9)).toPrecision(7)) + 0);
}

export const AXES = ['x', 'y', 'z'] as const;

/** -1 for a name that is no axis. */
export function axisIndex(name: string): number {
  return (AXES as readonly string[]).indexOf(name);
}
