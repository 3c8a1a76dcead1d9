import type { Language } from './language.js';
import type { AimInput, Vec3 } from './types.js';

export interface EngineProfile {
  readonly key: AimInput['engine'];
  readonly label: string;
  readonly order: 'continuous' | 'gravity-damp-move' | 'damp-gravity-move' | 'sub-steps-then-damp';
  readonly subSteps: number;
  readonly dampingRule: 'none' | 'exponential' | 'reciprocal' | 'linear' | 'share-per-second';
  readonly damping: number;
  readonly tickRate: number;
  readonly gravity: number;
  readonly up: NonNullable<AimInput['up']>;
  readonly unit: string;
  readonly metresPerUnit: number;
  readonly leftHanded: boolean;
  readonly dimensions: 2 | 3;
  readonly speedCap?: number;
  /** The farthest a body may move in one tick. */
  readonly stepCap?: number;
  readonly evidence: 'definition' | 'flown' | 'source' | 'inferred';
  readonly note: string;
  /** The language that its games are usually written in. */
  readonly language: Language;
  /** Its own forward direction, where that is not the default of `forward`. */
  readonly forward?: Vec3;
}
