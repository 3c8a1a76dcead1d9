// The parameter tables as `lab.parameters` publishes them. Inside Hitlab they are typed: see row.ts.
import type { InputName, Vec3 } from './types.js';

export type Value = number | string | Readonly<Vec3> | readonly Values[] | undefined;
export type Values = { [key: string]: Value };

/** One row of a C++ parameter table. */
export interface Parameter {
  readonly key: string;
  readonly kind: 'number' | 'integer' | 'vector' | 'choice' | 'list' | 'text' | 'record';
  readonly label: string;
  readonly unit: string;
  readonly help: string;
  /** Absent when the core works the value out, such as the engine's own gravity. */
  readonly default?: Value;
  /** Bounds of a number, of each part of a vector, or of the length of a list or a text. */
  readonly min: number;
  readonly max: number;
  readonly slider?: { readonly min: number; readonly max: number; readonly step: number };
  /** Whether the number may be typed as a percentage. */
  readonly ratio?: boolean;
  readonly choices?: readonly { readonly key: string; readonly label: string }[];
  /** The table that describes a list's items, or a record's fields. */
  readonly items?: InputName;
}
