// The sections that more than one layer refers to.
import type { Section } from './descriptor.js';

const tool = (id: string, title: string): Section<never> => ({ id, title, place: 'tools', keys: [] });

export const CODE = tool('copy-as-code', 'Copy as code');
export const KEEP = tool('keep-as-a-rule', 'Keep this as a rule');
export const SHEET = tool('calculate-a-whole-sheet', 'Calculate a whole sheet');
export const GUIDE = tool('how-it-works', 'How it works');

/** The grid is switched on like a section, so that links and saved projects remember it. */
export const GRID = 'edit-all-weapons';

/** A running starter is stored like an open section, so that it survives a reload and follows Back and Forward. */
export const starterSection = ({ id }: { id: string }): string => `starter-${id}`;
