import { explosion } from './explosion/descriptor.js';
import { impact } from './impact/descriptor.js';
import { projectile } from './projectile/descriptor.js';
import { weapons } from './weapons/descriptor.js';

/** In the order of the page's tabs. */
export const CALCULATORS = [impact, explosion, projectile, weapons] as const;

export type Calculator = (typeof CALCULATORS)[number];
