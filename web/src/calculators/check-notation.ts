// The build runs this file, so that a fault in any branch of any notation file fails it.
import { checkProgram } from '../export/section.js';
import { BLAST_PROGRAM } from './explosion/export/program.js';
import { IMPACT_PROGRAM } from './impact/export/program.js';
import { PROJECTILE_PROGRAM } from './projectile/export/program.js';
import { WEAPON_PROGRAM } from './weapons/export/program.js';

export function checkNotation(): void {
  for (const program of [IMPACT_PROGRAM, BLAST_PROGRAM, PROJECTILE_PROGRAM, WEAPON_PROGRAM])
    checkProgram(program);
}
