import { explosion } from './explosion/descriptor.js';
import { impact } from './impact/descriptor.js';
import { projectile } from './projectile/descriptor.js';

/** In the order of the page's tabs. */
export const CALCULATORS = [impact, explosion, projectile] as const;

export type Calculator = (typeof CALCULATORS)[number];
