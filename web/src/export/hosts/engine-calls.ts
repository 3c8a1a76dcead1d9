import type { EngineProfile } from '../../core/engine-profile.js';

/** How one engine is driven from one language. Arguments are expressions, and results are lines of code. */
export interface EngineCalls {
  /** The body's velocity, a second. */
  velocity: string;
  /** Where the simulation has the body, which is not always where it is drawn. */
  position: string;
  /** The lines that `velocity` needs before it. */
  readVelocity?: string[];
  /** Empty where the engine takes an acceleration for a force. */
  mass: string;
  /** Where the lines go that run once a step. */
  eachStep: string;
  setVelocity(velocity: string): string[];
  addForce(force: string): string[];
  /** Whether `addForce` sets a force that stays, which the first step needs from the launch on. */
  holdsForce?: boolean;
  /** The lines that give the body this damping and no other, where the engine would add to it. */
  setDamping?(damping: number): string[];
  applyImpulse(impulse: string, point: string): string[];
  /** In C++, the parts of the engine's vector `v`, and its vector from a `Vec3d v`. */
  conversions?: [parts: string, vector: string];
}

/** The first engine is the language's usual one. */
export type CallsByEngine = readonly (EngineCalls & { engine: EngineProfile['key'] })[];
