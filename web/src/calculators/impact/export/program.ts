import { tables } from '../../../core/tables.js';
import { type Program, settingOf } from '../../../export/program.js';
import impact from './impact.notation';

const { magnitude, restitution, maxDistance } = tables.ImpactInput;

export const IMPACT_PROGRAM: Program = {
  files: [impact],
  item: 'impact',
  settings: [
    settingOf(magnitude, { unit: 'N·s', help: 'Strength of the ray at its start.' }),
    settingOf(restitution),
    settingOf(maxDistance),
  ],
  facts: {},
};
