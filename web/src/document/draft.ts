import type { Address } from './address.js';

/** The text of one box. Without a problem, it is only how the box's value was spelt. */
export interface Draft {
  address: Address;
  text: string;
  problem?: string;
  /** What the text reads as, even if that is out of range. */
  attempted?: unknown;
  /** Set by the host page, not typed. */
  fromHost?: boolean;
}
