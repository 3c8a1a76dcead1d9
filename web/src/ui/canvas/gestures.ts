import type { Pixel } from './points.js';

export interface Gestures {
  /** What the pointer does, and what the keys do. A touch screen shows only the first. */
  hint: string;
  keys: string;
  /** Whether a finger here is on a handle. Anywhere else it scrolls the page, or taps. */
  grabs?(at: Pixel): boolean;
  /** Whether a sideways swipe, which scrolls nothing, is a drag too. */
  swipes?: boolean;
  press?(at: Pixel): void;
  drag?(at: Pixel, from: Pixel): void;
  hover?(at: Pixel): void;
  leave?(): void;
  release?(at: Pixel, dragged: boolean): void;
  /** An arrow key: right and up are positive, and Shift makes the step larger. */
  nudge?(x: number, y: number): void;
  /** Returns whether the key was used. */
  key?(event: KeyboardEvent): boolean;
}

const FINGER_PIXELS = 24;

export function isUnderFinger(handle: Pixel, finger: Pixel): boolean {
  return Math.hypot(handle.x - finger.x, handle.y - finger.y) <= FINGER_PIXELS;
}
