import type { Language } from './language.js';
import type { AimInput, Vec3 } from './types.js';

export interface EngineProfile {
  readonly key: AimInput['engine'];
  readonly label: string;
  readonly order: NonNullable<AimInput['order']>;
  readonly subSteps: number;
  readonly dampingRule: NonNullable<AimInput['dampingRule']>;
  readonly damping: number;
  readonly tickRate: number;
  readonly gravity: number;
  readonly up: NonNullable<AimInput['up']>;
  readonly unit: string;
  readonly metresPerUnit: number;
  /** The unit of its masses, and so of its impulses and forces. */
  readonly massUnit: string;
  readonly kilogramsPerUnit: number;
  readonly leftHanded: boolean;
  readonly dimensions: 2 | 3;
  readonly speedCap?: number;
  /** The farthest a body may move in one tick. */
  readonly stepCap?: number;
  readonly evidence: 'definition' | 'flown' | 'source' | 'inferred';
  readonly note: string;
  /** The language that its games are usually written in. */
  readonly language: Exclude<Language, 'gml'>;
  /** Its own forward direction, where that is not the default of `forward`. */
  readonly forward?: Vec3;
  /** The kind of body that the profile is for, such as "a Rigidbody". */
  readonly body: string;
  /** The time in the unit that the engine takes a velocity in. Hitlab's are always per second. */
  readonly velocityPer: 'second' | 'sixtieth-of-second' | 'tick';
}
